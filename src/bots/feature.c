/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "bots/feature.h"

#include "bots/quad.h"

G_STATIC_ASSERT(HX_N_GOALS == 4);

#define LEAST_INCOME 0.0001F
/* Other cards get played, so a covered one is a point card more often than the deck suggests. */
#define POINT_CARDS_STAY 2.5F

static float lesser(float a, float b)
{
    return a < b ? a : b;
}

static float greater(float a, float b)
{
    return a > b ? a : b;
}

static float clamp(float value, float low, float high)
{
    return lesser(greater(value, low), high);
}

HxEconomy hx_economy_of(const HxRules *rules, const HxState *state, guint clan)
{
    HxEconomy economy = {.hand = state->clans[clan].hand, .rates = state->clans[clan].rates};

    /* Thirteen settlements' worth of the best numbers is 195 pips, so no byte overflows on a sane map. */
    for (guint sum = 1; sum < G_N_ELEMENTS(state->yields); sum++) {
        economy.income += state->yields[sum][clan] * rules->traits.roll_odds[sum];
        economy.odds += state->yields[sum][clan] ? rules->traits.roll_odds[sum] : 0;
    }
    return economy;
}

typedef struct {
    float income[HX_N_RESOURCES + 1]; /* cards a roll */
    float exchange[HX_N_RESOURCES];   /* what a spare card is worth at the bank */
} Means;

/* For each goal, the rolls until `hand` grows to cover its cost, trading what is spare. What is still lacking
 * is a convex function of time, so Newton's method closes in from below. */
static HxQuad count_rolls(const Means *means, HxCards hand, const HxCards *costs)
{
    HxQuad balance[HX_N_RESOURCES], rolls = {0};

    for (guint i = 0; i < HX_N_RESOURCES; i++) {
        HxQuadMask cost = {(int) hx_cards_get(costs[0], i), (int) hx_cards_get(costs[1], i),
                           (int) hx_cards_get(costs[2], i), (int) hx_cards_get(costs[3], i)};

        balance[i] = (float) hx_cards_get(hand, i) - __builtin_convertvector(cost, HxQuad);
    }
    for (guint round = 0; round < 3; round++) {
        HxQuad total = rolls * means->income[HX_ANY],
               slope = {LEAST_INCOME, LEAST_INCOME, LEAST_INCOME, LEAST_INCOME};

        for (guint i = 0; i < HX_N_RESOURCES; i++) {
            HxQuad spare = balance[i] + rolls * means->income[i];
            HxQuad worth = 1 + hx_quad_is_positive(spare) * (means->exchange[i] - 1);

            total += spare * worth;
            slope += means->income[i] * worth;
        }
        rolls -= hx_quad_is_positive(-total) * total / (slope + means->income[HX_ANY]);
    }
    return rolls;
}

/* The cards still lacking after all possible trades with the bank. */
static int count_lacking(const HxEconomy *economy, HxCards cost)
{
    HxCards spare = hx_cards_missing(cost, economy->hand);
    int lacking = (int) hx_cards_total(hx_cards_missing(economy->hand, cost));

    for (guint i = 0; i < HX_N_RESOURCES; i++) {
        if (hx_cards_get(spare, i) >= hx_cards_get(economy->rates, i))
            lacking -= (int) (hx_cards_get(spare, i) / hx_cards_get(economy->rates, i));
    }
    return MAX(lacking, 0);
}

HxCards hx_link_cost(const HxRules *rules, HxPiece link)
{
    for (const HxVerb *const *verb = rules->verbs; *verb; verb++) {
        if ((*verb)->piece == link && (*verb)->cost)
            return (*verb)->cost;
    }
    return 0;
}

static void set_goals(float *features, const HxRules *rules, const HxClan *clan, const HxEconomy *economy,
                      const HxLand *land, const Means *means)
{
    const guint8 *placed = clan->n_pieces;
    HxCards link = hx_link_cost(rules, land->link);
    const HxCards prices[HX_N_GOALS] = {hx_verb_city.cost, hx_verb_settlement.cost, hx_verb_buy.cost, link};
    const gboolean possible[HX_N_GOALS] = {
        placed[HX_SETTLEMENT] && placed[HX_CITY] < hx_piece_limit(rules, HX_CITY),
        land->n_reachable && placed[HX_SETTLEMENT] < hx_piece_limit(rules, HX_SETTLEMENT),
        TRUE,
        placed[land->link] < hx_piece_limit(rules, land->link),
    };
    HxCards costs[HX_N_GOALS];
    HxQuad pace, soon;

    memcpy(costs, prices, sizeof costs);
    costs[HX_GOAL_SETTLEMENT] += link * land->nearest;
    pace = 6 / (1 + count_rolls(means, 0, prices));
    soon = 4 / (4 + count_rolls(means, economy->hand, costs));
    for (HxGoal goal = 0; goal < HX_N_GOALS; goal++) {
        float lacking = (float) count_lacking(economy, costs[goal]);

        features[HX_FEATURE_PACE + goal] = lesser(pace[goal], 2);
        features[HX_FEATURE_SOON + goal] = possible[goal] ? soon[goal] : 0;
        features[HX_FEATURE_READY + goal] = possible[goal] ? 1 / (1 + lacking * lacking) : 0;
    }
}

void hx_features_set_economy(float *features, const HxRules *rules, const HxClan *clan,
                             const HxEconomy *economy, const HxLand *land)
{
    /* Without a 7 no hand is too large. */
    float size = (float) hx_cards_total(economy->hand),
          limit = rules->traits.roll_odds[7] ? (float) rules->hand_limit : G_MAXINT16;
    float total = 0, unblocked = 0, port_income = 0, port_hand = 0;
    Means means;

    for (guint i = 0; i <= HX_ANY; i++) {
        float pips = (float) hx_cards_get(economy->income, i);

        /* The robber moves on, so it takes only part of a hex's worth. */
        means.income[i] = (pips + land->pips[i]) / (2 * 36);
        features[HX_FEATURE_INCOME + i] = lesser(land->pips[i] / 12, 3);
        total += pips;
        unblocked += land->pips[i];
    }
    for (guint i = 0; i < HX_N_RESOURCES; i++) {
        float held = (float) hx_cards_get(economy->hand, i);

        means.exchange[i] = 1 / (float) hx_cards_get(economy->rates, i);
        port_income += (means.exchange[i] - 0.25F) * land->pips[i];
        port_hand += (means.exchange[i] - 0.25F) * held;
        features[HX_FEATURE_ACCESS + i] = land->pips[i] / (3 + land->pips[i]);
        features[HX_FEATURE_HAND + i] = lesser(held, 10) / 4;
        features[HX_FEATURE_HOLDS + i] = lesser(held, 1) / 2;
    }
    features[HX_FEATURE_TOTAL_INCOME] = 2 * unblocked / (30 + unblocked);
    features[HX_FEATURE_BLOCKED] = lesser((unblocked - total) / 10, 2);
    features[HX_FEATURE_STEADINESS] = (float) economy->odds / 30;
    features[HX_FEATURE_PORT_INCOME] = lesser(port_income / 4, 3);
    features[HX_FEATURE_PORT_HAND] = lesser(port_hand, 2);
    features[HX_FEATURE_HAND_SIZE] = lesser(size, 30) / 10;
    features[HX_FEATURE_OVER_LIMIT] = size > limit ? lesser(size, 20) / 10 : 0;
    features[HX_FEATURE_NEAR_LIMIT] = clamp((size + unblocked / 12 - limit) / 4, 0, 1);
    set_goals(features, rules, clan, economy, land, &means);
}

void hx_features_set_land(float *features, const HxRules *rules, const HxClan *clan, const HxLand *land)
{
    const guint8 *placed = clan->n_pieces;

    for (guint i = 0; i < HX_LAND_BEST_SITES; i++)
        features[HX_FEATURE_SITE + i] = land->site[i] / 12;
    features[HX_FEATURE_OPEN_SITE] = land->open_site / 16;
    features[HX_FEATURE_NEARNESS] = land->n_reachable ? 2 / (2 + (float) land->nearest) : 0;
    features[HX_FEATURE_BONUS] = land->bonus / 2;
    features[HX_FEATURE_ROOM] = (float) MIN(land->n_fitting, 4) / 4;
    features[HX_FEATURE_UPGRADE] = land->best_upgrade / 12;
    features[HX_FEATURE_SETTLEMENTS] = (float) placed[HX_SETTLEMENT] / 4;
    features[HX_FEATURE_CITIES] = (float) placed[HX_CITY] / 4;
    features[HX_FEATURE_NO_SETTLEMENT_LEFT] = placed[HX_SETTLEMENT] == hx_piece_limit(rules, HX_SETTLEMENT);
    features[HX_FEATURE_NO_CITY_LEFT] = placed[HX_CITY] == hx_piece_limit(rules, HX_CITY);
    features[HX_FEATURE_ROADS] = (float) placed[HX_ROAD] / 12;
    features[HX_FEATURE_SHIPS] = (float) placed[HX_SHIP] / 12;
}

void hx_race_measure(HxRace *self, const HxRules *rules, const HxState *state)
{
    float share[HX_N_CARDS], total = 0.001F;

    for (HxCard card = 0; card < HX_N_CARDS; card++) {
        share[card] = (float) hx_cards_get(state->deck, card) * (card == HX_POINT ? POINT_CARDS_STAY : 1);
        total += share[card];
    }
    for (guint i = 0; i < rules->n_clans; i++) {
        const HxClan *clan = &state->clans[i];
        float covered = (float) clan->covered_cards / total;
        float to_go = (float) rules->target - (float) clan->points;

        for (HxCard card = 0; card < HX_N_CARDS; card++)
            self->cards[i][card] =
                (float) hx_cards_get(clan->cards + clan->new_cards, card) + covered * share[card];
        self->to_go[i] = to_go > 0 ? greater(to_go - covered * share[HX_POINT], 1) : 0;
        for (guint award = 0; rules->awards[award]; award++)
            self->measure[award][i] =
                (guint8) rules->awards[award]->measure(rules->awards[award], rules, state, i);
    }
}

static void set_awards(float *features, const HxRules *rules, const HxState *state, guint clan,
                       const HxRace *race)
{
    memset(features + HX_FEATURE_AWARD_LEAD, 0, sizeof(float) * 4 * HX_AWARD_SETS);
    for (guint i = 0; rules->awards[i]; i++) {
        const HxAward *award = rules->awards[i];
        guint set = award == &hx_award_longest_route ? 0 : award == &hx_award_largest_army ? 1 : 2;
        float own = race->measure[i][clan], best = 0, best_in_hand = 0, needed;

        for (guint other = 0; other < rules->n_clans; other++) {
            if (other == clan || hx_state_is_gone(state, rules->seat_of[other]))
                continue;
            best = greater(best, race->measure[i][other]);
            best_in_hand =
                greater(best_in_hand, (float) race->measure[i][other] + race->cards[other][HX_KNIGHT]);
        }
        needed = greater(best + 1, (float) award->minimum) - own;
        if (state->holder[i] == clan) {
            features[HX_FEATURE_AWARD_HELD + set] += 1;
            features[HX_FEATURE_AWARD_LEAD + set] += (own - best) / (2 + own - best);
        } else {
            features[HX_FEATURE_AWARD_CLOSENESS + set] += 4 / (3 + needed * needed);
        }
        features[HX_FEATURE_AWARD_MEASURE + set] += lesser(own / (float) (2 * award->minimum), 1.5F);
        if (award == &hx_award_largest_army) {
            float lead =
                own + race->cards[clan][HX_KNIGHT] - greater(best_in_hand, (float) award->minimum - 1);

            features[HX_FEATURE_ARMY_IN_HAND] = clamp((lead + 2) / 4, 0, 1);
        }
    }
}

static void set_surroundings(float *features, const HxRules *rules, const HxState *state, guint clan,
                             const HxRace *race)
{
    guint seat = rules->seat_of[clan], seats = rules->n_seats;
    gboolean starting = state->stage == HX_STAGE_SETUP;
    guint latest = starting ? seats - 1 : state->turn;
    float rival = 16;

    for (guint other = 0; other < seats; other++) {
        guint last_clan = hx_rules_get_clan(rules, other, rules->traits.clans_per_seat - 1U);

        if (other != seat && !hx_state_is_gone(state, other))
            rival = lesser(rival, greater(race->to_go[other], race->to_go[last_clan]));
    }
    features[HX_FEATURE_RIVAL_TO_GO] = rival / 10;
    features[HX_FEATURE_RIVAL_CLOSENESS] = 2 / (2 + rival);
    features[HX_FEATURE_DECK] = (float) MIN(state->deck_size, 10) / 10;
    features[HX_FEATURE_WAIT] =
        (float) (seat > latest ? seat - latest - 1 : seat + seats - latest - 1) / (float) seats;
    features[HX_FEATURE_STARTS_TO_COME] =
        starting ? 2 - (float) state->clans[clan].n_pieces[HX_SETTLEMENT] : 0;
    features[HX_FEATURE_CROWD] = ((float) seats - 4) / 2;
    features[HX_FEATURE_PAIRED] = rules->traits.clans_per_seat > 1;
    features[HX_FEATURE_SEAFARING] = rules->traits.has_ships != FALSE;
}

void hx_features_set_race(float *features, const HxRules *rules, const HxState *state, guint clan,
                          const HxRace *race, const HxLand *land)
{
    const guint8 *placed = state->clans[clan].n_pieces;
    guint buildings = placed[HX_SETTLEMENT] + placed[HX_CITY];
    guint to_build = hx_land_points_of(rules, buildings + land->n_fitting) - buildings - placed[HX_CITY];
    float to_go = race->to_go[clan];

    /* Past what training sees, a point keeps some worth without driving the evaluation to extremes. */
    features[HX_FEATURE_TO_GO] = (lesser(to_go, 14) + greater(to_go - 14, 0) / 4) / 6;
    features[HX_FEATURE_CLOSENESS] = 3 / (2 + to_go);
    features[HX_FEATURE_LAST_STRETCH] = greater(1 - to_go / 4, 0);
    features[HX_FEATURE_ARRIVED] = to_go == 0;
    features[HX_FEATURE_SHORTFALL] =
        state->stage == HX_STAGE_SETUP ? 0 : clamp((to_go - (float) to_build) / 3, 0, 2);
    for (HxCard card = 0; card < HX_N_CARDS; card++)
        features[HX_FEATURE_CARDS + card] = lesser(race->cards[clan][card], 5) / 2;
    set_awards(features, rules, state, clan, race);
    set_surroundings(features, rules, state, clan, race);
}
