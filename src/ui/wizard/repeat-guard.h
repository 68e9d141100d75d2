/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

/* Keeps the rest of a double click, and the repeats of a held Return or space, from what comes next. */

/* Says that the latest click or key has done its work. It holds for the whole window of `widget`, so also
 * for a page that is about to be shown. */
void hx_repeat_guard_arm(GtkWidget *widget);
