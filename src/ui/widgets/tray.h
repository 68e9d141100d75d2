/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

/* Pieces to lay on an HxBoardView. Each can be dragged onto it, or pressed. The tray wraps onto more lines
 * where it is narrow.
 *
 * Signals, with a guint:
 *   "picked" (item)      a piece was pressed
 *   "lifted" (item)      a piece is being dragged
 *   "returned" (place)   what lay there on the board was dropped on the tray */
#define HX_TYPE_TRAY (hx_tray_get_type())
G_DECLARE_FINAL_TYPE(HxTray, hx_tray, HX, TRAY, GtkWidget)

typedef struct {
    guint item; /* from HX_FIRST_TRAY_ITEM up */
    const char *art;
    const char *name;
    guint count; /* shown if more than 1; with 0 the piece keeps its place, but cannot be taken */
} HxTrayPiece;

/* `size` is the height of a piece. */
GtkWidget *hx_tray_new(int size);
/* Copies the pieces. The focus stays where it is if the items are the same as before. */
void hx_tray_set_pieces(HxTray *self, const HxTrayPiece *pieces, guint n_pieces);
/* Shows one piece as picked up; 0 for none. */
void hx_tray_set_held(HxTray *self, guint item);
