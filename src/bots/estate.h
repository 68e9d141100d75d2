/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a clan's buildings yield, and what each further site would add. Worth is in pips, the 36ths of a card
 * a roll. */
#pragma once

#include "bots/chart.h"
#include "bots/feature.h"

typedef struct {
    float worth; /* with its point, its port and the bonus; 0 until it is asked for */
    float bonus; /* what mechanics add, in points */
} HxSiteWorth;

/* It holds while the tiles, the ports, and the clan's buildings and rates stay as they are. */
typedef struct {
    guint clan;
    float pips[HX_N_RESOURCES + 1]; /* without the robber; gold as HX_ANY */
    float want[HX_NO_RESOURCE + 1]; /* what a pip of each is worth to it */
    gint16 features[HX_FEATURES_LAND];
    HxSiteWorth sites[]; /* by corner */
} HxEstate;

static inline gsize hx_estate_get_size(const HxRules *rules)
{
    return sizeof(HxEstate) + rules->board->n_corners * sizeof(HxSiteWorth);
}

void hx_estate_measure(HxEstate *self, const HxRules *rules, const HxState *state, guint clan);

/* Adds a corner's pips to those of each resource, where HX_NO_RESOURCE has a place too. Returns their sum. */
float hx_corner_add_pips(const HxRules *rules, const HxState *state, guint corner, float times, float *pips);

/* What the port at a site would save the clan. */
float hx_estate_rate_port(const HxEstate *self, const HxChart *chart, const HxState *state, guint corner,
                          const float *site_pips);

void hx_estate_rate_site(HxEstate *self, const HxChart *chart, const HxState *state, guint corner);

static inline HxSiteWorth hx_estate_get_site(HxEstate *self, const HxChart *chart, const HxState *state,
                                             guint corner)
{
    if (self->sites[corner].worth == 0)
        hx_estate_rate_site(self, chart, state, corner);
    return self->sites[corner];
}
