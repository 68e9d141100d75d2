/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a Pioneers file says, in its own terms. */
#pragma once

#include "base/keyfile.h"
#include "rules/pieces.h"

#define HX_PIONEERS_SIZE 32

/* The keywords that take one number. */
typedef enum {
    HX_PIONEERS_PLAYERS,
    HX_PIONEERS_TARGET,
    HX_PIONEERS_ROADS, /* these four in the order of HxPiece */
    HX_PIONEERS_SHIPS,
    HX_PIONEERS_SETTLEMENTS,
    HX_PIONEERS_CITIES,
    HX_PIONEERS_BRIDGES,
    HX_PIONEERS_WALLS,
    HX_PIONEERS_BANK,
    HX_PIONEERS_KNIGHTS,
    HX_PIONEERS_ROAD_BUILDING,
    HX_PIONEERS_PLENTY,
    HX_PIONEERS_MONOPOLY,
    HX_PIONEERS_FIRST_POINT_CARD,
    HX_PIONEERS_LAST_POINT_CARD = HX_PIONEERS_FIRST_POINT_CARD + 4,
    HX_PIONEERS_SEVENS,
    HX_PIONEERS_DICE_DECKS,
    HX_PIONEERS_DICE_REMOVED,
    HX_PIONEERS_N_NUMBERS,
} HxPioneersNumber;

typedef enum {
    HX_PIONEERS_SHUFFLES,
    HX_PIONEERS_PLAYER_TRADE,
    HX_PIONEERS_STRICT_TRADE,
    HX_PIONEERS_PIRATE,
    HX_PIONEERS_LATE_VICTORY,
    HX_PIONEERS_DICE_DECK,
    HX_PIONEERS_N_FLAGS,
} HxPioneersFlag;

typedef struct {
    gboolean exists, pinned, has_pirate;
    HxTerrain terrain;
    int sequence;    /* its place in the order of the discs, or -1 */
    guint disc;      /* or 0 */
    guint port;      /* an HxResource, HX_ANY, HX_NO_RESOURCE for none, or HX_PIONEERS_GOLD_PORT */
    guint direction; /* from the sea to the land: e ne nw w sw se */
} HxPioneersHex;

#define HX_PIONEERS_GOLD_PORT (HX_NO_RESOURCE + 1)

typedef struct {
    char *title;
    GString *description;
    int numbers[HX_PIONEERS_N_NUMBERS];
    gboolean flags[HX_PIONEERS_N_FLAGS];
    GArray *chits, *bonuses; /* of int */
    HxPioneersHex hexes[HX_PIONEERS_SIZE][HX_PIONEERS_SIZE];
    guint8 no_start[HX_PIONEERS_SIZE][HX_PIONEERS_SIZE]; /* a bit for each corner: ne n nw sw s se */
    const HxPioneersHex *first_desert;                   /* or NULL */
    char *skipped; /* a sentence on the first row with something that is no hex, or NULL */
} HxPioneersFile;

/* With the discs laid. Refuses what Pioneers refuses. */
HxPioneersFile *hx_pioneers_file_parse(GBytes *contents, GError **error);
void hx_pioneers_file_free(HxPioneersFile *self);

/* Sets an HX_FILE_ERROR_INVALID, frees `sentence` and returns FALSE. */
gboolean hx_pioneers_fail(GError **error, char *sentence);

/* Reads one line of the map. NULL, or a translated sentence on its fault. As in Pioneers, what is neither a
 * hex nor a separator is passed over; that sets `skips`. */
const char *hx_pioneers_read_row(HxPioneersHex row[HX_PIONEERS_SIZE], const char *text, gboolean *skips);
gboolean hx_pioneers_lay_discs(HxPioneersFile *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(HxPioneersFile, hx_pioneers_file_free)
