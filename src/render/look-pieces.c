/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Draws roads, ships and buildings, and the banners of allied clans. */
#include "render/look-private.h"

void hx_draw_emblem(cairo_t *cr, guint colour, double x, double y, double size)
{
    char name[24];

    if (colour >= HX_N_COLOURS)
        return;
    g_snprintf(name, sizeof name, "emblem-%s", hx_colour_names[colour]);
    hx_draw_svg(cr, name, colour, x, y, size);
}

void hx_draw_shadow(cairo_t *cr, double y, double width)
{
    cairo_save(cr);
    cairo_translate(cr, 0.02, y);
    cairo_scale(cr, 1, 0.3);
    hx_path_circle(cr, 0, 0, width / 2);
    cairo_restore(cr);
    hx_fill(cr, HX_RGB_SHADOW, 0.3);
}

void hx_draw_piece_art(cairo_t *cr, const char *art, guint colour, double size)
{
    gboolean is_ship = g_str_equal(art, "piece-ship");

    hx_draw_svg(cr, art, colour, 0, 0, size);
    if (g_str_equal(art, "piece-road"))
        hx_draw_emblem(cr, colour, 0, 0, 0.17 * size);
    else
        hx_draw_emblem(cr, colour, 0, (is_ship ? 0.16 : 0.14) * size, (is_ship ? 0.3 : 0.4) * size);
}

static void add_polygon(cairo_t *cr, const HxPoint *points, guint n_points, double width, double height)
{
    for (guint i = 0; i < n_points; i++)
        cairo_line_to(cr, points[i].x * width, points[i].y * height);
    cairo_close_path(cr);
}

/* Each alliance has a cut and a division of its own, which tell it from the others without colour. */
static void draw_banner(cairo_t *cr, const HxLook *look, double width, double height,
                        const HxPalette *palette)
{
    static const HxPoint cloths[][5] = {
        {{0, 0}, {1, 0}, {0.68F, 0.5F}, {1, 1}, {0, 1}},
        {{0, 0}, {0.66F, 0}, {1.06F, 0.5F}, {0.66F, 1}, {0, 1}},
        {{0, 0}, {0.9F, 0}, {0.9F, 0.5F}, {0.9F, 1}, {0, 1}},
    };
    static const HxPoint second_halves[][3] = {
        {{0, 0.5F}, {9, 0.5F}, {0, 9}},
        {{0.46F, -9}, {9, 0}, {0.46F, 9}},
        {{0, 1}, {0.9F, 0}, {0.9F, 1}},
    };
    guint design = (look->banner - 1U) % G_N_ELEMENTS(cloths);

    add_polygon(cr, cloths[design], 5, width, height);
    hx_outline(cr, palette->paper, 1, 0.075);
    hx_outline(cr, palette->ink, 1, 0.04);
    cairo_save(cr);
    cairo_clip_preserve(cr);
    hx_fill(cr, hx_palette_get_clan(look->alliance.left)->base, 1);
    add_polygon(cr, second_halves[design], 3, width, height);
    hx_fill(cr, hx_palette_get_clan(look->alliance.right)->base, 1);
    cairo_restore(cr);
}

static void draw_flag(cairo_t *cr, const HxLook *look, const HxPalette *palette)
{
    cairo_save(cr);
    cairo_translate(cr, 0, look->piece == HX_CITY ? -0.53 : -0.51);
    cairo_move_to(cr, -0.01, -0.01);
    cairo_line_to(cr, -0.01, 0.45);
    hx_outline(cr, palette->paper, 1, 0.07);
    hx_outline(cr, palette->ink, 1, 0.035);
    cairo_new_path(cr);
    draw_banner(cr, look, 0.32, 0.21, palette);
    cairo_restore(cr);
}

void hx_draw_alliance(cairo_t *cr, const HxLook *look, const HxPalette *palette)
{
    for (int side = -1; side <= 1; side += 2) {
        cairo_save(cr);
        cairo_translate(cr, side * 0.48, 0);
        hx_draw_art(cr, "clan", side < 0 ? look->alliance.left : look->alliance.right, 0.38, palette);
        cairo_restore(cr);
    }
    cairo_translate(cr, -0.21, -0.14);
    draw_banner(cr, look, 0.42, 0.28, palette);
}

void hx_draw_piece(cairo_t *cr, const HxLook *look, const HxPalette *palette)
{
    static const double sizes[] = {
        [HX_ROAD] = 0.8, [HX_SHIP] = 0.58, [HX_SETTLEMENT] = 0.63, [HX_CITY] = 0.7};
    double size = sizes[look->piece];
    char art[24];

    g_snprintf(art, sizeof art, "piece-%s", hx_piece_names[look->piece]);
    cairo_save(cr);
    if (look->piece == HX_ROAD) {
        cairo_save(cr);
        cairo_translate(cr, 0.015, 0.035);
        cairo_rotate(cr, hx_turn_get_angle(look->turn));
        hx_path_rounded(cr, 0, 0, size, 0.26, 0.12);
        hx_fill(cr, HX_RGB_SHADOW, 0.28);
        cairo_restore(cr);
        /* The lit side stays on top, and the emblem upright. */
        cairo_save(cr);
        cairo_rotate(cr, hx_turn_get_angle(look->turn) - (look->turn ? G_PI : 0));
        cairo_scale(cr, 1, 0.92);
        hx_draw_svg(cr, art, look->colour, 0, 0, size);
        cairo_restore(cr);
        hx_draw_emblem(cr, look->colour, 0, 0, 0.14);
    } else {
        cairo_translate(cr, 0, look->piece == HX_SHIP ? -0.07 : -0.03);
        if (look->piece != HX_SHIP)
            hx_draw_shadow(cr, 0.4 * size, (look->piece == HX_CITY ? 1.12 : 0.92) * size);
        if (look->banner)
            draw_flag(cr, look, palette);
        hx_draw_piece_art(cr, art, look->colour, size);
    }
    cairo_restore(cr);
}

void hx_draw_lane(cairo_t *cr, const HxLook *look, const HxPalette *palette)
{
    cairo_rotate(cr, hx_turn_get_angle(look->turn));
    cairo_move_to(cr, -0.43, 0);
    cairo_line_to(cr, 0.43, 0);
    hx_outline(cr, palette->paper, 0.9, 0.135);
    hx_outline(cr, palette->ink, 1, 0.1);
    hx_outline(cr, hx_palette_get_clan(look->colour)->base, 1, 0.062);
}
