/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "record/record.h"

/* `n_moves` counts the move that caused the events. */
typedef void (*HxStoryFunc)(guint n_moves, const HxEvents *events, gpointer data);

/* Tells what happened between the positions after `from` and after `to` moves, secrets included. */
void hx_story_tell(const HxRecord *record, guint from, guint to, HxStoryFunc listen, gpointer data);

/* What to call a game: its title, else its scenario, else its players. Main thread only. */
char *hx_story_dup_heading(const char *title, const char *scenario, const char *const *names);

/* A player's name, or "Player 2" in the current language where the record has none. */
const char *hx_story_name_player(const char *name, guint seat);
