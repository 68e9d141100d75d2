/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The pages on which players look through house rules and write their own. */
#pragma once

#include "play/rule-document.h"

#include <gtk/gtk.h>

void hx_rule_editor_open(GtkWidget *from, HxRuleDocument *document);
/* The player's own rules and the library. */
void hx_rule_editor_open_library(GtkWidget *from);
