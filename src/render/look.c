/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Draws any look, and any picture by its name. */
#include "render/ground.h"
#include "render/look-private.h"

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
        hx_fill(cr, look->is_strong ? palette->water : HX_RGB_SHADOW, look->is_strong ? 0.5 : 0.42);
        break;
    case HX_LOOK_SUN:
        hx_draw_sun(cr);
        break;
    case HX_LOOK_ROLL:
        hx_draw_roll(cr, look, palette);
        break;
    case HX_LOOK_ALLIANCE:
        hx_draw_alliance(cr, look, palette);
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
        hx_path_circle(cr, 0, 0, HX_DISC_RADIUS - 0.02);
        cairo_set_dash(cr, (const double[]){0.07, 0.095}, 2, 0);
        hx_outline(cr, palette->paper, 1, 0.035);
        hx_fill(cr, HX_RGB_SHADOW, 0.22);
        break;
    case HX_LOOK_PORT:
        hx_draw_port(cr, look, palette);
        break;
    case HX_LOOK_DISC:
        hx_draw_disc(cr, look, palette);
        break;
    case HX_LOOK_HALO:
        hx_draw_halo(cr, look, palette);
        break;
    case HX_LOOK_LANE:
        hx_draw_lane(cr, look, palette);
        break;
    case HX_LOOK_LINK:
    case HX_LOOK_BUILDING:
        hx_draw_piece(cr, look, palette);
        break;
    case HX_LOOK_ROVER:
        hx_draw_shadow(cr, 0.42 * size, 0.9 * size);
        cairo_scale(cr, look->turn ? -1 : 1, 1);
        hx_draw_svg(cr, look->art, HX_NOBODY, 0, 0, size);
        break;
    case HX_LOOK_PLINTH:
    case HX_LOOK_TOKEN:
        hx_draw_art(cr, look->art, look->colour, size, palette);
        break;
    case HX_LOOK_BADGE:
        cairo_scale(cr, size, size);
        hx_draw_badge(cr, look, palette);
        break;
    case HX_LOOK_YIELD:
        cairo_scale(cr, size, size);
        hx_draw_yield(cr, look, palette);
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
    HxPoint sign = hx_look_get_sign(look);
    float size = (float) look->size / 100;

    switch ((HxLookKind) look->kind) {
    case HX_LOOK_TILE:
    case HX_LOOK_SHADE:
    case HX_LOOK_OWNER:
        return make_box(0.88F, 1);
    case HX_LOOK_SUN:
        return make_box(0.68F, 0.68F);
    case HX_LOOK_ROLL:
        return make_box(0.5F, 0.6F);
    case HX_LOOK_ALLIANCE:
        return make_box(0.68F, 0.2F);
    case HX_LOOK_HALO:
        return look->shape == HX_SHAPE_HEX     ? make_box(0.96F, 1.08F)
               : look->shape == HX_SHAPE_BERTH ? make_box(0.74F, 0.74F)
               : look->shape == HX_SHAPE_DOT   ? make_box(0.33F, 0.33F)
                                               : make_box(0.6F, 0.6F);
    case HX_LOOK_PORT:
        return (HxBox){MIN(-0.6F, sign.x - 0.42F), MIN(-0.6F, sign.y - 0.42F), MAX(0.6F, sign.x + 0.42F),
                       MAX(0.6F, sign.y + 0.42F)};
    case HX_LOOK_DISC:
    case HX_LOOK_DISC_SLOT:
        return look->disc_state ? make_box(0.46F, 0.46F) : make_box(0.38F, 0.4F);
    case HX_LOOK_PLINTH:
    case HX_LOOK_TOKEN:
    case HX_LOOK_ROVER:
        return make_box(0.6F * size, 0.6F * size);
    case HX_LOOK_LANE:
        return make_box(0.52F, 0.52F);
    case HX_LOOK_ISLET:
        return make_box(0.7F, 0.63F);
    case HX_LOOK_BADGE:
        return make_box((0.26F + (float) hx_look_get_text_width(look) / 2) * size, 0.24F * size);
    case HX_LOOK_YIELD:
        return make_box(0.54F * size, 0.42F * size);
    case HX_LOOK_LINK:
    case HX_LOOK_BUILDING:
        break;
    }
    return (HxBox){-0.45F, look->banner ? -0.62F : -0.45F, 0.45F, 0.45F};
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
            hx_draw_disc(cr, &look, palette);
        else
            hx_draw_sign(cr, look.resources[0], 0, 0, palette);
    } else if (g_str_equal(art, "clan")) {
        hx_path_circle(cr, 0, 0, 0.42 * height);
        hx_outline(cr, palette->paper, 0.9, 0.16 * height);
        hx_outline(cr, palette->ink, 1, 0.1 * height);
        hx_fill(cr, hx_palette_get_clan(colour)->base, 1);
        hx_draw_emblem(cr, colour, 0, 0, 0.54 * height);
    } else if (g_str_has_prefix(art, "piece-")) {
        hx_draw_piece_art(cr, art, colour, height);
    } else {
        int own =
            g_str_has_prefix(art, "emblem-") ? hx_name_find(hx_colour_names, art + strlen("emblem-")) : -1;

        hx_draw_svg(cr, art, own >= 0 ? (guint) own : colour, 0, 0, height);
    }
    cairo_restore(cr);
}
