/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "bots/bot.h"
#include "rules/random.h"

/* A game among computer players. The caller sets `rules`, `state` and `trades`, then starts it. */
typedef struct {
    const HxRules *rules;
    HxState state;
    gboolean trades;

    HxBot bots[HX_MAX_SEATS];
    HxBelief beliefs[HX_MAX_SEATS];
    HxRandom random;
    gboolean all_random, counts_cards;
    guint32 offered_turn;
    guint n_moves, n_trades;
    guint built_in_moves[HX_MAX_MECHANICS]; /* by id: the moves that hx_match_step() made with its verbs */
    HxMove moves[HX_MAX_MOVES];
} HxMatch;

/* `levels` is by seat. */
void hx_match_start(HxMatch *self, const HxLevel *levels, guint64 seed, GCancellable *cancellable);

/* Makes a legal move that was chosen elsewhere. */
void hx_match_make_move(HxMatch *self, HxMove *move);

/* Makes one move, which may be a trade or a forfeit. FALSE once the game is over, or if cancelled. */
gboolean hx_match_step(HxMatch *self, HxMove *move);

/* Plays until the game or `last_turn` has ended. */
void hx_match_play(HxMatch *self, guint last_turn);
