/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A set-up sheet shows what lies face up, and nothing of what lies face down. */
#include "play/setup-sheet.h"

/* Without the moment at which it was made. A seed of 0 lays nothing. */
static GBytes *render(const char *id, HxCentre centre, guint64 seed, gboolean vary_face_down)
{
    g_autoptr(HxScenario) scenario = hx_scenario_find(id, NULL);
    g_autoptr(HxSetup) setup = hx_setup_new(scenario, &(HxChoices){.n_seats = 4, .centre = centre}, NULL);
    HxRandom random = hx_random_new(seed);
    HxLayout layout, other;
    GBytes *sheet;
    HxState view;
    gsize size;
    char *bytes;

    hx_layout_deal(&layout, setup, &random);
    hx_layout_deal(&other, setup, &random);
    hx_layout_preview(&layout, setup, &view);
    for (guint hex = 0; vary_face_down && hex < HX_MAX_HEXES; hex++) {
        if (view.tiles[hex].hidden) {
            layout.terrain[hex] = other.terrain[hex];
            layout.number[hex] = other.number[hex];
        }
    }
    sheet = hx_setup_sheet_render(scenario, setup, seed ? &layout : NULL, hx_catalog_find("en"), NULL);
    bytes = g_bytes_unref_to_data(sheet, &size);
    g_assert_cmpmem(bytes, 5, "%PDF-", 5);
    for (gsize i = 0; i + 32 < size; i++)
        if (memcmp(bytes + i, "/CreationDate (", 15) == 0)
            memset(bytes + i, 0, 32);

    /* Cairo 1.18 compresses the date with the dictionaries, which come after all that is drawn. */
    const char *dictionaries = memmem(bytes, size, "/ObjStm", 7);

    return g_bytes_new_take(bytes, dictionaries != NULL ? (gsize) (dictionaries - bytes) : size);
}

static void assert_equal(GBytes *first, GBytes *second, gboolean equal)
{
    g_assert_cmpint(g_bytes_equal(first, second), ==, equal);
    g_bytes_unref(first);
    g_bytes_unref(second);
}

static void test_face_down(void)
{
    assert_equal(render("outer-isles", 0, 1, FALSE), render("outer-isles", 0, 1, TRUE), TRUE);
    assert_equal(render("classic", HX_CENTRE_FOGGY, 1, FALSE), render("classic", HX_CENTRE_FOGGY, 1, TRUE),
                 TRUE);
}

static void test_face_up(void)
{
    assert_equal(render("five-islands", 0, 1, FALSE), render("five-islands", 0, 0, FALSE), FALSE);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sheet/face-down", test_face_down);
    g_test_add_func("/sheet/face-up", test_face_up);
    return g_test_run();
}
