/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "support.h"

#include "variants/catalogue.h"

#define N_SEEDS 200

static HxState state, other;

typedef struct {
    guint tiles[HX_N_TERRAINS], discs[13], ports[HX_ANY + 1];
    guint n_discs, face_down_tiles, face_down_discs;
} Census;

static void count_spare(Census *census, const HxRules *rules, const char *key)
{
    g_autofree char *list = dup_key(rules, &state, key, 0);
    g_auto(GStrv) items = g_strsplit(list, ";", 0);

    for (char **item = items; *item; item++) {
        if (g_ascii_isdigit(**item))
            census->discs[hx_number_parse(*item, 12)]++;
        else
            census->ports[hx_name_find(hx_resource_names, *item)]++;
    }
}

/* Of everything in the game, on the map or beside it; n_discs is of those on the map. */
static Census take_census(const HxRules *rules)
{
    Census census = {0};

    for (const HxTile *tile = state.tiles; tile < state.tiles + rules->board->n_hexes; tile++) {
        census.tiles[tile->terrain]++;
        census.discs[tile->number] += tile->number != 0;
        census.n_discs += tile->number != 0;
        census.face_down_tiles += !!(tile->hidden & HX_TILE_FACE_DOWN);
        census.face_down_discs += !!(tile->hidden & HX_DISC_FACE_DOWN);
        g_assert_true(tile->terrain <= HX_GOLD || tile->number == 0);
    }
    for (guint i = 0; i < state.n_ports; i++)
        census.ports[state.ports[i].kind]++;
    count_spare(&census, rules, "spare-ports");
    count_spare(&census, rules, "spare-discs");
    count_spare(&census, rules, "oasis-disc");
    return census;
}

#define assert_counts(actual, ...)                                          \
    G_STMT_START                                                            \
    {                                                                       \
        const guint expected[G_N_ELEMENTS(actual)] = {__VA_ARGS__};         \
        g_assert_cmpmem(actual, sizeof(actual), expected, sizeof expected); \
    }                                                                       \
    G_STMT_END

static void check_home(const HxSetup *setup, guint home)
{
    static const guint sets[4][5] = {
        {2, 11, 4, 9, 6}, {12, 3, 10, 5, 8}, {2, 3, 10, 9, 8}, {12, 11, 4, 5, 6}};
    guint terrains = 0, numbers = 0, wanted = 0, n_ports = 0;
    const guint16 *ends;
    const guint8 *hexes;

    g_assert_cmpuint(hx_setup_get_lot_hexes(setup, HX_LOT_HOME + home, &hexes), ==, 5);
    for (guint i = 0; i < 5; i++) {
        terrains |= 1U << state.tiles[hexes[i]].terrain;
        numbers |= 1U << state.tiles[hexes[i]].number;
        wanted |= 1U << sets[home][i];
    }
    g_assert_cmphex(terrains, ==, 0x1f);
    g_assert_cmphex(numbers, ==, wanted);

    g_assert_cmpuint(hx_setup_get_port_ends(setup, home, &ends), ==, 2);
    for (guint i = 0; i < state.n_ports; i++)
        n_ports += state.ports[i].kind == HX_ANY &&
                   (state.ports[i].edge == ends[0] || state.ports[i].edge == ends[1]);
    g_assert_cmpuint(n_ports, ==, 1);
}

static void check_five_islands(const HxSetup *setup, guint64 seed)
{
    const HxRules *rules = hx_setup_get_rules(setup);
    HxCentre centre = hx_setup_get_centre(setup);
    guint8 homes[HX_MAX_CLANS];
    guint taken = 0;
    Census census;

    hx_setup_deal(setup, seed, &state, homes);
    census = take_census(rules);
    g_assert_cmpuint(rules->board->n_hexes, ==, 49);
    assert_counts(census.tiles, 5, 5, 5, 5, 5, [HX_GOLD] = 2, [HX_DESERT] = 2, [HX_SEA] = 20);
    assert_counts(census.discs, [2] = 2, 3, 3, 3, 3, [8] = 3, 3, 3, 3, 2);
    assert_counts(census.ports, 1, 1, 1, 1, 1, [HX_ANY] = 5);
    g_assert_cmpuint(census.n_discs, ==, centre == HX_CENTRE_NUMBERLESS ? 20 : 27);
    g_assert_cmpuint(census.face_down_tiles, ==,
                     centre == HX_CENTRE_FOGGY   ? 9
                     : centre == HX_CENTRE_MISTY ? 7
                                                 : 0);
    g_assert_cmpuint(census.face_down_discs, ==, centre == HX_CENTRE_FOGGY ? 9 : 0);
    g_assert_cmpuint(state.robber | state.pirate, ==, HX_PLACE_NONE);
    g_assert_cmpuint(state.n_owed, ==, 1);

    for (guint home = 0; home < 4; home++)
        check_home(setup, home);
    for (guint clan = 0; clan < rules->n_clans; clan++) {
        g_autofree char *home = dup_key(rules, &state, "home", clan);

        g_assert_cmpuint(hx_setup_get_lot(setup, find_hex(setup, home)), ==, HX_LOT_HOME + homes[clan]);
        g_assert_false(taken >> homes[clan] & 1);
        taken |= 1U << homes[clan];
    }
}

static void test_five_islands(void)
{
    for (HxCentre centre = HX_CENTRE_BALANCED; centre < HX_N_CENTRES; centre++) {
        for (guint table = 1; table <= 4; table++) {
            g_autoptr(HxSetup) setup =
                make_setup("five-islands", (HxChoices){.n_seats = MAX(table, 2), .centre = centre},
                           table == 1 ? "coalitions" : "");

            g_assert_cmpuint(hx_setup_get_rules(setup)->target, ==, table == 1 ? 10 : 14);
            for (guint64 seed = 0; seed < N_SEEDS / 4; seed++)
                check_five_islands(setup, seed);
        }
    }
}

static void test_balanced_centre(void)
{
    static const struct {
        const char *hex;
        guint terrain, number;
    } centre[] = {{"c4", HX_MOUNTAINS, 6}, {"c5", HX_FOREST, 5}, {"d4", HX_PASTURE, 11},
                  {"e4", HX_HILLS, 9},     {"e5", HX_FIELDS, 8}, {"d3", HX_GOLD, 4},
                  {"d5", HX_GOLD, 10},     {"b4", HX_DESERT, 0}, {"f4", HX_DESERT, 0}};
    g_autoptr(HxSetup) setup = make_setup("five-islands", (HxChoices){.n_seats = 4}, "");
    g_autofree char *spare = NULL;

    hx_setup_deal(setup, 5, &state, NULL);
    for (guint i = 0; i < G_N_ELEMENTS(centre); i++) {
        g_assert_cmpuint(state.tiles[find_hex(setup, centre[i].hex)].terrain, ==, centre[i].terrain);
        g_assert_cmpuint(state.tiles[find_hex(setup, centre[i].hex)].number, ==, centre[i].number);
    }
    spare = dup_key(hx_setup_get_rules(setup), &state, "oasis-disc", 0);
    g_assert_cmpstr(spare, ==, "3");
}

static void test_classic(void)
{
    for (guint n_seats = 2; n_seats <= 6; n_seats++) {
        g_autoptr(HxSetup) setup = make_setup("classic", (HxChoices){.n_seats = n_seats}, "");
        const HxRules *rules = hx_setup_get_rules(setup);
        HxRulesSpec spec = hx_rules_get_spec(rules);
        Census census;

        hx_setup_deal(setup, n_seats, &state, NULL);
        census = take_census(rules);
        g_assert_cmpint(hx_rules_spec_has(&spec, &hx_mechanic_special_build), ==, n_seats >= 5);
        g_assert_cmpuint(state.tiles[hx_place_index(state.robber)].terrain, ==, HX_DESERT);
        if (n_seats <= 4) {
            assert_counts(census.tiles, 3, 4, 4, 4, 3, [HX_DESERT] = 1);
            assert_counts(census.ports, 1, 1, 1, 1, 1, 4);
        } else {
            assert_counts(census.tiles, 5, 6, 6, 6, 5, [HX_DESERT] = 2);
            assert_counts(census.ports, 1, 1, 2, 1, 1, 5);
        }
    }
}

static gboolean follows_path(const HxSetup *setup, const char *path, const char *discs)
{
    g_auto(GStrv) hexes = g_strsplit(path, " ", 0);
    g_autoptr(GString) found = g_string_new(NULL);

    for (char **hex = hexes; *hex; hex++) {
        if (state.tiles[find_hex(setup, *hex)].number)
            g_string_append_printf(found, "%s%u", found->len ? " " : "",
                                   state.tiles[find_hex(setup, *hex)].number);
    }
    return g_str_equal(found->str, discs);
}

/* Every deal follows one of the paths, and every path is followed. */
static void check_spirals(guint n_seats, const char *const paths[6], const char *discs)
{
    g_autoptr(HxSetup) setup = make_setup("classic", (HxChoices){.n_seats = n_seats}, "");
    guint seen = 0;

    for (guint64 seed = 0; seed < N_SEEDS / 2; seed++) {
        guint path = 0;

        hx_setup_deal(setup, seed, &state, NULL);
        while (path < 6 && !follows_path(setup, paths[path], discs))
            path++;
        seen |= 1U << path;
    }
    g_assert_cmphex(seen, ==, 0x3f);
}

static void test_spiral(void)
{
    static const char *const small[] = {
        "a2 b1 c1 d1 e2 e3 e4 d4 c5 b4 a4 a3 b2 c2 d2 d3 c4 b3 c3",
        "c1 d1 e2 e3 e4 d4 c5 b4 a4 a3 a2 b1 c2 d2 d3 c4 b3 b2 c3",
        "e2 e3 e4 d4 c5 b4 a4 a3 a2 b1 c1 d1 d2 d3 c4 b3 b2 c2 c3",
        "e4 d4 c5 b4 a4 a3 a2 b1 c1 d1 e2 e3 d3 c4 b3 b2 c2 d2 c3",
        "c5 b4 a4 a3 a2 b1 c1 d1 e2 e3 e4 d4 c4 b3 b2 c2 d2 d3 c3",
        "a4 a3 a2 b1 c1 d1 e2 e3 e4 d4 c5 b4 b3 b2 c2 d2 d3 c4 c3",
    };
    static const char *const large[] = {
        "a3 b2 c2 d1 e2 f2 g3 g4 g5 f5 e6 d6 c6 b5 a5 a4 b3 c3 d2 e3 f3 f4 e5 d5 c5 b4 c4 d3 e4 d4",
        "d1 e2 f2 g3 g4 g5 f5 e6 d6 c6 b5 a5 a4 a3 b2 c2 d2 e3 f3 f4 e5 d5 c5 b4 b3 c3 d3 e4 d4 c4",
        "g3 g4 g5 f5 e6 d6 c6 b5 a5 a4 a3 b2 c2 d1 e2 f2 f3 f4 e5 d5 c5 b4 b3 c3 d2 e3 e4 d4 c4 d3",
        "g5 f5 e6 d6 c6 b5 a5 a4 a3 b2 c2 d1 e2 f2 g3 g4 f4 e5 d5 c5 b4 b3 c3 d2 e3 f3 e4 d4 c4 d3",
        "d6 c6 b5 a5 a4 a3 b2 c2 d1 e2 f2 g3 g4 g5 f5 e6 d5 c5 b4 b3 c3 d2 e3 f3 f4 e5 d4 c4 d3 e4",
        "a5 a4 a3 b2 c2 d1 e2 f2 g3 g4 g5 f5 e6 d6 c6 b5 b4 b3 c3 d2 e3 f3 f4 e5 d5 c5 c4 d3 e4 d4",
    };

    check_spirals(4, small, "5 2 6 3 8 10 9 12 11 4 8 10 9 4 5 6 3 11");
    check_spirals(6, large, "2 5 4 6 3 9 8 11 11 10 6 3 8 4 8 10 11 12 10 5 4 9 5 9 12 3 2 6");
}

static guint count_red_pairs(const char *scenario, guint n_seats, HxDiscOrder order)
{
    g_autoptr(HxSetup) setup =
        make_setup(scenario, (HxChoices){.n_seats = n_seats, .discs = order, .centre = HX_CENTRE_RANDOM}, "");
    const HxRules *rules = hx_setup_get_rules(setup);
    guint count = 0;

    for (guint64 seed = 0; seed < N_SEEDS; seed++) {
        hx_setup_deal(setup, seed, &state, NULL);
        for (const HxEdge *edge = rules->board->edges; edge < rules->board->edges + rules->board->n_edges;
             edge++)
            count += edge->hex[1] != HX_NO_INDEX && rules->pips[state.tiles[edge->hex[0]].number] == 5 &&
                     rules->pips[state.tiles[edge->hex[1]].number] == 5;
    }
    return count;
}

static void test_fair_discs(void)
{
    g_assert_cmpuint(count_red_pairs("classic", 4, HX_DISCS_SHUFFLED), >, 0);
    g_assert_cmpuint(count_red_pairs("classic", 4, HX_DISCS_FAIR), ==, 0);
    g_assert_cmpuint(count_red_pairs("classic", 6, HX_DISCS_FAIR), ==, 0);
    g_assert_cmpuint(count_red_pairs("five-islands", 2, HX_DISCS_FAIR), ==, 0);
    g_assert_cmpuint(count_red_pairs("outer-isles", 4, HX_DISCS_DEFAULT), ==, 0);
}

static void test_hidden_pool(void)
{
    g_autoptr(HxSetup) setup = make_setup("outer-isles", (HxChoices){.n_seats = 3}, "");

    for (guint64 seed = 0; seed < N_SEEDS; seed++) {
        hx_setup_deal(setup, seed, &state, NULL);
        g_assert_cmpuint(take_census(hx_setup_get_rules(setup)).face_down_tiles, ==, 12);
        for (guint hex = 0; hex < hx_setup_get_rules(setup)->board->n_hexes; hex++)
            g_assert_true(state.tiles[hex].terrain != HX_GOLD || state.tiles[hex].hidden);
    }
}

static void test_seed(void)
{
    g_autoptr(GPtrArray) scenarios = hx_scenario_dup_all(NULL);

    g_assert_cmpuint(scenarios->len, ==, 15);
    for (guint i = 0; i < scenarios->len; i++) {
        const HxScenario *scenario = scenarios->pdata[i];

        for (HxChoices choices = {.n_seats = scenario->min_players}; choices.n_seats <= scenario->max_players;
             choices.n_seats++) {
            g_autoptr(HxSetup) setup = make_setup(scenario->id, choices, "");
            g_autoptr(HxRules) rules = hx_setup_start(scenario->id, &choices, 7, &state, NULL);

            g_assert_cmpuint(rules->n_seats, ==, choices.n_seats);
            hx_setup_deal(setup, 8, &other, NULL);
            g_assert_true(memcmp(state.tiles, other.tiles, sizeof state.tiles) != 0 ||
                          memcmp(state.ports, other.ports, sizeof state.ports) != 0);
            hx_setup_deal(setup, 7, &other, NULL);
            g_assert_true(hx_state_equal(&state, &other));
        }
    }
}

static void test_added_rules(void)
{
    g_autoptr(HxSetup) oasis = make_setup("classic", (HxChoices){.n_seats = 3}, "oasis");
    g_autoptr(HxSetup) bare = make_setup("classic", (HxChoices){.n_seats = 3}, "oasis, numberless");
    g_autoptr(HxSetup) ports = make_setup("outer-isles", (HxChoices){.n_seats = 3}, "port-choice");
    g_autoptr(HxSetup) six = make_setup("classic", (HxChoices){.n_seats = 3}, "Coalitions");
    g_autoptr(HxSetup) plain = make_setup("classic", (HxChoices){.n_seats = 5}, "-special-build");
    Census census;

    for (guint i = 0; i < 2; i++) {
        hx_setup_deal(i ? bare : oasis, 1, &state, NULL);
        census = take_census(hx_setup_get_rules(i ? bare : oasis));
        assert_counts(census.discs, [2] = 1, 3, 2, 2, 2, [8] = 2, 2, 2, 2, 1);
        g_assert_cmpuint(census.n_discs, ==, i ? 0 : 18);
    }
    hx_setup_deal(ports, 1, &state, NULL);
    census = take_census(hx_setup_get_rules(ports));
    assert_counts(census.ports, 2, 2, 2, 2, 2, 4);

    g_assert_cmpuint(hx_setup_get_rules(six)->board->n_hexes, ==, 30);
    g_assert_null(hx_setup_get_rules(plain)->mechanics[0]);
}

static void test_refusals(void)
{
    static const struct {
        const char *scenario, *rules;
        HxChoices choices;
        const char *reason;
    } cases[] = {
        {"nowhere", "", {.n_seats = 4}, "*no scenario*nowhere*"},
        {"classic", "flying", {.n_seats = 4}, "*no rule*flying*"},
        {"outer-isles", "", {.n_seats = 2}, "*from 3 to 4*"},
        {"five-islands", "coalitions", {.n_seats = 3}, "*home island*"},
        {"classic", "home-islands", {.n_seats = 3}, "*home island*"},
        {"classic", "island-bonus,port-choice", {.n_seats = 3}, "Island bonus: *"},
        {"classic", "d12,dice-deck", {.n_seats = 3}, "*Dice deck*"},
        {"classic", "", {.n_seats = 3, .target = 99}, "*target*"},
        {"classic", "", {.n_seats = 3, .centre = HX_CENTRE_BALANCED}, "*cannot be laid*"},
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        HxChoices choices = cases[i].choices;

        if (hx_choices_parse_rules(&choices, cases[i].rules, &error))
            g_assert_null(hx_setup_start(cases[i].scenario, &choices, 1, &state, &error));
        if (!g_pattern_match_simple(cases[i].reason, error->message))
            g_test_fail_printf("“%s” is not like “%s”", error->message, cases[i].reason);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/deal/five-islands", test_five_islands);
    g_test_add_func("/deal/balanced-centre", test_balanced_centre);
    g_test_add_func("/deal/classic", test_classic);
    g_test_add_func("/deal/spiral", test_spiral);
    g_test_add_func("/deal/fair-discs", test_fair_discs);
    g_test_add_func("/deal/hidden-pool", test_hidden_pool);
    g_test_add_func("/deal/seed", test_seed);
    g_test_add_func("/deal/added-rules", test_added_rules);
    g_test_add_func("/deal/refusals", test_refusals);
    return run_tests();
}
