/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Opens the pages of help. */
#pragma once

#include <gtk/gtk.h>

#include "record/record.h"

/* Each opens a page in the window of `from`. */

/* How to play. It opens on the rules of that game, or with NULL on the primer. */
void hx_help_open_rules(GtkWidget *from, const HxRecord *game);

void hx_help_open_shortcuts(GtkWidget *from);
