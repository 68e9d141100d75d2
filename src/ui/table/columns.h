/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/table/hand-panel.h"

/* The two columns beside the map. With one clan to a seat, the first lists the clans and the second has the
 * hand; with two, each has one hand and the rivals' clans of that side. */
typedef struct {
    GtkWidget *first, *second;

    HxMoveInput *input;
    HxHandPanel *hands[2];
    GtkWidget *clans[HX_MAX_CLANS];
    GtkWidget *supply, *log;
} HxColumns;

/* The caller gives `first` and `second` a parent. */
void hx_columns_init(HxColumns *self, HxMoveInput *input, HxBoardView *board);
void hx_columns_refresh(HxColumns *self);
/* Where a clan's cards go to and come from; the bank for HX_NOBODY. */
GtkWidget *hx_columns_get_holder(HxColumns *self, guint clan);
