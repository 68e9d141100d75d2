/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "play/move-input.h"

#include <gtk/gtk.h>

/* The slider over the whole game, which takes the turn bar's place during a replay. */
GtkWidget *hx_replay_bar_new(HxMoveInput *input);
gboolean hx_replay_bar_focus_slider(GtkWidget *bar);
