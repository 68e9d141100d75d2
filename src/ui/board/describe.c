/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/board/describe.h"

#include "words/terms.h"

#include <glib/gi18n.h>

typedef struct {
    const HxScene *scene;
    const HxCatalog *catalog;
    GPtrArray *items;
} Description;

static void add(Description *self, const char *item)
{
    g_ptr_array_add(self->items, g_strdup(item));
}

static void add_port(Description *self, guint edge)
{
    for (guint i = 0; i < self->scene->n_ports; i++)
        if (self->scene->ports[i].edge == edge)
            g_ptr_array_add(self->items, hx_term_port(self->catalog, self->scene->ports[i].kind));
}

static void add_rovers(Description *self, HxPlace place)
{
    if (self->scene->robber == place)
        add(self, T_(self->catalog, "Robber"));
    if (self->scene->pirate == place)
        add(self, T_(self->catalog, "Pirate"));
}

/* Roads and ships of one colour once, however many there are. */
static void add_piece(Description *self, HxScenePiece piece)
{
    if (!piece.piece)
        return;

    g_autofree char *item = g_strdup_printf("%s (%s)", hx_term_piece(self->catalog, piece.piece),
                                            hx_term_colour(self->catalog, piece.colour));

    if (piece.piece >= HX_SETTLEMENT ||
        !g_ptr_array_find_with_equal_func(self->items, item, g_str_equal, NULL))
        add(self, item);
}

static void add_tile(Description *self, guint hex)
{
    const HxTile *tile = &self->scene->tiles[hex];
    guint resource = hx_scene_get_resource(self->scene, hex);
    GString *text = g_string_new(NULL);

    if (tile->hidden & HX_TILE_FACE_DOWN)
        g_string_append(text, hx_term_terrain(self->catalog, HX_TERRAIN_UNKNOWN));
    else if (tile->terrain == HX_TERRAIN_UNKNOWN)
        /* Translators: a hex on which no tile has been laid yet. */
        g_string_append(text, TC_(self->catalog, "hex", "Empty"));
    else
        g_string_append(text, hx_term_terrain(self->catalog, tile->terrain));
    if (tile->number && !(tile->hidden & HX_DISC_FACE_DOWN))
        g_string_append_printf(text, " %u", tile->number);
    if (resource < HX_N_RESOURCES)
        g_string_append_printf(text, " (%s)", hx_term_resource(self->catalog, resource));
    g_ptr_array_add(self->items, g_string_free(text, FALSE));
}

static void add_title(Description *self, const HxSceneNote *note)
{
    const char *title = T_(self->catalog, note->title);

    if (note->colour < HX_N_COLOURS && hx_place_kind(note->place) == HX_PLACE_HEX)
        g_ptr_array_add(self->items,
                        g_strdup_printf("%s (%s)", title, hx_term_colour(self->catalog, note->colour)));
    else
        add(self, title);
}

static void add_surroundings(Description *self, const HxHex *hex)
{
    for (guint i = 0; i < 6; i++)
        add_piece(self, self->scene->corners[hex->corner[i]]);
    for (guint i = 0; i < 6; i++)
        add_piece(self, self->scene->edges[hex->edge[i]]);
    for (guint i = 0; i < 6; i++)
        add_port(self, hex->edge[i]);
}

char *hx_scene_describe(const HxScene *scene, const HxCatalog *catalog, HxPlace place,
                        gboolean with_buildings)
{
    g_autoptr(GPtrArray) items = g_ptr_array_new_with_free_func(g_free);
    Description self = {scene, catalog, items};
    guint index = hx_place_index(place);

    if (hx_place_kind(place) == HX_PLACE_HEX)
        add_tile(&self, index);
    else if (hx_place_kind(place) == HX_PLACE_EDGE)
        add_port(&self, index);
    if (items->len)
        add_rovers(&self, place);
    for (guint i = 0; i < scene->n_notes; i++)
        if (scene->notes[i].place == place && scene->notes[i].title)
            add_title(&self, &scene->notes[i]);
    if (with_buildings && hx_place_kind(place) == HX_PLACE_HEX)
        add_surroundings(&self, &scene->board->hexes[index]);
    return items->len ? hx_term_list(catalog, items) : NULL;
}

/* From a land hex if there is one, because those are what a player knows the board by. */
static char *locate_on_rim(const HxBoard *board, const HxCatalog *catalog, HxPlace place)
{
    static const char *const corners[] = {
        /* Translators: read aloud after a place's name. {hex} is a hex's row and column, such as b3. */
        N_("north corner of {hex}"), N_("north-east corner of {hex}"), N_("south-east corner of {hex}"),
        N_("south corner of {hex}"), N_("south-west corner of {hex}"), N_("north-west corner of {hex}"),
    };
    static const char *const edges[] = {
        /* Translators: read aloud after a place's name. {hex} is a hex's row and column, such as b3. */
        N_("north-east side of {hex}"), N_("east side of {hex}"), N_("south-east side of {hex}"),
        N_("south-west side of {hex}"), N_("west side of {hex}"), N_("north-west side of {hex}"),
    };
    const HxBits *const kinds[] = {&board->land_hexes, &board->sea_hexes};

    for (gsize kind = 0; kind < G_N_ELEMENTS(kinds); kind++) {
        HX_BITS_FOREACH(hex, kinds[kind], board->hex_words) {
            for (guint i = 0; i < 6; i++) {
                gboolean is_corner = place == hx_corner_place(board->hexes[hex].corner[i]);

                if (is_corner || place == hx_edge_place(board->hexes[hex].edge[i]))
                    return hx_text_fill(T_(catalog, is_corner ? corners[i] : edges[i]), "hex",
                                        hx_place_name(board, hx_hex_place(hex)).text, NULL);
            }
        }
    }
    return NULL;
}

char *hx_scene_locate(const HxScene *scene, const HxCatalog *catalog, HxPlace place)
{
    if (hx_place_is_cell(place))
        /* Translators: read aloud after the name of a free cell of the map's grid. */
        return hx_text_fill(T_(catalog, "row {row}, column {column}"), "row",
                            hx_digits(hx_place_row(place) + 1).text, "column",
                            hx_digits(hx_place_column(place) + 1).text, NULL);
    if (hx_place_kind(place) == HX_PLACE_HEX)
        return g_strdup(hx_place_name(scene->board, place).text);
    return locate_on_rim(scene->board, catalog, place);
}
