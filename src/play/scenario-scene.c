/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "play/scenario-scene.h"

#include <math.h>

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

void hx_scene_mark_ports(HxScene *scene, const HxMap *map)
{
    for (const HxMapPort *port = map->ports; port < map->ports + map->n_ports; port++) {
        HxPlace edge = hx_map_place_find(port->edge, scene->board, HX_PLACE_EDGE);

        if (port->shuffled)
            hx_scene_add_badge(scene, edge, SHUFFLED_ART, HX_NOBODY, NULL);
    }
    for (guint i = 0; i < map->n_port_ends; i++)
        hx_scene_add_badge(scene, hx_map_place_find(map->port_ends[i], scene->board, HX_PLACE_EDGE), NULL,
                           HX_NOBODY, "3:1");
}

void hx_scene_mark_no_start(HxScene *scene, const HxMap *map)
{
    HxBits barred = hx_map_get_no_start(map, scene->board);

    HX_BITS_FOREACH(corner, &barred, scene->board->corner_words)
        if (hx_bits_has(&scene->board->land_corners, corner))
            hx_scene_add_badge(scene, hx_corner_place(corner), NULL, HX_NOBODY, "×");
}

static void add_ports(HxScene *scene, const HxMap *map)
{
    for (const HxMapPort *port = map->ports; port < map->ports + map->n_ports; port++)
        scene->ports[scene->n_ports++] =
            (HxPort){hx_place_index(hx_map_place_find(port->edge, scene->board, HX_PLACE_EDGE)), port->kind};
    hx_scene_mark_ports(scene, map);
}

/* On a free coast of the island: beside `terrain` if possible, and away from ports and other labels. */
static void add_label(HxScene *scene, guint island, guint terrain, HxBits *taken, const char *art,
                      const char *text)
{
    const HxBoard *board = scene->board;
    guint best = HX_NO_INDEX, least = G_MAXUINT;

    for (guint i = 0; i < 6 * board->n_hexes; i++) {
        guint side = i % 6, edge = board->hexes[i / 6].edge[side];
        /* A hex's own badge is between its upper sides, and text alone is wide enough to reach a disc. */
        guint crowding = (scene->tiles[i / 6].terrain != terrain ? 8 : 0) + (side == 0 || side == 5 ? 1 : 0) +
                         (!art && side % 3 == 1 ? 4 : 0);

        if (board->hexes[i / 6].island != island || !hx_board_is_coast(board, edge) ||
            hx_bits_has(taken, edge))
            continue;
        for (guint end = 0; end < 2; end++) {
            const HxCorner *corner = &board->corners[board->edges[edge].corner[end]];

            for (guint j = 0; j < corner->n_edges; j++)
                crowding += hx_bits_has(taken, corner->edge[j]);
        }
        if (crowding < least) {
            least = crowding;
            best = edge;
        }
    }
    if (best != HX_NO_INDEX) {
        hx_bits_add(taken, best);
        hx_scene_add_badge(scene, hx_edge_place(best), art, HX_NOBODY, text);
    }
}

static void add_pips(HxScene *scene, const HxMap *map, const HxReview *review, gboolean by_resource)
{
    const HxBoard *board = scene->board;
    HxBits taken = {0};
    char text[16], art[24];

    for (guint edge = 0; edge < board->n_edges; edge++)
        if (hx_map_find_port(map, board, hx_edge_place(edge)) >= 0 ||
            hx_map_find_port_end(map, board, hx_edge_place(edge)) >= 0)
            hx_bits_add(&taken, edge);
    for (guint island = 0; island < board->n_islands; island++) {
        g_snprintf(text, sizeof text, "%s%s%ld",
                   hx_place_name(board, hx_hex_place(board->island_hex[island])).text,
                   review->estimated ? "≈" : "=", lround(review->island_pips[island]));
        add_label(scene, island, HX_SEA, &taken, NULL, text);
        for (guint resource = 0; by_resource && resource <= HX_ANY; resource++) {
            guint pips = (guint) lround(review->island_resources[island][resource]);

            g_snprintf(art, sizeof art, "resource-%s",
                       resource == HX_ANY ? "gold" : hx_resource_names[resource]);
            if (pips > 0)
                add_label(scene, island, resource, &taken, art, hx_digits(pips).text);
        }
    }
}

static HxPlace find_start(const HxMapStart *start, const HxBoard *board)
{
    return start->kind == HX_START_AT_HEX ? hx_map_place_find(start->hex, board, HX_PLACE_HEX)
                                          : HX_PLACE_NONE;
}

HxScene *hx_scenario_document_dup_scene(HxScenarioDocument *self)
{
    const HxMap *map = hx_scenario_document_get_map(self);
    const HxReview *review = hx_scenario_document_get_review(self);
    HxScene *scene = hx_scene_new(review->board);
    HxBits faulty = review->faulty;

    if (review->setup)
        memcpy(scene->pips, hx_setup_get_rules(review->setup)->pips, sizeof scene->pips);
    scene->has_grid = TRUE;
    scene->robber = find_start(&map->robber, review->board);
    scene->pirate = find_start(&map->pirate, review->board);
    scene->dimmed = *hx_scenario_document_get_marked(self);
    for (guint i = 0; i < HX_BITS_WORDS; i++)
        faulty.word[i] |= scene->dimmed.word[i];
    add_hexes(scene, map, &faulty);
    for (guint hex = 0; hex < review->board->n_hexes && !review->has_discs; hex++) {
        scene->tiles[hex].number = 0;
        scene->tiles[hex].hidden &= ~HX_DISC_FACE_DOWN;
    }
    add_ports(scene, map);
    add_pips(scene, map, review, hx_scenario_document_get_tool(self).kind == HX_ISLAND_KIND);
    hx_scene_mark_no_start(scene, map);
    return scene;
}

const char *hx_brush_get_art(HxBrush tool)
{
    char art[32];

    switch (tool.kind) {
    case HX_BRUSH_TERRAIN:
        if (tool.value == HX_TERRAIN_UNKNOWN)
            return "tile-random";
        if (tool.value == HX_SEA)
            return "tile-sea";
        g_snprintf(art, sizeof art, "terrain-%s-1", hx_terrain_names[tool.value]);
        return g_intern_string(art);
    case HX_BRUSH_DISC:
        g_snprintf(art, sizeof art, "disc-%u", tool.value);
        return g_intern_string(art);
    case HX_BRUSH_PORT:
        g_snprintf(art, sizeof art, "port-%s", hx_resource_names[tool.value]);
        return g_intern_string(art);
    case HX_BRUSH_PORT_END:
        return "home-port";
    default:
        return tool.kind == HX_BRUSH_ROBBER ? "robber" : tool.kind == HX_BRUSH_PIRATE ? "pirate" : NULL;
    }
}
