/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The search through a computer player's own turn. */
#pragma once

#include "bots/bot.h"
#include "bots/evaluation.h"

#define HX_SEARCH_PLIES 5
#define HX_MAX_CANDIDATES 64

/* How thoroughly a player looks through the rest of its turn. */
typedef struct {
    guint8 first_depth, last_depth; /* moves in a row, not counting answers to decisions */
    guint8 width[HX_SEARCH_PLIES];  /* how many moves of each verb are followed up, by ply; then one */
    guint budget;                   /* positions evaluated for a decision */
    gboolean plans_exchanges;       /* trades with the bank and swaps do not count as depth either */
    gboolean is_hasty;              /* passes over moves that are seldom right */
} HxSearchLimits;

/* Moves of one seat in a row. Only the last one can have a result of chance. */
typedef struct {
    HxMove moves[HX_PLAN_MOVES];
    guint n;
} HxLine;

typedef struct {
    HxLine line;
    float value;      /* as hx_evaluation_get_value() */
    float first_look; /* the value after its first move alone */
} HxCandidate;

/* The best line that begins with each of the more promising moves. */
typedef struct {
    HxCandidate at[HX_MAX_CANDIDATES];
    guint n;
    guint depth;
    gboolean used_guess; /* a line took cards from another seat's hand */
    guint64 work;        /* the positions that hx_choice_rank() evaluated for them */
} HxCandidates;

/* Searches the first position of its evaluator. */
typedef struct HxSearch HxSearch;

/* Borrows all three; `cancellable` may be NULL. */
HxSearch *hx_search_new(const HxRules *rules, const HxNetwork *network, GCancellable *cancellable);
void hx_search_free(HxSearch *self);

const HxRules *hx_search_get_rules(const HxSearch *self);
HxEvaluator *hx_search_get_evaluator(HxSearch *self);

/* For the seat that must move, which has a legal move. `also` is NULL, or a legal move to include. */
void hx_search_find_candidates(HxSearch *self, const HxSearchLimits *limits, const HxMove *also,
                               HxCandidates *candidates);

/* Searches the same candidates in another guess at the position, and moves each value toward the new one by
 * `share`. FALSE, with nothing changed, if the decision's budget runs out. */
gboolean hx_search_revalue(HxSearch *self, HxCandidates *candidates, float share);

/* The best line, without any search if there is only one legal move. */
void hx_search_find_line(HxSearch *self, const HxSearchLimits *limits, HxLine *line);

/* The best value that `seat` can reach in `depth` moves from one of the evaluator's positions, if it is the
 * seat's move. */
float hx_search_get_value(HxSearch *self, const HxSearchLimits *limits, const HxEvaluation *position,
                          guint seat, guint depth);

/* Rolling and ending the turn are not searched: the evaluation stands for all that follows them. */
static inline gboolean hx_move_is_stop(const HxMove *move)
{
    return move->verb->chance == HX_CHANCE_DICE || move->verb->flags & HX_VERB_ENDS_TURN;
}

/* By the verb's name, since its address differs from run to run. The sum of these is the same for the same
 * moves in any order. */
static inline guint64 hx_move_hash(const HxMove *move)
{
    guint64 hash = 0;

    for (const char *letter = move->verb->name; *letter; letter++)
        hash = hash * 33 + (guchar) *letter;
    return hx_random_mix(hash * HX_RANDOM_STEP + ((guint64) move->arg[0] << 32) +
                         ((guint64) move->arg[1] << 16) + ((guint64) move->clan << 8) + move->chance);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(HxSearch, hx_search_free)
