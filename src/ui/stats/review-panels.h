/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The finished parts of a review, as panels. */
#pragma once

#include <gtk/gtk.h>

#include "model/game-review.h"
#include "words/words.h"

/* These two need the fortunes. */
GtkWidget *hx_chances_panel_new(HxGameReview *review, const HxWords *words);
GtkWidget *hx_luck_panel_new(HxGameReview *review, const HxWords *words);
/* Needs the mistakes. Each person's name and decisions, without a panel around them. */
GtkWidget *hx_mistake_list_new(HxGameReview *review, const HxWords *words);
