/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/table/desk.h"

/* Small pieces that the table's panels are made of. Their sizes are in the style sheet, in ems, so that the
 * whole table grows with its font. */

/* `size_class` is one of "tiny", "small-art", "medium", "big", "huge" and "card-art". */
GtkWidget *hx_part_art(const char *art, guint colour, const char *size_class);
/* A wrapping label. `css_class` may be NULL. */
GtkWidget *hx_part_label(const char *text, const char *css_class);
GtkWidget *hx_part_box(GtkOrientation orientation, const char *css_class);
/* A box for a panel of the dock: a row where there is room, so that the map need give less way. */
GtkWidget *hx_part_panel(HxDesk *desk);
/* A button whose label wraps. `callback` is connected swapped. */
GtkWidget *hx_part_button(const char *label, const char *css_class, GCallback callback, gpointer data);
GtkWidget *hx_part_icon_button(const char *icon, const char *label, GCallback callback, gpointer data);
/* A resource or development card to press. `count` is set to the label on it. */
GtkWidget *hx_part_card(const char *kind, GtkWidget **count);
/* A clan's badge and name. */
GtkWidget *hx_part_clan(HxDesk *desk, guint clan);
/* A picture for each of a few cards, or one with a count for many. */
GtkWidget *hx_part_cards(HxCards cards, const char *size_class);
/* Fades those of them that `hand` lacks; none for NULL. */
void hx_part_cards_mark_missing(GtkWidget *cards, const HxCards *hand);

/* A picture with a number beside it. */
GtkWidget *hx_chip_new(const char *art);
/* `title` says what is counted, to the pointer and to screen readers. */
void hx_chip_set(GtkWidget *chip, const char *title, guint count);
void hx_chip_set_art(GtkWidget *chip, const char *art, guint colour);

/* Interned names of pictures: "card" and "ore" give "card-ore". */
const char *hx_art_name(const char *family, const char *kind);
const char *hx_verb_get_art(const HxVerb *verb);

/* "7 points" */
char *hx_dup_points(guint points);

/* Keeps a copy of `text` under `key`. FALSE if that is what it had, and the widget needs no update. */
gboolean hx_widget_remember(GtkWidget *widget, const char *key, const char *text);
void hx_widget_set_label(GtkWidget *widget, const char *accessible_name);
/* What hx_widget_set_label() gave it, or NULL. */
const char *hx_widget_get_label(GtkWidget *widget);
/* The tooltip, and the same for screen readers. NULL for none. */
void hx_widget_set_help(GtkWidget *widget, const char *text);
void hx_widget_set_class(GtkWidget *widget, const char *css_class, gboolean on);
/* Gives it the style of one HxColour, or of none. */
void hx_widget_set_colour(GtkWidget *widget, guint colour);
/* Moves the focus within and between children in this order, for a widget's focus() method. */
gboolean hx_widget_focus_in_order(GtkWidget *widget, GtkWidget *const *children, guint n_children,
                                  GtkDirectionType direction);
/* Keeps left on the left in every language. */
void hx_widget_keep_sides(GtkWidget *widget);

/* A small number for a callback to find on the widget that it was called for. */
void hx_widget_set_index(GtkWidget *widget, guint index);
guint hx_widget_get_index(gpointer widget);
