/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "support.h"

#include "base/disk.h"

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
                               "pirate=b4\nspare-disc=5\nspare-ports=any 2\n"));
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
    g_autoptr(HxScenario) typed =
        parse("\xef\xbb\xbf# mine\r\n[ scenario ]\r\nFormat = 1 \r\nMAX-PLAYERS=2\r\n\r\n"
              "rules= Flock;\r\ncentre=FOGGY\r\n[MAP]\r\nB=Pasture  4 ; mountains 8;fields 5;SEA;\r\n"
              "A= forest 6;hills\t9; ? ;?\r\ntiles=Gold;desert\r\ndiscs=10;\r\nports=ORE A1-W");

    g_assert_cmpmem(typed, sizeof *typed, clean, sizeof *clean);
}

static void test_faults(void)
{
    static const char *const cases[][2] = {
        {"", "*empty*"},
        {"[Game]\nformat=1\n", "*not*"},
        {"[Scenario]\nformat=2\n" ROWS POOL, "*newer*"},
        {HEAD, "[Map]*"},
        {HEAD "format=1\n" ROWS POOL, "*format*"},
        {HEAD "rules=flying\n" ROWS POOL, "[Scenario] rules*flying*"},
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
    g_assert_cmpuint(all->len, ==, 5);
    g_assert_cmpstr(((HxScenario *) all->pdata[0])->id, ==, "classic");
    g_assert_cmpstr(hx_scenario_get_name(all->pdata[4]), ==, name);
    g_assert_cmpuint(problems->len, ==, 1);
    g_assert_true(g_str_has_prefix(problems->pdata[0], "classic-2.hexmap: "));

    found = hx_scenario_find("öar-b-s-b", NULL);
    g_assert_cmpmem(found, sizeof *found, all->pdata[4], sizeof *found);
    g_assert_false(found->built_in);
    g_remove(path);
    g_remove(broken);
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
    return run_tests();
}
