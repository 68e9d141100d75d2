/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "model/game.h"

#include <adwaita.h>

/* The game page. It keeps no game state of its own, so it can be made anew at any moment. */
#define HX_TYPE_TABLE (hx_table_get_type())
G_DECLARE_FINAL_TYPE(HxTable, hx_table, HX, TABLE, GtkWidget)

/* Takes a reference to the game. */
GtkWidget *hx_table_new(HxGame *game);
