/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "rules/state.h"

#include <gtk/gtk.h>

/* A bar for each resource, and for gold where there is any: how many pips yield it. */
#define HX_TYPE_PIP_CHART (hx_pip_chart_get_type())
G_DECLARE_FINAL_TYPE(HxPipChart, hx_pip_chart, HX, PIP_CHART, GtkBox)

GtkWidget *hx_pip_chart_new(void);
/* `pips` is by resource, with gold as HX_ANY. A bar is full at `full` pips, or at the most that any has. */
void hx_pip_chart_set(HxPipChart *self, const guint pips[HX_ANY + 1], guint full);
/* Adds what a hex of a view is seen to yield. */
void hx_pips_add_hex(guint pips[HX_ANY + 1], const HxRules *rules, const HxState *view, guint hex);
