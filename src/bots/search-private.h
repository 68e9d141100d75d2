/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Shared by search.c, which follows lines, and picks.c, which chooses the moves to follow. */
#pragma once

#include "bots/search.h"

#define HX_WORST (-100.0F)
#define HX_N_MEMOS 2048
/* Of a written rule's choices, how many are sampled after a line's first move. */
#define HX_LATER_SAMPLE 6

typedef struct {
    HxMove move;
    float value, rank;
    gboolean goes_on; /* some move could follow it */
} HxPick;

typedef struct {
    HxPick at[HX_MAX_CANDIDATES];
    guint n;
} HxPicks;

/* Where a position stands in the search. */
typedef struct {
    guint ply, depth;
    guint64 path;
    HxCards untraded; /* after trades with the bank: the hand before them, whose builds could come first */
} HxPath;

struct HxSearch {
    const HxRules *rules;
    HxEvaluator *evaluator;
    GCancellable *cancellable;

    const HxSearchLimits *limits;
    guint seat;
    guint64 first_work;
    gboolean cut_short;     /* a line ended for lack of depth */
    gboolean used_guess;    /* a line took cards from another seat's hand */
    gboolean foresees_roll; /* the decision is a written rule's, about a roll that is to come */
    guint32 pass;           /* keeps the memos of different searches, depths and guesses apart */
    struct {
        guint64 key;
        guint32 pass;
        float value;
    } memos[HX_N_MEMOS];
    HxMove moves[HX_MAX_MOVES], next_moves[HX_MAX_MOVES];
};

static inline guint64 hx_search_get_work(const HxSearch *self)
{
    return hx_evaluator_get_work(self->evaluator) - self->first_work;
}

static inline gboolean hx_search_is_spent(const HxSearch *self)
{
    return hx_search_get_work(self) > self->limits->budget ||
           (self->cancellable && g_cancellable_is_cancelled(self->cancellable));
}

/* These branch widely and are as good made first, so they are tried only as the first move of a line. */
static inline gboolean hx_move_is_opener(const HxMove *move)
{
    return (move->verb->flags & (HX_VERB_PLAYS_CARD | HX_VERB_MOVES_PIECE | HX_VERB_REMOVES_PIECE)) != 0;
}

/* search.c: the value after the move alone. `after` gets the position, or NULL where there is not just one.
 */
float hx_search_look_at(HxSearch *self, const HxEvaluation *position, HxMove move,
                        const HxEvaluation **after);

/* picks.c */
/* Whether the first position has only one move that the search would consider. */
gboolean hx_search_find_forced(HxSearch *self, HxMove *move);
/* The best few of each verb. */
void hx_search_pick(HxSearch *self, const HxEvaluation *position, HxPath path, HxPicks *picks);
