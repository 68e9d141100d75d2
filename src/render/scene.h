/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "rules/state.h"

/* What a picture of a board shows, apart from how it is drawn. */

#define HX_MAX_SCENE_NOTES 400

/* A row and column of the grid that need not hold a hex; each runs from -1 to 26. */
#define HX_PLACE_CELL (HX_PLACE_HEX | HX_PLACE_FRAME)
#define hx_cell_place(row, column) ((HxPlace) (HX_PLACE_CELL | ((row) + 1) << 5 | ((column) + 1)))
#define hx_place_is_cell(place) ((0xf000 & (place)) == HX_PLACE_CELL)
#define hx_place_row(place) ((int) (hx_place_index(place) >> 5) - 1)
#define hx_place_column(place) ((int) (hx_place_index(place) & 31) - 1)

typedef struct {
    guint8 piece;  /* an HxPiece */
    guint8 colour; /* an HxColour */
} HxScenePiece;

typedef enum {
    HX_SCENE_NOTE_MARKER,
    HX_SCENE_NOTE_CAPTION, /* a marker that the ground shows, so only its title is left */
    HX_SCENE_NOTE_BADGE,
    HX_SCENE_NOTE_YIELD,
    HX_SCENE_NOTE_BEST_YIELD,
} HxSceneNoteKind;

/* Something drawn at a place beside the tiles and pieces. */
typedef struct {
    const char *art;   /* interned, or NULL */
    const char *title; /* untranslated and static, or NULL */
    char text[16];
    HxPlace place;
    guint8 kind, colour, resource, number;
} HxSceneNote;

/* The latest roll, and the hexes that show its number. */
typedef struct {
    guint8 dice;         /* an hx_dice() value, or 0 before the first roll */
    guint32 turn;        /* in which it fell; this tells equal rolls apart */
    const char *harvest; /* with seasons, in place of dice: the resource's picture */
    HxBits rolled;       /* all of those hexes */
    HxBits paid;         /* those with a building */
    HxBits blocked;      /* the one with the robber */
} HxSceneRoll;

/* Two clans of one player, as HxColour values. */
typedef struct {
    guint8 left, right;
} HxAlliance;

/* It need not be a possible game, and its fields may be set directly.
 * A land tile of HX_TERRAIN_UNKNOWN is an empty slot, unless it is flagged face down. */
typedef struct {
    HxBoard *board; /* owned */
    HxTile tiles[HX_MAX_HEXES];
    guint8 pips[13];
    guint n_ports;
    HxPort ports[HX_MAX_PORTS];
    HxScenePiece corners[HX_MAX_CORNERS], edges[HX_MAX_EDGES];
    HxPlace robber, pirate;          /* a hex, a port's edge, or otherwise off the map */
    gboolean has_robber, has_pirate; /* whether they are shown when off the map */

    /* The roll and the alliances' banners lie beside the map, with has_robber. */
    HxSceneRoll roll;
    guint n_alliances;
    HxAlliance alliances[HX_MAX_SEATS];
    guint8 home[HX_MAX_HEXES]; /* the HxColour whose home a hex is part of, or HX_NOBODY */

    /* For laying out a board. */
    HxBits disc_slots;          /* hexes that show an empty ring while they have no disc */
    HxBits dimmed;              /* hexes that recede */
    guint8 owner[HX_MAX_HEXES]; /* an HxColour that the hex is outlined in, or HX_NOBODY */
    gboolean has_grid;          /* shows the free cells around the map, and makes room for them */

    guint n_notes;
    HxSceneNote notes[HX_MAX_SCENE_NOTES];
} HxScene;

/* Sea and empty slots, with the pips of two dice. Takes a reference to the board. */
HxScene *hx_scene_new(const HxBoard *board);
/* `view` comes from hx_state_view(). Face-down tiles and discs are blanked even if it does not.
 * A marker on a hex whose art is "clan" makes that hex the clan's home. */
HxScene *hx_scene_new_for_game(const HxRules *rules, const HxState *view);
HxScene *hx_scene_copy(const HxScene *self);
void hx_scene_free(HxScene *self);

/* A small label on a hex, a corner or an edge. `art` and `text` (a few characters) may each be NULL, and
 * `colour` HX_NOBODY. Notes past HX_MAX_SCENE_NOTES are dropped. */
void hx_scene_add_badge(HxScene *self, HxPlace place, const char *art, guint colour, const char *text);
/* Shows a corner's pips and resources, as the tiles are when it is drawn; `best` adds a star. */
void hx_scene_add_yield(HxScene *self, guint corner, gboolean best);

/* What a hex is seen to produce: an HxResource, HX_ANY, or HX_NO_RESOURCE. */
guint hx_scene_get_resource(const HxScene *self, guint hex);
/* Face up or face down. */
gboolean hx_scene_has_disc(const HxScene *self, guint hex);
guint hx_scene_get_pips(const HxScene *self, guint hex);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(HxScene, hx_scene_free)
