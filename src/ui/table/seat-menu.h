/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "play/move-input.h"

#include <gtk/gtk.h>

/* Gives a clan's button the menu of this moment: its score, and what can be done about its seat. */
void hx_seat_menu_attach(GtkMenuButton *button, HxMoveInput *input, guint clan);
