/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "render/ground.h"

#include "render/drawing.h"
#include "render/geometry.h"

#include <math.h>

#define TILE_RADIUS 0.962
#define N_VARIATIONS 3
#define SEA_MARGIN 0.9F
#define WAVE_REACH 0.36F

/* From 0 to 1, and always the same for a spot, so that a coast keeps its shape when the map is edited. */
static float get_noise(HxPoint point, guint salt)
{
    guint32 hash = (guint32) lroundf(point.x / HX_HALF_WIDTH * 2) * 0x9e3779b1U ^
                   (guint32) lroundf(point.y * 4) * 0x85ebca77U ^ salt * 0xc2b2ae3dU;

    hash = (hash ^ hash >> 15) * 0x2c1b3c6dU;
    hash = (hash ^ hash >> 12) * 0x297a2d39U;
    return (float) (hash >> 16) / 65535;
}

/* A closed quadratic B-spline. */
static void add_smooth_loop(cairo_t *cr, const HxPoint *points, guint n)
{
    cairo_new_sub_path(cr);
    for (guint i = 0; i < n; i++) {
        HxPoint a = points[(i + n - 1) % n], b = points[i], c = points[(i + 1) % n];

        if (i == 0)
            cairo_move_to(cr, (a.x + b.x) / 2, (a.y + b.y) / 2);
        cairo_curve_to(cr, (a.x + 5 * b.x) / 6, (a.y + 5 * b.y) / 6, (c.x + 5 * b.x) / 6, (c.y + 5 * b.y) / 6,
                       (b.x + c.x) / 2, (b.y + c.y) / 2);
    }
    cairo_close_path(cr);
}

static gboolean is_land(const HxBoard *board, guint hex)
{
    return hex != HX_NO_INDEX && hx_bits_has(&board->land_hexes, hex);
}

typedef struct {
    float distance; /* from the tiles */
    float waviness;
    guint salt;
} Contour;

/* Walks one coast clockwise, from an edge of a land hex. */
static void add_coast(cairo_t *cr, const HxBoard *board, guint hex, guint turn, Contour contour, HxBits *seen)
{
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(HxPoint));

    while (!hx_bits_has(seen, board->hexes[hex].edge[turn])) {
        const HxHex *here = &board->hexes[hex];
        HxPoint middle = hx_board_get_point(board, hx_edge_place(here->edge[turn]));
        HxPoint corner = hx_board_get_point(board, hx_corner_place(here->corner[(turn + 1) % 6]));
        gboolean bay = is_land(board, here->neighbour[(turn + 1) % 6]);
        guint next = (turn + (bay ? 5 : 1)) % 6;
        /* Smoothing cuts capes short and fills bays in. */
        float reach =
            (contour.distance + contour.waviness * get_noise(corner, contour.salt) + (bay ? -0.04F : 0.04F)) /
            1.5F;
        HxPoint pair[] = {
            hx_point_step(middle, turn,
                          contour.distance + contour.waviness * get_noise(middle, contour.salt)),
            hx_point_step(hx_point_step(corner, turn, reach), next, reach),
        };

        g_array_append_vals(points, pair, 2);
        hx_bits_add(seen, here->edge[turn]);
        if (bay)
            hex = here->neighbour[(turn + 1) % 6];
        turn = next;
    }
    add_smooth_loop(cr, &g_array_index(points, HxPoint, 0), points->len);
}

/* Around the islands of these land hexes. */
static void add_coasts(cairo_t *cr, const HxBoard *board, const HxBits *hexes, Contour contour)
{
    HxBits seen = {0};

    HX_BITS_FOREACH(hex, hexes, board->hex_words)
        for (guint turn = 0; turn < 6; turn++)
            if (!is_land(board, board->hexes[hex].neighbour[turn]) &&
                !hx_bits_has(&seen, board->hexes[hex].edge[turn]))
                add_coast(cr, board, (guint) hex, turn, contour, &seen);
}

static void draw_wave(cairo_t *cr, HxPoint point, float size)
{
    cairo_move_to(cr, point.x - 2 * size, point.y);
    cairo_rel_curve_to(cr, 0.5 * size, 0, 0.8 * size, -0.2 * size, size, -0.6 * size);
    cairo_rel_curve_to(cr, 0.4 * size, 0.8 * size, 1.6 * size, 0.8 * size, 2 * size, 0);
    cairo_rel_curve_to(cr, 0.2 * size, 0.4 * size, 0.5 * size, 0.6 * size, size, 0.6 * size);
}

HxBox hx_ground_get_box(const HxScene *scene)
{
    HxBox box = hx_scene_get_box(scene, NULL);

    return (HxBox){box.left - SEA_MARGIN, box.top - SEA_MARGIN, box.right + SEA_MARGIN,
                   box.bottom + SEA_MARGIN};
}

static void draw_waves(cairo_t *cr, const HxScene *scene, const HxPalette *palette)
{
    HxBox box = hx_ground_get_box(scene);
    double left, top, right, bottom;

    cairo_clip_extents(cr, &left, &top, &right, &bottom);
    if ((right - left) * (bottom - top) > 20000)
        return;
    for (int row = (int) floor(top / 1.5); row <= (int) ceil(bottom / 1.5); row++) {
        for (int column = (int) floor(left / 1.732) - 1; column <= (int) ceil(right / 1.732); column++) {
            HxPoint cell = {HX_HALF_WIDTH * (float) (2 * column + (row % 2 != 0)), 1.5F * (float) row};
            HxPoint point =
                hx_point_shift(cell, 0.7F * get_noise(cell, 1) - 0.35F, get_noise(cell, 2) - 0.5F);

            if (get_noise(cell, 3) < 0.25F || point.x < box.left + WAVE_REACH ||
                point.x > box.right - WAVE_REACH || point.y < box.top + WAVE_REACH ||
                point.y > box.bottom - WAVE_REACH)
                continue;
            draw_wave(cr, point, 0.06F + 0.03F * get_noise(cell, 4));
            if (get_noise(cell, 5) < 0.4F)
                draw_wave(cr, hx_point_shift(point, 0.24F, 0.16F), 0.05F);
            hx_outline(cr, palette->foam, 0.26, 0.022);
            cairo_new_path(cr);
        }
    }
}

static void draw_sea_grid(cairo_t *cr, const HxScene *scene, const HxPalette *palette)
{
    const HxBoard *board = scene->board;

    HX_BITS_FOREACH(hex, &board->sea_hexes, board->hex_words) {
        HxPoint point = hx_board_get_point(board, hx_hex_place(hex));

        hx_path_hexagon(cr, point.x, point.y, 0.97, 0.08);
        hx_outline(cr, palette->foam, palette->grid_alpha + (scene->has_grid ? 0.25 : 0), 0.018);
        hx_fill(cr, palette->foam, scene->has_grid ? 0.13 : 0.035);
    }
}

/* A band in the clan's colour, just off the beach. */
static void draw_home_waters(cairo_t *cr, const HxScene *scene, guint colour, const HxPalette *palette)
{
    HxBits home = {0};

    HX_BITS_FOREACH(hex, &scene->board->land_hexes, scene->board->hex_words)
        if (scene->home[hex] == colour)
            hx_bits_add(&home, (guint) hex);
    cairo_save(cr);
    cairo_translate(cr, 0, 0.025);
    add_coasts(cr, scene->board, &home, (Contour){0.25F, 0.08F, 14});
    hx_outline(cr, palette->foam, 0.55, 0.07);
    hx_outline(cr, palette->ink, 0.7, 0.025);
    hx_fill(cr, hx_palette_get_clan(colour)->base, 1);
    cairo_restore(cr);
}

static void draw_shores(cairo_t *cr, const HxScene *scene, const HxPalette *palette)
{
    const HxBoard *board = scene->board;

    add_coasts(cr, board, &board->land_hexes, (Contour){0.54F, 0.12F, 11});
    hx_fill(cr, palette->shallows, 0.2);
    add_coasts(cr, board, &board->land_hexes, (Contour){0.38F, 0.11F, 12});
    hx_fill(cr, palette->shallows, 0.3);
    add_coasts(cr, board, &board->land_hexes, (Contour){0.25F, 0.09F, 13});
    hx_outline(cr, palette->foam, 0.3, 0.016);
    hx_fill(cr, palette->shallows, 0.5);
    draw_sea_grid(cr, scene, palette);
    for (guint colour = 0; colour < HX_N_COLOURS; colour++)
        draw_home_waters(cr, scene, colour, palette);

    cairo_save(cr);
    cairo_translate(cr, 0, 0.055);
    add_coasts(cr, board, &board->land_hexes, (Contour){0.11F, 0.08F, 14});
    hx_outline(cr, palette->foam, 0.85, 0.085);
    hx_fill(cr, palette->cliff, 1);
    cairo_restore(cr);
    add_coasts(cr, board, &board->land_hexes, (Contour){0.11F, 0.08F, 14});
    hx_fill(cr, palette->sand, 1);
}

static void draw_free_cells(cairo_t *cr, const HxScene *scene, const HxPalette *palette)
{
    cairo_save(cr);
    cairo_set_dash(cr, (const double[]){0.08, 0.11}, 2, 0);
    for (int row = -1; row <= HX_MAX_ROWS; row++) {
        for (int column = -1; column <= HX_MAX_COLUMNS; column++) {
            if (!hx_scene_is_free_cell(scene, row, column))
                continue;

            HxPoint point = hx_scene_get_point(scene, hx_cell_place(row, column));

            hx_path_hexagon(cr, point.x, point.y, 0.9, 0.1);
            hx_outline(cr, palette->foam, MAX(0.36, palette->grid_alpha), 0.024);
            cairo_new_path(cr);
        }
    }
    cairo_restore(cr);
}

const char *hx_scene_get_tile_art(const HxScene *scene, guint hex)
{
    const HxHex *cell = &scene->board->hexes[hex];
    const HxTile *tile = &scene->tiles[hex];
    char name[32];

    if (!is_land(scene->board, hex))
        return NULL;
    if (tile->hidden & HX_TILE_FACE_DOWN)
        return g_intern_static_string("terrain-hidden-1");
    if (tile->terrain > HX_DESERT)
        return NULL;
    if (tile->terrain == HX_DESERT && hx_scene_get_resource(scene, hex) < HX_N_RESOURCES) {
        g_snprintf(name, sizeof name, "terrain-oasis-%s", hx_resource_names[tile->yield]);
        return g_intern_string(name);
    }
    /* A three-colouring of the grid: neighbours never share a variation. */
    g_snprintf(name, sizeof name, "terrain-%s-%d", hx_terrain_names[tile->terrain],
               1 + (cell->column + 2 * (cell->row % 2)) % N_VARIATIONS);
    return g_intern_string(name);
}

void hx_draw_tile(cairo_t *cr, const char *art, HxPoint point, const HxPalette *palette)
{
    if (!art) {
        cairo_save(cr);
        /* A hollow in the sand, dark enough not to be taken for a desert. */
        hx_path_hexagon(cr, point.x, point.y, 0.94, 0.08);
        hx_fill(cr, 0x8a6a45, 1);
        hx_path_hexagon(cr, point.x, point.y, 0.94, 0.08);
        cairo_clip(cr);
        hx_path_hexagon(cr, point.x + 0.03, point.y + 0.07, 0.94, 0.08);
        hx_fill(cr, palette->sand, 0.36);
        cairo_restore(cr);
        return;
    }
    hx_path_hexagon(cr, point.x, point.y + 0.02, TILE_RADIUS + 0.006, 0.03);
    hx_fill(cr, palette->cliff, 0.8);
    hx_draw_svg(cr, art, HX_NOBODY, point.x, point.y, 2 * TILE_RADIUS);
    hx_path_hexagon(cr, point.x, point.y, TILE_RADIUS, 0.01);
    if (palette->outline > 0)
        hx_outline(cr, palette->ink, 1, palette->outline);
    if (palette->dusk > 0)
        hx_fill(cr, 0x0b1630, palette->dusk);
    cairo_new_path(cr);
}

void hx_draw_ground(cairo_t *cr, const HxScene *scene, const HxPalette *palette)
{
    const HxBoard *board = scene->board;
    double left, top, right, bottom;

    hx_set_source(cr, palette->water, 1);
    cairo_paint(cr);
    draw_waves(cr, scene, palette);
    draw_shores(cr, scene, palette);
    if (scene->has_grid)
        draw_free_cells(cr, scene, palette);
    cairo_clip_extents(cr, &left, &top, &right, &bottom);
    HX_BITS_FOREACH(hex, &board->land_hexes, board->hex_words) {
        HxPoint point = hx_board_get_point(board, hx_hex_place(hex));

        if (point.x + 1 > left && point.x - 1 < right && point.y + 1 > top && point.y - 1 < bottom)
            hx_draw_tile(cr, hx_scene_get_tile_art(scene, (guint) hex), point, palette);
    }
}

gboolean hx_map_equal(const HxBoard *a, const HxBoard *b)
{
    return a == b || (memcmp(a->hex_at, b->hex_at, sizeof a->hex_at) == 0 &&
                      memcmp(&a->land_hexes, &b->land_hexes, sizeof a->land_hexes) == 0);
}

gboolean hx_shores_equal(const HxScene *a, const HxScene *b)
{
    return hx_map_equal(a->board, b->board) && a->has_grid == b->has_grid &&
           memcmp(a->home, b->home, sizeof a->home) == 0;
}
