/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "play/new-game.h"

/* Turns a person's presses on the board and the tray into a new game's layout.
 *
 * While a lot has empty places, the tray's next piece is in hand, so that one press lays it. Pieces that
 * leave no choice lay themselves. "changed" is emitted when the game, the phase or what is in hand changes.
 */
#define HX_TYPE_LAYOUT_EDITOR (hx_layout_editor_get_type())
G_DECLARE_FINAL_TYPE(HxLayoutEditor, hx_layout_editor, HX, LAYOUT_EDITOR, GObject)

/* A phase is what is being handled: an HxLayer, or before those the island itself. */
#define HX_PHASE_PICK (HX_LAYER_PORT + 1)
#define HX_N_PHASES (HX_PHASE_PICK + 1)

typedef struct {
    HxLayer layer;
    guint value; /* a terrain, a number, or a port's kind */
} HxLayoutPiece;

/* What lies beside the board: pieces of one layer. */
typedef struct {
    HxLayer layer;
    gboolean is_spare; /* discs that the complete centre has left over */
    guint n_kinds;
    struct {
        guint value;
        guint count; /* how many can be taken */
    } kinds[G_SIZEOF_MEMBER(HxStock, discs)];
} HxLayoutTray;

HxLayoutEditor *hx_layout_editor_new(HxNewGame *game);
HxNewGame *hx_layout_editor_get_game(HxLayoutEditor *self);

guint hx_layout_editor_get_phase(HxLayoutEditor *self);
void hx_layout_editor_set_phase(HxLayoutEditor *self, guint phase);

/* The places that can be pressed in a phase. */
guint hx_layout_editor_list_places(HxLayoutEditor *self, guint phase, HxPlace places[HX_MAX_HEXES]);
/* The first of the present phase's that is empty, or HX_PLACE_NONE. */
HxPlace hx_layout_editor_find_empty(HxLayoutEditor *self);
/* The value of the present phase's piece there, or -1. */
int hx_layout_editor_get_value(HxLayoutEditor *self, HxPlace place);
HxLayoutTray hx_layout_editor_get_tray(HxLayoutEditor *self);
/* The piece of the tray that a press on an empty place would lay, if there is one. */
gboolean hx_layout_editor_get_held(HxLayoutEditor *self, HxLayoutPiece *piece);
/* Whether the person took that piece themselves; it then also replaces one that is laid. */
gboolean hx_layout_editor_has_taken(HxLayoutEditor *self);
/* The first of two places to swap, or HX_PLACE_NONE. */
HxPlace hx_layout_editor_get_selected(HxLayoutEditor *self);

void hx_layout_editor_press_place(HxLayoutEditor *self, HxPlace place);
void hx_layout_editor_press_piece(HxLayoutEditor *self, HxLayoutPiece piece);
/* Drags: from the tray, from place to place, and back to the tray. Each returns whether it did anything. */
gboolean hx_layout_editor_put(HxLayoutEditor *self, HxLayoutPiece piece, HxPlace place);
gboolean hx_layout_editor_swap(HxLayoutEditor *self, HxPlace place, HxPlace other);
gboolean hx_layout_editor_lift(HxLayoutEditor *self, HxPlace place);
/* Puts back what was taken or selected. */
gboolean hx_layout_editor_let_go(HxLayoutEditor *self);

/* All the pieces that a lot comes with. */
HxStock hx_lot_get_full_stock(const HxSetup *setup, guint lot);
