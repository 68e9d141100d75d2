/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "rules/random.h"
#include "setup/setup.h"

/* A lot is a part of the map with its own stock of tiles and discs. */
enum {
    HX_LOT_FIXED,
    HX_LOT_OPEN,   /* the shuffled hexes; beside home islands, the centre */
    HX_LOT_HIDDEN, /* those that the scenario both shuffles and hides */
    HX_LOT_HOME,   /* plus the number of a home island */
    HX_N_LOTS = HX_LOT_HOME + HX_MAX_HOMES,
    HX_NO_LOT = 0xff,
};

typedef enum {
    HX_LAYER_TILE,
    HX_LAYER_DISC,
    HX_LAYER_PORT,
} HxLayer;

/* What a wizard edits: a plain value that means something together with its HxSetup. */
typedef struct {
    guint8 terrain[HX_MAX_HEXES];   /* HX_TERRAIN_UNKNOWN until a tile is laid */
    guint8 number[HX_MAX_HEXES];    /* or 0 */
    guint8 port_kind[HX_MAX_PORTS]; /* of each of the map's ports */
    guint8 port_end[HX_MAX_HOMES];  /* which of its ends has a home island's port, or HX_NOBODY */
    guint8 home[HX_MAX_CLANS];      /* each clan's home island, or HX_NOBODY */
} HxLayout;

/* Counts of tiles by terrain and of discs by number. */
typedef struct {
    guint8 tiles[HX_SEA];
    guint8 discs[13];
} HxStock;

/* What a lot still needs. */
typedef struct {
    guint tiles, discs;
    gboolean port;
} HxMissing;

/* --- The parts of a map. --- */

/* HX_NO_LOT for sea. */
guint hx_setup_get_lot(const HxSetup *setup, guint hex);
guint hx_setup_get_lot_hexes(const HxSetup *setup, guint lot, const guint8 **hexes);
/* The edges of the map's own ports, in the order of HxLayout.port_kind. */
guint hx_setup_get_ports(const HxSetup *setup, const guint16 **edges);
/* The edges where a home island's port may go. */
guint hx_setup_get_port_ends(const HxSetup *setup, guint home, const guint16 **edges);
/* Whether a layout made for one of them fits the other. */
gboolean hx_setup_has_same_map(const HxSetup *setup, const HxSetup *other);

/* --- Laying out by machine. --- */

/* Fixed hexes and ports as drawn; nothing else laid, and no island taken. */
void hx_layout_init(HxLayout *self, const HxSetup *setup);
/* The generator that hx_setup_deal() lays out a game with. */
HxRandom hx_setup_seed_board(guint64 seed);
/* All of it, as hx_setup_deal() does. */
void hx_layout_deal(HxLayout *self, const HxSetup *setup, HxRandom *random);
/* All but the home islands, as the centre mode and the disc order say. */
void hx_layout_deal_centre(HxLayout *self, const HxSetup *setup, HxRandom *random);
/* New discs on the open lot's tiles, in the setup's disc order. */
void hx_layout_deal_discs(HxLayout *self, const HxSetup *setup, HxRandom *random);
/* A home island and its port at random. */
void hx_layout_shuffle_home(HxLayout *self, const HxSetup *setup, guint home, HxRandom *random);
/* A layout for a home island by a rule of thumb, which seeded games depend on: another than the one it has,
 * if there is any. */
void hx_layout_suggest_home(HxLayout *self, const HxSetup *setup, guint home, HxRandom *random);
/* Gives the clan a free island at random. */
void hx_layout_pick_home(HxLayout *self, const HxSetup *setup, guint clan, HxRandom *random);
/* Lays one more of a lot's tiles or, once they are down, of its discs; returns the hex, or HX_NO_INDEX. */
guint hx_layout_suggest_piece(HxLayout *self, const HxSetup *setup, guint lot, HxRandom *random);

/* --- Laying out by hand. Each returns FALSE, and changes nothing, if it cannot be done. --- */

/* Takes a tile or a disc from the stock of the hex's lot; what lay there goes back to the stock. */
gboolean hx_layout_put(HxLayout *self, const HxSetup *setup, HxLayer layer, guint hex, guint value);
gboolean hx_layout_lift(HxLayout *self, const HxSetup *setup, HxLayer layer, guint hex);
/* Of two hexes, or of the ports on two edges. Discs stay where they are, unless a desert takes their place.
 */
gboolean hx_layout_swap(HxLayout *self, const HxSetup *setup, HxLayer layer, HxPlace a, HxPlace b);
/* Puts all of a lot's pieces back into its stock. */
void hx_layout_clear(HxLayout *self, const HxSetup *setup, guint lot);

/* --- Questions. --- */

/* Beside home islands each lot keeps its own pieces; elsewhere fixed and shuffled hexes may trade theirs. */
gboolean hx_layout_shares_stock(const HxSetup *setup, guint lot, guint other);
/* Whether a tile, or a disc, may be laid on or taken from the hex. Only what lies face up may. */
gboolean hx_layout_can_handle(const HxLayout *self, const HxSetup *setup, HxLayer layer, guint hex);
/* What is left of a lot's stock. */
HxStock hx_layout_get_stock(const HxLayout *self, const HxSetup *setup, guint lot);
HxMissing hx_layout_get_missing(const HxLayout *self, const HxSetup *setup, guint lot);
/* The clan that has taken a home island, or HX_NOBODY. */
guint hx_layout_get_owner(const HxLayout *self, guint home);
/* The best pair of corners for starting settlements on a home island; FALSE while it produces nothing. */
gboolean hx_layout_find_best_spots(const HxLayout *self, const HxSetup *setup, guint home, HxPlace spots[2]);

/* --- What comes of it. --- */

/* A view to draw, however little is laid. It holds no face-down tile or disc. */
void hx_layout_preview(const HxLayout *self, const HxSetup *setup, HxState *view);
/* The opened game; refuses a layout that is not complete. */
gboolean hx_layout_open(const HxLayout *self, const HxSetup *setup, guint64 seed, HxState *state,
                        GError **error);

/* A floating value of type HX_LAYOUT_FORMAT. */
#define HX_LAYOUT_FORMAT "(ayayayayay)"
GVariant *hx_layout_serialise(const HxLayout *self, const HxSetup *setup);
/* FALSE, with nothing changed, unless the value is a layout that this setup could have. */
gboolean hx_layout_deserialise(HxLayout *self, const HxSetup *setup, GVariant *value);
