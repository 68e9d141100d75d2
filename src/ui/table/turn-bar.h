/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/table/desk.h"

/* Who must do what, the dice, and the buttons that move a turn on. */
#define HX_TYPE_TURN_BAR (hx_turn_bar_get_type())
G_DECLARE_FINAL_TYPE(HxTurnBar, hx_turn_bar, HX, TURN_BAR, GtkBox)

HxTurnBar *hx_turn_bar_new(HxDesk *desk);
/* The prompt, and what the tool in hand asks for. */
char *hx_turn_bar_dup_prompt(HxTurnBar *self);
/* Focuses the button that moves the game on. FALSE if there is none. */
gboolean hx_turn_bar_focus_next_step(HxTurnBar *self);
