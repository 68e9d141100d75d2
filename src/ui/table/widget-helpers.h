/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "play/move-input.h"
#include "ui/widgets/form.h"

/* Small pieces that the table's panels are made of. Their sizes are in the style sheet, in ems, so that the
 * whole table grows with its font. */

/* `size_class` is one of "tiny", "small-art", "medium", "marker", "big" and "huge". */
GtkWidget *hx_sized_art_new(const char *art, guint colour, const char *size_class);
GtkWidget *hx_styled_box_new(GtkOrientation orientation, const char *css_class);
/* Scrolls up and down only, and follows the focus. */
GtkWidget *hx_scroller_new(GtkWidget *child);

/* A picture with a number beside it. */
GtkWidget *hx_chip_new(const char *art);
/* `name` says what is counted and how many, to the pointer and to screen readers. */
void hx_chip_set(GtkWidget *chip, const char *name, const char *count);
void hx_chip_set_art(GtkWidget *chip, const char *art, guint colour);

/* These two tell a screen reader only of a real change. */
void hx_widget_set_name(gpointer widget, const char *accessible_name);
/* The tooltip, and the same as a description. NULL for none. */
void hx_widget_set_help(gpointer widget, const char *text);
/* For a button that shows only an icon. */
void hx_widget_set_name_and_tooltip(gpointer widget, const char *name);
void hx_widget_set_class(gpointer widget, const char *css_class, gboolean on);
/* Moves the focus within and between children in this order, for a widget's focus() method. */
gboolean hx_widget_focus_in_order(GtkWidget *widget, GtkWidget *const *children, guint n_children,
                                  GtkDirectionType direction);
void hx_widget_unparent_children(gpointer widget);

/* For templates, which bind `visible` to whether there is a text, a picture or any card. */
void hx_widget_class_bind_conditions(GtkWidgetClass *klass);

/* The language that a move input speaks now. */
const HxCatalog *hx_move_input_get_catalog(HxMoveInput *input);
