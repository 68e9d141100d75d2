/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Hexholm removes or overwrites only what it wrote itself and has just read. */
#include "support.h"

#include <glib/gstdio.h>
#include <unistd.h>

#define OWN_TEXT "# a player's own\n"

static GFile *put(const char *name, const char *text)
{
    g_autoptr(GFile) folder = hx_games_folder_dup_folder();
    GFile *file = g_file_get_child(folder, name);

    g_mkdir_with_parents(g_file_peek_path(folder), 0700);
    g_assert_true(g_file_set_contents(g_file_peek_path(file), text, -1, NULL));
    return file;
}

static char *dup_save(guint n_seats, guint n_moves)
{
    g_autoptr(HxRecord) record = make_played(n_seats, n_moves);

    return hx_record_dup_save(record);
}

/* How many files in the games folder hold exactly this, after a sweep as if each were years old. */
static guint count_after_sweep(const char *text)
{
    g_autoptr(GFile) folder = hx_games_folder_dup_folder();
    g_autoptr(GDir) dir = g_dir_open(g_file_peek_path(folder), 0, NULL);
    g_autoptr(GFileInfo) info = g_file_info_new();
    guint count = 0;

    g_file_info_set_attribute_uint64(info, G_FILE_ATTRIBUTE_TIME_CHANGED, 1);
    for (const char *name = g_dir_read_name(dir); name != NULL; name = g_dir_read_name(dir)) {
        g_autoptr(GFile) file = g_file_get_child(folder, name);
        g_autofree char *found = NULL;

        hx_games_folder_sweep(file, info);
        count += g_file_get_contents(g_file_peek_path(file), &found, NULL, NULL) && g_str_equal(found, text);
    }
    return count;
}

static void test_own_files_stay(void)
{
    static const char *const names[] = {"a.hexholm.previous", "a.hexholm.previous.new", "a.hexholm.deleted",
                                        "a.hexholm.damaged",  "a.hexholm.original",     "b.hexholm.deleted"};
    g_autofree char *backup = dup_save(2, 5), *crashed = dup_save(2, 6);
    g_autoptr(HxRecord) position = make_played(3, 0);
    g_autofree char *typed = hx_record_dup_position(position);

    empty_home();
    for (guint i = 0; i < G_N_ELEMENTS(names); i++)
        g_object_unref(put(names[i], OWN_TEXT));
    g_object_unref(put("a.hexholm.BACKUP", backup));
    g_object_unref(put("a.hexholm.261224", backup));
    g_object_unref(put("c.hexholm.deleted", crashed));
    g_object_unref(put("c.hexholm.previous.new", crashed));

    g_autoptr(GFile) file = put("a.hexholm", typed);
    HxAutosave *autosave = hx_autosave_open(file, NULL, NULL);
    for (guint i = 0; i < 3; i++)
        play_saved(autosave);
    g_object_unref(autosave);
    g_assert_cmpuint(count_moves(file, ".previous"), ==, 2);
    g_assert_cmpint(truncate(g_file_peek_path(file), 100), ==, 0);
    g_assert_true(hx_games_folder_recover(file, NULL));
    g_assert_true(hx_games_folder_delete(file, NULL));
    hx_games_folder_purge(file);

    g_assert_cmpuint(count_after_sweep(OWN_TEXT), ==, G_N_ELEMENTS(names));
    g_assert_cmpuint(count_after_sweep(backup), ==, 2);
    g_assert_cmpuint(count_after_sweep(typed), ==, 1);
    g_assert_cmpuint(count_after_sweep(crashed), ==, 0);
}

static void test_file_lost_while_open(void)
{
    g_autoptr(HxSavedGames) games = hx_saved_games_new();
    g_autofree char *other = dup_save(2, 5);

    empty_home();
    HxAutosave *autosave = start_saved(20);
    g_autoptr(GFile) file = g_object_ref(hx_autosave_get_file(autosave));
    g_assert_true(g_file_delete(file, NULL, NULL));
    g_object_unref(autosave);
    g_assert_cmpuint(count_moves(file, ""), ==, 20);

    /* Another window that only plays on loses nothing. */
    HxAutosave *idle = hx_autosave_open(file, NULL, NULL);
    autosave = hx_autosave_open(file, NULL, NULL);
    play_saved(autosave);
    g_object_unref(idle);
    g_assert_cmpuint(refresh(games), ==, 1);

    g_assert_true(g_file_set_contents(g_file_peek_path(file), other, -1, NULL));
    g_assert_true(hx_autosave_flush(autosave));
    g_assert_cmpuint(count_moves(file, ""), ==, 5);
    g_assert_cmpuint(count_moves(hx_autosave_get_file(autosave), ""), ==, 21);
    g_object_unref(autosave);
}

/* A link to itself cannot be read, even by root. */
static void test_unreadable_is_not_damaged(void)
{
    g_autoptr(HxSavedGames) games = hx_saved_games_new();
    g_autofree char *save = dup_save(2, 5), *stamp = g_strdup("stale");

    empty_home();
    g_object_unref(put("a.hexholm.previous", save));
    g_autoptr(GFile) file = put("a.hexholm", save);
    g_assert_false(hx_games_folder_recover(file, NULL));

    g_assert_true(g_file_delete(file, NULL, NULL) &&
                  g_file_make_symbolic_link(file, "a.hexholm", NULL, NULL));
    g_assert_false(hx_games_folder_can_recover(file));
    g_assert_false(hx_games_folder_recover(file, NULL));
    g_assert_false(hx_document_write(file, save, &stamp, NULL));
    g_assert_true(g_file_test(g_file_peek_path(file), G_FILE_TEST_IS_SYMLINK));
    g_assert_cmpuint(refresh(games), ==, 1);
    g_assert_cmpint(get_listed(games, 0)->condition, ==, HX_GAME_UNREADABLE);
}

static void test_newer_and_capitals(void)
{
    g_autoptr(HxSavedGames) games = hx_saved_games_new();
    g_autofree char *save = dup_save(2, 5);

    empty_home();
    g_object_unref(put("A.HEXHOLM.previous", save));
    g_autoptr(GFile) file = put("A.HEXHOLM", "[Game]\nformat=3\n");
    g_assert_cmpuint(refresh(games), ==, 1);
    g_assert_cmpint(get_listed(games, 0)->condition, ==, HX_GAME_NEWER);
    g_assert_null(hx_saved_games_get_latest(games));

    g_object_unref(put("A.HEXHOLM", save));
    g_autoptr(HxAutosave) autosave = hx_autosave_open(file, NULL, NULL);
    play_saved(autosave);
    g_assert_cmpuint(count_moves(file, ""), ==, 6);
}

/* Leaves 20 moves in the folder, which works again, and 22 in `fallback`. Returns the kept file. */
static GFile *play_elsewhere(GFile *fallback)
{
    g_autoptr(GFile) folder = hx_games_folder_dup_folder(), away = dup_outside_file("away");

    empty_home();
    HxAutosave *autosave = start_saved(20);
    GFile *file = g_object_ref(hx_autosave_get_file(autosave));

    g_assert_cmpint(g_rename(g_file_peek_path(folder), g_file_peek_path(away)), ==, 0);
    g_assert_true(g_file_set_contents(g_file_peek_path(folder), "", 0, NULL));
    play_saved(autosave);
    g_assert_true(hx_autosave_save_elsewhere(autosave, fallback, NULL));
    play_saved(autosave);
    g_object_unref(autosave);
    g_assert_true(g_file_delete(folder, NULL, NULL));
    g_assert_cmpint(g_rename(g_file_peek_path(away), g_file_peek_path(folder)), ==, 0);
    return file;
}

static void test_continue_from_elsewhere(void)
{
    g_autoptr(GFile) fallback = dup_outside_file("elsewhere.hexholm");

    for (guint by_kept_name = 0; by_kept_name < 2; by_kept_name++) {
        g_autoptr(GFile) kept = play_elsewhere(fallback);
        g_autoptr(HxSavedGames) games = hx_saved_games_new();

        g_assert_cmpuint(refresh(games), ==, 1);
        g_assert_true(
            g_file_equal(hx_saved_game_get_summary(hx_saved_games_get_latest(games))->file, fallback));

        g_autoptr(HxAutosave) autosave = hx_autosave_open(by_kept_name ? kept : fallback, NULL, NULL);
        wait_for_signal(autosave, "saved");
        g_assert_cmpuint(count_moves(kept, ""), ==, 22);
        g_assert_cmpuint(count_moves(fallback, ""), ==, 22);
        g_assert_cmpuint(refresh(games), ==, 1);
        g_assert_true(g_file_equal(get_listed(games, 0)->file, kept));
    }
}

static void test_elsewhere_is_gone(void)
{
    g_autoptr(GFile) fallback = dup_outside_file("elsewhere.hexholm"), kept = play_elsewhere(fallback);
    g_autoptr(HxSavedGames) games = hx_saved_games_new();

    g_assert_true(g_file_delete(fallback, NULL, NULL));
    g_assert_cmpuint(refresh(games), ==, 1);

    g_autoptr(HxAutosave) autosave = hx_autosave_open(get_listed(games, 0)->file, NULL, NULL);
    g_assert_true(g_file_equal(hx_autosave_get_file(autosave), kept));
    g_assert_nonnull(strstr(hx_autosave_get_warning(autosave), "elsewhere.hexholm"));
}

static void test_unplayed_games(void)
{
    g_autoptr(HxSavedGames) games = hx_saved_games_new();

    empty_home();
    for (guint n_moves = 0; n_moves < 2; n_moves++) {
        HxAutosave *autosave = start_saved(n_moves);

        hx_autosave_keep_only_if_played(autosave);
        g_object_unref(autosave);
        g_assert_cmpuint(refresh(games), ==, n_moves);
    }
    g_object_unref(start_saved(0));
    g_assert_cmpuint(refresh(games), ==, 2);
}

static guint count_files(void)
{
    g_autoptr(GFile) folder = hx_games_folder_dup_folder();
    g_autoptr(GDir) dir = g_dir_open(g_file_peek_path(folder), 0, NULL);
    guint count = 0;

    while (g_dir_read_name(dir) != NULL)
        count++;
    return count;
}

/* Between them, the scenarios are saved in every format. */
static void test_saves_leave_no_litter(void)
{
    g_autoptr(GPtrArray) scenarios = hx_scenario_dup_all(NULL);

    for (guint i = 0; i < scenarios->len; i++) {
        const HxScenario *scenario = scenarios->pdata[i];
        HxChoices choices = {.n_seats = scenario->min_players};

        empty_home();

        HxAutosave *autosave = hx_autosave_new(start_game(scenario->id, &choices, 7));
        g_autoptr(GFile) file = g_object_ref(hx_autosave_get_file(autosave));

        wait_for_signal(autosave, "saved");
        play_saved(autosave);
        play_saved(autosave);
        g_object_unref(autosave);
        g_assert_cmpuint(count_files(), ==, 2);
        g_assert_true(hx_games_folder_delete(file, NULL));
        hx_games_folder_purge(file);
        g_assert_cmpuint(count_files(), ==, 0);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/nothing-lost/own-files-stay", test_own_files_stay);
    g_test_add_func("/nothing-lost/file-lost-while-open", test_file_lost_while_open);
    g_test_add_func("/nothing-lost/unreadable-is-not-damaged", test_unreadable_is_not_damaged);
    g_test_add_func("/nothing-lost/newer-and-capitals", test_newer_and_capitals);
    g_test_add_func("/nothing-lost/continue-from-elsewhere", test_continue_from_elsewhere);
    g_test_add_func("/nothing-lost/elsewhere-is-gone", test_elsewhere_is_gone);
    g_test_add_func("/nothing-lost/unplayed-games", test_unplayed_games);
    g_test_add_func("/nothing-lost/saves-leave-no-litter", test_saves_leave_no_litter);
    return run_tests_in_own_home();
}
