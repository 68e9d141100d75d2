/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "pictures.h"
#include "render/figure.h"
#include "variants/catalogue.h"

static cairo_surface_t *render_game(const HxRules *rules, const HxState *state)
{
    g_autoptr(HxScene) scene = hx_scene_new_for_game(rules, state);

    return hx_scene_render(scene, HX_STYLE_LIGHT, 480, 400);
}

static cairo_surface_t *render_view(const HxRules *rules, const HxState *state)
{
    HxState view;

    hx_state_view(rules, state, HX_NOBODY, &view);
    return render_game(rules, &view);
}

static void test_hidden_tiles(gconstpointer centre)
{
    HxState state, other;
    g_autoptr(HxRules) rules =
        start_game("five-islands", (HxChoices){.n_seats = 4, .centre = GPOINTER_TO_INT(centre)}, &state);
    HxTile *last = NULL;

    other = state;
    for (guint hex = 0; hex < rules->board->n_hexes; hex++) {
        HxTile *tile = &other.tiles[hex];

        if (tile->hidden & HX_TILE_FACE_DOWN) {
            tile->terrain = tile->terrain == HX_FOREST ? HX_GOLD : HX_FOREST;
            last = tile;
        }
        if (tile->hidden & HX_DISC_FACE_DOWN)
            tile->number = tile->number == 6 ? 2 : 6;
    }
    g_assert_nonnull(last);
    hx_state_derive(rules, &other);

    g_autoptr(cairo_surface_t) picture = render_view(rules, &state);
    g_autoptr(cairo_surface_t) changed = render_view(rules, &other);
    g_autoptr(cairo_surface_t) without_view = render_game(rules, &other);

    g_assert_true(images_equal(picture, changed));
    g_assert_true(images_equal(picture, without_view));

    last->hidden = 0;

    g_autoptr(cairo_surface_t) revealed = render_view(rules, &other);

    g_assert_false(images_equal(picture, revealed));
}

static void assert_pips(HxRuleSet rules_on, const guint8 *expected)
{
    HxState state;
    g_autoptr(HxRules) rules = start_game("classic", (HxChoices){.n_seats = 3, .rules_on = rules_on}, &state);
    g_autoptr(HxScene) scene = hx_scene_new_for_game(rules, &state);
    g_autoptr(GArray) figures = hx_scene_dup_figures(scene);
    guint n_discs = 0;

    for (guint i = 0; i < figures->len; i++) {
        const HxLook *look = &g_array_index(figures, HxFigure, i).look;

        if (look->kind == HX_LOOK_DISC) {
            g_assert_cmpuint(look->pips, ==, expected[look->number]);
            n_discs++;
        }
    }
    g_assert_cmpuint(n_discs, ==, 18);
}

static void test_pips(void)
{
    assert_pips(0, (const guint8[]){0, 0, 1, 2, 3, 4, 5, 0, 5, 4, 3, 2, 1});
    assert_pips(hx_rule_bit(&hx_mechanic_two_twelve),
                (const guint8[]){0, 0, 2, 2, 3, 4, 5, 0, 5, 4, 3, 2, 2});
    assert_pips(hx_rule_bit(&hx_mechanic_d12), (const guint8[]){0, 0, 3, 3, 3, 3, 3, 0, 3, 3, 3, 3, 3});
}

static void assert_finds(const HxScene *scene, HxPlace place)
{
    HxPoint near = hx_point_shift(hx_scene_get_point(scene, place), 0.1F, -0.1F);

    g_assert_cmphex(hx_scene_find_place(scene, near), ==, place);
    g_assert_cmpfloat(hx_scene_measure_hit(scene, place, near), <, 1);
    g_assert_cmpfloat(hx_scene_measure_hit(scene, place, hx_point_shift(near, 1.5F, 0)), >, 1);
}

static void test_hits(void)
{
    HxState state;
    g_autoptr(HxRules) rules = start_game("classic", (HxChoices){.n_seats = 3}, &state);
    g_autoptr(HxScene) scene = hx_scene_new_for_game(rules, &state);
    const HxBoard *board = scene->board;

    for (guint i = 0; i < board->n_corners; i++)
        assert_finds(scene, hx_corner_place(i));
    for (guint i = 0; i < board->n_edges; i++)
        assert_finds(scene, hx_edge_place(i));
    for (guint i = 0; i < board->n_hexes; i++) {
        const HxHex *hex = &board->hexes[i];

        assert_finds(scene, hx_hex_place(i));
        g_assert_cmpfloat(hx_point_distance(hx_scene_get_point(scene, hx_hex_place(i)),
                                            hx_scene_get_point(scene, hx_cell_place(hex->row, hex->column))),
                          <, 0.001);
    }
    for (guint i = 0; i < scene->n_ports; i++) {
        guint edge = scene->ports[i].edge;
        HxPoint sign = hx_point_step(hx_scene_get_point(scene, hx_edge_place(edge)),
                                     hx_scene_get_turn(scene, edge), HX_PORT_REACH);

        g_assert_cmphex(hx_scene_find_place(scene, sign), ==, hx_edge_place(edge));
    }
    g_assert_cmphex(hx_scene_find_place(scene, (HxPoint){-9, -9}), ==, HX_PLACE_NONE);
}

static void assert_box_holds_figures(const HxScene *scene)
{
    g_autoptr(GArray) figures = hx_scene_dup_figures(scene);
    HxBox box = hx_scene_get_box(scene, NULL);

    for (guint i = 0; i < figures->len; i++) {
        const HxFigure *figure = &g_array_index(figures, HxFigure, i);
        HxBox own = hx_look_get_box(&figure->look);
        /* A look's own box has room to spare. */
        const float spare = 0.23F;

        g_assert_cmpfloat(figure->point.x + own.left + spare, >, box.left);
        g_assert_cmpfloat(figure->point.x + own.right - spare, <, box.right);
        g_assert_cmpfloat(figure->point.y + own.top + spare, >, box.top);
        g_assert_cmpfloat(figure->point.y + own.bottom - spare, <, box.bottom);
    }
    g_assert_cmphex(hx_scene_find_place(scene, hx_scene_get_berth(scene, HX_BERTH_ROBBER)), ==,
                    HX_PLACE_NONE);
    g_assert_cmphex(hx_scene_find_place(scene, hx_scene_get_point(scene, HX_PLACE_FRAME)), ==, HX_PLACE_NONE);
}

static void test_random_maps_fit(void)
{
    HxRandom random = hx_random_new(1);

    for (guint round = 0; round < 40; round++) {
        HxShape shape = {.cell[0][0] = HX_CELL_LAND};

        for (guint i = 0; i < 3 * round; i++)
            shape.cell[hx_random_below(&random, 8)][hx_random_below(&random, 8)] =
                hx_random_below(&random, 3) ? HX_CELL_LAND : HX_CELL_SEA;

        g_autoptr(HxBoard) board = hx_board_new(&shape);
        g_autoptr(HxScene) scene = hx_scene_new(board);

        scene->has_robber = scene->has_pirate = TRUE;
        scene->roll.dice = hx_dice(3, 4);
        scene->n_alliances = round % 4;
        memset(scene->home, round % 2 ? HX_RED : HX_NOBODY, sizeof scene->home);
        for (guint edge = 0; edge < board->n_edges; edge++) {
            scene->edges[edge].piece = HX_SHIP;
            if (hx_board_is_coast(board, edge) && scene->n_ports < HX_MAX_PORTS &&
                hx_random_below(&random, 3) == 0)
                scene->ports[scene->n_ports++] = (HxPort){(guint16) edge, HX_ORE};
        }
        for (guint corner = 0; corner < board->n_corners; corner++)
            scene->corners[corner].piece = HX_CITY;
        assert_box_holds_figures(scene);
    }
}

static void test_facing_signs_make_way(void)
{
    g_autoptr(HxBoard) board = hx_board_new(&(HxShape){.cell[0] = {HX_CELL_LAND, HX_CELL_SEA, HX_CELL_LAND}});
    g_autoptr(HxScene) scene = hx_scene_new(board);

    scene->ports[scene->n_ports++].edge = hx_place_index(hx_place_parse(board, "a1-e"));
    scene->ports[scene->n_ports++].edge = hx_place_index(hx_place_parse(board, "a3-w"));
    g_assert_cmpfloat(hx_point_distance(hx_scene_get_sign(scene, scene->ports[0].edge),
                                        hx_scene_get_sign(scene, scene->ports[1].edge)),
                      >, 0.74);
}

static void test_robber_hides_no_banner(void)
{
    g_autoptr(HxBoard) board = hx_board_new(&(HxShape){.cell[0][0] = HX_CELL_LAND});
    g_autoptr(HxScene) scene = hx_scene_new(board);
    HxPoint robber;

    scene->tiles[0] = (HxTile){.terrain = HX_HILLS, .number = 8};
    scene->n_alliances = 2;
    robber = hx_figure_for_rover(scene, hx_hex_place(0), "robber").point;
    for (guint corner = 0; corner < board->n_corners; corner++) {
        HxPoint banner = hx_point_shift(hx_scene_get_point(scene, hx_corner_place(corner)), 0.16F, -0.42F);

        g_assert_cmpfloat(hx_point_distance(robber, banner), >, 0.5);
    }
}

static void test_badge_text_is_cut_between_characters(void)
{
    g_autoptr(HxBoard) board = hx_board_new(&(HxShape){.cell[0][0] = HX_CELL_LAND});
    g_autoptr(HxScene) scene = hx_scene_new(board);

    hx_scene_add_badge(scene, hx_hex_place(0), NULL, HX_RED, "Александра");
    g_assert_cmpstr(scene->notes[0].text, ==, "Алексан");
    hx_scene_add_badge(scene, hx_hex_place(1), NULL, HX_RED, "off the map");
    g_assert_cmpuint(scene->n_notes, ==, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/scene/hidden/foggy", GINT_TO_POINTER(HX_CENTRE_FOGGY), test_hidden_tiles);
    g_test_add_data_func("/scene/hidden/misty", GINT_TO_POINTER(HX_CENTRE_MISTY), test_hidden_tiles);
    g_test_add_func("/scene/pips", test_pips);
    g_test_add_func("/scene/hits", test_hits);
    g_test_add_func("/scene/random-maps-fit", test_random_maps_fit);
    g_test_add_func("/scene/facing-signs", test_facing_signs_make_way);
    g_test_add_func("/scene/robber-hides-no-banner", test_robber_hides_no_banner);
    g_test_add_func("/scene/badge-text", test_badge_text_is_cut_between_characters);
    return g_test_run();
}
