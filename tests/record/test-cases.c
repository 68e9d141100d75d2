/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Runs every file under tests/cases: a position whose closing comments are a script.
 *   #> MOVE              is accepted
 *   #! MOVE              is refused, and changes nothing
 *   #= GROUP/KEY VALUE   the position has this value, in any order; no VALUE means empty or 0 */
#include "games.h"
#include "record/notation.h"

static int compare_items(gconstpointer a, gconstpointer b)
{
    return strcmp(*(const char *const *) a, *(const char *const *) b);
}

static char *normalise_list(const char *value)
{
    g_auto(GStrv) items = g_strsplit(value ? value : "", ";", 0);
    g_autoptr(GPtrArray) kept = g_ptr_array_new();

    for (char **item = items; *item; item++)
        if (*g_strstrip(*item) && !g_str_equal(*item, "0") && !g_str_has_suffix(*item, " 0"))
            g_ptr_array_add(kept, *item);
    g_ptr_array_sort(kept, compare_items);
    g_ptr_array_add(kept, NULL);
    return g_strjoinv(";", (char **) kept->pdata);
}

/* Through GKeyFile, which every game file must suit. */
static void expect_value(const HxRecord *record, const char *step)
{
    g_autofree char *text = hx_record_dup_position(record);
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_auto(GStrv) halves = g_strsplit(step, "/", 2);
    g_auto(GStrv) key = g_strsplit(halves[1], " ", 2);
    g_autofree char *wanted = normalise_list(key[1]);
    g_autofree char *value = NULL;
    g_autofree char *found = NULL;

    g_assert_true(g_key_file_load_from_data(file, text, -1, G_KEY_FILE_NONE, NULL));
    g_assert_true(g_key_file_has_group(file, halves[0]));
    value = g_key_file_get_value(file, halves[0], key[0], NULL);
    found = normalise_list(value);
    if (!g_str_equal(found, wanted))
        g_test_fail_printf("%s, but it is “%s”", step, found);
}

static void expect_move(HxRecord *record, const char *step, gboolean legal)
{
    g_autoptr(GError) error = NULL;
    HxState before = *hx_record_get_state(record);
    const HxRefusal *refusal = NULL;
    HxMove move;

    if (hx_move_parse(hx_record_get_rules(record), step, &move, &error))
        refusal = hx_record_play(record, &move, NULL);
    if (legal != (!error && !refusal))
        g_test_fail_printf("%s: %s", step, error ? error->message : refusal ? refusal->text : "was accepted");
    else if (legal)
        assert_round_trip(record);
    else
        g_assert_true(hx_state_equal(&before, hx_record_get_state(record)));
}

static void test_case(gconstpointer path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(HxRecord) record = hx_record_load(path, HX_READ_ALL, &error);
    g_autofree char *text = NULL;
    g_auto(GStrv) lines = NULL;
    guint n_steps = 0;

    g_assert_no_error(error);
    g_assert_cmpstr(hx_record_get_warning(record), ==, NULL);
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    lines = g_strsplit(text, "\n", 0);
    for (char **line = lines; *line && !g_test_failed(); line++) {
        if (g_str_has_prefix(*line, "#> ") || g_str_has_prefix(*line, "#! "))
            expect_move(record, *line + 3, (*line)[1] == '>');
        else if (g_str_has_prefix(*line, "#= "))
            expect_value(record, *line + 3);
        else
            continue;
        n_steps++;
    }
    g_assert_cmpuint(n_steps, >, 0);
}

/* Returns how many it found. */
static guint add_cases(const char *folder, const char *test_path)
{
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    guint count = 0;

    for (const char *name = dir ? g_dir_read_name(dir) : NULL; name; name = g_dir_read_name(dir)) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autofree char *child = g_strconcat(test_path, "/", name, NULL);

        if (g_str_has_suffix(name, ".hexholm")) {
            g_test_add_data_func_full(child, g_steal_pointer(&path), test_case, g_free);
            count++;
        } else {
            count += add_cases(path, child);
        }
    }
    return count;
}

int main(int argc, char **argv)
{
    g_autofree char *folder = NULL;

    g_test_init(&argc, &argv, NULL);
    folder = g_test_build_filename(G_TEST_DIST, "cases", NULL);
    if (add_cases(folder, "/cases") == 0)
        g_error("No case was found.");
    return g_test_run();
}
