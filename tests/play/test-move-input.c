/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "table-support.h"

#include "play/pictures.h"
#include "play/score.h"

#define COALITIONS                                                                        \
    "[Game]\nformat=1\nseed=7\nrules=coalitions\n[Board]\n"                               \
    "a=-;forest 6;hills 9;pasture 3\nb=pasture 4;mountains 8;fields 5;forest 10\n"        \
    "c=hills 11;fields 2;desert;mountains 12;forest 4\nrobber=c3\n"                       \
    "[Player 1]\nname=Ann\nclans=red;orange\n[Player 2]\nname=Ben\nclans=blue;white\n"    \
    "[Clan red]\nsettlements=a2.s\nroads=a2-se\nhand=wool 5\ncards=knight 1;monopoly 1\n" \
    "[Clan orange]\nsettlements=c1.s\nhand=brick 1;wool 1;grain 1;ore 1\n"                \
    "[Clan blue]\nsettlements=b4.s\nhand=ore 3\n[Clan white]\nsettlements=c5.s\n[Turn]\nstage=roll\n"

static gboolean is_possible(HxMoveInput *input, const char *name)
{
    return hx_option_get_look(find(input, name))->possible;
}

static void test_options_last_and_tell_only_of_changes(void)
{
    g_auto(Table) table = sit_down(make_position("", "build"));
    guint road_changes = 0, city_changes = 0, prompts = 0;

    hx_hot_seat_uncover(table.hot_seat, 0);

    HxOption *road = find(table.input, "Build road");

    count_signal(road, "notify", &road_changes);
    count_signal(find(table.input, "Build city"), "notify", &city_changes);
    count_signal(table.input, "notify::prompt", &prompts);
    press_place(table.input, "a2-sw");
    g_assert_true(find(table.input, "Build road") == road);
    g_assert_cmpstr(hx_option_get_look(road)->detail, ==, "13 left");
    g_assert_cmpuint(road_changes, ==, 1);
    g_assert_cmpuint(city_changes + prompts, ==, 0);

    hx_option_activate(find(table.input, "Build city"));
    g_assert_cmpstr(take_notice(table.input), ==, "Still needed: 1 grain, 2 ore");
    press_place(table.input, "c5-e");
    g_assert_cmpstr(take_notice(table.input), ==, "That place is not joined to this clan’s pieces.");
}

static void test_a_discard_is_chosen_changed_and_confirmed(void)
{
    g_auto(Table) table = sit_down_at("two-discards");
    guint length = hx_game_get_length(table.game), hand_overs = hx_move_input_count_hand_overs(table.input);

    g_assert_null(find(table.input, "Confirm"));
    hx_hot_seat_uncover(table.hot_seat, 0);
    for (guint i = 0; i < 4; i++) {
        g_assert_false(is_possible(table.input, "Confirm"));
        press(table.input, i % 2 ? "Ore: " : "Discard card: Ore");
    }
    g_assert_false(is_possible(table.input, "Discard card: Ore"));
    hx_option_reduce(find(table.input, "Discard card: Ore"));
    press(table.input, "Discard card: Ore (3)");
    g_assert_cmpuint(hx_game_get_length(table.game), ==, length);

    g_autoptr(HxOption) confirm = g_object_ref(find(table.input, "Confirm"));

    hx_option_activate(confirm);
    hx_option_activate(confirm);
    g_assert_cmpuint(hx_game_get_length(table.game), ==, length + 4);
    g_assert_cmpuint(hx_move_input_count_hand_overs(table.input), ==, hand_overs + 1);
    g_assert_cmpint(hx_move_input_get_focus(table.input), ==, HX_FOCUS_PROMPT);
    g_assert_true(hx_move_input_is_covered(table.input));
}

static void test_devices_discard_at_the_same_time(void)
{
    g_auto(Table) table = sit_down_at("two-discards");
    g_autoptr(HxSeatView) red = open_view(table.game, 0), blue = open_view(table.game, 1);
    g_autoptr(HxMoveInput) first = hx_move_input_new_for_device(red),
                           second = hx_move_input_new_for_device(blue);

    g_assert_true(hx_move_input_must_act(second));
    for (guint i = 0; i < 4; i++)
        press(second, i > 0 ? "Discard card: Ore" : "Discard card: Wool");
    press(second, "Confirm");
    g_assert_false(hx_move_input_must_act(second));
    perform(first, &(HxMove){&hx_verb_discard, {HX_ORE}, .clan = 0});
    run_pending();
    g_assert_cmphex(get_truth(table.game)->clans[1].hand, ==, 2 * WOOL + 3 * ORE);
}

static void test_a_single_victim_is_robbed_unasked(void)
{
    g_auto(Table) table = sit_down(make_position("", "build"));

    play(table.game, "red knight");
    press_place(table.input, "b4");
    g_assert_cmphex(get_truth(table.game)->clans[1].hand, ==, 2 * ORE);
    g_assert_cmpint(hx_move_input_get_focus(table.input), ==, HX_FOCUS_PROMPT);
}

static void test_an_own_clan_is_robbed_only_on_purpose(void)
{
    g_auto(Table) table = sit_down(parse_text(COALITIONS, NULL));

    play(table.game, "red knight");
    press_place(table.input, "c1");
    g_assert_cmpint(hx_move_input_get_focus(table.input), ==, HX_FOCUS_PROMPT);
    press(table.input, "Rob: Ann (Orange)");
    g_assert_cmpuint(hx_game_get_length(table.game), ==, 2);
    press(table.input, "Pass");
}

static void test_a_full_turn_of_coalitions_takes_seven_clicks(void)
{
    g_auto(Table) table = sit_down(parse_text(COALITIONS, NULL));

    play(table.game, "red roll 1 1");
    press(table.input, "Red: Wool");
    press(table.input, "Orange: Brick");
    press(table.input, "Red: Wool");
    press(table.input, "Trade with the bank: 4 wool for 1 lumber");
    press_place(table.input, "a2-sw");
    press(table.input, "End turn");
    g_assert_cmpuint(hx_game_get_length(table.game), ==, 5);
    g_assert_cmpuint(get_truth(table.game)->turn, ==, 1);
}

static void test_skipping_a_stage_does_not_interrupt(void)
{
    g_auto(Table) table = sit_down(parse_text(COALITIONS, NULL));

    play(table.game, "red roll 1 1");
    press(table.input, "Orange: Buy development card");
    press(table.input, "Buy development card");
    g_assert_cmpstr(hx_move_input_get_prompt(table.input)->detail, ==,
                    "Skipped: Swap, Trade. Undo goes back.");
    press(table.input, "End turn");
    g_assert_null(hx_move_input_get_prompt(table.input)->detail);
}

static void test_only_the_rolls_decisions_belong_to_its_stage(void)
{
    g_auto(Table) seven = sit_down(parse_text(COALITIONS, NULL));
    g_auto(Table) knight = sit_down(parse_text(COALITIONS, NULL));

    play(seven.game, "red monopoly grain");
    play(seven.game, "red roll 3 4");
    g_assert_true(hx_option_get_look(find(seven.input, "1. Roll"))->chosen);
    play(knight.game, "red roll 1 1");
    play(knight.game, "red knight");
    g_assert_true(hx_option_get_look(find(knight.input, "2. Swap"))->chosen);
}

static void test_only_the_buyer_sees_the_card(void)
{
    g_auto(Table) table = sit_down(parse_text(COALITIONS, NULL));

    play(table.game, "red roll 1 1");
    perform(table.input, &(HxMove){&hx_verb_buy, .clan = 2});
    hx_hot_seat_undo(table.hot_seat);
    hx_hot_seat_cover(table.hot_seat);
    press(table.input, "Orange: Buy development card");
    press(table.input, "Buy development card");

    const char *effect = hx_term_card_effect(hx_catalog_find("en"), hx_seat_view_get_bought_card(table.view));

    g_assert_false(shows(table.input, effect));
    press(table.input, "Look");
    g_assert_true(shows(table.input, effect));
    press(table.input, "End turn");
    g_assert_false(shows(table.input, effect));
}

static void test_one_card_is_played_without_showing_the_rest(void)
{
    g_auto(Table) table = sit_down(parse_text(COALITIONS, NULL));

    press(table.input, "Red: Play a Development Card");
    press(table.input, "Year of Plenty");
    press(table.input, "Play Year of Plenty");
    g_assert_cmpstr(take_notice(table.input), ==, "You have no such card that can be played now.");

    press(table.input, "Red: Play a Development Card");
    press(table.input, "Monopoly");
    press(table.input, "Play Monopoly: Ore");
    g_assert_null(hx_option_get_look(find(table.input, "Play Monopoly: Ore"))->badge);
    hx_option_activate(hx_move_input_find_option(table.input, "hx_play_move:0:0:monopoly:0:4:0:0"));
    g_assert_cmphex(get_truth(table.game)->clans[0].hand, ==, 5 * WOOL + 4 * ORE);
    g_assert_cmpuint(hx_seat_view_get_state(table.view)->clans[0].covered_cards, ==, 1);
}

static void test_a_full_hand_gets_a_quiet_warning(void)
{
    g_auto(Table) table = sit_down(make_position("", "roll"));

    play(table.game, "red roll 3 3");
    g_assert_null(hx_move_input_get_prompt(table.input)->detail);
    hx_hot_seat_uncover(table.hot_seat, 0);
    g_assert_cmpstr(hx_move_input_get_prompt(table.input)->detail, ==,
                    "Ann could still build, and would risk 4 cards on a 7.");
    press(table.input, "End turn");
    g_assert_cmpuint(get_truth(table.game)->turn, ==, 1);
}

static void test_a_question_holds_the_computers(void)
{
    g_auto(Table) table = sit_down(make_position("", "roll"));

    hx_hot_seat_set_computer(table.hot_seat, 0, "easy");
    hx_move_input_forfeit(table.input, 1);
    /* As when another page has come and gone. */
    hx_hold_release(hx_game_hold_computers(table.game));
    run_pending();
    g_assert_true(hx_game_is_held(table.game));
    g_assert_true(shows(table.input, "Ann is about to roll."));
    press(table.input, "Cancel");
    wait_until(hx_game_get_length(table.game) > 0);
}

static void test_a_hint_knows_only_what_is_in_sight(void)
{
    g_auto(Table) table = sit_down(parse_text(COALITIONS, NULL));

    hx_move_input_request_hint(table.input);
    wait_until(shows(table.input, "Hint: "));
    g_assert_true(shows(table.input, "Hint: Roll the dice"));
    g_assert_false(hx_seat_view_get_sight(table.view).cards);
    press(table.input, "Make This Move");
    g_assert_cmpuint(hx_game_get_length(table.game), ==, 1);

    hx_move_input_undo(table.input);
    press(table.input, "Everyone Agrees");
    g_assert_cmpuint(hx_game_get_length(table.game), ==, 0);
}

static void test_the_table_changes_the_target(void)
{
    g_auto(Table) table = sit_down(make_position("", "build"));

    hx_move_input_change_target(table.input);
    g_assert_false(is_possible(table.input, "Everyone Agrees"));
    press(table.input, "Lower Target");
    press(table.input, "Lower Target");
    press(table.input, "Everyone Agrees");
    g_assert_cmpuint(hx_seat_view_get_rules(table.view)->target, ==, 8);
    g_assert_null(find(table.input, "Everyone Agrees"));
}

/* Whole random games: every score adds up, and every line of the log has something to show. */
static void test_scores_and_pictures(void)
{
    static const char *const scenarios[] = {"classic", "coalitions", "five-islands", "outer-isles"};
    guint n_bonuses = 0;

    for (guint i = 0; i < G_N_ELEMENTS(scenarios); i++) {
        HxRecord *record = start_game(scenarios[i], &(HxChoices){.n_seats = 3}, i);

        play_random_moves(record, 3000, i);

        g_auto(Table) table = sit_down(record);
        const HxState *state = hx_seat_view_get_state(table.view);
        GListModel *log = G_LIST_MODEL(hx_seat_view_get_log(table.view));
        guint n_lines = g_list_model_get_n_items(log), n_sentences = 0;

        for (guint clan = 0; clan < hx_game_get_rules(table.game)->n_clans; clan++) {
            HxScorePart parts[HX_MAX_SCORE_PARTS];
            guint sum = 0;

            for (guint n = hx_score_list_parts(hx_seat_view_get_words(table.view), state, clan, parts);
                 n-- > 0;)
                sum += parts[n].points;
            g_assert_cmpuint(sum, ==, state->clans[clan].points);
        }
        for (guint line = 0; line < n_lines; line++) {
            g_autoptr(HxLogEntry) entry = g_list_model_get_item(log, line);
            HxPictures pictures = {0};
            g_autofree char *words = hx_pictures_add_entry(&pictures, table.view, entry);

            g_assert_true(words != NULL || pictures.n > 1);
            n_sentences += words != NULL && g_str_has_suffix(words, ".");
            if (hx_log_entry_get_event(entry)->kind == &hx_event_monopoly)
                g_assert_cmpuint(pictures.n, ==, 2);
            n_bonuses += g_strcmp0(words, "Island bonus") == 0;
        }
        g_assert_cmpuint(n_sentences * 20, <, n_lines);
    }
    g_assert_cmpuint(n_bonuses, >, 0);
}

static void test_a_recap_reaches_past_idle_rounds(void)
{
    HxRecord *record = make_position("", "build");
    g_autoptr(HxGame) game = hx_game_new(record);

    play(game, "red buy knight");
    for (guint turn = 0; turn < 6; turn++) {
        g_autofree char *end = g_strconcat(hx_colour_names[turn % 3], " end", NULL);
        g_autofree char *roll = g_strconcat(hx_colour_names[(turn + 1) % 3], " roll 1 1", NULL);

        play(game, end);
        play(game, roll);
    }

    g_auto(Table) table = sit_down(hx_record_branch(record, hx_record_get_length(record)));

    g_assert_true(shows(table.input, "Ann buys"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/move-input/options-last-and-tell-only-of-changes",
                    test_options_last_and_tell_only_of_changes);
    g_test_add_func("/move-input/a-discard-is-chosen-changed-and-confirmed",
                    test_a_discard_is_chosen_changed_and_confirmed);
    g_test_add_func("/move-input/devices-discard-at-the-same-time", test_devices_discard_at_the_same_time);
    g_test_add_func("/move-input/a-single-victim-is-robbed-unasked", test_a_single_victim_is_robbed_unasked);
    g_test_add_func("/move-input/an-own-clan-is-robbed-only-on-purpose",
                    test_an_own_clan_is_robbed_only_on_purpose);
    g_test_add_func("/move-input/a-full-turn-of-coalitions-takes-seven-clicks",
                    test_a_full_turn_of_coalitions_takes_seven_clicks);
    g_test_add_func("/move-input/skipping-a-stage-does-not-interrupt",
                    test_skipping_a_stage_does_not_interrupt);
    g_test_add_func("/move-input/only-the-rolls-decisions-belong-to-its-stage",
                    test_only_the_rolls_decisions_belong_to_its_stage);
    g_test_add_func("/move-input/only-the-buyer-sees-the-card", test_only_the_buyer_sees_the_card);
    g_test_add_func("/move-input/one-card-is-played-without-showing-the-rest",
                    test_one_card_is_played_without_showing_the_rest);
    g_test_add_func("/move-input/a-full-hand-gets-a-quiet-warning", test_a_full_hand_gets_a_quiet_warning);
    g_test_add_func("/move-input/a-question-holds-the-computers", test_a_question_holds_the_computers);
    g_test_add_func("/move-input/a-hint-knows-only-what-is-in-sight",
                    test_a_hint_knows_only_what_is_in_sight);
    g_test_add_func("/move-input/a-recap-reaches-past-idle-rounds", test_a_recap_reaches_past_idle_rounds);
    g_test_add_func("/move-input/the-table-changes-the-target", test_the_table_changes_the_target);
    g_test_add_func("/move-input/scores-and-pictures", test_scores_and_pictures);
    return g_test_run();
}
