/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "support.h"

#include <ftw.h>
#include <stdio.h>

HxRecord *make_position(void)
{
    g_autoptr(GError) error = NULL;
    const char *text =
        "[Game]\nformat=1\nseed=7\n"
        "[Board]\n"
        "a=-;forest 6;hills 9;pasture 3\n"
        "b=pasture 4;mountains 8;fields 5;forest 10\n"
        "c=hills 11;fields 2;desert;mountains 12;forest 4\n"
        "robber=c3\n"
        "[Player 1]\nname=Ann\nclans=red\n[Player 2]\nname=Ben\nclans=blue\n"
        "[Player 3]\nname=Cy\nclans=orange\n"
        "[Clan red]\nsettlements=a2.s\nroads=a2-se\nhand=brick 2;lumber 2;wool 1;grain 1;ore 1\n"
        "cards=knight 1\n"
        "[Clan blue]\nsettlements=b4.s\nhand=ore 3\ncards=point 1\n"
        "[Clan orange]\nsettlements=c1.s\nhand=wool 6;grain 3\n"
        "[Turn]\nplayer=1\nstage=build\n";
    HxRecord *record = parse_text(text, &error);

    g_assert_no_error(error);
    return record;
}

HxRecord *make_played(guint n_seats, guint n_moves)
{
    HxRecord *record = start_game("classic", &(HxChoices){.n_seats = n_seats}, 5);

    play_random_moves(record, n_moves, 5);
    return record;
}

void play_any(HxGame *game)
{
    static HxMove moves[HX_MAX_MOVES];
    const HxRecord *record = hx_game_get_record(game);
    guint n_moves = hx_state_list(hx_record_get_rules(record), hx_record_get_state(record), moves);

    g_assert_cmpuint(n_moves, >, 0);
    g_assert_null(hx_game_play(game, &moves[(hx_record_get_n_made(record) * 2654435761U >> 8) % n_moves]));
}

static void count_cb(guint *count)
{
    ++*count;
}

void count_signal(gpointer object, const char *signal, guint *count)
{
    g_signal_connect_swapped(object, signal, G_CALLBACK(count_cb), count);
}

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
