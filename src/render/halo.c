/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "render/drawing.h"
#include "render/figure.h"

#define WHITE 0xffffff
#define BLACK 0x14100c
#define RED 0xff5340
#define CYAN 0x4df0ff

static void add_shape(cairo_t *cr, const HxLook *look, double growth)
{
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
            hx_path_circle(cr, 0.185 * bead, 0, (bead ? 0.055 : 0.075) + growth);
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
    gboolean is_solid = look->shape == HX_SHAPE_DOT || look->shape == HX_SHAPE_BAR;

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

void hx_draw_halo(cairo_t *cr, const HxLook *look, const HxPalette *palette)
{
    gboolean is_hex = look->shape == HX_SHAPE_HEX;

    if (look->shape == HX_SHAPE_BAR || look->shape == HX_SHAPE_ROAD)
        cairo_rotate(cr, hx_turn_get_angle(look->turn));
    switch ((HxHalo) look->halo) {
    case HX_HALO_TARGET:
        draw_glow(cr, look, palette->glow, is_hex ? 0 : 0.45);
        break;
    case HX_HALO_WARNING:
        draw_glow(cr, look, RED, is_hex ? 0.1 : 0.4);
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
    case HX_HALO_PRODUCING:
        add_shape(cr, look, 0.07);
        draw_bloom(cr, palette->glow, 0.26, 0.2);
        hx_outline(cr, WHITE, 1, 0.06);
        hx_fill(cr, 0xfffbd6, 0.4);
        break;
    }
    cairo_new_path(cr);
}
