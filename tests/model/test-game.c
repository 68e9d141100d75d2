/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "support.h"

#include "rules/refusals.h"

static void test_signals(void)
{
    HxGame *game = hx_game_new(make_position("", "build"));
    HxMove wrong = parse_move(game, "blue end");
    guint moves = 0, changes = 0, jumps = 0, releases = 0;

    count_signal(game, "moved", &moves);
    count_signal(game, "changed", &changes);
    count_signal(game, "jumped", &jumps);
    count_signal(game, "released", &releases);

    /* Whatever changes nothing says nothing. */
    g_assert_true(hx_game_play(game, &wrong) == &hx_refusal_not_your_turn);
    hx_game_undo(game);
    hx_game_redo(game);
    hx_game_set_computer(game, 1, NULL);
    hx_game_set_language(game, 1, "");
    hx_game_set_offer_policy(game, 1, HX_OFFERS_HEARD);
    g_assert_cmpuint(moves + changes + jumps, ==, 0);

    play(game, "red road a2-sw");
    hx_game_undo(game);
    g_assert_cmpuint(moves, ==, 1);
    g_assert_cmpuint(jumps, ==, 1);
    g_assert_cmpuint(changes, ==, 2);

    HxHold *first = hx_game_hold_computers(game), *second = hx_game_hold_computers(game);

    hx_hold_release(first);
    g_assert_true(hx_game_is_held(game));
    hx_hold_release(second);
    g_assert_cmpuint(releases, ==, 1);
    g_assert_finalize_object(game);
}

static void test_all_or_none(void)
{
    g_autoptr(HxGame) game = hx_game_new(make_position("", "build"));
    HxMove moves[] = {parse_move(game, "red road a2-sw"), parse_move(game, "red city a2.s")};

    play(game, "red end");
    hx_game_undo(game);
    g_assert_true(hx_game_play_all(game, moves, 2) == &hx_refusal_cost);
    g_assert_cmpuint(hx_game_get_length(game), ==, 0);
    g_assert_true(hx_game_can_redo(game));
}

static void test_undo_by_agreement(void)
{
    g_autoptr(HxGame) game = hx_game_new(make_position("", "build"));
    g_autoptr(HxSeatView) view = open_view(game, HX_NOBODY);

    hx_seat_view_get_log(view);
    play(game, "red end");
    g_assert_false(hx_game_undo_needs_agreement(game));
    play(game, "blue roll");
    g_assert_true(hx_game_undo_needs_agreement(game));

    HxState rolled = *get_truth(game);
    for (guint i = 0; i < 2; i++) {
        hx_game_undo(game);
        play(game, "blue roll");
        g_assert_true(hx_state_equal(get_truth(game), &rolled));
    }

    g_autofree char *log = dup_log(view);
    g_auto(GStrv) around_notes = g_strsplit(log, "taken back", 0);
    g_assert_cmpuint(g_strv_length(around_notes), ==, 2);

    g_autofree char *text = hx_record_dup_save(hx_game_get_record(game));
    g_autoptr(HxGame) resumed = hx_game_new(parse_text(text, NULL));
    g_autoptr(HxSeatView) resumed_view = open_view(resumed, HX_NOBODY);
    g_autofree char *resumed_log = dup_log(resumed_view);
    g_assert_cmpstr(resumed_log, ==, log);
}

static void test_undo_takes_a_whole_act(void)
{
    g_autoptr(HxGame) game = hx_game_new(make_position("", "roll"));

    play(game, "red roll 3 4");
    for (guint i = 0; i < 4; i++)
        play(game, "orange discard wool");
    play(game, "red robber b4");
    play(game, "red steal blue");
    hx_game_undo(game);
    g_assert_cmpuint(hx_game_get_length(game), ==, 5);
    hx_game_undo(game);
    g_assert_cmpuint(hx_game_get_length(game), ==, 1);
    hx_game_redo(game);
    g_assert_cmpuint(hx_game_get_length(game), ==, 5);
}

/* The log that followed every step is the one that a fresh view tells. */
static void assert_log_is_fresh(HxGame *game, HxSeatView *view)
{
    g_autoptr(HxSeatView) fresh = open_view(game, 0);
    g_autofree char *followed = dup_log(view), *told = dup_log(fresh);

    g_assert_cmpstr(followed, ==, told);
}

static void test_undo_all(gconstpointer scenario)
{
    g_autoptr(HxGame) game = hx_game_new(start_game(scenario, &(HxChoices){.n_seats = 3}, 3));
    g_autoptr(HxSeatView) view = open_view(game, 0);
    HxState start = *get_truth(game);

    hx_seat_view_get_log(view);
    for (guint i = 0; i < 300 && !hx_game_is_over(game); i++)
        play_any(game);
    assert_log_is_fresh(game, view);

    HxState end = *get_truth(game);

    while (hx_game_can_undo(game))
        hx_game_undo(game);
    g_assert_true(hx_state_equal(get_truth(game), &start));
    while (hx_game_can_redo(game))
        hx_game_redo(game);
    g_assert_true(hx_state_equal(get_truth(game), &end));
    assert_log_is_fresh(game, view);
}

static void test_muting_is_saved(void)
{
    g_autoptr(HxGame) game = hx_game_new(make_position("", "build"));

    hx_game_set_offer_policy(game, 0, HX_OFFERS_MUTED);
    hx_game_set_offer_policy(game, 1, HX_OFFERS_DECLINED_THIS_ROUND);
    hx_game_set_offer_policy(game, 2, HX_OFFERS_DECLINED_THIS_ROUND);
    play(game, "red end");
    g_assert_cmpint(hx_game_get_offer_policy(game, 1), ==, HX_OFFERS_HEARD);
    g_assert_cmpint(hx_game_get_offer_policy(game, 2), ==, HX_OFFERS_DECLINED_THIS_ROUND);

    g_autofree char *text = hx_record_dup_save(hx_game_get_record(game));
    g_autoptr(HxGame) resumed = hx_game_new(parse_text(text, NULL));

    g_assert_cmpint(hx_game_get_offer_policy(resumed, 0), ==, HX_OFFERS_MUTED);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/game/undo-all/classic", "classic", test_undo_all);
    g_test_add_data_func("/game/undo-all/coalitions", "coalitions", test_undo_all);
    g_test_add_data_func("/game/undo-all/five-islands", "five-islands", test_undo_all);
    g_test_add_data_func("/game/undo-all/outer-isles", "outer-isles", test_undo_all);
    g_test_add_func("/game/signals", test_signals);
    g_test_add_func("/game/all-or-none", test_all_or_none);
    g_test_add_func("/game/undo-by-agreement", test_undo_by_agreement);
    g_test_add_func("/game/undo-takes-a-whole-act", test_undo_takes_a_whole_act);
    g_test_add_func("/game/muting-is-saved", test_muting_is_saved);
    return g_test_run();
}
