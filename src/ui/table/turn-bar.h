/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "play/move-input.h"

#include <gtk/gtk.h>

/* The line above the board: the prompt, the dice, and buttons such as Roll and End turn. */
#define HX_TYPE_TURN_BAR (hx_turn_bar_get_type())
G_DECLARE_FINAL_TYPE(HxTurnBar, hx_turn_bar, HX, TURN_BAR, GtkBox)

HxTurnBar *hx_turn_bar_new(HxMoveInput *input);
/* It takes the focus, and no key does anything there. */
GtkWidget *hx_turn_bar_get_prompt(HxTurnBar *self);
gboolean hx_turn_bar_focus_roll(HxTurnBar *self);
