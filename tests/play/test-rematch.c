/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Rematches, and the tally over them. */
#include "play/evening-tally.h"
#include "play/rematch.h"
#include "setup/map-edit.h"
#include "setup/setup.h"
#include "words/terms.h"

static HxRecord *start(const char *id, HxChoices choices, const char *rule_list)
{
    g_autoptr(HxScenario) scenario = hx_scenario_find(id, NULL);
    g_autofree HxState *state = g_new(HxState, 1);
    g_autoptr(HxRules) rules = NULL;
    HxRecord *game;

    g_assert_true(hx_choices_parse_rules(&choices, rule_list, NULL));
    rules = hx_setup_start(id, &choices, 7, state, NULL);
    game = hx_record_new(rules, state);
    hx_record_set_scenario(game, scenario->name);
    return game;
}

static gboolean has_same_tiles(const HxRecord *a, const HxRecord *b)
{
    return !memcmp(hx_record_get_state(a)->tiles, hx_record_get_state(b)->tiles,
                   sizeof(HxTile) * hx_record_get_rules(a)->board->n_hexes);
}

static char *dup_value(const HxRecord *game, const char *group, const char *key)
{
    g_autofree char *text = hx_record_dup_position(game);
    g_autoptr(GKeyFile) file = g_key_file_new();

    g_assert_true(g_key_file_load_from_data(file, text, (gsize) -1, G_KEY_FILE_NONE, NULL));
    g_assert_true(g_key_file_has_key(file, group, key, NULL));
    return g_key_file_get_value(file, group, key, NULL);
}

static void assert_same_value(const HxRecord *a, const HxRecord *b, const char *group, const char *key)
{
    g_autofree char *first = dup_value(a, group, key), *second = dup_value(b, group, key);

    g_assert_cmpstr(first, ==, second);
}

static void forfeit(HxRecord *game, guint seat)
{
    HxMove move = {.verb = &hx_verb_forfeit, .clan = seat};

    g_assert_null(hx_record_play(game, &move, NULL));
}

static void test_same_board(void)
{
    g_autoptr(HxRecord) game = start("classic", (HxChoices){.n_seats = 2}, "");
    g_autoptr(HxRecord) again = NULL;

    hx_record_set_name(game, 0, "Ann");
    forfeit(game, 0);
    again = hx_rematch_new(game, HX_REMATCH_SAME);
    g_assert_true(has_same_tiles(game, again));
    g_assert_cmpuint(hx_record_get_state(again)->seed, !=, hx_record_get_state(game)->seed);
    g_assert_cmpuint(hx_record_get_state(again)->winner, ==, HX_NOBODY);
    g_assert_cmpstrv(hx_record_get_names(again), ((const char *[]){"Ann", "", NULL}));
}

static void test_written_rules_stay(void)
{
    g_autoptr(HxRecord) game = start("classic", (HxChoices){.n_seats = 3}, "overtime,welfare");
    g_autoptr(HxRecord) again = hx_rematch_new(game, HX_REMATCH_NEW_BOARD);

    g_assert_false(has_same_tiles(game, again));
    assert_same_value(game, again, "Game", "rules");
    g_assert_cmpstr(hx_record_get_rules(again)->written[1]->name, ==, "welfare");
}

static void test_face_down_tiles_are_shuffled(void)
{
    g_autoptr(HxRecord) game = start("outer-isles", (HxChoices){.n_seats = 3}, "");
    g_autoptr(HxRecord) again = hx_rematch_new(game, HX_REMATCH_SAME);
    const HxTile *before = hx_record_get_state(game)->tiles, *after = hx_record_get_state(again)->tiles;

    g_assert_false(has_same_tiles(game, again));
    for (guint hex = 0; hex < hx_record_get_rules(game)->board->n_hexes; hex++)
        g_assert_true(before[hex].hidden || !memcmp(&before[hex], &after[hex], sizeof(HxTile)));
}

static void test_needs_an_empty_board(void)
{
    g_autoptr(HxRecord) game = start("classic", (HxChoices){.n_seats = 2}, "");
    g_autofree HxMove *moves = g_new(HxMove, HX_MAX_MOVES);
    g_autoptr(HxRecord) position = NULL;

    hx_state_list(hx_record_get_rules(game), hx_record_get_state(game), moves);
    g_assert_null(hx_record_play(game, &moves[0], NULL));
    position = hx_record_new(hx_record_get_rules(game), hx_record_get_state(game));
    g_assert_true(hx_rematch_is_possible(game));
    g_assert_false(hx_rematch_is_possible(position));
    g_assert_null(hx_rematch_new(position, HX_REMATCH_SAME));
}

static void assert_fair(const HxRecord *game)
{
    const HxBoard *board = hx_record_get_rules(game)->board;
    const HxTile *tiles = hx_record_get_state(game)->tiles;

    for (guint hex = 0; hex < board->n_hexes; hex++) {
        for (guint side = 0; hx_is_red_disc(tiles[hex].number) && side < 6; side++) {
            guint other = board->hexes[hex].neighbour[side];

            g_assert_false(other != HX_NO_INDEX && hx_is_red_disc(tiles[other].number));
        }
    }
}

static guint get_hidden(const HxRecord *game)
{
    guint hidden = 0;

    for (guint hex = 0; hex < hx_record_get_rules(game)->board->n_hexes; hex++)
        hidden |= hx_record_get_state(game)->tiles[hex].hidden;
    return hidden;
}

static void test_new_board(void)
{
    static const struct {
        const char *id, *rules;
        HxChoices choices;
    } cases[] = {
        {"classic", "flock", {.n_seats = 3, .target = 7, .hand_limit = 9, .discs = HX_DISCS_SHUFFLED}},
        {"classic", "-special-build", {.n_seats = 5}},
        {"coalitions", "", {.n_seats = 3, .target = 8}},
        {"outer-isles", "", {.n_seats = 4}},
        {"five-islands", "coalitions", {.n_seats = 2}},
        {"five-islands", "-oasis", {.n_seats = 3, .centre = HX_CENTRE_RANDOM}},
        {"five-islands", "", {.n_seats = 4, .centre = HX_CENTRE_FOGGY}},
        {"five-islands", "", {.n_seats = 4, .centre = HX_CENTRE_MISTY}},
        {"five-islands", "", {.n_seats = 4, .centre = HX_CENTRE_NUMBERLESS}},
    };

    for (guint i = 0; i < 2 * G_N_ELEMENTS(cases); i++) {
        g_autoptr(HxRecord) game = start(cases[i / 2].id, cases[i / 2].choices, cases[i / 2].rules);
        g_autoptr(HxRecord) again =
            hx_rematch_new(game, HX_REMATCH_NEW_BOARD | (i % 2 ? HX_REMATCH_NEXT_STARTER : 0));
        const HxRules *before = hx_record_get_rules(game), *after = hx_record_get_rules(again);

        g_assert_true(hx_rematch_can_change_board(game));
        g_assert_true(hx_rematch_can_change_board(again));
        g_assert_false(has_same_tiles(game, again));
        g_assert_cmpuint(after->in_force, ==, before->in_force);
        g_assert_cmpuint(after->target, ==, before->target);
        g_assert_cmpuint(after->hand_limit, ==, before->hand_limit);
        g_assert_cmpuint(after->colours[0], ==, before->colours[i % 2]);
        g_assert_cmpuint(get_hidden(again), ==, get_hidden(game));
        assert_fair(again);
    }
}

static void test_balanced_centre_stays(void)
{
    g_autoptr(HxRecord) game = start("five-islands", (HxChoices){.n_seats = 4}, "");
    g_autoptr(HxRecord) again = hx_rematch_new(game, HX_REMATCH_NEW_BOARD);

    assert_same_value(game, again, "Board", "d");
}

static void test_board_stays_without_its_scenario(void)
{
    const char *const labels[] = {"", "Long Gone", "The Five Islands"};

    for (guint i = 0; i < G_N_ELEMENTS(labels); i++) {
        g_autoptr(HxRecord) game = start("classic", (HxChoices){.n_seats = 3}, "");
        g_autoptr(HxRecord) again = NULL;

        hx_record_set_scenario(game, labels[i]);
        g_assert_false(hx_rematch_can_change_board(game));
        again = hx_rematch_new(game, HX_REMATCH_NEW_BOARD);
        g_assert_true(has_same_tiles(game, again));
    }
}

static void test_next_starter_keeps_everything(void)
{
    g_autoptr(HxRecord) game = start("five-islands", (HxChoices){.n_seats = 2}, "coalitions");
    g_autoptr(HxRecord) again = NULL;
    g_autofree char *clans = NULL;

    hx_record_set_name(game, 0, "Ann");
    hx_record_set_language(game, 0, "de");
    hx_record_set_name(game, 1, "Ben");
    hx_record_set_computer(game, 1, "hard");
    again = hx_rematch_new(game, HX_REMATCH_NEXT_STARTER);

    clans = dup_value(again, "Player 1", "clans");
    g_assert_cmpstr(clans, ==, "blue;white");
    g_assert_cmpstrv(hx_record_get_names(again), ((const char *[]){"Ben", "Ann", NULL}));
    g_assert_cmpstr(hx_record_get_computer(again, 0), ==, "hard");
    g_assert_cmpstr(hx_record_get_computer(again, 1), ==, "");
    g_assert_cmpstr(hx_record_get_language(again, 1), ==, "de");
    g_assert_cmpuint(hx_state_get_decider(hx_record_get_rules(again), hx_record_get_state(again)), ==, 0);
    g_assert_true(has_same_tiles(game, again));
    assert_same_value(game, again, "Clan red", "home");
    assert_same_value(game, again, "Clan white", "home");
    assert_same_value(game, again, "Board", "ports");
    assert_same_value(game, again, "Board", "spare-ports");
}

static void test_unnamed_players_keep_their_names(void)
{
    const char *const shown[] = {"Player 1", "Bruno", "Player 3"};
    g_autoptr(HxRecord) game = start("classic", (HxChoices){.n_seats = 3}, "");

    hx_record_set_computer(game, 1, "easy");
    for (guint round = 1; round <= 4; round++) {
        g_autoptr(HxRecord) before = game;

        game = hx_rematch_new(before, HX_REMATCH_NEXT_STARTER);
        for (guint seat = 0; seat < 3; seat++)
            g_assert_cmpstr(hx_record_get_names(game)[seat], ==, round == 3 ? "" : shown[(seat + round) % 3]);
    }
}

static void test_kept_names_are_translated(void)
{
    g_autoptr(HxRecord) game = start("classic", (HxChoices){.n_seats = 3}, "");
    g_autoptr(HxRecord) again = NULL;

    hx_catalog_set_folder(g_test_get_filename(G_TEST_BUILT, "..", "po", NULL));
    hx_record_set_computer(game, 1, "easy");
    hx_record_set_name(game, 2, "Cleo");
    again = hx_rematch_new(game, HX_REMATCH_NEXT_STARTER);

    const HxCatalog *arabic = hx_catalog_find("ar");
    const char *const *names = hx_record_get_names(again);

    g_assert_cmpstr(hx_term_name(arabic, names[0], 0, TRUE), ==, hx_term_player(arabic, 1, TRUE));
    g_assert_cmpstr(hx_term_name(arabic, names[0], 0, TRUE), !=, "Bruno");
    g_assert_cmpstr(hx_term_name(arabic, names[1], 1, FALSE), ==, "Cleo");
    g_assert_cmpstr(hx_term_name(arabic, names[2], 2, FALSE), ==, hx_term_player(arabic, 0, FALSE));
}

static void test_tally(void)
{
    g_autoptr(HxEveningTally) tally = hx_evening_tally_new();
    g_autoptr(HxRecord) first = start("coalitions", (HxChoices){.n_seats = 2}, "");
    g_autoptr(HxRecord) second = hx_rematch_new(first, HX_REMATCH_NEXT_STARTER | HX_REMATCH_NEW_BOARD);

    forfeit(first, 1);
    forfeit(second, 0);
    hx_evening_tally_record(tally, first);
    hx_evening_tally_record(tally, second);
    hx_evening_tally_record(tally, second);
    g_assert_cmpuint(hx_evening_tally_count_games(tally), ==, 2);
    g_assert_cmpuint(hx_evening_tally_get_wins(tally, first, 0), ==, 2);
    g_assert_cmpuint(hx_evening_tally_get_wins(tally, second, 1), ==, 2);
    g_assert_cmpuint(hx_evening_tally_get_wins(tally, second, 0), ==, 0);

    hx_record_undo(second);
    hx_evening_tally_record(tally, second);
    g_assert_cmpuint(hx_evening_tally_count_games(tally), ==, 1);
    forfeit(second, 1);
    hx_evening_tally_record(tally, second);
    g_assert_cmpuint(hx_evening_tally_get_wins(tally, second, 0), ==, 1);
    g_assert_cmpuint(hx_evening_tally_get_wins(tally, second, 1), ==, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_random_set_seed(1);
    g_test_add_func("/rematch/same-board", test_same_board);
    g_test_add_func("/rematch/face-down-tiles-are-shuffled", test_face_down_tiles_are_shuffled);
    g_test_add_func("/rematch/needs-an-empty-board", test_needs_an_empty_board);
    g_test_add_func("/rematch/new-board", test_new_board);
    g_test_add_func("/rematch/balanced-centre-stays", test_balanced_centre_stays);
    g_test_add_func("/rematch/board-stays-without-its-scenario", test_board_stays_without_its_scenario);
    g_test_add_func("/rematch/next-starter-keeps-everything", test_next_starter_keeps_everything);
    g_test_add_func("/rematch/unnamed-players-keep-their-names", test_unnamed_players_keep_their_names);
    g_test_add_func("/rematch/kept-names-are-translated", test_kept_names_are_translated);
    g_test_add_func("/rematch/written-rules-stay", test_written_rules_stay);
    g_test_add_func("/rematch/tally", test_tally);
    return g_test_run();
}
