/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "bots/tally.h"

#include <gio/gio.h>

typedef enum {
    HX_LEVEL_RANDOM,
    HX_LEVEL_EASY,
    HX_LEVEL_NORMAL,
    HX_LEVEL_HARD,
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
    const HxTally *tally;      /* this seat's, or NULL to estimate hands from the board */
    GCancellable *cancellable; /* or NULL */
} HxBot;

/* One of the moves that hx_state_list() gives. FALSE if it is not the seat's move, or if cancelled. */
gboolean hx_bot_choose(const HxBot *self, const HxRules *rules, const HxState *view, HxMove *move);

/* The other questions are quick enough for the main thread. Before each of its moves, a player is asked
 * whether it gives up, then whether it has an offer (until it has made one in this turn), then to choose. */

/* Whether it is so boxed in that it can never reach the target, and forfeits. */
gboolean hx_bot_gives_up(const HxBot *self, const HxRules *rules, const HxState *view);

/* What it offers to everyone now, if anything: it gives `give` and gets `get`. */
gboolean hx_bot_offer(const HxBot *self, const HxRules *rules, const HxState *view, HxCards *give,
                      HxCards *get);

/* Whether it agrees to a `trade` move in which its clan is either side. FALSE if it lacks the cards. */
gboolean hx_bot_accepts(const HxBot *self, const HxRules *rules, const HxState *view, const HxMove *trade);

/* Whom it trades with, of the clans that accepted its offer (a bit for each, at least one). */
guint hx_bot_pick_partner(const HxBot *self, const HxRules *rules, const HxState *view, guint accepted);
