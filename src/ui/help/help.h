/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

#include "rules/rules.h"

/* Each opens a window of its own over that of `parent`, or raises the one that is open. */

/* How to play. With `rules`, which it takes a reference to, it opens on the rules of that game;
 * with NULL, on the primer. */
void hx_help_show_rules(GtkWidget *parent, const HxRules *rules);

void hx_help_show_shortcuts(GtkWidget *parent);
