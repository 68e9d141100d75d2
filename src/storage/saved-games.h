/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "storage/saved-game.h"

/* Every kept game, in the order of hx_saved_game_compare(). Empty until it is first refreshed.
 * The signal "refreshed" follows each refresh that no later one has overtaken. */
#define HX_TYPE_SAVED_GAMES (hx_saved_games_get_type())
G_DECLARE_FINAL_TYPE(HxSavedGames, hx_saved_games, HX, SAVED_GAMES, GObject)

HxSavedGames *hx_saved_games_new(void);
/* Of HxSavedGame. */
GListModel *hx_saved_games_get_list(HxSavedGames *self);
/* Reads the files that have changed, in a thread. */
void hx_saved_games_refresh(HxSavedGames *self);
/* The unfinished game that was played last, and opens or can be recovered; or NULL. Borrowed. */
HxSavedGame *hx_saved_games_get_latest(HxSavedGames *self);
