/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "setup/scenario.h"

#include <glib/gi18n.h>

const char *const hx_centre_names[] = {"default", "balanced", "in-turns",   "random",
                                       "foggy",   "misty",    "numberless", NULL};
const char *const hx_disc_order_names[] = {"default", "spiral", "shuffled", "fair", NULL};

void hx_scenario_init(HxScenario *self)
{
    memset(self, 0, sizeof *self);
    self->min_players = 2;
    self->max_players = 4;
    self->target = HX_DEFAULT_TARGET;
    self->hand_limit = HX_DEFAULT_HAND_LIMIT;
    self->kit = hx_usual_kit;
    self->n_maps = 1;
    for (guint i = 0; i < HX_MAX_MAPS; i++)
        self->maps[i].pirate.kind = HX_START_OFF_MAP;
}

HxScenario *hx_scenario_copy(const HxScenario *self)
{
    return g_memdup2(self, sizeof *self);
}

void hx_scenario_free(HxScenario *self)
{
    g_free(self);
}

static const char *translate(const HxScenario *self, const char *text)
{
    return self->built_in && *text ? _(text) : text;
}

const char *hx_scenario_get_name(const HxScenario *self)
{
    return *self->name ? translate(self, self->name) : self->id;
}

const char *hx_scenario_get_description(const HxScenario *self)
{
    return translate(self, self->description);
}

guint hx_scenario_get_usual_players(const HxScenario *self)
{
    guint usual = self->players ? self->players : 4;

    return CLAMP(usual, self->min_players, self->max_players);
}

const HxMap *hx_scenario_get_map(const HxScenario *self, guint n_clans)
{
    guint index = self->n_maps - 1;

    while (index > 0 && self->maps[index].min_clans > n_clans)
        index--;
    return &self->maps[index];
}

HxBoard *hx_map_dup_board(const HxMap *self)
{
    HxShape shape = {0};

    for (guint row = 0; row < HX_MAX_ROWS; row++) {
        for (guint column = 0; column < HX_MAX_COLUMNS; column++) {
            const HxMapHex *hex = &self->hexes[row][column];

            if (hex->role != HX_ROLE_NONE)
                shape.cell[row][column] = hex->terrain == HX_SEA ? HX_CELL_SEA : HX_CELL_LAND;
        }
    }
    return hx_board_new(&shape);
}

HxBits hx_map_get_no_start(const HxMap *self, const HxBoard *board)
{
    HxBits corners = {0};

    for (const HxHex *hex = board->hexes; hex < board->hexes + board->n_hexes; hex++) {
        for (guint i = 0; i < 6; i++) {
            if (self->hexes[hex->row][hex->column].no_start >> i & 1)
                hx_bits_add(&corners, hex->corner[i]);
        }
    }
    return corners;
}

char *hx_map_dup_limits(void)
{
    return hx_text_fill(_("A map has from 1 to {hexes} hexes, in at most {columns} columns."), "hexes",
                        hx_digits(HX_MAX_HEXES).text, "columns", hx_digits(HX_MAX_COLUMNS).text, NULL);
}

HxPlace hx_map_place_find(HxMapPlace place, const HxBoard *board, HxPlaceKind kind)
{
    guint hex;

    if (place.row >= HX_MAX_ROWS || place.column >= HX_MAX_COLUMNS || place.side >= 6)
        return HX_PLACE_NONE;
    hex = board->hex_at[place.row][place.column];
    if (hex == HX_NO_INDEX)
        return HX_PLACE_NONE;
    return kind == HX_PLACE_EDGE ? hx_edge_place(board->hexes[hex].edge[place.side]) : hx_hex_place(hex);
}

HxMapPlace hx_map_place_of(const HxBoard *board, HxPlace place)
{
    guint index = hx_place_index(place), side = 0;
    const guint16 *sides;
    const HxHex *hex;

    if (hx_place_kind(place) == HX_PLACE_HEX)
        return (HxMapPlace){board->hexes[index].row, board->hexes[index].column, 0};

    sides = board->edges[index].hex;
    hex = &board->hexes[sides[sides[1] != HX_NO_INDEX && hx_bits_has(&board->sea_hexes, sides[0])]];
    while (hex->edge[side] != index)
        side++;
    return (HxMapPlace){hex->row, hex->column, side};
}
