/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/widgets/chart.h"

/* What a chart shows, apart from any widget. */

typedef struct {
    char *label;
    GdkRGBA colour; /* transparent if it has none */
} HxChartCategory;

typedef struct {
    HxChartStyle style;
    char *name;
    GdkRGBA colour;
    double *values;
} HxChartSeries;

typedef struct {
    GArray *categories;
    GArray *series;
} HxChartData;

static inline gboolean hx_chart_style_is_line(HxChartStyle style)
{
    return style == HX_CHART_STEPS || style == HX_CHART_LINE;
}

void hx_chart_data_init(HxChartData *data);
void hx_chart_data_clear(HxChartData *data);

/* The distance between grid lines, a round number, and the value at the topmost. */
void hx_chart_data_get_scale(const HxChartData *data, double *step, double *top);

/* The figures of one category, a line for each series. */
char *hx_chart_data_dup_tooltip(const HxChartData *data, guint category);

/* All figures, a line for each series. Steps name only the places where they change, and a line only its ends
 * and where it has moved by the distance between grid lines. */
char *hx_chart_data_dup_description(const HxChartData *data);

/* With one decimal, unless that is 0. */
char *hx_chart_dup_number(double value);

/* Draws with `widget`'s size, font and text colour. `hovered` is a category or -1. */
void hx_chart_draw(const HxChartData *data, GtkWidget *widget, cairo_t *cr, int hovered);

/* The category drawn at `x`, or -1. */
int hx_chart_find_category(const HxChartData *data, GtkWidget *widget, double x);
