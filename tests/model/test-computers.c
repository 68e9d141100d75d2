/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "support.h"

#include "rules/refusals.h"

#define BRICK hx_cards_of(HX_BRICK, 1)
#define ORE hx_cards_of(HX_ORE, 1)

static void run_pending(void)
{
    while (g_main_context_iteration(NULL, FALSE))
        continue;
}

static HxGame *start_with_computers(guint n_people, const char *level)
{
    HxGame *game = hx_game_new(make_played(4, 0));

    for (guint seat = n_people; seat < 4; seat++)
        hx_game_set_computer(game, seat, level);
    return game;
}

static void test_play_to_the_end(void)
{
    HxGame *game = start_with_computers(0, "easy");

    g_assert_true(hx_game_is_thinking(game));
    wait_until(hx_game_is_over(game));
    g_assert_false(hx_game_is_thinking(game));
    g_assert_false(hx_game_can_undo(game));
    g_assert_finalize_object(game);
}

static void test_undo_over_computers(void)
{
    g_autoptr(HxGame) game = start_with_computers(1, "easy");

    play_any(game);
    play_any(game);
    g_assert_true(try_move(game, "blue forfeit") == &hx_refusal_not_your_turn);
    wait_until(hx_game_awaits_person(game));
    g_assert_cmpuint(hx_game_get_length(game), ==, 14);

    hx_game_undo(game);
    g_assert_cmpuint(hx_game_get_length(game), ==, 1);
    g_assert_false(hx_game_is_thinking(game));
    hx_game_redo(game);
    g_assert_cmpuint(hx_game_get_length(game), ==, 14);
}

static void test_interruptions(void)
{
    HxGame *game = start_with_computers(1, "hard");

    play_any(game);
    play_any(game);
    /* One turn of the loop starts the thought, and no more. */
    g_main_context_iteration(NULL, TRUE);
    hx_game_undo(game);
    hx_game_request_hint(game);
    wait_until(hx_game_get_hint(game) != NULL);
    run_pending();
    g_assert_cmpuint(hx_game_get_length(game), ==, 1);

    hx_game_set_paused(game, TRUE);
    hx_game_redo(game);
    g_assert_false(g_main_context_pending(NULL));
    hx_game_set_paused(game, FALSE);
    g_main_context_iteration(NULL, TRUE);
    g_assert_finalize_object(game);
    run_pending();
}

static void test_switch_seats(void)
{
    g_autoptr(HxGame) game = start_with_computers(4, NULL);

    hx_game_set_computer(game, 0, "normal");
    hx_game_set_pace(game, 3600 * 1000);
    run_pending();
    g_assert_cmpuint(hx_game_get_length(game), ==, 0);
    hx_game_set_pace(game, 0);
    wait_until(hx_game_awaits_person(game));
    g_assert_cmpuint(hx_game_get_length(game), ==, 2);

    hx_game_set_computer(game, 1, "from-a-later-version");
    g_assert_cmpstr(hx_game_get_computer(game, 1), ==, "normal");
    hx_game_set_computer(game, 1, NULL);
    g_assert_true(hx_game_awaits_person(game));
}

static void test_hint(void)
{
    g_autoptr(HxGame) game = hx_game_new(make_position("", "build"));

    hx_game_request_hint(game);
    g_assert_true(hx_game_is_thinking(game));
    wait_until(hx_game_get_hint(game) != NULL);
    g_assert_false(hx_game_is_thinking(game));
    g_assert_null(hx_game_check(game, hx_game_get_hint(game)));
    g_assert_cmpuint(hx_game_get_length(game), ==, 0);
    hx_game_cover(game);
    g_assert_null(hx_game_get_hint(game));
}

static void test_offer_among_people(void)
{
    g_autoptr(HxGame) game = hx_game_new(make_position("", "build"));

    hx_game_uncover(game, 0);
    g_assert_nonnull(hx_game_make_offer(game, 0, BRICK, 0));
    g_assert_nonnull(hx_game_make_offer(game, 0, 5 * BRICK, ORE));
    g_assert_null(hx_game_get_offer(game));

    /* Cy has no ore, and nothing says so. */
    g_assert_null(hx_game_make_offer(game, 0, BRICK, ORE));
    g_assert_cmpint(hx_game_get_offer(game)->answers[1], ==, HX_ANSWER_PENDING);
    g_assert_cmpint(hx_game_get_offer(game)->answers[2], ==, HX_ANSWER_PENDING);
    g_assert_cmpuint(hx_game_get_revision(game), ==, 0);
    g_assert_nonnull(hx_game_accept_offer(game, 2));
    g_assert_nonnull(hx_game_accept_offer(game, 0));

    hx_game_uncover(game, 1);
    g_assert_cmpuint(hx_game_get_view(game)->clans[0].hand, ==, 0);
    g_assert_null(hx_game_accept_offer(game, 1));
    g_assert_cmpuint(get_truth(game)->clans[1].hand, ==, BRICK + 2 * ORE);
    g_assert_null(hx_game_get_offer(game));
    g_assert_cmpuint(hx_game_get_viewer(game), ==, 0);
    g_assert_true(hx_game_is_covered(game));

    hx_game_uncover(game, 0);
    g_assert_null(hx_game_make_offer(game, 0, BRICK, ORE));
    play(game, "red end");
    g_assert_null(hx_game_get_offer(game));
}

static void test_offer_to_computers(void)
{
    g_autoptr(HxGame) game = hx_game_new(make_position("", "build"));

    hx_game_set_computer(game, 1, "normal");
    hx_game_set_computer(game, 2, "normal");
    g_assert_nonnull(try_move(game, "red trade blue brick for ore ore ore"));
    g_assert_null(hx_game_make_offer(game, 0, HX_CARDS(2, 2, 1, 1, 0), ORE));
    g_assert_cmpint(hx_game_get_offer(game)->answers[1], ==, HX_ANSWER_WILLING);
    g_assert_cmpint(hx_game_get_offer(game)->answers[2], ==, HX_ANSWER_DECLINED);
    g_assert_nonnull(hx_game_accept_offer(game, 2));
    g_assert_null(hx_game_accept_offer(game, 1));
    g_assert_cmpuint(get_truth(game)->clans[0].hand, ==, 2 * ORE);
}

static void test_computers_offers(void)
{
    g_autoptr(HxGame) game = start_with_computers(2, "normal");
    guint offers = 0, last_turn = G_MAXUINT;

    while (offers < 3) {
        g_assert_false(hx_game_is_over(game));
        wait_until(!hx_game_is_thinking(game));
        if (hx_game_get_offer(game) == NULL) {
            play_any(game);
            continue;
        }

        offers++;
        g_assert_cmpuint(get_truth(game)->turns, !=, last_turn);
        last_turn = get_truth(game)->turns;
        hx_game_withdraw_offer(game);
        hx_game_decline_offer(game, 0);
        run_pending();
        g_assert_cmpint(hx_game_get_offer(game)->answers[1], ==, HX_ANSWER_PENDING);
        hx_game_decline_offer(game, 1);
        g_assert_null(hx_game_get_offer(game));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/computers/play-to-the-end", test_play_to_the_end);
    g_test_add_func("/computers/undo", test_undo_over_computers);
    g_test_add_func("/computers/interruptions", test_interruptions);
    g_test_add_func("/computers/switch-seats", test_switch_seats);
    g_test_add_func("/computers/hint", test_hint);
    g_test_add_func("/offers/among-people", test_offer_among_people);
    g_test_add_func("/offers/to-computers", test_offer_to_computers);
    g_test_add_func("/offers/from-computers", test_computers_offers);
    return g_test_run();
}
