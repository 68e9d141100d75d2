/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "render/figure.h"

#include "render/ground.h"

#include <math.h>
#include <stdlib.h>

G_STATIC_ASSERT(sizeof(HxLook) == sizeof(char *) + 32);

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

static HxFigure make_figure(const HxScene *scene, HxPlace place, HxLook look)
{
    return (HxFigure){.look = look, .point = hx_scene_get_point(scene, place), .place = place};
}

static HxLook make_disc(guint number, guint pips)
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

        *look =
            hx_is_disc(number) ? make_disc((guint) number, (guint) (6 - abs(7 - number))) : make_disc(0, 0);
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
    return make_figure(scene, place, look);
}

static gboolean has_disc(const HxScene *scene, guint hex)
{
    return scene->tiles[hex].number || scene->tiles[hex].hidden & HX_DISC_FACE_DOWN;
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

/* Stands beside a disc or a port's sign, which must stay legible. */
static HxFigure make_rover(const HxScene *scene, HxPlace place, const char *art)
{
    gboolean is_robber = g_str_equal(art, "robber");
    HxLook look = {.kind = HX_LOOK_ROVER, .art = g_intern_string(art), .size = is_robber ? 88 : 104};
    guint index = hx_place_index(place);

    if (!hx_board_has_place(scene->board, place, HX_PLACE_HEX | HX_PLACE_EDGE)) {
        HxFigure figure = make_figure(scene, HX_PLACE_FRAME, look);

        if (is_robber)
            figure.point = hx_point_shift(hx_scene_get_hideout(scene), 0, -0.14F);
        return figure;
    }

    HxFigure figure = make_figure(scene, place, look);

    if (hx_place_kind(place) == HX_PLACE_EDGE) {
        figure.look.size = 66;
        figure.point = hx_point_shift(hx_scene_get_sign(scene, index), is_robber ? -0.26F : 0.26F, -0.04F);
    } else if (has_disc(scene, index)) {
        /* Turned, so that its sack hides no digit. */
        figure.look.turn = 1;
        figure.look.size = 76;
        figure.point = hx_point_shift(figure.point, -0.5F, -0.06F);
    } else {
        avoid_signs(scene, &figure);
    }
    return figure;
}

static gboolean holds_piece(const HxScene *scene, HxPlace place)
{
    return (hx_place_kind(place) == HX_PLACE_CORNER && scene->corners[hx_place_index(place)].piece) ||
           (hx_place_kind(place) == HX_PLACE_EDGE && scene->edges[hx_place_index(place)].piece);
}

HxFigure hx_figure_for_art(const HxScene *scene, HxPlace place, const char *art)
{
    gboolean on_edge = hx_place_kind(place) == HX_PLACE_EDGE;
    HxLook look = {.kind = HX_LOOK_TOKEN, .art = g_intern_string(art), .colour = HX_NOBODY, .size = 56};

    if (g_str_equal(art, "robber") || g_str_equal(art, "pirate"))
        return make_rover(scene, place, art);
    if (g_str_has_prefix(art, "terrain-"))
        look = (HxLook){.kind = HX_LOOK_TILE, .art = look.art};
    else if (!hx_look_parse(&look, art) && place & HX_PLACE_HEX)
        look.size = 80;
    if (look.kind == HX_LOOK_TOKEN && holds_piece(scene, place)) {
        HxFigure badge = make_figure(
            scene, place, (HxLook){.kind = HX_LOOK_BADGE, .art = look.art, .colour = HX_NOBODY, .size = 130});

        badge.point = hx_point_shift(badge.point, 0.3F, -0.45F);
        return badge;
    }
    if (look.kind == HX_LOOK_DISC)
        look.pips = scene->pips[look.number];
    if (look.kind == HX_LOOK_PORT && on_edge)
        moor(&look, scene, hx_place_index(place));
    return make_figure(scene, place, look);
}

HxFigure hx_figure_for_yield(const HxScene *scene, guint corner)
{
    const HxCorner *spot = &scene->board->corners[corner];
    HxLook look = {.kind = HX_LOOK_YIELD, .size = 90};

    for (guint i = 0; i < spot->n_hexes; i++) {
        guint resource = hx_scene_get_resource(scene, spot->hex[i]);

        look.pips += hx_scene_get_pips(scene, spot->hex[i]);
        if (resource != HX_NO_RESOURCE)
            look.resources[look.n_resources++] = (guint8) resource;
    }
    return make_figure(scene, hx_corner_place(corner), look);
}

HxFigure hx_figure_for_halo(const HxScene *scene, HxPlace place, HxHalo halo)
{
    HxLook look = {.kind = HX_LOOK_HALO, .halo = halo, .shape = HX_SHAPE_HEX};
    guint index = hx_place_index(place);

    if (hx_place_kind(place) == HX_PLACE_CORNER) {
        look.shape = scene->corners[index].piece || halo == HX_HALO_FOCUS ? HX_SHAPE_RING : HX_SHAPE_DOT;
    } else if (hx_place_kind(place) == HX_PLACE_EDGE) {
        HxPiece piece = scene->edges[index].piece;

        look.shape = piece == HX_SHIP                 ? HX_SHAPE_RING
                     : piece || halo == HX_HALO_FOCUS ? HX_SHAPE_ROAD
                                                      : HX_SHAPE_BAR;
        look.turn = piece == HX_SHIP ? 0 : hx_scene_get_turn(scene, index) % 3;
    } else if (place == HX_PLACE_FRAME) {
        look.shape = HX_SHAPE_BERTH;
    }
    return make_figure(scene, place, look);
}

static void add(GArray *figures, HxFigure figure)
{
    g_array_append_val(figures, figure);
}

static void add_hex(GArray *figures, const HxScene *scene, guint hex)
{
    const HxTile *tile = &scene->tiles[hex];
    HxPlace place = hx_hex_place(hex);
    gboolean dimmed = hx_bits_has(&scene->dimmed, hex);

    if (hx_bits_has(&scene->board->land_hexes, hex) &&
        (dimmed || (scene->robber == place && has_disc(scene, hex))))
        add(figures, make_figure(scene, place, (HxLook){.kind = HX_LOOK_SHADE, .is_strong = dimmed}));
    if (scene->owner[hex] != HX_NOBODY)
        add(figures, make_figure(scene, place, (HxLook){.kind = HX_LOOK_OWNER, .colour = scene->owner[hex]}));
    if (has_disc(scene, hex)) {
        HxLook disc =
            make_disc(tile->hidden & HX_DISC_FACE_DOWN ? 0 : tile->number, hx_scene_get_pips(scene, hex));
        guint resource = hx_scene_get_resource(scene, hex);

        /* The picture tells what other terrain yields. */
        if (resource != HX_NO_RESOURCE && resource != tile->terrain)
            disc.resources[disc.n_resources++] = (guint8) resource;
        add(figures, make_figure(scene, place, disc));
    } else if (hx_bits_has(&scene->disc_slots, hex)) {
        add(figures, make_figure(scene, place, (HxLook){.kind = HX_LOOK_DISC_SLOT}));
    }
}

static void add_note(GArray *figures, const HxScene *scene, const HxSceneNote *note)
{
    gboolean on_hex = hx_place_kind(note->place) == HX_PLACE_HEX;
    guint index = hx_place_index(note->place);
    HxFigure figure = make_figure(scene, note->place, (HxLook){.art = note->art, .colour = note->colour});

    if (note->kind == HX_SCENE_NOTE_YIELD || note->kind == HX_SCENE_NOTE_BEST_YIELD) {
        figure = hx_figure_for_yield(scene, index);
        figure.look.is_strong = note->kind == HX_SCENE_NOTE_BEST_YIELD;
        if (!figure.look.n_resources && !figure.look.pips)
            return;
    } else if (note->kind == HX_SCENE_NOTE_BADGE) {
        figure.look.kind = HX_LOOK_BADGE;
        memcpy(figure.look.text, note->text, sizeof note->text);
        gboolean has_room = on_hex && !has_disc(scene, index) && !hx_bits_has(&scene->disc_slots, index);

        figure.look.size = has_room ? 170 : 110;
        figure.point.y -= on_hex && !has_room ? 0.58F : 0;
    } else if (note->art && hx_place_kind(note->place) == HX_PLACE_CORNER) {
        figure.look.kind = HX_LOOK_PLINTH;
        figure.look.size = scene->corners[index].piece == HX_CITY ? 100 : 86;
    } else if (note->art) {
        figure.look.kind = HX_LOOK_TOKEN;
        figure.look.size = 44;
        figure.point.y -= on_hex ? 0.56F : 0;
    } else if (note->number && !(on_hex && has_disc(scene, index))) {
        figure.look = make_disc(note->number, scene->pips[MIN(note->number, 12)]);
    } else {
        return;
    }
    add(figures, figure);
}

static void add_link(GArray *figures, const HxScene *scene, guint edge)
{
    HxScenePiece link = scene->edges[edge];
    HxLook lane = {.kind = HX_LOOK_LANE, .colour = link.colour, .turn = hx_scene_get_turn(scene, edge) % 3};

    add(figures, hx_figure_for_piece(scene, hx_edge_place(edge), link.piece, link.colour));
    if (link.piece == HX_SHIP)
        add(figures, make_figure(scene, hx_edge_place(edge), lane));
}

static void add_rovers(GArray *figures, const HxScene *scene)
{
    gboolean robber_is_on = hx_board_has_place(scene->board, scene->robber, HX_PLACE_HEX | HX_PLACE_EDGE);

    if (!robber_is_on && scene->has_robber)
        add(figures, (HxFigure){.look = {.kind = HX_LOOK_ISLET}, .point = hx_scene_get_hideout(scene)});
    if (robber_is_on || scene->has_robber)
        add(figures, make_rover(scene, scene->robber, "robber"));
    if (scene->has_pirate || hx_board_has_place(scene->board, scene->pirate, HX_PLACE_HEX | HX_PLACE_EDGE))
        add(figures, make_rover(scene, scene->pirate, "pirate"));
}

/* Of one kind, the nearer figure covers the farther. */
static int compare_stacking(gconstpointer first, gconstpointer second)
{
    const HxFigure *a = first, *b = second;

    if (a->look.kind != b->look.kind)
        return a->look.kind - b->look.kind;
    return (a->point.y > b->point.y) - (a->point.y < b->point.y);
}

GArray *hx_scene_dup_figures(const HxScene *scene)
{
    const HxBoard *board = scene->board;
    GArray *figures = g_array_new(FALSE, FALSE, sizeof(HxFigure));

    for (guint hex = 0; hex < board->n_hexes; hex++)
        add_hex(figures, scene, hex);
    for (guint i = 0; i < scene->n_ports; i++) {
        HxLook port = make_port(scene->ports[i].kind);

        moor(&port, scene, scene->ports[i].edge);
        add(figures, make_figure(scene, hx_edge_place(scene->ports[i].edge), port));
    }
    for (guint i = 0; i < board->n_edges; i++)
        if (scene->edges[i].piece)
            add_link(figures, scene, i);
    for (guint i = 0; i < board->n_corners; i++)
        if (scene->corners[i].piece)
            add(figures, hx_figure_for_piece(scene, hx_corner_place(i), scene->corners[i].piece,
                                             scene->corners[i].colour));
    for (guint i = 0; i < scene->n_notes; i++)
        add_note(figures, scene, &scene->notes[i]);
    add_rovers(figures, scene);
    g_array_sort(figures, compare_stacking);
    return figures;
}
