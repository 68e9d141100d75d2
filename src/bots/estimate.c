/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Chances to win as an onlooker who sees every card would give them. */
#include "bots/bot.h"
#include "bots/chance.h"

void hx_estimate_chances(const HxRules *rules, const HxState *state, float *chances)
{
    g_autoptr(HxEvaluator) evaluator = hx_evaluator_new(rules, &hx_network_trained);

    *hx_evaluator_get_state(evaluator) = *state;
    hx_evaluation_get_chances(hx_evaluator_update(evaluator, FALSE), chances);
}

void hx_estimate_luck(const HxRules *rules, const HxState *state, const HxMove *move, float *luck)
{
    g_autoptr(HxEvaluator) evaluator = NULL;
    HxMove made = *move;

    memset(luck, 0, rules->n_seats * sizeof *luck);
    if (!move->chance)
        return;
    evaluator = hx_evaluator_new(rules, &hx_network_trained);
    *hx_evaluator_get_state(evaluator) = *state;
    hx_chance_make_move(evaluator, rules, &made, luck);
}
