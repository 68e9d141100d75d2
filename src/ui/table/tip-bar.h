/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "play/move-input.h"

#include <gtk/gtk.h>

/* Explains an idea the first time ever that it comes up. It is invisible while it has no tip. */
GtkWidget *hx_tip_bar_new(HxMoveInput *input);
