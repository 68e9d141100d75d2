/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/page.h"

#include "config.h"
#include "ui/compat.h"

#include <glib/gi18n.h>

G_DEFINE_INTERFACE(HxPageHost, hx_page_host, GTK_TYPE_WIDGET)

static void hx_page_host_default_init(HxPageHostInterface *iface)
{
}

GtkWidget *hx_page_get_window(GtkWidget *from)
{
    GtkRoot *root = gtk_widget_get_root(from);

    return HX_IS_PAGE_HOST(root) ? GTK_WIDGET(root) : NULL;
}

static HxPageHost *get_host(GtkWidget *from)
{
    return HX_PAGE_HOST(gtk_widget_get_root(from));
}

static HxPageHostInterface *get_methods(GtkWidget *from)
{
    return HX_PAGE_HOST_GET_IFACE(get_host(from));
}

void hx_page_push(GtkWidget *from, HxPageBuilder build, gpointer model, GDestroyNotify free_model)
{
    get_methods(from)->push(get_host(from), build, model, free_model);
}

void hx_page_play(GtkWidget *from, HxRecord *record, gboolean is_laid_by_hand)
{
    get_methods(from)->play(get_host(from), record, is_laid_by_hand);
}

void hx_page_open(GtkWidget *from, GFile *file)
{
    get_methods(from)->open(get_host(from), file);
}

void hx_page_set_up(GtkWidget *from, const HxScenario *scenario)
{
    get_methods(from)->set_up(get_host(from), scenario);
}

void hx_page_quick_start(GtkWidget *from, const HxScenario *scenario)
{
    get_methods(from)->quick_start(get_host(from), scenario);
}

void hx_page_edit(GtkWidget *from, const HxScenario *scenario)
{
    get_methods(from)->edit(get_host(from), scenario);
}

void hx_page_edit_rule(GtkWidget *from, HxRuleDocument *document)
{
    get_methods(from)->edit_rule(get_host(from), document);
}

void hx_page_renew_start(GtkWidget *from)
{
    get_methods(from)->renew_start(get_host(from));
}

HxSavedGames *hx_page_get_saved_games(GtkWidget *from)
{
    return get_methods(from)->get_saved_games(get_host(from));
}

void hx_page_add_toast(GtkWidget *from, AdwToast *toast)
{
    get_methods(from)->add_toast(get_host(from), toast, FALSE);
}

/* The menu's widgets are made when it is first opened, so that a page appears sooner. */
static void create_menu_cb(GtkMenuButton *button, gpointer section)
{
    if (gtk_menu_button_get_popover(button) != NULL)
        return;

    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(HX_RESOURCE_PATH "/ui/widgets/menu.ui");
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

void hx_page_leave_on_escape(GtkWidget *page)
{
    GtkShortcutController *controller = GTK_SHORTCUT_CONTROLLER(gtk_shortcut_controller_new());

    /* Also while nothing has the focus. */
    gtk_shortcut_controller_set_scope(controller, GTK_SHORTCUT_SCOPE_MANAGED);
    gtk_shortcut_controller_add_shortcut(
        controller,
        gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0), gtk_named_action_new("win.back")));
    gtk_widget_add_controller(page, GTK_EVENT_CONTROLLER(controller));
}

void hx_page_name_menu_button(GtkMenuButton *button, const char *name)
{
    gtk_widget_set_tooltip_text(GTK_WIDGET(button), name);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void hx_page_toast(GtkWidget *from, const char *text)
{
    g_autofree char *markup = g_markup_escape_text(text, -1);

    if (hx_page_get_window(from) == NULL)
        return;
    get_methods(from)->add_toast(get_host(from), adw_toast_new(markup), TRUE);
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
