/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/app/style.h"

#include "config.h"
#include "ui/installation.h"

#include <adwaita.h>

static GtkCssProvider *add_sheet(guint priority)
{
    g_autoptr(GtkCssProvider) provider = gtk_css_provider_new();

    gtk_style_context_add_provider_for_display(gdk_display_get_default(), GTK_STYLE_PROVIDER(provider),
                                               priority);
    return provider;
}

static void load_colours(GtkCssProvider *provider)
{
    AdwStyleManager *manager = adw_style_manager_get_default();
    g_autofree char *path = g_strdup_printf(HX_RESOURCE_PATH "/ui/app/colours-%s%s.css",
                                            adw_style_manager_get_dark(manager) ? "dark" : "light",
                                            adw_style_manager_get_high_contrast(manager) ? "-contrast" : "");

    gtk_css_provider_load_from_resource(provider, path);
}

static void apply_setting(GSettings *settings)
{
    g_autofree char *style = g_settings_get_string(settings, "style");
    AdwColorScheme scheme = ADW_COLOR_SCHEME_DEFAULT;

    if (g_str_equal(style, "dark"))
        scheme = ADW_COLOR_SCHEME_FORCE_DARK;
    else if (g_str_equal(style, "light"))
        scheme = ADW_COLOR_SCHEME_FORCE_LIGHT;
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(), scheme);
}

/* The pages' sheets may refine the application's. */
static void load_sheets(void)
{
    g_auto(GStrv) folders = g_resources_enumerate_children(HX_RESOURCE_PATH "/ui", 0, NULL);

    for (guint i = 0; folders[i] != NULL; i++) {
        g_autofree char *path = g_strconcat(HX_RESOURCE_PATH "/ui/", folders[i], "style.css", NULL);
        guint priority = GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + (g_str_equal(folders[i], "app/") ? 0 : 1);

        if (g_resources_get_info(path, 0, NULL, NULL, NULL))
            gtk_css_provider_load_from_resource(add_sheet(priority), path);
    }
}

void hx_style_set_up(void)
{
    AdwStyleManager *manager = adw_style_manager_get_default();
    GtkCssProvider *colours = add_sheet(GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);

    g_signal_connect(hx_settings_get(), "changed::style", G_CALLBACK(apply_setting), NULL);
    apply_setting(hx_settings_get());
    g_signal_connect_object(manager, "notify::dark", G_CALLBACK(load_colours), colours, G_CONNECT_SWAPPED);
    g_signal_connect_object(manager, "notify::high-contrast", G_CALLBACK(load_colours), colours,
                            G_CONNECT_SWAPPED);
    load_colours(colours);
    load_sheets();
}

static const char *const classes[] = {"dark", "high-contrast"};

/* Each class is named like the property that it follows. */
static void update_classes(GtkWidget *window)
{
    for (guint i = 0; i < G_N_ELEMENTS(classes); i++) {
        gboolean applies;

        g_object_get(adw_style_manager_get_default(), classes[i], &applies, NULL);
        if (applies)
            gtk_widget_add_css_class(window, classes[i]);
        else
            gtk_widget_remove_css_class(window, classes[i]);
    }
}

void hx_style_follow(GtkWidget *window)
{
    g_signal_connect_object(adw_style_manager_get_default(), "notify", G_CALLBACK(update_classes), window,
                            G_CONNECT_SWAPPED);
    update_classes(window);
}
