/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "rules/state.h"

/* The resource cards that each clan probably holds, as one seat can count them from the events it has seen.
 * A plain value; all zeros knows nothing. It may start in the middle of a game. */
typedef struct {
    float held[HX_MAX_CLANS][HX_N_RESOURCES];
} HxTally;

/* Takes in an event as `seat` sees it; the event may be given with its secrets. */
void hx_tally_count(HxTally *self, const HxRules *rules, guint seat, const HxEvent *event);
