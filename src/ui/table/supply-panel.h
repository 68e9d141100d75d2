/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "play/move-input.h"

#include <gtk/gtk.h>

/* The bank, the deck, and whatever the rules keep beside the board. */
GtkWidget *hx_supply_panel_new(HxMoveInput *input);
