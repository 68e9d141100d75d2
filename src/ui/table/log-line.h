/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/table/desk.h"

/* Reading the game's log by index. */

/* How many entries lead up to the position shown. */
guint hx_log_count_past(HxGame *game);
/* An entry's event as the viewer may see it. Its kind is NULL for a note, and past the end. */
HxEvent hx_log_view(HxGame *game, guint index);
/* Whether an entry adds a card to the discard or the pick before it, whose line it then replaces. */
gboolean hx_log_continues_run(HxGame *game, guint index);
/* The sentence for an entry and the run that it ends, after the badge of its clan. */
GtkWidget *hx_log_line_new(HxDesk *desk, guint index);
