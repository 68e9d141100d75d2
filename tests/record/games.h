/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "record/record.h"
#include "rules/random.h"
#include "setup/setup.h"

/* Games for the tests of this folder, the benchmark and the fuzzers. */

HxRecord *start_game(const char *scenario, const HxChoices *choices, guint64 seed);
/* A legal move, more often one that builds than one that does not. FALSE once the game is over. */
gboolean play_random_move(HxRecord *record, HxRandom *random);
void play_random_moves(HxRecord *record, guint count, guint64 seed);
/* Asserts that the move is legal. */
void play_text(HxRecord *record, const char *text);

HxRecord *parse_text(const char *text, GError **error);
/* Asserts that the save, and the position alone, open as the same game. */
void assert_round_trip(const HxRecord *record);
