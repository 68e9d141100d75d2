/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Moves, and the verbs that describe each kind of move. */
#pragma once

#include "rules/types.h"

#include <string.h>

/* No position has more legal moves: written rules that could offer more are refused. */
#define HX_MAX_MOVES 65536
#define HX_MAX_BUILT_IN_MOVES 6144

struct HxMove {
    const HxVerb *verb;
    guint16 arg[2]; /* as verb->args says; 0 where unused */
    guint8 clan;
    guint8 chance;                                    /* 0 leaves it to the generator; see HxChanceKind */
    guint8 give[HX_N_RESOURCES], get[HX_N_RESOURCES]; /* for HX_ARG_OFFER */
};

typedef enum {
    HX_ARG_NONE,
    HX_ARG_PLACE, /* an HxPlace of one of verb->places */
    HX_ARG_RESOURCE,
    HX_ARG_PORT, /* a resource, or HX_ANY */
    HX_ARG_CLAN,
    HX_ARG_DISC,
    HX_ARG_NUMBER, /* from 2 to 12 */
    HX_ARG_OFFER,  /* "ore ore for wool", in give and get */
} HxArgKind;

typedef enum {
    HX_CHANCE_NONE,
    HX_CHANCE_DICE,     /* hx_dice() */
    HX_CHANCE_CARD,     /* 1 + the HxCard */
    HX_CHANCE_RESOURCE, /* 1 + the HxResource */
} HxChanceKind;

/* Each die is 1 to 15; the second is 0 where only one is rolled. */
#define hx_dice(first, second) ((guint8) ((first) << 4 | (second)))
#define hx_dice_first(dice) ((guint) (dice) >> 4)
#define hx_dice_second(dice) (15U & (dice))
#define hx_dice_sum(dice) (hx_dice_first(dice) + hx_dice_second(dice))

typedef enum {
    HX_VERB_OF_SEAT = 1 << 0,    /* accepted from either clan, listed under the left one */
    HX_VERB_SPECIAL = 1 << 1,    /* allowed in the special building phase too */
    HX_VERB_PLAYS_CARD = 1 << 2, /* plays `card`, before or after the roll */
    HX_VERB_ANY_TIME = 1 << 3,   /* for any seat, whatever is owed */
    HX_VERB_ENDS_TURN = 1 << 4,
    HX_VERB_MOVES_PIECE = 1 << 5,   /* takes an own `piece` from arg[0] to arg[1] */
    HX_VERB_REMOVES_PIECE = 1 << 6, /* takes away or lowers the piece at arg[0] */
    HX_VERB_OWN_COST = 1 << 7,   /* checks and takes its price itself; `cost` is the part that never varies */
    HX_VERB_NEEDS_HAND = 1 << 8, /* whether it is legal depends on the hand, even without a `cost` */
    HX_VERB_DELIBERATE = 1 << 9, /* a press on one of its places does not mean it until it is chosen */
} HxVerbFlags;

/* A kind of move. Notation, the window and the computer players work from these fields alone. */
struct HxVerb {
    const char *name;  /* in move text, one word or two; verbs may share one if their places differ */
    const char *label; /* untranslated, for a button */
    const char *help;  /* untranslated sentences on what it costs and does, or NULL */
    const char *art;   /* the picture on the button, or the ghost of a move without a piece */
    HxArgKind args[2];
    guint places; /* HxPlaceKind bits */
    HxChanceKind chance;
    HxVerbFlags flags;
    /* The stage of a turn that it belongs to; HX_STAGE_SETUP for a verb that only answers decisions. */
    HxStage stage;
    HxCards cost;  /* paid to the bank, except when answering a decision */
    HxPiece piece; /* what it puts on the board */
    HxCard card;
    const HxDecisionKind *answers[3];

    /* Turn, stage, cost, card and the arguments' ranges are settled before these are called. */
    const HxRefusal *(*check)(const HxRules *rules, const HxState *state, const HxMove *move); /* optional */
    /* Why it has no legal move, or NULL if it lacks only a place or a choice. Optional. */
    const HxRefusal *(*explain)(const HxRules *rules, const HxState *state, const HxVerb *self, guint clan);
    /* Writes the legal moves from `out` on and returns their end. NULL: the verb is never listed. */
    HxMove *(*list)(const HxRules *rules, const HxState *state, guint clan, HxMove *out);
    void (*apply)(const HxRules *rules, HxState *state, HxMove *move, HxEvents *events);
};

/* The base game. */
extern const HxVerb hx_verb_roll, hx_verb_end, hx_verb_forfeit, hx_verb_pass;
extern const HxVerb hx_verb_road, hx_verb_settlement, hx_verb_city;
extern const HxVerb hx_verb_buy, hx_verb_knight, hx_verb_road_building, hx_verb_year_of_plenty,
    hx_verb_monopoly;
extern const HxVerb hx_verb_discard, hx_verb_robber, hx_verb_steal;
extern const HxVerb hx_verb_take, hx_verb_bank, hx_verb_trade;

static inline HxMove hx_move(const HxVerb *verb, guint clan, guint first, guint second)
{
    return (HxMove){.verb = verb, .clan = (guint8) clan, .arg = {(guint16) first, (guint16) second}};
}

HxMove hx_move_trade(guint clan, guint partner, HxCards give, HxCards get);
HxCards hx_move_get_given(const HxMove *move);
HxCards hx_move_get_received(const HxMove *move);

/* Equal but for the result of chance. */
static inline gboolean hx_move_same(const HxMove *a, const HxMove *b)
{
    return a->verb == b->verb && a->clan == b->clan && a->arg[0] == b->arg[0] && a->arg[1] == b->arg[1] &&
           memcmp(a->give, b->give, sizeof a->give) == 0 && memcmp(a->get, b->get, sizeof a->get) == 0;
}
