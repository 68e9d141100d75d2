/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The evaluation's short cuts give what the long way gives. */
#include "support.h"

#include "bots/chance.h"

#include <math.h>

#define LAST_TURN 90

static void test_steps_agree(void)
{
    HxNetworkStep steps[HX_MAX_NETWORK_STEPS];
    guint n_steps = hx_network_list_steps(steps);
    const gint16 zeros[HX_N_FEATURES] = {0};
    gint16 old[HX_N_FEATURES] = {0}, features[HX_N_FEATURES] = {0};
    HxRandom random = hx_random_new(1);
    HxActivity before, afresh, stepped;

    memcpy(before.sums, hx_network_trained.bias, sizeof before.sums);
    for (guint round = 0; round < 300; round++) {
        /* Now and then far beyond what a game gives, where sums wrap and units reach their limit. */
        for (guint n = hx_random_below(&random, 40); n > 0; n--)
            features[hx_random_below(&random, HX_N_FEATURES)] =
                (gint16) hx_random_below(&random, round < 250 ? 2 * HX_FEATURE_ONE : G_MAXINT16);
        steps[n_steps - 1](&hx_network_trained, zeros, hx_network_trained.bias, features, TRUE, &afresh);
        for (guint i = 0; i < n_steps; i++) {
            steps[i](&hx_network_trained, old, before.sums, features, TRUE, &stepped);
            g_assert_cmpmem(&stepped, sizeof stepped, &afresh, sizeof afresh);
            steps[i](&hx_network_trained, old, before.sums, features, FALSE, &stepped);
            g_assert_cmpmem(&stepped, sizeof stepped, &afresh, sizeof afresh);
        }
        before = afresh;
        memcpy(old, features, sizeof old);
    }
}

static void test_arithmetic(void)
{
    for (int i = -800; i <= 800; i += 7) {
        float power = (float) i / 10;

        g_assert_cmpfloat_with_epsilon(hx_exp(power) / exp(power), 1, 1e-5);
        g_assert_cmpfloat_with_epsilon(hx_log((float) exp(power)), power, 2e-5);
    }
}

/* How many links the clan needs to its nearest site, corner by corner; or G_MAXUINT8. */
static guint count_links_to_site(const HxRules *rules, const HxState *state, guint clan, HxPiece link)
{
    const HxBoard *board = rules->board;
    const HxClan *own = &state->clans[clan];
    HxBits reached = {0};

    for (guint corner = 0; corner < board->n_corners; corner++)
        hx_bits_set(&reached, corner, hx_clan_has_building(own, corner));
    HX_BITS_FOREACH(edge, hx_clan_pieces(own, link), board->edge_words) {
        hx_bits_add(&reached, board->edges[edge].corner[0]);
        hx_bits_add(&reached, board->edges[edge].corner[1]);
    }
    for (guint links = 0; links + own->n_pieces[link] <= hx_piece_limit(rules, link); links++) {
        HxBits front = reached;

        HX_BITS_FOREACH(corner, &front, board->corner_words) {
            const HxCorner *at = &board->corners[corner];

            if (hx_bits_has(&state->sites, corner))
                return links;
            for (guint i = 0; i < at->n_edges; i++) {
                if ((!hx_bits_has(&state->built, corner) || hx_clan_has_building(own, corner)) &&
                    hx_bits_has(link == HX_ROAD ? &board->land_edges : &board->sea_edges, at->edge[i]) &&
                    !hx_bits_has(&state->linked, at->edge[i]))
                    hx_bits_add(&reached, at->neighbour[i]);
            }
        }
    }
    return G_MAXUINT8;
}

static void assert_nearest_sites(const HxEvaluation *position)
{
    const HxRules *rules = position->rules;

    for (guint clan = 0; clan < rules->n_clans; clan++) {
        const HxLand *land = &position->clans[clan]->land;
        guint nearest = count_links_to_site(rules, &position->state, clan, HX_ROAD);

        if (rules->traits.has_ships)
            nearest = MIN(nearest, count_links_to_site(rules, &position->state, clan, HX_SHIP));
        g_assert_cmpuint(land->n_reachable ? land->nearest : G_MAXUINT8, ==, nearest);
    }
}

/* Only a clan's land may be stale after another's move, where that move was far from it. */
static void assert_same_standings(const HxEvaluation *followed, const HxEvaluation *afresh)
{
    gboolean same_lands = TRUE;

    for (guint clan = 0; clan < afresh->rules->n_clans; clan++) {
        const HxStanding *one = followed->clans[clan], *other = afresh->clans[clan];

        g_assert_cmpmem(one->features, HX_FEATURES_LAND * sizeof(gint16), other->features,
                        HX_FEATURES_LAND * sizeof(gint16));
        same_lands &=
            memcmp(one->features, other->features, HX_FEATURES_HAND * sizeof(gint16)) == 0 &&
            one->land.n_fitting == other->land.n_fitting && one->land.distance == other->land.distance &&
            one->land.nearest_link == other->land.nearest_link && one->land.link == other->land.link &&
            memcmp(one->land.route_with, other->land.route_with, HX_ROUTE_STEPS) == 0;
    }
    for (guint clan = 0; clan < afresh->rules->n_clans && same_lands; clan++) {
        g_assert_cmpmem(followed->clans[clan]->features, sizeof afresh->clans[clan]->features,
                        afresh->clans[clan]->features, sizeof afresh->clans[clan]->features);
        g_assert_cmpfloat(followed->strengths[clan], ==, afresh->strengths[clan]);
    }
}

static void test_following(gconstpointer table)
{
    g_autoptr(HxMatch) match = match_new(table, HX_LEVEL_EASY, 4);
    const HxRules *rules = match->rules;
    g_autoptr(HxEvaluator) evaluator = hx_evaluator_new(rules, &hx_network_trained);
    HxRandom random = hx_random_new(2);
    HxMove move;

    do {
        g_autoptr(HxEvaluator) fresh = hx_evaluator_new(rules, &hx_network_trained);
        gboolean turn_is_over = match->state.stage != HX_STAGE_SETUP && hx_random_below(&random, 2);
        const HxEvaluation *followed, *afresh;

        move = match->moves[hx_random_below(&random, hx_state_list(rules, &match->state, match->moves))];
        *hx_evaluator_get_state(evaluator) = *hx_evaluator_get_state(fresh) = match->state;
        followed = hx_evaluation_follow(hx_evaluator_update(evaluator, turn_is_over), move);
        hx_state_apply(rules, hx_evaluator_get_state(fresh), &move, NULL);
        afresh = hx_evaluator_update(fresh, turn_is_over);

        g_assert_true(hx_state_equal(&followed->state, &afresh->state));
        g_assert_cmphex(followed->board_key, ==, afresh->board_key);
        assert_same_standings(followed, afresh);
        assert_nearest_sites(afresh);
    } while (hx_match_step(match, &move) && match->state.stage != HX_STAGE_OVER &&
             match->state.turns < LAST_TURN);
}

/* Over all results luck comes to nothing, and what one seat gains the others lose. */
static void test_luck(void)
{
    g_autoptr(HxMatch) match = match_new(&(Table){NULL, "classic", {.n_seats = 3}, ""}, HX_LEVEL_NORMAL, 1);
    HxMove roll;
    HxResults results;
    float mean = 0, most = 0, luck[HX_MAX_SEATS];

    hx_match_play(match, 20);
    roll = hx_move(&hx_verb_roll, match->state.turn, 0, 0);
    hx_results_list(&results, match->rules, &match->state, &roll);
    g_assert_cmpuint(results.total, ==, 36);
    for (guint i = 0; i < results.n; i++) {
        roll.chance = results.chance[i];
        hx_estimate_luck(match->rules, &match->state, &roll, luck);
        g_assert_cmpfloat_with_epsilon(luck[0] + luck[1] + luck[2], 0, 1e-5);
        mean += luck[0] * (float) results.weight[i] / 36;
        most = hx_greater(most, luck[0]);
    }
    g_assert_cmpfloat_with_epsilon(mean, 0, 1e-5);
    g_assert_cmpfloat(most, >, 0.001);
}

int main(int argc, char **argv)
{
    static const Table tables[] = {
        {"/evaluation/following/classic", "classic", {.n_seats = 6}, "flock,siege,road-moving,port-blockade"},
        {"/evaluation/following/coalitions", "coalitions", {.n_seats = 2}, ""},
        {"/evaluation/following/islands", "five-islands", {.n_seats = 4, .centre = HX_CENTRE_NUMBERLESS}, ""},
        {"/evaluation/following/large", "atoll", {.n_seats = 5}, ""},
        {"/evaluation/following/written",
         "classic",
         {.n_seats = 3},
         "landslide,harbour-works,sabotage,monument"},
        {"/evaluation/following/seasons", "cycle-of-life", {.n_seats = 3}, ""},
    };

    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/evaluation/steps-agree", test_steps_agree);
    g_test_add_func("/evaluation/arithmetic", test_arithmetic);
    g_test_add_func("/evaluation/luck", test_luck);
    for (guint i = 0; i < G_N_ELEMENTS(tables); i++)
        g_test_add_data_func(tables[i].path, &tables[i], test_following);
    return g_test_run();
}
