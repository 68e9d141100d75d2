/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/table/desk.h"

/* Moves through the history. Visible only during a replay. */
GtkWidget *hx_replay_bar_new(HxDesk *desk);
gboolean hx_replay_bar_focus_slider(GtkWidget *widget);
/* Goes that many moves on, or back, as far as there are any. */
void hx_replay_step(HxGame *game, int moves);
