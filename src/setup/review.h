/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "setup/setup.h"

/* What the author of a map should know about it. */
typedef struct {
    HxBoard *board;
    HxSetup *setup;      /* for the most players that this map can take, or NULL if it cannot be played */
    GPtrArray *warnings; /* translated sentences; what stops a game comes first */
    HxBits faulty;       /* the hexes that they are about */
    /* With the tiles as drawn. Those from a pool count with its average, and make the sums estimates. */
    double resource_pips[HX_ANY + 1];
    double island_pips[HX_MAX_HEXES];
    double island_resources[HX_MAX_HEXES][HX_ANY + 1];
    gboolean estimated;
    gboolean has_discs; /* FALSE where the rules play without them */
} HxReview;

/* `index` is one of the scenario's maps, which has at least one hex. */
HxReview *hx_review_new(const HxScenario *scenario, guint index);
void hx_review_free(HxReview *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(HxReview, hx_review_free)
