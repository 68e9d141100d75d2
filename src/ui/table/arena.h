/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/board/board-view.h"
#include "ui/table/desk.h"

/* Lays the table out: the board fills it, and everything else lies on the water around the map. */
#define HX_TYPE_ARENA (hx_arena_get_type())
G_DECLARE_FINAL_TYPE(HxArena, hx_arena, HX, ARENA, GtkWidget)

/* In the order of drawing. */
typedef enum {
    HX_SLOT_TOP,
    HX_SLOT_FIRST_COLUMN, /* a scrolled window; on the left, unless the layout is mirrored */
    HX_SLOT_SECOND_COLUMN,
    HX_SLOT_BOTTOM,
    HX_SLOT_DOCK,   /* under the map, which gives way to it */
    HX_SLOT_NOTICE, /* beside a place */
    HX_SLOT_EFFECTS,
    HX_N_SLOTS,
} HxSlot;

HxArena *hx_arena_new(HxDesk *desk, HxBoardView *board);
/* Every slot must be filled, once and in order. */
void hx_arena_add(HxArena *self, HxSlot slot, GtkWidget *child);
/* HX_PLACE_NONE puts the notice under the prompt. */
void hx_arena_set_notice_place(HxArena *self, HxPlace place);
