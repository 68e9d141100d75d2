/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Changes to a whole island of a map, which takes its discs, marks, ports, port sites and robber along. */
#pragma once

#include "setup/scenario.h"

typedef enum {
    HX_ISLAND_TURN,          /* a sixth, clockwise */
    HX_ISLAND_MIRROR,        /* left to right */
    HX_ISLAND_COPY,          /* to the other side of the map */
    HX_ISLAND_MIRRORED_COPY, /* the same, as its mirror image */
    HX_ISLAND_REMOVE,
    HX_N_ISLAND_CHANGES,
} HxIslandChange;

/* `handle` is a land hex that names the island, and follows it or its copy. An island never comes to touch
 * other land. Where there is no room, these return FALSE and change nothing. */

/* The island, or its copy, goes to the nearest place that has room. */
gboolean hx_map_change_island(HxMap *self, HxMapPlace *handle, HxIslandChange change);
/* Brings the handle to a cell, which may be off the grid. */
gboolean hx_map_move_island(HxMap *self, HxMapPlace *handle, int row, int column);
