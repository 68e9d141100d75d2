/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "setup/scenario.h"

/* Changes to a map. Each keeps it in order: ports stay on coasts, a producing hex gets a disc, and the pools
 * grow and shrink with the hexes that are dealt from them. One that returns FALSE has changed nothing. */

typedef enum {
    HX_BRUSH_TERRAIN,  /* an HxTerrain; HX_TERRAIN_UNKNOWN for a tile dealt from the pool */
    HX_BRUSH_DISC,     /* its number */
    HX_BRUSH_MARK,     /* an HxMark */
    HX_BRUSH_NO_START, /* TRUE to bar a corner, or all of a hex's; FALSE to allow it again */
    HX_BRUSH_PORT,     /* an HxResource, or HX_ANY */
    HX_BRUSH_PORT_END,
    HX_BRUSH_ROBBER,
    HX_BRUSH_PIRATE,
    HX_BRUSH_ERASE,
} HxBrushKind;

typedef enum {
    HX_MARK_FIXED, /* takes the other marks off */
    HX_MARK_SHUFFLED,
    HX_MARK_HIDDEN,
    HX_MARK_HOME,
} HxMark;

typedef struct {
    guint8 kind, value;
} HxBrush;

/* Nothing but sea, in a hexagon. */
void hx_map_init_sea(HxMap *self, guint radius);

/* Whether the brush is for this hex, edge or corner of the map's board. */
gboolean hx_map_takes_brush(const HxMap *self, const HxBoard *board, HxBrush brush, HxPlace place);
gboolean hx_map_apply(HxMap *self, const HxBoard *board, HxBrush brush, HxPlace place);
/* Whether a cell, which may be just off the grid, is free and beside a hex. */
gboolean hx_map_borders_cell(const HxMap *self, int row, int column);
/* Where there is no hex yet. At row or column -1 the map moves over to make room. */
gboolean hx_map_add_hex(HxMap *self, int row, int column, guint terrain);
/* Two hexes trade places, with their discs and marks. A port or a site whose coast goes moves to one nearby.
 */
void hx_map_swap(HxMap *self, HxMapPlace first, HxMapPlace second);

/* Adds a ring of sea around the map, or takes its outermost hexes away. */
gboolean hx_map_grow(HxMap *self);
gboolean hx_map_shrink(HxMap *self);

/* Goes back to the default way of laying the shuffled hexes if a map no longer allows the chosen one. */
void hx_scenario_fit_centre(HxScenario *self);

/* What a pool and its hexes have beyond what they need; negative if they lack something. */
typedef struct {
    int hexes, tiles, discs;
} HxSurplus;

HxSurplus hx_map_count_surplus(const HxMap *self, gboolean hidden);
#define HX_DEFAULT_SPARE_DISC 3
/* With the default filled in. */
guint hx_map_count_spare_ports(const HxMap *self, guint kind);

/* The index of the port, or of the port end, on an edge; or -1. */
int hx_map_find_port(const HxMap *self, const HxBoard *board, HxPlace edge);
int hx_map_find_port_end(const HxMap *self, const HxBoard *board, HxPlace edge);

/* What the map has drawn on a hex of its board. */
#define hx_map_hex(map, board, hex) (&(map)->hexes[(board)->hexes[hex].row][(board)->hexes[hex].column])

static inline gboolean hx_is_red_disc(guint number)
{
    return number == 6 || number == 8;
}
