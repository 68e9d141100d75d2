/* SPDX-License-Identifier: GPL-3.0-or-later */
/* From a chosen verb or move to the game. */
#include "play/move-input-private.h"

#include "rules/refusals.h"

/* The moves of a covered card are those that it would have, so that they tell nothing. */
static void list_blind_moves(HxMoveInput *self)
{
    g_autofree HxMove *moves = g_new(HxMove, HX_MAX_MOVES);
    HxState holding = *self->state;

    holding.clans[self->task.clan].cards += hx_cards_of(self->task.verb->card, 1);
    for (guint i = 0, n_moves = hx_state_list(self->rules, &holding, moves); i < n_moves; i++) {
        if (hx_move_is_of(&moves[i], self->task.verb, self->task.clan))
            g_array_append_val(self->moves, moves[i]);
    }
}

void hx_input_list_moves(HxMoveInput *self)
{
    guint n_moves;
    const HxMove *moves = hx_seat_view_get_moves(self->view, &n_moves);

    g_array_set_size(self->moves, 0);
    for (const HxMove *move = moves; move < moves + n_moves; move++) {
        /* A covered hand looks empty, which a condition on the hand might take for the truth. */
        if (!(move->verb->flags & HX_VERB_NEEDS_HAND && self->state->clans[move->clan].covered_resources))
            g_array_append_val(self->moves, *move);
    }
    if (self->task.is_blind && self->is_deciding && !self->sight.cards)
        list_blind_moves(self);
}

gboolean hx_move_is_of(const HxMove *move, const HxVerb *verb, guint clan)
{
    return move->verb == verb && (clan == HX_NOBODY || move->clan == clan || verb->flags & HX_VERB_OF_SEAT);
}

const HxMove *hx_input_find_move(HxMoveInput *self, const HxVerb *verb, guint clan)
{
    HX_INPUT_FOREACH_MOVE(move, self) {
        if (hx_move_is_of(move, verb, clan))
            return move;
    }
    return NULL;
}

static guint count_moves(HxMoveInput *self, const HxVerb *verb, guint clan)
{
    guint count = 0;

    HX_INPUT_FOREACH_MOVE(move, self)
        count += hx_move_is_of(move, verb, clan);
    return count;
}

const char *hx_input_name_move(HxMoveInput *self, const HxMove *move)
{
    const char *name = hx_input_keep(self, hx_words_move(self->words, self->state, move));
    /* A swap is the whole seat's, but is told from the side of one clan. */
    gboolean clan_is_clear = self->rules->traits.clans_per_seat == 1 ||
                             (move->verb->flags & HX_VERB_OF_SEAT && move->verb->args[0] == HX_ARG_NONE);

    if (self->state->n_owed) {
        clan_is_clear = TRUE;
        HX_INPUT_FOREACH_MOVE(other, self)
            clan_is_clear &= other->clan == move->clan;
    }
    if (clan_is_clear)
        return name;
    return hx_input_keep(
        self,
        g_strdup_printf("%s (%s)", name, hx_term_colour(self->catalog, self->rules->colours[move->clan])));
}

static char *dup_skip_remark(HxMoveInput *self, const HxVerb *verb)
{
    const char *skipped = self->tells_skips ? hx_input_list_skipped(self, verb) : NULL;

    if (skipped == NULL)
        return NULL;
    /* Translators: {stages} is one or two stages of a turn, such as "Swap, Trade". */
    return hx_text_fill(T_(self->catalog, "Skipped: {stages}. Undo goes back."), "stages", skipped, NULL);
}

static void tell_refusal(HxMoveInput *self, const HxMove *move, const HxRefusal *refusal)
{
    /* Whether it is missing or only too new stays the holder's secret. */
    if (self->task.is_blind && (refusal == &hx_refusal_no_card || refusal == &hx_refusal_new_card))
        hx_input_tell(self, T_(self->catalog, "You have no such card that can be played now."),
                      HX_PLACE_NONE);
    else
        hx_input_tell(self, hx_input_word_refusal(self, move, refusal), hx_move_get_place(move));
}

gboolean hx_input_commit(HxMoveInput *self, const HxMove *moves, guint n_moves)
{
    g_autoptr(HxMoveInput) alive = g_object_ref(self);
    g_autofree HxMove *made = g_memdup2(moves, n_moves * sizeof *moves);

    g_free(self->remark);
    self->remark = dup_skip_remark(self, made->verb);
    self->proposal = *made;
    self->is_acting = TRUE;

    const HxRefusal *refusal =
        hx_seat_view_play(self->view, hx_seat_view_get_serial(self->view), made, n_moves);

    self->is_acting = FALSE;
    if (refusal != NULL) {
        g_clear_pointer(&self->remark, g_free);
        tell_refusal(self, made, refusal);
        return FALSE;
    }
    /* A single possible victim needs no question. */
    if (self->moves->len == 1 && hx_input_find_move(self, &hx_verb_steal, HX_NOBODY))
        hx_input_commit(self, hx_input_find_move(self, &hx_verb_steal, HX_NOBODY), 1);
    return TRUE;
}

void hx_input_play(HxMoveInput *self, const HxMove *move)
{
    const HxRefusal *refusal =
        self->task.is_blind && move->verb == self->task.verb ? NULL : hx_seat_view_check(self->view, move);

    if (refusal != NULL)
        tell_refusal(self, move, refusal);
    else if (hx_move_gives_up_last_building(self->state, move))
        hx_input_ask(self, HX_QUESTION_LAST_BUILDING, move);
    else
        hx_input_commit(self, move, 1);
}

static HxTaskKind find_task_kind(HxMoveInput *self, const HxVerb *verb)
{
    if (verb == &hx_verb_bank && hx_state_has_player_trade(self->rules, self->state))
        return HX_TASK_TRADE;
    return hx_verb_is_exchange(verb) ? HX_TASK_EXCHANGE : HX_TASK_VERB;
}

void hx_move_input_choose(HxMoveInput *self, const HxVerb *verb, guint clan)
{
    g_return_if_fail(HX_IS_MOVE_INPUT(self) && verb != NULL);

    HxTaskKind kind = find_task_kind(self, verb);
    const char *reason = hx_input_find_verb_reason(self, verb, clan);
    gboolean needs_more = verb->args[0] != HX_ARG_NONE || hx_verb_needs_confirming(verb) ||
                          verb->flags & HX_VERB_DELIBERATE ||
                          (verb->chance == HX_CHANCE_DICE && self->rules->traits.entered_dice);

    if (self->task.kind == kind &&
        (kind == HX_TASK_TRADE || (self->task.verb == verb && self->task.clan == clan)))
        hx_input_set_task(self, HX_NO_TASK);
    else if (reason != NULL)
        hx_input_tell(self, reason, HX_PLACE_NONE);
    else if (!needs_more && count_moves(self, verb, clan) == 1)
        hx_input_play(self, hx_input_find_move(self, verb, clan));
    else if (kind == HX_TASK_TRADE)
        hx_input_set_task(self, (HxTask){.kind = kind, .clan = HX_NOBODY});
    else
        hx_input_set_task(self, (HxTask){.kind = kind, .verb = verb, .clan = clan});
}

gboolean hx_move_input_cancel(HxMoveInput *self)
{
    g_return_val_if_fail(HX_IS_MOVE_INPUT(self), FALSE);

    HxTask task = self->task;

    if (self->question != HX_QUESTION_NONE || task.place != HX_PLACE_NONE) {
        task.place = HX_PLACE_NONE;
        hx_input_set_task(self, task);
    } else if (task.first != 0) {
        task.first = 0;
        hx_input_set_task(self, task);
    } else if (task.kind != HX_TASK_NONE || task.picked != 0 || task.selected.verb != NULL) {
        hx_input_set_task(self, HX_NO_TASK);
    } else if (self->sight.seat != HX_NOBODY &&
               hx_seat_view_get_negotiation(self->view)->by_clan[self->seat].id != 0) {
        hx_seat_view_withdraw(self->view);
    } else if (self->hot_seat != NULL && hx_seat_view_is_replaying(self->view)) {
        hx_hot_seat_seek(self->hot_seat, HX_PRESENT);
    } else {
        return FALSE;
    }
    return TRUE;
}

void hx_play_move(gpointer self, const HxOptionAction *action)
{
    hx_input_play(self, &action->move);
}

void hx_choose_verb(gpointer self, const HxOptionAction *action)
{
    hx_move_input_choose(self, action->move.verb, action->clan);
}

void hx_cancel(gpointer self, const HxOptionAction *action)
{
    hx_move_input_cancel(self);
}
