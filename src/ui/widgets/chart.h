/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

/* A bar or line chart of values from zero up. It shows the figures under the pointer in a tooltip
 * and gives all of them to screen readers. Every string is plain text and is copied.
 *
 * The signal "activated" (category) comes for a click on one. */

typedef enum {
    HX_CHART_BARS,  /* a bar for each category, with its value written on top */
    HX_CHART_MARKS, /* a dash for each category, such as the value that was expected */
    HX_CHART_STEPS, /* a line across the categories, with its name at the end */
    HX_CHART_LINE,  /* the same, straight from each value to the next */
} HxChartStyle;

#define HX_TYPE_CHART (hx_chart_get_type())
G_DECLARE_FINAL_TYPE(HxChart, hx_chart, HX, CHART, GtkWidget)

/* `title` is the accessible name; it is not drawn. */
GtkWidget *hx_chart_new(const char *title);

/* Removes all categories and series. */
void hx_chart_clear(HxChart *self);

/* Adds a place along the horizontal axis. All categories come before the first series.
 * `colour`, if not NULL, overrides that of the bars there. */
void hx_chart_add_category(HxChart *self, const char *label, const GdkRGBA *colour);

/* `values` has one entry for each category. `colour` may be NULL. */
void hx_chart_add_series(HxChart *self, HxChartStyle style, const char *name, const GdkRGBA *colour,
                         const double *values);
