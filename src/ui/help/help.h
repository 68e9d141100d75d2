/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Opens the pages of help. */
#pragma once

#include <gtk/gtk.h>

#include "rules/rules.h"

/* Each opens a page in the window of `from`. */

/* How to play. With `rules`, which it takes a reference to, it opens on the rules of that game;
 * with NULL, on the primer. */
void hx_help_open_rules(GtkWidget *from, const HxRules *rules);

void hx_help_open_shortcuts(GtkWidget *from);
