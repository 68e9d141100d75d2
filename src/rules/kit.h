/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The kit of a game: the pieces, cards and island points that a scenario can set. */
#pragma once

#include "rules/pieces.h"

#define HX_MAX_BANK_SIZE 99
#define HX_MAX_DECK 99
#define HX_MAX_ISLAND_POINTS 5
#define HX_MAX_ISLAND_STEPS 32

/* Plain bytes, so two can be compared with memcmp(). Start from hx_usual_kit. */
typedef struct {
    guint8 pieces[HX_N_PIECES]; /* each clan's supply */
    guint8 bank_size;           /* of each resource; 0 goes by the number of clans */
    guint8 has_deck;            /* otherwise the deck goes by the number of clans */
    guint8 deck[HX_N_CARDS];
    guint8 n_island_points; /* at least 1 */
    guint8
        island_points[HX_MAX_ISLAND_STEPS]; /* for a clan's first, second... new island; the last repeats */
} HxKit;

extern const HxKit hx_usual_kit;

/* The largest supply that a kit may hold. */
static inline guint hx_piece_most(HxPiece piece)
{
    return piece <= HX_SHIP ? 60 : 15;
}

guint hx_kit_get_bank_size(const HxKit *self, guint n_clans);
HxCards hx_kit_get_deck(const HxKit *self, guint n_clans);
/* For a clan that has settled `n_before` new islands already. */
guint hx_kit_get_island_points(const HxKit *self, guint n_before);
gboolean hx_kit_is_usual(const HxKit *self);
/* The same kit for that many clans, with nothing set that is usual anyway. */
HxKit hx_kit_simplify(const HxKit *self, guint n_clans);
