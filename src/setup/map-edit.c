/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "setup/map-upkeep.h"

static void paint(HxMap *self, Cell cell, guint terrain)
{
    HxMapHex *hex = &self->hexes[cell.row][cell.column];

    if (terrain == HX_TERRAIN_UNKNOWN)
        hex->role = HX_ROLE_SHUFFLED;
    else if (terrain == HX_SEA || hex->role == HX_ROLE_NONE || hex->terrain == HX_TERRAIN_UNKNOWN)
        hex->role = HX_ROLE_FIXED;
    hex->hidden &= terrain != HX_SEA;
    hex->no_start = terrain == HX_SEA ? 0 : hex->no_start;
    hex->terrain = (guint8) terrain;
    hx_map_fit_disc(self, cell);
}

static void mark(HxMap *self, Cell cell, HxMark mark)
{
    HxMapHex *hex = &self->hexes[cell.row][cell.column];

    if (mark == HX_MARK_HIDDEN) {
        hex->hidden = TRUE;
        hex->role = hex->role == HX_ROLE_HOME ? HX_ROLE_FIXED : hex->role;
    } else if (mark == HX_MARK_SHUFFLED) {
        hex->role = HX_ROLE_SHUFFLED;
    } else {
        paint(self, cell,
              hex->terrain == HX_TERRAIN_UNKNOWN ? hx_pool_find_commonest(&self->pools[hex->hidden])
                                                 : hex->terrain);
        hex->role = mark == HX_MARK_HOME ? HX_ROLE_HOME : HX_ROLE_FIXED;
        hex->hidden = FALSE;
    }
}

/* A second press takes the figure off the map. */
static void place_figure(HxMapStart *start, HxMapPlace hex)
{
    *start = starts_on(start, cell_of(hex)) ? (HxMapStart){.kind = HX_START_OFF_MAP}
                                            : (HxMapStart){HX_START_AT_HEX, hex};
}

/* A barred corner is kept with one land hex, so that it stays with its island. */
static void bar_corner(HxMap *self, const HxBoard *board, guint corner, gboolean barred)
{
    HxBits before = hx_map_get_no_start(self, board);

    for (guint i = 0; i < board->corners[corner].n_hexes && !hx_bits_has(&before, corner) != !barred; i++) {
        guint index = board->corners[corner].hex[i], side = 0;
        HxMapHex *hex = hx_map_hex(self, board, index);

        while (board->hexes[index].corner[side] != corner)
            side++;
        hex->no_start &= ~(1U << side);
        if (barred && is_land(hex)) {
            hex->no_start |= 1U << side;
            return;
        }
    }
}

static void bar_start(HxMap *self, const HxBoard *board, HxPlace place, gboolean barred)
{
    guint index = hx_place_index(place);

    if (hx_place_kind(place) == HX_PLACE_CORNER)
        bar_corner(self, board, index, barred);
    else if (barred)
        hx_map_hex(self, board, index)->no_start = HX_ALL_CORNERS;
    else
        for (guint i = 0; i < 6; i++)
            bar_corner(self, board, board->hexes[index].corner[i], FALSE);
}

guint hx_map_count_spare_ports(const HxMap *self, guint kind)
{
    static const guint8 none[sizeof self->spare_ports];

    return memcmp(self->spare_ports, none, sizeof none) == 0 ? 1 : self->spare_ports[kind];
}

int hx_map_find_port(const HxMap *self, const HxBoard *board, HxPlace edge)
{
    for (int i = 0; i < self->n_ports; i++)
        if (hx_map_place_find(self->ports[i].edge, board, HX_PLACE_EDGE) == edge)
            return i;
    return -1;
}

int hx_map_find_port_end(const HxMap *self, const HxBoard *board, HxPlace edge)
{
    for (int i = 0; i < self->n_port_ends; i++)
        if (hx_map_place_find(self->port_ends[i], board, HX_PLACE_EDGE) == edge)
            return i;
    return -1;
}

static void clear_edge(HxMap *self, const HxBoard *board, HxPlace edge, gboolean ends_too)
{
    int port = hx_map_find_port(self, board, edge), end = hx_map_find_port_end(self, board, edge);

    if (port >= 0)
        hx_map_remove_port(self, (guint) port);
    if (end >= 0 && ends_too)
        hx_map_remove_port_end(self, (guint) end);
}

/* Ports cannot share a corner, so a new one replaces its neighbours. */
static gboolean add_port(HxMap *self, const HxBoard *board, HxBrush brush, HxPlace place)
{
    const HxEdge *edge = &board->edges[hx_place_index(place)];
    int old = hx_map_find_port(self, board, place);
    HxMapPort port = {hx_map_place_of(board, place), brush.value, old >= 0 && self->ports[old].shuffled};

    clear_edge(self, board, place, TRUE);
    for (guint end = 0; end < 2; end++) {
        const HxCorner *corner = &board->corners[edge->corner[end]];

        for (guint i = 0; i < corner->n_edges; i++)
            clear_edge(self, board, hx_edge_place(corner->edge[i]), brush.kind == HX_BRUSH_PORT);
    }
    if (self->n_ports == HX_MAX_PORTS || self->n_port_ends == HX_MAX_PORT_ENDS)
        return FALSE;
    if (brush.kind == HX_BRUSH_PORT)
        self->ports[self->n_ports++] = port;
    else
        self->port_ends[self->n_port_ends++] = port.edge;
    return TRUE;
}

static gboolean edge_takes_brush(const HxMap *self, const HxBoard *board, HxBrush brush, HxPlace edge)
{
    if (!hx_board_is_coast(board, hx_place_index(edge)))
        return FALSE;
    switch (brush.kind) {
    case HX_BRUSH_PORT:
        return TRUE;
    case HX_BRUSH_PORT_END:
        return peek_hex(self, cell_of(hx_map_place_of(board, edge)))->role == HX_ROLE_HOME;
    case HX_BRUSH_MARK:
        return brush.value <= HX_MARK_SHUFFLED && hx_map_find_port(self, board, edge) >= 0;
    case HX_BRUSH_ERASE:
        return hx_map_find_port(self, board, edge) >= 0 || hx_map_find_port_end(self, board, edge) >= 0;
    default:
        return FALSE;
    }
}

gboolean hx_map_takes_brush(const HxMap *self, const HxBoard *board, HxBrush brush, HxPlace place)
{
    const HxMapHex *hex;

    if (hx_board_has_place(board, place, HX_PLACE_CORNER))
        return brush.kind == HX_BRUSH_NO_START && hx_bits_has(&board->land_corners, hx_place_index(place));
    if (!hx_board_has_place(board, place, HX_PLACE_HEX | HX_PLACE_EDGE))
        return FALSE;
    if (hx_place_kind(place) == HX_PLACE_EDGE)
        return edge_takes_brush(self, board, brush, place);
    hex = hx_map_hex(self, board, hx_place_index(place));
    switch (brush.kind) {
    case HX_BRUSH_TERRAIN:
    case HX_BRUSH_ERASE:
        return TRUE;
    case HX_BRUSH_DISC:
        return hx_terrain_produces(hex->terrain);
    case HX_BRUSH_MARK:
    case HX_BRUSH_NO_START:
    case HX_BRUSH_ROBBER:
        return is_land(hex);
    default:
        return brush.kind == HX_BRUSH_PIRATE && !is_land(hex);
    }
}

static gboolean apply_to_edge(HxMap *self, const HxBoard *board, HxBrush brush, HxPlace edge)
{
    if (brush.kind == HX_BRUSH_ERASE)
        clear_edge(self, board, edge, TRUE);
    else if (brush.kind == HX_BRUSH_MARK)
        self->ports[hx_map_find_port(self, board, edge)].shuffled = brush.value == HX_MARK_SHUFFLED;
    else
        return add_port(self, board, brush, edge);
    return TRUE;
}

gboolean hx_map_apply(HxMap *self, const HxBoard *board, HxBrush brush, HxPlace place)
{
    HxMap before = *self;
    HxMapPlace where;

    if (!hx_map_takes_brush(self, board, brush, place))
        return FALSE;
    if (brush.kind == HX_BRUSH_NO_START) {
        bar_start(self, board, place, brush.value);
        return TRUE;
    }
    where = hx_map_place_of(board, place);
    if (hx_place_kind(place) == HX_PLACE_EDGE)
        return hx_map_finish_change(self, &before, apply_to_edge(self, board, brush, place));
    if (brush.kind == HX_BRUSH_TERRAIN)
        paint(self, cell_of(where), brush.value);
    else if (brush.kind == HX_BRUSH_DISC)
        self->hexes[where.row][where.column].number = brush.value;
    else if (brush.kind == HX_BRUSH_MARK)
        mark(self, cell_of(where), brush.value);
    else if (brush.kind == HX_BRUSH_ERASE)
        self->hexes[where.row][where.column] = (HxMapHex){0};
    else
        place_figure(brush.kind == HX_BRUSH_ROBBER ? &self->robber : &self->pirate, where);
    return hx_map_finish_change(self, &before, TRUE);
}

gboolean hx_map_add_hex(HxMap *self, int row, int column, guint terrain)
{
    HxMap before = *self;
    Cell cell = {row, column}, move = hx_map_find_move_to_corner(self, &cell, 0);
    gboolean fits;

    cell = move_cell(cell, move.row, move.column);
    fits = hx_map_move(self, move.row, move.column) && is_on_grid(cell);
    if (fits)
        paint(self, cell, terrain);
    return hx_map_finish_change(self, &before, fits);
}

void hx_map_swap(HxMap *self, HxMapPlace first, HxMapPlace second)
{
    HxMap before = *self;

    self->hexes[first.row][first.column] = before.hexes[second.row][second.column];
    self->hexes[second.row][second.column] = before.hexes[first.row][first.column];
    hx_map_rescue_ports(self, cell_of(first), cell_of(second));
    hx_map_tidy(self, &before);
}

gboolean hx_map_grow(HxMap *self)
{
    HxMap before = *self, moved;
    Cell move = hx_map_find_move_to_corner(self, NULL, 1);
    gboolean fits = hx_map_move(self, move.row, move.column);

    moved = *self;
    for (guint i = 0; i < N_CELLS && fits; i++) {
        for (guint side = 0; side < 6 && fits && peek_hex(&moved, nth_cell(i))->role != HX_ROLE_NONE;
             side++) {
            Cell next = get_neighbour(nth_cell(i), side);

            fits = is_on_grid(next);
            if (fits && peek_hex(self, next)->role == HX_ROLE_NONE)
                paint(self, next, HX_SEA);
        }
    }
    return hx_map_finish_change(self, &before, fits);
}

gboolean hx_map_shrink(HxMap *self)
{
    HxMap before = *self;

    for (guint i = 0; i < N_CELLS; i++)
        for (guint side = 0; side < 6; side++)
            if (peek_hex(&before, get_neighbour(nth_cell(i), side))->role == HX_ROLE_NONE)
                self->hexes[nth_cell(i).row][nth_cell(i).column] = (HxMapHex){0};
    return hx_map_finish_change(self, &before, TRUE);
}

void hx_map_init_sea(HxMap *self, guint radius)
{
    *self = (HxMap){.pirate.kind = HX_START_OFF_MAP};
    paint(self, (Cell){0, 0}, HX_SEA);
    for (guint ring = 0; ring < radius; ring++)
        hx_map_grow(self);
}

void hx_scenario_fit_centre(HxScenario *self)
{
    for (const HxMap *map = self->maps; map < self->maps + self->n_maps; map++) {
        guint n_open = 0, n_blank = 0;

        for (guint i = 0; i < N_CELLS; i++) {
            const HxMapHex *hex = peek_hex(map, nth_cell(i));

            n_open += hex->role == HX_ROLE_SHUFFLED && !hex->hidden;
            n_blank += hex->role == HX_ROLE_SHUFFLED && !hex->hidden && hex->terrain == HX_TERRAIN_UNKNOWN;
        }
        if (self->centre == HX_CENTRE_BALANCED ? n_blank > 0 : n_open == 0)
            self->centre = HX_CENTRE_DEFAULT;
    }
}

gboolean hx_map_borders_cell(const HxMap *self, int row, int column)
{
    Cell cell = {row, column};

    for (guint side = 0; side < 6 && peek_hex(self, cell)->role == HX_ROLE_NONE; side++)
        if (peek_hex(self, get_neighbour(cell, side))->role != HX_ROLE_NONE)
            return TRUE;
    return FALSE;
}
