/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

/* Within the widget, Return and Space count only when they go down, not as they repeat. That holds too for a
 * key that went down elsewhere, before the focus came here. */
void hx_widget_ignore_held_activation(GtkWidget *widget);
