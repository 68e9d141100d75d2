/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "setup/map-upkeep.h"

guint hx_map_count_hexes(const HxMap *self)
{
    guint count = 0;

    for (guint i = 0; i < N_CELLS; i++)
        count += peek_hex(self, nth_cell(i))->role != HX_ROLE_NONE;
    return count;
}

static void move_place(HxMapPlace *place, int rows, int columns)
{
    Cell cell = move_cell(cell_of(*place), rows, columns);

    *place = (HxMapPlace){(guint8) cell.row, (guint8) cell.column, place->side};
}

gboolean hx_map_move(HxMap *self, int rows, int columns)
{
    HxMap before = *self;

    memset(self->hexes, 0, sizeof self->hexes);
    for (guint i = 0; i < N_CELLS; i++) {
        Cell to = move_cell(nth_cell(i), rows, columns);

        if (peek_hex(&before, nth_cell(i))->role == HX_ROLE_NONE)
            continue;
        if (!is_on_grid(to))
            return FALSE;
        self->hexes[to.row][to.column] = *peek_hex(&before, nth_cell(i));
    }
    for (guint i = 0; i < self->n_ports; i++)
        move_place(&self->ports[i].edge, rows, columns);
    for (guint i = 0; i < self->n_port_ends; i++)
        move_place(&self->port_ends[i], rows, columns);
    if (self->robber.kind == HX_START_AT_HEX)
        move_place(&self->robber.hex, rows, columns);
    if (self->pirate.kind == HX_START_AT_HEX)
        move_place(&self->pirate.hex, rows, columns);
    return TRUE;
}

Cell hx_map_find_move_to_corner(const HxMap *self, const Cell *extra, int margin)
{
    int top = extra ? extra->row : HX_MAX_ROWS, left = G_MAXINT;

    for (guint i = 0; i < N_CELLS; i++)
        if (peek_hex(self, nth_cell(i))->role != HX_ROLE_NONE)
            top = MIN(top, nth_cell(i).row);
    if (extra)
        left = move_cell(*extra, margin - top, 0).column;
    for (guint i = 0; i < N_CELLS; i++)
        if (peek_hex(self, nth_cell(i))->role != HX_ROLE_NONE)
            left = MIN(left, move_cell(nth_cell(i), margin - top, 0).column);
    return (Cell){margin - top, margin - left};
}

/* The discs of a box, in an order in which any first few are a fair mix. */
static const guint8 disc_supply[] = {5, 10, 8, 3, 9, 4, 6, 11, 2, 5, 10, 9, 4, 8, 3, 12, 6, 11};

static guint pick_disc(const HxMap *self, gboolean may_be_red)
{
    int laid[13] = {0};

    for (guint i = 0; i < N_CELLS; i++)
        laid[peek_hex(self, nth_cell(i))->number]++;
    for (const HxPool *pool = self->pools; pool < self->pools + G_N_ELEMENTS(self->pools); pool++)
        for (guint i = 0; i < pool->n_discs; i++)
            laid[pool->discs[i]]++;
    for (guint i = 0;; i++) {
        guint number = disc_supply[i % G_N_ELEMENTS(disc_supply)];

        if (laid[number]-- <= 0 && (may_be_red || !hx_is_red_disc(number)))
            return number;
    }
}

void hx_map_fit_disc(HxMap *self, Cell cell)
{
    HxMapHex *hex = &self->hexes[cell.row][cell.column];
    gboolean may_be_red = TRUE;

    for (guint side = 0; side < 6; side++)
        may_be_red &= !hx_is_red_disc(peek_hex(self, get_neighbour(cell, side))->number);
    if (!hx_terrain_produces(hex->terrain))
        hex->number = 0;
    else if (hex->number == 0)
        hex->number = (guint8) pick_disc(self, may_be_red);
}

HxSurplus hx_map_count_surplus(const HxMap *self, gboolean hidden)
{
    const HxPool *pool = &self->pools[hidden];
    HxSurplus surplus = {.discs = pool->n_discs};

    for (guint terrain = 0; terrain < HX_SEA; terrain++) {
        surplus.tiles += pool->tiles[terrain];
        surplus.discs -= hx_terrain_produces(terrain) ? pool->tiles[terrain] : 0;
    }
    for (guint i = 0; i < N_CELLS; i++) {
        const HxMapHex *hex = peek_hex(self, nth_cell(i));

        if (hex->role != HX_ROLE_SHUFFLED || !hex->hidden != !hidden)
            continue;
        surplus.hexes++;
        surplus.tiles -= hex->terrain == HX_TERRAIN_UNKNOWN;
        surplus.discs += (hex->number > 0) - hx_terrain_produces(hex->terrain);
    }
    return surplus;
}

guint hx_pool_find_commonest(const HxPool *pool)
{
    guint best = 0;

    for (guint terrain = 1; terrain < HX_SEA; terrain++)
        best = pool->tiles[terrain] > pool->tiles[best] ? terrain : best;
    return best;
}

static guint find_rarest_resource(const HxPool *pool)
{
    guint best = 0;

    for (guint terrain = 1; terrain < HX_N_RESOURCES; terrain++)
        best = pool->tiles[terrain] < pool->tiles[best] ? terrain : best;
    return best;
}

/* Spare tiles and discs are a scenario's design, so a pool keeps as many as it had. */
static void fit_pool(HxMap *self, const HxMap *before, gboolean hidden)
{
    HxPool *pool = &self->pools[hidden];
    HxSurplus old = hx_map_count_surplus(before, hidden), now = hx_map_count_surplus(self, hidden);

    if (now.hexes == 0) {
        *pool = (HxPool){0};
        return;
    }
    for (; now.tiles < MAX(old.tiles, 0); now.tiles++)
        pool->tiles[find_rarest_resource(pool)]++;
    for (; now.tiles > MAX(old.tiles, 0); now.tiles--)
        pool->tiles[hx_pool_find_commonest(pool)]--;
    now = hx_map_count_surplus(self, hidden);
    for (; now.discs < MAX(old.discs, 0) && pool->n_discs < HX_MAX_HEXES; now.discs++) {
        guint number = pick_disc(self, TRUE);

        pool->discs[pool->n_discs++] = (guint8) number;
    }
    for (; now.discs > MAX(old.discs, 0) && pool->n_discs > 0; now.discs--)
        pool->discs[--pool->n_discs] = 0;
}

/* Ports are named from their land side. */
static gboolean is_coast(const HxMap *self, HxMapPlace edge)
{
    return is_land(peek_hex(self, cell_of(edge))) &&
           !is_land(peek_hex(self, get_neighbour(cell_of(edge), edge.side)));
}

void hx_map_remove_port(HxMap *self, guint index)
{
    memmove(&self->ports[index], &self->ports[index + 1], (--self->n_ports - index) * sizeof *self->ports);
}

void hx_map_remove_port_end(HxMap *self, guint index)
{
    memmove(&self->port_ends[index], &self->port_ends[index + 1],
            (--self->n_port_ends - index) * sizeof *self->port_ends);
}

static gboolean suits(const HxMap *self, HxMapPlace edge, gboolean is_site)
{
    return is_coast(self, edge) && (!is_site || peek_hex(self, cell_of(edge))->role == HX_ROLE_HOME);
}

/* Squared, between the middles of two edges, in quarters of a hex's width and of a side. */
static int measure_gap(HxMapPlace a, HxMapPlace b)
{
    static const int xs[] = {1, 2, 1, -1, -2, -1}, ys[] = {-1, 0, 1, 1, 0, -1};
    int dx = 4 * (a.column - b.column) + 2 * ((a.row & 1) - (b.row & 1)) + xs[a.side] - xs[b.side];
    int dy = 2 * (a.row - b.row) + ys[a.side] - ys[b.side];

    return dx * dx + 3 * dy * dy;
}

/* The gaps between edges that share a corner, and across two hexes. */
#define TOUCHING_GAP 4
#define RESCUE_GAP 64

static gboolean is_free(const HxMap *self, HxMapPlace edge, gboolean is_site)
{
    for (guint i = 0; i < self->n_ports; i++)
        if (suits(self, self->ports[i].edge, FALSE) && measure_gap(edge, self->ports[i].edge) <= TOUCHING_GAP)
            return FALSE;
    for (guint i = 0; i < self->n_port_ends; i++)
        if (suits(self, self->port_ends[i], TRUE) &&
            measure_gap(edge, self->port_ends[i]) <= (is_site ? 0 : TOUCHING_GAP))
            return FALSE;
    return TRUE;
}

static void rescue(HxMap *self, HxMapPlace *edge, gboolean is_site, const Cell swapped[2])
{
    HxMapPlace from = *edge, best = *edge;
    int least = RESCUE_GAP + 1;

    if (suits(self, *edge, is_site))
        return;
    for (guint i = 0; i < 2; i++)
        if (edge->row == swapped[i].row && edge->column == swapped[i].column)
            from = place_at(swapped[1 - i], edge->side);
    for (guint i = 0; i < 6 * N_CELLS; i++) {
        HxMapPlace other = place_at(nth_cell(i / 6), i % 6);

        if (measure_gap(from, other) < least && suits(self, other, is_site) &&
            is_free(self, other, is_site)) {
            least = measure_gap(from, other);
            best = other;
        }
    }
    *edge = best;
}

void hx_map_rescue_ports(HxMap *self, Cell first, Cell second)
{
    const Cell swapped[] = {first, second};

    for (guint i = 0; i < self->n_port_ends; i++)
        rescue(self, &self->port_ends[i], TRUE, swapped);
    for (guint i = 0; i < self->n_ports; i++)
        rescue(self, &self->ports[i].edge, FALSE, swapped);
}

void hx_map_tidy(HxMap *self, const HxMap *before)
{
    const HxMapHex *pirate = peek_hex(self, cell_of(self->pirate.hex));

    fit_pool(self, before, FALSE);
    fit_pool(self, before, TRUE);
    for (guint i = self->n_ports; i > 0; i--)
        if (!is_coast(self, self->ports[i - 1].edge))
            hx_map_remove_port(self, i - 1);
    for (guint i = self->n_port_ends; i > 0; i--)
        if (!is_coast(self, self->port_ends[i - 1]) ||
            peek_hex(self, cell_of(self->port_ends[i - 1]))->role != HX_ROLE_HOME)
            hx_map_remove_port_end(self, i - 1);
    if (self->robber.kind == HX_START_AT_HEX && !is_land(peek_hex(self, cell_of(self->robber.hex))))
        self->robber = (HxMapStart){.kind = HX_START_ON_DESERT};
    if (self->pirate.kind == HX_START_AT_HEX && (pirate->role == HX_ROLE_NONE || is_land(pirate)))
        self->pirate = (HxMapStart){.kind = HX_START_OFF_MAP};
}

gboolean hx_map_finish_change(HxMap *self, const HxMap *before, gboolean done)
{
    guint count = hx_map_count_hexes(self);
    Cell move;

    if (!done || count == 0 || count > HX_MAX_HEXES) {
        *self = *before;
        return FALSE;
    }
    hx_map_tidy(self, before);
    move = hx_map_find_move_to_corner(self, NULL, 0);
    if (move.row != 0 || move.column != 0) {
        HxMap in_place = *self;

        if (!hx_map_move(self, move.row, move.column))
            *self = in_place;
    }
    return TRUE;
}
