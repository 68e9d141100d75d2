/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The results that a move of chance can have, and how lucky one of them is. */
#pragma once

#include "bots/evaluation.h"

#define HX_MAX_RESULTS 12

typedef struct {
    guint n, total;
    guint8 chance[HX_MAX_RESULTS]; /* for HxMove.chance; one throw stands for each sum */
    guint8 weight[HX_MAX_RESULTS]; /* out of `total` */
} HxResults;

/* None for a move without chance. */
void hx_results_list(HxResults *self, const HxRules *rules, const HxState *state, const HxMove *move);

/* Makes a legal move on the evaluator's first position, and fills in its result. Adds to each seat's `luck`
 * its chance to win after that result, less the mean over all results. */
void hx_chance_make_move(HxEvaluator *evaluator, const HxRules *rules, HxMove *move, float *luck);
