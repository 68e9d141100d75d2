/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "../record/games.h"
#include "model/seat-view.h"

#define BRICK hx_cards_of(HX_BRICK, 1)
#define LUMBER hx_cards_of(HX_LUMBER, 1)
#define WOOL hx_cards_of(HX_WOOL, 1)
#define ORE hx_cards_of(HX_ORE, 1)
#define ANY hx_cards_of(HX_ANY, 1)

/* Ann, Ben and Cy on a small island, in Ann's turn at `stage`. `rules` is the value of that key. */
HxRecord *make_position(const char *rules, const char *stage);
/* A classic game after that many random moves. */
HxRecord *make_played(guint n_seats, guint n_moves);

HxMove parse_move(HxGame *game, const char *text);
/* Asserts that the game accepts the move. */
void play(HxGame *game, const char *text);
/* A legal move, always the same one for a history of that length. */
HxMove pick_move(HxGame *game);
void play_any(HxGame *game);
const HxState *get_truth(HxGame *game);

/* In English, with all the seat's cards in sight. */
HxSeatView *open_view(HxGame *game, guint seat);
/* Every line, each ending in a newline. */
char *dup_log(HxSeatView *view);

/* Adds one to `*count` at each emission. */
void count_signal(gpointer object, const char *signal, guint *count);
void run_pending(void);
#define wait_until(condition) \
    while (!(condition))      \
    g_main_context_iteration(NULL, TRUE)
