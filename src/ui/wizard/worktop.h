/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/board/board-view.h"
#include "ui/wizard/view.h"

/* The wizard's board, with the prompt above it and the tray below. */
#define HX_TYPE_WORKTOP (hx_worktop_get_type())
G_DECLARE_FINAL_TYPE(HxWorktop, hx_worktop, HX, WORKTOP, HxDraftView)

GtkWidget *hx_worktop_new(HxDraft *draft);
/* Focuses where the work goes on: the tray, or else the board. FALSE if there is nothing to do in either. */
gboolean hx_worktop_focus(HxWorktop *self);

/* --- What a person holds, and what they can do with it (worktop-moves.c). --- */

/* A grip is 0, a piece of the tray (an item), or the place of one on the board. */
#define hx_worktop_item(layer, value) (HX_FIRST_TRAY_ITEM + ((layer) << 8 | (value)))
#define hx_worktop_is_item(grip) ((grip) >= HX_FIRST_TRAY_ITEM)
#define hx_worktop_item_layer(item) (((item) -HX_FIRST_TRAY_ITEM) >> 8)
#define hx_worktop_item_value(item) (0xff & (item))
#define HX_WORKTOP_MAX_PLACES HX_MAX_HEXES

/* The places that can be pressed in a phase. */
guint hx_worktop_list_places(HxDraft *draft, guint phase, HxPlace places[HX_WORKTOP_MAX_PLACES]);
/* The kind of tile, disc or port that the phase handles there, or -1 for an empty place. */
int hx_worktop_get_piece(HxDraft *draft, HxPlace place);
/* Whether pieces that are laid can be picked up again. */
gboolean hx_worktop_can_rearrange(HxDraft *draft);
/* Puts down what is held, or swaps it with what is there. */
gboolean hx_worktop_drop(HxDraft *draft, guint grip, HxPlace place);
/* Returns a piece to the tray. */
gboolean hx_worktop_lift(HxDraft *draft, HxPlace place);
/* Whether the lot being laid has a tray. */
gboolean hx_worktop_has_tray(HxDraft *draft);
HxStock hx_worktop_get_full_stock(HxDraft *draft, guint lot);

/* --- What is shown (worktop-scene.c). --- */

void hx_worktop_show_scene(HxDraft *draft, HxBoardView *board, guint grip, gboolean animate);
/* What to do now; in the first steps, the scenario's description. */
char *hx_worktop_dup_prompt(HxDraft *draft);
/* Interned. */
const char *hx_worktop_get_art(HxLayer layer, guint value);
char *hx_worktop_dup_piece_name(HxLayer layer, guint value);
char *hx_worktop_dup_island_name(guint home);
char *hx_worktop_dup_island_discs(HxDraft *draft, guint home);
