/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "support.h"

static HxState state, other;

static HxSetup *make_islands(HxCentre centre)
{
    return make_setup("five-islands", (HxChoices){.n_seats = 4, .centre = centre}, "");
}

static void assert_missing(const HxLayout *layout, const HxSetup *setup, guint tiles, guint discs,
                           gboolean port)
{
    HxMissing missing = hx_layout_get_missing(layout, setup, HX_LOT_HOME);

    g_assert_cmpuint(missing.tiles, ==, tiles);
    g_assert_cmpuint(missing.discs, ==, discs);
    g_assert_cmpint(missing.port, ==, port);
}

static void test_by_hand(void)
{
    g_autoptr(HxSetup) setup = make_islands(HX_CENTRE_DEFAULT);
    g_autoptr(GError) error = NULL;
    guint a2 = find_hex(setup, "a2"), a3 = find_hex(setup, "a3");
    HxLayout layout;

    hx_layout_init(&layout, setup);
    assert_missing(&layout, setup, 5, 0, TRUE);
    g_assert_false(hx_layout_put(&layout, setup, HX_LAYER_DISC, a2, 6));
    g_assert_false(hx_layout_put(&layout, setup, HX_LAYER_TILE, a2, HX_GOLD));
    g_assert_false(hx_layout_put(&layout, setup, HX_LAYER_TILE, find_hex(setup, "a4"), HX_HILLS));
    g_assert_true(hx_layout_put(&layout, setup, HX_LAYER_TILE, a2, HX_HILLS));
    g_assert_false(hx_layout_put(&layout, setup, HX_LAYER_TILE, a3, HX_HILLS));
    g_assert_false(hx_layout_put(&layout, setup, HX_LAYER_DISC, a2, 8));
    g_assert_true(hx_layout_put(&layout, setup, HX_LAYER_DISC, a2, 6));
    assert_missing(&layout, setup, 4, 0, TRUE);

    g_assert_true(hx_layout_put(&layout, setup, HX_LAYER_TILE, a2, HX_FOREST));
    g_assert_cmpuint(hx_layout_get_stock(&layout, setup, HX_LOT_HOME).tiles[HX_HILLS], ==, 1);
    g_assert_true(hx_layout_swap(&layout, setup, HX_LAYER_TILE, hx_hex_place(a2), hx_hex_place(a3)));
    g_assert_cmpuint(layout.terrain[a3], ==, HX_FOREST);
    g_assert_cmpuint(layout.number[a3], ==, 6);
    g_assert_false(hx_layout_swap(&layout, setup, HX_LAYER_TILE, hx_hex_place(a3), find_place(setup, "a6")));
    g_assert_true(hx_layout_lift(&layout, setup, HX_LAYER_DISC, a3));
    assert_missing(&layout, setup, 4, 1, TRUE);

    g_assert_false(hx_layout_open(&layout, setup, 1, &state, &error));
    g_assert_error(error, HX_SETUP_ERROR, HX_SETUP_ERROR_INCOMPLETE);
}

static void test_swaps(void)
{
    g_autoptr(HxSetup) setup = make_setup("classic", (HxChoices){.n_seats = 4}, "");
    HxRandom random = hx_random_new(3);
    guint desert, a, b;
    HxLayout layout, before;

    hx_layout_deal(&layout, setup, &random);
    before = layout;
    desert = (guint8 *) memchr(layout.terrain, HX_DESERT, sizeof layout.terrain) - layout.terrain;
    a = (desert + 1) % 19;
    b = (desert + 2) % 19;

    g_assert_true(hx_layout_swap(&layout, setup, HX_LAYER_TILE, hx_hex_place(a), hx_hex_place(b)));
    g_assert_cmpuint(layout.terrain[a], ==, before.terrain[b]);
    g_assert_cmpuint(layout.number[a], ==, before.number[a]);
    g_assert_true(hx_layout_swap(&layout, setup, HX_LAYER_DISC, hx_hex_place(a), hx_hex_place(b)));
    g_assert_cmpuint(layout.number[a], ==, before.number[b]);
    g_assert_false(hx_layout_swap(&layout, setup, HX_LAYER_DISC, hx_hex_place(a), hx_hex_place(desert)));
    g_assert_true(hx_layout_swap(&layout, setup, HX_LAYER_TILE, hx_hex_place(a), hx_hex_place(desert)));
    g_assert_cmpuint(layout.number[desert], ==, before.number[b]);
    g_assert_true(hx_layout_swap(&layout, setup, HX_LAYER_PORT, find_place(setup, "a2-nw"),
                                 find_place(setup, "a3-ne")));
    g_assert_false(hx_layout_swap(&layout, setup, HX_LAYER_PORT, find_place(setup, "a2-nw"),
                                  find_place(setup, "a2-ne")));

    g_assert_true(hx_layout_open(&layout, setup, 1, &state, NULL));
    g_assert_cmpuint(state.robber, ==, hx_hex_place(a));
    g_assert_cmpuint(state.ports[0].kind, ==, before.port_kind[1]);
}

/* The pips of the two marked corners, which must be a legal start. */
static guint count_best_pips(const HxLayout *layout, const HxSetup *setup)
{
    const HxRules *rules = hx_setup_get_rules(setup);
    HxPlace spots[2];
    guint pips = 0;

    g_assert_true(hx_layout_find_best_spots(layout, setup, 0, spots));
    g_assert_cmpuint(spots[0], !=, spots[1]);
    for (guint spot = 0; spot < 2; spot++) {
        const HxCorner *corner = &rules->board->corners[hx_place_index(spots[spot])];

        g_assert_cmpuint(corner->island, ==, rules->board->hexes[find_hex(setup, "a2")].island);
        for (guint i = 0; i < corner->n_edges; i++)
            g_assert_cmpuint(hx_corner_place(corner->neighbour[i]), !=, spots[!spot]);
        for (guint i = 0; i < corner->n_hexes; i++)
            pips += rules->pips[layout->number[corner->hex[i]]];
    }
    return pips;
}

static void test_suggest(void)
{
    g_autoptr(HxSetup) setup = make_islands(HX_CENTRE_DEFAULT);
    HxRandom random = hx_random_new(1);
    guint suggested = 0, shuffled = 0;
    HxLayout layout, before, chance;
    HxPlace spots[2];

    hx_layout_init(&layout, setup);
    g_assert_false(hx_layout_find_best_spots(&layout, setup, 0, spots));
    chance = layout;
    for (guint i = 0; i < 100; i++) {
        before = layout;
        hx_layout_suggest_home(&layout, setup, 0, &random);
        assert_missing(&layout, setup, 0, 0, FALSE);
        g_assert_cmpint(memcmp(&layout, &before, offsetof(HxLayout, port_kind)), !=, 0);
        suggested += count_best_pips(&layout, setup);

        hx_layout_shuffle_home(&chance, setup, 0, &random);
        assert_missing(&chance, setup, 0, 0, FALSE);
        shuffled += count_best_pips(&chance, setup);
    }
    g_assert_cmpuint(suggested, >, shuffled + 100);
}

static void test_in_turns(void)
{
    g_autoptr(HxSetup) setup = make_islands(HX_CENTRE_IN_TURNS);
    HxRandom random = hx_random_new(1);
    guint count = 0;
    HxLayout layout;

    hx_layout_deal(&layout, setup, &random);
    hx_layout_clear(&layout, setup, HX_LOT_OPEN);
    while (hx_layout_suggest_piece(&layout, setup, HX_LOT_OPEN, &random) != HX_NO_INDEX) {
        count++;
        g_assert_cmpuint(hx_layout_get_missing(&layout, setup, HX_LOT_OPEN).tiles, ==,
                         count < 9 ? 9 - count : 0);
    }
    g_assert_cmpuint(count, ==, 9 + 7);
    g_assert_true(hx_layout_open(&layout, setup, 1, &state, NULL));
}

/* Two layouts that differ only in what is face down look the same, and neither can be rearranged. */
static void test_preview_keeps_secrets(void)
{
    for (HxCentre centre = HX_CENTRE_FOGGY; centre <= HX_CENTRE_MISTY; centre++) {
        g_autoptr(HxSetup) setup = make_islands(centre);
        HxRandom random = hx_random_new(centre);
        HxLayout layout, changed;
        const guint8 *hexes;
        guint count = hx_setup_get_lot_hexes(setup, HX_LOT_OPEN, &hexes);

        hx_layout_deal(&layout, setup, &random);
        changed = layout;
        for (guint i = 0; i < count; i++) {
            if (layout.terrain[hexes[i]] != HX_DESERT)
                changed.terrain[hexes[i]] = HX_GOLD;
        }
        if (centre == HX_CENTRE_FOGGY)
            hx_layout_deal_centre(&changed, setup, &random);

        hx_layout_preview(&layout, setup, &state);
        hx_layout_preview(&changed, setup, &other);
        g_assert_true(hx_state_equal(&state, &other));
        g_assert_false(
            hx_layout_swap(&layout, setup, HX_LAYER_TILE, hx_hex_place(hexes[0]), hx_hex_place(hexes[1])));
    }
}

static gboolean survives(const HxLayout *layout, const HxSetup *setup, const HxSetup *reader)
{
    g_autoptr(GVariant) value = g_variant_ref_sink(hx_layout_serialise(layout, setup));
    HxLayout read;

    if (!hx_layout_deserialise(&read, reader, value))
        return FALSE;
    g_assert_cmpmem(&read, sizeof read, layout, sizeof *layout);
    return TRUE;
}

static void test_serialise(void)
{
    g_autoptr(HxSetup) setup = make_islands(HX_CENTRE_DEFAULT);
    g_autoptr(HxSetup) classic = make_setup("classic", (HxChoices){.n_seats = 4}, "");
    HxRandom random = hx_random_new(1);
    HxLayout layout, damaged[5];

    hx_layout_init(&layout, setup);
    g_assert_true(survives(&layout, setup, setup));
    hx_layout_deal(&layout, setup, &random);
    g_assert_true(survives(&layout, setup, setup));
    g_assert_false(survives(&layout, setup, classic));

    for (guint i = 0; i < G_N_ELEMENTS(damaged); i++)
        damaged[i] = layout;
    damaged[0].terrain[0] = 200;
    damaged[1].terrain[0] = layout.terrain[1];
    damaged[2].number[0] = 7;
    damaged[3].port_end[0] = 2;
    damaged[4].home[0] = layout.home[1];
    for (guint i = 0; i < G_N_ELEMENTS(damaged); i++)
        g_assert_false(survives(&damaged[i], setup, setup));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/layout/by-hand", test_by_hand);
    g_test_add_func("/layout/swaps", test_swaps);
    g_test_add_func("/layout/suggest", test_suggest);
    g_test_add_func("/layout/in-turns", test_in_turns);
    g_test_add_func("/layout/preview-keeps-secrets", test_preview_keeps_secrets);
    g_test_add_func("/layout/serialise", test_serialise);
    return run_tests();
}
