/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "support.h"

#include "rules/refusals.h"

static void test_signals(void)
{
    HxGame *game = hx_game_new(make_position("", "build"));
    guint events = 0, changes = 0, resets = 0, notifications = 0, can_undo = 0, lengths = 0, lines = 0;

    hx_game_uncover(game, 0);
    count_signal(game, "event", &events);
    count_signal(game, "changed", &changes);
    count_signal(game, "reset", &resets);
    count_signal(game, "notify", &notifications);
    count_signal(game, "notify::can-undo", &can_undo);
    count_signal(game, "notify::length", &lengths);
    count_signal(hx_game_get_log(game), "items-changed", &lines);

    /* Whatever changes nothing says nothing. */
    g_assert_true(try_move(game, "blue end") == &hx_refusal_not_your_turn);
    hx_game_uncover(game, 0);
    hx_game_undo(game);
    hx_game_redo(game);
    hx_game_leave_replay(game);
    hx_game_withdraw_offer(game);
    hx_game_set_title(game, "");
    hx_game_set_computer(game, 1, NULL);
    hx_game_set_language(game, 1, "");
    g_object_set(game, "pace", 0, "paused", FALSE, NULL);
    g_assert_cmpuint(events + changes + resets + notifications + lines, ==, 0);

    play(game, "red road a2-sw");
    play(game, "red road a2-e");
    g_assert_cmpuint(events, ==, 2);
    g_assert_cmpuint(changes, ==, 2);
    g_assert_cmpuint(lines, ==, 2);
    g_assert_cmpuint(lengths, ==, 2);
    g_assert_cmpuint(can_undo, ==, 1);
    g_assert_cmpuint(resets, ==, 0);

    hx_game_undo(game);
    g_assert_cmpuint(resets, ==, 1);
    g_assert_cmpuint(changes, ==, 3);
    g_assert_cmpuint(events, ==, 2);
    g_assert_cmpuint(can_undo, ==, 1);

    /* An entry may outlive its game. */
    HxLogEntry *entry = g_list_model_get_item(hx_game_get_log(game), 0);
    g_assert_finalize_object(game);
    g_assert_cmpuint(hx_log_entry_get_move(entry), ==, 1);
    g_assert_finalize_object(entry);
}

static void test_undo_by_agreement(void)
{
    g_autoptr(HxGame) game = hx_game_new(make_position("", "build"));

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

    g_autofree char *log = dup_log(game);
    g_auto(GStrv) around_notes = g_strsplit(log, "taken back", 0);
    g_assert_cmpuint(g_strv_length(around_notes), ==, 2);

    g_autofree char *text = hx_record_dup_save(hx_game_get_record(game));
    g_autoptr(HxGame) resumed = hx_game_new(parse_text(text, NULL));
    g_autofree char *resumed_log = dup_log(resumed);
    g_assert_cmpstr(resumed_log, ==, log);
    g_assert_true(hx_game_is_resumed(resumed));
}

static void test_undo_all(gconstpointer scenario)
{
    g_autoptr(HxGame) game = hx_game_new(start_game(scenario, &(HxChoices){.n_seats = 3}, 3));
    HxState start = *get_truth(game);

    for (guint i = 0; i < 300 && !hx_game_is_over(game); i++)
        play_any(game);

    HxState end = *get_truth(game);
    guint n_lines = g_list_model_get_n_items(hx_game_get_log(game));

    while (hx_game_can_undo(game))
        hx_game_undo(game);
    g_assert_true(hx_state_equal(get_truth(game), &start));
    g_assert_cmpuint(g_list_model_get_n_items(hx_game_get_log(game)), ==, 1);
    while (hx_game_can_redo(game))
        hx_game_redo(game);
    g_assert_true(hx_state_equal(get_truth(game), &end));
    g_assert_cmpuint(g_list_model_get_n_items(hx_game_get_log(game)), ==, n_lines + 1);
}

static void test_replay(void)
{
    g_autoptr(HxGame) game = hx_game_new(make_played(3, 200));
    guint events = 0, resets = 0, n_moves, revision = hx_game_get_revision(game);
    HxMove move = hx_move(&hx_verb_forfeit, 0, 0, 0);
    HxState past;

    count_signal(game, "event", &events);
    count_signal(game, "reset", &resets);
    hx_game_seek(game, 0);
    g_assert_cmpuint(hx_game_get_view(game)->clans[0].points, ==, 0);
    hx_game_seek(game, 1);
    g_assert_cmpuint(hx_game_get_view(game)->clans[0].points, ==, 1);
    g_assert_cmpuint(resets, ==, 1);
    g_assert_cmpuint(events, ==, 1);

    g_assert_nonnull(hx_game_play(game, &move));
    g_assert_false(hx_game_can_undo(game));
    hx_game_get_moves(game, &n_moves);
    g_assert_cmpuint(n_moves, ==, 0);

    hx_game_seek(game, 120);
    g_autoptr(HxRecord) branch = hx_game_dup_branch(game);
    hx_record_get_state_at(hx_game_get_record(game), 120, &past);
    g_assert_true(hx_state_equal(hx_record_get_state(branch), &past));

    hx_game_seek(game, G_MAXUINT);
    g_assert_cmpuint(hx_game_get_position(game), ==, 200);
    hx_game_leave_replay(game);
    g_assert_true(hx_game_awaits_person(game));
    g_assert_cmpuint(hx_game_get_revision(game), ==, revision);
}

static void test_last_round(void)
{
    g_autoptr(HxGame) game = hx_game_new(make_played(3, 200));
    GListModel *log = hx_game_get_log(game);
    guint rolls = 0;

    for (guint i = hx_game_find_last_round(game); i < g_list_model_get_n_items(log); i++) {
        g_autoptr(HxLogEntry) entry = g_list_model_get_item(log, i);

        rolls += hx_game_view_entry(game, entry).kind == &hx_event_roll;
    }
    g_assert_cmpuint(rolls, ==, 3);
}

static void test_rematch(void)
{
    HxRecord *first = start_game("five-islands", &(HxChoices){.n_seats = 2, .centre = HX_CENTRE_FOGGY}, 3);
    HxState start = *hx_record_get_state(first);
    guint moved = 0;

    hx_record_set_name(first, 1, "Ben");
    hx_record_set_language(first, 1, "de");
    play_random_moves(first, 50, 1);

    g_autoptr(HxGame) game = hx_game_new(first);
    for (guint round = 0; round < 5; round++) {
        g_autoptr(HxRecord) rematch = hx_game_dup_rematch(game);
        const HxState *state = hx_record_get_state(rematch);
        int balance[HX_N_TERRAINS][13] = {0}, none[HX_N_TERRAINS][13] = {0};

        g_assert_cmpuint(state->seed, !=, start.seed);
        g_assert_cmpstr(hx_record_get_names(rematch)[1], ==, "Ben");
        g_assert_cmpstr(hx_record_get_language(rematch, 1), ==, "de");
        for (guint hex = 0; hex < hx_game_get_rules(game)->board->n_hexes; hex++) {
            const HxTile *old = &start.tiles[hex], *new = &state->tiles[hex];

            balance[old->terrain][old->number]++;
            balance[new->terrain][new->number]--;
            moved += old->terrain != new->terrain;
            g_assert_true(old->hidden || memcmp(old, new, sizeof *old) == 0);
        }
        g_assert_cmpmem(balance, sizeof balance, none, sizeof none);
        assert_round_trip(rematch);
    }
    g_assert_cmpuint(moved, >, 0);

    g_autoptr(HxGame) written = hx_game_new(make_position("", "roll"));
    g_assert_null(hx_game_dup_rematch(written));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/game/signals", test_signals);
    g_test_add_func("/game/undo-by-agreement", test_undo_by_agreement);
    g_test_add_data_func("/game/undo-all/classic", "classic", test_undo_all);
    g_test_add_data_func("/game/undo-all/coalitions", "coalitions", test_undo_all);
    g_test_add_data_func("/game/undo-all/five-islands", "five-islands", test_undo_all);
    g_test_add_data_func("/game/undo-all/outer-isles", "outer-isles", test_undo_all);
    g_test_add_func("/game/replay", test_replay);
    g_test_add_func("/game/last-round", test_last_round);
    g_test_add_func("/game/rematch", test_rematch);
    return g_test_run();
}
