/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The table's commands, their keys, and the header bar that shows some of them. */
#include "ui/table/table-private.h"

#include "ui/compat.h"
#include "ui/installation.h"
#include "ui/table/cost-list.h"
#include "ui/table/moves.h"
#include "ui/table/parts.h"
#include "ui/table/replay-bar.h"
#include "ui/widgets/pace-menu.h"
#include "ui/widgets/page.h"
#include "words/words.h"

#include <glib/gi18n.h>

#define N_ROW_KEYS 9

static void undo(HxTable *self)
{
    hx_desk_undo(self->desk);
}

static void redo(HxTable *self)
{
    hx_game_redo(self->desk->game);
}

static void hint(HxTable *self)
{
    hx_game_request_hint(self->desk->game);
}

static void replay(HxTable *self)
{
    HxGame *game = self->desk->game;

    if (hx_game_is_replaying(game))
        hx_game_leave_replay(game);
    else
        hx_game_seek(game, hx_game_is_over(game) ? 0 : hx_game_get_length(game));
}

static void step_back(HxTable *self)
{
    if (hx_game_is_replaying(self->desk->game))
        hx_replay_step(self->desk->game, -1);
}

static void step_on(HxTable *self)
{
    if (hx_game_is_replaying(self->desk->game))
        hx_replay_step(self->desk->game, 1);
}

static void choose(HxTable *self, const HxVerb *verb)
{
    if (verb)
        hx_desk_choose(self->desk, verb, HX_NOBODY);
}

static void roll(HxTable *self)
{
    choose(self, &hx_verb_roll);
}

static void end_turn(HxTable *self)
{
    choose(self, &hx_verb_end);
}

static void pass(HxTable *self)
{
    choose(self, &hx_verb_pass);
}

static void trade(HxTable *self)
{
    choose(self, &hx_verb_bank);
}

static void swap(HxTable *self)
{
    choose(self, hx_rules_find_stage_verb(self->desk->rules, HX_STAGE_SWAP));
}

static void desert(HxTable *self)
{
    choose(self, hx_rules_find_stage_verb(self->desk->rules, HX_STAGE_DESERTION));
}

static void toggle_hand(HxTable *self)
{
    HxGame *game = self->desk->game;

    if (hx_game_is_covered(game))
        hx_game_uncover(game, self->desk->seat);
    else
        hx_game_cover(game);
}

static void toggle_cards(HxTable *self)
{
    hx_game_show_cards(self->desk->game, !hx_game_get_cards_shown(self->desk->game));
    for (guint side = 0; side < self->desk->rules->traits.clans_per_seat; side++) {
        if (hx_hand_panel_focus_development_cards(self->columns.hands[side]))
            return;
    }
}

static void go_to_board(HxTable *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->board));
}

static void go_to_log(HxTable *self)
{
    gtk_widget_grab_focus(self->columns.log);
}

/* The prompt, and the cards that are in sight. */
static void say_again(HxTable *self)
{
    HxDesk *desk = self->desk;
    g_autofree char *prompt = hx_turn_bar_dup_prompt(self->turn_bar);
    g_autoptr(GString) text = g_string_new(prompt);

    for (guint side = 0; side < desk->rules->traits.clans_per_seat; side++) {
        guint clan = hx_rules_get_clan(desk->rules, desk->seat, side);
        g_autofree char *who =
            hx_words_clan(&(HxWords){hx_catalog_current(), desk->rules, hx_game_get_names(desk->game)}, clan);
        g_autofree char *cards = hx_term_cards(hx_catalog_current(), desk->view->clans[clan].hand);
        g_autofree char *line = hx_term_labelled(hx_catalog_current(), who, cards);

        if (desk->view->clans[clan].hand)
            g_string_append_printf(text, "\n%s", line);
    }
    hx_desk_tell(desk, text->str, HX_PLACE_NONE);
}

static void cancel(HxTable *self)
{
    hx_desk_cancel(self->desk);
}

static const struct {
    const char *action, *keys;
    void (*run)(HxTable *self);
} commands[] = {
    {"table.undo", "<Control>z", undo},
    {"table.redo", "<Control><Shift>z|<Control>y", redo},
    {"table.hint", "<Control>h", hint},
    {"table.replay", "<Control>r", replay},
    {"table.step-back", "comma", step_back},
    {"table.step-on", "period", step_on},
    {"table.roll", "r", roll},
    {"table.end-turn", "e", end_turn},
    {"table.pass", "p", pass},
    {"table.trade", "t", trade},
    {"table.swap", "s", swap},
    {"table.desert", "d", desert},
    {"table.toggle-hand", "c", toggle_hand},
    {"table.toggle-cards", "v", toggle_cards},
    {"table.go-to-board", "b", go_to_board},
    {"table.go-to-log", "l", go_to_log},
    {"table.say-again", "a", say_again},
    {"table.cancel", "Escape", cancel},
};

static void activate_cb(GtkWidget *widget, const char *action, GVariant *parameter)
{
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++) {
        if (g_str_equal(commands[i].action, action))
            commands[i].run(HX_TABLE(widget));
    }
}

static gboolean row_key_cb(GtkWidget *widget, GVariant *unused, gpointer row)
{
    HxTable *self = HX_TABLE(widget);

    choose(self, hx_cost_list_get_verb(self->desk->rules, GPOINTER_TO_UINT(row)));
    return TRUE;
}

void hx_table_install_actions(GtkWidgetClass *klass)
{
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++)
        gtk_widget_class_install_action(klass, commands[i].action, NULL, activate_cb);
}

void hx_table_add_shortcuts(HxTable *self)
{
    GtkShortcutController *keys = GTK_SHORTCUT_CONTROLLER(gtk_shortcut_controller_new());
    g_autoptr(GSimpleActionGroup) settings = g_simple_action_group_new();
    g_autoptr(GAction) pace = g_settings_create_action(hx_settings_get(), "computer-pace");
    g_autoptr(GAction) ask = g_settings_create_action(hx_settings_get(), "ask-before-skipping");

    /* They must work while nothing has the focus, too. */
    gtk_shortcut_controller_set_scope(keys, GTK_SHORTCUT_SCOPE_MANAGED);
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++)
        gtk_shortcut_controller_add_shortcut(
            keys, gtk_shortcut_new(gtk_shortcut_trigger_parse_string(commands[i].keys),
                                   gtk_named_action_new(commands[i].action)));
    for (guint row = 0; row < N_ROW_KEYS; row++)
        gtk_shortcut_controller_add_shortcut(
            keys, gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_1 + row, 0),
                                   gtk_callback_action_new(row_key_cb, GUINT_TO_POINTER(row), NULL)));
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(keys));

    g_action_map_add_action(G_ACTION_MAP(settings), pace);
    g_action_map_add_action(G_ACTION_MAP(settings), ask);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "settings", G_ACTION_GROUP(settings));
}

void hx_table_refresh_actions(HxTable *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    HxGame *game = self->desk->game;

    gtk_widget_action_set_enabled(widget, "table.undo", hx_game_can_undo(game));
    gtk_widget_action_set_enabled(widget, "table.redo", hx_game_can_redo(game));
    gtk_widget_action_set_enabled(widget, "table.hint", hx_game_awaits_person(game));
    gtk_widget_action_set_enabled(widget, "table.replay", hx_game_get_length(game) > 0);
}

static GMenuModel *new_menu_section(const HxRules *rules)
{
    GMenu *section = g_menu_new();
    g_autoptr(GMenuModel) paces = hx_pace_menu_new();

    g_menu_append_submenu(section, _("Pace of Computer Players"), paces);
    if (rules->traits.ordered_stages)
        g_menu_append(section, _("Ask Before Skipping a Stage"), "settings.ask-before-skipping");
    return G_MENU_MODEL(section);
}

static GtkWidget *new_header_button(const char *icon, const char *label, const char *action)
{
    GtkWidget *button =
        icon ? hx_part_icon_button(icon, label, NULL, NULL) : gtk_button_new_with_label(label);

    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
    gtk_button_set_has_frame(GTK_BUTTON(button), FALSE);
    gtk_widget_set_focus_on_click(button, FALSE);
    return button;
}

GtkWidget *hx_table_new_header(HxTable *self)
{
    const HxRules *rules = self->desk->rules;
    g_autoptr(GMenuModel) section = new_menu_section(rules);
    g_autofree char *title = hx_game_dup_heading(self->desk->game);
    g_autofree char *points = hx_dup_points(rules->target);
    g_autofree char *target =
        hx_term_labelled(hx_catalog_current(),
                         rules->traits.clans_per_seat > 1 ? _("Target for both clans") : _("Target"), points);
    AdwHeaderBar *header = hx_page_header_new(title, target, section);

    adw_header_bar_pack_start(header, new_header_button("edit-undo-symbolic", _("Undo"), "table.undo"));
    adw_header_bar_pack_start(header, new_header_button("edit-redo-symbolic", _("Redo"), "table.redo"));
    adw_header_bar_pack_start(
        header, new_header_button("document-open-recent-symbolic", _("Replay"), "table.replay"));
    adw_header_bar_pack_end(header, new_header_button(NULL, _("Rules"), "win.rules"));
    adw_header_bar_pack_end(header, new_header_button(NULL, _("Hint"), "table.hint"));
    return GTK_WIDGET(header);
}
