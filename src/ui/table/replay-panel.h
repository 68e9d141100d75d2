/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "play/move-input.h"

#include <gtk/gtk.h>

/* Where a replay stands, and the two ways out of it. */
GtkWidget *hx_replay_panel_new(HxMoveInput *input);
