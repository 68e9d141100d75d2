/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "record/record.h"

#include <adwaita.h>

/* What a page may ask of the window. `from` is any widget in the window.
 *
 * A page is a view of a model that outlives it: when the language changes, the window drops the page and
 * builds it again. All text is plain, never markup. */

/* Returns a new, floating page. */
typedef GtkWidget *(*HxPageBuilder)(gpointer model);

/* Shows a page over the current one until the action "win.back". Takes the model; `free_model` may be NULL.
 */
void hx_page_push(GtkWidget *from, HxPageBuilder build, gpointer model, GDestroyNotify free_model);

/* Closes every page but the start page, and shows the table of a new game. Takes the record. */
void hx_page_play(GtkWidget *from, HxRecord *record);

/* The header bar that a page puts at its top, with Back and the main menu. `subtitle` may be NULL, and so may
 * `section`, the page's own items for the menu. Pack more into it as needed. */
AdwHeaderBar *hx_page_header_new(const char *title, const char *subtitle, GMenuModel *section);

/* Gives a menu button without a label its tooltip and its accessible name. */
void hx_page_name_menu_button(GtkMenuButton *button, const char *name);

void hx_page_toast(GtkWidget *from, const char *text);

/* Says what failed, with the error's message as the cause. */
void hx_page_show_error(GtkWidget *from, const char *heading, const GError *error);
