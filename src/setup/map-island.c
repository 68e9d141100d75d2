/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "setup/map-island.h"

#include "setup/map-upkeep.h"

/* In squared half-widths: an island would rather move by a hex than make the map grow by one. */
#define NEW_HEX_COST 5

/* `x` counts half-widths, so a step is the same in every row. */
typedef struct {
    int x, row;
} Spot;

typedef struct {
    gboolean has_port, has_port_end;
    HxMapPort port;
} Side;

typedef struct {
    Spot spot;
    HxMapHex hex;
    Side sides[6];
    gboolean has_robber;
} Part;

/* An island in the hand. The first part is its handle. */
typedef struct {
    guint n_parts;
    Part parts[HX_MAX_HEXES];
} Island;

static Spot spot_of(Cell cell)
{
    return (Spot){2 * cell.column + (cell.row & 1), cell.row};
}

static Cell cell_at(Spot spot, Spot step)
{
    int row = spot.row + step.row;

    return (Cell){row, (spot.x + step.x - (row & 1)) / 2};
}

static Part *find_part(Island *island, Cell cell)
{
    for (Part *part = island->parts; part < island->parts + island->n_parts; part++)
        if (part->spot.row == cell.row && part->spot.x == spot_of(cell).x)
            return part;
    return NULL;
}

static void read_island(Island *island, const HxMap *map, Cell handle)
{
    Part *part;

    island->parts[island->n_parts++] = (Part){.spot = spot_of(handle), .hex = *peek_hex(map, handle)};
    for (guint done = 0; done < island->n_parts; done++) {
        for (guint side = 0; side < 6; side++) {
            Cell next = get_neighbour(cell_at(island->parts[done].spot, (Spot){0}), side);

            if (is_land(peek_hex(map, next)) && !find_part(island, next))
                island->parts[island->n_parts++] = (Part){.spot = spot_of(next), .hex = *peek_hex(map, next)};
        }
    }
    for (const HxMapPort *port = map->ports; port < map->ports + map->n_ports; port++) {
        part = find_part(island, cell_of(port->edge));
        if (part)
            part->sides[port->edge.side] = (Side){.has_port = TRUE, .port = *port};
    }
    for (const HxMapPlace *end = map->port_ends; end < map->port_ends + map->n_port_ends; end++) {
        part = find_part(island, cell_of(*end));
        if (part)
            part->sides[end->side].has_port_end = TRUE;
    }
}

static void sink(Island *island, HxMap *map)
{
    Part *robbed = map->robber.kind == HX_START_AT_HEX ? find_part(island, cell_of(map->robber.hex)) : NULL;

    if (robbed)
        robbed->has_robber = TRUE;
    for (guint i = 0; i < island->n_parts; i++) {
        Cell cell = cell_at(island->parts[i].spot, (Spot){0});

        map->hexes[cell.row][cell.column] = (HxMapHex){.role = HX_ROLE_FIXED, .terrain = HX_SEA};
    }
    for (guint i = map->n_ports; i > 0; i--)
        if (find_part(island, cell_of(map->ports[i - 1].edge)))
            hx_map_remove_port(map, i - 1);
    for (guint i = map->n_port_ends; i > 0; i--)
        if (find_part(island, cell_of(map->port_ends[i - 1])))
            hx_map_remove_port_end(map, i - 1);
}

/* Turns or mirrors it around the origin. */
static void reshape(Island *island, gboolean turns)
{
    for (Part *part = island->parts; part < island->parts + island->n_parts; part++) {
        const Part old = *part;
        int slant = (old.spot.x - old.spot.row) / 2;

        part->spot =
            turns ? (Spot){slant - old.spot.row, slant + old.spot.row} : (Spot){-old.spot.x, old.spot.row};
        part->hex.no_start = 0;
        for (guint i = 0; i < 6; i++) {
            part->sides[turns ? (i + 1) % 6 : 5 - i] = old.sides[i];
            part->hex.no_start |= (old.hex.no_start >> i & 1U) << (turns ? i + 1 : 6 - i) % 6;
        }
    }
}

/* How many hexes the map would grow by, or -1 if land or the pirate is in the way. */
static int count_new_hexes(const Island *island, const HxMap *map, Spot step)
{
    int count = 0;

    for (guint i = 0; i < island->n_parts; i++) {
        Cell cell = cell_at(island->parts[i].spot, step);

        if (is_land(peek_hex(map, cell)) || starts_on(&map->pirate, cell))
            return -1;
        for (guint side = 0; side < 6; side++)
            if (is_land(peek_hex(map, get_neighbour(cell, side))))
                return -1;
        count += peek_hex(map, cell)->role == HX_ROLE_NONE;
    }
    return count;
}

static HxPoint get_middle(const Island *island)
{
    HxPoint sum = {0};

    for (guint i = 0; i < island->n_parts; i++)
        sum = (HxPoint){sum.x + (float) island->parts[i].spot.x, sum.y + (float) island->parts[i].spot.row};
    return (HxPoint){sum.x / (float) island->n_parts, sum.y / (float) island->n_parts};
}

static float reflect_across(const HxMap *map, float x)
{
    int left = G_MAXINT, right = 0;

    for (guint i = 0; i < N_CELLS; i++) {
        if (peek_hex(map, nth_cell(i))->role != HX_ROLE_NONE) {
            left = MIN(left, spot_of(nth_cell(i)).x);
            right = MAX(right, spot_of(nth_cell(i)).x);
        }
    }
    return (float) (left + right) - x;
}

/* The step that brings the island's middle nearest to `goal`. */
static gboolean find_room(const Island *island, const HxMap *map, HxPoint goal, Spot *best)
{
    HxPoint middle = get_middle(island), ideal = {goal.x - middle.x, goal.y - middle.y};
    int room = HX_MAX_HEXES - (int) hx_map_count_hexes(map);
    float least = G_MAXFLOAT;

    for (int row = (int) ideal.y - HX_MAX_ROWS; row <= (int) ideal.y + HX_MAX_ROWS; row++) {
        for (int column = -HX_MAX_COLUMNS; column <= HX_MAX_COLUMNS; column++) {
            Spot step = spot_of((Cell){row, column + (int) ideal.x / 2});
            float dx = (float) step.x - ideal.x, dy = (float) row - ideal.y, cost = dx * dx + 3 * dy * dy;
            int n_new = cost < least ? count_new_hexes(island, map, step) : -1;

            cost += (float) (NEW_HEX_COST * n_new);
            if (n_new >= 0 && n_new <= room && cost < least) {
                least = cost;
                *best = step;
            }
        }
    }
    return least < G_MAXFLOAT;
}

static gboolean lay_part(HxMap *map, const Part *part, Cell cell)
{
    if (!is_on_grid(cell))
        return FALSE;
    map->hexes[cell.row][cell.column] = part->hex;
    if (part->has_robber)
        map->robber.hex = place_at(cell, 0);
    for (guint i = 0; i < 6; i++) {
        const Side *side = &part->sides[i];

        if (map->n_ports + side->has_port > HX_MAX_PORTS ||
            map->n_port_ends + side->has_port_end > HX_MAX_PORT_ENDS)
            return FALSE;
        if (side->has_port)
            map->ports[map->n_ports++] = (HxMapPort){place_at(cell, i), side->port.kind, side->port.shuffled};
        if (side->has_port_end)
            map->port_ends[map->n_port_ends++] = place_at(cell, i);
    }
    return TRUE;
}

/* The map moves over for what would lie above it or to its left, and the handle follows. */
static gboolean lay(const Island *island, HxMap *map, Spot step, Cell *handle)
{
    int rows = 0, columns = 0;

    for (guint i = 0; i < island->n_parts; i++)
        rows = MAX(rows, -cell_at(island->parts[i].spot, step).row);
    for (guint i = 0; i < island->n_parts; i++)
        columns = MAX(columns, -move_cell(cell_at(island->parts[i].spot, step), rows, 0).column);
    if (!hx_map_move(map, rows, columns))
        return FALSE;
    for (guint i = 0; i < island->n_parts; i++)
        if (!lay_part(map, &island->parts[i], move_cell(cell_at(island->parts[i].spot, step), rows, columns)))
            return FALSE;
    *handle = move_cell(cell_at(island->parts[0].spot, step), rows, columns);
    return TRUE;
}

static gboolean finish(HxMap *self, const HxMap *before, const Island *island, const Spot *step,
                       HxMapPlace *handle)
{
    Cell cell = {0}, move;
    gboolean fits = step && lay(island, self, *step, &cell);

    move = hx_map_find_move_to_corner(self, NULL, 0);
    if (!hx_map_finish_change(self, before, fits && hx_map_move(self, move.row, move.column)))
        return FALSE;
    *handle = place_at(move_cell(cell, move.row, move.column), 0);
    return TRUE;
}

gboolean hx_map_change_island(HxMap *self, HxMapPlace *handle, HxIslandChange change)
{
    g_autofree Island *island = g_new0(Island, 1);
    HxMap before = *self;
    HxPoint goal;
    Spot step = {0};

    g_return_val_if_fail(is_land(peek_hex(self, cell_of(*handle))), FALSE);
    read_island(island, self, cell_of(*handle));
    goal = get_middle(island);
    if (change == HX_ISLAND_COPY || change == HX_ISLAND_MIRRORED_COPY)
        goal.x = reflect_across(self, goal.x);
    else
        sink(island, self);
    if (change == HX_ISLAND_REMOVE)
        return hx_map_finish_change(self, &before, TRUE);
    if (change != HX_ISLAND_COPY)
        reshape(island, change == HX_ISLAND_TURN);
    return finish(self, &before, island, find_room(island, self, goal, &step) ? &step : NULL, handle);
}

gboolean hx_map_move_island(HxMap *self, HxMapPlace *handle, int row, int column)
{
    g_autofree Island *island = g_new0(Island, 1);
    HxMap before = *self;
    Spot from = spot_of(cell_of(*handle)), to = spot_of((Cell){row, column});
    Spot step = {to.x - from.x, to.row - from.row};

    g_return_val_if_fail(is_land(peek_hex(self, cell_of(*handle))), FALSE);
    read_island(island, self, cell_of(*handle));
    sink(island, self);
    return finish(self, &before, island, count_new_hexes(island, self, step) >= 0 ? &step : NULL, handle);
}
