/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/table/desk.h"

#include "ui/installation.h"
#include "ui/table/moves.h"
#include "ui/table/reasons.h"

/* On the game, which outlives a table that is made anew for another language. */
#define RECAP_SEEN "hx-recap-seen"

G_DEFINE_FINAL_TYPE(HxDesk, hx_desk, G_TYPE_OBJECT)

enum {
    CHANGED,
    NOTICE,
    TRACE,
    N_SIGNALS,
};

static guint signals[N_SIGNALS];
static const HxTool no_tool = {NULL, HX_NOBODY, HX_PLACE_NONE, 0, 0};

static void hold_computers(HxDesk *self, gboolean hold)
{
    if (self->holds_computers == hold)
        return;
    self->holds_computers = hold;
    hx_game_set_paused(self->game, hold);
}

static void read_game(HxDesk *self)
{
    guint viewer = hx_game_get_viewer(self->game);

    self->view = hx_game_get_view(self->game);
    self->moves = hx_game_get_moves(self->game, &self->n_moves);
    self->decider =
        hx_game_awaits_person(self->game) ? hx_state_get_decider(self->rules, self->view) : HX_NOBODY;
    if (viewer != HX_NOBODY)
        self->seat = viewer;
    else
        self->seat = self->view->winner != HX_NOBODY ? self->view->winner
                                                     : hx_state_get_decider(self->rules, self->view);
    self->stage = MAX(self->view->stage, self->chosen_stage);
}

static void emit_changed(HxDesk *self)
{
    read_game(self);
    hold_computers(self, self->question != HX_QUESTION_NONE);
    g_signal_emit(self, signals[CHANGED], 0);
    self->events.n = 0;
}

static gboolean shows_the_end(HxDesk *self)
{
    return hx_game_is_over(self->game) && !hx_game_is_replaying(self->game);
}

static void game_changed_cb(HxDesk *self)
{
    const HxMove *hint = hx_game_get_hint(self->game);
    guint revision = hx_game_get_revision(self->game), viewer = hx_game_get_viewer(self->game);

    read_game(self);
    if (revision != self->revision || viewer != self->viewer || hx_game_is_replaying(self->game)) {
        if (!self->keeps_tool || self->view->n_owed || !hx_desk_find_move(self, self->tool.verb, HX_NOBODY))
            self->tool = no_tool;
        self->tool.give = self->tool.get = 0;
        self->question = HX_QUESTION_NONE;
        self->chosen_stage = HX_STAGE_SETUP;
    }
    /* What was begun with the cards in sight would give them away. */
    if (hx_desk_is_covered(self) && self->tool.verb && hx_verb_needs_hand(self->tool.verb))
        self->tool = no_tool;
    if (self->tool.verb && self->tool.verb->flags & HX_VERB_PLAYS_CARD &&
        !hx_desk_find_move(self, self->tool.verb, self->tool.clan))
        self->tool = no_tool;
    if (hx_desk_is_covered(self) && self->question == HX_QUESTION_SKIP)
        self->question = HX_QUESTION_NONE;

    if (hint && !self->has_hint) {
        self->tool = no_tool;
        self->question = HX_QUESTION_HINT;
        self->proposal = *hint;
    } else if (!hint && self->question == HX_QUESTION_HINT) {
        self->question = HX_QUESTION_NONE;
    }
    if (shows_the_end(self) && !self->was_over)
        self->question = HX_QUESTION_RESULTS;

    self->has_hint = hint != NULL;
    self->was_over = shows_the_end(self);
    self->revision = revision;
    self->viewer = viewer;
    emit_changed(self);
}

static void game_event_cb(HxDesk *self, const HxEvent *event)
{
    if (self->events.n < HX_MAX_EVENTS)
        self->events.at[self->events.n++] = *event;
}

static void hx_desk_dispose(GObject *object)
{
    HxDesk *self = HX_DESK(object);

    if (self->game) {
        g_signal_handlers_disconnect_by_data(self->game, self);
        hold_computers(self, FALSE);
    }
    g_clear_object(&self->game);
    G_OBJECT_CLASS(hx_desk_parent_class)->dispose(object);
}

static void hx_desk_class_init(HxDeskClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = hx_desk_dispose;
    signals[CHANGED] =
        g_signal_new("changed", HX_TYPE_DESK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    signals[NOTICE] = g_signal_new("notice", HX_TYPE_DESK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_UINT);
    signals[TRACE] = g_signal_new("trace", HX_TYPE_DESK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                                  1, G_TYPE_UINT);
}

static void hx_desk_init(HxDesk *self)
{
    self->tool = no_tool;
}

HxDesk *hx_desk_new(HxGame *game)
{
    HxDesk *self = g_object_new(HX_TYPE_DESK, NULL);

    self->game = g_object_ref(game);
    self->rules = hx_game_get_rules(game);
    self->revision = hx_game_get_revision(game);
    self->viewer = hx_game_get_viewer(game);
    if (hx_game_is_resumed(game) && !g_object_get_data(G_OBJECT(game), RECAP_SEEN))
        self->question = HX_QUESTION_RECAP;
    g_signal_connect_swapped(game, "event", G_CALLBACK(game_event_cb), self);
    g_signal_connect_swapped(game, "changed", G_CALLBACK(game_changed_cb), self);
    game_changed_cb(self);
    return self;
}

void hx_desk_watch(HxDesk *self, GCallback refresh, gpointer widget)
{
    g_signal_connect_object(self, "changed", refresh, widget, G_CONNECT_SWAPPED);
    ((void (*)(gpointer)) refresh)(widget);
}

void hx_desk_set_compact(HxDesk *self, gboolean compact)
{
    if (self->compact == compact)
        return;
    self->compact = compact;
    emit_changed(self);
}

static void make_move(HxDesk *self, HxMove move)
{
    /* People desert, or trade with the bank, several times in a row. */
    self->keeps_tool = move.verb == self->tool.verb &&
                       (move.verb->flags & HX_VERB_REMOVES_PIECE || move.verb == &hx_verb_bank);

    const HxRefusal *refusal = hx_game_play(self->game, &move);

    self->keeps_tool = FALSE;
    if (refusal)
        hx_desk_tell_refusal(self, &move, refusal);
}

static gboolean asks_before_skipping(HxDesk *self, const HxVerb *verb)
{
    g_autofree char *skipped = hx_desk_dup_skip_notice(self, verb, self->stage);

    return skipped && g_settings_get_boolean(hx_settings_get(), "ask-before-skipping");
}

void hx_desk_play(HxDesk *self, const HxMove *move)
{
    const HxRefusal *refusal = hx_game_check(self->game, move);

    if (refusal)
        hx_desk_tell_refusal(self, move, refusal);
    else if (move->verb == &hx_verb_forfeit)
        hx_desk_ask(self, HX_QUESTION_FORFEIT, move);
    else if (hx_move_gives_up_last_building(self->rules, self->view, move))
        hx_desk_ask(self, HX_QUESTION_LAST_BUILDING, move);
    else if (asks_before_skipping(self, move->verb))
        hx_desk_ask(self, HX_QUESTION_SKIP, move);
    else
        make_move(self, *move);
}

static void close_question(HxDesk *self)
{
    g_object_set_data(G_OBJECT(self->game), RECAP_SEEN, GINT_TO_POINTER(TRUE));
    self->question = HX_QUESTION_NONE;
}

void hx_desk_set_tool(HxDesk *self, HxTool tool)
{
    close_question(self);
    self->tool = tool;
    /* A stage that has one verb says what it skips while its panel is open, and need not ask again. */
    if (tool.verb && tool.verb->stage > HX_STAGE_ROLL && tool.verb->stage < HX_STAGE_BUILD &&
        self->rules->traits.has_stages)
        self->chosen_stage = tool.verb->stage;
    else if (self->chosen_stage != HX_STAGE_BUILD)
        self->chosen_stage = HX_STAGE_SETUP;
    emit_changed(self);
}

void hx_desk_choose(HxDesk *self, const HxVerb *verb, guint clan)
{
    if (self->tool.verb == verb && self->tool.clan == clan) {
        hx_desk_set_tool(self, no_tool);
        return;
    }
    /* Reaching for something that takes cards is asking to see them. */
    if (self->seat == self->decider && hx_desk_is_covered(self) && hx_verb_needs_hand(verb)) {
        hx_game_uncover(self->game, self->decider);
        if (verb->args[0] == HX_ARG_NONE)
            return;
    }

    g_autofree char *reason = hx_desk_dup_verb_reason(self, verb, clan);
    gboolean needs_more = verb->args[0] != HX_ARG_NONE || verb->flags & HX_VERB_PLAYS_CARD ||
                          (verb->chance == HX_CHANCE_DICE && self->rules->traits.entered_dice);

    if (reason)
        hx_desk_tell(self, reason, HX_PLACE_NONE);
    else if (!needs_more && hx_desk_count_moves(self, verb, clan) == 1)
        hx_desk_play(self, hx_desk_find_move(self, verb, clan));
    else
        hx_desk_set_tool(self, (HxTool){verb, clan, HX_PLACE_NONE, 0, 0});
}

void hx_desk_choose_stage(HxDesk *self, HxStage stage)
{
    const HxVerb *verb = hx_rules_find_stage_verb(self->rules, stage);

    if (stage == HX_STAGE_BUILD && hx_desk_find_move(self, &hx_verb_end, HX_NOBODY)) {
        self->chosen_stage = stage;
        hx_desk_set_tool(self, no_tool);
    } else if (verb) {
        hx_desk_choose(self, verb, HX_NOBODY);
    }
}

gboolean hx_desk_cancel(HxDesk *self)
{
    const HxOffer *offer = hx_game_get_offer(self->game);

    if (self->question) {
        close_question(self);
        emit_changed(self);
    } else if (offer && self->rules->seat_of[offer->clan] == self->decider) {
        hx_game_withdraw_offer(self->game);
    } else if (self->tool.verb) {
        hx_desk_set_tool(self, no_tool);
    } else if (hx_game_is_replaying(self->game)) {
        hx_game_leave_replay(self->game);
    } else {
        return FALSE;
    }
    return TRUE;
}

void hx_desk_ask(HxDesk *self, HxQuestion question, const HxMove *proposal)
{
    close_question(self);
    self->question = question;
    if (proposal)
        self->proposal = *proposal;
    emit_changed(self);
}

void hx_desk_agree(HxDesk *self)
{
    HxQuestion question = self->question;
    HxMove move = self->proposal;

    close_question(self);
    emit_changed(self);
    if (question == HX_QUESTION_UNDO)
        hx_game_undo(self->game);
    else if (question == HX_QUESTION_HINT && move.verb->chance == HX_CHANCE_DICE)
        hx_desk_choose(self, move.verb, move.clan);
    else if (question != HX_QUESTION_NONE)
        make_move(self, move);
}

void hx_desk_undo(HxDesk *self)
{
    if (!hx_game_can_undo(self->game))
        return;
    if (hx_game_undo_needs_agreement(self->game))
        hx_desk_ask(self, HX_QUESTION_UNDO, NULL);
    else
        hx_game_undo(self->game);
}

gboolean hx_desk_is_covered(HxDesk *self)
{
    if (self->decider == HX_NOBODY)
        return FALSE;
    for (guint side = 0; side < self->rules->traits.clans_per_seat; side++) {
        if (self->view->clans[hx_rules_get_clan(self->rules, self->decider, side)].covered_resources)
            return TRUE;
    }
    return FALSE;
}

void hx_desk_tell(HxDesk *self, const char *text, HxPlace place)
{
    g_signal_emit(self, signals[NOTICE], 0, text, (guint) place);
}

void hx_desk_tell_refusal(HxDesk *self, const HxMove *move, const HxRefusal *refusal)
{
    g_autofree char *text = hx_desk_dup_refusal(self, move, refusal);

    hx_desk_tell(self, text, hx_move_get_place(move));
}

void hx_desk_trace(HxDesk *self, guint clan)
{
    g_signal_emit(self, signals[TRACE], 0, clan);
}
