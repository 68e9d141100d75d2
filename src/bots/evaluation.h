/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "bots/network.h"

/* How good a position is for each seat. */

typedef struct {
    HxLand land;
    HxEconomy economy;
    float features[HX_N_FEATURES];
    float strength;
    float savings; /* what written rules will pay later, in units of strength */
} HxStanding;

/* A state with its evaluation. No resource card or tile in it is covered; see hx_belief_sample_state(). */
typedef struct {
    const HxRules *rules;
    const HxNetwork *network;
    HxStanding clans[HX_MAX_CLANS];
    HxState state;
} HxEvaluation;

void hx_evaluation_init(HxEvaluation *self, const HxRules *rules, const HxNetwork *network,
                        const HxState *state);

/* Sets `self` to what follows a legal move, and evaluates again only what the move has changed. */
void hx_evaluation_follow(HxEvaluation *self, const HxEvaluation *before, HxMove move);

float hx_evaluation_get_strength(const HxEvaluation *self, guint seat);

/* The seat's chance to win, plus a little for its lead, so that it plays on when all is won or lost. */
float hx_evaluation_get_value(const HxEvaluation *self, guint seat);

/* How much a value changes with the seat's strength, to weigh margins alike for leaders and stragglers. */
float hx_value_get_slope(float value);

/* The chance to win alone, without what a value adds for the lead. */
float hx_value_get_chance(float value);
