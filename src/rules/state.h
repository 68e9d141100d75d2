/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "rules/rules.h"

#define HX_MAX_PORTS 32
#define HX_SLOT_WORDS 320

typedef enum {
    HX_TILE_FACE_DOWN = 1 << 0,
    HX_DISC_FACE_DOWN = 1 << 1,
} HxTileFlags;

typedef struct {
    guint8 terrain;
    guint8 number; /* 0 for no disc; a desert has one only while a mechanic puts it there */
    guint8 yield;  /* derived: an HxResource, HX_ANY for gold, or HX_NO_RESOURCE */
    guint8 hidden; /* HxTileFlags */
} HxTile;

typedef struct {
    guint16 edge;
    guint8 kind; /* an HxResource, or HX_ANY */
} HxPort;

typedef enum {
    HX_STREAM_DICE,
    HX_STREAM_DECK,
    HX_STREAM_THEFT,
    HX_N_STREAMS,
} HxStream;

typedef struct {
    HxCards hand;
    HxCards cards, new_cards; /* development cards; the new ones were bought this turn */
    guint8 knights;
    guint8 played_card; /* this turn */
    /* In a view: how many cards are face down, and left out of the counts above. */
    guint16 covered_resources;
    guint8 covered_cards;

    /* Derived. */
    guint16 points; /* in a view, without the secret ones */
    guint8 route;
    guint8 has_ring; /* among its roads and ships */
    guint8 n_pieces[HX_N_PIECES];
    HxCards rates;   /* how many of each resource the bank wants for a card */
    HxBits touched;  /* corners at its roads and ships */
    HxBits tips[2];  /* corners where it has exactly one road, or ship; [piece - HX_ROAD] */
    HxBits open[2];  /* its roads, or ships, with a tip that has no building of its own */
    HxBits reach[2]; /* edges, free or not, that a road or a ship could join from; [piece - HX_ROAD] */

    HxBits pieces[HX_N_PIECES - 1]; /* see hx_clan_pieces() */
} HxClan;

/* A position: a plain value, copied by assignment. Only this folder and mechanics change it in play. */
struct HxState {
    guint8 stage;
    guint8 turn;                    /* the seat on turn */
    guint8 active;                  /* the seat that may move: `turn`, but between two turns */
    guint8 winner;                  /* a seat, or HX_NOBODY */
    guint8 gone;                    /* a bit for each seat that has forfeited */
    guint8 setup_step;              /* starting settlements asked for so far */
    guint8 dice;                    /* the latest roll, or 0 */
    guint8 seasons[HX_N_RESOURCES]; /* with the trait: the resources in the order of their harvests */
    guint8 season;                  /* the index of the one to come */
    guint8 trade_closed;            /* with trades_first: the active seat has built or bought */
    guint8 n_owed;
    guint8 n_ports;
    guint8 deck_size;             /* derived */
    guint8 cards_used;            /* derived: some clan has new cards, or has played one */
    guint8 unjudged;              /* within a move: something that counts for points has changed */
    guint8 unsettled;             /* derived: the runner wants to settle after the next move */
    guint8 holder[HX_MAX_AWARDS]; /* a clan or HX_NOBODY, for each of rules->awards */
    HxPlace robber, pirate;       /* HX_PLACE_NONE off the map */
    guint32 turns;                /* begun so far */
    guint32 draws[HX_N_STREAMS];  /* how far each stream of the generator has run */
    guint64 seed;
    HxCards bank;       /* derived */
    HxCards deck;       /* in a view: every card that the seat has not seen, in the deck or in a hand */
    HxCards in_transit; /* a stolen card that is in no hand yet */
    HxDecision owed[HX_MAX_OWED];
    HxPort ports[HX_MAX_PORTS];
    HxTile tiles[HX_MAX_HEXES];

    /* Derived. */
    HxCards yields[13][HX_MAX_CLANS]; /* what each sum pays each clan, robber included; gold as HX_ANY */
    guint32 shares[HX_MAX_HEXES]; /* four bits a clan: its settlements, and twice its cities, at the hex */
    HxBits built;                 /* corners with a building */
    HxBits sites;                 /* land corners that the distance rule leaves open */
    HxBits linked;                /* edges with a road or a ship */

    guint64 slots[HX_SLOT_WORDS]; /* the mechanics' data */
    HxClan clans[HX_MAX_CLANS];
};

/* The corners or edges that hold a clan's pieces of one kind. */
#define hx_clan_pieces(clan, piece) (&(clan)->pieces[-1 + (piece)])

static inline guint hx_clan_count_resources(const HxClan *clan)
{
    return hx_cards_total(clan->hand) + clan->covered_resources;
}

static inline guint hx_clan_count_cards(const HxClan *clan)
{
    return hx_cards_total(clan->cards + clan->new_cards) + clan->covered_cards;
}

static inline gboolean hx_clan_has_building(const HxClan *clan, guint corner)
{
    return hx_bits_has(hx_clan_pieces(clan, HX_SETTLEMENT), corner) ||
           hx_bits_has(hx_clan_pieces(clan, HX_CITY), corner);
}

static inline gboolean hx_state_is_gone(const HxState *state, guint seat)
{
    return state->gone >> seat & 1;
}

/* The seat that must move now. */
static inline guint hx_state_get_decider(const HxRules *rules, const HxState *state)
{
    return state->n_owed ? rules->seat_of[state->owed[0].clan] : state->active;
}

/* Whether the stage and the rules have trade between players at all. */
static inline gboolean hx_state_has_player_trade(const HxRules *rules, const HxState *state)
{
    return rules->traits.player_trade && state->stage != HX_STAGE_PAIRED;
}

/* With seasons: the resource of the latest harvest. */
static inline guint hx_state_get_harvest(const HxState *state)
{
    return state->seasons[(state->season + HX_N_RESOURCES - 1) % HX_N_RESOURCES];
}

/* The sum of the latest roll, or what stands for the latest harvest; 0 before the first. */
static inline guint hx_state_get_rolled(const HxRules *rules, const HxState *state)
{
    if (!rules->traits.has_seasons)
        return hx_dice_sum(state->dice);
    return state->stage == HX_STAGE_SETUP ||
                   (state->stage == HX_STAGE_ROLL && state->turns <= 1 && !state->season)
               ? 0
               : hx_harvest_number(hx_state_get_harvest(state));
}

/* The sum that makes a tile produce, beside its twin; or 0. Gold goes with the first season. */
static inline guint hx_tile_get_sum(const HxRules *rules, const HxState *state, const HxTile *tile)
{
    if (G_LIKELY(!rules->traits.has_seasons))
        return tile->number;
    if (tile->yield == HX_NO_RESOURCE)
        return 0;
    return hx_harvest_number(tile->yield == HX_ANY ? state->seasons[0] : tile->yield);
}

/* Whether the latest roll or harvest was this tile's, robber or not. */
static inline gboolean hx_tile_was_rolled(const HxRules *rules, const HxState *state, const HxTile *tile)
{
    guint own = hx_tile_get_sum(rules, state, tile), sum = hx_state_get_rolled(rules, state);

    return own && (own == sum || own == rules->traits.also_produces[sum]);
}

/* The kind of the first decision owed, or NULL. */
static inline const HxDecisionKind *hx_state_get_owed(const HxRules *rules, const HxState *state)
{
    return state->n_owed ? rules->decisions[state->owed[0].kind] : NULL;
}

/* --- Making a position: init, fill in what is not derived, open. --- */

/* Stage `setup`, seat 0, the full deck, sea where the board has it and HX_TERRAIN_UNKNOWN elsewhere. */
void hx_state_init(const HxRules *rules, HxState *state, guint64 seed);
/* Gives one item, such as "a2" for "home", to a mechanic's key. A key of a rule that is off is ignored. */
const HxRefusal *hx_state_set_key(const HxRules *rules, HxState *state, const char *key, guint clan,
                                  const char *item);
/* Refuses an impossible position; otherwise computes all that is derived, judges awards and victory as after
 * a move, and lets decisions lapse or, in set-up, asks for the next settlement. Counts are under 128, and
 * places on the map. */
gboolean hx_state_open(const HxRules *rules, HxState *state, HxFault *fault);
/* Only recomputes what is derived, for a position that is known to be possible or is only drawn. */
void hx_state_derive(const HxRules *rules, HxState *state);
gboolean hx_state_equal(const HxState *a, const HxState *b);
/* Faster than assignment, where `to` already is a state of these rules. The first copies all but the tiles,
 * the ports and the sets of places; the second copies those. */
void hx_state_copy_counts(const HxRules *rules, HxState *to, const HxState *from);
void hx_state_copy_places(const HxRules *rules, HxState *to, const HxState *from);

/* --- The one door. --- */

/* NULL if the move is legal. */
const HxRefusal *hx_state_check(const HxRules *rules, const HxState *state, const HxMove *move);
/* Every legal move but `trade` and `forfeit`, without chance results. `moves` has room for HX_MAX_MOVES.
 * On the deciding seat's view it gives the same moves as on the state. */
guint hx_state_list(const HxRules *rules, const HxState *state, HxMove *moves);
/* Makes a legal move and fills in its chance result. `events` may be NULL; it is emptied first. */
void hx_state_apply(const HxRules *rules, HxState *state, HxMove *move, HxEvents *events);

/* --- Questions. --- */

/* What `seat` may know: others' cards, face-down tiles and the generator are hidden. HX_NOBODY is an
 * onlooker. A finished game has no secret cards. */
void hx_state_view(const HxRules *rules, const HxState *state, guint seat, HxState *view);
/* In a blurred view: more than 5. */
#define HX_BANK_PLENTY 6
/* Exact counts would give secret hands away, so players see them only where the bank runs low. The view
 * still lists and checks moves as before, but no move can be applied to it. */
void hx_state_blur_bank(const HxRules *rules, HxState *view);
/* The piece on a corner or an edge, and its clan (`clan` may be NULL). */
HxPiece hx_state_get_piece(const HxRules *rules, const HxState *state, HxPlace place, guint *clan);
/* The port on an edge or at a corner, or NULL. */
const HxPort *hx_state_get_port(const HxRules *rules, const HxState *state, HxPlace place);
/* A clan's points without its point cards. */
guint hx_state_get_open_points(const HxState *state, guint clan);
/* Whether each clan of a seat that still plays has the points to win, in its turn or not. */
gboolean hx_state_has_target(const HxRules *rules, const HxState *state, guint seat);
/* The edges of a clan's longest route. */
void hx_state_trace_route(const HxRules *rules, const HxState *state, guint clan, HxBits *edges);
/* Every mechanic's markers, as HxMarker values. Give it a view. */
GArray *hx_state_dup_markers(const HxRules *rules, const HxState *state);
/* The first mechanic's objection to this map, or NULL; `mechanic` is set to the objector. */
const HxRefusal *hx_state_find_misfit(const HxRules *rules, const HxState *state,
                                      const HxMechanic **mechanic);
