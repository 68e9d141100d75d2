/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "bots/island.h"
#include "bots/playout.h"

static HxSetup *make_setup(const char *name, HxChoices choices)
{
    g_autoptr(HxScenario) scenario = hx_scenario_find(name, NULL);

    return hx_setup_new(scenario, &choices, NULL);
}

static float estimate_first_seat(const HxSetup *setup, const HxLayout *layout)
{
    g_autoptr(HxSearch) search = hx_search_new(hx_setup_get_rules(setup), &hx_network_trained, NULL);
    HxState *state = hx_evaluator_get_state(hx_search_get_evaluator(search));
    float chances[HX_MAX_SEATS];

    g_assert_true(hx_layout_open(layout, setup, 1, state, NULL));
    hx_playout_finish_setup(search);
    hx_estimate_chances(hx_setup_get_rules(setup), state, chances);
    return chances[0];
}

static void test_better_than_shuffled(void)
{
    g_autoptr(HxSetup) setup = make_setup("five-islands", (HxChoices){.n_seats = 4});
    HxRandom random = hx_random_new(1);
    HxLayout shuffled, laid, again;
    guint n_beaten = 0;

    hx_layout_deal(&shuffled, setup, &random);
    laid = shuffled;
    hx_island_lay(&laid, setup, laid.home[0], &random);
    for (guint i = 0; i < 12; i++) {
        hx_layout_shuffle_home(&shuffled, setup, shuffled.home[0], &random);
        n_beaten += estimate_first_seat(setup, &laid) > estimate_first_seat(setup, &shuffled);
    }
    /* It climbs to a good layout, which need not be the very best. */
    g_assert_cmpuint(n_beaten, >=, 10);
    for (guint hex = 0; hex < hx_setup_get_rules(setup)->board->n_hexes; hex++) {
        if (hx_setup_get_lot(setup, hex) != HX_LOT_HOME + (guint) laid.home[0])
            g_assert_true(laid.terrain[hex] == shuffled.terrain[hex] &&
                          laid.number[hex] == shuffled.number[hex]);
    }

    again = laid;
    hx_island_lay(&again, setup, again.home[0], &random);
    g_assert_cmpint(memcmp(&again, &laid, sizeof laid), !=, 0);
}

/* Nothing else need be laid, and nothing else gets laid. */
static void test_take(void)
{
    g_autoptr(HxSetup) setup =
        make_setup("five-islands", (HxChoices){.n_seats = 3, .centre = HX_CENTRE_IN_TURNS});
    HxRandom random = hx_random_new(2);
    HxLayout layout;

    hx_layout_init(&layout, setup);
    layout.home[0] = 2;
    hx_island_take(&layout, setup, 1, &random);
    g_assert_true(layout.home[1] < 4 && layout.home[1] != 2 && layout.home[2] == HX_NOBODY);
    for (guint lot = HX_LOT_OPEN; lot < HX_LOT_HOME + 4; lot++) {
        HxMissing missing = hx_layout_get_missing(&layout, setup, lot);

        g_assert_cmpint(missing.tiles || missing.discs || missing.port, ==,
                        lot != HX_LOT_HIDDEN && lot != HX_LOT_HOME + (guint) layout.home[1]);
    }
}

static void test_fog_is_secret(void)
{
    g_autoptr(HxSetup) setup =
        make_setup("five-islands", (HxChoices){.n_seats = 2, .centre = HX_CENTRE_FOGGY});
    HxRandom random = hx_random_new(3), same;
    HxLayout layouts[2];

    hx_layout_deal(&layouts[0], setup, &random);
    layouts[1] = layouts[0];
    hx_layout_deal_centre(&layouts[1], setup, &random);
    g_assert_cmpint(memcmp(&layouts[0], &layouts[1], sizeof layouts[0]), !=, 0);
    for (guint i = 0; i < 2; i++) {
        same = random;
        hx_island_lay(&layouts[i], setup, layouts[i].home[0], &same);
        hx_layout_clear(&layouts[i], setup, HX_LOT_OPEN);
    }
    g_assert_cmpmem(&layouts[0], sizeof layouts[0], &layouts[1], sizeof layouts[1]);
}

static void test_deal(void)
{
    g_autoptr(HxSetup) islands = make_setup("five-islands", (HxChoices){.n_seats = 2});
    g_autoptr(HxSetup) classic = make_setup("classic", (HxChoices){.n_seats = 4});
    g_autofree HxState *states = g_new(HxState, 2);
    guint8 homes[2][HX_MAX_CLANS];

    hx_setup_deal(classic, 5, &states[0], NULL);
    hx_island_deal(classic, 5, &states[1], NULL);
    g_assert_true(hx_state_equal(&states[0], &states[1]));
    hx_setup_deal(islands, 5, &states[0], homes[0]);
    hx_island_deal(islands, 5, &states[1], homes[1]);
    g_assert_false(hx_state_equal(&states[0], &states[1]));
    g_assert_cmpmem(homes[0], sizeof homes[0], homes[1], sizeof homes[1]);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/islands/better-than-shuffled", test_better_than_shuffled);
    g_test_add_func("/islands/take", test_take);
    g_test_add_func("/islands/fog-is-secret", test_fog_is_secret);
    g_test_add_func("/islands/deal", test_deal);
    return g_test_run();
}
