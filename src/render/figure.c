/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "render/figure.h"

#include <math.h>
#include <stdlib.h>

G_STATIC_ASSERT(sizeof(HxLook) == sizeof(char *) + 40);

guint hx_look_hash(gconstpointer look)
{
    const guint8 *bytes = look;
    guint hash = 0;

    for (gsize i = 0; i < sizeof(HxLook); i++)
        hash = hash * 31 + bytes[i];
    return hash;
}

gboolean hx_look_equal(gconstpointer a, gconstpointer b)
{
    return memcmp(a, b, sizeof(HxLook)) == 0;
}

HxFigure hx_figure_at(const HxScene *scene, HxPlace place, HxLook look)
{
    return (HxFigure){.look = look, .point = hx_scene_get_point(scene, place), .place = place};
}

HxLook hx_look_for_disc(guint number, guint pips)
{
    return (HxLook){.kind = HX_LOOK_DISC,
                    .number = (guint8) number,
                    .pips = (guint8) pips,
                    .is_strong = number == 6 || number == 8};
}

static HxLook make_port(guint kind)
{
    return (HxLook){.kind = HX_LOOK_PORT, .n_resources = 1, .resources = {(guint8) kind}};
}

static void moor(HxLook *port, const HxScene *scene, guint edge)
{
    HxPoint middle = hx_scene_get_point(scene, hx_edge_place(edge)), sign = hx_scene_get_sign(scene, edge);

    port->turn = (guint8) hx_scene_get_turn(scene, edge);
    port->sign_x = (gint8) lroundf(100 * (sign.x - middle.x));
    port->sign_y = (gint8) lroundf(100 * (sign.y - middle.y));
}

gboolean hx_look_parse(HxLook *look, const char *art)
{
    if (g_str_has_prefix(art, "disc-")) {
        int number = hx_number_parse(art + strlen("disc-"), 12);

        *look = hx_is_disc(number) ? hx_look_for_disc((guint) number, (guint) (6 - abs(7 - number)))
                                   : hx_look_for_disc(0, 0);
        return TRUE;
    }

    int kind = g_str_has_prefix(art, "port-") ? hx_name_find(hx_resource_names, art + strlen("port-")) : -1;

    if (kind >= 0)
        *look = make_port((guint) kind);
    return kind >= 0;
}

HxFigure hx_figure_for_piece(const HxScene *scene, HxPlace place, HxPiece piece, guint colour)
{
    HxLook look = {.kind = piece >= HX_SETTLEMENT ? HX_LOOK_BUILDING : HX_LOOK_LINK,
                   .piece = piece,
                   .colour = (guint8) colour};

    if (piece == HX_ROAD && hx_place_kind(place) == HX_PLACE_EDGE)
        look.turn = hx_scene_get_turn(scene, hx_place_index(place)) % 3;
    for (guint i = 0; piece >= HX_SETTLEMENT && i < scene->n_alliances; i++) {
        if (scene->alliances[i].left == colour || scene->alliances[i].right == colour) {
            look.banner = (guint8) (i + 1);
            look.alliance = scene->alliances[i];
        }
    }
    return hx_figure_at(scene, place, look);
}

static float measure_room(const HxScene *scene, HxPoint point)
{
    float room = G_MAXFLOAT;

    for (guint i = 0; i < scene->n_ports; i++)
        room = MIN(room, hx_point_distance(point, hx_scene_get_sign(scene, scene->ports[i].edge)));
    return room;
}

static void avoid_signs(const HxScene *scene, HxFigure *figure)
{
    HxPoint middle = figure->point;

    if (measure_room(scene, middle) > 0.8F)
        return;
    figure->look.size = 76;
    for (guint turn = 0; turn < 6; turn++) {
        HxPoint point = hx_point_step(middle, turn, 0.48F);

        if (measure_room(scene, point) > measure_room(scene, figure->point))
            figure->point = point;
    }
}

HxFigure hx_figure_for_rover(const HxScene *scene, HxPlace place, const char *art)
{
    gboolean is_robber = g_str_equal(art, "robber");
    HxLook look = {.kind = HX_LOOK_ROVER, .art = g_intern_string(art), .size = is_robber ? 88 : 104};
    guint index = hx_place_index(place);

    if (!hx_board_has_place(scene->board, place, HX_PLACE_HEX | HX_PLACE_EDGE)) {
        HxFigure figure = hx_figure_at(scene, HX_PLACE_FRAME, look);

        if (is_robber)
            figure.point = hx_point_shift(hx_scene_get_berth(scene, HX_BERTH_ROBBER), 0, -0.14F);
        return figure;
    }

    HxFigure figure = hx_figure_at(scene, place, look);

    if (hx_place_kind(place) == HX_PLACE_EDGE) {
        figure.look.size = 66;
        figure.point = hx_point_shift(hx_scene_get_sign(scene, index), is_robber ? -0.26F : 0.26F, -0.04F);
    } else if (hx_scene_has_disc(scene, index)) {
        /* Banners fly to the right, into the left side of a hex. Its sack points away from the digits. */
        gboolean is_left = scene->n_alliances == 0;

        figure.look.turn = (guint8) is_left;
        figure.look.size = 76;
        figure.point = hx_point_shift(figure.point, is_left ? -0.5F : 0.5F, -0.06F);
    } else {
        avoid_signs(scene, &figure);
    }
    return figure;
}

static HxPiece get_piece(const HxScene *scene, HxPlace place)
{
    if (hx_place_kind(place) == HX_PLACE_CORNER)
        return scene->corners[hx_place_index(place)].piece;
    return hx_place_kind(place) == HX_PLACE_EDGE ? scene->edges[hx_place_index(place)].piece : HX_NO_PIECE;
}

HxFigure hx_figure_for_art(const HxScene *scene, HxPlace place, const char *art)
{
    gboolean on_edge = hx_place_kind(place) == HX_PLACE_EDGE;
    HxLook look = {.kind = HX_LOOK_TOKEN, .art = g_intern_string(art), .colour = HX_NOBODY, .size = 56};

    if (g_str_equal(art, "robber") || g_str_equal(art, "pirate"))
        return hx_figure_for_rover(scene, place, art);
    if (g_str_has_prefix(art, "terrain-"))
        look = (HxLook){.kind = HX_LOOK_TILE, .art = look.art};
    else if (!hx_look_parse(&look, art) && place & HX_PLACE_HEX)
        look.size = 80;
    if (look.kind == HX_LOOK_TOKEN && get_piece(scene, place)) {
        HxFigure badge = hx_figure_at(
            scene, place, (HxLook){.kind = HX_LOOK_BADGE, .art = look.art, .colour = HX_NOBODY, .size = 130});

        badge.point = hx_point_shift(badge.point, 0.3F, -0.45F);
        return badge;
    }
    if (look.kind == HX_LOOK_DISC)
        look.pips = scene->pips[look.number];
    if (look.kind == HX_LOOK_PORT && on_edge)
        moor(&look, scene, hx_place_index(place));
    return hx_figure_at(scene, place, look);
}

HxFigure hx_figure_for_port(const HxScene *scene, HxPort port)
{
    HxLook look = make_port(port.kind);

    moor(&look, scene, port.edge);
    return hx_figure_at(scene, hx_edge_place(port.edge), look);
}

HxFigure hx_figure_for_yield(const HxScene *scene, guint corner)
{
    const HxCorner *spot = &scene->board->corners[corner];
    HxLook look = {.kind = HX_LOOK_YIELD, .size = 90, .hides_pips = scene->pips[0] > 0};

    for (guint i = 0; i < spot->n_hexes; i++) {
        guint resource = hx_scene_get_resource(scene, spot->hex[i]);

        look.pips += hx_scene_get_pips(scene, spot->hex[i]);
        if (resource != HX_NO_RESOURCE)
            look.resources[look.n_resources++] = (guint8) resource;
    }
    return hx_figure_at(scene, hx_corner_place(corner), look);
}

HxFigure hx_figure_for_piece_halo(const HxScene *scene, HxPlace place, HxPiece piece, HxHalo halo)
{
    HxLook look = {.kind = HX_LOOK_HALO,
                   .halo = halo,
                   .shape = HX_SHAPE_HEX,
                   .colour = HX_NOBODY,
                   .second_colour = HX_NOBODY};

    if (hx_place_kind(place) == HX_PLACE_CORNER) {
        look.shape = piece || halo == HX_HALO_FOCUS ? HX_SHAPE_RING : HX_SHAPE_DOT;
    } else if (hx_place_kind(place) == HX_PLACE_EDGE) {
        look.shape = piece == HX_SHIP                 ? HX_SHAPE_RING
                     : piece || halo == HX_HALO_FOCUS ? HX_SHAPE_ROAD
                                                      : HX_SHAPE_BAR;
        look.turn = piece == HX_SHIP ? 0 : hx_scene_get_turn(scene, hx_place_index(place)) % 3;
    } else if (place == HX_PLACE_FRAME) {
        look.shape = HX_SHAPE_BERTH;
    }
    return hx_figure_at(scene, place, look);
}

HxFigure hx_figure_for_halo(const HxScene *scene, HxPlace place, HxHalo halo)
{
    return hx_figure_for_piece_halo(scene, place, get_piece(scene, place), halo);
}
