/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "play/repeat-guard.h"

#include <gtk/gtk.h>

/* Sees every click and key of a window before any widget does, and stops those that were meant for the step
 * before: see HxRepeatGuard. */

void hx_input_guard_install(GtkWindow *window);
/* For the window that `widget` is in, if any; so it holds for a page that is about to be shown too. */
void hx_input_guard_raise(GtkWidget *widget, HxGuardLevel level);
/* For a button that people press again and again on purpose, such as Undo. */
void hx_input_guard_exempt(GtkWidget *button);
