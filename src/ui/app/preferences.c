/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/app/preferences.h"

#include "config.h"
#include "ui/installation.h"
#include "ui/language.h"
#include "ui/widgets/pace-menu.h"
#include "ui/widgets/page.h"

#include <glib/gi18n.h>

/* In the order of the rows' items. */
static const char *const styles[] = {"system", "light", "dark", NULL};

static gboolean get_language_cb(GValue *selected, GVariant *code, gpointer unused)
{
    g_value_set_uint(selected, (guint) (hx_language_find(g_variant_get_string(code, NULL)) + 1));
    return TRUE;
}

static GVariant *set_language_cb(const GValue *selected, const GVariantType *type, gpointer unused)
{
    guint index = g_value_get_uint(selected);

    return index > hx_language_get_count()
               ? NULL
               : g_variant_new_string(index > 0 ? hx_language_get_code(index - 1) : "");
}

static gboolean get_style_cb(GValue *selected, GVariant *style, gpointer unused)
{
    int index = hx_name_find(styles, g_variant_get_string(style, NULL));

    g_value_set_uint(selected, (guint) MAX(index, 0));
    return TRUE;
}

static GVariant *set_style_cb(const GValue *selected, const GVariantType *type, gpointer unused)
{
    guint index = g_value_get_uint(selected);

    return index < G_N_ELEMENTS(styles) - 1 ? g_variant_new_string(styles[index]) : NULL;
}

static gboolean get_pace_cb(GValue *selected, GVariant *pace, gpointer unused)
{
    guint index = 0;

    while (hx_paces[index] > g_variant_get_uint32(pace))
        index++;
    g_value_set_uint(selected, index);
    return TRUE;
}

static GVariant *set_pace_cb(const GValue *selected, const GVariantType *type, gpointer unused)
{
    guint index = g_value_get_uint(selected);

    return index < HX_N_PACES ? g_variant_new_uint32(hx_paces[index]) : NULL;
}

static void tips_cb(GtkSwitch *tips)
{
    if (gtk_switch_get_active(tips))
        g_settings_reset(hx_settings_get(), "seen-tips");
}

static void bind_choice(GtkBuilder *builder, const char *key, GSettingsBindGetMapping get,
                        GSettingsBindSetMapping set)
{
    g_settings_bind_with_mapping(hx_settings_get(), key, gtk_builder_get_object(builder, key), "selected",
                                 G_SETTINGS_BIND_DEFAULT, get, set, NULL, NULL);
}

GtkWidget *hx_preferences_new(gpointer unused)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(HX_RESOURCE_PATH "/ui/app/preferences.ui");
    GtkStringList *languages = GTK_STRING_LIST(gtk_builder_get_object(builder, "languages"));
    GObject *tips = gtk_builder_get_object(builder, "tips");
    GtkWidget *page = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);

    for (guint i = 0; i < hx_language_get_count(); i++)
        gtk_string_list_append(languages, hx_language_get_native_name(i));
    bind_choice(builder, "language", get_language_cb, set_language_cb);
    bind_choice(builder, "style", get_style_cb, set_style_cb);
    bind_choice(builder, "computer-pace", get_pace_cb, set_pace_cb);
    g_settings_bind(hx_settings_get(), "sounds", gtk_builder_get_object(builder, "sounds"), "active",
                    G_SETTINGS_BIND_DEFAULT);
    g_settings_bind(hx_settings_get(), "tips", tips, "active", G_SETTINGS_BIND_DEFAULT);
    g_signal_connect(tips, "notify::active", G_CALLBACK(tips_cb), NULL);

    gtk_box_append(GTK_BOX(page), GTK_WIDGET(hx_page_header_new(_("Preferences"), NULL, NULL)));
    gtk_box_append(GTK_BOX(page), GTK_WIDGET(gtk_builder_get_object(builder, "content")));
    hx_page_leave_on_escape(page);
    return page;
}
