/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "bots/belief.h"
#include "rules/negotiation.h"

#include <gio/gio.h>

/* Computer players: their levels, and all that one can be asked. */

typedef enum {
    HX_LEVEL_RANDOM,
    HX_LEVEL_EASY,
    HX_LEVEL_NORMAL,
    HX_LEVEL_HARD,
    HX_LEVEL_EXPERT,
    HX_N_LEVELS,
} HxLevel;

/* The names in files and on the command line, ending in NULL; see hx_name_find(). */
extern const char *const hx_level_names[];

/* A computer player: a plain value that borrows its pointers. It remembers nothing, so every answer depends
 * only on these fields and the view, and any thread may ask. `view` is always hx_state_view() for `seat`. */
typedef struct {
    HxLevel level;
    guint seat;
    guint64 seed;              /* any constant will do; never the game's own seed, which is a secret */
    const HxBelief *belief;    /* this seat's, or NULL to estimate hands from the board */
    GCancellable *cancellable; /* or NULL */
    guint threads;             /* for `expert`; 0 counts as 1, and no answer depends on it */
} HxBot;

/* One of the moves that hx_state_list() gives. FALSE if it is not the seat's move, or if cancelled. */
gboolean hx_bot_choose(const HxBot *self, const HxRules *rules, const HxState *view, HxMove *move);

#define HX_PLAN_MOVES 8

/* A move, and what the player means to do next in this turn, up to the first result of chance. */
typedef struct {
    HxMove moves[HX_PLAN_MOVES];
    guint n_moves;
    float chance; /* of winning, from 0 to 1 */
} HxPlan;

/* The best plans with different first moves; the first begins with hx_bot_choose()'s. `also` is NULL, or a
 * legal move whose plan comes last if it is not among the best. Returns how many: 0 where hx_bot_choose()
 * fails. Not for HX_LEVEL_RANDOM. */
guint hx_bot_plan(const HxBot *self, const HxRules *rules, const HxState *view, const HxMove *also,
                  HxPlan *plans, guint max_plans);

typedef struct {
    HxMove move; /* without a verb where it makes an offer instead */
    HxCards give, get;
} HxBotAction;

/* Its next step: it gives up, offers a trade if it may, or moves. FALSE as for hx_bot_choose(). */
gboolean hx_bot_act(const HxBot *self, const HxRules *rules, const HxState *view, gboolean may_offer,
                    HxBotAction *action);

/* The other questions are quick enough for the main thread. */

/* Each seat's chance to win, from a whole state. */
void hx_estimate_chances(const HxRules *rules, const HxState *state, float *chances);

/* For each seat, its chance to win after a move's result of chance, less the mean over all possible results.
 * Zeros for a move without one. */
void hx_estimate_luck(const HxRules *rules, const HxState *state, const HxMove *move, float *luck);

/* Whether it is so boxed in that it can never reach the target, and forfeits. */
gboolean hx_bot_gives_up(const HxBot *self, const HxRules *rules, const HxState *view);

/* What it offers to everyone now, if anything: it gives `give` and gets `get`. */
gboolean hx_bot_offer(const HxBot *self, const HxRules *rules, const HxState *view, HxCards *give,
                      HxCards *get);

/* Whether it agrees to a `trade` move in which its clan is either side. FALSE if it lacks the cards. */
gboolean hx_bot_accepts(const HxBot *self, const HxRules *rules, const HxState *view, const HxMove *trade);

/* Replies to a proposal that it is asked about, or makes a counter-offer if it may. */
void hx_bot_answer(const HxBot *self, const HxRules *rules, const HxState *view, HxNegotiation *negotiation,
                   guint id, gboolean may_counter);

/* Ends its own proposal. TRUE with the trade if somebody was willing. */
gboolean hx_bot_close_offer(const HxBot *self, const HxRules *rules, const HxState *view,
                            HxNegotiation *negotiation, HxMove *trade);
