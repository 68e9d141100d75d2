/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Draws the glows and rings that point a place out. */
#include "render/look-private.h"

#define WHITE 0xffffff
#define BLACK 0x14100c
#define RED 0xf5281e
#define CYAN 0x4df0ff

static void add_shape(cairo_t *cr, const HxLook *look, double growth)
{
    cairo_save(cr);
    if (look->shape == HX_SHAPE_BAR || look->shape == HX_SHAPE_ROAD)
        cairo_rotate(cr, hx_turn_get_angle(look->turn));
    switch ((HxHaloShape) look->shape) {
    case HX_SHAPE_DOT:
        hx_path_circle(cr, 0, 0, 0.14 + growth);
        break;
    case HX_SHAPE_RING:
        hx_path_circle(cr, 0, 0, 0.4 + growth);
        break;
    case HX_SHAPE_BAR:
        /* Beads, because a bar would pass for somebody's road. */
        for (int bead = -1; bead <= 1; bead++)
            hx_path_circle(cr, 0.21 * bead, 0, (bead ? 0.05 : 0.085) + growth);
        break;
    case HX_SHAPE_ROAD:
        hx_path_rounded(cr, 0, 0, 0.84 + 2 * growth, 0.34 + 2 * growth, 0.17 + growth);
        break;
    case HX_SHAPE_HEX:
        hx_path_hexagon(cr, 0, 0, 0.87 + growth, 0.1);
        break;
    case HX_SHAPE_BERTH:
        hx_path_circle(cr, 0, 0, 0.54 + growth);
        break;
    }
    cairo_restore(cr);
}

/* Layers of faint strokes: a blur would be slow. */
static void draw_bloom(cairo_t *cr, HxRgb rgb, double width, double alpha)
{
    for (int layer = 1; layer <= 6; layer++)
        hx_outline(cr, rgb, alpha, width * layer / 6);
}

/* A dark line on both sides keeps it visible on fields and sand, and in grey. */
static void draw_glow(cairo_t *cr, const HxLook *look, HxRgb rgb, double fill)
{
    gboolean is_solid = hx_halo_is_solid(look);

    add_shape(cr, look, 0);
    draw_bloom(cr, rgb, look->shape == HX_SHAPE_DOT ? 0.34 : 0.28, is_solid ? 0.15 : 0.1);
    if (is_solid) {
        hx_outline(cr, BLACK, 0.8, 0.05);
        hx_fill(cr, rgb, 1);
        add_shape(cr, look, look->shape == HX_SHAPE_DOT ? -0.05 : -0.025);
        hx_fill(cr, WHITE, 0.9);
        return;
    }
    hx_set_source(cr, rgb, fill);
    cairo_fill_preserve(cr);
    hx_outline(cr, BLACK, 0.4, 0.105);
    hx_outline(cr, rgb, 1, 0.075);
    hx_outline(cr, WHITE, 0.75, 0.025);
}

/* A pale line and a dark one frame the colour, so that each clan's shows on each terrain and on water. */
static void draw_in_colour(cairo_t *cr, const HxLook *look, guint colour)
{
    const HxClanPalette *clan = hx_palette_get_clan(colour);

    add_shape(cr, look, hx_halo_is_solid(look) ? 0.008 : 0);
    if (hx_halo_is_solid(look)) {
        draw_bloom(cr, clan->light, look->shape == HX_SHAPE_DOT ? 0.33 : 0.28, 0.2);
        hx_outline(cr, WHITE, 1, 0.085);
        hx_outline(cr, BLACK, 0.9, 0.03);
        hx_fill(cr, clan->base, 1);
        return;
    }
    if (look->shape == HX_SHAPE_HEX) {
        /* Many hexes glow at once, and a thick line would pass for roads. */
        cairo_new_path(cr);
        add_shape(cr, look, -0.07);
        draw_bloom(cr, clan->light, 0.18, 0.1);
        hx_outline(cr, colour == HX_WHITE ? BLACK : WHITE, 0.85, 0.08);
        hx_outline(cr, clan->base, 1, 0.045);
        return;
    }
    draw_bloom(cr, clan->light, 0.3, 0.16);
    hx_set_source(cr, clan->light, 0.4);
    cairo_fill_preserve(cr);
    hx_outline(cr, WHITE, 1, 0.15);
    hx_outline(cr, BLACK, 0.9, 0.105);
    hx_outline(cr, clan->base, 1, 0.07);
}

static void draw_clan_glow(cairo_t *cr, const HxLook *look)
{
    if (look->second_colour == look->colour) {
        draw_in_colour(cr, look, look->colour);
        cairo_new_path(cr);
        if (hx_halo_is_solid(look))
            hx_draw_emblem(cr, look->colour, 0, 0, look->shape == HX_SHAPE_DOT ? 0.19 : 0.12);
        return;
    }
    for (int half = 0; half < 2; half++) {
        /* Across a row of beads, and otherwise upright. */
        double angle =
            look->shape == HX_SHAPE_BAR ? hx_turn_get_angle(look->turn) + (look->turn == 2 ? G_PI : 0) : 0;

        cairo_save(cr);
        cairo_rotate(cr, angle);
        cairo_rectangle(cr, half ? 0 : -2, -2, 2, 4);
        cairo_rotate(cr, -angle);
        cairo_clip(cr);
        draw_in_colour(cr, look, half ? look->second_colour : look->colour);
        cairo_new_path(cr);
        cairo_restore(cr);
    }
}

/* Striped like a barrier tape, because plain red is a clan's glow. */
static void draw_warning(cairo_t *cr, const HxLook *look)
{
    add_shape(cr, look, 0);
    draw_bloom(cr, RED, 0.28, 0.1);
    hx_set_source(cr, BLACK, look->shape == HX_SHAPE_HEX ? 0.1 : 0.45);
    cairo_fill_preserve(cr);
    hx_outline(cr, BLACK, 0.9, 0.115);
    hx_outline(cr, WHITE, 1, 0.08);
    cairo_set_dash(cr, (const double[]){0.116, 0.093}, 2, 0);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
    hx_set_source(cr, RED, 1);
    cairo_stroke(cr);
}

void hx_draw_halo(cairo_t *cr, const HxLook *look, const HxPalette *palette)
{
    gboolean is_hex = look->shape == HX_SHAPE_HEX;

    switch ((HxHalo) look->halo) {
    case HX_HALO_TARGET:
        if (look->colour < HX_N_COLOURS)
            draw_clan_glow(cr, look);
        else
            draw_glow(cr, look, palette->glow, is_hex ? 0 : 0.45);
        break;
    case HX_HALO_WARNING:
        draw_warning(cr, look);
        break;
    case HX_HALO_HOVER:
        draw_glow(cr, look, WHITE, is_hex ? 0.2 : 0.6);
        break;
    case HX_HALO_SELECTED:
        draw_glow(cr, look, CYAN, is_hex ? 0.2 : 0.6);
        break;
    case HX_HALO_FOCUS:
        add_shape(cr, look, 0.07);
        hx_outline(cr, BLACK, 1, 0.105);
        hx_outline(cr, WHITE, 1, 0.05);
        break;
    case HX_HALO_MARK:
        add_shape(cr, look, 0.02);
        draw_bloom(cr, WHITE, 0.2, 0.12);
        hx_outline(cr, BLACK, 0.45, 0.055);
        hx_outline(cr, WHITE, 1, 0.028);
        hx_fill(cr, WHITE, is_hex ? 0 : 0.55);
        break;
    case HX_HALO_TRACE:
        add_shape(cr, look, 0.02);
        draw_bloom(cr, palette->glow, 0.28, 0.2);
        hx_outline(cr, BLACK, 0.6, 0.04);
        hx_fill(cr, palette->glow, 1);
        break;
    }
    cairo_new_path(cr);
}
