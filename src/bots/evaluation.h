/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How good a position is for each seat, worked out again only as far as a move changes it. */
#pragma once

#include "bots/economy.h"
#include "bots/network.h"
#include "bots/race.h"

/* No line of positions is longer. */
#define HX_MAX_PLIES 32
/* A won game's value, above that of any other position. */
#define HX_VALUE_OF_WIN 1.25F

/* Evaluates the positions of one game's rules, on one thread, and remembers what it has surveyed. */
typedef struct HxEvaluator HxEvaluator;

typedef struct {
    gint16 features[HX_N_FEATURES];
    HxLand land;
    HxEconomy economy;
    HxActivity activity;
} HxStanding;

/* A state with its evaluation. No resource card or tile in it is covered; see hx_belief_sample_state(). */
typedef struct {
    const HxRules *rules;
    HxEvaluator *evaluator;
    guint ply;
    gboolean turn_is_over;
    guint64 ground_key, board_key;         /* checksums of the tiles and ports, and of the pieces too */
    const HxStanding *clans[HX_MAX_CLANS]; /* its own, or an earlier position's where nothing has changed */
    float strengths[HX_MAX_CLANS];         /* by clan, with what written rules will pay later */
    float weakness[HX_MAX_SEATS];          /* by seat: chances to win are in inverse proportion to it */
    const HxRace *race;                    /* likewise its own or an earlier one */
    HxRace own_race;
    HxStanding standings[HX_MAX_CLANS];
    HxState state;
} HxEvaluation;

/* Borrows both. */
HxEvaluator *hx_evaluator_new(const HxRules *rules, const HxNetwork *network);
void hx_evaluator_free(HxEvaluator *self);

/* Afterwards no result depends on what it was asked before. */
void hx_evaluator_forget(HxEvaluator *self);

/* How many positions it has evaluated. */
guint64 hx_evaluator_get_work(const HxEvaluator *self);

/* Its first position. The caller sets its state or makes moves on it, then calls hx_evaluator_update(). */
HxState *hx_evaluator_get_state(HxEvaluator *self);

/* With `turn_is_over`, this position and those that follow are judged as if the seat on turn did no more. */
const HxEvaluation *hx_evaluator_update(HxEvaluator *self, gboolean turn_is_over);

/* What follows a legal move. It lasts until another move is made from `before` or from a position before. */
const HxEvaluation *hx_evaluation_follow(const HxEvaluation *before, HxMove move);

/* Quicker and rougher, to sort many moves that are alike: only the mover's clan is looked at again. No move
 * may be made from the result. */
const HxEvaluation *hx_evaluation_glance(const HxEvaluation *before, HxMove move);

/* Each seat's chance to win. */
void hx_evaluation_get_chances(const HxEvaluation *self, float *chances);

/* The seat's chance to win, plus a little for its lead and its new points, so that it plays on when all is
 * won or lost. */
float hx_evaluation_get_value(const HxEvaluation *self, guint seat);

/* How much a value changes with the seat's strength, to weigh margins alike for leaders and stragglers. */
static inline float hx_value_get_slope(float value)
{
    float chance = hx_clamp(value, 0, 1);

    return chance * (1 - chance) + 0.02F;
}

/* The chance to win alone, without what a value adds for the lead. */
float hx_value_get_chance(float value);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(HxEvaluator, hx_evaluator_free)
