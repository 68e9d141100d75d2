/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/chart-data.h"

static HxChartData make_data(HxChartStyle style, const double *values, guint n)
{
    HxChartData data;
    HxChartSeries series = {
        .style = style, .name = g_strdup("<b>%s"), .values = g_memdup2(values, n * sizeof *values)};

    hx_chart_data_init(&data);
    for (guint i = 0; i < n; i++) {
        HxChartCategory category = {.label = g_strdup_printf("%c", 'a' + i)};

        g_array_append_val(data.categories, category);
    }
    g_array_append_val(data.series, series);
    return data;
}

static void test_scale(void)
{
    static const struct {
        double highest, step, top;
    } cases[] = {{0, 1, 1},   {0.4, 1, 1},  {5, 1, 5},    {7, 2, 8},
                 {14, 5, 15}, {50, 10, 50}, {51, 20, 60}, {2600, 1000, 3000}};

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        HxChartData data = make_data(HX_CHART_BARS, (double[]){0, cases[i].highest}, 2);
        double step;
        double top;

        hx_chart_data_get_scale(&data, &step, &top);
        g_assert_cmpfloat(step, ==, cases[i].step);
        g_assert_cmpfloat(top, ==, cases[i].top);
        hx_chart_data_clear(&data);
    }
}

static void test_words(void)
{
    HxChartData data = make_data(HX_CHART_STEPS, (double[]){2, 2, 3.46, 3.98}, 4);
    g_autofree char *description = hx_chart_data_dup_description(&data);
    g_autofree char *tooltip = hx_chart_data_dup_tooltip(&data, 2);

    g_assert_cmpstr(description, ==, "<b>%s; \u2068a\u2069: 2; \u2068c\u2069: 3.5; \u2068d\u2069: 4");
    g_assert_cmpstr(tooltip, ==, "c\n\u2068<b>%s\u2069: 3.5");
    hx_chart_data_clear(&data);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/chart-data/scale", test_scale);
    g_test_add_func("/chart-data/words", test_words);
    return g_test_run();
}
