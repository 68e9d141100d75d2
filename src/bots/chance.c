/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "bots/chance.h"

static void add_result(HxResults *self, guint chance, guint weight)
{
    self->chance[self->n] = (guint8) chance;
    self->weight[self->n] = (guint8) weight;
    self->n += weight > 0;
    self->total += weight;
}

static void list_throws(HxResults *self, const HxRules *rules, const HxState *state)
{
    for (guint sum = 1; sum <= 12 && !rules->traits.has_seasons; sum++) {
        guint dice = rules->traits.n_dice == 1 ? hx_dice(sum, 0)
                     : sum > 7                 ? hx_dice(6, sum - 6)
                                               : hx_dice(sum - 1, 1);

        add_result(self, dice, rules->traits.roll_odds[sum]);
    }
}

void hx_results_list(HxResults *self, const HxRules *rules, const HxState *state, const HxMove *move)
{
    HxCards pile = move->verb->chance == HX_CHANCE_CARD ? state->deck : 0;

    self->n = self->total = 0;
    if (move->verb->chance == HX_CHANCE_DICE)
        list_throws(self, rules, state);
    for (guint i = 0; move->verb->chance == HX_CHANCE_RESOURCE && i < 2; i++) {
        if (move->verb->args[i] == HX_ARG_CLAN)
            pile = state->clans[move->arg[i]].hand;
    }
    for (guint kind = 0; pile && kind < HX_N_RESOURCES; kind++)
        add_result(self, 1 + kind, hx_cards_get(pile, kind));
}

void hx_chance_make_move(HxEvaluator *evaluator, const HxRules *rules, HxMove *move, float *luck)
{
    gboolean is_roll = move->verb->chance == HX_CHANCE_DICE;
    HxState *state = hx_evaluator_get_state(evaluator);
    float chances[HX_MAX_RESULTS][HX_MAX_SEATS];
    const HxEvaluation *before;
    HxResults results;

    hx_results_list(&results, rules, state, move);
    if (results.n < 2) {
        hx_state_apply(rules, state, move, NULL);
        return;
    }
    before = hx_evaluator_update(evaluator, !is_roll);
    for (guint i = 0; i < results.n; i++) {
        HxMove each = *move;

        each.chance = results.chance[i];
        hx_evaluation_get_chances(hx_evaluation_follow(before, each), chances[i]);
    }
    hx_state_apply(rules, state, move, NULL);
    for (guint i = 0; i < results.n; i++) {
        gboolean came = is_roll ? hx_dice_sum(results.chance[i]) == hx_dice_sum(move->chance)
                                : results.chance[i] == move->chance;
        float share = (float) came - (float) results.weight[i] / (float) results.total;

        for (guint seat = 0; seat < rules->n_seats; seat++)
            luck[seat] += share * chances[i][seat];
    }
}
