/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "../record/games.h"
#include "storage/autosave.h"

/* Three players on a small island, in Ann's turn at `stage`. `rules` is the value of that key. */
HxRecord *make_position(const char *rules, const char *stage);
/* A classic game after that many random moves. */
HxRecord *make_played(guint n_seats, guint n_moves);

/* Asserts that the game accepts the move from a person. */
void play(HxGame *game, const char *text);
const HxRefusal *try_move(HxGame *game, const char *text);
/* Any of the moves that the game lists, uncovering what there is to uncover. */
void play_any(HxGame *game);
const HxState *get_truth(HxGame *game);
/* Every line, each ending in a newline. */
char *dup_log(HxGame *game);

/* Adds one to `*count` at each emission. */
void count_signal(gpointer object, const char *signal, guint *count);
void wait_for_signal(gpointer object, const char *signal);
#define wait_until(condition) \
    while (!(condition))      \
    g_main_context_iteration(NULL, TRUE)

/* Runs the tests with a home and a data folder of their own. GLib's option for that leaks. */
int run_tests_in_own_home(void);
/* For the start of a test. */
void empty_home(void);
