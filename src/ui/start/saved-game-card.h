/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "storage/saved-game.h"

#include <adwaita.h>

/* A game to go on with, on the start page. */
#define HX_TYPE_SAVED_GAME_CARD (hx_saved_game_card_get_type())
G_DECLARE_FINAL_TYPE(HxSavedGameCard, hx_saved_game_card, HX, SAVED_GAME_CARD, AdwBin)

/* The `latest` game's card is large and says Continue. Takes a reference to the game. */
GtkWidget *hx_saved_game_card_new(HxSavedGame *game, gboolean latest);
