/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "support.h"

/* A bit for each clan whose resource cards show, or whose development cards do. */
static guint hands_shown(HxGame *game)
{
    guint shown = 0;

    for (guint clan = 0; clan < hx_game_get_rules(game)->n_clans; clan++)
        shown |= (guint) (hx_game_get_view(game)->clans[clan].hand != 0) << clan;
    return shown;
}

static guint cards_shown(HxGame *game)
{
    const HxClan *clans = hx_game_get_view(game)->clans;
    guint shown = 0;

    for (guint clan = 0; clan < hx_game_get_rules(game)->n_clans; clan++)
        shown |= (guint) (clans[clan].cards + clans[clan].new_cards != 0) << clan;
    return shown;
}

static void test_hot_seat(void)
{
    g_autoptr(HxGame) game = hx_game_new(make_position("", "build"));
    guint n_moves;

    g_assert_true(hx_game_is_covered(game));
    g_assert_cmpuint(hands_shown(game) | cards_shown(game), ==, 0);
    g_assert_true(hx_game_get_moves(game, &n_moves)->verb == &hx_verb_end);
    g_assert_cmpuint(n_moves, ==, 1);

    hx_game_uncover(game, 0);
    g_assert_cmpuint(hands_shown(game), ==, 1);
    g_assert_cmpuint(cards_shown(game), ==, 0);
    hx_game_show_cards(game, TRUE);
    g_assert_cmpuint(cards_shown(game), ==, 1);

    play(game, "red end");
    g_assert_cmpuint(hx_game_get_viewer(game), ==, 1);
    g_assert_cmpuint(hands_shown(game) | cards_shown(game), ==, 0);
    g_assert_cmpuint(hx_game_get_view(game)->clans[1].points, ==, 1);

    /* Another player's discard takes the screen, and gives it back covered. */
    hx_game_uncover(game, 1);
    play(game, "blue roll 3 4");
    g_assert_cmpuint(hx_game_get_viewer(game), ==, 2);
    g_assert_cmpuint(hands_shown(game), ==, 0);
    hx_game_uncover(game, 2);
    for (guint i = 0; i < 4; i++) {
        g_assert_cmpuint(hands_shown(game), ==, 4);
        play(game, "orange discard wool");
    }
    g_assert_cmpuint(hx_game_get_viewer(game), ==, 1);
    g_assert_true(hx_game_is_covered(game));

    hx_game_uncover(game, 1);
    hx_game_undo(game);
    g_assert_cmpuint(hands_shown(game), ==, 0);
}

static void test_one_person(void)
{
    g_autoptr(HxGame) game = hx_game_new(make_position("", "build"));

    hx_game_set_computer(game, 0, "easy");
    g_assert_cmpuint(hx_game_get_viewer(game), ==, HX_NOBODY);
    hx_game_uncover(game, 0);
    g_assert_cmpuint(hands_shown(game), ==, 0);

    hx_game_set_computer(game, 2, "hard");
    g_assert_false(hx_game_is_covered(game));
    hx_game_cover(game);
    hx_game_uncover(game, 2);
    g_assert_cmpuint(hands_shown(game), ==, 2);
    g_assert_cmpuint(cards_shown(game), ==, 2);

    hx_game_set_computer(game, 0, NULL);
    g_assert_cmpuint(hands_shown(game) | cards_shown(game), ==, 0);
}

static void test_open_hands(void)
{
    g_autoptr(HxGame) game = hx_game_new(make_position("open-hands", "build"));

    g_assert_false(hx_game_is_covered(game));
    g_assert_cmpuint(hands_shown(game), ==, 7);
    g_assert_cmpuint(cards_shown(game), ==, 3);
}

static void test_log(void)
{
    g_autoptr(HxGame) game = hx_game_new(make_position("", "build"));
    GListModel *log = hx_game_get_log(game);
    guint renewals = 0;

    hx_game_show_cards(game, TRUE);
    play(game, "red buy monopoly");
    play(game, "red knight");
    play(game, "red robber b4");
    play(game, "red steal blue");

    g_autofree char *own = dup_log(game);
    g_autoptr(HxLogEntry) theft = g_list_model_get_item(log, g_list_model_get_n_items(log) - 1);
    g_assert_nonnull(strstr(own, "Monopoly"));
    g_assert_cmpuint(hx_game_view_entry(game, theft).gained, ==, hx_cards_of(HX_ORE, 1));

    count_signal(log, "items-changed", &renewals);
    hx_game_cover(game);
    g_assert_cmpuint(renewals, ==, 1);
    g_assert_true(hx_game_view_entry(game, theft).covered);

    g_autofree char *covered = dup_log(game);
    g_assert_null(strstr(covered, "Monopoly"));
    hx_game_uncover(game, 2);
    g_autofree char *onlookers = dup_log(game);
    g_assert_cmpstr(onlookers, ==, covered);
}

static void test_replay(void)
{
    g_autoptr(HxGame) game = hx_game_new(make_position("", "build"));

    hx_game_show_cards(game, TRUE);
    play(game, "red buy monopoly");
    hx_game_seek(game, 0);
    hx_game_uncover(game, 1);
    g_assert_cmpuint(hands_shown(game) | cards_shown(game), ==, 0);
    hx_game_leave_replay(game);
    g_assert_true(hx_game_is_covered(game));

    play(game, "blue forfeit");
    play(game, "orange forfeit");
    hx_game_seek(game, 0);
    g_assert_cmpuint(hands_shown(game), ==, 7);
    g_assert_cmpuint(cards_shown(game), ==, 3);
}

/* Whenever the screen has just passed, it shows what an onlooker may know, and asking reveals every move. */
static void test_whole_games(gconstpointer scenario)
{
    g_autoptr(HxGame) game = hx_game_new(start_game(scenario, &(HxChoices){.n_seats = 3}, 11));
    const HxRules *rules = hx_game_get_rules(game);
    g_autofree HxMove *moves = g_new(HxMove, HX_MAX_MOVES);
    guint passes = 0, n_moves;
    HxState onlookers;

    for (guint i = 0; i < 600 && !hx_game_is_over(game); i++) {
        guint viewer = hx_game_get_viewer(game);

        hx_game_uncover(game, viewer);
        hx_game_show_cards(game, TRUE);
        hx_game_get_moves(game, &n_moves);
        g_assert_cmpuint(n_moves, ==, hx_state_list(rules, get_truth(game), moves));
        play_any(game);
        if (hx_game_get_viewer(game) == viewer || get_truth(game)->stage == HX_STAGE_SETUP ||
            hx_game_is_over(game))
            continue;

        passes++;
        hx_state_view(rules, get_truth(game), HX_NOBODY, &onlookers);
        g_assert_true(hx_state_equal(hx_game_get_view(game), &onlookers));

        const HxMove *covered = hx_game_get_moves(game, &n_moves);
        for (guint j = 0; j < n_moves; j++)
            g_assert_null(hx_state_check(rules, get_truth(game), &covered[j]));
    }
    g_assert_cmpuint(passes, >, 20);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/secrets/hot-seat", test_hot_seat);
    g_test_add_func("/secrets/one-person", test_one_person);
    g_test_add_func("/secrets/open-hands", test_open_hands);
    g_test_add_func("/secrets/log", test_log);
    g_test_add_func("/secrets/replay", test_replay);
    g_test_add_data_func("/secrets/whole-games/classic", "classic", test_whole_games);
    g_test_add_data_func("/secrets/whole-games/coalitions", "coalitions", test_whole_games);
    g_test_add_data_func("/secrets/whole-games/outer-isles", "outer-isles", test_whole_games);
    return g_test_run();
}
