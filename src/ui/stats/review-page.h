/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The page that reviews a finished game: chances, luck and the costliest decisions. */
#pragma once

#include <gtk/gtk.h>

#include "model/game-review.h"
#include "model/seat-view.h"

/* Opens it in the window of `from`, and lets the review run until it is closed. `view` gives the names.
 *
 * It activates the actions "win.replay-mistake" and "win.retry-mistake" with the index of a mistake, and
 * "win.replay-at" with a number of moves. */
void hx_review_page_open(GtkWidget *from, HxGameReview *review, HxSeatView *view);
