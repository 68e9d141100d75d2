/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The table's header bar, with its own buttons and menu items. */
#include "ui/table/table-private.h"

#include "ui/table/widget-helpers.h"
#include "ui/widgets/input-guard.h"
#include "ui/widgets/pace-menu.h"
#include "ui/widgets/page.h"

static GMenuModel *new_menu_section(const HxWords *words)
{
    GMenu *section = g_menu_new();
    g_autoptr(GMenuModel) paces = hx_pace_menu_new();

    g_menu_append(section, T_(words->catalog, "Use Phones"), "win.use-phones");
    g_menu_append_submenu(section, T_(words->catalog, "Pace of Computer Players"), paces);
    g_menu_append(section, T_(words->catalog, "Change Target…"), "table.change-target");
    if (words->rules->traits.ordered_stages)
        g_menu_append(section, T_(words->catalog, "Mention Skipped Stages"), "settings.ask-before-skipping");
    return G_MENU_MODEL(section);
}

static GtkWidget *new_button(const char *icon, const char *label, const char *action)
{
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, icon != NULL ? "icon-name" : "label", icon != NULL ? icon : label,
                     "action-name", action, "has-frame", FALSE, "focus-on-click", FALSE, NULL);

    if (icon != NULL)
        hx_widget_set_name_and_tooltip(button, label);
    hx_input_guard_exempt(button);
    return button;
}

static GtkWidget *new_header(HxTable *self)
{
    const HxWords *words = hx_seat_view_get_words(self->view);
    const HxCatalog *catalog = words->catalog;
    g_autoptr(GMenuModel) section = new_menu_section(words);
    g_autofree char *title = hx_seat_view_dup_heading(self->view);
    g_autofree char *points = hx_term_points(catalog, words->rules->target);
    g_autofree char *target =
        hx_term_labelled(catalog,
                         words->rules->traits.clans_per_seat > 1 ? T_(catalog, "Target for both clans")
                                                                 : T_(catalog, "Target"),
                         points);
    AdwHeaderBar *header = hx_page_header_new(title, target, section);

    adw_header_bar_pack_start(header, new_button("edit-undo-symbolic", T_(catalog, "Undo"), "table.undo"));
    adw_header_bar_pack_start(header, new_button("edit-redo-symbolic", T_(catalog, "Redo"), "table.redo"));
    adw_header_bar_pack_start(
        header, new_button("document-open-recent-symbolic", T_(catalog, "Replay"), "table.replay"));
    adw_header_bar_pack_end(header, new_button(NULL, T_(catalog, "Rules"), "win.rules"));
    adw_header_bar_pack_end(header, new_button(NULL, T_(catalog, "Hint"), "table.hint"));
    return GTK_WIDGET(header);
}

/* The window passes on a phone's wish to undo. */
static void add_phone_actions(HxTable *self)
{
    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
    g_autoptr(GSimpleAction) ask_undo = g_simple_action_new("ask-undo", NULL);

    g_signal_connect_object(ask_undo, "activate", G_CALLBACK(hx_move_input_ask_undo), self->input,
                            G_CONNECT_SWAPPED);
    g_action_map_add_action(G_ACTION_MAP(group), G_ACTION(ask_undo));
    gtk_widget_insert_action_group(GTK_WIDGET(self), "phones", G_ACTION_GROUP(group));
}

/* The main menu and GTK's own buttons take their words from gettext when they are made. */
void hx_table_refresh_header(HxTable *self)
{
    const HxWords *words = hx_seat_view_get_words(self->view);

    if (self->header_catalog == words->catalog && self->header_rules == words->rules)
        return;
    if (self->header == NULL)
        add_phone_actions(self);
    self->header_catalog = words->catalog;
    self->header_rules = words->rules;
    g_clear_pointer(&self->header, gtk_widget_unparent);
    self->header = new_header(self);
    gtk_widget_insert_after(self->header, GTK_WIDGET(self), NULL);
}
