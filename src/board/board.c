/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A map's geometry: its hexes, corners, edges and islands, and how they touch. */
#include "board/board.h"

#include <string.h>

/* Corners lie on a lattice of half hex widths by half sides. */
#define LATTICE_WIDTH (2 * HX_MAX_COLUMNS + 3)
#define LATTICE_HEIGHT (3 * HX_MAX_ROWS + 3)
#define HALF_WIDTH 0.8660254F

static const int corner_step[6][2] = {{0, -2}, {1, -1}, {1, 1}, {0, 2}, {-1, 1}, {-1, -1}};

static guint16 find_neighbour(const HxBoard *self, const HxHex *hex, guint side)
{
    static const int rows[6] = {-1, 0, 1, 1, 0, -1};
    static const int halves[6] = {1, 2, 1, -1, -2, -1};
    int row = hex->row + rows[side];
    int half = 2 * hex->column + hex->row % 2 + halves[side];

    if (row < 0 || row >= HX_MAX_ROWS || half < row % 2 || half / 2 >= HX_MAX_COLUMNS)
        return HX_NO_INDEX;
    return self->hex_at[row][half / 2];
}

static gboolean number_hexes(HxBoard *self, const HxShape *shape)
{
    memset(self->hex_at, 0xff, sizeof self->hex_at);
    for (guint row = 0; row < HX_MAX_ROWS; row++) {
        for (guint column = 0; column < HX_MAX_COLUMNS; column++) {
            if (shape->cell[row][column] == HX_CELL_NONE)
                continue;
            if (self->n_hexes == HX_MAX_HEXES)
                return FALSE;
            hx_bits_add(shape->cell[row][column] == HX_CELL_LAND ? &self->land_hexes : &self->sea_hexes,
                        self->n_hexes);
            self->hexes[self->n_hexes] = (HxHex){.row = row, .column = column, .island = HX_NO_ISLAND};
            self->hex_at[row][column] = self->n_hexes++;
        }
    }
    return self->n_hexes > 0;
}

static void number_corners(HxBoard *self)
{
    guint16 lattice[LATTICE_HEIGHT][LATTICE_WIDTH];

    memset(lattice, 0xff, sizeof lattice);
    for (guint i = 0; i < self->n_hexes; i++) {
        HxHex *hex = &self->hexes[i];

        for (guint side = 0; side < 6; side++) {
            guint16 *found = &lattice[3 * hex->row + 2 + corner_step[side][1]]
                                     [2 * hex->column + hex->row % 2 + 1 + corner_step[side][0]];
            HxCorner *corner;

            if (*found == HX_NO_INDEX) {
                *found = self->n_corners++;
                self->corners[*found].island = HX_NO_ISLAND;
            }
            corner = &self->corners[*found];
            corner->hex[corner->n_hexes++] = i;
            hex->corner[side] = *found;
            hex->neighbour[side] = find_neighbour(self, hex, side);
        }
    }
}

static guint add_edge(HxBoard *self, guint hex, guint side)
{
    guint index = self->n_edges++;
    HxEdge *edge = &self->edges[index];

    *edge = (HxEdge){
        .corner = {self->hexes[hex].corner[side], self->hexes[hex].corner[(side + 1) % 6]},
        .hex = {hex, self->hexes[hex].neighbour[side]},
    };
    for (guint i = 0; i < 2; i++) {
        HxCorner *corner = &self->corners[edge->corner[i]];
        gboolean land = edge->hex[i] != HX_NO_INDEX && hx_bits_has(&self->land_hexes, edge->hex[i]);

        corner->edge[corner->n_edges] = index;
        corner->neighbour[corner->n_edges++] = edge->corner[1 - i];
        hx_bits_add(land ? &self->land_edges : &self->sea_edges, index);
    }
    return index;
}

static void number_edges(HxBoard *self)
{
    for (guint i = 0; i < self->n_hexes; i++) {
        for (guint side = 0; side < 6; side++) {
            guint other = self->hexes[i].neighbour[side];

            self->hexes[i].edge[side] =
                other < i ? self->hexes[other].edge[(side + 3) % 6] : add_edge(self, i, side);
        }
    }
}

static gboolean is_uncharted(const HxBoard *self, guint hex)
{
    return hex != HX_NO_INDEX && hx_bits_has(&self->land_hexes, hex) &&
           self->hexes[hex].island == HX_NO_ISLAND;
}

static void chart_island(HxBoard *self, guint index, guint island)
{
    HxHex *hex = &self->hexes[index];

    hex->island = island;
    for (guint side = 0; side < 6; side++) {
        self->corners[hex->corner[side]].island = island;
        hx_bits_add(&self->land_corners, hex->corner[side]);
        if (is_uncharted(self, hex->neighbour[side]))
            chart_island(self, hex->neighbour[side], island);
    }
}

HxBoard *hx_board_new(const HxShape *shape)
{
    g_autoptr(HxBoard) self = g_atomic_rc_box_new0(HxBoard);

    if (!number_hexes(self, shape))
        return NULL;
    number_corners(self);
    number_edges(self);
    for (guint i = 0; i < self->n_hexes; i++) {
        if (is_uncharted(self, i)) {
            self->island_hex[self->n_islands] = i;
            chart_island(self, i, self->n_islands++);
        }
    }
    self->hex_words = (self->n_hexes + 63) / 64;
    self->corner_words = (self->n_corners + 63) / 64;
    self->edge_words = (self->n_edges + 63) / 64;
    return g_steal_pointer(&self);
}

HxBoard *hx_board_ref(const HxBoard *self)
{
    return g_atomic_rc_box_acquire((HxBoard *) self);
}

void hx_board_unref(HxBoard *self)
{
    g_atomic_rc_box_release(self);
}

gboolean hx_board_has_place(const HxBoard *self, HxPlace place, guint kinds)
{
    guint index = hx_place_index(place);

    switch (hx_place_kind(place)) {
    case HX_PLACE_CORNER:
        return kinds & HX_PLACE_CORNER && index < self->n_corners;
    case HX_PLACE_EDGE:
        return kinds & HX_PLACE_EDGE && index < self->n_edges;
    case HX_PLACE_HEX:
        return kinds & HX_PLACE_HEX && index < self->n_hexes;
    case HX_PLACE_FRAME:
        return kinds & HX_PLACE_FRAME && index == 0;
    default:
        return FALSE;
    }
}

HxPoint hx_cell_get_point(int row, int column)
{
    return (HxPoint){HALF_WIDTH * (float) (2 * column + (row & 1)), 1.5F * (float) row};
}

static HxPoint get_corner_point(const HxBoard *self, guint corner)
{
    const HxHex *hex = &self->hexes[self->corners[corner].hex[0]];
    HxPoint middle = hx_cell_get_point(hex->row, hex->column);
    guint side = 0;

    while (hex->corner[side] != corner)
        side++;
    return (HxPoint){middle.x + HALF_WIDTH * (float) corner_step[side][0],
                     middle.y + 0.5F * (float) corner_step[side][1]};
}

HxPoint hx_board_get_point(const HxBoard *self, HxPlace place)
{
    guint index = hx_place_index(place);

    switch (hx_place_kind(place)) {
    case HX_PLACE_HEX:
        return hx_cell_get_point(self->hexes[index].row, self->hexes[index].column);
    case HX_PLACE_CORNER:
        return get_corner_point(self, index);
    case HX_PLACE_EDGE: {
        HxPoint a = get_corner_point(self, self->edges[index].corner[0]);
        HxPoint b = get_corner_point(self, self->edges[index].corner[1]);

        return (HxPoint){(a.x + b.x) / 2, (a.y + b.y) / 2};
    }
    default:
        return (HxPoint){0, 0};
    }
}
