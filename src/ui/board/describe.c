/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/board/board-view-private.h"
#include "words/terms.h"

#include <glib/gi18n.h>

static void add(GString *text, const char *item)
{
    if (text->len)
        g_string_append(text, ", ");
    g_string_append(text, item);
}

static void add_port(GString *text, const HxScene *scene, guint edge)
{
    for (guint i = 0; i < scene->n_ports; i++) {
        if (scene->ports[i].edge == edge) {
            g_autofree char *port = hx_term_port(hx_catalog_current(), scene->ports[i].kind);

            add(text, port);
        }
    }
}

static void add_rovers(GString *text, const HxScene *scene, HxPlace place)
{
    if (scene->robber == place)
        add(text, _("Robber"));
    if (scene->pirate == place)
        add(text, _("Pirate"));
}

/* Each kind once, however many there are. */
static void add_piece(GString *text, HxScenePiece piece)
{
    if (!piece.piece)
        return;

    g_autofree char *item = g_strdup_printf("%s (%s)", hx_term_piece(hx_catalog_current(), piece.piece),
                                            hx_term_colour(hx_catalog_current(), piece.colour));

    if (piece.piece >= HX_SETTLEMENT || !strstr(text->str, item))
        add(text, item);
}

static void add_hex(GString *text, const HxScene *scene, guint hex)
{
    const HxTile *tile = &scene->tiles[hex];
    guint resource = hx_scene_get_resource(scene, hex);

    if (tile->hidden & HX_TILE_FACE_DOWN)
        add(text, hx_term_terrain(hx_catalog_current(), HX_TERRAIN_UNKNOWN));
    else if (tile->terrain == HX_TERRAIN_UNKNOWN)
        /* Translators: a hex on which no tile has been laid yet. */
        add(text, C_("hex", "Empty"));
    else
        add(text, hx_term_terrain(hx_catalog_current(), tile->terrain));
    if (tile->number && !(tile->hidden & HX_DISC_FACE_DOWN))
        g_string_append_printf(text, " %u", tile->number);
    if (resource < HX_N_RESOURCES)
        g_string_append_printf(text, " (%s)", hx_term_resource(hx_catalog_current(), resource));
}

char *hx_scene_describe(const HxScene *scene, HxPlace place, gboolean with_buildings)
{
    GString *text = g_string_new(NULL);
    guint index = hx_place_index(place);

    if (hx_place_kind(place) == HX_PLACE_HEX)
        add_hex(text, scene, index);
    else if (hx_place_kind(place) == HX_PLACE_EDGE)
        add_port(text, scene, index);
    if (text->len)
        add_rovers(text, scene, place);
    for (guint i = 0; i < scene->n_notes; i++)
        if (scene->notes[i].place == place && scene->notes[i].title)
            add(text, _(scene->notes[i].title));
    if (with_buildings && hx_place_kind(place) == HX_PLACE_HEX) {
        const HxHex *hex = &scene->board->hexes[index];

        for (guint i = 0; i < 6; i++)
            add_piece(text, scene->corners[hex->corner[i]]);
        for (guint i = 0; i < 6; i++)
            add_piece(text, scene->edges[hex->edge[i]]);
        for (guint i = 0; i < 6; i++)
            add_port(text, scene, hex->edge[i]);
    }
    return g_string_free(text, text->len == 0);
}
