/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/table/desk.h"

/* The cards and the costs of one clan of the seat at the screen. */
#define HX_TYPE_HAND_PANEL (hx_hand_panel_get_type())
G_DECLARE_FINAL_TYPE(HxHandPanel, hx_hand_panel, HX, HAND_PANEL, GtkBox)

/* `side` is 0 for the left clan and 1 for the right. */
HxHandPanel *hx_hand_panel_new(HxDesk *desk, guint side);
/* Where its resource cards lie: the cards themselves, or the button that covers them. */
GtkWidget *hx_hand_panel_get_cards(HxHandPanel *self);
/* FALSE if it shows none. */
gboolean hx_hand_panel_focus_development_cards(HxHandPanel *self);
