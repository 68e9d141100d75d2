/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "play/new-game.h"

#include <gtk/gtk.h>

/* The wizard's page: the steps, a panel for each, and the board beside them. */

GtkWidget *hx_wizard_page_new(HxNewGame *game);
/* Goes to the table, or says why the game cannot start. */
void hx_wizard_start_game(GtkWidget *from, HxNewGame *game);
