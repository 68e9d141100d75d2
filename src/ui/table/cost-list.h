/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/table/desk.h"

/* What a clan can build and do, each with its cost and with what stands in its way.
 * `side` is that of the clan in the seat at the screen. */
GtkWidget *hx_cost_list_new(HxDesk *desk, guint side);
/* The verb of a row, counted from 0, or NULL. */
const HxVerb *hx_cost_list_get_verb(const HxRules *rules, guint row);
