/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the land is worth to a clan: its income, and the sites within its reach. */
#pragma once

#include "rules/state.h"

#define HX_LAND_BEST_SITES 3

/* What a clan's place on the map gives and promises. Worth is in pips, the 36ths of a card a roll. */
typedef struct {
    float pips[HX_N_RESOURCES + 1]; /* without the robber; gold as HX_ANY */
    float best_upgrade;             /* the pips of its best settlement */
    float site[HX_LAND_BEST_SITES]; /* the best sites that fit together, each worth less the farther it is */
    float open_site;                /* the best one that needs no further link */
    float bonus;                    /* the most that mechanics add to a site, in points, likewise lessened */
    guint8 distance, link;          /* how many links the best site needs, and of which HxPiece */
    guint8 nearest;                 /* how many the nearest one needs */
    guint8 n_reachable, n_fitting;  /* sites, and those that fit together; the count stops at plenty */
    guint64 near[2];                /* corners close to its pieces, by index modulo 128 */
} HxLand;

/* `spare_links` are counted on top of the clan's supply of roads and of ships. */
void hx_land_survey(HxLand *self, const HxRules *rules, const HxState *state, guint clan, guint spare_links);

/* FALSE only if a change at this corner matters little to the clan. */
static inline gboolean hx_land_is_near(const HxLand *self, guint corner)
{
    return (gboolean) (self->near[corner / 64 % 2] >> corner % 64 & 1);
}

/* The points of that many buildings once all the cities are built. */
static inline guint hx_land_points_of(const HxRules *rules, guint buildings)
{
    guint cities = MIN(buildings, hx_piece_limit(rules, HX_CITY));

    return 2 * cities + MIN(buildings - cities, hx_piece_limit(rules, HX_SETTLEMENT));
}
