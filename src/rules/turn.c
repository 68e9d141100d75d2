/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Whose move it is: the order of set-up, the end of a turn, and leaving the game. */
#include "rules/engine.h"

guint hx_state_next_seat(const HxRules *rules, const HxState *state, guint seat)
{
    do
        seat = seat + 1 == rules->n_seats ? 0 : seat + 1;
    while (hx_state_is_gone(state, seat));
    return seat;
}

static inline void pass_turn(const HxRules *rules, HxState *state, guint seat)
{
    state->turn = state->active = seat;
    state->stage = HX_STAGE_ROLL;
    HX_HOOK_FOREACH(each, rules, turn_begun)
        (*each)->turn_begun(rules, state);
}

static inline void count_turn(const HxRules *rules, HxState *state, guint seat, HxEvents *events)
{
    state->turns++;
    /* Points won out of turn count at the turn's very start. */
    state->unjudged |= state->clans[seat].points >= rules->target;
    HX_REPORT(events, &hx_event_turn, seat, .number = 0);
    hx_state_tell(rules, state, HX_MOMENT_TURN, HX_NOBODY, HX_NOBODY, HX_PLACE_NONE);
}

void hx_state_count_turn(const HxRules *rules, HxState *state, HxEvents *events)
{
    count_turn(rules, state, state->turn, events);
}

static inline void begin_turn(const HxRules *rules, HxState *state, guint seat, HxEvents *events)
{
    pass_turn(rules, state, seat);
    count_turn(rules, state, seat, events);
}

void hx_state_advance_setup(const HxRules *rules, HxState *state, HxEvents *events)
{
    while (state->setup_step < 2 * rules->n_clans) {
        guint step = state->setup_step++;
        guint clan = step < rules->n_clans ? step : 2 * rules->n_clans - 1 - step;

        if (hx_state_is_gone(state, rules->seat_of[clan]))
            continue;
        state->turn = state->active = rules->seat_of[clan];
        hx_state_owe(state, (HxDecision){.kind = HX_OWED_START_SETTLEMENT, .clan = clan, .count = 1});
        return;
    }
    state->setup_step = 0;
    HX_HOOK_FOREACH(each, rules, setup_done)
        (*each)->setup_done(rules, state, events);
    pass_turn(rules, state, hx_state_next_seat(rules, state, rules->n_seats - 1));
    if (hx_rules_watch(rules, HX_MOMENT_START))
        hx_state_tell(rules, state, HX_MOMENT_START, HX_NOBODY, HX_NOBODY, HX_PLACE_NONE);
    else
        hx_state_count_turn(rules, state, events);
}

static inline void age_cards(const HxRules *rules, HxState *state)
{
    if (!state->cards_used)
        return;
    state->cards_used = FALSE;
    for (HxClan *clan = state->clans; clan < state->clans + rules->n_clans; clan++) {
        clan->cards += clan->new_cards;
        clan->new_cards = 0;
        clan->played_card = FALSE;
    }
}

static void apply_end(const HxRules *rules, HxState *state, HxMove *move, HxEvents *events)
{
    age_cards(rules, state);
    HX_HOOK_FOREACH(each, rules, ended) {
        if ((*each)->ended(rules, state, events))
            return;
    }
    begin_turn(rules, state, hx_state_next_seat(rules, state, state->turn), events);
}

HX_LIST_ONE(list_end, hx_verb_end)

const HxVerb hx_verb_end = {
    .name = "end",
    .label = N_("End turn"),
    .flags = HX_VERB_OF_SEAT | HX_VERB_SPECIAL | HX_VERB_ENDS_TURN,
    .stage = HX_STAGE_BUILD,
    .list = list_end,
    .apply = apply_end,
};

static void apply_pass(const HxRules *rules, HxState *state, HxMove *move, HxEvents *events)
{
    hx_state_drop_owed(state, 0);
    HX_REPORT(events, &hx_event_pass, move->clan, .number = 0);
}

const HxVerb hx_verb_pass = {
    .name = "pass",
    /* Translators: a button that declines a choice. */
    .label = N_("Pass"),
    .apply = apply_pass,
};

static void clear_seat(const HxRules *rules, HxState *state, guint seat, HxEvents *events)
{
    for (guint index = seat; index < rules->n_clans; index += rules->n_seats) {
        HxClan *clan = &state->clans[index];

        if (events)
            hx_events_add(events, index == seat ? &hx_event_forfeit : &hx_event_returned, index)->lost =
                clan->hand;
        hx_state_pay(state, index, clan->hand);
        clan->cards = clan->new_cards = 0;
    }
    if (hx_state_get_decider(rules, state) == seat) {
        state->bank += state->in_transit;
        state->in_transit = 0;
    }
    for (guint i = state->n_owed; i-- > 0;) {
        if (rules->seat_of[state->owed[i].clan] == seat)
            hx_state_drop_owed(state, i);
    }
}

static void apply_forfeit(const HxRules *rules, HxState *state, HxMove *move, HxEvents *events)
{
    guint seat = rules->seat_of[move->clan];

    clear_seat(rules, state, seat, events);
    state->gone |= 1U << seat;
    hx_state_derive(rules, state);
    /* Where others play on, victory waits for what written rules do next. */
    if (rules->runner && (guint) __builtin_popcount(state->gone) + 1 < rules->n_seats) {
        hx_state_judge_awards(rules, state, events);
        state->unjudged = TRUE;
        if (rules->runner->forfeited(rules, state, seat))
            return;
    } else {
        hx_state_judge(rules, state, events);
    }
    if (state->active != seat || state->stage == HX_STAGE_SETUP || state->stage == HX_STAGE_OVER)
        return;
    if (state->stage == rules->traits.interlude) {
        apply_end(rules, state, move, events);
    } else {
        age_cards(rules, state);
        begin_turn(rules, state, hx_state_next_seat(rules, state, seat), events);
    }
}

const HxVerb hx_verb_forfeit = {
    .name = "forfeit",
    /* Translators: a button; the player gives up and leaves the game. */
    .label = N_("Forfeit"),
    .flags = HX_VERB_OF_SEAT | HX_VERB_ANY_TIME,
    .apply = apply_forfeit,
};
