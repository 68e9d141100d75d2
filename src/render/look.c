/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "render/drawing.h"
#include "render/figure.h"
#include "render/ground.h"

#include <math.h>

#define DISC_RADIUS 0.335
#define SIGN_SIZE 0.8
#define SHADOW 0x10202c
#define WOOD 0xb98248
#define DARK_WOOD 0x5d3b24
#define GOLD 0xffd84d

static void draw_emblem(cairo_t *cr, guint colour, double x, double y, double size)
{
    char name[24];

    if (colour >= HX_N_COLOURS)
        return;
    g_snprintf(name, sizeof name, "emblem-%s", hx_colour_names[colour]);
    hx_draw_svg(cr, name, colour, x, y, size);
}

static void draw_resource(cairo_t *cr, guint resource, double x, double y, double size)
{
    char name[24];

    g_snprintf(name, sizeof name, "resource-%s", resource >= HX_ANY ? "gold" : hx_resource_names[resource]);
    hx_draw_svg(cr, name, HX_NOBODY, x, y, size);
}

static void draw_shadow(cairo_t *cr, double y, double width)
{
    cairo_save(cr);
    cairo_translate(cr, 0.02, y);
    cairo_scale(cr, 1, 0.3);
    hx_path_circle(cr, 0, 0, width / 2);
    cairo_restore(cr);
    hx_fill(cr, SHADOW, 0.3);
}

static void draw_piece_art(cairo_t *cr, const char *art, guint colour, double size)
{
    gboolean is_ship = g_str_equal(art, "piece-ship");

    hx_draw_svg(cr, art, colour, 0, 0, size);
    if (g_str_equal(art, "piece-road"))
        draw_emblem(cr, colour, 0, 0, 0.17 * size);
    else
        draw_emblem(cr, colour, 0, (is_ship ? 0.16 : 0.14) * size, (is_ship ? 0.3 : 0.4) * size);
}

static void draw_piece(cairo_t *cr, const HxLook *look)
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
        hx_fill(cr, SHADOW, 0.28);
        cairo_restore(cr);
        /* The lit side stays on top, and the emblem upright. */
        cairo_save(cr);
        cairo_rotate(cr, hx_turn_get_angle(look->turn) - (look->turn ? G_PI : 0));
        cairo_scale(cr, 1, 0.92);
        hx_draw_svg(cr, art, look->colour, 0, 0, size);
        cairo_restore(cr);
        draw_emblem(cr, look->colour, 0, 0, 0.14);
    } else {
        cairo_translate(cr, 0, look->piece == HX_SHIP ? -0.07 : -0.03);
        if (look->piece != HX_SHIP)
            draw_shadow(cr, 0.4 * size, (look->piece == HX_CITY ? 1.12 : 0.92) * size);
        draw_piece_art(cr, art, look->colour, size);
    }
    cairo_restore(cr);
}

static void draw_lane(cairo_t *cr, const HxLook *look, const HxPalette *palette)
{
    cairo_rotate(cr, hx_turn_get_angle(look->turn));
    cairo_move_to(cr, -0.43, 0);
    cairo_line_to(cr, 0.43, 0);
    hx_outline(cr, palette->paper, 0.9, 0.135);
    hx_outline(cr, palette->ink, 1, 0.1);
    hx_outline(cr, hx_palette_get_clan(look->colour)->base, 1, 0.062);
}

static void draw_chip(cairo_t *cr, double x, double y, double radius, HxRgb rgb, const HxPalette *palette)
{
    hx_path_circle(cr, x + 0.008, y + 0.035, radius + 0.012);
    hx_fill(cr, SHADOW, 0.32);
    hx_path_circle(cr, x, y, radius);
    hx_outline(cr, palette->outline > 0 ? palette->ink : DARK_WOOD, palette->outline > 0 ? 1 : 0.75,
               0.03 + palette->outline);
    hx_fill(cr, rgb, 1);
}

static void draw_disc(cairo_t *cr, const HxLook *look, const HxPalette *palette)
{
    HxRgb ink = look->is_strong ? palette->red_ink : palette->ink;
    double gap = MIN(0.078, 0.4 / MAX(1, look->pips));

    if (!look->number) {
        draw_chip(cr, 0, 0, DISC_RADIUS, 0x666c96, palette);
        hx_path_circle(cr, 0, 0, DISC_RADIUS - 0.05);
        hx_outline(cr, palette->paper, 0.5, 0.015);
        cairo_new_path(cr);
        hx_draw_text(cr, "?", 0, 0, 0.3, 0.4, palette->paper);
        return;
    }
    if (look->n_resources) {
        draw_chip(cr, 0.45, 0.1, 0.23, palette->paper, palette);
        draw_resource(cr, look->resources[0], 0.48, 0.1, 0.33);
    }
    draw_chip(cr, 0, 0, DISC_RADIUS, palette->paper, palette);
    /* Likelier numbers are larger, so that the odds read from across the table. */
    hx_draw_text(cr, hx_digits(look->number).text, 0, -0.05, 0.215 + 0.02 * MIN(look->pips, 5), 0.44, ink);
    for (guint i = 0; i < look->pips; i++)
        hx_path_circle(cr, (i - (look->pips - 1) / 2.0) * gap, 0.185, 0.029);
    hx_fill(cr, ink, 1);
}

static void draw_sign(cairo_t *cr, guint kind, double x, double y, const HxPalette *palette)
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
    hx_fill(cr, DARK_WOOD, 1);
    hx_path_rounded(cr, length / 2 + 0.02, 0, length - 0.04, 0.125, 0.02);
    hx_outline(cr, DARK_WOOD, 1, 0.028);
    hx_fill(cr, WOOD, 1);
    for (int plank = 2; plank * 0.065 < length; plank++) {
        cairo_move_to(cr, plank * 0.065, -0.06);
        cairo_rel_line_to(cr, 0, 0.12);
    }
    hx_outline(cr, DARK_WOOD, 0.6, 0.011);
    cairo_new_path(cr);
}

static HxPoint get_sign(const HxLook *look)
{
    return (HxPoint){(float) look->sign_x / 100, (float) look->sign_y / 100};
}

static void draw_port(cairo_t *cr, const HxLook *look, const HxPalette *palette)
{
    HxPoint sign = get_sign(look);

    for (int side = -1; side <= 1; side += 2) {
        double x = side * cos(hx_turn_get_angle(look->turn)) / 2,
               y = side * sin(hx_turn_get_angle(look->turn)) / 2;

        cairo_save(cr);
        cairo_translate(cr, x, y);
        cairo_rotate(cr, atan2(sign.y - 0.72 * y, sign.x - 0.72 * x));
        draw_pier(cr, hypot(sign.x - x, sign.y - y) - 0.2);
        cairo_restore(cr);
    }
    draw_sign(cr, look->resources[0], sign.x, sign.y, palette);
}

static void draw_islet(cairo_t *cr, const HxPalette *palette)
{
    const struct {
        double y, radius, alpha;
        HxRgb rgb;
    } layers[] = {{0.44, 0.68, 0.35, palette->shallows},
                  {0.46, 0.53, 0.85, palette->foam},
                  {0.46, 0.48, 1, palette->cliff},
                  {0.38, 0.47, 1, palette->sand}};

    cairo_save(cr);
    cairo_scale(cr, 1, 0.55);
    for (gsize i = 0; i < G_N_ELEMENTS(layers); i++) {
        hx_path_circle(cr, 0, layers[i].y, layers[i].radius);
        hx_fill(cr, layers[i].rgb, layers[i].alpha);
    }
    cairo_restore(cr);
}

static void draw_plate(cairo_t *cr, double width, double height, HxRgb rgb, const HxPalette *palette)
{
    double rounding = MIN(height / 2, 0.15);

    hx_path_rounded(cr, 0, 0.025, width + 0.04, height + 0.04, rounding + 0.02);
    hx_fill(cr, SHADOW, 0.35);
    hx_path_rounded(cr, 0, 0, width, height, rounding);
    hx_outline(cr, palette->ink, 1, 0.036);
    hx_fill(cr, rgb, 1);
}

static double get_text_width(const HxLook *look)
{
    return MIN(1.1, 0.15 * (double) g_utf8_strlen(look->text, -1));
}

static void draw_badge(cairo_t *cr, const HxLook *look, const HxPalette *palette)
{
    const HxClanPalette *clan = look->colour < HX_N_COLOURS ? hx_palette_get_clan(look->colour) : NULL;
    double icon = look->art || clan ? 0.3 : 0, text = get_text_width(look);
    double left = -(icon + text) / 2;

    draw_plate(cr, MAX(0.36, icon + text + (text > 0 ? 0.14 : 0.06)), 0.36,
               clan ? clan->base : palette->paper, palette);
    if (look->art) {
        cairo_save(cr);
        cairo_translate(cr, left + icon / 2, 0);
        hx_draw_art(cr, look->art, look->colour, 0.28, palette);
        cairo_restore(cr);
    } else {
        draw_emblem(cr, look->colour, left + icon / 2, 0, 0.24);
    }
    hx_draw_text(cr, look->text, left + icon + text / 2, 0, 0.18, text, clan ? clan->ink : palette->ink);
}

static void draw_yield(cairo_t *cr, const HxLook *look, const HxPalette *palette)
{
    const double icon = 0.215;
    double width = MAX(look->pips > 9 ? 0.44 : 0.36, icon * look->n_resources + 0.08);
    double y = look->n_resources ? 0.115 : 0, digits = look->pips > 9 ? 0.24 : 0.12;

    draw_plate(cr, width, look->n_resources ? 0.48 : 0.28, look->is_strong ? GOLD : palette->paper, palette);
    for (guint i = 0; i < look->n_resources; i++)
        draw_resource(cr, look->resources[i], (i - (look->n_resources - 1) / 2.0) * icon, -0.1, icon);
    hx_draw_text(cr, hx_digits(look->pips).text, 0.045, y, 0.155, digits, palette->ink);
    hx_path_circle(cr, -digits / 2 - 0.015, y, 0.029);
    hx_fill(cr, palette->ink, 1);
    if (look->is_strong)
        hx_draw_svg(cr, "marker-bonus", HX_NOBODY, width / 2 + 0.02, -0.26, 0.28);
}

void hx_draw_look(cairo_t *cr, const HxLook *look, const HxPalette *palette)
{
    double size = look->size / 100.0;

    cairo_save(cr);
    switch ((HxLookKind) look->kind) {
    case HX_LOOK_TILE:
        hx_path_hexagon(cr, 0, 0, 0.995, 0.01);
        hx_fill(cr, palette->sand, 1);
        hx_draw_tile(cr, look->art, (HxPoint){0, 0}, palette);
        break;
    case HX_LOOK_SHADE:
        hx_path_hexagon(cr, 0, 0, 0.965, 0.02);
        hx_fill(cr, look->is_strong ? palette->water : SHADOW, look->is_strong ? 0.5 : 0.42);
        break;
    case HX_LOOK_OWNER:
        hx_path_hexagon(cr, 0, 0, 0.9, 0.05);
        hx_outline(cr, palette->ink, 0.8, 0.125);
        hx_outline(cr, hx_palette_get_clan(look->colour)->base, 1, 0.09);
        break;
    case HX_LOOK_ISLET:
        draw_islet(cr, palette);
        break;
    case HX_LOOK_DISC_SLOT:
        hx_path_circle(cr, 0, 0, DISC_RADIUS - 0.02);
        cairo_set_dash(cr, (const double[]){0.07, 0.095}, 2, 0);
        hx_outline(cr, palette->paper, 1, 0.035);
        hx_fill(cr, SHADOW, 0.22);
        break;
    case HX_LOOK_PORT:
        draw_port(cr, look, palette);
        break;
    case HX_LOOK_DISC:
        draw_disc(cr, look, palette);
        break;
    case HX_LOOK_HALO:
        hx_draw_halo(cr, look, palette);
        break;
    case HX_LOOK_LANE:
        draw_lane(cr, look, palette);
        break;
    case HX_LOOK_LINK:
    case HX_LOOK_BUILDING:
        draw_piece(cr, look);
        break;
    case HX_LOOK_ROVER:
        draw_shadow(cr, 0.42 * size, 0.9 * size);
        cairo_scale(cr, look->turn ? -1 : 1, 1);
        hx_draw_svg(cr, look->art, HX_NOBODY, 0, 0, size);
        break;
    case HX_LOOK_PLINTH:
    case HX_LOOK_TOKEN:
        hx_draw_art(cr, look->art, look->colour, size, palette);
        break;
    case HX_LOOK_BADGE:
        cairo_scale(cr, size, size);
        draw_badge(cr, look, palette);
        break;
    case HX_LOOK_YIELD:
        cairo_scale(cr, size, size);
        draw_yield(cr, look, palette);
        break;
    }
    cairo_new_path(cr);
    cairo_restore(cr);
}

static HxBox make_box(float x, float y)
{
    return (HxBox){-x, -y, x, y};
}

HxBox hx_look_get_box(const HxLook *look)
{
    HxPoint sign = get_sign(look);
    float size = (float) look->size / 100;

    switch ((HxLookKind) look->kind) {
    case HX_LOOK_TILE:
    case HX_LOOK_SHADE:
    case HX_LOOK_OWNER:
        return make_box(0.88F, 1);
    case HX_LOOK_HALO:
        return look->shape == HX_SHAPE_HEX     ? make_box(0.96F, 1.08F)
               : look->shape == HX_SHAPE_BERTH ? make_box(0.74F, 0.74F)
               : look->shape == HX_SHAPE_DOT   ? make_box(0.32F, 0.32F)
                                               : make_box(0.6F, 0.6F);
    case HX_LOOK_PORT:
        return (HxBox){MIN(-0.6F, sign.x - 0.42F), MIN(-0.6F, sign.y - 0.42F), MAX(0.6F, sign.x + 0.42F),
                       MAX(0.6F, sign.y + 0.42F)};
    case HX_LOOK_DISC:
    case HX_LOOK_DISC_SLOT:
        return (HxBox){-0.38F, -0.38F, look->n_resources ? 0.73F : 0.38F, 0.4F};
    case HX_LOOK_PLINTH:
    case HX_LOOK_TOKEN:
    case HX_LOOK_ROVER:
        return make_box(0.6F * size, 0.6F * size);
    case HX_LOOK_LANE:
        return make_box(0.52F, 0.52F);
    case HX_LOOK_ISLET:
        return make_box(0.7F, 0.63F);
    case HX_LOOK_BADGE:
        return make_box((0.26F + (float) get_text_width(look) / 2) * size, 0.24F * size);
    case HX_LOOK_YIELD:
        return make_box(0.54F * size, 0.42F * size);
    case HX_LOOK_LINK:
    case HX_LOOK_BUILDING:
        break;
    }
    return make_box(0.45F, 0.45F);
}

double hx_art_get_aspect(const char *art)
{
    HxLook look;

    return g_str_equal(art, "clan") || hx_look_parse(&look, art) ? 1 : hx_svg_get_aspect(art);
}

void hx_draw_art(cairo_t *cr, const char *art, guint colour, double height, const HxPalette *palette)
{
    HxLook look;

    cairo_save(cr);
    if (hx_look_parse(&look, art)) {
        cairo_scale(cr, height / 0.78, height / 0.78);
        if (look.kind == HX_LOOK_DISC)
            draw_disc(cr, &look, palette);
        else
            draw_sign(cr, look.resources[0], 0, 0, palette);
    } else if (g_str_equal(art, "clan")) {
        hx_path_circle(cr, 0, 0, 0.42 * height);
        hx_outline(cr, palette->paper, 0.9, 0.16 * height);
        hx_outline(cr, palette->ink, 1, 0.1 * height);
        hx_fill(cr, hx_palette_get_clan(colour)->base, 1);
        draw_emblem(cr, colour, 0, 0, 0.54 * height);
    } else if (g_str_has_prefix(art, "piece-")) {
        draw_piece_art(cr, art, colour, height);
    } else {
        int own =
            g_str_has_prefix(art, "emblem-") ? hx_name_find(hx_colour_names, art + strlen("emblem-")) : -1;

        hx_draw_svg(cr, art, own >= 0 ? (guint) own : colour, 0, 0, height);
    }
    cairo_restore(cr);
}
