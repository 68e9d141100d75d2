/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The search through a computer player's own turn, and through the set-up. */
#pragma once

#include "bots/bot.h"
#include "bots/evaluation.h"

#define HX_SEARCH_PLIES 5

/* How thoroughly, and how carelessly, a player looks through the rest of its turn. */
typedef struct {
    const HxNetwork *network;
    guint8 first_depth, last_depth; /* moves in a row, not counting answers to decisions */
    guint8 width[HX_SEARCH_PLIES];  /* how many moves of each verb are followed up, by ply; then one */
    guint8 guesses;                 /* of the others' hands, where those matter */
    guint budget;                   /* positions evaluated for a decision */
    gboolean counts_cards;
    gboolean foresees_setup; /* plays out everyone's starting moves before making its own */
    float noise;             /* in units of strength */
} HxSearchLimits;

/* For any level but HX_LEVEL_RANDOM. */
const HxSearchLimits *hx_level_get_limits(HxLevel level);

#define HX_MAX_PICKS 64

typedef struct {
    HxMove move;
    float value; /* as hx_evaluation_get_value() */
} HxPick;

typedef struct {
    HxPick at[HX_MAX_PICKS];
    guint n;
} HxPicks;

/* The moves that it looked into, the chosen one first and the rest by value. `also` is among them unless it
 * is NULL. FALSE if there is no move, or if cancelled. */
gboolean hx_search_rank(const HxBot *bot, const HxSearchLimits *limits, const HxRules *rules,
                        const HxState *view, const HxMove *also, HxPicks *picks);

/* As hx_bot_choose(), but within those limits whatever the bot's level. */
gboolean hx_search_choose(const HxBot *bot, const HxSearchLimits *limits, const HxRules *rules,
                          const HxState *view, HxMove *move);

/* The best value that `seat` can reach in `depth` moves from here, if it is the seat's move. */
float hx_search_get_value(const HxSearchLimits *limits, const HxEvaluation *position, guint seat,
                          guint depth);
