/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The scenarios' cards: one row, then the rest as More Worlds, under a choice of how many will play. */
#pragma once

#include <gtk/gtk.h>

#define HX_TYPE_SHELF (hx_shelf_get_type())
G_DECLARE_FINAL_TYPE(HxShelf, hx_shelf, HX, SHELF, GtkWidget)

/* Once, before the shelf is shown. Copies the HxScenarios, and returns the first card. */
GtkWidget *hx_shelf_fill(HxShelf *self, const GPtrArray *scenarios);
