/* SPDX-License-Identifier: GPL-3.0-or-later */
/* From the hexes of a Pioneers file to a scenario's map. */
#include "setup/pioneers-import.h"

#include <glib/gi18n.h>

typedef struct {
    const HxPioneersFile *file;
    HxMap *map;
    GPtrArray *changes;
    guint top, left; /* the rows and columns that are cut off */
    const HxBoard *board;
    HxBits port_corners;
} Drawing;

static gboolean shuffles(const Drawing *self, const HxPioneersHex *hex)
{
    return self->file->flags[HX_PIONEERS_SHUFFLES] && !hex->pinned;
}

static gboolean fail_too_large(guint n_hexes, guint n_rows, guint n_columns, GError **error)
{
    return hx_pioneers_fail(
        error,
        hx_text_fill(
            _("The map is too large (hexes: {hexes}, rows: {rows}, columns: {columns}). Hexholm plays up to 160 hexes in 26 rows and 26 columns."),
            "hexes", hx_digits(n_hexes).text, "rows", hx_digits(n_rows).text, "columns",
            hx_digits(n_columns).text, NULL));
}

/* Places keep their names, unless the map only fits when it is moved up or to the left. */
static gboolean find_frame(Drawing *self, GError **error)
{
    guint top = HX_PIONEERS_SIZE, left = HX_PIONEERS_SIZE, bottom = 0, right = 0, n_hexes = 0;

    for (guint y = 0; y < HX_PIONEERS_SIZE; y++) {
        for (guint x = 0; x < HX_PIONEERS_SIZE; x++) {
            if (!self->file->hexes[y][x].exists)
                continue;
            n_hexes++;
            top = MIN(top, y);
            left = MIN(left, x);
            bottom = MAX(bottom, y + 1);
            right = MAX(right, x + 1);
        }
    }
    /* By whole pairs of rows, since every other row sits further right. */
    self->top = bottom > HX_MAX_ROWS ? top & ~1U : 0;
    self->left = right > HX_MAX_COLUMNS ? left : 0;
    if (n_hexes > HX_MAX_HEXES || bottom - self->top > HX_MAX_ROWS || right - self->left > HX_MAX_COLUMNS)
        return fail_too_large(n_hexes, bottom - (top & ~1U), right - left, error);
    return TRUE;
}

static void draw_hex(const Drawing *self, guint y, guint x)
{
    /* Pioneers counts corners anticlockwise from ne, and Hexholm clockwise from n. */
    static const guint8 corners[] = {1, 0, 5, 4, 3, 2};
    const HxPioneersHex *from = &self->file->hexes[y][x];
    HxMapStart start = {HX_START_AT_HEX, {y - self->top, x - self->left, 0}};
    HxMapHex *hex = &self->map->hexes[start.hex.row][start.hex.column];
    gboolean is_land = from->terrain != HX_SEA;

    hex->role = is_land && shuffles(self, from) ? HX_ROLE_SHUFFLED : HX_ROLE_FIXED;
    hex->terrain = from->terrain;
    hex->number = is_land ? from->disc : 0;
    for (guint i = 0; i < 6; i++)
        hex->no_start |= (self->file->no_start[y][x] >> i & 1) << corners[i];
    if (from->has_pirate && self->file->flags[HX_PIONEERS_PIRATE] && self->file->numbers[HX_PIONEERS_SHIPS])
        self->map->pirate = start;
    if (from == self->file->first_desert && hex->role == HX_ROLE_FIXED)
        self->map->robber = start;
}

/* NULL, or the sentence on why it is dropped. */
static const char *add_port(Drawing *self, const HxHex *sea, const HxPioneersHex *from)
{
    static const guint8 sides[] = {1, 0, 5, 4, 3, 2};
    guint edge = sea->edge[sides[from->direction]];
    const guint16 *ends = self->board->edges[edge].corner;

    if (from->port == HX_PIONEERS_GOLD_PORT)
        return _("The port at {place} is dropped: Hexholm has no gold port.");
    if (!hx_board_is_coast(self->board, edge))
        return _("The port at {place} is dropped: it faces no land.");
    if (hx_bits_has(&self->port_corners, ends[0]) || hx_bits_has(&self->port_corners, ends[1]))
        return _("The port at {place} is dropped: it shares a corner with another port.");
    if (self->map->n_ports == HX_MAX_PORTS)
        return _("The port at {place} is dropped: a map has 32 ports at most.");
    hx_bits_add(&self->port_corners, ends[0]);
    hx_bits_add(&self->port_corners, ends[1]);
    self->map->ports[self->map->n_ports++] =
        (HxMapPort){hx_map_place_of(self->board, hx_edge_place(edge)), from->port, shuffles(self, from)};
    return NULL;
}

static void add_ports(Drawing *self)
{
    for (guint index = 0; index < self->board->n_hexes; index++) {
        const HxHex *hex = &self->board->hexes[index];
        const HxPioneersHex *from = &self->file->hexes[hex->row + self->top][hex->column + self->left];
        const char *dropped = from->port == HX_NO_RESOURCE ? NULL : add_port(self, hex, from);

        if (dropped)
            g_ptr_array_add(
                self->changes,
                hx_text_fill(dropped, "place", hx_place_name(self->board, hx_hex_place(index)).text, NULL));
    }
}

gboolean hx_pioneers_draw_map(const HxPioneersFile *file, HxScenario *scenario, GPtrArray *changes,
                              GError **error)
{
    Drawing self = {.file = file, .map = &scenario->maps[0], .changes = changes};
    g_autoptr(HxBoard) board = NULL;
    gboolean is_shuffled = FALSE;

    if (!find_frame(&self, error))
        return FALSE;
    for (guint y = 0; y < HX_PIONEERS_SIZE; y++) {
        for (guint x = 0; x < HX_PIONEERS_SIZE; x++) {
            const HxPioneersHex *hex = &file->hexes[y][x];

            if (hex->exists)
                draw_hex(&self, y, x);
            is_shuffled |= hex->exists && hex->terrain != HX_SEA && shuffles(&self, hex);
        }
    }
    self.board = board = hx_map_dup_board(self.map);
    if (!board)
        return hx_pioneers_fail(error, hx_map_dup_limits());
    add_ports(&self);
    if (is_shuffled)
        g_ptr_array_add(
            changes,
            g_strdup(_(
                "The order of the discs is not kept: they are shuffled with the tiles, with no 6 or 8 side by side.")));
    return TRUE;
}
