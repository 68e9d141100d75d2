/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reading, refusing, describing and editing written rules, and keeping them. */
#include "house/grammar.h"
#include "setup/own-rules.h"
#include "setup/setup.h"

#include <glib/gstdio.h>

static GPtrArray *parse(const char *text, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));

    return hx_house_parse(bytes, error);
}

static const HxMechanic *parse_one(const char *text)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) rules = parse(text, &error);

    g_assert_no_error(error);
    return rules->pdata[0];
}

static void assert_says(const GError *error, const char *start, const char *word)
{
    g_assert_nonnull(error);
    if (!g_str_has_prefix(error->message, start) || strstr(error->message, word) == NULL)
        g_error("Wanted %s and %s, not: %s", start, word, error->message);
}

static void test_bad_files(void)
{
    static const char *const files[][3] = {
        {"circular-award", "award", "“points”"},
        {"flood", "do", "“sea”"},
        {"free-action", "once", "action"},
        {"hex-for-piece", "do", "“first”"},
        {"late-skip", "do", "skip robber"},
        {"no-ceiling", "most", "“worth”"},
        {"no-count", "do", "“add”"},
        {"nowhere", "do", "“here”"},
        {"peeking", "if", "ore of"},
        {"three-choices", "choose", "“rival”"},
        {"unknown-key", "cost", "“most”"},
        {"unknown-word", "do", "“gain”"},
    };

    for (guint i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autofree char *name = g_strconcat(files[i][0], HX_RULE_SUFFIX, NULL);
        g_autofree char *start = g_strdup_printf("[Rule %s] %s", files[i][0], files[i][1]);
        g_autoptr(GError) error = NULL;

        g_assert_null(
            hx_house_load(g_test_get_filename(G_TEST_DIST, "house", "bad-rules", name, NULL), &error));
        assert_says(error, start, files[i][2]);
    }
}

static void test_no_far_fetched_word(void)
{
    static const char text[] = "[Rule a]\nwhen=turn\nif=roll = 2 and round = 3\ndo=draw";
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    g_autoptr(GError) error = NULL;

    g_assert_null(hx_house_parse(bytes, &error));
    g_assert_true(g_str_has_suffix(error->message, "See “and”. This word does not belong here."));
}

static void test_refusals(void)
{
    static const char *const texts[][3] = {
        {"[Rule a]\nwhen=turn\ndo=draw\n[Rule a 3]\nwhen=turn\ndo=draw", "[Rule a 3]", "[Rule a 2]"},
        {"[Rule a]\nwhen=turn", "[Rule a] do", "effect"},
        {"[Rule a]\nwhen=built citty\ndo=draw", "[Rule a] when", "“city”"},
        {"[Rule a]\nwhen=built road\ndo=reduce here", "[Rule a] do", "“here”"},
        {"[Rule a]\nwhen=turn\ndo=take 100", "[Rule a] do", "0 to 99"},
        {"[Rule a]\nwhen=turn\ndo=take ore", "[Rule a] do", "secret"},
        {"[Rule a]\nwhen=action\npay=wool\ndo=draw", "[Rule a] pay", "“2 wool”"},
        {"[Rule a]\nwhen=action\npay=2 wool, 1 ore\ndo=draw", "[Rule a] pay", "“;”"},
        {"[Rule a]\nwhen=turn\ndo=take received", "[Rule a] do", "“received”"},
        {"[Rule a]\nwhen=turn\ndo=steal 1 from other", "[Rule a] do", "“other”"},
        {"[Rule a]\nwhen=turn\ndo=steal 1 from", "[Rule a] do", "missing"},
        {"[Rule a]\nwhen=turn\ndo=draw;draw;draw;draw;draw;draw;draw;draw;draw", "[Rule a] do", "8 items"},
        {"[Rule a]\nwhen=turn\nif=roll > 2 or 3\ndo=draw", "[Rule a] if", "“or”"},
        {"[Rule a]\ntokens=A\nworth=1\nmost=11\nwhen=turn\ndo=draw", "[Rule a] most", "0 to 10"},
        {"[Rule flock]\naward=roads 1", "[Rule flock]", "built-in"},
        {"[Rule 1a]\naward=roads 1", "[Rule 1a]", "letter"},
        {"[Rul a]\naward=roads 1", "[Rul a]", "my-rule"},
    };

    for (guint i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(GError) error = NULL;

        g_assert_null(parse(texts[i][0], &error));
        assert_says(error, texts[i][1], texts[i][2]);
    }
}

static void test_as_typed(void)
{
    g_assert_true(
        parse_one(
            "\ufeffMy rule\r\n\r\n[ RULE  A ] # hm\r\nDO = Take\u00a01 ;; draw;\r\nif=roll≠7; round>=2\r\nWhen=Produced\r\n") ==
        parse_one("[Rule a]\nwhen=produced\nif=roll != 7;round >= 2\ndo=take 1;draw\n"));
}

static void test_library(void)
{
    guint count = 0;

    for (const HxMechanic *const *rule = hx_library_get_rules(); *rule != NULL; rule++, count++) {
        g_autofree char *text = hx_rule_source_dup_text(hx_house_get_source(*rule));
        g_autofree char *art = g_strconcat((*rule)->art, ".svg", NULL);
        g_autoptr(HxRuleSource) copy = hx_house_dup_source(*rule, hx_catalog_find("en"));

        g_assert_true(parse_one(text) == *rule);
        g_assert_nonnull(hx_house_get_group(*rule));
        g_assert_true(g_file_test(g_test_get_filename(G_TEST_DIST, "..", "data", "art", art, NULL),
                                  G_FILE_TEST_EXISTS));
        hx_grammar_mend(copy);
        g_assert_true(hx_house_compile(copy, NULL) == *rule);
    }
    g_assert_cmpuint(count, ==, 26);
}

static void test_languages(void)
{
    const HxMechanic *rule =
        parse_one("[Rule a]\ntitle=End turn\nwhen=action\npay=2 ore\ndo=rivals discard points");

    hx_catalog_set_folder(g_test_get_filename(G_TEST_BUILT, "..", "po", NULL));

    const HxCatalog *german = hx_catalog_find("de");

    g_assert_cmpstr(
        T_(hx_catalog_find("en"), rule->summary), ==,
        "You can do this whenever you may build. Pay 2 ore. Each rival discards as many cards as the open score of that clan.");
    g_assert_nonnull(german);
    g_assert_cmpstr(T_(german, "End turn"), !=, "End turn");
    g_assert_cmpstr(T_(german, rule->title), ==, "End turn");
    g_assert_nonnull(strstr(T_(german, rule->summary), "2 Erz"));
    g_assert_nonnull(strstr(T_(hx_catalog_find("ja"), rule->summary), "。"));
    g_assert_null(strstr(T_(hx_catalog_find("ja"), rule->summary), "。 "));
}

static void pick(HxRuleSource *source, HxRuleKey key, guint slot, const char *label, guint number)
{
    g_autoptr(GArray) slots = hx_grammar_dup_slots(source, 0, key, 0, hx_catalog_find("en"));
    const GArray *options = g_array_index(slots, HxGrammarSlot, slot).options;

    for (guint i = 0; i < options->len; i++) {
        if (g_str_equal(g_array_index(options, HxGrammarOption, i).label, label)) {
            hx_grammar_pick(source, 0, key, 0, slot, i, number);
            return;
        }
    }
    g_error("“%s” is not offered", label);
}

static void test_editing(void)
{
    g_autoptr(HxRuleSource) source = hx_rule_source_new("a");
    g_autofree char *text = NULL;

    g_assert_false(hx_grammar_can_add(source, 0, HX_RULE_DO));
    hx_grammar_add_item(source, 0, HX_RULE_WHEN);
    hx_grammar_add_item(source, 0, HX_RULE_PAY);
    pick(source, HX_RULE_PAY, 0, "A number", 3);
    pick(source, HX_RULE_PAY, 1, "Wool", 0);
    hx_grammar_add_item(source, 0, HX_RULE_DO);
    pick(source, HX_RULE_DO, 1, "Move the robber", 0);
    text = hx_rule_source_dup_text(source);
    g_assert_cmpstr(text, ==, "[Rule a]\nwhen=action\npay=3 wool\ndo=robber\n");

    pick(source, HX_RULE_WHEN, 0, "When you have rolled", 0);
    pick(source, HX_RULE_DO, 1, "Roll again", 0);
    pick(source, HX_RULE_WHEN, 0, "When you are robbed", 0);
    g_assert_true(hx_rule_source_check(source, NULL, NULL));
}

static const HxMechanic *import(const char *text)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    g_autoptr(GPtrArray) rules = hx_own_rules_import(bytes, NULL);

    return rules->pdata[0];
}

static void test_own_rules(void)
{
    const HxMechanic *first = import("[Rule mine]\naward=roads 3"),
                     *second = import("[Rule mine]\naward=roads 4");
    const HxMechanic *third = import("[Rule welfare]\naward=roads 4");
    g_autoptr(GPtrArray) all = NULL;
    g_autofree char *name = hx_own_rules_dup_new_name("3 Mine!");

    g_assert_cmpstr(second->name, ==, "mine-2");
    g_assert_cmpstr(third->name, ==, "welfare-2");
    g_assert_cmpstr(name, ==, "mine-3");
    g_assert_true(import("[Rule mine]\naward=roads 4") == second);
    g_assert_true(hx_own_rules_find("mine") == first);
    g_assert_true(hx_own_rules_delete(first, NULL) && hx_own_rules_delete(third, NULL));
    all = hx_own_rules_dup_all(NULL);
    g_assert_cmpuint(all->len, ==, 1);
    g_assert_true(hx_own_rules_delete(second, NULL));
}

static void test_scenario(void)
{
    g_autoptr(HxScenario) scenario = hx_scenario_find("classic", NULL), again = NULL;
    g_autofree char *plain = hx_scenario_dup_text(scenario), *text = NULL;
    g_autoptr(GError) error = NULL;
    const HxMechanic *own = parse_one("[Rule mercy]\naward=roads 3");
    HxChoices choices = {.n_seats = 3};

    hx_rule_list_switch(&scenario->written, own, TRUE);
    text = hx_scenario_dup_text(scenario);
    g_assert_nonnull(strstr(plain, "format=1\n"));
    g_assert_nonnull(strstr(text, "format=2\n"));
    again = hx_scenario_parse(text, strlen(text), NULL);
    g_assert_true(hx_choices_parse_rules(&choices, "ransom,mercy,doubles,-ransom", NULL));

    g_autoptr(HxSetup) setup = hx_setup_new(again, &choices, NULL);

    g_assert_true(hx_setup_get_rules(setup)->written[0] == own);
    g_assert_true(hx_setup_get_rules(setup)->written[1] == hx_library_find("doubles"));
    g_assert_null(hx_setup_get_rules(setup)->written[2]);
    for (guint i = 0; i < 26; i++)
        hx_choices_switch(&choices, hx_library_get_rules()[i], TRUE);
    g_assert_null(hx_setup_new(again, &choices, &error));
    assert_says(error, "A game", "16");
}

int main(int argc, char **argv)
{
    g_autofree char *home = g_dir_make_tmp("hexholm-rules-XXXXXX", NULL);
    g_autofree char *folder = g_build_filename(home, "hexholm", NULL),
                    *rules = g_build_filename(folder, "rules", NULL);

    g_setenv("XDG_DATA_HOME", home, TRUE);
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/house/bad-files", test_bad_files);
    g_test_add_func("/house/refusals", test_refusals);
    g_test_add_func("/house/no-far-fetched-word", test_no_far_fetched_word);
    g_test_add_func("/house/as-typed", test_as_typed);
    g_test_add_func("/house/library", test_library);
    g_test_add_func("/house/languages", test_languages);
    g_test_add_func("/house/editing", test_editing);
    g_test_add_func("/house/own-rules", test_own_rules);
    g_test_add_func("/house/scenario", test_scenario);

    int status = g_test_run();

    g_rmdir(rules);
    g_rmdir(folder);
    g_rmdir(home);
    return status;
}
