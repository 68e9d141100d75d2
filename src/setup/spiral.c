/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The spiral of number discs, for a lot of any shape: ring by ring from the outside, anticlockwise. */
#include "setup/setup-private.h"

#include <math.h>

#define SLACK 1e-3

typedef struct {
    const HxBoard *board;
    HxBits left;
    double middle_x, middle_y;
} Peeler;

static HxPoint locate(const Peeler *self, guint hex)
{
    return hx_board_get_point(self->board, hx_hex_place(hex));
}

static guint take_ring(Peeler *self, guint8 *ring)
{
    guint count = 0;

    HX_BITS_FOREACH(hex, &self->left, self->board->hex_words) {
        gboolean enclosed = TRUE;

        for (guint side = 0; side < 6; side++) {
            guint neighbour = self->board->hexes[hex].neighbour[side];

            enclosed &= neighbour != HX_NO_INDEX && hx_bits_has(&self->left, neighbour);
        }
        if (!enclosed)
            ring[count++] = hex;
    }
    for (guint i = 0; i < count; i++)
        hx_bits_remove(&self->left, ring[i]);
    return count;
}

static double get_bearing(const Peeler *self, guint hex)
{
    HxPoint point = locate(self, hex);

    return atan2(self->middle_y - point.y, point.x - self->middle_x);
}

static void sort_ring(const Peeler *self, guint8 *ring, guint count)
{
    for (guint i = 1; i < count; i++) {
        for (guint j = i; j > 0 && get_bearing(self, ring[j - 1]) > get_bearing(self, ring[j]); j--)
            hx_bytes_swap(ring, j - 1, j);
    }
}

/* The ring's corner that lies farthest in one of the six directions of the grid. */
static guint find_corner(const Peeler *self, const guint8 *ring, guint count, guint direction)
{
    double angle = G_PI / 3 * direction, best_reach = -G_MAXDOUBLE;
    guint best = 0;

    for (guint i = 0; i < count; i++) {
        HxPoint point = locate(self, ring[i]);
        double reach = point.x * cos(angle) - point.y * sin(angle);

        if (reach > best_reach + SLACK) {
            best_reach = reach;
            best = i;
        }
    }
    return best;
}

void hx_setup_trace_spirals(HxSetup *self)
{
    const HxLot *lot = &self->lots[HX_LOT_OPEN];
    Peeler peeler = {.board = self->rules->board};
    guint8 ring[HX_MAX_HEXES];

    for (guint i = 0; i < lot->n_hexes; i++) {
        hx_bits_add(&peeler.left, lot->hexes[i]);
        peeler.middle_x += locate(&peeler, lot->hexes[i]).x / (double) lot->n_hexes;
        peeler.middle_y += locate(&peeler, lot->hexes[i]).y / (double) lot->n_hexes;
    }

    for (guint done = 0, count; (count = take_ring(&peeler, ring)) > 0; done += count) {
        sort_ring(&peeler, ring, count);
        for (guint direction = 0; direction < HX_N_SPIRALS; direction++) {
            guint start = find_corner(&peeler, ring, count, direction);

            for (guint i = 0; i < count; i++)
                self->spirals[direction][done + i] = ring[(start + i) % count];
        }
    }
}
