/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Editing and saving a scenario. Releases wrote the files in format-1 and -2: never change them. */
#include "play/scenario-document.h"
#include "variants/catalogue.h"

#include <glib/gstdio.h>
#include <utime.h>

#define OWN "scenarios/classic-copy.hexmap"
#define OWN_DRAFT "drafts/own-classic-copy.hexmap"

static char *dup_path(const char *name)
{
    return g_build_filename(g_get_user_data_dir(), "hexholm", name, NULL);
}

static void write_file(const char *name, const char *text)
{
    g_autofree char *path = dup_path(name), *folder = g_path_get_dirname(path);

    g_mkdir_with_parents(folder, 0700);
    g_assert_true(g_file_set_contents(path, text, -1, NULL));
}

static char *dup_contents(const char *name)
{
    g_autofree char *path = dup_path(name);
    char *text = NULL;

    g_file_get_contents(path, &text, NULL, NULL);
    return text;
}

static gboolean holds(const char *name, const char *part)
{
    g_autofree char *text = dup_contents(name);

    return text && strstr(text, part);
}

static void install_from(const char *folder, const char *name)
{
    g_autofree char *text = NULL;

    g_assert_true(
        g_file_get_contents(g_test_get_filename(G_TEST_DIST, "play", folder, name, NULL), &text, NULL, NULL));
    write_file(name, text);
}

static void install(const char *name)
{
    install_from("format-1", name);
}

static void edit_by_hand(void)
{
    g_autofree char *before = dup_contents(OWN);
    g_autoptr(GString) text = g_string_new(before);

    g_string_replace(text, "hand-limit=7\n", "# by hand\nhand-limit=9\n", 1);
    write_file(OWN, text->str);
}

static HxScenarioDocument *open_own(void)
{
    g_autoptr(HxScenario) scenario = hx_scenario_find("classic-copy", NULL);

    return hx_scenario_document_new(scenario);
}

static void assert_saves(HxScenarioDocument *document)
{
    g_autoptr(GError) error = NULL;

    hx_scenario_free(hx_scenario_document_save(document, &error));
    g_assert_no_error(error);
}

static void assert_conflict(HxScenarioDocument *document)
{
    g_autoptr(GError) error = NULL;

    g_assert_null(hx_scenario_document_save(document, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
    g_assert_true(holds(OWN, "# by hand"));
    g_assert_true(hx_scenario_document_is_modified(document));
}

static void test_strokes_and_typing_are_one_step(void)
{
    g_autoptr(HxScenarioDocument) document = hx_scenario_document_new(NULL);
    g_autoptr(GError) error = NULL;

    g_assert_null(hx_scenario_document_save(document, &error));
    g_assert_nonnull(error);
    for (guint hex = 0; hex < 3; hex++)
        hx_scenario_document_paint(document, (HxBrush){HX_BRUSH_TERRAIN, HX_FOREST}, hx_hex_place(hex), TRUE);
    hx_scenario_document_set_name(document, "A");
    hx_scenario_document_set_name(document, "Ab");

    hx_scenario_document_undo(document);
    g_assert_cmpstr(hx_scenario_document_get_scenario(document)->name, ==, "My Island");
    g_assert_cmpuint(hx_bits_count(&hx_scenario_document_get_review(document)->board->land_hexes), ==, 3);
    hx_scenario_document_undo(document);
    g_assert_false(hx_scenario_document_is_modified(document));
    g_assert_false(hx_scenario_document_can_undo(document));
}

static void test_rules_and_settings(void)
{
    g_autoptr(HxScenarioDocument) document = hx_scenario_document_new(NULL);

    hx_scenario_document_switch_rule(document, &hx_mechanic_port_choice, TRUE);
    g_assert_cmpuint(hx_scenario_document_get_scenario(document)->rules, ==,
                     hx_rule_bit(&hx_mechanic_port_choice) | hx_rule_bit(&hx_mechanic_island_bonus));
    hx_scenario_document_switch_rule(document, &hx_mechanic_island_bonus, FALSE);
    g_assert_cmpuint(hx_scenario_document_get_scenario(document)->rules, ==, 0);
    hx_scenario_document_set_setting(document, HX_SCENARIO_MIN_PLAYERS, 5);
    g_assert_cmpuint(hx_scenario_document_get_setting(document, HX_SCENARIO_MAX_PLAYERS), ==, 5);
}

static void test_save_keeps_a_hand_edit(void)
{
    g_autoptr(HxScenarioDocument) document = NULL;
    g_autoptr(HxScenario) copy = NULL;

    install(OWN);
    document = open_own();
    hx_scenario_document_set_description(document, "First");
    assert_saves(document);
    hx_scenario_document_set_description(document, "Second");
    hx_scenario_document_keep(document);
    edit_by_hand();
    assert_conflict(document);

    copy = hx_scenario_document_save_copy(document, NULL);
    g_assert_cmpstr(copy->name, ==, "Classic (copy) (copy)");
    g_assert_cmpstr(copy->description, ==, "Second");
    g_assert_false(holds(OWN_DRAFT, ""));
    hx_scenario_document_set_description(document, "Third");
    assert_saves(document);
    g_assert_true(holds("scenarios/classic-copy-copy.hexmap", "Third"));
    g_assert_true(holds(OWN, "# by hand") && holds(OWN, "First"));
}

static void test_draft_knows_what_it_began_from(void)
{
    g_autoptr(HxScenarioDocument) document = NULL;

    install(OWN);
    document = open_own();
    hx_scenario_document_set_description(document, "Unsaved");
    g_clear_object(&document);
    edit_by_hand();

    document = open_own();
    g_assert_cmpstr(hx_scenario_document_get_scenario(document)->description, ==, "Unsaved");
    assert_conflict(document);
    hx_scenario_document_revert(document);
    g_assert_cmpuint(hx_scenario_document_get_setting(document, HX_SCENARIO_HAND_LIMIT), ==, 9);
    hx_scenario_document_set_description(document, "Merged");
    assert_saves(document);
    g_assert_true(holds(OWN, "hand-limit=9") && holds(OWN, "Merged"));
}

static void test_opens_and_plays_the_file_as_it_is(void)
{
    g_autoptr(HxScenarioDocument) early = NULL, late = NULL;
    g_autoptr(HxScenario) listed = NULL, played = NULL;

    install(OWN);
    listed = hx_scenario_find("classic-copy", NULL);
    early = hx_scenario_document_new(listed);
    edit_by_hand();
    late = hx_scenario_document_new(listed);
    g_assert_cmpuint(hx_scenario_document_get_setting(late, HX_SCENARIO_HAND_LIMIT), ==, 9);

    played = hx_scenario_document_save(early, NULL);
    g_assert_cmpuint(played->hand_limit, ==, 9);
    g_assert_true(holds(OWN, "# by hand"));
}

static void test_broken_file_is_not_replaced(void)
{
    g_autoptr(HxScenarioDocument) document = NULL;
    g_autoptr(HxScenario) listed = NULL;

    install(OWN);
    listed = hx_scenario_find("classic-copy", NULL);
    write_file(OWN, "# by hand, and half done");
    document = hx_scenario_document_new(listed);
    hx_scenario_document_set_description(document, "Mine");
    assert_conflict(document);
}

static void test_leaves_other_drafts(void)
{
    g_autoptr(HxScenarioDocument) first = NULL, second = NULL, later = NULL;

    write_file("drafts/new.hexmap", "[Scenario]\nformat=99\n");
    first = hx_scenario_document_new(NULL);
    second = hx_scenario_document_new(NULL);
    hx_scenario_document_set_name(first, "First");
    hx_scenario_document_keep(first);
    hx_scenario_document_set_name(second, "Second");
    hx_scenario_document_keep(second);
    g_assert_true(holds("drafts/new.hexmap.2", "First"));

    hx_scenario_document_revert(first);
    hx_scenario_document_keep(first);
    later = hx_scenario_document_new(NULL);
    g_assert_cmpstr(hx_scenario_document_get_scenario(later)->name, ==, "Second");
    g_assert_true(holds("drafts/new.hexmap", "format=99"));
}

static void test_first_release_drafts(void)
{
    g_autoptr(HxScenarioDocument) fresh = NULL, own = NULL;

    install(OWN);
    install(OWN_DRAFT);
    install("drafts/new.hexmap");
    fresh = hx_scenario_document_new(NULL);
    g_assert_cmpuint(hx_scenario_document_get_map(fresh)->hexes[3][3].terrain, ==, HX_FOREST);
    own = open_own();
    assert_saves(own);
    g_assert_true(holds(OWN, "c=desert;?;desert;?;?"));
    g_assert_false(holds(OWN_DRAFT, ""));
}

static void test_first_release_draft_older_than_its_file(void)
{
    g_autoptr(HxScenarioDocument) document = NULL;
    g_autofree char *draft = dup_path(OWN_DRAFT);

    install(OWN);
    install(OWN_DRAFT);
    g_assert_cmpint(g_utime(draft, &(struct utimbuf){1000, 1000}), ==, 0);
    edit_by_hand();
    document = open_own();
    assert_conflict(document);
}

static void test_format_2(void)
{
    install_from("format-2", "scenarios/cove.hexmap");
    install_from("format-2", "drafts/own-cove.hexmap");

    g_autoptr(HxScenario) cove = hx_scenario_find("cove", NULL);
    g_autoptr(HxScenarioDocument) document = hx_scenario_document_new(cove);

    g_assert_cmpstr(cove->name, ==, "Little Cove");
    g_assert_cmpstr(cove->written.at[0]->name, ==, "alms");
    g_assert_cmpstr(cove->written.at[1]->name, ==, "monument");
    assert_saves(document);
    g_assert_true(holds("scenarios/cove.hexmap", "name=Great Cove\n"));
    g_assert_true(holds("scenarios/cove.hexmap",
                        "pieces=ship 10\nbank-size=12\nfull-deck=knight 9;point 3\nisland-points=1;2\n"));
    g_assert_true(holds("scenarios/cove.hexmap", "no-start=a5\n"));
}

static void remove_tree(const char *path)
{
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    const char *name;

    while (folder && (name = g_dir_read_name(folder))) {
        g_autofree char *child = g_build_filename(path, name, NULL);

        remove_tree(child);
    }
    g_remove(path);
}

static void clean_up(gpointer fixture, gconstpointer data)
{
    remove_tree(g_get_user_data_dir());
}

static void run(gpointer fixture, gconstpointer test)
{
    (*(const GTestFunc *) test)();
}

int main(int argc, char **argv)
{
    static const struct {
        const char *path;
        GTestFunc test;
    } tests[] = {
        {"/document/strokes-and-typing-are-one-step", test_strokes_and_typing_are_one_step},
        {"/document/rules-and-settings", test_rules_and_settings},
        {"/document/save-keeps-a-hand-edit", test_save_keeps_a_hand_edit},
        {"/document/draft-knows-what-it-began-from", test_draft_knows_what_it_began_from},
        {"/document/opens-and-plays-the-file-as-it-is", test_opens_and_plays_the_file_as_it_is},
        {"/document/broken-file-is-not-replaced", test_broken_file_is_not_replaced},
        {"/document/leaves-other-drafts", test_leaves_other_drafts},
        {"/document/format-2", test_format_2},
        {"/document/first-release/drafts", test_first_release_drafts},
        {"/document/first-release/draft-older-than-its-file", test_first_release_draft_older_than_its_file},
    };
    /* G_TEST_OPTION_ISOLATE_DIRS would leak under the sanitiser. */
    g_autofree char *home = g_dir_make_tmp("hexholm-XXXXXX", NULL);

    g_assert_true(home && g_setenv("XDG_DATA_HOME", home, TRUE));
    g_test_init(&argc, &argv, NULL);
    for (guint i = 0; i < G_N_ELEMENTS(tests); i++)
        g_test_add_vtable(tests[i].path, 0, &tests[i].test, NULL, run, clean_up);
    return g_test_run();
}
