/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <glib.h>

#define HX_MAX_CLANS 6
#define HX_MAX_SEATS 6
/* No clan, or no seat. */
#define HX_NOBODY 0xff

typedef enum {
    HX_BRICK,
    HX_LUMBER,
    HX_WOOL,
    HX_GRAIN,
    HX_ORE,
    HX_N_RESOURCES,
    /* A 3:1 port, the yield of gold, or a card that the viewer may not see. */
    HX_ANY = HX_N_RESOURCES,
    HX_NO_RESOURCE,
} HxResource;

/* The first six are numbered like the resource that they yield. */
typedef enum {
    HX_HILLS,
    HX_FOREST,
    HX_PASTURE,
    HX_FIELDS,
    HX_MOUNTAINS,
    HX_GOLD,
    HX_DESERT,
    HX_SEA,
    HX_N_TERRAINS,
    /* Land that is face down in a view, or not yet laid in a wizard. */
    HX_TERRAIN_UNKNOWN = HX_N_TERRAINS,
} HxTerrain;

typedef enum {
    HX_KNIGHT,
    HX_POINT,
    HX_ROAD_BUILDING,
    HX_YEAR_OF_PLENTY,
    HX_MONOPOLY,
    HX_N_CARDS,
} HxCard;

typedef enum {
    HX_RED,
    HX_BLUE,
    HX_ORANGE,
    HX_WHITE,
    HX_GREEN,
    HX_BROWN,
    HX_N_COLOURS,
} HxColour;

/* Roads and ships are the two kinds of link. */
typedef enum {
    HX_NO_PIECE,
    HX_ROAD,
    HX_SHIP,
    HX_SETTLEMENT,
    HX_CITY,
    HX_N_PIECES,
} HxPiece;

/* The four between the roll and the end of a turn are in the order that a staged turn has them. */
typedef enum {
    HX_STAGE_SETUP,
    HX_STAGE_ROLL,
    HX_STAGE_SWAP,
    HX_STAGE_TRADE,
    HX_STAGE_DESERTION,
    HX_STAGE_BUILD,
    HX_STAGE_PAIRED,
    HX_STAGE_SPECIAL,
    HX_STAGE_OVER,
    HX_N_STAGES,
} HxStage;

/* The names in files and moves, indexed by the enums above and ending in NULL. */
extern const char *const hx_resource_names[]; /* with "any" */
extern const char *const hx_terrain_names[];
extern const char *const hx_card_names[];
extern const char *const hx_colour_names[];
extern const char *const hx_piece_names[];
extern const char *const hx_piece_keys[]; /* "roads": a clan's list of them in a game file */
extern const char *const hx_stage_names[];

/* The index of `word` in such a table, in any letter case, or -1. */
int hx_name_find(const char *const *names, const char *word);
/* A whole number from 0 to `max` and nothing else, or -1. */
int hx_number_parse(const char *word, int max);

static inline gboolean hx_is_disc(int number)
{
    return number >= 2 && number <= 12 && number != 7;
}

/* Counts of resource cards, or of development cards, a byte each and each under 128,
 * so that plain + and - work on whole hands. */
typedef guint64 HxCards;

#define HX_CARDS(brick, lumber, wool, grain, ore)                                                     \
    ((HxCards) (brick) | (HxCards) (lumber) << 8 | (HxCards) (wool) << 16 | (HxCards) (grain) << 24 | \
     (HxCards) (ore) << 32)
#define HX_CARDS_GUARD G_GUINT64_CONSTANT(0x808080808080)
#define hx_cards_of(kind, count) ((HxCards) (count) << (8 * (kind)))

static inline guint hx_cards_get(HxCards cards, guint kind)
{
    return (guint8) (cards >> (8 * kind));
}

static inline guint hx_cards_total(HxCards cards)
{
    /* In pairs first, since a large bank lets a hand pass 255. */
    guint64 pairs = (cards + (cards >> 8)) & G_GUINT64_CONSTANT(0x00ff00ff00ff);

    return (guint) ((pairs * G_GUINT64_CONSTANT(0x0001000100010001)) >> 48);
}

/* Bit 8 * kind + 7 is set for each kind of which `cards` has at least as many as `wanted`. */
static inline guint64 hx_cards_reaching(HxCards cards, HxCards wanted)
{
    return ((cards | HX_CARDS_GUARD) - wanted) & HX_CARDS_GUARD;
}

static inline gboolean hx_cards_cover(HxCards cards, HxCards wanted)
{
    return hx_cards_reaching(cards, wanted) == HX_CARDS_GUARD;
}

/* What `cards` is short of `wanted`. */
static inline HxCards hx_cards_missing(HxCards cards, HxCards wanted)
{
    HxCards excess = (wanted | HX_CARDS_GUARD) - cards;

    return excess & ((excess & HX_CARDS_GUARD) >> 7) * 0x7f;
}
