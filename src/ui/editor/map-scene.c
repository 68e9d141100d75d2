/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The picture of a map, as its author sees it. */
#include "ui/editor/editor-widgets.h"

#define SHUFFLED_ART "action-swap"

static void add_badge(HxScene *scene, guint hex, const HxMapHex *drawn, gboolean faulty)
{
    gboolean blank = drawn->terrain == HX_TERRAIN_UNKNOWN;
    const char *art = faulty ? "warning" : drawn->role == HX_ROLE_SHUFFLED && !blank ? SHUFFLED_ART : NULL;
    const char *text = drawn->hidden && !blank ? "?" : NULL;

    if (art || text)
        hx_scene_add_badge(scene, hx_hex_place(hex), art, HX_NOBODY, text);
}

/* Home islands are outlined in the clans' colours, in reading order. */
static void add_hexes(HxScene *scene, const HxMap *map, const HxBits *faulty)
{
    const HxBoard *board = scene->board;
    guint8 colours[HX_MAX_HEXES];
    guint n_homes = 0;

    memset(colours, HX_NOBODY, sizeof colours);
    HX_BITS_FOREACH(hex, &board->land_hexes, board->hex_words) {
        const HxMapHex *drawn = hx_map_hex(map, board, hex);
        guint island = board->hexes[hex].island;
        gboolean blank = drawn->terrain == HX_TERRAIN_UNKNOWN;

        scene->tiles[hex] = (HxTile){.terrain = drawn->terrain, .number = drawn->number};
        scene->tiles[hex].yield = drawn->terrain <= HX_GOLD ? drawn->terrain : HX_NO_RESOURCE;
        if (blank)
            scene->tiles[hex].hidden = HX_DISC_FACE_DOWN | (drawn->hidden ? HX_TILE_FACE_DOWN : 0);
        else if (drawn->hidden)
            hx_bits_add(&scene->dimmed, hex);
        if (drawn->role == HX_ROLE_HOME && colours[island] == HX_NOBODY)
            colours[island] = (guint8) (n_homes++ % HX_N_COLOURS);
        if (drawn->role == HX_ROLE_HOME)
            scene->owner[hex] = colours[island];
        add_badge(scene, hex, drawn, hx_bits_has(faulty, hex));
    }
}

static void add_ports(HxScene *scene, const HxMap *map)
{
    for (const HxMapPort *port = map->ports; port < map->ports + map->n_ports; port++) {
        HxPlace edge = hx_map_place_find(port->edge, scene->board, HX_PLACE_EDGE);

        scene->ports[scene->n_ports++] = (HxPort){(guint16) hx_place_index(edge), port->kind};
        if (port->shuffled)
            hx_scene_add_badge(scene, edge, SHUFFLED_ART, HX_NOBODY, NULL);
    }
    for (guint i = 0; i < map->n_port_ends; i++)
        hx_scene_add_badge(scene, hx_map_place_find(map->port_ends[i], scene->board, HX_PLACE_EDGE), NULL,
                           HX_NOBODY, "3:1");
}

static HxPlace find_start(const HxMapStart *start, const HxBoard *board)
{
    return start->kind == HX_START_AT_HEX ? hx_map_place_find(start->hex, board, HX_PLACE_HEX)
                                          : HX_PLACE_NONE;
}

HxScene *hx_scene_new_for_map(const HxMap *map, const HxReview *review)
{
    HxScene *scene = hx_scene_new(review->board);

    if (review->setup)
        memcpy(scene->pips, hx_setup_get_rules(review->setup)->pips, sizeof scene->pips);
    scene->has_grid = TRUE;
    scene->robber = find_start(&map->robber, review->board);
    scene->pirate = find_start(&map->pirate, review->board);
    add_hexes(scene, map, &review->faulty);
    add_ports(scene, map);
    return scene;
}
