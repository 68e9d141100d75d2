/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "bots/tally.h"
#include "rules/random.h"

/* A generator that depends on `seed` and on what everyone can see, and so on no secret. */
HxRandom hx_guess_random(const HxRules *rules, const HxState *view, guint64 seed);

/* Makes up covered resource cards and face-down tiles, so that moves can be tried out. Development cards stay
 * covered. `tally` may be NULL. */
void hx_guess_state(const HxRules *rules, const HxState *view, const HxTally *tally, HxRandom *random,
                    HxState *state);

/* From 0 up to 1. */
static inline float hx_guess_fraction(HxRandom *random)
{
    return (float) hx_random_below(random, 1 << 20) / (1 << 20);
}
