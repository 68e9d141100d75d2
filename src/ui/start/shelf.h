/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The section More Worlds: scenarios' cards, under a choice of how many will play. */
#pragma once

#include "setup/scenario.h"

#include <gtk/gtk.h>

#define HX_TYPE_SHELF (hx_shelf_get_type())
G_DECLARE_FINAL_TYPE(HxShelf, hx_shelf, HX, SHELF, GtkBox)

/* Before the shelf is shown. */
void hx_shelf_add(HxShelf *self, const HxScenario *scenario);

/* A flow box's cell around a card, which leaves the focus to the card's buttons. */
GtkWidget *hx_card_cell_new(GtkWidget *card, const char *name);
