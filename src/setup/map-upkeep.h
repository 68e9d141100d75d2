/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "setup/map-edit.h"
#include "setup/setup-private.h"

/* What the changes of map-edit.c share: the grid, and keeping a map in order. */

typedef struct {
    int row, column;
} Cell;

/* Odd rows sit half a hex to the right, so a step between rows depends on the row. */
static inline Cell move_cell(Cell cell, int rows, int columns)
{
    return (Cell){cell.row + rows, cell.column + columns + (rows & 1 ? cell.row & 1 : 0)};
}

static inline Cell get_neighbour(Cell cell, guint side)
{
    static const Cell steps[] = {{-1, 0}, {0, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}};

    return move_cell(cell, steps[side].row, steps[side].column);
}

static inline gboolean is_on_grid(Cell cell)
{
    return cell.row >= 0 && cell.row < HX_MAX_ROWS && cell.column >= 0 && cell.column < HX_MAX_COLUMNS;
}

static inline const HxMapHex *peek_hex(const HxMap *self, Cell cell)
{
    static const HxMapHex none;

    return is_on_grid(cell) ? &self->hexes[cell.row][cell.column] : &none;
}

#define N_CELLS (HX_MAX_ROWS * HX_MAX_COLUMNS)

static inline Cell nth_cell(guint index)
{
    return (Cell){(int) index / HX_MAX_COLUMNS, (int) index % HX_MAX_COLUMNS};
}

static inline Cell cell_of(HxMapPlace place)
{
    return (Cell){place.row, place.column};
}

static inline HxMapPlace place_at(Cell cell, guint side)
{
    return (HxMapPlace){(guint8) cell.row, (guint8) cell.column, (guint8) side};
}

static inline gboolean starts_on(const HxMapStart *start, Cell cell)
{
    return start->kind == HX_START_AT_HEX && start->hex.row == cell.row && start->hex.column == cell.column;
}

static inline gboolean is_land(const HxMapHex *hex)
{
    return hex->role != HX_ROLE_NONE && hex->terrain != HX_SEA;
}

guint hx_map_count_hexes(const HxMap *self);
/* FALSE, with the map spoilt, if a hex would leave the grid. */
gboolean hx_map_move(HxMap *self, int rows, int columns);
/* The move that brings the map's hexes, and `extra` if given, to the top left with `margin` cells free. */
Cell hx_map_find_move_to_corner(const HxMap *self, const Cell *extra, int margin);
void hx_map_fit_disc(HxMap *self, Cell cell);
guint hx_pool_find_commonest(const HxPool *pool);
void hx_map_remove_port(HxMap *self, guint index);
void hx_map_remove_port_end(HxMap *self, guint index);
/* After two hexes have traded places: a port or a site that lost its coast goes to the nearest that suits it.
 */
void hx_map_rescue_ports(HxMap *self, Cell first, Cell second);
void hx_map_tidy(HxMap *self, const HxMap *before);
/* Tidies, or goes back to `before` if the change failed or broke a limit. */
gboolean hx_map_finish_change(HxMap *self, const HxMap *before, gboolean done);
