/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The names of places, as files and moves write them. */
#include "board/board.h"

static const char *const corner_suffixes[6] = {".n", ".ne", ".se", ".s", ".sw", ".nw"};
static const char *const edge_suffixes[6] = {"-ne", "-e", "-se", "-sw", "-w", "-nw"};

static HxPlaceName name_from(const HxHex *hex, const char *suffix)
{
    HxPlaceName name;

    g_snprintf(name.text, sizeof name.text, "%c%d%s", 'a' + hex->row, hex->column + 1, suffix);
    return name;
}

static guint find_side(const guint16 *around, guint index)
{
    guint side = 0;

    while (around[side] != index)
        side++;
    return side;
}

HxPlaceName hx_place_name(const HxBoard *board, HxPlace place)
{
    guint index = hx_place_index(place);
    const HxHex *hex;

    switch (hx_place_kind(place)) {
    case HX_PLACE_HEX:
        return name_from(&board->hexes[index], "");
    case HX_PLACE_CORNER:
        hex = &board->hexes[board->corners[index].hex[0]];
        return name_from(hex, corner_suffixes[find_side(hex->corner, index)]);
    case HX_PLACE_EDGE:
        hex = &board->hexes[board->edges[index].hex[0]];
        return name_from(hex, edge_suffixes[find_side(hex->edge, index)]);
    case HX_PLACE_FRAME:
        return (HxPlaceName){"frame"};
    default:
        return (HxPlaceName){""};
    }
}

HxPlace hx_place_parse(const HxBoard *board, const char *text)
{
    guint row, hex, column = 0;

    if (g_ascii_strcasecmp(text, "frame") == 0)
        return HX_PLACE_FRAME;
    if (!g_ascii_isalpha(*text))
        return HX_PLACE_NONE;
    row = g_ascii_tolower(*text++) - 'a';
    while (g_ascii_isdigit(*text) && column <= HX_MAX_COLUMNS)
        column = 10 * column + (*text++ - '0');
    if (column < 1 || column > HX_MAX_COLUMNS)
        return HX_PLACE_NONE;

    hex = board->hex_at[row][column - 1];
    if (hex == HX_NO_INDEX)
        return HX_PLACE_NONE;
    if (*text == '\0')
        return hx_hex_place(hex);
    for (guint side = 0; side < 6; side++) {
        if (g_ascii_strcasecmp(text, corner_suffixes[side]) == 0)
            return hx_corner_place(board->hexes[hex].corner[side]);
        if (g_ascii_strcasecmp(text, edge_suffixes[side]) == 0)
            return hx_edge_place(board->hexes[hex].edge[side]);
    }
    return HX_PLACE_NONE;
}
