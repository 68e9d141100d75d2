/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "bots/economy.h"

G_STATIC_ASSERT(HX_N_GOALS == 4);

#define LEAST_INCOME 0.0001F
/* So that no count of a goal's cost overflows. */
#define FARTHEST_GOAL 20

typedef struct {
    float income[8];                /* cards a roll, by resource */
    float exchange[8];              /* what a spare card is worth at the bank */
    HxQuad balance[HX_N_RESOURCES]; /* the hand, less each goal's cost */
} Means;

HxCards hx_link_cost(const HxRules *rules, HxPiece link)
{
    for (const HxVerb *const *verb = rules->verbs; *verb; verb++) {
        if ((*verb)->piece == link && (*verb)->cost)
            return (*verb)->cost;
    }
    return 0;
}

HxEconomy hx_economy_of(const HxRules *rules, const HxState *state, guint clan)
{
    const HxClan *own = &state->clans[clan];
    HxEconomy economy = {.hand = own->hand, .rates = own->rates};

    /* Thirteen settlements' worth of the best numbers is 195 pips, so no byte overflows on a sane map. */
    for (guint sum = 1; sum < G_N_ELEMENTS(state->yields); sum++) {
        economy.income += state->yields[sum][clan] * rules->traits.roll_odds[sum];
        economy.odds += state->yields[sum][clan] ? rules->traits.roll_odds[sum] : 0;
    }
    for (guint side = 0; side < 6 && hx_place_kind(state->pirate) == HX_PLACE_HEX; side++)
        economy.is_blockaded |= (guint32) hx_bits_has(
            &own->reach[HX_SHIP - HX_ROAD], rules->board->hexes[hx_place_index(state->pirate)].edge[side]);
    return economy;
}

guint hx_clan_count_lacking(const HxClan *clan, HxCards cost)
{
    HxCards spare = hx_cards_missing(cost, clan->hand);
    guint lacking = hx_cards_total(hx_cards_missing(clan->hand, cost)), trades = 0;

    for (guint i = 0; i < HX_N_RESOURCES; i++)
        trades += hx_cards_get(spare, i) / hx_cards_get(clan->rates, i);
    return lacking - MIN(lacking, trades);
}

/* The first four counts. */
static inline HxQuad unpack(HxCards cards)
{
    HxQuadMask bytes = ((HxQuadMask){0} + (int) cards) >> (HxQuadMask){0, 8, 16, 24};

    return __builtin_convertvector(bytes & 0xff, HxQuad);
}

/* Eight features in a row. */
static inline void store(gint16 *features, HxFeature first, HxQuad low, HxQuad high)
{
    float values[8];

    memcpy(values, &low, sizeof low);
    memcpy(values + 4, &high, sizeof high);
    hx_features_store(features + first, values, 0, 8);
}

static inline void set_means(Means *self, HxCards hand, HxCards rates, const HxCards *costs)
{
    HxQuadMask low = {(int) costs[0], (int) costs[1], (int) costs[2], (int) costs[3]};
    HxQuadMask high = {(int) (costs[0] >> 32), (int) (costs[1] >> 32), (int) (costs[2] >> 32),
                       (int) (costs[3] >> 32)};

    for (guint i = 0; i < HX_N_RESOURCES; i++) {
        HxQuadMask cost = (i < 4 ? low >> 8 * i : high) & 0xff;

        self->balance[i] = __builtin_convertvector((int) hx_cards_get(hand, i) - cost, HxQuad);
    }
    *(HxQuad *) &self->exchange[0] = 1 / unpack(rates);
    *(HxQuad *) &self->exchange[4] = 1 / unpack(rates >> 32 | 0x01010100);
}

/* For each goal, the rolls until the hand grows to cover its cost, trading what is spare. What is still
 * lacking is a convex function of time, so Newton's method closes in from below. */
static inline HxQuad count_rolls(const Means *means, guint rounds)
{
    HxQuad rolls = {0};

    for (guint round = 0; round < rounds; round++) {
        HxQuad total = rolls * means->income[HX_ANY],
               slope = (HxQuad){0} + LEAST_INCOME + means->income[HX_ANY];

        for (guint i = 0; i < HX_N_RESOURCES; i++) {
            HxQuad spare = means->balance[i] + rolls * means->income[i];
            HxQuad worth =
                1 + (HxQuad) ((spare >= 0) & (HxQuadMask) ((HxQuad){0} + (means->exchange[i] - 1)));

            total += spare * worth;
            slope += means->income[i] * worth;
        }
        rolls += hx_quad_rectify(-total) / slope;
    }
    return rolls;
}

HxQuad hx_economy_get_pace(const HxRules *rules, const float *pips, HxCards rates)
{
    const HxCards prices[] = {hx_verb_city.cost, hx_verb_settlement.cost, hx_verb_buy.cost,
                              hx_verb_road.cost};
    Means means;

    set_means(&means, 0, rates, prices);
    for (guint i = 0; i <= HX_ANY; i++)
        means.income[i] = pips[i] * (1.0F / 36);
    return 6 / (1 + count_rolls(&means, 3));
}

/* Also stores `sizes`, the four features that follow those of the goals. */
static inline void describe_goals(const Means *means, const HxRules *rules, const HxClan *clan,
                                  const HxLand *land, gint16 *features, HxQuad sizes)
{
    const guint8 *placed = clan->n_pieces;
    float can_settle = land->n_reachable && placed[HX_SETTLEMENT] < hx_piece_limit(rules, HX_SETTLEMENT);
    HxQuad possible = {placed[HX_SETTLEMENT] && placed[HX_CITY] < hx_piece_limit(rules, HX_CITY), can_settle,
                       1, can_settle};
    HxQuad missing = {0}, trades = {0}, lacking;

    for (guint i = 0; i < HX_N_RESOURCES; i++) {
        missing += hx_quad_rectify(-means->balance[i]);
        trades += hx_quad_truncate(hx_quad_rectify(means->balance[i]) * means->exchange[i] + 0.01F);
    }
    lacking = hx_quad_rectify(missing - trades);
    store(features, HX_FEATURE_SOON, possible * 4 / (4 + count_rolls(means, 2)),
          possible / (1 + lacking * lacking));
    store(features, HX_FEATURE_AT_HAND, possible * hx_quad_rectify(1 - missing * 0.25F), sizes);
}

static inline float count_links(HxCards hand, HxCards cost)
{
    return cost ? 0.5F * (float) (hx_cards_cover(hand, cost) + hx_cards_cover(hand, 2 * cost)) : 0;
}

void hx_economy_describe(const HxEconomy *self, const HxRules *rules, const HxClan *clan, const HxLand *land,
                         const HxCards *link_costs, gint16 *features)
{
    const HxCards costs[HX_N_GOALS] = {
        hx_verb_city.cost,
        hx_verb_settlement.cost +
            link_costs[land->nearest_link - HX_ROAD] * MIN(land->nearest, FARTHEST_GOAL),
        hx_verb_buy.cost,
        hx_verb_settlement.cost + link_costs[land->link - HX_ROAD] * MIN(land->distance, FARTHEST_GOAL),
    };
    /* Without a 7 no hand is too large. */
    float size = (float) hx_cards_total(self->hand),
          limit = rules->traits.roll_odds[7] ? (float) rules->hand_limit : G_MAXINT16;
    HxQuad pips[2] = {*(const HxQuad *) land->pips, {land->pips[HX_ORE], land->pips[HX_ANY]}};
    HxQuad blocked[2], held[2], exchange[2], trades = {0}, port_hand = {0};
    float all_blocked, unblocked = hx_quad_add_up(pips[0] + pips[1]);
    Means means;

    set_means(&means, self->hand, self->rates, costs);
    for (gsize i = 0; i < 2; i++) {
        blocked[i] = pips[i] - unpack(self->income >> 32 * i);
        held[i] = unpack(self->hand >> 32 * i);
        exchange[i] = *(const HxQuad *) &means.exchange[4 * i];
        /* The robber moves on, so it takes only part of a hex's worth. */
        *(HxQuad *) &means.income[4 * i] = hx_quad_rectify(pips[i] - 0.7F * blocked[i]) * (1.0F / 36);
        port_hand += (exchange[i] - 0.25F) * held[i];
        trades += hx_quad_truncate(held[i] * exchange[i] + 0.01F);
    }
    all_blocked = hx_quad_add_up(blocked[0] + blocked[1]);

    store(features, HX_FEATURE_HAND, hx_quad_limit(held[0], 12) * 0.25F, hx_quad_limit(held[0], 1) * 0.5F);
    store(features, HX_FEATURE_HOLDS_TWO, hx_quad_limit(hx_quad_rectify(held[0] - 1), 1) * 0.5F,
          hx_quad_limit(hx_quad_rectify((held[1][0] - (HxQuad){0, 0, 1, 2}) * (HxQuad){1.0F / 12, 1, 1, 1}),
                        1) *
              (HxQuad){3, 0.5F, 0.5F, 0.5F});
    describe_goals(&means, rules, clan, land, features,
                   hx_quad_limit(hx_quad_rectify((HxQuad){size * (1.0F / 30), size > limit ? size * 0.05F : 0,
                                                          (size + unblocked * (1.0F / 12) - limit) * 0.25F,
                                                          hx_quad_add_up(port_hand) * 0.5F}),
                                 1) *
                       (HxQuad){3, 2, 1, 2});
    store(features, HX_FEATURE_ROADS_IN_HAND,
          (HxQuad){count_links(self->hand, link_costs[0]), count_links(self->hand, link_costs[1]),
                   hx_lesser(hx_quad_add_up(trades), 4) * 0.5F, (float) self->is_blockaded * 0.5F},
          hx_quad_limit(
              hx_quad_rectify((HxQuad){all_blocked * 0.1F, (blocked[0][HX_GRAIN] + blocked[1][0]) * 0.1F,
                                       3 * all_blocked / (1 + unblocked), (float) self->odds * (1.0F / 30)}),
              2));
}
