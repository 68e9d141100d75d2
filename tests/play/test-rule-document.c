/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Writing a house rule, keeping it, and choosing it for a game. */
#include "config.h"
#include "play/new-game.h"
#include "play/rule-document.h"
#include "play/rule-shelf.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>
#include <glib/gstdio.h>

#define PAY ((HxRuleItem){0, HX_RULE_PAY, 0})
#define THEN ((HxRuleItem){0, HX_RULE_DO, 0})
#define TOLL "[Rule toll]\ntitle=Toll\nwhen=action\npay=1 ore\ndo=banish\n"

static const char *get(HxRuleDocument *document, HxRuleKey key)
{
    return hx_rule_source_get(hx_rule_document_get_source(document), 0, key);
}

/* NULL words stand for a number. */
static void pick(HxRuleDocument *document, HxRuleItem item, guint slot, const char *words, guint number)
{
    g_autoptr(GArray) slots = hx_grammar_dup_slots(hx_rule_document_get_source(document), item.part, item.key,
                                                   item.index, hx_catalog_current());
    const GArray *options = g_array_index(slots, HxGrammarSlot, slot).options;
    guint option = 0;

    while (option < options->len &&
           g_strcmp0(g_array_index(options, HxGrammarOption, option).words, words) != 0)
        option++;
    g_assert_cmpuint(option, <, options->len);
    hx_rule_document_pick(document, item, slot, option, number);
}

static GFile *dup_file(const char *name, const char *text)
{
    GFile *file = g_file_new_build_filename(g_get_user_data_dir(), name, NULL);

    g_mkdir_with_parents(g_get_user_data_dir(), 0700);
    g_assert_true(g_file_set_contents(g_file_peek_path(file), text, -1, NULL));
    return file;
}

static const HxMechanic *import_toll(void)
{
    g_autoptr(GFile) file = dup_file("toll.hexrule", TOLL);
    g_autofree char *told = hx_rule_shelf_import(hx_rule_shelf_get_default(), file, NULL);

    g_assert_cmpstr(told, ==, "Added “Toll” to your house rules");
    return hx_own_rules_find("toll");
}

static guint count_own(void)
{
    g_autoptr(GPtrArray) all = hx_own_rules_dup_all(NULL);

    return all->len;
}

static void test_three_picks_make_a_rule(void)
{
    g_autoptr(HxRuleDocument) document = hx_rule_document_new(NULL);

    pick(document, PAY, 0, NULL, 3);
    pick(document, PAY, 1, "wool", 0);
    pick(document, THEN, 1, "robber", 0);

    const HxMechanic *rule = hx_rule_document_save(document, NULL);
    g_autofree char *text = hx_rule_source_dup_text(hx_house_get_source(rule));

    g_assert_true(g_str_has_suffix(text, "\nwhen=action\npay=3 wool\ndo=robber\n"));
    g_assert_true(hx_own_rules_find(rule->name) == rule);
    g_assert_false(hx_rule_document_is_modified(document));

    /* Saving again replaces it, under any title. */
    hx_rule_document_set_text(document, 0, HX_RULE_TITLE, "../<b>%s&");
    g_assert_cmpstr(hx_rule_document_save(document, NULL)->name, ==, rule->name);
    g_assert_cmpuint(count_own(), ==, 1);
}

static void test_typing_is_one_step(void)
{
    g_autoptr(HxRuleDocument) document = hx_rule_document_new(NULL);

    hx_rule_document_set_text(document, 0, HX_RULE_TITLE, "T");
    hx_rule_document_set_text(document, 0, HX_RULE_TITLE, "Toll");
    pick(document, PAY, 0, NULL, 1);
    pick(document, PAY, 0, NULL, 12);
    pick(document, PAY, 1, "ore", 0);
    hx_rule_document_undo(document);
    g_assert_cmpstr(get(document, HX_RULE_PAY), ==, "12 brick");
    hx_rule_document_undo(document);
    g_assert_cmpstr(get(document, HX_RULE_PAY), ==, "2 brick");
    hx_rule_document_undo(document);
    g_assert_false(hx_rule_document_can_undo(document) || hx_rule_document_is_modified(document));
    hx_rule_document_redo(document);
    g_assert_cmpstr(get(document, HX_RULE_TITLE), ==, "Toll");
    hx_rule_document_add_part(document);
    g_assert_false(hx_rule_document_can_redo(document));
}

/* Whatever is added to any library rule, or to a new part of it, can be saved as it stands. */
static void test_additions_are_valid(void)
{
    for (const HxMechanic *const *rule = hx_library_get_rules(); *rule != NULL; rule++) {
        g_autoptr(HxRuleDocument) document = hx_rule_document_new(*rule);

        hx_rule_document_add_part(document);
        for (guint part = 0; part < hx_rule_source_get_n_parts(hx_rule_document_get_source(document));
             part++) {
            for (HxRuleKey key = HX_RULE_TOKENS; key < HX_N_RULE_KEYS; key++) {
                g_autoptr(GError) error = NULL;

                if (hx_grammar_can_add(hx_rule_document_get_source(document), part, key))
                    hx_rule_document_add_item(document, part, key);
                hx_rule_source_check(hx_rule_document_get_source(document), NULL, &error);
                g_assert_no_error(error);
            }
        }
        hx_rule_document_revert(document);
        g_assert_false(hx_rule_document_is_modified(document));
    }
}

static void test_renaming_tokens_keeps_their_effects(void)
{
    g_autoptr(HxRuleDocument) document = hx_rule_document_new(hx_library_find("welfare"));

    hx_rule_document_set_text(document, 0, HX_RULE_TOKENS, "");
    hx_rule_document_set_text(document, 0, HX_RULE_TOKENS, "Bread");
    g_assert_cmpstr(get(document, HX_RULE_DO), ==, "add 1");
    g_assert_null(get(document, HX_RULE_SUMMARY));
    g_assert_cmpstr(hx_rule_document_save(document, NULL)->name, ==, "welfare-copy");
}

static void test_faulty_draft_comes_back(void)
{
    g_autoptr(HxRuleDocument) crashed = hx_rule_document_new(NULL);

    hx_rule_document_remove_item(crashed, PAY);
    g_assert_null(hx_rule_document_save(crashed, NULL));
    while (!hx_rule_document_has_draft(NULL))
        g_main_context_iteration(NULL, TRUE);

    g_autoptr(HxRuleDocument) again = hx_rule_document_new(NULL);

    g_assert_null(get(again, HX_RULE_PAY));
    hx_rule_document_add_item(again, 0, HX_RULE_ONCE);
    g_assert_nonnull(hx_rule_document_save(again, NULL));
    g_assert_false(hx_rule_document_has_draft(NULL));
}

/* A release wrote these files: never change them. */
static void install(const char *folder, const char *name)
{
    g_autofree char *target = g_build_filename(g_get_user_data_dir(), "hexholm", folder, NULL);
    g_autofree char *path = g_build_filename(target, name, NULL), *text = NULL;

    g_mkdir_with_parents(target, 0700);
    g_assert_true(g_file_get_contents(
        g_test_get_filename(G_TEST_DIST, "play", "format-2", folder, name, NULL), &text, NULL, NULL));
    g_assert_true(g_file_set_contents(path, text, -1, NULL));
}

static void test_format_2(void)
{
    install("rules", "toll.hexrule");
    install("drafts", "toll.hexrule");

    const HxMechanic *toll = hx_own_rules_find("toll");
    g_autoptr(HxRuleDocument) document = hx_rule_document_new(toll);

    g_assert_cmpstr(hx_rule_source_get(hx_house_get_source(toll), 0, HX_RULE_PAY), ==, "2 brick");
    g_assert_cmpstr(get(document, HX_RULE_IF), ==, "roll = 7");
    g_assert_cmpstr(hx_rule_document_save(document, NULL)->name, ==, "toll");
    g_assert_cmpuint(count_own(), ==, 1);
}

static void test_two_windows_lose_nothing(void)
{
    const HxMechanic *toll = import_toll();
    g_autoptr(HxRuleDocument) first = hx_rule_document_new(toll), second = hx_rule_document_new(toll);
    g_autoptr(HxRuleDocument) third = hx_rule_document_new(toll), resumed = NULL;

    pick(third, PAY, 0, NULL, 4);
    hx_rule_document_keep(third);
    pick(first, PAY, 0, NULL, 2);
    hx_rule_document_keep(first);
    pick(second, PAY, 0, NULL, 3);
    toll = hx_rule_document_save(first, NULL);
    g_assert_cmpstr(hx_rule_document_save(second, NULL)->name, ==, "toll-2");

    /* The third's draft began from the rule as it no longer is. */
    resumed = hx_rule_document_new(toll);
    g_assert_cmpstr(get(resumed, HX_RULE_PAY), ==, "4 ore");
    g_assert_cmpstr(hx_rule_document_save(resumed, NULL)->name, ==, "toll-3");
    g_assert_true(hx_own_rules_find("toll") == toll);
}

static void test_delete_and_restore(void)
{
    const HxMechanic *toll = import_toll();
    g_autoptr(HxRuleDocument) document = hx_rule_document_new(toll);

    g_assert_true(hx_rule_document_delete(document, NULL));
    g_assert_cmpuint(count_own(), ==, 0);
    g_assert_true(hx_rule_shelf_restore(hx_rule_shelf_get_default(), toll, NULL));
    g_assert_true(hx_own_rules_find("toll") == toll);
}

static void test_import_says_what_happened(void)
{
    g_autoptr(GFile) again = dup_file("again.hexrule", TOLL),
                     empty = dup_file("empty.hexrule", "# Nothing\n");
    g_autoptr(GFile) bad = dup_file("bad.hexrule", "[Rule bad]\nwhen=action\npay=1 wol\ndo=banish\n");
    g_autoptr(GError) error = NULL;
    HxRuleShelf *shelf = hx_rule_shelf_get_default();

    import_toll();

    g_autofree char *told = hx_rule_shelf_import(shelf, again, NULL);

    g_assert_cmpstr(told, ==, "You already have “Toll”");
    g_assert_null(hx_rule_shelf_import(shelf, bad, &error));
    g_assert_nonnull(strstr(error->message, "wool"));
    g_assert_null(hx_rule_shelf_import(shelf, empty, NULL));
    g_assert_cmpuint(count_own(), ==, 1);
}

static void test_search(void)
{
    const HxMechanic *toll = import_toll();
    g_autoptr(GArray) entries = hx_rule_shelf_dup_entries(NULL, NULL);
    const HxShelfEntry *first = &g_array_index(entries, HxShelfEntry, 0);

    g_assert_true(first->rule == toll && first->is_own && first[1].rule == hx_library_get_rules()[0]);
    g_assert_true(hx_shelf_entry_matches(first, "") && hx_shelf_entry_matches(first, "ROBB ore"));
    g_assert_false(hx_shelf_entry_matches(first, "robber wool"));
}

static void test_a_games_rules_come_first(void)
{
    g_autoptr(GPtrArray) brought = g_ptr_array_new();
    g_autoptr(GArray) usual = hx_rule_shelf_dup_entries(NULL, NULL);
    g_autoptr(GArray) entries = NULL;

    g_ptr_array_add(brought, (gpointer) hx_library_find("monument"));
    entries = hx_rule_shelf_dup_entries(brought, NULL);
    g_assert_true(g_array_index(entries, HxShelfEntry, 0).rule == brought->pdata[0]);
    g_assert_cmpstr(g_array_index(entries, HxShelfEntry, 0).heading, ==, "Rules of this game");
    g_assert_cmpuint(entries->len, ==, usual->len);
}

static void test_set_up_keeps_its_rules(void)
{
    const HxMechanic *toll = import_toll(), *mercy = hx_library_find("mercy");
    g_autoptr(GSettingsSchemaSource) schemas = g_settings_schema_source_new_from_directory(
        g_test_get_filename(G_TEST_BUILT, "..", "data", NULL), NULL, FALSE, NULL);
    g_autoptr(GSettingsSchema) schema = g_settings_schema_source_lookup(schemas, HX_APP_ID, FALSE);
    g_autoptr(GSettingsBackend) backend = g_memory_settings_backend_new();
    g_autoptr(GSettings) settings = g_settings_new_full(schema, backend, NULL);
    g_autoptr(HxScenario) scenario = hx_scenario_find("classic", NULL);
    g_autoptr(HxNewGame) game = hx_new_game_new(scenario, 3, NULL), loaded = NULL, without = NULL;

    hx_new_game_keep(game, settings);
    for (const HxMechanic *const *rule = hx_library_get_rules(); *rule != NULL; rule++)
        g_assert_true(hx_new_game_switch_rule(game, *rule, TRUE, NULL) &&
                      hx_new_game_switch_rule(game, *rule, FALSE, NULL));
    g_assert_true(hx_new_game_switch_rule(game, toll, TRUE, NULL));
    g_assert_true(hx_new_game_switch_rule(game, mercy, TRUE, NULL));
    hx_new_game_flush(game);

    loaded = hx_new_game_load(settings, NULL);
    g_assert_true(hx_new_game_get_rules(loaded)->written[0] == toll);
    g_assert_true(hx_new_game_get_rules(loaded)->written[1] == mercy);
    g_assert_null(hx_new_game_get_rules(loaded)->written[2]);

    g_assert_true(hx_own_rules_delete(toll, NULL));
    without = hx_new_game_load(settings, NULL);
    g_assert_true(hx_new_game_get_rules(without)->written[0] == mercy);
}

static void remove_tree(const char *path)
{
    g_autoptr(GDir) dir = g_dir_open(path, 0, NULL);

    for (const char *name; dir != NULL && (name = g_dir_read_name(dir)) != NULL;) {
        g_autofree char *child = g_build_filename(path, name, NULL);

        remove_tree(child);
    }
    g_remove(path);
}

static void run(gconstpointer test)
{
    (*(const GTestFunc *) test)();
    remove_tree(g_get_user_data_dir());
}

int main(int argc, char **argv)
{
    static const struct {
        const char *path;
        GTestFunc test;
    } tests[] = {
        {"/rule-document/three-picks-make-a-rule", test_three_picks_make_a_rule},
        {"/rule-document/typing-is-one-step", test_typing_is_one_step},
        {"/rule-document/additions-are-valid", test_additions_are_valid},
        {"/rule-document/renaming-tokens-keeps-their-effects", test_renaming_tokens_keeps_their_effects},
        {"/rule-document/faulty-draft-comes-back", test_faulty_draft_comes_back},
        {"/rule-document/format-2", test_format_2},
        {"/rule-document/two-windows-lose-nothing", test_two_windows_lose_nothing},
        {"/rule-document/delete-and-restore", test_delete_and_restore},
        {"/rule-shelf/import-says-what-happened", test_import_says_what_happened},
        {"/rule-shelf/search", test_search},
        {"/rule-shelf/a-games-rules-come-first", test_a_games_rules_come_first},
        {"/rule-shelf/set-up-keeps-its-rules", test_set_up_keeps_its_rules},
    };
    g_autofree char *home = g_dir_make_tmp("hexholm-XXXXXX", NULL);

    g_assert_true(home != NULL && g_setenv("XDG_DATA_HOME", home, TRUE));
    g_test_init(&argc, &argv, NULL);
    for (guint i = 0; i < G_N_ELEMENTS(tests); i++)
        g_test_add_data_func(tests[i].path, &tests[i].test, run);
    return g_test_run();
}
