/* SPDX-License-Identifier: GPL-3.0-or-later */
/* With five or six, the third player to the left has a part after each turn. */
#include "variants/mechanic-helpers.h"

#define LEAST_PLAYERS 5
#define SEATS_APART 3

static const HxEventKind event_part = {.name = "paired", .text = N_("{player} plays as the paired player.")};

static void configure(HxTraits *traits)
{
    traits->interlude = HX_STAGE_PAIRED;
}

static guint find_partner(const HxRules *rules, const HxState *state)
{
    guint seat = state->turn;

    for (guint step = 0; step < SEATS_APART; step++)
        seat = hx_state_next_seat(rules, state, seat);
    return seat;
}

static gboolean ended(const HxRules *rules, HxState *state, HxEvents *events)
{
    if (state->stage == HX_STAGE_PAIRED || rules->n_seats - __builtin_popcount(state->gone) < LEAST_PLAYERS)
        return FALSE;
    state->stage = HX_STAGE_PAIRED;
    state->active = find_partner(rules, state);
    /* Points won out of turn count at the part's very start. */
    state->unjudged = TRUE;
    HX_REPORT(events, &event_part, state->active, .number = 0);
    return TRUE;
}

static gboolean open_position(const HxRules *rules, HxState *state, HxFault *fault)
{
    if (state->stage != HX_STAGE_PAIRED)
        return TRUE;
    if (state->active == state->turn)
        state->active = find_partner(rules, state);
    return (rules->n_seats >= LEAST_PLAYERS && state->active != state->turn) ||
           hx_fault(fault, &hx_refusal_impossible, HX_GROUP_TURN, 0, "stage", HX_PLACE_NONE);
}

const HxMechanic hx_mechanic_paired_players = {
    .name = "paired-players",
    .title = N_("Paired players"),
    .summary = N_(
        "With five or six, the third player to the left follows each turn, without a roll or trade with players."),
    .art = "rule-contract",
    .kind = HX_MECHANIC_HOUSE,
    .id = HX_ID_paired_players,
    .excludes = {&hx_mechanic_coalitions, &hx_mechanic_special_build},
    .since_format = 2,
    .configure = configure,
    .open = open_position,
    .ended = ended,
};
