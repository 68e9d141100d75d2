/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "support.h"

#include <ftw.h>
#include <stdio.h>

void wait_for_signal(gpointer object, const char *signal)
{
    guint count = 0;

    count_signal(object, signal, &count);
    wait_until(count > 0);
    g_signal_handlers_disconnect_by_data(object, &count);
}

guint count_moves(GFile *file, const char *suffix)
{
    g_autofree char *path = g_strconcat(g_file_peek_path(file), suffix, NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(HxRecord) record = hx_record_load(path, HX_READ_ALL, &error);

    g_assert_no_error(error);
    return hx_record_get_n_made(record);
}

HxAutosave *start_saved(guint n_moves)
{
    HxAutosave *autosave = hx_autosave_new(make_played(3, n_moves));

    wait_for_signal(autosave, "saved");
    return autosave;
}

void play_saved(HxAutosave *autosave)
{
    play_any(hx_autosave_get_game(autosave));
    wait_for_signal(autosave, "saved");
}

GFile *dup_outside_file(const char *name)
{
    return g_file_new_build_filename(g_get_user_data_dir(), name, NULL);
}

const HxSummary *get_listed(HxSavedGames *games, guint index)
{
    g_autoptr(HxSavedGame) game = g_list_model_get_item(hx_saved_games_get_list(games), index);

    return hx_saved_game_get_summary(game);
}

guint refresh(HxSavedGames *games)
{
    hx_saved_games_refresh(games);
    wait_for_signal(games, "refreshed");
    return g_list_model_get_n_items(hx_saved_games_get_list(games));
}

static char *home;

static int remove_cb(const char *path, const struct stat *status, int type, struct FTW *place)
{
    return remove(path);
}

static void remove_home(void)
{
    g_assert_cmpint(nftw(home, remove_cb, 8, FTW_DEPTH | FTW_PHYS), ==, 0);
}

void empty_home(void)
{
    remove_home();
    g_assert_cmpint(g_mkdir_with_parents(home, 0700), ==, 0);
}

int run_tests_in_own_home(void)
{
    home = g_dir_make_tmp("hexholm-XXXXXX", NULL);
    g_assert_nonnull(home);
    g_setenv("HOME", home, TRUE);
    g_setenv("XDG_DATA_HOME", home, TRUE);
    g_unsetenv("XDG_STATE_HOME");
    g_assert_cmpstr(g_get_user_data_dir(), ==, home);

    int status = g_test_run();

    remove_home();
    g_free(home);
    return status;
}
