/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Draws what carries a picture and a few characters: ports, badges and yields. */
#include "render/look-private.h"

#include <math.h>

#define SIGN_SIZE 0.8
#define WOOD 0xb98248

static void draw_resource(cairo_t *cr, guint resource, double x, double y, double size)
{
    char name[24];

    g_snprintf(name, sizeof name, "resource-%s", resource >= HX_ANY ? "gold" : hx_resource_names[resource]);
    hx_draw_svg(cr, name, HX_NOBODY, x, y, size);
}

void hx_draw_sign(cairo_t *cr, guint kind, double x, double y, const HxPalette *palette)
{
    hx_draw_svg(cr, "port", HX_NOBODY, x, y, SIGN_SIZE);
    if (kind >= HX_ANY) {
        hx_draw_text(cr, "3:1", x, y, 0.23, 0.5, palette->ink);
        return;
    }
    draw_resource(cr, kind, x, y - 0.095, 0.37);
    hx_draw_text(cr, "2:1", x, y + 0.175, 0.145, 0.36, palette->ink);
}

/* From a corner, at the origin, along the x axis. */
static void draw_pier(cairo_t *cr, double length)
{
    for (int post = 1; 0.2 * post + 0.1 < length; post++) {
        hx_path_circle(cr, 0.2 * post + 0.04, -0.075, 0.028);
        hx_path_circle(cr, 0.2 * post + 0.04, 0.075, 0.028);
    }
    hx_fill(cr, HX_RGB_DARK_WOOD, 1);
    hx_path_rounded(cr, length / 2 + 0.02, 0, length - 0.04, 0.125, 0.02);
    hx_outline(cr, HX_RGB_DARK_WOOD, 1, 0.028);
    hx_fill(cr, WOOD, 1);
    for (int plank = 2; plank * 0.065 < length; plank++) {
        cairo_move_to(cr, plank * 0.065, -0.06);
        cairo_rel_line_to(cr, 0, 0.12);
    }
    hx_outline(cr, HX_RGB_DARK_WOOD, 0.6, 0.011);
    cairo_new_path(cr);
}

HxPoint hx_look_get_sign(const HxLook *look)
{
    return (HxPoint){(float) look->sign_x / 100, (float) look->sign_y / 100};
}

void hx_draw_port(cairo_t *cr, const HxLook *look, const HxPalette *palette)
{
    HxPoint sign = hx_look_get_sign(look);

    for (int side = -1; side <= 1; side += 2) {
        double x = side * cos(hx_turn_get_angle(look->turn)) / 2,
               y = side * sin(hx_turn_get_angle(look->turn)) / 2;

        cairo_save(cr);
        cairo_translate(cr, x, y);
        cairo_rotate(cr, atan2(sign.y - 0.72 * y, sign.x - 0.72 * x));
        draw_pier(cr, hypot(sign.x - x, sign.y - y) - 0.2);
        cairo_restore(cr);
    }
    hx_draw_sign(cr, look->resources[0], sign.x, sign.y, palette);
}

static void draw_plate(cairo_t *cr, double width, double height, HxRgb rgb, const HxPalette *palette)
{
    double rounding = MIN(height / 2, 0.15);

    hx_path_rounded(cr, 0, 0.025, width + 0.04, height + 0.04, rounding + 0.02);
    hx_fill(cr, HX_RGB_SHADOW, 0.35);
    hx_path_rounded(cr, 0, 0, width, height, rounding);
    hx_outline(cr, palette->ink, 1, 0.036);
    hx_fill(cr, rgb, 1);
}

double hx_look_get_text_width(const HxLook *look)
{
    return MIN(1.1, 0.15 * (double) g_utf8_strlen(look->text, -1));
}

void hx_draw_badge(cairo_t *cr, const HxLook *look, const HxPalette *palette)
{
    const HxClanPalette *clan = look->colour < HX_N_COLOURS ? hx_palette_get_clan(look->colour) : NULL;
    double icon = look->art || clan ? 0.3 : 0, text = hx_look_get_text_width(look);
    double left = -(icon + text) / 2;

    draw_plate(cr, MAX(0.36, icon + text + (text > 0 ? 0.14 : 0.06)), 0.36,
               clan ? clan->base : palette->paper, palette);
    if (look->art) {
        cairo_save(cr);
        cairo_translate(cr, left + icon / 2, 0);
        hx_draw_art(cr, look->art, look->colour, 0.28, palette);
        cairo_restore(cr);
    } else {
        hx_draw_emblem(cr, look->colour, left + icon / 2, 0, 0.24);
    }
    hx_draw_text(cr, look->text, left + icon + text / 2, 0, 0.18, text, clan ? clan->ink : palette->ink);
}

void hx_draw_yield(cairo_t *cr, const HxLook *look, const HxPalette *palette)
{
    const double icon = 0.215;
    gboolean has_two_lines = look->n_resources && !look->hides_pips;
    double width = MAX(look->pips > 9 ? 0.44 : 0.36, icon * look->n_resources + 0.08);
    double y = has_two_lines ? 0.115 : 0, digits = look->pips > 9 ? 0.24 : 0.12;

    draw_plate(cr, width, has_two_lines ? 0.48 : 0.28, look->is_strong ? HX_RGB_GOLD : palette->paper,
               palette);
    for (guint i = 0; i < look->n_resources; i++)
        draw_resource(cr, look->resources[i], (i - (look->n_resources - 1) / 2.0) * icon,
                      has_two_lines ? -0.1 : 0, icon);
    if (!look->hides_pips) {
        hx_draw_text(cr, hx_digits(look->pips).text, 0.045, y, 0.155, digits, palette->ink);
        hx_path_circle(cr, -digits / 2 - 0.015, y, 0.029);
        hx_fill(cr, palette->ink, 1);
    }
    if (look->is_strong)
        hx_draw_svg(cr, "marker-bonus", HX_NOBODY, width / 2 + 0.02, -0.26, 0.28);
}
