/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What tools and the places of a map are called. */
#include "play/layout-words.h"
#include "ui/editor/editor-widgets.h"
#include "words/terms.h"

#include <glib/gi18n.h>

static const char *name_mark(HxMark mark)
{
    switch (mark) {
    case HX_MARK_FIXED:
        /* Translators: a hex or a port that is the same in every game. */
        return C_("layout", "Fixed");
    case HX_MARK_SHUFFLED:
        return C_("layout", "Shuffled");
    case HX_MARK_HIDDEN:
        return C_("layout", "Face down");
    default:
        return _("Home island");
    }
}

char *hx_tool_dup_name(HxBrush tool)
{
    switch (tool.kind) {
    case HX_BRUSH_TERRAIN:
        return g_strdup(tool.value == HX_TERRAIN_UNKNOWN ? _("Random tile")
                                                         : hx_term_terrain(hx_catalog_current(), tool.value));
    case HX_BRUSH_DISC:
        return hx_layout_piece_dup_name((HxLayoutPiece){HX_LAYER_DISC, tool.value}, hx_catalog_current());
    case HX_BRUSH_MARK:
        return g_strdup(name_mark(tool.value));
    case HX_BRUSH_NO_START:
        /* Translators: tools that mark where a starting settlement may not, or may again, be built. */
        return g_strdup(tool.value ? _("No start") : _("Allow start"));
    case HX_ISLAND_KIND:
        return g_strdup(_("Select island"));
    case HX_BRUSH_PORT:
        return hx_term_port(hx_catalog_current(), tool.value);
    case HX_BRUSH_PORT_END:
        return g_strdup(_("Site for a home port"));
    case HX_BRUSH_ROBBER:
        return g_strdup(_("Robber"));
    case HX_BRUSH_PIRATE:
        return g_strdup(_("Pirate"));
    case HX_BRUSH_ERASE:
        return g_strdup(C_("editor tool", "Erase"));
    default:
        return g_strdup(C_("editor tool", "Swap"));
    }
}

const char *hx_tool_get_hint(HxBrush tool)
{
    static const char *const of_marks[] = {
        [HX_MARK_FIXED] = N_("Pick hexes and ports that stay as they are drawn."),
        [HX_MARK_SHUFFLED] = N_("Pick hexes and ports that change places in each game."),
        [HX_MARK_HIDDEN] = N_("Pick hexes that lie face down until someone reaches them."),
        [HX_MARK_HOME] = N_("Pick the hexes of an island that its player lays out."),
    };

    switch (tool.kind) {
    case HX_BRUSH_TERRAIN:
        return _("Click or drag to paint. Click beside the map to add a hex.");
    case HX_BRUSH_DISC:
        return _("Pick a hex for this disc.");
    case HX_BRUSH_MARK:
        return _(of_marks[tool.value]);
    case HX_BRUSH_NO_START:
        return tool.value ? _("Pick hexes and corners that take no starting settlement.")
                          : _("Pick hexes and corners that take starting settlements again.");
    case HX_ISLAND_KIND:
        return _("Pick an island. Drag it, or pick the sea where it should go.");
    case HX_BRUSH_PORT:
        return _("Pick a coast for this port.");
    case HX_BRUSH_PORT_END:
        return _("Pick coasts of a home island. Its player puts a port on one of them.");
    case HX_BRUSH_ROBBER:
    case HX_BRUSH_PIRATE:
        return _("Pick the hex to start on, or pick it again to start off the map.");
    case HX_BRUSH_ERASE:
        return _("Pick a hex or a port to take it off the map.");
    default:
        return _("Pick or drag two pieces to swap them.");
    }
}

static void add_name(GPtrArray *parts, HxBrushKind kind, guint value)
{
    g_ptr_array_add(parts, hx_tool_dup_name((HxBrush){(guint8) kind, (guint8) value}));
}

static gboolean starts_at(const HxMapStart *start, const HxBoard *board, HxPlace hex)
{
    return start->kind == HX_START_AT_HEX && hx_map_place_find(start->hex, board, HX_PLACE_HEX) == hex;
}

static void describe_hex(const HxMap *map, const HxBoard *board, HxPlace place, GPtrArray *parts)
{
    const HxMapHex *hex = hx_map_hex(map, board, hx_place_index(place));

    if (hex->number && hex->terrain != HX_TERRAIN_UNKNOWN)
        g_ptr_array_add(parts, g_strdup_printf("%s %u", hx_term_terrain(hx_catalog_current(), hex->terrain),
                                               hex->number));
    else
        add_name(parts, HX_BRUSH_TERRAIN, hex->terrain);
    if (hex->role == HX_ROLE_HOME)
        add_name(parts, HX_BRUSH_MARK, HX_MARK_HOME);
    if (hex->role == HX_ROLE_SHUFFLED && hex->terrain != HX_TERRAIN_UNKNOWN)
        add_name(parts, HX_BRUSH_MARK, HX_MARK_SHUFFLED);
    if (hex->hidden)
        add_name(parts, HX_BRUSH_MARK, HX_MARK_HIDDEN);
    if (hex->no_start == HX_ALL_CORNERS)
        add_name(parts, HX_BRUSH_NO_START, TRUE);
    if (starts_at(&map->robber, board, place))
        add_name(parts, HX_BRUSH_ROBBER, 0);
    if (starts_at(&map->pirate, board, place))
        add_name(parts, HX_BRUSH_PIRATE, 0);
}

static void describe_edge(const HxMap *map, const HxBoard *board, HxPlace place, GPtrArray *parts)
{
    int port = hx_map_find_port(map, board, place);

    if (port >= 0)
        add_name(parts, HX_BRUSH_PORT, map->ports[port].kind);
    if (port >= 0 && map->ports[port].shuffled)
        add_name(parts, HX_BRUSH_MARK, HX_MARK_SHUFFLED);
    if (hx_map_find_port_end(map, board, place) >= 0)
        add_name(parts, HX_BRUSH_PORT_END, 0);
}

static void describe_corner(const HxMap *map, const HxBoard *board, HxPlace place, GPtrArray *parts)
{
    HxBits barred = hx_map_get_no_start(map, board);

    if (hx_bits_has(&barred, hx_place_index(place)))
        add_name(parts, HX_BRUSH_NO_START, TRUE);
}

char *hx_map_describe_place(const HxMap *map, const HxBoard *board, HxPlace place)
{
    g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *list = NULL;
    HxPlaceName name;

    if (hx_place_is_cell(place)) {
        /* The row above "a" has no letter. */
        g_snprintf(name.text, sizeof name.text, "%c%d",
                   hx_place_row(place) < 0 ? '+' : 'a' + hx_place_row(place), hx_place_column(place) + 1);
    } else {
        name = hx_place_name(board, place);
        (hx_place_kind(place) == HX_PLACE_HEX    ? describe_hex
         : hx_place_kind(place) == HX_PLACE_EDGE ? describe_edge
                                                 : describe_corner)(map, board, place, parts);
    }
    if (parts->len == 0)
        g_ptr_array_add(parts, g_strdup(C_("place", "Empty")));
    list = hx_term_list(hx_catalog_current(), parts);
    return g_strconcat(name.text, ": ", list, NULL);
}
