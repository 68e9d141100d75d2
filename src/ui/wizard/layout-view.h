/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "play/layout-editor.h"
#include "ui/board/board-view.h"

/* Shows a layout editor: the wizard's board, with the prompt above it and the tray below. */
#define HX_TYPE_LAYOUT_VIEW (hx_layout_view_get_type())
G_DECLARE_FINAL_TYPE(HxLayoutView, hx_layout_view, HX, LAYOUT_VIEW, GtkBox)

GtkWidget *hx_layout_view_new(HxLayoutEditor *editor);
/* Focuses the place where the work goes on. FALSE if there is none. */
gboolean hx_layout_view_focus(HxLayoutView *self);

/* Sets the board's scene and targets. */
void hx_layout_scene_show(HxLayoutEditor *editor, HxBoardView *board, gboolean animate);
/* Interned. */
const char *hx_layout_piece_get_art(HxLayoutPiece piece);
