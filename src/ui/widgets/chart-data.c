/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/chart-data.h"

#include <math.h>

#define MAX_GRID_LINES 5

static void clear_category_cb(gpointer category)
{
    g_free(((HxChartCategory *) category)->label);
}

static void clear_series_cb(gpointer data)
{
    HxChartSeries *series = data;

    g_free(series->name);
    g_free(series->values);
}

void hx_chart_data_init(HxChartData *data)
{
    data->categories = g_array_new(FALSE, FALSE, sizeof(HxChartCategory));
    data->series = g_array_new(FALSE, FALSE, sizeof(HxChartSeries));
    g_array_set_clear_func(data->categories, clear_category_cb);
    g_array_set_clear_func(data->series, clear_series_cb);
}

void hx_chart_data_clear(HxChartData *data)
{
    g_clear_pointer(&data->categories, g_array_unref);
    g_clear_pointer(&data->series, g_array_unref);
}

void hx_chart_data_get_scale(const HxChartData *data, double *step, double *top)
{
    double highest = 1;

    for (guint s = 0; s < data->series->len; s++)
        for (guint c = 0; c < data->categories->len; c++)
            highest = MAX(highest, g_array_index(data->series, HxChartSeries, s).values[c]);

    double least = MAX(highest / MAX_GRID_LINES, 1);
    double power = pow(10, floor(log10(least)));

    *step = power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
    *top = ceil(highest / *step) * *step;
}

char *hx_chart_dup_number(double value)
{
    return g_strdup_printf("%.*f", lround(value * 10) % 10 == 0 ? 0 : 1, value);
}

/* Isolates the name, so that one in another script's direction does not move the number. */
static void append_figure(GString *text, const char *name, double value)
{
    g_autofree char *number = hx_chart_dup_number(value);

    g_string_append_printf(text, "\u2068%s\u2069: %s", name, number);
}

char *hx_chart_data_dup_tooltip(const HxChartData *data, guint category)
{
    GString *text = g_string_new(g_array_index(data->categories, HxChartCategory, category).label);

    for (guint s = 0; s < data->series->len; s++) {
        const HxChartSeries *series = &g_array_index(data->series, HxChartSeries, s);

        g_string_append_c(text, '\n');
        append_figure(text, series->name, series->values[category]);
    }
    return g_string_free(text, FALSE);
}

char *hx_chart_data_dup_description(const HxChartData *data)
{
    GString *text = g_string_new(NULL);
    double step, top;

    hx_chart_data_get_scale(data, &step, &top);
    for (guint s = 0; s < data->series->len; s++) {
        const HxChartSeries *series = &g_array_index(data->series, HxChartSeries, s);
        double named = 0;

        g_string_append_printf(text, "%s%s", s > 0 ? "\n" : "", series->name);
        for (guint c = 0; c < data->categories->len; c++) {
            double change = fabs(series->values[c] - named);
            gboolean is_slight =
                series->style == HX_CHART_LINE && change < step && c + 1 < data->categories->len;

            if (c > 0 && (is_slight || (series->style == HX_CHART_STEPS && change == 0)))
                continue;
            named = series->values[c];
            g_string_append(text, "; ");
            append_figure(text, g_array_index(data->categories, HxChartCategory, c).label, named);
        }
    }
    return g_string_free(text, FALSE);
}
