/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The page of statistics: rolls, points, luck and cards. */
#pragma once

#include <gtk/gtk.h>

#include "model/game.h"

/* Opens the statistics of the game, up to the position that it shows, as a page in the window of `from`. */
void hx_stats_open(GtkWidget *from, HxGame *game);
