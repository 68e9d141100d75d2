/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The table's commands. Their keys are in ui/widgets/shortcuts.c. */
#include "ui/table/table-private.h"

#include "play/verbs.h"
#include "ui/installation.h"
#include "ui/widgets/shortcuts.h"

static void undo(HxTable *self)
{
    hx_move_input_undo(self->input);
}

static void redo(HxTable *self)
{
    hx_hot_seat_redo(self->hot_seat);
}

static void hint(HxTable *self)
{
    hx_move_input_request_hint(self->input);
}

static void change_target(HxTable *self)
{
    hx_move_input_change_target(self->input);
}

static void results(HxTable *self)
{
    hx_results_panel_toggle(self->results);
}

static void replay(HxTable *self)
{
    gboolean is_over = hx_seat_view_get_state(self->view)->stage == HX_STAGE_OVER;

    if (hx_seat_view_is_replaying(self->view))
        hx_hot_seat_seek(self->hot_seat, HX_PRESENT);
    else
        hx_hot_seat_seek(self->hot_seat, is_over ? 0 : hx_seat_view_get_length(self->view));
}

static void step_back(HxTable *self)
{
    if (hx_seat_view_is_replaying(self->view))
        hx_hot_seat_step(self->hot_seat, -1);
}

static void step_on(HxTable *self)
{
    if (hx_seat_view_is_replaying(self->view))
        hx_hot_seat_step(self->hot_seat, 1);
}

static void choose(HxTable *self, const HxVerb *verb)
{
    if (verb != NULL)
        hx_move_input_choose(self->input, verb, HX_NOBODY);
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
    choose(self, hx_rules_find_stage_verb(hx_seat_view_get_rules(self->view), HX_STAGE_SWAP));
}

static void desert(HxTable *self)
{
    choose(self, hx_rules_find_stage_verb(hx_seat_view_get_rules(self->view), HX_STAGE_DESERTION));
}

static void toggle_hand(HxTable *self)
{
    HxSight sight = hx_seat_view_get_sight(self->view);

    if (sight.hand)
        hx_hot_seat_cover(self->hot_seat);
    else
        hx_hot_seat_uncover(self->hot_seat, sight.seat);
}

static void toggle_cards(HxTable *self)
{
    if (hx_seat_view_get_sight(self->view).cards)
        hx_hot_seat_cover(self->hot_seat);
    else
        hx_hot_seat_uncover_cards(self->hot_seat);
    for (guint side = 0; side < hx_seat_view_get_rules(self->view)->traits.clans_per_seat; side++) {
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
    const HxWords *words = hx_seat_view_get_words(self->view);
    g_autofree char *prompt = hx_table_dup_prompt(self);
    g_autoptr(GString) text = g_string_new(prompt);

    for (guint side = 0; side < words->rules->traits.clans_per_seat; side++) {
        guint clan = hx_rules_get_clan(words->rules, hx_move_input_get_front_seat(self->input), side);
        HxCards hand = hx_seat_view_get_state(self->view)->clans[clan].hand;
        g_autofree char *who = hx_words_clan(words, clan);
        g_autofree char *cards = hx_term_cards(words->catalog, hand);
        g_autofree char *line = hx_term_labelled(words->catalog, who, cards);

        if (hand != 0)
            g_string_append_printf(text, "\n%s", line);
    }
    hx_table_tell(self, text->str, HX_PLACE_NONE);
}

static void cancel(HxTable *self)
{
    if (!hx_move_input_cancel(self->input) && gtk_widget_get_visible(GTK_WIDGET(self->results)))
        results(self);
}

static const struct {
    const char *action;
    void (*run)(HxTable *self);
} commands[] = {
    {"table.undo", undo},
    {"table.redo", redo},
    {"table.hint", hint},
    {"table.change-target", change_target},
    {"table.results", results},
    {"table.replay", replay},
    {"table.step-back", step_back},
    {"table.step-on", step_on},
    {"table.roll", roll},
    {"table.end-turn", end_turn},
    {"table.pass", pass},
    {"table.trade", trade},
    {"table.swap", swap},
    {"table.desert", desert},
    {"table.toggle-hand", toggle_hand},
    {"table.toggle-cards", toggle_cards},
    {"table.go-to-board", go_to_board},
    {"table.go-to-log", go_to_log},
    {"table.say-again", say_again},
    {"table.cancel", cancel},
};

static void activate_cb(GtkWidget *widget, const char *action, GVariant *parameter)
{
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++) {
        if (g_str_equal(commands[i].action, action))
            commands[i].run(HX_TABLE(widget));
    }
}

static void choose_row_cb(GtkWidget *widget, const char *action, GVariant *row)
{
    HxTable *self = HX_TABLE(widget);

    choose(self, hx_rules_get_row_verb(hx_seat_view_get_rules(self->view), g_variant_get_uint32(row)));
}

void hx_table_install_actions(GtkWidgetClass *klass)
{
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++)
        gtk_widget_class_install_action(klass, commands[i].action, NULL, activate_cb);
    gtk_widget_class_install_action(klass, "table.choose-row", "u", choose_row_cb);
}

static void follow_settings(HxTable *self)
{
    hx_move_input_set_tells_skips(self->input,
                                  g_settings_get_boolean(hx_settings_get(), "ask-before-skipping"));
}

void hx_table_add_shortcuts(HxTable *self)
{
    g_autoptr(GSimpleActionGroup) settings = g_simple_action_group_new();
    g_autoptr(GAction) pace = g_settings_create_action(hx_settings_get(), "computer-pace");
    g_autoptr(GAction) skips = g_settings_create_action(hx_settings_get(), "ask-before-skipping");

    hx_shortcuts_add(GTK_WIDGET(self), "table.");
    g_action_map_add_action(G_ACTION_MAP(settings), pace);
    g_action_map_add_action(G_ACTION_MAP(settings), skips);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "settings", G_ACTION_GROUP(settings));
    g_signal_connect_object(skips, "notify::state", G_CALLBACK(follow_settings), self, G_CONNECT_SWAPPED);
    follow_settings(self);
}

void hx_table_refresh_actions(HxTable *self)
{
    GtkWidget *widget = GTK_WIDGET(self);

    gtk_widget_action_set_enabled(widget, "table.undo", hx_hot_seat_can_undo(self->hot_seat));
    gtk_widget_action_set_enabled(widget, "table.redo", hx_hot_seat_can_redo(self->hot_seat));
    gtk_widget_action_set_enabled(widget, "table.hint", hx_seat_view_is_deciding(self->view));
    gtk_widget_action_set_enabled(widget, "table.replay", hx_seat_view_get_length(self->view) > 0);
    gtk_widget_action_set_enabled(widget, "table.change-target", !hx_seat_view_is_replaying(self->view));
}
