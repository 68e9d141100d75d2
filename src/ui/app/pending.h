/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "setup/scenario.h"

#include <gtk/gtk.h>

/* Lets the program link while some of its pages are still being written. */
void hx_editor_open(GtkWidget *from, const HxScenario *scenario);
#pragma weak hx_editor_open
#pragma weak hx_table_new
#pragma weak hx_wizard_open
#pragma weak hx_wizard_quick_start
#pragma weak hx_wizard_has_draft
#pragma weak hx_wizard_resume
#pragma weak hx_help_open_rules
#pragma weak hx_help_open_shortcuts
#pragma weak hx_stats_open
