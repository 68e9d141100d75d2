/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "rules/random.h"
#include "rules/state.h"

/* Other cards get played, so a covered one is a point card this much more often than the deck suggests. */
#define HX_POINT_CARDS_STAY 2.5F

/* The resource cards that each clan probably holds, as one seat can count them from the events it has seen.
 * A plain value; all zeros knows nothing. It may start in the middle of a game. */
typedef struct {
    float held[HX_MAX_CLANS][HX_N_RESOURCES];
} HxBelief;

/* Takes in a move's events as `seat` sees them; they may be given with their secrets. */
void hx_belief_observe(HxBelief *self, const HxRules *rules, guint seat, const HxEvents *events);

/* A generator that depends on `seed` and on what everyone can see, and so on no secret. */
HxRandom hx_belief_seed_random(const HxRules *rules, const HxState *view, guint64 seed);

/* Makes up covered resource cards and face-down tiles, so that moves can be tried out. Development cards stay
 * covered. `belief` may be NULL. */
void hx_belief_sample_state(const HxRules *rules, const HxState *view, const HxBelief *belief,
                            HxRandom *random, HxState *state);

/* Makes up the covered development cards of such a state too, so that it can be played on. */
void hx_belief_sample_cards(const HxRules *rules, HxRandom *random, HxState *state);

/* From 0 up to 1. */
static inline float hx_random_fraction(HxRandom *random)
{
    return (float) hx_random_below(random, 1 << 20) / (1 << 20);
}

/* A game has one stage between turns at most, so they share a number. Seeded games depend on these. */
static inline guint hx_stage_hash(HxStage stage)
{
    return stage - (stage > HX_STAGE_PAIRED);
}
