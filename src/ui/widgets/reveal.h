/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Bringing into view what has only just been added to a scrolled window. */
#pragma once

#include <gtk/gtk.h>

/* Scrolls as little as shows it, once it has been given its place. */
void hx_widget_reveal(GtkWidget *widget);
