/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "support.h"

#include "base/disk.h"
#include "setup/review.h"
#include "variants/catalogue.h"

#define HEAD "[Scenario]\nformat=1\nmax-players=2\n"
#define ROWS "[Map]\na=forest 6;hills 9;?;?\nb=pasture 4;mountains 8;fields 5;sea\n"
#define POOL "tiles=gold 1;desert 1\ndiscs=10\n"

static HxScenario *parse(const char *text)
{
    g_autoptr(GError) error = NULL;
    HxScenario *scenario = hx_scenario_parse(text, strlen(text), &error);

    g_assert_no_error(error);
    return scenario;
}

static void test_round_trip(void)
{
    g_autoptr(GPtrArray) scenarios = hx_scenario_dup_all(NULL);

    g_ptr_array_add(scenarios,
                    parse(HEAD "rules=ships\nhand-limit=9\n" ROWS POOL
                               "c=hidden gold 3;shuffled hidden hills 2\nports=ore a1-w\nrobber=a2\n"
                               "pirate=b4\nspare-disc=5\nspare-ports=any 2\nno-start=c1;b3.se\n"));
    for (guint i = 0; i < scenarios->len; i++) {
        HxScenario *scenario = scenarios->pdata[i];
        g_autofree char *text = hx_scenario_dup_text(scenario);
        g_autoptr(HxScenario) read = parse(text);

        g_strlcpy(read->id, scenario->id, sizeof read->id);
        read->built_in = scenario->built_in;
        g_assert_cmpmem(read, sizeof *read, scenario, sizeof *scenario);
    }
}

static void test_as_people_write(void)
{
    g_autoptr(HxScenario) clean = parse(HEAD "rules=flock\ncentre=foggy\n" ROWS POOL "ports=ore a1-w\n");
    g_autoptr(HxScenario) typed = parse(
        "\xef\xbb\xbfMy map\r\n# mine\r\n[ scenario ] # settings\r\nFormat = 1 \r\nMAX-PLAYERS=2\r\n\r\n"
        "rules= Flock;\r\ncentre=FOGGY\r\n[MAP]\r\nB=Pasture  4 ; mountains 8;fields 5;SEA;\r\n"
        "A= forest 6;hills\t9; ? ;?\r\ntiles=Gold;desert\r\ndiscs=10;\r\nports=ORE A1-W");

    g_assert_cmpmem(typed, sizeof *typed, clean, sizeof *clean);
}

static void test_faults(void)
{
    static const char *const cases[][2] = {
        {"", "*empty*"},
        {"[Game]\nformat=1\n", "*not*"},
        {"[Scenario]\nformat=3\n" ROWS POOL, "*newer*"},
        {HEAD, "[Map]*"},
        {HEAD "format=1\n" ROWS POOL, "*format*"},
        {HEAD "rules=flying\n" ROWS POOL, "[Scenario] rules*flying*rule is unknown."},
        {HEAD "[Board]\na=forest 6\n", "[Board]: This group is unknown."},
        {HEAD ROWS POOL "ports=ore a1-e\n", "[Map] ports*on a coast."},
        {HEAD ROWS POOL "ports=ore a1.n\n", "[Map] ports*wrong kind of place."},
        {HEAD ROWS POOL "no-start=k9\n", "[Map] no-start*no such place."},
        {HEAD ROWS "tiles=gold 1;desert 1\ndiscs=9,10\n", "[Map] discs*separated by “;”."},
        {HEAD "traget=8\n" ROWS POOL, "*traget*"},
        {HEAD "target=8 points\n" ROWS POOL, "[Scenario] target*"},
        {HEAD "target=90\n" ROWS POOL, "*target*"},
        {HEAD "min-players=3\n" ROWS POOL, "[Scenario] max-players*"},
        {HEAD "centre=soggy\n" ROWS POOL, "[Scenario] centre*soggy*"},
        {HEAD "centre=balanced\n" ROWS POOL, "*cannot be laid*"},
        {HEAD "rules=home-islands\n" ROWS POOL, "*home island*"},
        {HEAD ROWS POOL "c=forest 7\n", "[Map] c*forest 7*"},
        {HEAD ROWS POOL "c=desert 6\n", "[Map] c*desert 6*"},
        {HEAD ROWS POOL "c=hidden sea\n", "[Map] c*hidden sea*"},
        {HEAD ROWS POOL "c=sea;;sea\n", "[Map] c*"},
        {HEAD ROWS POOL "c=home ?\n", "[Map] c*home ?*"},
        {HEAD ROWS POOL "c=forest\n", "c1: *needs a tile and a disc*"},
        {HEAD ROWS POOL "c=-;-;-;-;-;-;-;-;-;-;-;-;-;-;-;-;-;-;-;-;-;-;-;-;-;-;sea\n", "[Map] c*26*"},
        {HEAD ROWS "tiles=gold 1\ndiscs=10\n", "*too few tiles*"},
        {HEAD ROWS "tiles=gold 2\ndiscs=10\n", "*too few discs*"},
        {HEAD ROWS "tiles=gold 160;hills 160\n", "*too many*"},
        {HEAD ROWS "tiles=sea 2\n", "[Map] tiles*sea 2*"},
        {HEAD ROWS POOL "ports=ore a1-e\n", "[Map] ports*a1-e*"},
        {HEAD ROWS POOL "ports=ore a1-w;any a1-nw\n", "*share a corner*"},
        {HEAD ROWS POOL "port-ends=a1-w\n", "a1-w: *home island*"},
        {HEAD ROWS POOL "robber=b4\n", "[Map] robber*b4*"},
        {HEAD ROWS POOL "robber=z9\n", "[Map] robber*z9*"},
        {HEAD ROWS POOL "[Map 9]\na=sea\n", "*Map 9*"},
        {HEAD "[Map]\na=forest 6\n", "*room*"},
        {HEAD ROWS POOL "no-start=a1-e\n", "[Map] no-start*a1-e*"},
        {HEAD ROWS POOL "robber: a1", "Line 9 *"},
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;

        g_assert_null(hx_scenario_parse(cases[i][0], strlen(cases[i][0]), &error));
        if (!g_pattern_match_simple(cases[i][1], error->message))
            g_test_fail_printf("“%s” is not like “%s”", error->message, cases[i][1]);
    }
}

static void test_cut_off(void)
{
    g_autoptr(HxScenario) classic = hx_scenario_find("classic", NULL);
    g_autofree char *text = hx_scenario_dup_text(classic);
    gsize whole = strlen(g_strchomp(text));

    for (gsize length = 0; length < whole; length++) {
        g_autoptr(GError) error = NULL;

        g_assert_null(hx_scenario_parse(text, length, &error));
        g_assert_nonnull(error);
    }
}

/* Whatever a damaged file comes to, it is refused or it deals games that open. */
static void test_damaged(void)
{
    static const char letters[] = "0123456789;?- abcdefg\n";
    static HxState state;
    g_autoptr(GPtrArray) scenarios = hx_scenario_dup_all(NULL);
    HxRandom random = hx_random_new(1);
    guint n_played = 0;

    for (guint round = 0; round < 2000; round++) {
        g_autofree char *text = hx_scenario_dup_text(scenarios->pdata[round % scenarios->len]);
        g_autoptr(HxScenario) scenario = NULL;
        g_autoptr(HxSetup) setup = NULL;

        text[hx_random_below(&random, strlen(text))] = letters[hx_random_below(&random, strlen(letters))];
        scenario = hx_scenario_parse(text, strlen(text), NULL);
        setup =
            scenario ? hx_setup_new(scenario, &(HxChoices){.n_seats = scenario->max_players}, NULL) : NULL;
        if (setup) {
            hx_setup_deal(setup, round, &state, NULL);
            g_assert_cmpuint(state.n_owed, ==, 1);
            n_played++;
        }
    }
    g_assert_cmpuint(n_played, >, 100);
}

static void test_collection(void)
{
    const char *name = " ../Öar; <b>%s</b> \\ = 🏝";
    g_autoptr(HxScenario) mine = parse(HEAD ROWS POOL), found = NULL;
    g_autoptr(GPtrArray) problems = g_ptr_array_new_with_free_func(g_free), all = NULL;
    g_autofree char *path = hx_scenario_dup_new_path(name), *second = NULL;
    g_autofree char *broken = hx_scenario_dup_new_path("Classic");

    g_strlcpy(mine->name, name, sizeof mine->name);
    g_assert_true(hx_scenario_save(mine, path, NULL));
    g_assert_true(hx_disk_write(broken, "[Scenario]\n", NULL));
    second = hx_scenario_dup_new_path(name);
    g_assert_true(g_str_has_suffix(path, "/hexholm/scenarios/öar-b-s-b.hexmap"));
    g_assert_true(g_str_has_suffix(second, "/öar-b-s-b-2.hexmap"));

    all = hx_scenario_dup_all(problems);
    g_assert_cmpuint(all->len, ==, 16);
    g_assert_cmpstr(((HxScenario *) all->pdata[0])->id, ==, "classic");
    g_assert_cmpstr(hx_scenario_get_name(all->pdata[15]), ==, name);
    g_assert_cmpuint(problems->len, ==, 1);
    g_assert_true(g_str_has_prefix(problems->pdata[0], "classic-2.hexmap: "));

    found = hx_scenario_find("öar-b-s-b", NULL);
    g_assert_cmpmem(found, sizeof *found, all->pdata[15], sizeof *found);
    g_assert_false(found->built_in);
    g_remove(path);
    g_remove(broken);
}

static HxScenario *import(const char *text, const char *file_name, const char *expected_name)
{
    g_autoptr(GBytes) contents = g_bytes_new_static(text, strlen(text));
    HxScenario *scenario = hx_scenario_import(contents, file_name, NULL);

    g_assert_cmpstr(scenario->name, ==, expected_name);
    return scenario;
}

static void remove_users(guint expected_count)
{
    g_autoptr(GPtrArray) all = hx_scenario_dup_all(NULL);

    for (guint i = 0; i < all->len; i++) {
        const HxScenario *scenario = all->pdata[i];
        g_autofree char *path = hx_scenario_dup_user_path(scenario->id);

        if (scenario->built_in)
            continue;
        g_assert_cmpint(g_remove(path), ==, 0);
        expected_count--;
    }
    g_assert_cmpuint(expected_count, ==, 0);
}

static void test_import(void)
{
    g_free(import(HEAD ROWS POOL, "Bay.HEXMAP", "Bay"));
    g_free(import(HEAD "name=Bay\ntarget=8\n" ROWS POOL, "other.hexmap", "Bay (2)"));
    g_free(import(HEAD "name=Bay\ntarget=8\n" ROWS POOL, "again.hexmap", "Bay (2)"));
    g_free(import(HEAD "name=Classic\n" ROWS POOL, "x.hexmap", "Classic (2)"));
    g_free(import(HEAD "name=Two\\nlines\n" ROWS POOL, "x.hexmap", "Two lines"));
    remove_users(4);
}

static void test_suffixes(void)
{
    static const char *const names[] = {"bay.hexmap", "bay.HEXMAP", "bay.HEXMAP.hexmap", "bay.hexmap.hexmap"};
    g_autofree char *folder = hx_scenario_dup_user_folder();

    g_mkdir_with_parents(folder, 0700);
    for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *path = g_build_filename(folder, names[i], NULL);

        g_assert_true(hx_disk_write(path, HEAD ROWS POOL, NULL));
    }
    remove_users(G_N_ELEMENTS(names));
}

/* Version 0.1.0 had no Atoll, and gave that file name to a user's. */
static void test_older_namesake(void)
{
    g_autofree char *folder = hx_scenario_dup_user_folder(), *path = hx_scenario_dup_user_path("atoll");
    g_autofree char *classic_path = hx_scenario_dup_user_path("classic");

    g_mkdir_with_parents(folder, 0700);
    g_assert_true(hx_disk_write(path, HEAD ROWS POOL, NULL) &&
                  hx_disk_write(classic_path, HEAD ROWS POOL, NULL));

    g_autoptr(HxScenario) own = hx_scenario_find("atoll", NULL), classic = hx_scenario_find("classic", NULL);
    g_autoptr(HxScenario) built_in = hx_scenario_find_built_in("atoll", NULL);

    g_assert_false(own->built_in);
    g_assert_true(built_in->built_in && classic->built_in);
    remove_users(2);
}

static void assert_unwinnable(HxScenario *scenario, const char *cause)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(HxReview) review = hx_review_new(scenario, 0);

    g_assert_null(hx_setup_new(scenario, &(HxChoices){.n_seats = 2}, &error));
    g_assert_nonnull(strstr(error->message, cause));
    g_assert_cmpstr(review->warnings->pdata[0], ==, error->message);
    hx_scenario_free(scenario);
}

static void test_unwinnable(void)
{
    g_autoptr(HxScenario) tight = parse(HEAD "target=16\n[Map]\na=forest 6;desert\n");
    g_autoptr(HxSetup) setup = hx_setup_new(tight, &(HxChoices){.n_seats = 2, .target = 15}, NULL);

    assert_unwinnable(
        hx_scenario_load(g_test_get_filename(G_TEST_DIST, "setup", "desert.hexmap", NULL), NULL), "produce");
    assert_unwinnable(parse(HEAD "[Map]\na=desert;desert;desert;forest 6\nno-start=a4\n"), "produce");
    /* Five buildings fit, of which the rival has two: three cities, two awards and five point cards. */
    assert_unwinnable(hx_scenario_copy(tight), "target of 15");
    g_assert_nonnull(setup);
}

static void test_no_start_on_the_isles(void)
{
    static HxMove moves[HX_MAX_MOVES];
    HxState state;
    g_autoptr(HxRules) rules = hx_setup_start("outer-isles", &(HxChoices){.n_seats = 3}, 1, &state, NULL);
    const HxBoard *board = rules->board;
    guint main_island = board->hexes[hx_place_index(hx_place_parse(board, "d4"))].island, n_corners = 0;
    guint count = hx_state_list(rules, &state, moves);

    for (guint i = 0; i < count; i++)
        g_assert_cmpuint(board->corners[hx_place_index(moves[i].arg[0])].island, ==, main_island);
    for (guint i = 0; i < board->n_corners; i++)
        n_corners += board->corners[i].island == main_island;
    g_assert_cmpuint(count, ==, n_corners);
}

static void test_switching_with_needs(void)
{
    HxRulesSpec spec;

    hx_rules_spec_init(&spec, 2);
    hx_rules_spec_switch(&spec, &hx_mechanic_flock, TRUE);
    hx_rules_spec_switch(&spec, &hx_mechanic_port_choice, TRUE);
    g_assert_true(hx_rules_spec_has(&spec, &hx_mechanic_island_bonus));
    hx_rules_spec_switch(&spec, &hx_mechanic_island_bonus, FALSE);
    g_assert_false(hx_rules_spec_has(&spec, &hx_mechanic_port_choice));
    g_assert_true(hx_rules_spec_has(&spec, &hx_mechanic_flock));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/scenario-file/round-trip", test_round_trip);
    g_test_add_func("/scenario-file/as-people-write", test_as_people_write);
    g_test_add_func("/scenario-file/faults", test_faults);
    g_test_add_func("/scenario-file/cut-off", test_cut_off);
    g_test_add_func("/scenario-file/damaged", test_damaged);
    g_test_add_func("/scenario-file/collection", test_collection);
    g_test_add_func("/scenario-file/import", test_import);
    g_test_add_func("/scenario-file/suffixes", test_suffixes);
    g_test_add_func("/scenario-file/older-namesake", test_older_namesake);
    g_test_add_func("/scenario-file/unwinnable", test_unwinnable);
    g_test_add_func("/scenario-file/no-start-on-the-isles", test_no_start_on_the_isles);
    g_test_add_func("/scenario-file/switching-with-needs", test_switching_with_needs);
    return run_tests();
}
