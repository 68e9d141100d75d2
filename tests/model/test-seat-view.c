/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "support.h"

#include "rules/refusals.h"

static const HxRefusal *try_move(HxGame *game, HxSeatView *view, const char *text)
{
    HxMove move = parse_move(game, text);

    return hx_seat_view_play(view, hx_seat_view_get_serial(view), &move, 1);
}

static void test_the_way_in(void)
{
    g_autoptr(HxGame) game = hx_game_new(make_position("", "roll"));
    g_autoptr(HxSeatView) ann = open_view(game, 0), ben = open_view(game, 1),
                          onlooker = open_view(game, HX_NOBODY);
    HxMove end = parse_move(game, "red end");
    guint serial = hx_seat_view_get_serial(ann);

    g_assert_true(try_move(game, ben, "red roll") == &hx_refusal_not_your_move);
    g_assert_true(try_move(game, ben, "red forfeit") == &hx_refusal_not_your_move);
    g_assert_true(try_move(game, onlooker, "red roll") == &hx_refusal_not_your_move);
    g_assert_true(try_move(game, ben, "blue roll") == &hx_refusal_not_your_turn);
    g_assert_true(try_move(game, ann, "red roll 6 6") == &hx_refusal_chosen_chance);
    g_assert_cmpuint(hx_game_get_revision(game), ==, 0);

    play(game, "red roll 1 2");
    g_assert_true(hx_seat_view_play(ann, serial, &end, 1) == &hx_refusal_stale);
    g_assert_true(try_move(game, ann, "red buy point") == &hx_refusal_chosen_chance);
    g_assert_true(try_move(game, ann, "red trade blue brick for ore") == &hx_refusal_not_agreed);
    hx_game_set_computer(game, 0, "easy");
    g_assert_true(try_move(game, ann, "red end") == &hx_refusal_not_your_move);
    g_assert_null(try_move(game, ben, "blue forfeit"));
}

static void test_real_dice_are_entered(void)
{
    g_autoptr(HxGame) game = hx_game_new(make_position("real-dice", "roll"));
    g_autoptr(HxSeatView) ann = open_view(game, 0);

    g_assert_null(try_move(game, ann, "red roll 6 6"));
}

static void test_the_way_out(void)
{
    g_autoptr(HxGame) game = hx_game_new(make_position("", "build"));
    g_autoptr(HxSeatView) ann = open_view(game, 0), ben = open_view(game, 1), cy = open_view(game, 2);
    const HxState *seen = hx_seat_view_get_state(cy);
    guint n_moves;

    play(game, "red buy monopoly");
    play(game, "red knight");
    play(game, "red robber b4");
    play(game, "red steal blue");
    g_assert_cmphex(seen->clans[0].hand | seen->clans[0].new_cards | seen->clans[1].cards | seen->seed, ==,
                    0);
    g_assert_cmpuint(seen->clans[1].points, ==, 1);
    g_assert_cmphex(seen->bank, ==, HX_CARDS(6, 6, 6, 6, 6));
    hx_seat_view_get_moves(cy, &n_moves);
    g_assert_cmpuint(n_moves, ==, 0);

    g_autofree char *own = dup_log(ann), *victims = dup_log(ben), *others = dup_log(cy);

    g_assert_nonnull(strstr(own, "Monopoly"));
    g_assert_null(strstr(victims, "Monopoly"));
    g_assert_nonnull(strstr(victims, "1 ore"));
    g_assert_null(strstr(others, "1 ore"));
}

static void test_a_forfeit_shows_nothing(void)
{
    g_autoptr(HxGame) game = hx_game_new(make_position("", "build"));
    g_autoptr(HxSeatView) view = open_view(game, HX_NOBODY);
    const HxClan *clans = hx_seat_view_get_state(view)->clans;

    play(game, "orange forfeit");
    play(game, "blue forfeit");
    g_assert_true(hx_game_is_over(game));
    g_assert_cmphex(clans[0].hand | clans[0].cards | clans[1].cards, ==, 0);

    g_autoptr(HxLogEntry) entry = g_list_model_get_item(G_LIST_MODEL(hx_seat_view_get_log(view)), 0);

    g_assert_cmphex(hx_log_entry_get_event(entry)->lost, ==, 9 * ANY);
}

static void test_signals(void)
{
    g_autoptr(HxGame) game = hx_game_new(make_position("", "roll"));
    HxSeatView *view = open_view(game, 1);
    GListModel *log = G_LIST_MODEL(hx_seat_view_get_log(view));
    guint changes = 0, notifications = 0;

    count_signal(view, "changed", &changes);
    count_signal(view, "notify", &notifications);
    hx_seat_view_refresh(view);
    hx_seat_view_withdraw(view);
    g_assert_cmpuint(changes, ==, 0);

    play(game, "red roll 3 4");
    for (guint i = 0; i < 4; i++)
        play(game, "orange discard wool");
    g_assert_cmpuint(changes, ==, 5);
    g_assert_cmpuint(notifications, ==, 0);

    g_autofree char *lines = dup_log(view);
    g_assert_cmpstr(lines, ==, "Ann rolls 7.\nCy discards: 4 wool.\n");

    /* An entry may outlive its view. */
    HxLogEntry *entry = g_list_model_get_item(log, 1);
    g_assert_finalize_object(view);
    g_assert_cmpuint(hx_log_entry_get_move(entry), ==, 5);
    g_assert_finalize_object(entry);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/seat-view/the-way-in", test_the_way_in);
    g_test_add_func("/seat-view/real-dice-are-entered", test_real_dice_are_entered);
    g_test_add_func("/seat-view/the-way-out", test_the_way_out);
    g_test_add_func("/seat-view/a-forfeit-shows-nothing", test_a_forfeit_shows_nothing);
    g_test_add_func("/seat-view/signals", test_signals);
    return g_test_run();
}
