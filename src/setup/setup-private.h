/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The inside of a setup, for this folder's files. */
#pragma once

#include "setup/layout.h"

#define HX_N_SPIRALS 6
#define HX_MAX_OPENINGS 320

typedef struct {
    guint n_hexes, n_tiles, n_discs;
    guint8 hexes[HX_MAX_HEXES];
    guint8 tiles[HX_MAX_HEXES], discs[HX_MAX_HEXES];
} HxLot;

/* Two corners to start on, with a bit for each of the island's hexes that either, or both, touch. */
typedef struct {
    guint16 corners[2];
    guint16 either, both;
} HxOpening;

typedef struct {
    HxPlaceName name; /* of one of its hexes */
    guint n_ends, n_openings;
    guint16 ends[HX_MAX_PORT_ENDS];
    HxOpening openings[HX_MAX_OPENINGS]; /* only those that no other is sure to match */
} HxHome;

struct HxSetup {
    HxRules *rules;
    HxCentre centre;
    HxDiscOrder disc_order;
    HxLayout drawn;
    guint8 lot_of[HX_MAX_HEXES];
    guint8 hidden[HX_MAX_HEXES]; /* by the scenario; the centre mode may hide more */
    HxLot lots[HX_N_LOTS];
    guint8 spirals[HX_N_SPIRALS][HX_MAX_HEXES]; /* over the open lot */
    guint n_homes;
    HxHome homes[HX_MAX_HOMES];
    guint n_ports, n_shuffled_ports;
    guint16 port_edges[HX_MAX_PORTS];
    guint8 shuffled_ports[HX_MAX_PORTS];
    guint spare_disc;
    gboolean robber_on_desert;
    /* NULL where the rule is off. */
    const HxKey *home_key, *oasis_disc_key, *spare_discs_key;
    HxState blank; /* what every game of this setup starts from */
};

/* hx_setup_new() but for hx_setup_check_winnable(), which must not keep a map from being listed and edited.
 */
HxSetup *hx_setup_prepare(const HxScenario *scenario, const HxChoices *choices, GError **error);
/* Refuses only where it is certain that nobody can reach the target. */
gboolean hx_setup_check_winnable(const HxSetup *self, GError **error);
/* Fills in all that follows from the map, once the rules and the centre mode are set. */
gboolean hx_setup_survey(HxSetup *self, const HxMap *map, GError **error);
void hx_setup_trace_spirals(HxSetup *self);
void hx_setup_list_openings(HxSetup *self, guint home);
/* The position that a complete layout stands for, yet to be opened. */
void hx_layout_fill(const HxLayout *self, const HxSetup *setup, guint64 seed, HxState *state);
HxCentre hx_choices_get_centre(const HxChoices *self, const HxScenario *scenario);
/* Sets an HX_SETUP_ERROR, about a place if `place` is not NULL, and returns FALSE. */
gboolean hx_setup_fail(GError **error, HxSetupError code, const char *place, const char *sentence);

static inline gboolean hx_terrain_produces(guint terrain)
{
    return terrain <= HX_GOLD;
}

/* The centre mode leaves the open lot's discs to be picked in play, and seasons need none. */
static inline gboolean hx_lot_takes_discs(const HxSetup *setup, guint lot)
{
    return !setup->rules->traits.has_seasons && (lot != HX_LOT_OPEN || setup->centre != HX_CENTRE_NUMBERLESS);
}

static inline void hx_bytes_swap(guint8 *bytes, guint a, guint b)
{
    guint8 kept = bytes[a];

    bytes[a] = bytes[b];
    bytes[b] = kept;
}

static inline void hx_bytes_shuffle(guint8 *bytes, guint count, HxRandom *random)
{
    for (; count > 1; count--)
        hx_bytes_swap(bytes, count - 1, hx_random_below(random, count));
}
