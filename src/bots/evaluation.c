/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "bots/evaluation.h"

#include <math.h>

#define WORTH_OF_LEAD 0.02F
/* In units of strength. */
#define WORTH_OF_CARD 0.08F
#define GREATEST_LEAD 30.0F

/* `resurveyed` has a bit for each clan whose land must be looked at again. */
static void evaluate(HxEvaluation *self, const HxEvaluation *before, guint resurveyed)
{
    const HxRules *rules = self->rules;
    const HxState *state = &self->state;
    float units[HX_N_UNITS];
    HxRace race;

    hx_race_measure(&race, rules, state);
    for (guint i = 0; i < rules->n_clans; i++) {
        HxStanding *clan = &self->clans[i];
        HxEconomy economy = hx_economy_of(rules, state, i);
        gboolean moved = resurveyed >> i & 1;

        if (moved) {
            hx_land_survey(&clan->land, rules, state, i, 0);
            hx_features_set_land(clan->features, rules, &state->clans[i], &clan->land);
        }
        if (moved || memcmp(&economy, &clan->economy, sizeof economy) != 0) {
            clan->economy = economy;
            hx_features_set_economy(clan->features, rules, &state->clans[i], &economy, &clan->land);
        }
        hx_features_set_race(clan->features, rules, state, i, &race, &clan->land);
        // NOLINTNEXTLINE(*-suspicious-memory-comparison,cert-exp42-c,cert-flp37-c): only saves work
        if (!before || memcmp(clan->features, before->clans[i].features, sizeof clan->features) != 0)
            clan->strength = hx_network_run(self->network, clan->features, units);
        clan->savings = 0;
        HX_HOOK_FOREACH(each, rules, savings)
            clan->savings += WORTH_OF_CARD * (float) (*each)->savings(*each, rules, state, i) / 100;
    }
}

void hx_evaluation_init(HxEvaluation *self, const HxRules *rules, const HxNetwork *network,
                        const HxState *state)
{
    self->rules = rules;
    self->network = network;
    self->state = *state;
    memset(self->clans, 0, sizeof self->clans);
    evaluate(self, NULL, G_MAXUINT);
}

static guint find_neighbours(const HxEvaluation *self, guint corner)
{
    guint clans = 0;

    for (guint i = 0; i < self->rules->n_clans; i++)
        clans |= (guint) hx_land_is_near(&self->clans[i].land, corner) << i;
    return clans;
}

static guint find_changed_land(const HxEvaluation *self, const HxState *old)
{
    const HxBoard *board = self->rules->board;
    const HxState *now = &self->state;
    guint changed = 0;

    if (now->n_ports != old->n_ports || memcmp(now->tiles, old->tiles, board->n_hexes * sizeof(HxTile)) != 0)
        return G_MAXUINT;

    for (guint i = 0; i < self->rules->n_clans; i++) {
        if (memcmp(now->clans[i].n_pieces, old->clans[i].n_pieces, HX_N_PIECES) != 0)
            changed |= 1U << i;
    }
    for (guint word = 0; word < board->edge_words; word++) {
        for (guint64 edges = now->linked.word[word] ^ old->linked.word[word]; edges;) {
            const HxEdge *edge = &board->edges[word * 64 + hx_word_pop(&edges)];

            changed |= find_neighbours(self, edge->corner[0]) | find_neighbours(self, edge->corner[1]);
        }
    }
    for (guint word = 0; word < board->corner_words; word++) {
        guint64 corners =
            (now->sites.word[word] ^ old->sites.word[word]) | (now->built.word[word] ^ old->built.word[word]);

        while (corners)
            changed |= find_neighbours(self, word * 64 + hx_word_pop(&corners));
    }
    return changed;
}

void hx_evaluation_follow(HxEvaluation *self, const HxEvaluation *before, HxMove move)
{
    *self = *before;
    hx_state_apply(self->rules, &self->state, &move, NULL);
    evaluate(self, before, find_changed_land(self, &before->state));
}

float hx_evaluation_get_strength(const HxEvaluation *self, guint seat)
{
    const HxStanding *left = &self->clans[seat];

    if (self->rules->traits.clans_per_seat == 1)
        return left->strength + left->savings;

    const HxStanding *right = &self->clans[hx_rules_get_clan(self->rules, seat, 1)];

    return hx_network_join(left->strength + left->savings, right->strength + right->savings);
}

/* `rivals` are the odds against winning. No lead may be worth as much as the win itself. */
static float value_against(float rivals)
{
    float lead = -WORTH_OF_LEAD * logf(rivals);

    return 1 / (1 + rivals) + (lead > 0 ? lead / (1 + 5 * lead) : lead);
}

float hx_evaluation_get_value(const HxEvaluation *self, guint seat)
{
    float own, rivals = 0;

    if (self->state.winner != HX_NOBODY)
        return self->state.winner == seat ? 1.25F : -1;

    own = hx_evaluation_get_strength(self, seat);
    for (guint other = 0; other < self->rules->n_seats; other++) {
        if (other != seat && !hx_state_is_gone(&self->state, other)) {
            float gap = hx_evaluation_get_strength(self, other) - own;

            rivals += expf(CLAMP(gap, -GREATEST_LEAD, GREATEST_LEAD));
        }
    }
    return value_against(rivals);
}

float hx_value_get_chance(float value)
{
    float low = 0, high = 1;

    for (guint i = 0; i < 20; i++) {
        float middle = (low + high) / 2;

        *(value_against(1 / middle - 1) < value ? &low : &high) = middle;
    }
    return value > 1 ? high : low;
}

float hx_value_get_slope(float value)
{
    float chance = CLAMP(value, 0, 1);

    return chance * (1 - chance) + WORTH_OF_LEAD;
}
