/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/table/columns.h"

/* Lays the table out: the board fills it, and everything else lies on the water around the map. The map's
 * room depends only on the window's size, so nothing that comes or goes moves it. */
#define HX_TYPE_TABLE_LAYOUT (hx_table_layout_get_type())
G_DECLARE_FINAL_TYPE(HxTableLayout, hx_table_layout, HX, TABLE_LAYOUT, GtkWidget)

/* In the order of drawing, after the board and the columns. */
typedef enum {
    HX_SLOT_TOP,
    HX_SLOT_STAGES,
    HX_SLOT_ASIDE,   /* at the foot of the column that the panel leaves free */
    HX_SLOT_RESULTS, /* in the middle */
    HX_SLOT_PANEL,   /* an AdwBin with a scroller: at the foot of its clan's column, or beside its place */
    HX_SLOT_NOTICE,  /* beside a place */
    HX_SLOT_EFFECTS,
    HX_N_SLOTS,
} HxSlot;

HxTableLayout *hx_table_layout_new(HxMoveInput *input, HxBoardView *board, HxColumns *columns);
/* Every slot must be filled, once and in order. */
void hx_table_layout_add(HxTableLayout *self, HxSlot slot, GtkWidget *child);
/* HX_PLACE_NONE puts the notice under the prompt. */
void hx_table_layout_set_notice_place(HxTableLayout *self, HxPlace place);
