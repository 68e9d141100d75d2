/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a balance test finds, in given figures and in played games. */
#include "play/balance-words.h"
#include "variants/catalogue.h"

#define RICH                                                                                                 \
    "home forest 6", "home hills 8", "home fields 5", "home pasture 9", "home mountains 4", "home forest 9", \
        "home fields 5"
#define POOR                                                                                  \
    "home forest 2", "home hills 12", "home fields 3", "home pasture 2", "home mountains 11", \
        "home forest 12", "home fields 2"

/* Two home islands that mirror each other, an isle between them, and a desert out of everybody's reach. */
static HxSetup *set_up(const char *const left[7], const char *const right[7])
{
    g_autofree char *text =
        g_strdup_printf("[Scenario]\nformat=1\nrules=ships;island-bonus\ntarget=12\n[Map]\n"
                        "a=-;%s;%s;sea;sea;sea;sea;%s;%s\nb=%s;%s;%s;sea;gold 10;sea;%s;%s;%s\n"
                        "c=-;%s;%s;sea;sea;sea;sea;%s;%s\nf=-;-;-;-;desert\n",
                        left[0], left[1], right[1], right[0], left[2], left[3], left[4], right[4], right[3],
                        right[2], left[5], left[6], right[6], right[5]);
    g_autoptr(GError) error = NULL;
    g_autoptr(HxScenario) scenario = hx_scenario_parse(text, strlen(text), &error);

    g_assert_no_error(error);
    return hx_setup_new(scenario, &(HxChoices){.n_seats = 2}, NULL);
}

static HxResults play(const HxSetup *setup)
{
    HxSimulation simulation = {
        .setup = setup, .players = {HX_LEVEL_NORMAL, HX_LEVEL_NORMAL}, .games = 24, .seed = 1, .threads = 2};
    HxResults results;

    g_assert_true(hx_simulation_run(&simulation, &results, NULL, NULL));
    return results;
}

static guint count_pips(const char *const hexes[7])
{
    guint pips = 0;

    for (guint i = 0; i < 7; i++)
        pips += 6 - ABS(7 - hx_number_parse(strrchr(hexes[i], ' ') + 1, 12));
    return pips;
}

static void test_29_against_9(void)
{
    const char *const rich[] = {RICH}, *const poor[] = {POOR};
    g_autoptr(HxSetup) setup = set_up(rich, poor);
    HxResults results = play(setup);
    HxComparison islands = hx_balance_compare_islands(&results, hx_setup_get_rules(setup));
    g_autofree char *shares = hx_balance_dup_shares(&islands, hx_setup_get_rules(setup), TRUE);

    g_assert_cmpuint(count_pips(rich), ==, 29);
    g_assert_cmpuint(count_pips(poor), ==, 9);
    g_assert_cmpuint(islands.n, ==, 2);
    g_assert_cmpuint(islands.verdict, ==, HX_BALANCE_UNFAIR);
    g_assert_cmpuint(islands.shares[0].wins, ==, results.home_wins[0]);
    g_assert_cmpuint(islands.shares[0].wins, >, islands.shares[1].wins);
    g_assert_true(g_pattern_match_simple("Island a2 wins *% (* to *).\nIsland a8 wins *", shares));
}

static void test_fair_map(void)
{
    const char *const rich[] = {RICH};
    g_autoptr(HxSetup) setup = set_up(rich, rich);
    const HxRules *rules = hx_setup_get_rules(setup);
    HxResults results = play(setup);
    g_autofree char *unsettled = hx_balance_dup_unsettled(&results, rules);
    double margin, landing = hx_map_use_get_landing_turn(&results.map, &margin);
    HxRuleUse uses[HX_MAX_CHOSEN];
    guint longest = 0;

    g_assert_cmpuint(hx_balance_compare_islands(&results, rules).verdict, ==, HX_BALANCE_EVEN);
    g_assert_cmpstr(strrchr(unsettled, ':'), ==, ": f5");
    g_assert_cmpuint(results.map.landings, >, 1);
    g_assert_cmpfloat(landing, >, 1);
    /* Only the longer games may have a landing, so the mean length is no limit. */
    for (guint turns = 0; turns < G_N_ELEMENTS(results.lengths); turns++)
        longest = results.lengths[turns] ? turns : longest;
    g_assert_cmpfloat(landing, <, longest);
    g_assert_cmpuint(hx_balance_list_uses(&results, rules, uses), ==, 2);
    g_assert_true(uses[0].rule == &hx_mechanic_ships && uses[1].rule == &hx_mechanic_island_bonus);
    g_assert_cmpuint(uses[0].games, >=, results.map.landings);
    /* The bonus is paid for just what counts as a landing. */
    g_assert_cmpuint(uses[1].games, ==, results.map.landings);
}

static void test_certainty(void)
{
    const HxRules rules = {.n_seats = 4}, two = {.n_seats = 2};
    HxResults results = {.games = 400, .seat_wins = {110, 90, 105, 95}};

    g_assert_cmpuint(hx_balance_compare_seats(&results, &rules).verdict, ==, HX_BALANCE_EVEN);
    results = (HxResults){.games = 400, .seat_wins = {126, 84, 95, 95}};
    g_assert_cmpuint(hx_balance_compare_seats(&results, &rules).verdict, ==, HX_BALANCE_DOUBTFUL);
    results = (HxResults){.games = 400, .seat_wins = {140, 70, 95, 95}};
    g_assert_cmpuint(hx_balance_compare_seats(&results, &rules).verdict, ==, HX_BALANCE_UNFAIR);
    results = (HxResults){.games = 10, .seat_wins = {9, 1}};
    g_assert_cmpfloat_with_epsilon(hx_balance_compare_seats(&results, &two).luck, 4 * 11 / 1024.0, 1e-9);
}

static void test_lengths(void)
{
    HxResults results = {.games = 400, .lengths = {[62] = 390, [900] = 10}};
    HxLengthBins bins = hx_balance_bin_lengths(&results);

    g_assert_cmpuint(bins.shortest, ==, 60);
    g_assert_cmpuint(bins.width, ==, 5);
    g_assert_cmpfloat(bins.games[HX_N_LENGTH_BINS - 1], ==, 10);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/balance/29-against-9", test_29_against_9);
    g_test_add_func("/balance/fair-map", test_fair_map);
    g_test_add_func("/balance/certainty", test_certainty);
    g_test_add_func("/balance/lengths", test_lengths);
    return g_test_run();
}
