/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Keeping games, listing them and getting them back. */
#include "support.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>

static void test_every_move(void)
{
    HxAutosave *autosave = start_saved(20);
    HxGame *game = g_object_ref(hx_autosave_get_game(autosave));
    g_autoptr(GFile) file = g_object_ref(hx_autosave_get_file(autosave));
    guint notifications = 0;

    count_signal(autosave, "notify", &notifications);
    play_saved(autosave);
    g_assert_cmpuint(count_moves(file, ""), ==, 21);
    g_assert_cmpuint(count_moves(file, ".previous"), ==, 20);
    g_assert_cmpuint(notifications, ==, 0);

    /* Closing does not wait for the main loop. */
    for (guint i = 0; i < 5; i++)
        play_any(game);
    hx_game_undo(game);
    g_assert_finalize_object(autosave);
    g_assert_finalize_object(game);
    g_assert_cmpuint(count_moves(file, ""), ==, 25);

    g_autoptr(HxAutosave) resumed = hx_autosave_open(file, NULL, NULL);
    g_assert_true(g_file_equal(hx_autosave_get_file(resumed), file));
    g_assert_cmpuint(hx_record_get_length(hx_game_get_record(hx_autosave_get_game(resumed))), ==, 26);
}

static void test_two_windows(void)
{
    g_autoptr(HxAutosave) first = start_saved(20);
    g_autoptr(HxAutosave) second = hx_autosave_open(hx_autosave_get_file(first), NULL, NULL);
    guint forks = 0;

    count_signal(first, "forked", &forks);
    count_signal(second, "forked", &forks);
    play_saved(first);
    play_saved(first);
    g_assert_cmpuint(forks, ==, 0);
    play_saved(second);
    g_assert_cmpuint(forks, ==, 1);
    g_assert_cmpuint(count_moves(hx_autosave_get_file(first), ""), ==, 22);
    g_assert_cmpuint(count_moves(hx_autosave_get_file(second), ""), ==, 21);
    play_saved(first);
    play_saved(second);
    g_assert_cmpuint(forks, ==, 1);
}

static void test_outside_file(void)
{
    g_autoptr(HxRecord) record = make_played(3, 20);
    g_autoptr(GFile) file = dup_outside_file("mailed.hexholm");
    g_autoptr(GError) error = NULL;
    g_autofree char *stamp = NULL;

    empty_home();
    g_assert_true(hx_record_save(record, g_file_peek_path(file), NULL));

    g_autoptr(HxAutosave) autosave = hx_autosave_open(file, &stamp, NULL);
    g_assert_true(hx_autosave_flush(autosave));
    g_assert_false(g_file_query_exists(hx_autosave_get_file(autosave), NULL));
    play_saved(autosave);
    g_assert_cmpuint(count_moves(file, ""), ==, 20);
    g_assert_cmpuint(count_moves(hx_autosave_get_file(autosave), ""), ==, 21);

    /* Saved and opened again, it is the same kept game. */
    g_autofree char *stale = g_strdup(stamp);
    g_autofree char *text = hx_record_dup_save(hx_game_get_record(hx_autosave_get_game(autosave)));
    g_assert_true(hx_document_write(file, text, &stamp, NULL));
    g_autoptr(HxAutosave) again = hx_autosave_open(file, NULL, NULL);
    g_assert_true(g_file_equal(hx_autosave_get_file(again), hx_autosave_get_file(autosave)));

    g_assert_false(hx_document_write(file, "older", &stale, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
    g_assert_cmpuint(count_moves(file, ""), ==, 21);
}

/* A limit on the size of files stops a write halfway, as a full disk does, and binds root too. */
static void test_full_disk(void)
{
    g_autoptr(HxAutosave) autosave = start_saved(20);
    GFile *file = hx_autosave_get_file(autosave);
    struct rlimit usual, full;
    guint notifications = 0;

    play_saved(autosave);
    count_signal(autosave, "notify::problem", &notifications);
    getrlimit(RLIMIT_FSIZE, &usual);
    full = (struct rlimit){100, usual.rlim_max};
    (void) signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &full);
    play_saved(autosave);
    play_saved(autosave);
    gboolean flushed = hx_autosave_flush(autosave);
    setrlimit(RLIMIT_FSIZE, &usual);

    g_assert_false(flushed);
    g_assert_nonnull(hx_autosave_get_problem(autosave));
    g_assert_cmpuint(notifications, ==, 1);
    g_assert_cmpuint(count_moves(file, ""), ==, 21);
    g_assert_cmpuint(count_moves(file, ".previous"), ==, 20);

    g_assert_true(hx_autosave_flush(autosave));
    g_assert_null(hx_autosave_get_problem(autosave));
    g_assert_cmpuint(notifications, ==, 2);
    g_assert_cmpuint(count_moves(file, ""), ==, 23);
}

static void test_fallback(void)
{
    g_autoptr(GFile) obstacle = g_file_new_build_filename(g_get_user_data_dir(), "hexholm", NULL);
    g_autoptr(GFile) fallback = dup_outside_file("elsewhere.hexholm");

    empty_home();
    g_assert_true(g_file_set_contents(g_file_peek_path(obstacle), "", 0, NULL));

    g_autoptr(HxAutosave) autosave = start_saved(20);
    g_assert_nonnull(hx_autosave_get_problem(autosave));
    g_assert_true(hx_autosave_save_elsewhere(autosave, fallback, NULL));
    play_saved(autosave);
    g_assert_cmpuint(count_moves(fallback, ""), ==, 21);
    g_assert_true(hx_autosave_flush(autosave));
    g_assert_nonnull(hx_autosave_get_fallback(autosave));

    g_file_delete(obstacle, NULL, NULL);
    play_saved(autosave);
    g_assert_null(hx_autosave_get_problem(autosave));
    g_assert_null(hx_autosave_get_fallback(autosave));
    g_assert_cmpuint(count_moves(hx_autosave_get_file(autosave), ""), ==, 22);
}

static void test_recovery(void)
{
    g_autoptr(HxAutosave) autosave = start_saved(20);
    GFile *file = hx_autosave_get_file(autosave);
    g_autoptr(GError) error = NULL;

    g_assert_false(hx_games_folder_can_recover(file));
    play_saved(autosave);
    g_assert_cmpint(truncate(g_file_peek_path(file), 700), ==, 0);
    g_assert_null(hx_autosave_open(file, NULL, &error));
    g_assert_error(error, HX_FILE_ERROR, HX_FILE_ERROR_CUT_OFF);

    /* The damaged file does not push the good copy out. */
    g_autoptr(GFile) damaged = g_object_ref(file);
    play_saved(autosave);
    g_assert_true(hx_games_folder_can_recover(damaged));
    g_assert_true(hx_games_folder_recover(damaged, NULL));
    g_assert_cmpuint(count_moves(damaged, ""), ==, 20);
}

static GFile *keep(const char *title, gint64 played, gboolean finished)
{
    g_autoptr(HxRecord) record = make_position("", "build");
    GFile *file = hx_games_folder_dup_new_file();
    g_autofree char *stamp = NULL;

    hx_record_set_title(record, title);
    hx_record_set_played(record, played);
    if (finished) {
        play_text(record, "red forfeit");
        play_text(record, "orange forfeit");
    }

    g_autofree char *text = hx_record_dup_save(record);
    g_assert_true(hx_games_folder_write(file, text, &stamp, NULL));
    return file;
}

static void test_list(void)
{
    HxSavedGames *games = hx_saved_games_new();
    guint changes = 0;

    empty_home();
    g_assert_cmpuint(refresh(games), ==, 0);

    g_autoptr(GFile) won = keep("won", 3000, TRUE);
    g_autoptr(GFile) old = keep("old", 1000, FALSE);
    g_autoptr(GFile) recent = keep("recent", 2000, FALSE);
    g_autoptr(GFile) damaged = keep("damaged", 2500, FALSE);
    g_assert_cmpint(truncate(g_file_peek_path(damaged), 100), ==, 0);

    g_assert_cmpuint(refresh(games), ==, 4);
    g_assert_cmpint(get_listed(games, 0)->condition, ==, HX_GAME_DAMAGED);
    g_assert_cmpstr(get_listed(games, 1)->title, ==, "recent");
    g_assert_cmpstr(get_listed(games, 2)->title, ==, "old");
    g_assert_cmpuint(get_listed(games, 3)->winner, ==, 1);
    g_assert_cmpstr(hx_saved_game_get_summary(hx_saved_games_get_latest(games))->title, ==, "recent");
    /* Ben's point card is a secret until he has won. */
    g_assert_cmpuint(get_listed(games, 1)->points[1], ==, 1);
    g_assert_cmpuint(get_listed(games, 3)->points[1], ==, 2);

    count_signal(hx_saved_games_get_list(games), "items-changed", &changes);
    refresh(games);
    g_assert_cmpuint(changes, ==, 0);

    g_assert_true(hx_games_folder_rename(old, "<b>%s;=\\", NULL));
    g_assert_true(hx_games_folder_duplicate(won, "again", NULL));
    g_assert_true(hx_games_folder_delete(recent, NULL));
    g_assert_cmpuint(refresh(games), ==, 4);
    g_assert_cmpstr(get_listed(games, 1)->title, ==, "<b>%s;=\\");

    g_assert_true(hx_games_folder_restore(recent, NULL));
    hx_games_folder_purge(recent);
    g_assert_true(hx_games_folder_delete(old, NULL));
    hx_games_folder_purge(old);
    g_assert_false(hx_games_folder_restore(old, NULL));
    g_assert_false(hx_games_folder_can_recover(old));
    g_assert_cmpuint(refresh(games), ==, 4);
    g_assert_cmpstr(get_listed(games, 1)->title, ==, "recent");

    hx_saved_games_refresh(games);
    g_assert_finalize_object(games);
    g_main_context_iteration(NULL, TRUE);
}

static void test_suggested_names(void)
{
    static const char *const cases[][2] = {{"Sunday: Ann/Ben?", "Sunday- Ann-Ben-.png"},
                                           {"../..", "-...png"},
                                           {" ", "Hexholm.png"},
                                           {"五島", "五島.png"}};

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *name = hx_document_suggest_name(cases[i][0], ".png");

        g_assert_cmpstr(name, ==, cases[i][1]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/autosave/every-move", test_every_move);
    g_test_add_func("/autosave/two-windows", test_two_windows);
    g_test_add_func("/autosave/outside-file", test_outside_file);
    g_test_add_func("/autosave/full-disk", test_full_disk);
    g_test_add_func("/autosave/fallback", test_fallback);
    g_test_add_func("/autosave/recovery", test_recovery);
    g_test_add_func("/saved-games/list", test_list);
    g_test_add_func("/document/suggested-names", test_suggested_names);
    return run_tests_in_own_home();
}
