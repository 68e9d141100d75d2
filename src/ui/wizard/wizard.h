/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "setup/scenario.h"

#include <gtk/gtk.h>

/* The ways into a new game. Each acts on the window that holds `from`, copies the scenario, and ends in
 * hx_page_play(). */

/* Shows the wizard. It takes up an unfinished set-up of the same scenario. */
void hx_wizard_open(GtkWidget *from, const HxScenario *scenario);
/* Starts with the last-used players: at once, or where people have home islands with laying those.
 * `n_players` may be 0 for the last-used number. */
void hx_wizard_quick_start(GtkWidget *from, const HxScenario *scenario, guint n_players);

/* Whether a wizard was left unfinished, in this run or an earlier one. */
gboolean hx_wizard_has_draft(void);
void hx_wizard_resume(GtkWidget *from);
