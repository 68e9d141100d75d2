/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "support.h"

#include "model/bot-runner.h"

static HxGame *start_with_computers(guint n_people, const char *level)
{
    HxGame *game = hx_game_new(make_played(4, 0));

    for (guint seat = n_people; seat < 4; seat++)
        hx_game_set_computer(game, seat, level);
    return game;
}

static gboolean awaits_person(HxGame *game)
{
    return hx_game_is_person(game, hx_state_get_decider(hx_game_get_rules(game), get_truth(game)));
}

static void test_play_to_the_end(void)
{
    HxGame *game = start_with_computers(0, "easy");
    HxBotRunner *runner = hx_bot_runner_new(game);

    wait_until(hx_game_is_over(game));
    g_assert_false(hx_game_can_undo(game));
    g_assert_finalize_object(runner);
    g_assert_finalize_object(game);
}

static void test_undo_over_computers(void)
{
    g_autoptr(HxGame) game = start_with_computers(1, "easy");
    g_autoptr(HxBotRunner) runner = hx_bot_runner_new(game);

    play_any(game);
    play_any(game);
    wait_until(awaits_person(game));
    g_assert_cmpuint(hx_game_get_length(game), ==, 14);
    hx_game_undo(game);
    g_assert_cmpuint(hx_game_get_length(game), ==, 1);
    hx_game_redo(game);
    g_assert_cmpuint(hx_game_get_length(game), ==, 14);
}

static void test_holds_are_counted(void)
{
    g_autoptr(HxGame) game = start_with_computers(0, "easy");
    g_autoptr(HxBotRunner) runner = hx_bot_runner_new(game);
    HxHold *question = hx_game_hold_computers(game), *page = hx_game_hold_computers(game);

    run_pending();
    hx_hold_release(page);
    /* No timer is left, and no thought has begun. */
    g_assert_false(g_main_context_pending(NULL));
    g_assert_cmpuint(hx_game_get_length(game), ==, 0);
    hx_hold_release(question);
    wait_until(hx_game_get_length(game) > 0);
}

static void test_a_thought_is_dropped(void)
{
    g_autoptr(HxGame) game = start_with_computers(1, "expert");
    HxBotRunner *runner = hx_bot_runner_new(game);

    play_any(game);
    play_any(game);
    /* One turn of the loop starts the thought, and no more. */
    g_main_context_iteration(NULL, TRUE);
    hx_game_undo(game);
    g_main_context_iteration(NULL, TRUE);
    g_assert_cmpuint(hx_game_get_length(game), ==, 1);

    hx_game_redo(game);
    g_main_context_iteration(NULL, TRUE);
    g_assert_finalize_object(runner);
    g_main_context_iteration(NULL, TRUE);
    g_assert_cmpuint(hx_game_get_length(game), ==, 2);
}

static void test_pace_and_seats(void)
{
    g_autoptr(HxGame) game = start_with_computers(4, NULL);
    g_autoptr(HxBotRunner) runner = hx_bot_runner_new(game);

    g_object_set(runner, "pace", 3600 * 1000, NULL);
    hx_game_set_computer(game, 0, "normal");
    g_assert_false(g_main_context_pending(NULL));
    g_object_set(runner, "pace", 0, NULL);
    wait_until(awaits_person(game));
    g_assert_cmpuint(hx_game_get_length(game), ==, 2);

    hx_game_set_computer(game, 1, "from-a-later-version");
    g_assert_cmpstr(hx_game_get_computer(game, 1), ==, "normal");
}

static void test_computers_answer(void)
{
    g_autoptr(HxGame) game = hx_game_new(make_position("", "build"));
    g_autoptr(HxBotRunner) runner = hx_bot_runner_new(game);
    g_autoptr(HxSeatView) ann = open_view(game, 0);
    const HxProposal *proposals = hx_seat_view_get_negotiation(ann)->by_clan;

    hx_game_set_computer(game, 1, "normal");
    hx_game_set_computer(game, 2, "normal");
    g_assert_null(hx_seat_view_propose(ann, HX_CARDS(2, 2, 1, 1, 0), ORE));
    wait_until(hx_proposal_find_replies(proposals, HX_REPLY_PENDING) == 0);
    g_assert_cmpint(proposals[0].replies[1], ==, HX_REPLY_WILLING);
    g_assert_cmpint(proposals[0].replies[2], ==, HX_REPLY_DECLINED);

    /* Asked for any card, Cy names one that he has. */
    g_assert_null(hx_seat_view_propose(ann, HX_CARDS(2, 2, 0, 0, 0), ANY));
    wait_until(hx_proposal_find_replies(proposals, HX_REPLY_PENDING) == 0);
    g_assert_cmpint(proposals[0].replies[2], ==, HX_REPLY_COUNTERED);
    g_assert_cmphex(proposals[2].get, ==, HX_CARDS(2, 2, 0, 0, 0));
    g_assert_cmpuint(hx_cards_total(proposals[2].give), ==, 1);
    g_assert_null(hx_seat_view_reply(ann, proposals[2].id, TRUE));
    g_assert_cmpuint(hx_game_get_length(game), ==, 1);
}

static void test_a_proposal_to_a_computer_on_turn(void)
{
    g_autoptr(HxGame) game = hx_game_new(make_position("", "build"));
    g_autoptr(HxBotRunner) runner = hx_bot_runner_new(game);
    g_autoptr(HxSeatView) cy = open_view(game, 2);

    hx_game_set_computer(game, 0, "normal");
    g_assert_null(hx_seat_view_propose(cy, HX_CARDS(0, 0, 4, 3, 0), ORE));
    wait_until(hx_game_get_length(game) > 0);
    g_assert_true(hx_record_get_move(hx_game_get_record(game), 0)->verb == &hx_verb_trade);
    g_assert_cmphex(hx_move_get_received(hx_record_get_move(hx_game_get_record(game), 0)), ==,
                    HX_CARDS(0, 0, 4, 3, 0));
}

/* Seat 1 has muted them; seat 0 is asked once a turn, and waited for. */
static void test_computers_offer(void)
{
    g_autoptr(HxGame) game = start_with_computers(2, "normal");
    g_autoptr(HxBotRunner) runner = hx_bot_runner_new(game);
    g_autoptr(HxSeatView) view = open_view(game, 0);
    const HxNegotiation *negotiation = hx_seat_view_get_negotiation(view);
    guint last_turn = G_MAXUINT;

    hx_game_set_offer_policy(game, 1, HX_OFFERS_MUTED);
    for (guint offers = 0; offers < 3;) {
        wait_until(awaits_person(game) || hx_negotiation_is_open(negotiation) || hx_game_is_over(game));
        if (!hx_negotiation_is_open(negotiation)) {
            play_any(game);
            continue;
        }

        const HxProposal *offer = &negotiation->by_clan[get_truth(game)->turn];

        offers++;
        run_pending();
        g_assert_cmpuint(get_truth(game)->turns, !=, last_turn);
        last_turn = get_truth(game)->turns;
        g_assert_cmpuint(hx_proposal_find_replies(offer, HX_REPLY_PENDING), ==, 1);
        g_assert_null(hx_seat_view_reply(view, offer->id, FALSE));
        wait_until(!hx_negotiation_is_open(negotiation));
    }
}

static void hint_cb(GObject *source, GAsyncResult *result, gpointer move)
{
    HxHint hint;

    g_assert_true(hx_bot_runner_advise_finish(result, &hint));
    g_assert_cmpuint(hint.n_choices, >, 0);
    *(HxMove *) move = hint.choices[0].plan.moves[0];
}

static HxMove get_hint(HxRecord *record, guint seat)
{
    g_autoptr(HxGame) game = hx_game_new(record);
    g_autoptr(HxBotRunner) runner = hx_bot_runner_new(game);
    HxMove move = {0};

    hx_bot_runner_advise_async(runner, HX_FULL_SIGHT(seat), NULL, hint_cb, &move);
    wait_until(move.verb != NULL);
    return move;
}

/* A rival's hand is all of one resource or all of another, and so the bank differs too. */
static void test_a_hint_cannot_count_the_bank(void)
{
    g_autoptr(HxRecord) origin = make_position("", "build");
    const HxRules *rules = hx_record_get_rules(origin);
    HxState views[2];
    HxMove hints[2];

    for (guint i = 0; i < 2; i++) {
        HxState state = *hx_record_get_state(origin);

        state.clans[0].hand = 4 * BRICK + LUMBER;
        state.clans[1].hand = 6 * (i == 0 ? WOOL : ORE);
        hx_state_derive(rules, &state);

        HxRecord *record = hx_record_new(rules, &state);

        hx_sight_view_state(HX_FULL_SIGHT(0), record, &state, &views[i]);
        hints[i] = get_hint(record, 0);
    }
    g_assert_true(hx_state_equal(&views[0], &views[1]));
    g_assert_true(hints[0].verb == hints[1].verb);
    g_assert_cmpmem(hints[0].arg, sizeof hints[0].arg, hints[1].arg, sizeof hints[1].arg);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/bot-runner/play-to-the-end", test_play_to_the_end);
    g_test_add_func("/bot-runner/undo-over-computers", test_undo_over_computers);
    g_test_add_func("/bot-runner/holds-are-counted", test_holds_are_counted);
    g_test_add_func("/bot-runner/a-thought-is-dropped", test_a_thought_is_dropped);
    g_test_add_func("/bot-runner/pace-and-seats", test_pace_and_seats);
    g_test_add_func("/bot-runner/computers-answer", test_computers_answer);
    g_test_add_func("/bot-runner/a-proposal-to-a-computer-on-turn", test_a_proposal_to_a_computer_on_turn);
    g_test_add_func("/bot-runner/computers-offer", test_computers_offer);
    g_test_add_func("/bot-runner/a-hint-cannot-count-the-bank", test_a_hint_cannot_count_the_bank);
    return g_test_run();
}
