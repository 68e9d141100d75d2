/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "play/move-input.h"

#include <gtk/gtk.h>

/* What has happened, a line of pictures each. Activating a line replays that moment. */
GtkWidget *hx_log_panel_new(HxMoveInput *input);
