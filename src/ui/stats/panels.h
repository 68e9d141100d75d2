/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the pages of statistics and of the review are made of. */
#pragma once

#include <gtk/gtk.h>

/* It wraps rather than widen its panel. */
GtkWidget *hx_stats_label_new(const char *text, const char *css_class);
/* `note` may be NULL. */
GtkWidget *hx_stats_panel_new(const char *title, GtkWidget *content, const char *note);
/* A grid of figures that takes the focus, so that a screen reader can read it out. */
GtkWidget *hx_stats_grid_new(void);
void hx_stats_grid_describe(GtkWidget *grid, const char *title, const char *description);
/* For an HxColour. */
GdkRGBA hx_stats_get_colour(guint colour);
