/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <adwaita.h>

/* The dice as they lie. Its size comes from the style sheet. */
#define HX_TYPE_DICE (hx_dice_get_type())
G_DECLARE_FINAL_TYPE(HxDice, hx_dice, HX, DICE, GtkWidget)

/* `dice` is an hx_dice() value; 0 shows none. Dice of more than six sides show a numeral. */
void hx_dice_set(HxDice *self, guint dice, guint sides);
/* Throws them; they come to rest as they were set. */
void hx_dice_tumble(HxDice *self);
