/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "setup/scenario.h"

#include <gtk/gtk.h>

/* Shows the editor in the window that holds `from`: on one of the user's scenarios, on a copy of a built-in
 * one, or on a new one for NULL. It takes up whatever was left unsaved of the same scenario. */
void hx_editor_open(GtkWidget *from, const HxScenario *scenario);
