/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Games, signals and a home folder for the tests of storage. */
#pragma once

#include "../model/support.h"
#include "storage/autosave.h"
#include "storage/saved-games.h"

/* These two return once the game is on the disk. */
HxAutosave *start_saved(guint n_moves);
void play_saved(HxAutosave *autosave);
/* In the save whose name is the file's and then `suffix`. */
guint count_moves(GFile *file, const char *suffix);
GFile *dup_outside_file(const char *name);
/* Returns how many games are listed. */
guint refresh(HxSavedGames *games);
const HxSummary *get_listed(HxSavedGames *games, guint index);

void wait_for_signal(gpointer object, const char *signal);

/* Runs the tests with a home and a data folder of their own. GLib's option for that leaks. */
int run_tests_in_own_home(void);
/* For the start of a test. */
void empty_home(void);
