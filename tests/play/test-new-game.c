/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A new game's choices, players and steps. */
#include "play/new-game.h"
#include "play/rule-groups.h"
#include "variants/catalogue.h"

#define ENGLISH hx_catalog_find("en")

static HxNewGame *new_game(const char *id, guint n_players)
{
    g_autoptr(HxScenario) scenario = hx_scenario_find(id, NULL);

    return hx_new_game_new(scenario, n_players, NULL);
}

static gboolean has_rule(HxNewGame *game, const HxMechanic *mechanic)
{
    HxRulesSpec spec = hx_rules_get_spec(hx_new_game_get_rules(game));

    return hx_rules_spec_has(&spec, mechanic);
}

static void count_cb(guint *count)
{
    (*count)++;
}

static void test_rules_bring_their_needs(void)
{
    g_autoptr(HxNewGame) game = new_game("five-islands", 4);
    g_autoptr(GError) error = NULL;
    guint n_changes = 0;

    g_signal_connect_swapped(game, "changed", G_CALLBACK(count_cb), &n_changes);
    g_assert_true(hx_new_game_switch_rule(game, &hx_mechanic_free_order, TRUE, NULL));
    g_assert_true(has_rule(game, &hx_mechanic_coalitions));
    g_assert_cmpuint(hx_new_game_get_rules(game)->n_seats, ==, 2);
    g_assert_cmpuint(hx_new_game_get_short_target(game), ==, 8);
    g_assert_true(hx_new_game_switch_rule(game, &hx_mechanic_coalitions, FALSE, NULL));
    g_assert_false(has_rule(game, &hx_mechanic_free_order));
    g_assert_true(has_rule(game, &hx_mechanic_ships));
    g_assert_cmpuint(hx_new_game_get_short_target(game), ==, 0);

    g_assert_true(hx_new_game_switch_rule(game, &hx_mechanic_d12, TRUE, NULL));
    g_assert_false(hx_new_game_switch_rule(game, &hx_mechanic_dice_deck, TRUE, &error));
    g_assert_error(error, HX_RULES_ERROR, HX_RULES_ERROR_MECHANICS);
    g_assert_cmpuint(n_changes, ==, 3);
}

static void test_every_switch_has_a_group(void)
{
    guint sizes[HX_N_RULE_GROUPS + 1] = {0};

    for (const HxMechanic *const *mechanic = hx_catalogue; *mechanic; mechanic++) {
        guint group = hx_rule_get_group(*mechanic);

        g_assert_cmpint(group == HX_N_RULE_GROUPS, ==, (*mechanic)->kind == HX_MECHANIC_LAYOUT);
        sizes[group]++;
    }
    for (guint group = 0; group < HX_N_RULE_GROUPS; group++)
        g_assert_cmpuint(sizes[group], >=, 2);
    g_assert_cmpuint(hx_rule_get_group(&hx_mechanic_port_choice), ==, hx_rule_get_group(&hx_mechanic_ships));
}

static void test_names(void)
{
    g_autoptr(HxNewGame) game = new_game("classic", 4);
    g_autoptr(GString) endless = g_string_new(NULL);
    g_autofree char *person = NULL, *computer = NULL;
    g_autoptr(HxRecord) record = NULL;

    for (guint i = 0; i < 1000; i++)
        g_string_append(endless, "ü");
    hx_new_game_set_name(game, 0, " Ann\nLee\u2028");
    hx_new_game_set_name(game, 1, "  ");
    hx_new_game_set_computer(game, 2, "hard");
    hx_new_game_set_name(game, 3, endless->str);
    record = hx_new_game_dup_record(game, NULL);
    g_string_append(g_string_truncate(endless, (HX_MAX_TYPED_NAME - 1) * strlen("ü")), "…");
    g_assert_cmpstrv(hx_record_get_names(record), ((const char *[]){"Ann Lee", "", "", endless->str, NULL}));

    person = hx_new_game_dup_seat_name(game, ENGLISH, 1);
    computer = hx_new_game_dup_seat_name(game, ENGLISH, 2);
    g_assert_cmpstr(person, ==, "Player 2");
    g_assert_cmpstr(computer, ==, "Cleo");
}

static void test_starter_and_order(void)
{
    g_autoptr(HxNewGame) game = new_game("coalitions", 3);
    g_autoptr(HxRecord) record = NULL;

    hx_new_game_set_name(game, 0, "Ann");
    hx_new_game_set_name(game, 1, "Ben");
    hx_new_game_set_language(game, 1, "de");
    hx_new_game_set_name(game, 2, "Cat");
    hx_new_game_set_computer(game, 2, "easy");
    hx_new_game_set_starter(game, 2);
    hx_new_game_swap_players(game, 1, 2);
    g_assert_cmpuint(hx_new_game_get_starter(game), ==, 1);
    g_assert_cmpuint(hx_new_game_get_shown_seat(game, 0), ==, 2);

    record = hx_new_game_dup_record(game, NULL);
    g_assert_cmpstrv(hx_record_get_names(record), ((const char *[]){"Cat", "Ben", "Ann", NULL}));
    g_assert_cmpstr(hx_record_get_computer(record, 0), ==, "easy");
    g_assert_cmpstr(hx_record_get_language(record, 1), ==, "de");
    g_assert_cmpmem(hx_record_get_rules(record)->colours, 6, ((const guint8[]){2, 1, 0, 5, 4, 3}), 6);
}

static void test_random_starter(void)
{
    guint starts[3] = {0};

    for (guint i = 0; i < 60; i++) {
        g_autoptr(HxNewGame) game = new_game("classic", 3);
        g_autoptr(HxRecord) record = NULL;
        const guint8 *colours;

        hx_new_game_set_starter(game, HX_RANDOM_STARTER);
        g_assert_cmpuint(hx_new_game_get_shown_seat(game, 0), ==, 0);
        record = hx_new_game_dup_record(game, NULL);
        colours = hx_record_get_rules(record)->colours;
        g_assert_cmpuint(colours[1], ==, (colours[0] + 1) % 3);
        starts[colours[0]]++;
    }
    for (guint chair = 0; chair < 3; chair++)
        g_assert_cmpuint(starts[chair], >=, 8);
}

static void test_islands_stay_with_their_players(void)
{
    g_autoptr(HxNewGame) game = new_game("five-islands", 3);

    hx_new_game_go_to(game, HX_STEP_ISLANDS);
    hx_new_game_pick_home(game, 2);
    hx_new_game_go_to(game, HX_STEP_PLAYERS);
    hx_new_game_set_colour(game, 0, 0, 1);
    g_assert_cmpuint(hx_new_game_get_layout(game)->home[0], ==, 2);
    hx_new_game_swap_players(game, 0, 2);
    g_assert_cmpmem(hx_new_game_get_layout(game)->home, 3, ((const guint8[]){HX_NOBODY, HX_NOBODY, 2}), 3);
    hx_new_game_set_starter(game, 1);
    g_assert_cmpmem(hx_new_game_get_layout(game)->home, 3, ((const guint8[]){HX_NOBODY, 2, HX_NOBODY}), 3);
}

static void test_centre_comes_before_the_islands(void)
{
    g_autoptr(HxNewGame) game = new_game("five-islands", 4);
    g_autoptr(HxRecord) record = NULL;
    g_autofree char *missing = NULL;

    hx_new_game_set_computer(game, 1, "easy");
    hx_new_game_set_computer(game, 3, "easy");
    g_assert_true(hx_new_game_go_to(game, HX_STEP_BOARD));
    g_assert_false(hx_new_game_is_at_last_step(game));
    g_assert_true(hx_new_game_go_next(game));
    g_assert_cmpint(hx_new_game_get_step(game), ==, HX_STEP_ISLANDS);
    g_assert_false(hx_new_game_go_next(game));
    missing = hx_new_game_dup_missing(game, ENGLISH);
    g_assert_cmpstr(missing, ==, "Pick an island first.");

    hx_new_game_suggest(game);
    g_assert_true(hx_new_game_go_next(game));
    g_assert_cmpuint(hx_new_game_get_clan(game), ==, 2);
    g_assert_cmpuint(hx_new_game_get_layout(game)->home[1], !=, HX_NOBODY);
    g_assert_true(hx_new_game_is_at_last_step(game));
    g_assert_false(hx_new_game_can_undo(game));
    hx_new_game_go_back(game);
    g_assert_cmpuint(hx_new_game_get_clan(game), ==, 0);
    hx_new_game_go_back(game);
    g_assert_cmpint(hx_new_game_get_step(game), ==, HX_STEP_BOARD);
    record = hx_new_game_dup_record(game, NULL);
    g_assert_nonnull(record);
}

static void test_shuffled_discs_are_fair(void)
{
    g_autoptr(HxNewGame) game = new_game("five-islands", 4);
    g_autoptr(HxNewGame) classic = new_game("classic", 4);

    g_assert_cmpint(hx_setup_get_disc_order(hx_new_game_get_setup(game)), ==, HX_DISCS_FAIR);
    g_assert_cmpint(hx_new_game_get_scenario(game)->discs, ==, HX_DISCS_SHUFFLED);
    g_assert_cmpint(hx_setup_get_disc_order(hx_new_game_get_setup(classic)), ==, HX_DISCS_SPIRAL);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_random_set_seed(1);
    g_test_add_func("/new-game/rules-bring-their-needs", test_rules_bring_their_needs);
    g_test_add_func("/new-game/every-switch-has-a-group", test_every_switch_has_a_group);
    g_test_add_func("/new-game/names", test_names);
    g_test_add_func("/new-game/starter-and-order", test_starter_and_order);
    g_test_add_func("/new-game/random-starter", test_random_starter);
    g_test_add_func("/new-game/islands-stay-with-their-players", test_islands_stay_with_their_players);
    g_test_add_func("/new-game/centre-comes-before-the-islands", test_centre_comes_before_the_islands);
    g_test_add_func("/new-game/shuffled-discs-are-fair", test_shuffled_discs_are_fair);
    return g_test_run();
}
