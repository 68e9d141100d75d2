/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "bots/match.h"
#include "bots/simulation.h"
#include "rules/engine.h"
#include "variants/catalogue.h"

static HxSetup *make_setup(const char *name, HxChoices choices)
{
    g_autoptr(HxScenario) scenario = hx_scenario_find(name, NULL);

    g_assert_nonnull(scenario);
    return hx_setup_new(scenario, &choices, NULL);
}

static guint add_up(const guint *counts, guint n)
{
    guint total = 0;

    for (guint i = 0; i < n; i++)
        total += counts[i];
    return total;
}

static void test_threads_change_nothing(void)
{
    g_autoptr(HxSetup) setup = make_setup("five-islands", (HxChoices){.n_seats = 3, .target = 6});
    HxSimulation simulation = {
        .setup = setup, .players = {HX_LEVEL_NORMAL, HX_LEVEL_EASY}, .games = 6, .seed = 9};
    HxResults alone, together, reseeded;

    g_assert_true(hx_simulation_run(&simulation, &alone, NULL, NULL));
    simulation.threads = 3;
    g_assert_true(hx_simulation_run(&simulation, &together, NULL, NULL));
    g_assert_cmpuint(alone.moves, ==, together.moves);
    g_assert_cmpmem(alone.wins, sizeof alone.wins, together.wins, sizeof together.wins);
    g_assert_cmpmem(alone.lengths, sizeof alone.lengths, together.lengths, sizeof together.lengths);
    simulation.seed++;
    g_assert_true(hx_simulation_run(&simulation, &reseeded, NULL, NULL));
    g_assert_cmpuint(alone.moves, !=, reseeded.moves);

    g_assert_cmpuint(add_up(alone.wins, HX_MAX_SEATS), ==, 6);
    g_assert_cmpuint(add_up(alone.seat_wins, HX_MAX_SEATS), ==, 6);
    g_assert_cmpuint(add_up(alone.home_wins, HX_MAX_HOMES), ==, 6);
    g_assert_cmpuint(add_up(alone.home_starts, HX_MAX_HOMES), ==, 18);
    g_assert_cmpuint(add_up(alone.lengths, G_N_ELEMENTS(alone.lengths)), ==, 6);
}

static void test_seats_rotate(void)
{
    g_autoptr(HxSetup) setup = make_setup("classic", (HxChoices){.n_seats = 3});
    HxSimulation simulation = {.setup = setup, .players = {[1] = HX_LEVEL_NORMAL}, .games = 6};
    HxResults results;

    g_assert_true(hx_simulation_run(&simulation, &results, NULL, NULL));
    g_assert_cmpuint(results.wins[1], ==, 6);
    for (guint seat = 0; seat < 3; seat++)
        g_assert_cmpuint(results.seat_wins[seat], ==, 2);
    g_assert_cmpuint(results.trades, ==, 0);
}

static void test_trades(void)
{
    g_autoptr(HxSetup) setup = make_setup("classic", (HxChoices){.n_seats = 3});
    HxSimulation simulation = {
        .setup = setup, .players = {HX_LEVEL_EASY, HX_LEVEL_NORMAL, HX_LEVEL_NORMAL}, .games = 2};
    HxResults results;

    g_assert_true(hx_simulation_run(&simulation, &results, NULL, NULL));
    g_assert_cmpuint(results.trades, >, 0);
    simulation.no_trades = TRUE;
    g_assert_true(hx_simulation_run(&simulation, &results, NULL, NULL));
    g_assert_cmpuint(results.trades, ==, 0);
}

static void cancel_cb(guint done, guint total, gpointer cancellable)
{
    g_assert_cmpuint(total, ==, 1000);
    if (done == 3)
        g_cancellable_cancel(cancellable);
}

static void test_cancel(void)
{
    g_autoptr(HxSetup) setup = make_setup("classic", (HxChoices){.n_seats = 2});
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(GError) error = NULL;
    HxSimulation simulation = {
        .setup = setup, .games = 1000, .progress = cancel_cb, .progress_data = cancellable};
    HxBot bot = {.level = HX_LEVEL_HARD, .cancellable = cancellable};
    HxResults results;
    HxState state;
    HxMove move;

    g_assert_false(hx_simulation_run(&simulation, &results, cancellable, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_assert_cmpuint(results.games, ==, 3);

    hx_setup_deal(setup, 1, &state, NULL);
    g_assert_false(hx_bot_choose(&bot, hx_setup_get_rules(setup), &state, &move));
}

/* The short loop for random players is only short: it plays the game that single steps would. */
static void test_random_loop(void)
{
    static const HxLevel levels[HX_MAX_SEATS] = {HX_LEVEL_RANDOM};
    g_autoptr(HxSetup) setup = make_setup("classic", (HxChoices){.n_seats = 4});
    g_autofree HxMatch *matches = g_new0(HxMatch, 2);
    HxMove move;

    for (guint i = 0; i < 2; i++) {
        matches[i].rules = hx_setup_get_rules(setup);
        hx_setup_deal(setup, 4, &matches[i].state, NULL);
        hx_match_start(&matches[i], levels, 4, NULL);
    }
    hx_match_play(&matches[0], 200);
    while (matches[1].state.turns <= 200 && hx_match_step(&matches[1], &move))
        continue;
    g_assert_cmpuint(matches[0].state.turns, >, 50);
    g_assert_cmpuint(matches[0].n_moves, ==, matches[1].n_moves);
    g_assert_true(hx_state_equal(&matches[0].state, &matches[1].state));
}

static void play_to_a_win(const HxSetup *setup, guint seed)
{
    static const HxLevel levels[HX_MAX_SEATS] = {HX_LEVEL_NORMAL, HX_LEVEL_EASY};
    g_autofree HxMatch *match = g_new0(HxMatch, 1);
    HxState before;
    HxMove move;

    match->rules = hx_setup_get_rules(setup);
    match->trades = TRUE;
    hx_setup_deal(setup, seed, &match->state, NULL);
    hx_match_start(match, levels, 1, NULL);
    for (before = match->state; hx_match_step(match, &move); before = match->state) {
        g_assert_null(hx_state_check(match->rules, &before, &move));
        g_assert_cmpuint(match->state.turns, <, 400);
    }
    g_assert_cmpuint(match->state.winner, <, match->rules->n_seats);
    g_assert_cmpuint(match->state.clans[match->state.winner].points, >=, 8);
}

/* Of the moves of a random game, and of what each left the first clan with. */
static guint sum_up_game(const HxSetup *setup, guint seed)
{
    static const HxLevel levels[HX_MAX_SEATS] = {HX_LEVEL_RANDOM};
    g_autofree HxMatch *match = g_new0(HxMatch, 1);
    HxClan *first = &match->state.clans[0];
    guint sum = 0;
    HxMove move;

    match->rules = hx_setup_get_rules(setup);
    hx_setup_deal(setup, seed, &match->state, NULL);
    /* Random players would never save up for the dearest moves. */
    match->state.bank -= hx_cards_of(HX_ORE, 15);
    first->hand += hx_cards_of(HX_ORE, 15);
    hx_match_start(match, levels, seed, NULL);
    while (match->state.turns <= 400 && hx_match_step(match, &move))
        sum = sum * 31 + g_str_hash(move.verb->name) + g_int64_hash(&first->hand) + first->points;
    return sum;
}

static gboolean makes_a_difference(const char *scenario, const HxChoices *choices, const HxChoices *plain)
{
    g_autoptr(HxSetup) with = make_setup(scenario, *choices);
    g_autoptr(HxSetup) without = make_setup(scenario, *plain);

    g_assert_nonnull(with);
    /* The scenario cannot do without it. */
    if (without == NULL)
        return TRUE;

    const HxTraits *on = &hx_setup_get_rules(with)->traits, *off = &hx_setup_get_rules(without)->traits;

    /* Random players would show none of these. */
    if (on->open_hands != off->open_hands || on->entered_dice != off->entered_dice ||
        on->player_trade != off->player_trade)
        return TRUE;
    for (guint seed = 1; seed <= 500; seed++) {
        if (sum_up_game(with, seed) != sum_up_game(without, seed))
            return TRUE;
    }
    return FALSE;
}

/* With each rule switched on, somebody wins on points by legal moves, and the rule makes a difference. */
static void test_mechanic(gconstpointer data)
{
    static const char *const scenarios[] = {"classic", "coalitions", "five-islands"};
    const HxMechanic *mechanic = data;
    HxChoices plain = {.n_seats = mechanic == &hx_mechanic_paired_players ? 5 : 2, .target = 8};
    HxChoices choices = plain;
    g_autoptr(HxSetup) setup = NULL;
    const char *scenario = "five-islands";

    if (mechanic->kind == HX_MECHANIC_LAYOUT) {
        choices.centre = mechanic == &hx_mechanic_numberless ? HX_CENTRE_NUMBERLESS : HX_CENTRE_FOGGY;
        setup = make_setup(scenario, choices);
    } else {
        choices.rules_on = plain.rules_off = hx_rule_bit(mechanic);
    }
    for (guint i = 0; i < G_N_ELEMENTS(scenarios) && !setup; i++) {
        scenario = scenarios[i];
        setup = make_setup(scenario, choices);
    }
    g_assert_nonnull(setup);
    g_assert_true(hx_rules_has(hx_setup_get_rules(setup), mechanic->id));
    play_to_a_win(setup, mechanic->id);

    g_assert_true(makes_a_difference(scenario, &choices, &plain));
}

static void test_figures(void)
{
    HxResults results = {.games = 4, .unfinished = 1, .lengths = {[50] = 1, [60] = 1, [70] = 1}};
    double low, high, margin;

    hx_share_interval(45, 100, &low, &high);
    g_assert_cmpfloat_with_epsilon(low, 0.3561, 0.0001);
    g_assert_cmpfloat_with_epsilon(high, 0.5476, 0.0001);
    hx_share_interval(0, 0, &low, &high);
    g_assert_cmpfloat_with_epsilon(high - low, 1, 0.0001);
    g_assert_cmpfloat_with_epsilon(hx_results_get_mean_turns(&results, &margin), 60, 0.0001);
    g_assert_cmpfloat_with_epsilon(margin, 11.316, 0.001);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/simulation/threads-change-nothing", test_threads_change_nothing);
    g_test_add_func("/simulation/seats-rotate", test_seats_rotate);
    g_test_add_func("/simulation/trades", test_trades);
    g_test_add_func("/simulation/cancel", test_cancel);
    g_test_add_func("/simulation/random-loop", test_random_loop);
    g_test_add_func("/simulation/figures", test_figures);
    for (const HxMechanic *const *each = hx_catalogue; *each; each++) {
        g_autofree char *path = g_strconcat("/simulation/mechanic/", (*each)->name, NULL);

        g_test_add_data_func(path, *each, test_mechanic);
    }
    return g_test_run();
}
