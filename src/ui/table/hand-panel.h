/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/table/clan-panel.h"

/* One clan of the seat in front: its cards or their cover, and its list of things to build and do. */
#define HX_TYPE_HAND_PANEL (hx_hand_panel_get_type())
G_DECLARE_FINAL_TYPE(HxHandPanel, hx_hand_panel, HX, HAND_PANEL, GtkBox)

HxHandPanel *hx_hand_panel_new(HxMoveInput *input, HxBoardView *board, guint side);
/* The resource cards, or their cover. */
GtkWidget *hx_hand_panel_get_cards(HxHandPanel *self);
gboolean hx_hand_panel_focus_development_cards(HxHandPanel *self);
