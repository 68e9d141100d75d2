/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

/* Makes the area draw a beach, where the sea above it meets the table below. */
void hx_shore_draw_in(GtkDrawingArea *area);
