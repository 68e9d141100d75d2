/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "table-support.h"

/* A bit for each clan whose resource cards show, and three places higher for its development cards. */
static guint find_shown(const Table *table)
{
    const HxClan *clans = hx_seat_view_get_state(table->view)->clans;
    guint shown = 0;

    for (guint clan = 0; clan < 3; clan++)
        shown |= (guint) (clans[clan].hand != 0) << clan |
                 (guint) (clans[clan].cards + clans[clan].new_cards != 0) << (3 + clan);
    return shown;
}

static void test_the_screen_passes_covered(void)
{
    g_auto(Table) table = sit_down(make_position("", "build"));

    g_assert_cmpuint(find_shown(&table), ==, 0);
    hx_hot_seat_uncover(table.hot_seat, 0);
    g_assert_cmpuint(find_shown(&table), ==, 001);
    hx_hot_seat_uncover_cards(table.hot_seat);
    g_assert_cmpuint(find_shown(&table), ==, 011);

    press(table.input, "End turn");
    g_assert_cmpuint(hx_seat_view_get_seat(table.view), ==, 1);
    g_assert_cmpuint(find_shown(&table), ==, 0);

    /* Another player's discard takes the screen, and gives it back covered. */
    hx_hot_seat_uncover(table.hot_seat, 1);
    play(table.game, "blue roll 3 4");
    g_assert_cmpuint(hx_seat_view_get_seat(table.view), ==, 2);
    g_assert_cmpuint(find_shown(&table), ==, 0);
    hx_hot_seat_uncover(table.hot_seat, 2);
    perform(table.input, &(HxMove){&hx_verb_discard, {HX_WOOL}, .clan = 2});
    g_assert_cmpuint(hx_seat_view_get_seat(table.view), ==, 1);
    g_assert_cmpuint(find_shown(&table), ==, 0);

    hx_hot_seat_uncover(table.hot_seat, 1);
    hx_hot_seat_undo(table.hot_seat);
    g_assert_cmpuint(find_shown(&table), ==, 0);
}

static void test_a_peek_uncovers_nothing(void)
{
    g_auto(Table) table = sit_down(make_position("", "build"));

    hx_hot_seat_peek(table.hot_seat, TRUE);
    g_assert_cmpuint(find_shown(&table), ==, 011);
    hx_hot_seat_peek(table.hot_seat, FALSE);
    g_assert_cmpuint(find_shown(&table), ==, 0);

    hx_hot_seat_peek(table.hot_seat, TRUE);
    press(table.input, "End turn");
    g_assert_cmpuint(find_shown(&table), ==, 0);
}

static void test_one_person_is_never_covered(void)
{
    HxRecord *record = make_position("", "build");

    hx_record_set_computer(record, 0, "easy");
    hx_record_set_computer(record, 2, "easy");

    g_auto(Table) table = sit_down(record);

    hx_hot_seat_cover(table.hot_seat);
    hx_hot_seat_uncover(table.hot_seat, 2);
    g_assert_cmpuint(find_shown(&table), ==, 022);
    hx_hot_seat_set_computer(table.hot_seat, 0, NULL);
    g_assert_cmpuint(find_shown(&table), ==, 0);
}

static void test_no_detour_shows_a_hand(void)
{
    g_auto(Table) table = sit_down(make_position("", "build"));

    hx_move_input_request_hint(table.input);
    g_assert_cmpstr(take_notice(table.input), ==, "Show your cards first.");
    hx_move_input_choose(table.input, &hx_verb_road, 0);
    hx_move_input_choose(table.input, &hx_verb_bank, 0);
    g_assert_cmpuint(find_shown(&table), ==, 0);

    hx_hot_seat_set_computer(table.hot_seat, 2, "easy");
    hx_hot_seat_set_computer(table.hot_seat, 0, "easy");
    g_assert_cmpuint(find_shown(&table), ==, 0);
    hx_hot_seat_set_computer(table.hot_seat, 0, NULL);

    for (guint seat = 0; seat < 2; seat++) {
        hx_move_input_forfeit(table.input, seat);
        press(table.input, "Forfeit");
        g_assert_cmpuint(find_shown(&table), ==, 0);
    }
    g_assert_true(hx_game_is_over(table.game));
    hx_hot_seat_undo(table.hot_seat);
    g_assert_cmpuint(find_shown(&table), ==, 0);
}

static void test_open_hands(void)
{
    g_auto(Table) table = sit_down(make_position("open-hands", "build"));

    g_assert_cmpuint(find_shown(&table), ==, 037);
}

static void test_the_log_follows_the_cover(void)
{
    g_auto(Table) table = sit_down(make_position("", "build"));
    GListModel *log = G_LIST_MODEL(hx_seat_view_get_log(table.view));
    guint n_turned = 0;

    hx_hot_seat_uncover_cards(table.hot_seat);
    play(table.game, "red buy monopoly");

    g_autoptr(HxLogEntry) purchase = g_list_model_get_item(log, 0);

    g_assert_cmpuint(hx_log_entry_get_event(purchase)->what, ==, HX_MONOPOLY);
    count_signal(log, "turned", &n_turned);
    hx_hot_seat_cover(table.hot_seat);
    g_assert_cmpuint(n_turned, ==, 1);
    g_assert_cmpuint(hx_log_entry_get_event(purchase)->what, ==, HX_N_CARDS);
}

static void test_replay(void)
{
    g_auto(Table) table = sit_down(make_played(3, 200));

    hx_move_input_cancel(table.input);
    hx_hot_seat_uncover_cards(table.hot_seat);
    hx_hot_seat_seek(table.hot_seat, 0);
    g_assert_true(hx_game_is_held(table.game));
    g_assert_cmpuint(hx_seat_view_get_state(table.view)->clans[0].points, ==, 0);
    hx_hot_seat_step(table.hot_seat, 1);
    g_assert_cmpuint(hx_seat_view_get_state(table.view)->clans[0].points, ==, 1);

    hx_hot_seat_step(table.hot_seat, G_MAXINT);
    hx_hot_seat_uncover(table.hot_seat, 1);
    hx_hot_seat_peek(table.hot_seat, TRUE);
    g_assert_cmpuint(hx_seat_view_get_position(table.view), ==, 200);
    g_assert_cmpuint(find_shown(&table), ==, 0);
    g_assert_false(hx_hot_seat_can_undo(table.hot_seat));

    g_assert_true(hx_move_input_cancel(table.input));
    g_assert_true(hx_seat_view_is_deciding(table.view));
    g_assert_false(hx_game_is_held(table.game));
    g_assert_cmpuint(find_shown(&table), ==, 0);
    g_assert_cmpuint(hx_game_get_revision(table.game), ==, 0);
}

static void test_somebody_who_is_away(void)
{
    g_auto(Table) table = sit_down(make_position("", "build"));

    hx_hot_seat_uncover(table.hot_seat, 0);
    hx_hot_seat_set_away(table.hot_seat, 0, TRUE);
    g_assert_cmpuint(hx_seat_view_get_seat(table.view), ==, HX_NOBODY);
    g_assert_true(shows(table.input, "Waiting for Ann"));
    g_assert_null(find(table.input, "End turn"));

    /* With a flat battery. */
    hx_hot_seat_uncover(table.hot_seat, 0);
    press_place(table.input, "a2-sw");
    press(table.input, "End turn");
    g_assert_cmpuint(hx_seat_view_get_seat(table.view), ==, 1);
}

static void test_each_seat_has_its_language(void)
{
    g_auto(Table) table = sit_down(make_position("", "build"));
    HxOption *end = find(table.input, "End turn");

    hx_hot_seat_set_language(table.hot_seat, 1, "de");
    hx_hot_seat_set_computer(table.hot_seat, 2, "easy");
    hx_option_activate(end);
    g_assert_true(shows(table.input, "Ben, du bist"));

    /* It stays through a computer's turn. */
    play(table.game, "blue roll 1 2");
    play(table.game, "blue end");
    g_assert_true(hx_seat_view_get_words(table.view)->catalog == hx_catalog_find("de"));

    /* It leaves the table with its player. */
    hx_hot_seat_set_away(table.hot_seat, 1, TRUE);
    g_assert_true(hx_seat_view_get_words(table.view)->catalog != hx_catalog_find("de"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    find_catalogs();
    g_test_add_func("/hot-seat/the-screen-passes-covered", test_the_screen_passes_covered);
    g_test_add_func("/hot-seat/a-peek-uncovers-nothing", test_a_peek_uncovers_nothing);
    g_test_add_func("/hot-seat/one-person-is-never-covered", test_one_person_is_never_covered);
    g_test_add_func("/hot-seat/no-detour-shows-a-hand", test_no_detour_shows_a_hand);
    g_test_add_func("/hot-seat/open-hands", test_open_hands);
    g_test_add_func("/hot-seat/the-log-follows-the-cover", test_the_log_follows_the_cover);
    g_test_add_func("/hot-seat/replay", test_replay);
    g_test_add_func("/hot-seat/somebody-who-is-away", test_somebody_who_is_away);
    g_test_add_func("/hot-seat/each-seat-has-its-language", test_each_seat_has_its_language);
    return g_test_run();
}
