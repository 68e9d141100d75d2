/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The sites within a clan's reach, and how its route can grow. */
#pragma once

#include "bots/estate.h"

#define HX_LAND_MASK_WORDS 4

typedef struct {
    float pips[HX_N_RESOURCES + 1];      /* the estate's */
    float best_site;                     /* in pips, and the less the farther and the more contested it is */
    guint8 distance, link;               /* how many links that site needs, and of which HxPiece */
    guint8 nearest, nearest_link;        /* the same for the nearest one */
    guint8 n_reachable, n_fitting;       /* sites, and those that fit together; the count stops at plenty */
    guint8 route_with[HX_ROUTE_STEPS];   /* about how long its route could be with 1, 2 and 3 more links */
    guint64 paths[HX_LAND_MASK_WORDS];   /* spots within a link of its pieces, folded into these words */
    guint64 targets[HX_LAND_MASK_WORDS]; /* those at and beside its best sites */
} HxLand;

/* Also writes the estate's and the land's features. The chart shows `state`. */
void hx_land_survey(HxLand *self, const HxChart *chart, const HxState *state, HxEstate *estate,
                    gint16 *features);

/* How many sites the clan could ever reach with `spare_links` more than its supply, or how many of them fit
 * together. */
guint hx_land_count_sites(const HxChart *chart, const HxState *state, guint clan, guint spare_links,
                          gboolean together);

/* FALSE only if a link between these spots matters little to the clan. */
static inline gboolean hx_land_minds_link(const HxLand *self, guint first, guint second)
{
    guint a = first / 64 % HX_LAND_MASK_WORDS, b = second / 64 % HX_LAND_MASK_WORDS;

    return (gboolean) (((self->paths[a] >> first % 64 & self->paths[b] >> second % 64) |
                        self->targets[a] >> first % 64 | self->targets[b] >> second % 64) &
                       1);
}

/* The points of that many buildings once all the cities are built. */
static inline guint hx_land_points_of(const HxRules *rules, guint buildings)
{
    guint cities = MIN(buildings, hx_piece_limit(rules, HX_CITY));

    return 2 * cities + MIN(buildings - cities, hx_piece_limit(rules, HX_SETTLEMENT));
}
