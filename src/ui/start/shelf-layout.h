/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Cards in equal columns, with a heading under the first row, however many cards that row holds. */
#pragma once

#include <gtk/gtk.h>

#define HX_TYPE_SHELF_LAYOUT (hx_shelf_layout_get_type())
G_DECLARE_FINAL_TYPE(HxShelfLayout, hx_shelf_layout, HX, SHELF_LAYOUT, GtkLayoutManager)

/* Every other child is a card. */
void hx_shelf_layout_set_heading(HxShelfLayout *self, GtkWidget *heading);
/* As last allocated. */
int hx_shelf_layout_get_columns(HxShelfLayout *self);
