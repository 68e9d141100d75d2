/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The page of statistics: rolls, points, luck and cards. */
#pragma once

#include <gtk/gtk.h>

#include "model/seat-view.h"

/* Opens the statistics of a game, up to the position that the view shows, as a page in the window of `from`.
 */
void hx_stats_open(GtkWidget *from, HxSeatView *view);
