/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "table-support.h"

static void offer_brick_for_ore(const Table *table)
{
    hx_hot_seat_uncover(table->hot_seat, 0);
    press(table->input, "Brick: 2");
    press(table->input, "You get: Ore");
    press(table->input, "Offer to Players");
}

static void test_an_offer_among_people(void)
{
    g_auto(Table) table = sit_down(make_position("", "build"));

    offer_brick_for_ore(&table);
    g_assert_true(hx_move_input_is_covered(table.input));
    g_assert_cmpint(hx_move_input_get_focus(table.input), ==, HX_FOCUS_PROMPT);
    g_assert_null(find(table.input, "Ben: Accept"));

    press(table.input, "Cy: Show Cards");
    g_assert_cmpstr(hx_option_get_look(find(table.input, "Cy: Accept"))->reason, ==, "Needs 1 more ore");
    press(table.input, "Cy: Decline");
    g_assert_false(hx_seat_view_get_sight(table.view).hand);

    press(table.input, "Ben: Show Cards");
    press(table.input, "Ben: Accept");
    g_assert_cmphex(get_truth(table.game)->clans[1].hand, ==, BRICK + 2 * ORE);
    g_assert_cmpuint(hx_seat_view_get_seat(table.view), ==, 0);
    g_assert_true(hx_move_input_is_covered(table.input));
}

static void test_another_persons_button_covers_the_hand(void)
{
    g_auto(Table) table = sit_down(make_position("", "build"));

    offer_brick_for_ore(&table);
    press(table.input, "Ben: Show Cards");
    press(table.input, "Cy: Decline");
    g_assert_false(hx_seat_view_get_sight(table.view).hand);

    press(table.input, "Ben: Show Cards");
    press(table.input, "Withdraw Offer");
    g_assert_false(hx_seat_view_get_sight(table.view).hand);
    g_assert_cmpuint(hx_seat_view_get_seat(table.view), ==, 0);
}

static void test_a_counter_offer(void)
{
    g_auto(Table) table = sit_down(make_position("", "build"));

    offer_brick_for_ore(&table);
    press(table.input, "Ben: Show Cards");
    press(table.input, "Ben: Counter-Offer");
    press(table.input, "You get: Brick: 1");
    press(table.input, "Offer to Ann");

    /* Nobody has seen that Ann has a second brick. */
    g_assert_null(find(table.input, "Ann: Accept"));
    press(table.input, "Ann: Show Cards");
    press(table.input, "Ann: Accept");
    g_assert_cmphex(get_truth(table.game)->clans[1].hand, ==, 2 * BRICK + 2 * ORE);
}

static void test_anyone_may_propose(void)
{
    g_auto(Table) table = sit_down(make_position("", "build"));

    hx_move_input_propose_as(table.input, 2);
    g_assert_null(find(table.input, "Trade with the bank"));
    press(table.input, "You give: Wool");
    press(table.input, "You get: Lumber");
    press(table.input, "Offer to Ann");
    g_assert_cmpuint(hx_seat_view_get_seat(table.view), ==, 0);
    press(table.input, "Ann: Decline");
    g_assert_cmpuint(g_list_model_get_n_items(hx_move_input_get_panel(table.input)), ==, 0);
}

static void test_each_answer_has_its_language(void)
{
    g_auto(Table) table = sit_down(make_position("", "build"));

    hx_hot_seat_set_language(table.hot_seat, 1, "de");
    offer_brick_for_ore(&table);
    g_assert_nonnull(find(table.input, "Ben: Ablehnen"));
    g_assert_nonnull(find(table.input, "Cy: Decline"));
}

static void test_the_bank_counts_up_to_its_rate(void)
{
    g_auto(Table) table = sit_down(make_position("", "build"));

    play(table.game, "red end");
    play(table.game, "blue roll 1 1");
    play(table.game, "blue end");
    play(table.game, "orange roll 1 1");
    hx_hot_seat_uncover(table.hot_seat, 2);
    press(table.input, "Wool: 6");
    press(table.input, "You get: Ore");
    press(table.input, "You get: Brick");
    g_assert_cmpstr(hx_option_get_look(find(table.input, "Trade with the bank"))->reason, ==,
                    "Needs 2 more wool");
    hx_option_reduce(find(table.input, "You get: Brick"));
    press(table.input, "Trade with the bank");
    g_assert_cmphex(get_truth(table.game)->clans[2].hand, ==, HX_CARDS(0, 0, 2, 3, 1));
    g_assert_nonnull(find(table.input, "You give: Wool: 0"));
}

/* Through whole games, the row is lit exactly when pressing it opens the trade. */
static void test_the_trade_row_is_never_lit_and_dead(void)
{
    g_auto(Table) table = sit_down(start_game("classic", &(HxChoices){.n_seats = 5}, 4));
    guint n_lit = 0;

    for (guint i = 0; i < 300; i++) {
        if (i % 3 != 0)
            hx_hot_seat_uncover(table.hot_seat, hx_seat_view_get_seat(table.view));

        HxOption *row = hx_option_group_get(hx_move_input_get_options(table.input, HX_OPTIONS_COSTS, 0), 4);
        gboolean is_lit = hx_option_get_look(row)->possible;

        if (hx_clan_count_resources(&get_truth(table.game)->clans[hx_seat_view_get_seat(table.view)]) == 0)
            g_assert_false(is_lit);
        hx_option_activate(row);
        g_assert_cmpint(find(table.input, "You give") != NULL, ==, is_lit);
        g_assert_cmpint(*take_notice(table.input) == '\0', ==, is_lit);
        hx_move_input_cancel(table.input);
        n_lit += is_lit;
        play_any(table.game);
    }
    g_assert_cmpuint(n_lit, >, 20);
}

static Table sit_down_with(const char *rules, HxCards anns, HxCards bens)
{
    g_autoptr(HxRecord) origin = make_position(rules, "build");
    HxState state = *hx_record_get_state(origin);

    state.clans[0].hand = anns;
    state.clans[1].hand = bens;
    hx_state_derive(hx_record_get_rules(origin), &state);
    return sit_down(hx_record_new(hx_record_get_rules(origin), &state));
}

static void test_an_empty_hand_is_not_asked(void)
{
    g_auto(Table) table = sit_down_with("", 2 * BRICK, 0);

    offer_brick_for_ore(&table);
    g_assert_null(find(table.input, "Player 2: Decline"));
    g_assert_true(shows(table.input, "No cards"));
    /* That the third has no ore is a secret. */
    press(table.input, "Player 3: Decline");
    press(table.input, "Close");
}

static void test_why_there_is_no_trade(void)
{
    const struct {
        const char *rules;
        HxCards anns, bens;
        const char *reason;
    } cases[] = {
        {"", 0, ORE, "You have no resource cards to trade."},
        {"no-player-trade", 3 * BRICK + ORE, ORE,
         "Only the bank trades now, and you have too few cards of any one kind for its rates."},
        {"no-player-trade", 3 * BRICK, 19 * LUMBER,
         "Only the bank trades now, and you have too few cards of any one kind for its rates."},
        {"no-player-trade", 4 * BRICK, HX_CARDS(0, 19, 13, 16, 19), "The bank has run out."},
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(Table) table = sit_down_with(cases[i].rules, cases[i].anns, cases[i].bens);

        hx_hot_seat_uncover(table.hot_seat, 0);
        hx_move_input_choose(table.input, &hx_verb_bank, HX_NOBODY);
        g_assert_cmpstr(take_notice(table.input), ==, cases[i].reason);
    }
}

static void test_muting_computers(void)
{
    HxRecord *record = make_played(4, 0);

    for (guint seat = 2; seat < 4; seat++)
        hx_record_set_computer(record, seat, "normal");

    g_auto(Table) table = sit_down(record);

    while (find(table.input, "Player 1: Mute Offers") == NULL) {
        g_assert_false(hx_game_is_over(table.game));
        if (hx_seat_view_is_deciding(table.view))
            play_any(table.game);
        else
            g_main_context_iteration(NULL, TRUE);
    }
    g_assert_true(shows(table.input, " offers a trade."));
    press(table.input, "Player 1: Mute Offers");
    press(table.input, "Player 2: None This Round");
    g_assert_cmpint(hx_game_get_offer_policy(table.game, 0), ==, HX_OFFERS_MUTED);
    g_assert_cmpint(hx_game_get_offer_policy(table.game, 1), ==, HX_OFFERS_DECLINED_THIS_ROUND);
    wait_until(!hx_negotiation_is_open(hx_game_get_negotiation(table.game)));
}

static void test_an_offer_is_prepared_on_a_device(void)
{
    g_autoptr(HxGame) game = hx_game_new(make_position("", "roll"));
    g_autoptr(HxSeatView) view = open_view(game, 1);
    g_autoptr(HxMoveInput) ben = hx_move_input_new_for_device(view);

    press(ben, "Ore: 3");
    press(ben, "You get: Brick");
    g_assert_false(hx_option_get_look(find(ben, "Offer to Ann"))->possible);
    play(game, "red roll 1 1");
    g_assert_false(hx_game_is_held(game));
    press(ben, "Offer to Ann");
    g_assert_cmphex(hx_game_get_negotiation(game)->by_clan[1].give, ==, ORE);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    find_catalogs();
    g_test_add_func("/trading/an-offer-among-people", test_an_offer_among_people);
    g_test_add_func("/trading/another-persons-button-covers-the-hand",
                    test_another_persons_button_covers_the_hand);
    g_test_add_func("/trading/a-counter-offer", test_a_counter_offer);
    g_test_add_func("/trading/anyone-may-propose", test_anyone_may_propose);
    g_test_add_func("/trading/each-answer-has-its-language", test_each_answer_has_its_language);
    g_test_add_func("/trading/the-bank-counts-up-to-its-rate", test_the_bank_counts_up_to_its_rate);
    g_test_add_func("/trading/the-trade-row-is-never-lit-and-dead", test_the_trade_row_is_never_lit_and_dead);
    g_test_add_func("/trading/an-empty-hand-is-not-asked", test_an_empty_hand_is_not_asked);
    g_test_add_func("/trading/why-there-is-no-trade", test_why_there_is_no_trade);
    g_test_add_func("/trading/muting-computers", test_muting_computers);
    g_test_add_func("/trading/an-offer-is-prepared-on-a-device", test_an_offer_is_prepared_on_a_device);
    return g_test_run();
}
