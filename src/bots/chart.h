/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The pieces on a grid of corners, where a step from many corners at once is a few shifts. */
#pragma once

#include "rules/state.h"

#define HX_CHART_WORDS (((2 * HX_MAX_COLUMNS + 2) * (HX_MAX_ROWS + 1) + 63) / 64)
/* A corner's ways: a bit for each of its edges as a road, and then as a ship. */
#define HX_WAYS_OF(link) (7U << 3 * ((link) -HX_ROAD))

/* A bit for each spot of the grid. Only the chart's first `words` words mean anything. */
typedef struct {
    guint64 word[HX_CHART_WORDS];
} HxPlane;

/* Edges, each at the spot of its left or upper end. */
typedef struct {
    HxPlane across, down;
} HxEdgePlanes;

typedef struct {
    HxPlane buildings;
    HxPlane ends[2]; /* of its roads, and of its ships */
    guint8 ways[HX_MAX_CORNERS];
    HxBits shown[3]; /* its roads, ships and buildings as the state has them */
} HxChartClan;

typedef struct {
    const HxRules *rules;
    guint width, words;
    guint16 spot[HX_MAX_CORNERS], corner_at[64 * HX_CHART_WORDS];
    HxEdgePlanes edges, passable[2]; /* all, and those for roads and for ships */
    guint8 passable_ways[HX_MAX_CORNERS];

    HxEdgePlanes linked;
    HxPlane built, sites;
    guint8 linked_ways[HX_MAX_CORNERS];
    guint8 port[HX_MAX_CORNERS]; /* its kind, or HX_NO_RESOURCE */
    HxBits shown_sites;
    HxPort shown_ports[HX_MAX_PORTS];
    guint n_shown_ports;
    HxChartClan clans[HX_MAX_CLANS];
} HxChart;

/* Borrows the rules. */
void hx_chart_init(HxChart *self, const HxRules *rules);

/* Takes the less time the less `state` differs from the one that it showed before. */
void hx_chart_show(HxChart *self, const HxState *state);

static inline gboolean hx_plane_has(const HxPlane *plane, guint spot)
{
    return (gboolean) (plane->word[spot / 64] >> spot % 64 & 1);
}

/* The spots that one of `edges` leads to from one of `from`. `words` is the chart's, as a constant if the
 * caller can. */
static inline void hx_chart_spread(const HxChart *self, guint words, const HxPlane *restrict from,
                                   const HxEdgePlanes *edges, HxPlane *restrict to)
{
    guint64 carry = 0;

    for (guint i = 0; i < words; i++) {
        guint64 here = from->word[i], next = i + 1 < words ? from->word[i + 1] : 0;
        guint64 right = here & edges->across.word[i], below = here & edges->down.word[i];

        to->word[i] = carry | right << 1 | below << self->width |
                      ((here >> 1 | next << 63) & edges->across.word[i]) |
                      ((here >> self->width | next << (64 - self->width)) & edges->down.word[i]);
        carry = right >> 63 | below >> (64 - self->width);
    }
}
