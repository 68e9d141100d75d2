/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The one door: what every move has in common, whichever verb it is. */
#include "rules/engine.h"

/* No decision has more answers: a road or a ship on every edge. */
#define MAX_ANSWERS (2 * HX_MAX_EDGES)

const HxRefusal *hx_verb_check_stage(const HxVerb *verb, const HxTraits *traits, HxStage stage)
{
    if (verb->stage == HX_STAGE_SETUP)
        return &hx_refusal_not_owed;
    if (stage == HX_STAGE_SPECIAL)
        return verb->flags & HX_VERB_SPECIAL ? NULL : &hx_refusal_special;
    if (verb->flags & HX_VERB_PLAYS_CARD)
        return NULL;
    if (stage == HX_STAGE_ROLL)
        return verb->stage == HX_STAGE_ROLL ? NULL
               : traits->has_seasons        ? &hx_refusal_harvest_first
                                            : &hx_refusal_roll_first;
    if (verb->stage == HX_STAGE_ROLL)
        return traits->has_seasons ? &hx_refusal_harvested : &hx_refusal_rolled;
    return traits->ordered_stages && verb->stage < stage ? &hx_refusal_stage_closed : NULL;
}

static gboolean has_verb(const HxRules *rules, const HxVerb *verb)
{
    for (const HxVerb *const *each = rules->verbs; *each; each++) {
        if (*each == verb)
            return TRUE;
    }
    return FALSE;
}

static const HxRefusal *check_argument(const HxRules *rules, const HxVerb *verb, HxArgKind kind, guint value)
{
    switch (kind) {
    case HX_ARG_PLACE:
        return hx_board_has_place(rules->board, value, verb->places) ? NULL : &hx_refusal_wrong_place;
    case HX_ARG_RESOURCE:
        return value < HX_N_RESOURCES ? NULL : &hx_refusal_not_in_game;
    case HX_ARG_PORT:
        return value <= HX_ANY ? NULL : &hx_refusal_not_in_game;
    case HX_ARG_CLAN:
        return value < rules->n_clans ? NULL : &hx_refusal_not_in_game;
    case HX_ARG_DISC:
        return hx_is_disc((int) value) ? NULL : &hx_refusal_not_in_game;
    case HX_ARG_NUMBER:
        return value >= 2 && value <= 12 ? NULL : &hx_refusal_not_in_game;
    default:
        return NULL;
    }
}

static const HxRefusal *check_form(const HxRules *rules, const HxMove *move)
{
    const HxVerb *verb = move->verb;
    const HxRefusal *refusal;

    if (move->clan >= rules->n_clans || !has_verb(rules, verb))
        return &hx_refusal_not_in_game;
    if (verb->chance != HX_CHANCE_DICE &&
        move->chance > (verb->chance == HX_CHANCE_NONE ? 0 : HX_N_RESOURCES))
        return &hx_refusal_chance;
    refusal = check_argument(rules, verb, verb->args[0], move->arg[0]);
    return refusal ? refusal : check_argument(rules, verb, verb->args[1], move->arg[1]);
}

static gboolean may_pass(const HxRules *rules, const HxState *state)
{
    const HxDecisionKind *kind = rules->decisions[state->owed[0].kind];

    return kind->may_pass && kind->may_pass(rules, state, &state->owed[0]);
}

static const HxRefusal *check_answer(const HxRules *rules, const HxState *state, const HxMove *move)
{
    const HxDecision *owed = &state->owed[0];
    const HxDecisionKind *kind = rules->decisions[owed->kind];
    const HxVerb *verb = move->verb;

    if (verb == &hx_verb_pass
            ? !may_pass(rules, state)
            : verb->answers[0] != kind && verb->answers[1] != kind && verb->answers[2] != kind)
        return &hx_refusal_owed;
    if (owed->of_seat ? rules->seat_of[move->clan] != rules->seat_of[owed->clan] : move->clan != owed->clan)
        return &hx_refusal_not_your_turn;
    return NULL;
}

static const HxRefusal *check_turn_move(const HxRules *rules, const HxState *state, const HxMove *move)
{
    const HxVerb *verb = move->verb;
    const HxRefusal *refusal;

    if (rules->seat_of[move->clan] != state->active)
        return &hx_refusal_not_your_turn;
    refusal = hx_verb_check_stage(verb, &rules->traits, state->stage);
    if (!refusal && verb->flags & HX_VERB_PLAYS_CARD)
        refusal = hx_state_check_card(rules, state, move->clan, verb->card);
    return refusal;
}

const HxRefusal *hx_state_check(const HxRules *rules, const HxState *state, const HxMove *move)
{
    const HxVerb *verb = move->verb;
    const HxRefusal *refusal = check_form(rules, move);

    if (refusal)
        return refusal;
    if (state->stage == HX_STAGE_OVER)
        return &hx_refusal_over;
    if (hx_state_is_gone(state, rules->seat_of[move->clan]))
        return &hx_refusal_gone;
    if (!(verb->flags & HX_VERB_ANY_TIME))
        refusal = state->n_owed ? check_answer(rules, state, move) : check_turn_move(rules, state, move);
    if (!refusal && verb->check)
        refusal = verb->check(rules, state, move);
    /* Last, so that "needs 1 more ore" is only said of a move that the cards would allow. */
    if (!refusal && !state->n_owed && !hx_cards_cover(state->clans[move->clan].hand, verb->cost))
        refusal = &hx_refusal_cost;
    return refusal;
}

static HxMove *list_answers(const HxRules *rules, const HxState *state, HxMove *out)
{
    for (const HxVerb *const *verb = rules->answer_verbs[state->owed[0].kind]; *verb; verb++)
        out = (*verb)->list(rules, state, state->owed[0].clan, out);
    return out;
}

G_GNUC_NO_INLINE static HxMove *list_card_plays(const HxRules *rules, const HxState *state, guint clan,
                                                HxMove *out)
{
    if (state->stage >= HX_STAGE_SPECIAL || hx_state_has_played_card(rules, state, clan))
        return out;
    for (const HxVerb *const *verb = rules->card_verbs; *verb; verb++) {
        if (hx_cards_get(state->clans[clan].cards, (*verb)->card))
            out = (*verb)->list(rules, state, clan, out);
    }
    return out;
}

static inline HxMove *list_clan_moves(const HxRules *rules, const HxState *state, guint clan,
                                      const HxMenu *menu, HxMove *out)
{
    const HxClan *own = &state->clans[clan];
    HxCards hand = own->hand;

    /* Unrolled, these loops come out longer. */
#pragma GCC unroll 1
    for (const HxPricedLister *each = menu->priced; each->cost; each++) {
        if (G_UNLIKELY(hx_cards_cover(hand, each->cost)))
            out = each->list(rules, state, clan, out);
    }
#pragma GCC unroll 1
    for (const HxLister *list = menu->free; *list; list++)
        out = (*list)(rules, state, clan, out);
    if (own->cards & ~hx_cards_of(HX_POINT, 0xff))
        out = list_card_plays(rules, state, clan, out);
    return out;
}

G_GNUC_NO_INLINE static guint list_owed(const HxRules *rules, const HxState *state, HxMove *moves)
{
    HxMove *out = list_answers(rules, state, moves);

    if (may_pass(rules, state))
        *out++ = hx_move(&hx_verb_pass, state->owed[0].clan, 0, 0);
    return (guint) (out - moves);
}

G_GNUC_NO_INLINE static HxMove *list_right_clan_moves(const HxRules *rules, const HxState *state, HxMove *out)
{
    return list_clan_moves(rules, state, hx_rules_get_clan(rules, state->active, 1),
                           &rules->menus[state->stage][1], out);
}

guint hx_state_list(const HxRules *rules, const HxState *state, HxMove *moves)
{
    HxMove *out;

    if (state->n_owed)
        return list_owed(rules, state, moves);
    out = list_clan_moves(rules, state, state->active, &rules->menus[state->stage][0], moves);
    if (rules->traits.clans_per_seat > 1)
        out = list_right_clan_moves(rules, state, out);
    return (guint) (out - moves);
}

G_GNUC_NO_INLINE static gboolean lists_an_answer(const HxRules *rules, const HxState *state)
{
    const HxDecisionKind *kind = rules->decisions[state->owed[0].kind];
    HxMove answers[MAX_ANSWERS];

    if (kind->has_answer)
        return kind->has_answer(rules, state, &state->owed[0]);
    return list_answers(rules, state, answers) != answers;
}

static inline gboolean has_answer(const HxRules *rules, const HxState *state)
{
    const HxDecisionKind *kind = rules->decisions[state->owed[0].kind];

    return (kind->is_easy && kind->is_easy(rules, state, &state->owed[0])) || lists_an_answer(rules, state);
}

void hx_state_drop_lapsed(const HxRules *rules, HxState *state)
{
    while (state->n_owed && !has_answer(rules, state))
        hx_state_drop_owed(state, 0);
}

void hx_state_settle(const HxRules *rules, HxState *state, HxEvents *events)
{
    if (G_UNLIKELY(rules->runner)) {
        rules->runner->settle(rules, state, events);
        return;
    }
    if (state->unjudged)
        hx_state_judge(rules, state, events);
    while (state->n_owed ? !has_answer(rules, state) : state->stage == HX_STAGE_SETUP) {
        if (state->n_owed) {
            hx_state_drop_owed(state, 0);
            continue;
        }
        hx_state_advance_setup(rules, state, events);
        /* A hand-written position can have the target by the first turn. */
        if (state->unjudged)
            hx_state_judge(rules, state, events);
    }
}

void hx_state_apply(const HxRules *rules, HxState *state, HxMove *move, HxEvents *events)
{
    const HxVerb *verb = move->verb;

    if (events)
        events->n = 0;
    if (!state->n_owed) {
        if (verb->cost && !(verb->flags & HX_VERB_OWN_COST))
            hx_state_pay(state, move->clan, verb->cost);
        if (verb->stage > state->stage)
            state->stage = verb->stage;
    }
    verb->apply(rules, state, move, events);
    if (state->n_owed | state->unjudged | state->unsettled || state->stage == HX_STAGE_SETUP)
        hx_state_settle(rules, state, events);
}
