/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Chances to win as an onlooker who sees every card would give them. */
#include "bots/search.h"

static void add_chances(const HxEvaluation *position, float share, float *chances)
{
    for (guint seat = 0; seat < position->rules->n_seats; seat++) {
        if (!hx_state_is_gone(&position->state, seat))
            chances[seat] += share * hx_value_get_chance(hx_evaluation_get_value(position, seat));
    }
}

void hx_estimate_chances(const HxRules *rules, const HxState *state, float *chances)
{
    HxEvaluation position;

    memset(chances, 0, rules->n_seats * sizeof *chances);
    hx_evaluation_init(&position, rules, &hx_network_trained, state);
    add_chances(&position, 1, chances);
}

void hx_estimate_luck(const HxRules *rules, const HxState *state, const HxMove *move, float *luck)
{
    HxEvaluation before, after;
    HxMove other = *move;
    guint weights[12] = {0}, total = 0;
    guint8 results[12];

    memset(luck, 0, rules->n_seats * sizeof *luck);
    for (guint i = 0; i < 12 && move->chance; i++) {
        other.chance = results[i] = move->verb->chance != HX_CHANCE_DICE ? 1 + i
                                    : rules->traits.n_dice == 1          ? hx_dice(i + 1, 0)
                                    : i > 6                              ? hx_dice(6, i - 5)
                                                                         : hx_dice(i, 1);
        if (move->verb->chance == HX_CHANCE_DICE)
            weights[i] = rules->traits.roll_odds[i + 1];
        else if (i < HX_N_RESOURCES)
            weights[i] = hx_cards_get(
                move->verb->chance == HX_CHANCE_CARD ? state->deck : state->clans[move->arg[0]].hand, i);
        if (weights[i] && hx_state_check(rules, state, &other))
            weights[i] = 0;
        total += weights[i];
    }
    if (!total)
        return;
    hx_evaluation_init(&before, rules, &hx_network_trained, state);
    hx_evaluation_follow(&after, &before, *move);
    add_chances(&after, 1, luck);
    for (guint i = 0; i < 12; i++) {
        if (!weights[i])
            continue;
        other.chance = results[i];
        hx_evaluation_follow(&after, &before, other);
        add_chances(&after, -(float) weights[i] / (float) total, luck);
    }
}
