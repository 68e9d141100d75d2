/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <adwaita.h>

/* Labels and lists of rows, as the pages' forms use them. */

/* Wraps, and starts at the leading edge. `css_class` may be NULL. */
GtkWidget *hx_label_new(const char *text, const char *css_class);
/* Appends a heading, unless it is NULL, and a list for rows. */
GtkWidget *hx_box_add_list(gpointer box, const char *heading);
/* Appends a row that activates `control`. `subtitle` may be NULL. */
GtkWidget *hx_list_add_row(GtkWidget *list, const char *title, const char *subtitle, GtkWidget *control);
/* A small flat button, with `name` as its tooltip and for a screen reader. */
GtkWidget *hx_icon_button_new(const char *icon, const char *name);
/* For a switch that was put back while it notified, and would go on to tell screen readers the refused state.
 */
void hx_switch_restate(GtkWidget *toggle);
/* Shows and announces why something was refused, or hides the label for NULL. */
void hx_label_show_refusal(GtkWidget *label, const char *reason);
/* The name that a screen reader says, in place of any that GTK takes from a label. */
void hx_accessible_set_name(gpointer accessible, const char *name);
