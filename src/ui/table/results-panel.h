/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "play/move-input.h"

#include <gtk/gtk.h>

/* What lies beyond one game. */
typedef struct {
    gboolean can_rematch, can_change_board;
    guint n_games;
    guint wins[HX_MAX_SEATS];
} HxEvening;

/* The end of a game: who has won, every score part by part, the evening's tally and the rematch. */
#define HX_TYPE_RESULTS_PANEL (hx_results_panel_get_type())
G_DECLARE_FINAL_TYPE(HxResultsPanel, hx_results_panel, HX, RESULTS_PANEL, GtkBox)

HxResultsPanel *hx_results_panel_new(HxMoveInput *input, const HxEvening *evening);
/* It comes by itself when the game ends. */
void hx_results_panel_toggle(HxResultsPanel *self);
