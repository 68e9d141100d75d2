/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Saves as they arrive: mailed, cut off, edited by hand, too large, or from an older version. */
#include "base/keyfile.h"
#include "games.h"

#include <glib/gstdio.h>
#include <sys/stat.h>
#include <unistd.h>

static HxRecord *make_game(void)
{
    HxRecord *record = start_game("five-islands", &(HxChoices){.n_seats = 2}, 3);

    play_random_moves(record, 40, 1);
    hx_record_seek(record, 36);
    hx_record_add_note(record, HX_NOTE_UNDONE, 4);
    hx_record_set_name(record, 0, "李🙂");
    hx_record_set_computer(record, 1, "hard");
    hx_record_set_played(record, 1800000000);
    return record;
}

static char *make_save(void)
{
    g_autoptr(HxRecord) record = make_game();

    return hx_record_dup_save(record);
}

static HxRecord *parse_data(const char *data, gsize size, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);

    return hx_record_parse(bytes, HX_READ_ALL, error);
}

static void assert_same_game(const char *data, gsize size, const char *save)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(HxRecord) record = parse_data(data, size, &error);
    g_autofree char *again = NULL;

    g_assert_no_error(error);
    g_assert_cmpstr(hx_record_get_warning(record), ==, NULL);
    again = hx_record_dup_save(record);
    g_assert_cmpstr(again, ==, save);
}

static char *replace(const char *text, const char *pattern, const char *replacement)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
    char *result = g_regex_replace(regex, text, -1, 0, replacement, 0, NULL);

    g_assert_cmpstr(result, !=, text);
    return result;
}

static void test_spellings(void)
{
    static const char *const changes[][2] = {
        {"\\A", "\ufeff"},
        {"\\A", "Hi Ben,\n\n=== Our game [so far] ===\n[1] see http://example.org/?a=b\n"},
        {"\\z", "\n-- \nSent from my phone"},
        {"^(\\[.*\\])$", "\\1 # a [comment]"},
        {"\n", "\r\n"},
        {"\n", "\r"},
        {"\n", " \t\n\n  # a comment\n  "},
        {"\n\\z", ""},
        {"=", " = "},
        {";", "\u00a0; "},
        {" ", " \t"},
        {"^\\[(.*)\\]", "[ \\1 ] "},
        {"^(?!name|computer)(.*=.+)$", "\\1;"},
        {"^(.+)$", "\\U\\1"},
        {"^(.+)$", "\\L\\1"},
    };
    g_autofree char *save = make_save();

    for (guint i = 0; i < G_N_ELEMENTS(changes); i++) {
        g_autofree char *text = replace(save, changes[i][0], changes[i][1]);

        assert_same_game(text, strlen(text), save);
    }
}

static void test_utf16(void)
{
    g_autofree char *save = make_save();
    g_autofree char *marked = g_strconcat("\ufeff", save, NULL);

    for (guint i = 0; i < 4; i++) {
        gsize size;
        g_autofree char *data =
            g_convert(i & 1 ? marked : save, -1, i & 2 ? "UTF-16BE" : "UTF-16LE", "UTF-8", NULL, &size, NULL);

        assert_same_game(data, size, save);
    }
}

static void test_names(void)
{
    static const char *const names[] = {
        "a;b=c", "back\\slash\\n\\", "%s%n <b>&amp;", " 👩‍👩‍👧 ", "مريم\u200f",
        "[End]", "#\u00a0",          "{clan}",
    };
    g_autoptr(HxRecord) record = make_game();

    for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(GKeyFile) file = g_key_file_new();
        g_autoptr(HxRecord) reopened = NULL;
        g_autofree char *save = NULL;
        g_autofree char *name = NULL;

        hx_record_set_name(record, 1, names[i]);
        hx_record_set_title(record, names[i]);
        save = hx_record_dup_save(record);
        reopened = parse_text(save, NULL);
        g_assert_cmpstr(hx_record_get_names(reopened)[1], ==, names[i]);
        g_assert_cmpstr(hx_record_get_title(reopened), ==, names[i]);
        g_assert_true(g_key_file_load_from_data(file, save, -1, G_KEY_FILE_NONE, NULL));
        name = g_key_file_get_string(file, "Player 2", "name", NULL);
        g_assert_cmpstr(name, ==, names[i]);
    }
}

static void test_overlong_name(void)
{
    g_autoptr(HxRecord) record = make_game();
    g_autofree char *name = g_strnfill((gsize) 3 * HX_MAX_TEXT, '\\');

    name[5] = '\xff';
    hx_record_set_name(record, 0, name);
    assert_round_trip(record);
}

/* Only the last line break may go. From the second key on, the message says that it is a cut. */
static void assert_cuts_refused(const char *data, gsize size, gsize unit, gsize step)
{
    for (gsize length = 0; length < size - unit; length += step) {
        g_autoptr(GError) error = NULL;

        g_assert_null(parse_data(data, length, &error));
        if (length > unit * strlen("[Game]\nformat=1\nkind=s"))
            g_assert_error(error, HX_FILE_ERROR, HX_FILE_ERROR_CUT_OFF);
    }
}

static void test_cut_at_every_byte(void)
{
    g_autofree char *save = make_save();
    gsize size;
    g_autofree char *wide = g_convert(save, -1, "UTF-16LE", "UTF-8", NULL, &size, NULL);
    g_autoptr(GError) error = NULL;

    assert_cuts_refused(save, strlen(save), 1, 1);
    assert_cuts_refused(wide, size, 2, 7);
    size = strlen(save);
    memset(save + size / 2, 0, size - size / 2);
    g_assert_null(parse_data(save, size, &error));
    g_assert_error(error, HX_FILE_ERROR, HX_FILE_ERROR_CUT_OFF);
}

static void assert_refused(const char *data, gsize size, HxFileError code)
{
    g_autoptr(GError) error = NULL;

    g_assert_null(parse_data(data, size, &error));
    g_assert_error(error, HX_FILE_ERROR, (int) code);
}

static void test_not_a_game(void)
{
    assert_refused("", 0, HX_FILE_ERROR_EMPTY);
    assert_refused("\ufeff \r\n# nothing\n", 16, HX_FILE_ERROR_EMPTY);
    assert_refused("\0\0\0\0\0", 5, HX_FILE_ERROR_EMPTY);
    assert_refused("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16, HX_FILE_ERROR_FOREIGN);
    assert_refused("{\"game\": 1}", 11, HX_FILE_ERROR_FOREIGN);
    assert_refused("[Game]\nformat=1\0\nseed=1", 23, HX_FILE_ERROR_INVALID);
    assert_refused("[Scenario]\nformat=1\n", 20, HX_FILE_ERROR_FOREIGN);
    assert_refused("[Game]\nformat=3\nkind=save\n", 26, HX_FILE_ERROR_NEWER);
}

static void test_limits(void)
{
    g_autofree char *save = make_save();
    g_autofree char *huge = g_strnfill(HX_MAX_FILE_SIZE + 1, '#');
    g_autoptr(GString) text = g_string_new_len(save, strstr(save, "[History]") - save);

    assert_refused(huge, HX_MAX_FILE_SIZE + 1, HX_FILE_ERROR_TOO_LARGE);
    g_string_append(text, "[End]\n[History]\n");
    for (guint i = 0; i <= HX_MAX_HISTORY; i++)
        g_string_append_printf(text, "%u=x\n", i);
    assert_refused(text->str, text->len, HX_FILE_ERROR_TOO_LARGE);
    g_string_printf(text, "%s[%.*s]\n", save, HX_MAX_GROUP_NAME + 1, huge);
    assert_refused(text->str, text->len, HX_FILE_ERROR_INVALID);
    g_string_assign(text, save);
    for (guint i = 0; i < HX_MAX_GROUPS; i++)
        g_string_append_printf(text, "[%u]\n", i);
    assert_refused(text->str, text->len, HX_FILE_ERROR_TOO_LARGE);
}

/* Returns the next save. */
static char *assert_set_aside(const char *text, const char *kept)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(HxRecord) record = parse_text(text, &error);
    char *save;

    g_assert_no_error(error);
    g_assert_true(g_str_has_prefix(hx_record_get_warning(record), "The history no longer"));
    g_assert_cmpuint(hx_record_get_length(record), ==, 0);
    play_random_moves(record, 10, 1);
    assert_round_trip(record);
    save = hx_record_dup_save(record);
    g_assert_nonnull(strstr(save, kept));
    return save;
}

static void test_history_set_aside(void)
{
    g_autofree char *save = make_save();
    g_autofree char *bad_move = replace(save, "^9=.*", "9=red dances");
    g_autofree char *bad_start = replace(save, "^\\[Start Board\\]", "[Start Bored]");
    g_autofree char *edited = replace(save, "^(\\[Clan red\\][^[]*hand)=.*", "\\1=ore 11");
    g_autofree char *second = assert_set_aside(bad_move, "9=red dances\n");
    g_autofree char *again = replace(second, "^(\\[History\\]\n)1=.*", "\\g<1>1=red sings");
    g_autofree char *third = assert_set_aside(again, "[Earlier 2 History]\n1=red sings\n");

    g_assert_nonnull(strstr(third, "9=red dances\n"));
    g_free(assert_set_aside(bad_start, "[Earlier 1 Start Bored]"));
    g_free(assert_set_aside(edited, "[Earlier 1 Undone]"));
}

static void test_position_only(void)
{
    g_autoptr(HxRecord) record = make_game();
    g_autofree char *save = hx_record_dup_save(record);
    g_autoptr(GBytes) bytes = g_bytes_new_static(save, strlen(save));
    g_autoptr(HxRecord) peek = hx_record_parse(bytes, HX_READ_POSITION, NULL);

    g_assert_true(hx_state_equal(hx_record_get_state(peek), hx_record_get_state(record)));
    g_assert_cmpuint(hx_record_get_length(peek), ==, 0);
    g_assert_cmpint(hx_record_get_played(peek), ==, 1800000000);
    g_assert_cmpstr(hx_record_get_computer(peek, 1), ==, "hard");
}

static void test_disk(void)
{
    g_autofree char *folder = g_dir_make_tmp("hexholm-XXXXXX", NULL);
    g_autofree char *path = g_build_filename(folder, "game.hexholm", NULL);
    g_autofree char *link = g_build_filename(folder, "link.hexholm", NULL);
    g_autofree char *pipe = g_build_filename(folder, "pipe", NULL);
    g_autofree char *text = NULL;
    g_autoptr(GError) error = NULL;
    GStatBuf status;

    g_assert_true(hx_disk_write(path, "old", NULL));
    g_assert_cmpint(g_chmod(path, 0600), ==, 0);
    g_assert_cmpint(symlink(path, link), ==, 0);
    g_assert_true(hx_disk_write(link, "new", NULL));
    g_assert_true(g_file_test(link, G_FILE_TEST_IS_SYMLINK));
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    g_assert_cmpstr(text, ==, "new");
    g_assert_cmpint(g_stat(path, &status), ==, 0);
    g_assert_cmpint(status.st_mode & 0777, ==, 0600);

    g_assert_cmpint(mkfifo(pipe, 0600), ==, 0);
    g_assert_false(hx_disk_write(pipe, "text", NULL));
    g_assert_false(hx_disk_write(folder, "text", NULL));
    g_assert_null(hx_record_load(folder, HX_READ_ALL, NULL));
    g_assert_null(hx_record_load(pipe, HX_READ_ALL, &error));
    g_assert_error(error, HX_FILE_ERROR, HX_FILE_ERROR_EMPTY);

    /* The folder can go only if no temporary file was left in it. */
    g_assert_true(g_remove(pipe) == 0 && g_remove(link) == 0 && g_remove(path) == 0 && g_rmdir(folder) == 0);
    g_assert_false(hx_disk_write(path, "no folder", NULL));
}

/* These files never change: each must open with its history, mean what it says, and play on. */
static void test_format_1(void)
{
    const char *folder = g_test_get_filename(G_TEST_DIST, "record", "format-1", NULL);
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    guint count = 0, mid_decision = 0;

    g_assert_nonnull(dir);
    for (const char *name = g_dir_read_name(dir); name; name = g_dir_read_name(dir), count++) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autoptr(GError) error = NULL;
        g_autoptr(HxRecord) record = hx_record_load(path, HX_READ_ALL, &error);

        g_test_message("%s", name);
        g_assert_no_error(error);
        g_assert_cmpstr(hx_record_get_warning(record), ==, NULL);
        g_assert_cmpuint(hx_record_get_n_made(record), >, 0);
        mid_decision += hx_record_get_state(record)->n_owed > 0;
        play_random_moves(record, 20, 1);
        assert_round_trip(record);
    }
    g_assert_cmpuint(count, >=, 10);
    g_assert_cmpuint(mid_decision, >=, 5);
}

/* The first format's readers would seat a normal computer without a word. */
static void test_an_expert_needs_the_second_format(void)
{
    g_autoptr(HxRecord) record = start_game("classic", &(HxChoices){.n_seats = 3}, 1);

    for (guint format = 2; format > 0; format--) {
        hx_record_set_computer(record, 2, format == 2 ? "expert" : "hard");

        g_autofree char *text = hx_record_dup_save(record);

        g_assert_nonnull(strstr(text, format == 2 ? "format=2\n" : "format=1\n"));
        assert_round_trip(record);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/saves/spellings", test_spellings);
    g_test_add_func("/saves/utf-16", test_utf16);
    g_test_add_func("/saves/names", test_names);
    g_test_add_func("/saves/overlong-name", test_overlong_name);
    g_test_add_func("/saves/cut-at-every-byte", test_cut_at_every_byte);
    g_test_add_func("/saves/not-a-game", test_not_a_game);
    g_test_add_func("/saves/limits", test_limits);
    g_test_add_func("/saves/history-set-aside", test_history_set_aside);
    g_test_add_func("/saves/position-only", test_position_only);
    g_test_add_func("/saves/disk", test_disk);
    g_test_add_func("/saves/format-1", test_format_1);
    g_test_add_func("/saves/expert", test_an_expert_needs_the_second_format);
    return g_test_run();
}
