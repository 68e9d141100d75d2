/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Draws number discs, the dice, and the signs of what a roll paid. */
#include "render/look-private.h"

#include <math.h>

#define FACE_DOWN 0x666c96
#define SLATE 0x3b3f4a
#define BLOCK_RED 0xf0483a
#define SUNLIGHT 0xfff6c8
#define N_RAYS 16

static void draw_chip(cairo_t *cr, double radius, HxRgb rgb, const HxPalette *palette)
{
    hx_path_circle(cr, 0.008, 0.035, radius + 0.012);
    hx_fill(cr, HX_RGB_SHADOW, 0.32);
    hx_path_circle(cr, 0, 0, radius);
    hx_outline(cr, palette->outline > 0 ? palette->ink : HX_RGB_DARK_WOOD, palette->outline > 0 ? 1 : 0.75,
               0.03 + palette->outline);
    hx_fill(cr, rgb, 1);
}

/* The dark rim shows it in grey too. */
static void draw_gold_chip(cairo_t *cr, const HxPalette *palette)
{
    draw_chip(cr, HX_DISC_RADIUS + 0.055, palette->ink, palette);
    hx_path_circle(cr, 0, 0, HX_DISC_RADIUS + 0.01);
    hx_outline(cr, SUNLIGHT, 1, 0.04);
    hx_fill(cr, HX_RGB_GOLD, 1);
}

/* A road sign's "no", behind the number. */
static void draw_barred_chip(cairo_t *cr, const HxPalette *palette)
{
    draw_chip(cr, HX_DISC_RADIUS + 0.055, SLATE, palette);
    hx_path_circle(cr, 0, 0, HX_DISC_RADIUS + 0.015);
    cairo_move_to(cr, -0.24, -0.24);
    cairo_line_to(cr, 0.24, 0.24);
    hx_outline(cr, BLOCK_RED, 1, 0.07);
    cairo_new_path(cr);
}

void hx_draw_disc(cairo_t *cr, const HxLook *look, const HxPalette *palette)
{
    HxRgb ink = look->is_strong ? palette->red_ink : palette->ink;
    double gap = MIN(0.078, 0.4 / MAX(1, look->pips));

    if (!look->number) {
        draw_chip(cr, HX_DISC_RADIUS, FACE_DOWN, palette);
        hx_path_circle(cr, 0, 0, HX_DISC_RADIUS - 0.05);
        hx_outline(cr, palette->paper, 0.5, 0.015);
        cairo_new_path(cr);
        hx_draw_text(cr, "?", 0, 0, 0.3, 0.4, palette->paper);
        return;
    }
    if (look->disc_state == HX_DISC_BLOCKED) {
        draw_barred_chip(cr, palette);
        ink = palette->paper;
    } else if (look->disc_state == HX_DISC_ROLLED) {
        draw_gold_chip(cr, palette);
    } else {
        draw_chip(cr, HX_DISC_RADIUS, palette->paper, palette);
    }
    /* Likelier numbers are larger, so that the odds read from across the table. */
    hx_draw_text(cr, hx_digits(look->number).text, 0, -0.05, 0.215 + 0.02 * MIN(look->pips, 5), 0.44, ink);
    for (guint i = 0; i < look->pips; i++)
        hx_path_circle(cr, (i - (look->pips - 1) / 2.0) * gap, 0.185, 0.029);
    hx_fill(cr, ink, 1);
}

void hx_draw_sun(cairo_t *cr)
{
    for (int layer = 0; layer < 5; layer++) {
        hx_path_circle(cr, 0, 0, 0.68 - 0.04 * layer);
        hx_fill(cr, SUNLIGHT, 0.09);
    }
    for (int point = 0; point < 2 * N_RAYS; point++) {
        double angle = point * G_PI / N_RAYS, reach = point % 2 ? 0.42 : 0.56;

        cairo_line_to(cr, reach * sin(angle), reach * cos(angle));
    }
    cairo_close_path(cr);
    hx_outline(cr, HX_RGB_DARK_WOOD, 0.8, 0.035);
    hx_fill(cr, HX_RGB_GOLD, 1);
}

static void draw_die(cairo_t *cr, guint face, double x, double tilt, const HxPalette *palette)
{
    /* A bit for each cell of three rows of three. */
    static const guint spots[] = {0, 0020, 0104, 0124, 0505, 0525, 0555};

    cairo_save(cr);
    cairo_translate(cr, x, -0.34);
    cairo_rotate(cr, tilt);
    hx_path_rounded(cr, 0, 0, 0.38, 0.38, 0.07);
    hx_outline(cr, palette->ink, 1, 0.045);
    hx_fill(cr, palette->paper, 1);
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 3; column++)
            if (spots[MIN(face, 6)] >> (3 * row + column) & 1)
                hx_path_circle(cr, 0.105 * (column - 1), 0.105 * (row - 1), 0.038);
    hx_fill(cr, palette->ink, 1);
    cairo_restore(cr);
}

/* The total looks like the discs that it lit. A single die has too many sides for spots, and only frames it.
 */
void hx_draw_roll(cairo_t *cr, const HxLook *look, const HxPalette *palette)
{
    if (hx_dice_second(look->dice)) {
        draw_die(cr, hx_dice_first(look->dice), -0.23, -0.16, palette);
        draw_die(cr, hx_dice_second(look->dice), 0.23, 0.16, palette);
        cairo_translate(cr, 0, 0.17);
    } else {
        hx_path_hexagon(cr, 0, 0, 0.55, 0.06);
        hx_outline(cr, palette->ink, 1, 0.045);
        hx_fill(cr, palette->paper, 1);
    }
    cairo_scale(cr, 0.92, 0.92);
    draw_gold_chip(cr, palette);
    hx_draw_text(cr, hx_digits(hx_dice_sum(look->dice)).text, 0, 0, 0.34, 0.5, palette->ink);
}
