/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Why something cannot be done, in the words that fit what the person tried. */
#include "play/move-input-private.h"

#include "rules/refusals.h"

const char *hx_input_word_refusal(HxMoveInput *self, const HxMove *move, const HxRefusal *refusal)
{
    if (refusal == &hx_refusal_cost && self->state->clans[move->clan].covered_resources)
        return T_(self->catalog, "Show your cards first.");
    return hx_input_keep(self, hx_words_refusal(self->words, self->state, move, refusal));
}

/* Whether it holds wherever the move is tried. */
static gboolean is_general(const HxRefusal *refusal)
{
    static const HxRefusal *const general[] = {
        &hx_refusal_over,         &hx_refusal_gone,         &hx_refusal_not_your_turn,
        &hx_refusal_owed,         &hx_refusal_roll_first,   &hx_refusal_harvest_first,
        &hx_refusal_trade_closed, &hx_refusal_stage_closed, &hx_refusal_special,
        &hx_refusal_cost,         &hx_refusal_no_piece,
    };

    for (guint i = 0; i < G_N_ELEMENTS(general); i++) {
        if (general[i] == refusal)
            return TRUE;
    }
    return FALSE;
}

static HxPlace get_some_place(const HxVerb *verb)
{
    if (verb->places & HX_PLACE_CORNER)
        return hx_corner_place(0);
    return verb->places & HX_PLACE_EDGE ? hx_edge_place(0) : hx_hex_place(0);
}

/* A well-formed move of that verb, to ask the rules about. */
static HxMove make_probe(const HxVerb *verb, guint clan)
{
    HxMove move = hx_move(verb, clan, 0, 0);

    for (guint i = 0; i < 2; i++) {
        if (verb->args[i] == HX_ARG_PLACE)
            move.arg[i] = get_some_place(verb);
        else if (verb->args[i] == HX_ARG_NUMBER)
            move.arg[i] = (guint16) (2 + i);
        else if (verb->args[i] == HX_ARG_RESOURCE)
            move.arg[i] = (guint16) i;
    }
    return move;
}

const char *hx_input_find_verb_reason(HxMoveInput *self, const HxVerb *verb, guint clan)
{
    /* The trade panel shows rates and takes offers, whatever cards the hand holds. */
    if (verb == &hx_verb_bank && hx_state_has_player_trade(self->rules, self->state))
        return hx_input_find_trade_reason(self);
    if (hx_input_find_move(self, verb, clan))
        return NULL;

    HxMove probe = make_probe(verb, clan == HX_NOBODY ? self->seat : clan);
    const HxRefusal *refusal = hx_seat_view_check(self->view, &probe);
    const HxClan *holder = &self->state->clans[probe.clan];

    if (refusal && (!self->is_deciding || (is_general(refusal) && refusal != &hx_refusal_cost)))
        return hx_input_word_refusal(self, &probe, refusal);
    if (holder->covered_resources && hx_verb_needs_hand(verb))
        return hx_input_word_refusal(self, &probe, &hx_refusal_cost);
    if (verb->explain != NULL) {
        refusal = verb->explain(self->rules, self->state, verb, probe.clan);
        return refusal != NULL ? hx_input_word_refusal(self, &probe, refusal)
                               : T_(self->catalog, "There is nothing to choose for that now.");
    }
    if (refusal && !hx_move_get_place(&probe))
        return hx_input_word_refusal(self, &probe, refusal);
    if (!hx_cards_cover(holder->hand, verb->cost))
        return hx_input_word_refusal(self, &probe, &hx_refusal_cost);
    if (verb->flags & (HX_VERB_MOVES_PIECE | HX_VERB_REMOVES_PIECE))
        return T_(self->catalog, "There is no piece for that now.");
    return T_(self->catalog, "There is no place for that now.");
}

/* How likely it is that a refused move is the one that was meant. */
static int rank_refusal(const HxRefusal *refusal)
{
    if (refusal == &hx_refusal_needs_land || refusal == &hx_refusal_needs_sea ||
        refusal == &hx_refusal_wrong_place || refusal == &hx_refusal_not_own_settlement ||
        refusal == &hx_refusal_not_own_piece)
        return 1;
    if (refusal == &hx_refusal_not_joined)
        return 2;
    /* The cost is checked last, so everything else about such a move is right. */
    return refusal == &hx_refusal_cost ? 4 : refusal ? 3 : 0;
}

static gboolean could_be_meant(HxMoveInput *self, const HxVerb *verb, HxPlace place)
{
    const HxDecisionKind *owed = hx_state_get_owed(self->rules, self->state);

    if (hx_verb_find_arg(verb, HX_ARG_PLACE) < 0 || !(verb->places & hx_place_kind(place)))
        return FALSE;
    if (owed)
        return verb->answers[0] == owed || verb->answers[1] == owed;
    if (hx_input_wants_place(self))
        return verb == self->task.verb;
    if (verb->flags & HX_VERB_MOVES_PIECE)
        return hx_state_get_piece(self->rules, self->state, place, NULL) == verb->piece;
    return verb->piece != HX_NO_PIECE;
}

static HxMove make_probe_at(HxMoveInput *self, const HxVerb *verb, guint clan, HxPlace place)
{
    const HxMove *legal = hx_input_find_move(self, verb, clan);
    HxMove move = legal ? *legal : make_probe(verb, clan);

    if (self->task.lifted) {
        move.arg[0] = self->task.lifted;
        move.arg[1] = place;
    } else {
        move.arg[hx_verb_find_arg(verb, HX_ARG_PLACE)] = place;
    }
    return move;
}

const char *hx_input_find_place_reason(HxMoveInput *self, HxPlace place)
{
    const HxRules *rules = self->rules;
    const HxRefusal *best_refusal = NULL;
    HxMove best = {0};
    int best_rank = 1;

    for (guint side = 0; side < rules->traits.clans_per_seat; side++) {
        guint clan = hx_rules_get_clan(rules, self->seat, side);

        if (self->state->n_owed ? clan != self->state->owed[0].clan
                                : self->task.clan != HX_NOBODY && clan != self->task.clan)
            continue;

        for (const HxVerb *const *verb = rules->verbs; *verb; verb++) {
            if (!could_be_meant(self, *verb, place))
                continue;

            HxMove move = make_probe_at(self, *verb, clan, place);
            const HxRefusal *refusal = hx_seat_view_check(self->view, &move);
            int rank = 2 * rank_refusal(refusal) + !!((*verb)->flags & HX_VERB_MOVES_PIECE);

            if (rank > best_rank) {
                best = move;
                best_rank = rank;
                best_refusal = refusal;
            }
        }
    }
    return best_refusal ? hx_input_word_refusal(self, &best, best_refusal) : NULL;
}

const char *hx_input_list_skipped(HxMoveInput *self, const HxVerb *verb)
{
    g_autoptr(GPtrArray) skipped = g_ptr_array_new();

    if (!self->rules->traits.ordered_stages || self->state->n_owed || verb->stage > HX_STAGE_BUILD ||
        verb->flags & (HX_VERB_PLAYS_CARD | HX_VERB_ANY_TIME | HX_VERB_ENDS_TURN))
        return NULL;
    /* Desertion is nearly always possible and nearly never wanted, so it does not count as in use. */
    for (guint stage = MAX(self->state->stage, HX_STAGE_SWAP); stage < MIN(verb->stage, HX_STAGE_DESERTION);
         stage++) {
        if (hx_input_find_move(self, hx_rules_find_stage_verb(self->rules, stage), HX_NOBODY))
            g_ptr_array_add(skipped, (gpointer) hx_term_stage(self->catalog, stage));
    }
    return skipped->len > 0 ? hx_input_keep(self, hx_term_list(self->catalog, skipped)) : NULL;
}
