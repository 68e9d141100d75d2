/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/app/page.h"

#include "config.h"
#include "ui/app/window-private.h"
#include "ui/compat.h"

#include <glib/gi18n.h>

void hx_page_push(GtkWidget *from, HxPageBuilder build, gpointer model, GDestroyNotify free_model)
{
    HxWindow *window = hx_window_of(from);

    g_return_if_fail(window != NULL);

    /* Asking twice for the same page must not need Back twice. */
    if (hx_window_is_showing(window, build))
        hx_window_pop_to(window, window->pages->len - 1);
    hx_window_push(window, build, model, free_model);
    hx_window_show_top(window);
}

void hx_page_play(GtkWidget *from, HxRecord *record)
{
    g_return_if_fail(hx_window_of(from) != NULL && record != NULL);
    hx_window_play(hx_window_of(from), record);
}

/* The menu's widgets are made when it is first opened, so that a page appears sooner. */
static void create_menu_cb(GtkMenuButton *button, gpointer section)
{
    if (gtk_menu_button_get_popover(button) != NULL)
        return;

    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(HX_RESOURCE_PATH "/ui/app/menu.ui");
    GMenu *menu = G_MENU(gtk_builder_get_object(builder, "menu"));

    g_menu_prepend_section(menu, NULL, section);
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

AdwHeaderBar *hx_page_header_new(const char *title, const char *subtitle, GMenuModel *section)
{
    AdwHeaderBar *header = ADW_HEADER_BAR(adw_header_bar_new());
    GtkWidget *back = gtk_button_new_from_icon_name("go-previous-symbolic");
    GtkMenuButton *menu = GTK_MENU_BUTTON(gtk_menu_button_new());

    adw_header_bar_set_title_widget(header, adw_window_title_new(title, subtitle != NULL ? subtitle : ""));

    gtk_widget_set_tooltip_text(back, _("Back"));
    gtk_accessible_update_property(GTK_ACCESSIBLE(back), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Back"), -1);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(back), "win.back");
    g_object_bind_property(back, "sensitive", back, "visible", G_BINDING_SYNC_CREATE);
    adw_header_bar_pack_start(header, back);

    gtk_menu_button_set_icon_name(menu, "open-menu-symbolic");
    gtk_menu_button_set_primary(menu, TRUE);
    gtk_widget_set_valign(GTK_WIDGET(menu), GTK_ALIGN_CENTER);
    hx_page_name_menu_button(menu, _("Main Menu"));
    gtk_menu_button_set_create_popup_func(
        menu, create_menu_cb, section != NULL ? g_object_ref(section) : G_MENU_MODEL(g_menu_new()),
        g_object_unref);
    adw_header_bar_pack_end(header, GTK_WIDGET(menu));
    return header;
}

void hx_page_name_menu_button(GtkMenuButton *button, const char *name)
{

    gtk_widget_set_tooltip_text(GTK_WIDGET(button), name);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void hx_page_toast(GtkWidget *from, const char *text)
{
    g_autofree char *markup = g_markup_escape_text(text, -1);
    HxWindow *window = hx_window_of(from);

    if (window == NULL)
        return;

    /* The latest word is the one that counts: it does not queue behind the last. */
    if (window->toast != NULL)
        adw_toast_dismiss(window->toast);
    g_set_weak_pointer(&window->toast, adw_toast_new(markup));
    hx_window_add_toast(window, window->toast);
    hx_announce(from, text);
}

void hx_page_show_error(GtkWidget *from, const char *heading, const GError *error)
{
    HxAlert alert = {
        .heading = heading,
        .body = error != NULL ? error->message : NULL,
        .responses = {{.id = "close", .label = _("_Close")}},
    };

    hx_show_alert(from, &alert, NULL, NULL);
}
