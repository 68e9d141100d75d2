/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Lists the figures that a scene shows. */
#include "render/figure.h"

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
        (dimmed || (scene->robber == place && hx_scene_has_disc(scene, hex))))
        add(figures, hx_figure_at(scene, place, (HxLook){.kind = HX_LOOK_SHADE, .is_strong = dimmed}));
    if (hx_bits_has(&scene->roll.paid, hex))
        add(figures, hx_figure_at(scene, place, (HxLook){.kind = HX_LOOK_SUN}));
    if (scene->owner[hex] != HX_NOBODY)
        add(figures,
            hx_figure_at(scene, place, (HxLook){.kind = HX_LOOK_OWNER, .colour = scene->owner[hex]}));
    if (hx_scene_has_disc(scene, hex)) {
        HxLook disc = hx_look_for_disc(tile->hidden & HX_DISC_FACE_DOWN ? 0 : tile->number,
                                       hx_scene_get_pips(scene, hex));

        if (hx_bits_has(&scene->roll.rolled, hex))
            disc.disc_state = hx_bits_has(&scene->roll.blocked, hex) ? HX_DISC_BLOCKED : HX_DISC_ROLLED;
        add(figures, hx_figure_at(scene, place, disc));
    } else if (scene->roll.harvest && hx_bits_has(&scene->roll.paid, hex)) {
        add(figures, hx_figure_at(scene, place,
                                  (HxLook){.kind = HX_LOOK_TOKEN,
                                           .art = scene->roll.harvest,
                                           .colour = HX_NOBODY,
                                           .size = 50}));
    } else if (hx_bits_has(&scene->disc_slots, hex)) {
        add(figures, hx_figure_at(scene, place, (HxLook){.kind = HX_LOOK_DISC_SLOT}));
    }
}

static void add_note(GArray *figures, const HxScene *scene, const HxSceneNote *note)
{
    gboolean on_hex = hx_place_kind(note->place) == HX_PLACE_HEX;
    guint index = hx_place_index(note->place);
    HxFigure figure = hx_figure_at(scene, note->place, (HxLook){.art = note->art, .colour = note->colour});

    if (note->kind == HX_SCENE_NOTE_YIELD || note->kind == HX_SCENE_NOTE_BEST_YIELD) {
        figure = hx_figure_for_yield(scene, index);
        figure.look.is_strong = note->kind == HX_SCENE_NOTE_BEST_YIELD;
        if (!figure.look.n_resources && !figure.look.pips)
            return;
    } else if (note->kind == HX_SCENE_NOTE_BADGE) {
        figure.look.kind = HX_LOOK_BADGE;
        memcpy(figure.look.text, note->text, sizeof note->text);
        gboolean has_room =
            on_hex && !hx_scene_has_disc(scene, index) && !hx_bits_has(&scene->disc_slots, index);

        figure.look.size = has_room ? 170 : 110;
        figure.point.y -= on_hex && !has_room ? 0.58F : 0;
    } else if (note->art && hx_place_kind(note->place) == HX_PLACE_CORNER) {
        figure.look.kind = HX_LOOK_PLINTH;
        figure.look.size = scene->corners[index].piece == HX_CITY ? 100 : 86;
    } else if (note->art) {
        figure.look.kind = HX_LOOK_TOKEN;
        figure.look.size = 44;
        figure.point.y -= on_hex ? 0.56F : 0;
    } else if (note->number && !(on_hex && hx_scene_has_disc(scene, index))) {
        figure.look = hx_look_for_disc(note->number, scene->pips[MIN(note->number, 12)]);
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
        add(figures, hx_figure_at(scene, hx_edge_place(edge), lane));
}

static void add_rovers(GArray *figures, const HxScene *scene)
{
    gboolean robber_is_on = hx_board_has_place(scene->board, scene->robber, HX_PLACE_HEX | HX_PLACE_EDGE);

    if (!robber_is_on && scene->has_robber)
        add(figures,
            (HxFigure){.look = {.kind = HX_LOOK_ISLET}, .point = hx_scene_get_berth(scene, HX_BERTH_ROBBER)});
    if (robber_is_on || scene->has_robber)
        add(figures, hx_figure_for_rover(scene, scene->robber, "robber"));
    if (scene->has_pirate || hx_board_has_place(scene->board, scene->pirate, HX_PLACE_HEX | HX_PLACE_EDGE))
        add(figures, hx_figure_for_rover(scene, scene->pirate, "pirate"));
}

static void add_seals(GArray *figures, const HxScene *scene)
{
    HxBits sealed = {0};

    HX_BITS_FOREACH(hex, &scene->board->land_hexes, scene->board->hex_words) {
        guint island = scene->board->hexes[hex].island;
        HxLook seal = {.kind = HX_LOOK_PLINTH,
                       .art = g_intern_static_string("clan"),
                       .colour = scene->home[hex],
                       .size = 62};

        if (seal.colour == HX_NOBODY || hx_bits_has(&sealed, island))
            continue;
        hx_bits_add(&sealed, island);
        add(figures, (HxFigure){seal, hx_scene_get_seal(scene, island), hx_hex_place(hex)});
    }
}

static void add_legends(GArray *figures, const HxScene *scene)
{
    if (scene->roll.harvest)
        add(figures,
            (HxFigure){
                .look = {.kind = HX_LOOK_TOKEN, .art = scene->roll.harvest, .colour = HX_NOBODY, .size = 85},
                .point = hx_scene_get_berth(scene, HX_BERTH_ROLL)});
    if (scene->roll.dice)
        add(figures, (HxFigure){.look = {.kind = HX_LOOK_ROLL, .dice = scene->roll.dice},
                                .point = hx_scene_get_berth(scene, HX_BERTH_ROLL)});
    for (guint i = 0; i < scene->n_alliances; i++) {
        HxLook look = {.kind = HX_LOOK_ALLIANCE, .banner = (guint8) (i + 1), .alliance = scene->alliances[i]};
        float y = 0.42F * ((float) i - (float) (scene->n_alliances - 1) / 2);

        add(figures, (HxFigure){.look = look,
                                .point = hx_point_shift(hx_scene_get_berth(scene, HX_BERTH_BANNERS), 0, y)});
    }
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
    for (guint i = 0; i < scene->n_ports; i++)
        add(figures, hx_figure_for_port(scene, scene->ports[i]));
    for (guint i = 0; i < board->n_edges; i++)
        if (scene->edges[i].piece)
            add_link(figures, scene, i);
    for (guint i = 0; i < board->n_corners; i++)
        if (scene->corners[i].piece)
            add(figures, hx_figure_for_piece(scene, hx_corner_place(i), scene->corners[i].piece,
                                             scene->corners[i].colour));
    for (guint i = 0; i < scene->n_notes; i++)
        if (scene->notes[i].kind != HX_SCENE_NOTE_CAPTION)
            add_note(figures, scene, &scene->notes[i]);
    add_seals(figures, scene);
    if (scene->has_robber)
        add_legends(figures, scene);
    add_rovers(figures, scene);
    g_array_sort(figures, compare_stacking);
    return figures;
}
