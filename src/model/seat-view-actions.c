/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The way in: all that a seat can do to its game. */
#include "model/seat-view-private.h"

#include "rules/refusals.h"

#include <glib/gi18n.h>

const HxRefusal hx_refusal_stale = {N_("The game has moved on meanwhile.")};
const HxRefusal hx_refusal_not_your_move = {N_("That move is not yours to make.")};
const HxRefusal hx_refusal_chosen_chance = {N_("Chance decides that.")};
static const HxRefusal refusal_replaying = {N_("Leave the replay to play on.")};

static const HxRefusal *check_seat(HxSeatView *self)
{
    if (self->shown.is_replaying)
        return &refusal_replaying;
    if (hx_game_is_person(self->game, self->shown.sight.seat))
        return NULL;
    return self->shown.state.stage == HX_STAGE_OVER ? &hx_refusal_over : &hx_refusal_not_your_move;
}

gboolean hx_seat_view_is_deciding(HxSeatView *self)
{
    const HxShown *shown = &self->shown;

    return check_seat(self) == NULL && shown->state.stage != HX_STAGE_OVER &&
           hx_state_get_decider(shown->rules, &shown->state) == shown->sight.seat;
}

const HxMove *hx_seat_view_get_moves(HxSeatView *self, guint *n_moves)
{
    *n_moves = self->moves->len;
    return (const HxMove *) (gconstpointer) self->moves->data;
}

/* What no position allows this seat. */
static const HxRefusal *check_right(HxSeatView *self, const HxMove *move)
{
    const HxRules *rules = self->shown.rules;
    const HxRefusal *refusal = check_seat(self);

    if (refusal != NULL)
        return refusal;
    if (move->clan >= rules->n_clans || rules->seat_of[move->clan] != self->shown.sight.seat)
        return &hx_refusal_not_your_move;
    if (move->chance != 0 && !(move->verb->chance == HX_CHANCE_DICE && rules->traits.entered_dice))
        return &hx_refusal_chosen_chance;
    return move->verb == &hx_verb_trade ? &hx_refusal_not_agreed : NULL;
}

const HxRefusal *hx_seat_view_check(HxSeatView *self, const HxMove *move)
{
    const HxRefusal *refusal = check_right(self, move);

    return refusal != NULL ? refusal : hx_state_check(self->shown.rules, &self->shown.state, move);
}

const HxRefusal *hx_seat_view_play(HxSeatView *self, guint serial, const HxMove *moves, guint n_moves)
{
    g_return_val_if_fail(HX_IS_SEAT_VIEW(self) && n_moves > 0, &hx_refusal_not_in_game);

    if (serial != self->serial)
        return &hx_refusal_stale;
    for (guint i = 0; i < n_moves; i++) {
        const HxRefusal *refusal = check_right(self, &moves[i]);

        if (refusal != NULL)
            return refusal;
    }
    return hx_game_play_all(self->game, moves, n_moves);
}

HxCard hx_seat_view_get_bought_card(HxSeatView *self)
{
    const HxShown *shown = &self->shown;
    const HxMove *latest =
        shown->length > 0 ? hx_record_get_move(hx_game_get_record(self->game), shown->length - 1) : NULL;

    if (latest == NULL || latest->verb->chance != HX_CHANCE_CARD ||
        shown->rules->seat_of[latest->clan] != shown->sight.seat)
        return HX_N_CARDS;
    return latest->chance - 1;
}

HxCards hx_seat_view_get_known_hand(HxSeatView *self)
{
    guint clan = self->shown.sight.seat;

    if (clan == HX_NOBODY)
        return 0;
    if (self->shown.state.clans[clan].covered_resources)
        return hx_cards_named(self->shown.negotiation.by_clan[clan].give);
    return self->shown.state.clans[clan].hand;
}

const HxRefusal *hx_seat_view_propose(HxSeatView *self, HxCards give, HxCards get)
{
    HxNegotiation next = *hx_game_get_negotiation(self->game);
    const HxRefusal *refusal = check_seat(self);

    if (refusal == NULL)
        refusal = hx_negotiation_propose(&next, self->shown.rules, &self->shown.state, self->shown.sight.seat,
                                         give, get);
    if (refusal == NULL)
        hx_game_set_negotiation(self->game, &next);
    return refusal;
}

const HxRefusal *hx_seat_view_reply(HxSeatView *self, guint id, gboolean is_willing)
{
    HxNegotiation next = *hx_game_get_negotiation(self->game);
    const HxRefusal *refusal = check_seat(self);
    HxState known = self->shown.state;

    if (refusal != NULL)
        return refusal;
    known.clans[self->shown.sight.seat].hand = hx_seat_view_get_known_hand(self);
    refusal = hx_negotiation_reply(&next, &known, id, self->shown.sight.seat, is_willing);
    if (refusal == NULL)
        hx_game_set_negotiation(self->game, &next);
    return refusal;
}

const HxRefusal *hx_seat_view_conclude(HxSeatView *self, guint id, guint partner)
{
    const HxNegotiation *negotiation = hx_game_get_negotiation(self->game);
    const HxProposal *proposal = hx_negotiation_find(negotiation, id);
    const HxRefusal *refusal = check_seat(self);
    HxMove trade;

    if (refusal == NULL && proposal != NULL && proposal->clan != self->shown.sight.seat)
        refusal = &hx_refusal_not_your_move;
    if (refusal == NULL)
        refusal = hx_negotiation_conclude(negotiation, &self->shown.state, id, partner, &trade);
    return refusal != NULL ? refusal : hx_game_play(self->game, &trade);
}

void hx_seat_view_withdraw(HxSeatView *self)
{
    HxNegotiation next = *hx_game_get_negotiation(self->game);

    if (check_seat(self) != NULL)
        return;
    hx_negotiation_withdraw(&next, &self->shown.state, self->shown.sight.seat);
    hx_game_set_negotiation(self->game, &next);
}

void hx_seat_view_set_offer_policy(HxSeatView *self, HxOfferPolicy policy)
{
    if (check_seat(self) == NULL)
        hx_game_set_offer_policy(self->game, self->shown.sight.seat, policy);
}

HxHold *hx_seat_view_hold_computers(HxSeatView *self)
{
    return hx_game_hold_computers(self->game);
}
