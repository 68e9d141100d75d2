/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "bots/playout.h"

#include "bots/chance.h"

/* Written rules can make a turn as long as they like. */
#define MAX_LINES 200

const HxSearchLimits hx_playout_limits = {.first_depth = 2,
                                          .last_depth = 2,
                                          .width = {2},
                                          .budget = 400,
                                          .plans_exchanges = TRUE,
                                          .is_hasty = TRUE};

/* For the few turns of hx_playout_run(), where a missed third road or trade would mislead the expert. */
static const HxSearchLimits careful = {.first_depth = 3,
                                       .last_depth = 3,
                                       .width = {2},
                                       .budget = 400,
                                       .plans_exchanges = TRUE,
                                       .is_hasty = TRUE};

void hx_playout_make_line(HxSearch *search, const HxLine *line, float *luck)
{
    const HxRules *rules = hx_search_get_rules(search);
    HxEvaluator *evaluator = hx_search_get_evaluator(search);

    for (guint i = 0; i < line->n; i++) {
        HxMove move = line->moves[i];

        if (i > 0 && hx_state_check(rules, hx_evaluator_get_state(evaluator), &move))
            return;
        hx_chance_make_move(evaluator, rules, &move, luck);
    }
}

void hx_playout_finish_setup(HxSearch *search)
{
    const HxState *state = hx_evaluator_get_state(hx_search_get_evaluator(search));
    float luck[HX_MAX_SEATS] = {0};
    HxLine line;

    for (guint i = 0; i < MAX_LINES && state->stage == HX_STAGE_SETUP; i++) {
        hx_search_find_line(search, &hx_playout_limits, &line);
        hx_playout_make_line(search, &line, luck);
    }
}

float hx_playout_run(HxSearch *search, const HxLine *first, guint last_turn, guint seat)
{
    HxEvaluator *evaluator = hx_search_get_evaluator(search);
    const HxState *state = hx_evaluator_get_state(evaluator);
    float luck[HX_MAX_SEATS] = {0}, chances[HX_MAX_SEATS];
    HxLine line;

    hx_playout_make_line(search, first, luck);
    for (guint i = 0; i < MAX_LINES && state->stage != HX_STAGE_OVER && state->turns <= last_turn; i++) {
        hx_search_find_line(search, &careful, &line);
        hx_playout_make_line(search, &line, luck);
    }
    hx_evaluation_get_chances(hx_evaluator_update(evaluator, FALSE), chances);
    return chances[seat] - luck[seat];
}
