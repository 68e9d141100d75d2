/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "board/bits.h"

#define HX_MAX_ROWS 26
#define HX_MAX_COLUMNS 26
#define HX_MAX_HEXES 160
#define HX_MAX_CORNERS (6 * HX_MAX_HEXES)
#define HX_MAX_EDGES (6 * HX_MAX_HEXES)
#define HX_NO_INDEX 0xffff
#define HX_NO_ISLAND 0xff

/* A corner, an edge, a hex or the frame around the map, in one number. */
typedef guint16 HxPlace;

typedef enum {
    HX_PLACE_NONE = 0,
    HX_PLACE_CORNER = 0x1000,
    HX_PLACE_EDGE = 0x2000,
    HX_PLACE_HEX = 0x4000,
    HX_PLACE_FRAME = 0x8000,
} HxPlaceKind;

#define hx_corner_place(index) ((HxPlace) (HX_PLACE_CORNER | (index)))
#define hx_edge_place(index) ((HxPlace) (HX_PLACE_EDGE | (index)))
#define hx_hex_place(index) ((HxPlace) (HX_PLACE_HEX | (index)))
#define hx_place_kind(place) ((HxPlaceKind) (0xf000 & (place)))
#define hx_place_index(place) ((guint) (0x0fff & (place)))

/* In units of a hex's side, y growing downward; the middle of a1 is at 0, 0. */
typedef struct {
    float x, y;
} HxPoint;

typedef struct {
    guint8 row, column;   /* from 0 */
    guint8 island;        /* HX_NO_ISLAND for sea */
    guint16 corner[6];    /* n ne se s sw nw */
    guint16 edge[6];      /* ne e se sw w nw: edge i joins corners i and i + 1 */
    guint16 neighbour[6]; /* across edge i, or HX_NO_INDEX */
} HxHex;

typedef struct {
    guint8 n_hexes, n_edges;
    guint8 island;  /* HX_NO_ISLAND in open water */
    guint16 hex[3]; /* in reading order */
    guint16 edge[3];
    guint16 neighbour[3]; /* at the far end of edge i */
} HxCorner;

typedef struct {
    guint16 corner[2];
    guint16 hex[2]; /* in reading order; the second is HX_NO_INDEX at the map's rim */
} HxEdge;

typedef enum {
    HX_CELL_NONE,
    HX_CELL_SEA,
    HX_CELL_LAND,
} HxCell;

/* The HxCell of each row and column. */
typedef struct {
    guint8 cell[HX_MAX_ROWS][HX_MAX_COLUMNS];
} HxShape;

/* The geometry of a map: immutable and shared, also between threads. Hexes are numbered in reading order. */
typedef struct {
    guint n_hexes, n_corners, n_edges, n_islands;
    guint hex_words, corner_words, edge_words;
    HxBits land_hexes, sea_hexes;
    HxBits land_corners;
    HxBits land_edges, sea_edges; /* with land, or sea, on a side; a coast is in both */
    HxHex hexes[HX_MAX_HEXES];
    HxCorner corners[HX_MAX_CORNERS];
    HxEdge edges[HX_MAX_EDGES];
    guint16 island_hex[HX_MAX_HEXES];            /* each island's first hex */
    guint16 hex_at[HX_MAX_ROWS][HX_MAX_COLUMNS]; /* or HX_NO_INDEX */
} HxBoard;

/* NULL if the shape has no hex, or more than HX_MAX_HEXES. */
HxBoard *hx_board_new(const HxShape *shape);
HxBoard *hx_board_ref(const HxBoard *self);
void hx_board_unref(HxBoard *self);

/* Whether the place exists here and is of one of the HxPlaceKind bits in `kinds`. */
gboolean hx_board_has_place(const HxBoard *self, HxPlace place, guint kinds);
HxPoint hx_board_get_point(const HxBoard *self, HxPlace place);
HxPoint hx_cell_get_point(int row, int column);

static inline gboolean hx_board_is_coast(const HxBoard *self, guint edge)
{
    return hx_bits_has(&self->land_edges, edge) && hx_bits_has(&self->sea_edges, edge);
}

/* Returned by value, so that `hx_place_name (board, place).text` needs no freeing. */
typedef struct {
    char text[12];
} HxPlaceName;

/* "c3", "b2.se", "c3-e" or "frame"; empty for HX_PLACE_NONE. */
HxPlaceName hx_place_name(const HxBoard *board, HxPlace place);
/* Any letter case, from any hex that touches the place. HX_PLACE_NONE if the map has no such place. */
HxPlace hx_place_parse(const HxBoard *board, const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(HxBoard, hx_board_unref)
