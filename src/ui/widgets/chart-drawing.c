/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Lays out and paints a chart with Cairo. */
#include "ui/widgets/chart-data.h"

#include <math.h>

#include "ui/compat.h"

#define GAP 6
#define MAX_BAR_WIDTH 44
#define LINE_WIDTH 2.5
#define SWATCH 14

typedef struct {
    const HxChartData *data;
    cairo_t *cr;
    PangoLayout *layout;
    GdkRGBA ink;
    double width;
    double left, right, top, bottom; /* of the plot */
    double slot;                     /* the width of a category */
    double line_height;
    double step, highest;
} Plot;

static const HxChartSeries *get_series(const Plot *plot, guint index)
{
    return &g_array_index(plot->data->series, HxChartSeries, index);
}

static const HxChartCategory *get_category(const Plot *plot, guint index)
{
    return &g_array_index(plot->data->categories, HxChartCategory, index);
}

/* Counts among the first `limit` series. */
static guint count_style(const Plot *plot, HxChartStyle style, guint limit)
{
    guint count = 0;

    for (guint s = 0; s < limit; s++)
        count += get_series(plot, s)->style == style;
    return count;
}

/* Prepares `text` for show_text() and returns its width, which is at most `room`. */
static double set_text(const Plot *plot, const char *text, double room)
{
    PangoRectangle extents;

    pango_layout_set_width(plot->layout, (int) (MAX(room, 1) * PANGO_SCALE));
    pango_layout_set_text(plot->layout, text, -1);
    pango_layout_get_pixel_extents(plot->layout, NULL, &extents);
    return extents.width;
}

static double set_number(const Plot *plot, double value)
{
    g_autofree char *number = hx_chart_dup_number(value);

    return set_text(plot, number, 100);
}

static void set_ink(const Plot *plot, double alpha)
{
    cairo_set_source_rgba(plot->cr, plot->ink.red, plot->ink.green, plot->ink.blue, plot->ink.alpha * alpha);
}

/* `align` is 0 to start at `x`, 0.5 to centre there and 1 to end there. */
static void show_text(const Plot *plot, double x, double middle, double align)
{
    PangoRectangle extents;

    pango_layout_get_pixel_extents(plot->layout, NULL, &extents);
    set_ink(plot, 1);
    cairo_move_to(plot->cr, round(x - extents.x - extents.width * align),
                  round(middle - extents.height / 2.0));
    pango_cairo_show_layout(plot->cr, plot->layout);
    cairo_new_path(plot->cr);
}

static gboolean has_legend(const Plot *plot)
{
    guint n_series = plot->data->series->len;

    return count_style(plot, HX_CHART_BARS, n_series) + count_style(plot, HX_CHART_MARKS, n_series) > 1;
}

static Plot lay_out(const HxChartData *data, GtkWidget *widget, PangoLayout *layout)
{
    Plot plot = {.data = data, .layout = layout, .width = gtk_widget_get_width(widget)};
    double names = 0;
    int line_height;

    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    hx_chart_data_get_scale(data, &plot.step, &plot.highest);
    /* The highest number need not be the widest. */
    for (int i = 0; i * plot.step <= plot.highest; i++)
        plot.left = MAX(plot.left, set_number(&plot, i * plot.step) + GAP);
    pango_layout_get_pixel_size(layout, NULL, &line_height);
    for (guint s = 0; s < data->series->len; s++)
        if (hx_chart_style_is_line(get_series(&plot, s)->style))
            names = MAX(names, set_text(&plot, get_series(&plot, s)->name, plot.width / 3) + SWATCH + GAP);

    plot.line_height = line_height;
    plot.right = plot.width - names;
    plot.top = line_height * (has_legend(&plot) ? 2.3 : 1);
    plot.bottom = gtk_widget_get_height(widget) - line_height - GAP;
    plot.slot = (plot.right - plot.left) / MAX(data->categories->len, 1);
    return plot;
}

static double get_x(const Plot *plot, guint category)
{
    return plot->left + plot->slot * (category + 0.5);
}

static double get_y(const Plot *plot, double value)
{
    return plot->bottom - (plot->bottom - plot->top) * value / plot->highest;
}

static void draw_axes(const Plot *plot)
{
    guint n_categories = plot->data->categories->len;
    /* Few categories are all named, if need be in part; of many, every so many are. */
    guint stride =
        plot->slot >= 1.2 * plot->line_height ? 1 : (guint) ceil(3 * plot->line_height / plot->slot);

    if (stride > 2)
        stride = (stride + 4) / 5 * 5;
    for (int i = 0; i * plot->step <= plot->highest; i++) {
        double y = round(get_y(plot, i * plot->step));

        set_ink(plot, i == 0 ? 0.6 : 0.13);
        cairo_rectangle(plot->cr, plot->left, y, plot->right - plot->left, 1);
        cairo_fill(plot->cr);
        set_number(plot, i * plot->step);
        show_text(plot, plot->left - GAP, y, 1);
    }
    for (guint c = 0; c < n_categories; c += stride) {
        set_text(plot, get_category(plot, c)->label, plot->slot * stride);
        show_text(plot, get_x(plot, c), plot->bottom + GAP + plot->line_height / 2, 0.5);
    }
}

/* The outline keeps white on a light ground, and brown on a dark one, in sight. */
static void fill_with_outline(const Plot *plot, const GdkRGBA *colour)
{
    gdk_cairo_set_source_rgba(plot->cr, colour);
    cairo_fill_preserve(plot->cr);
    set_ink(plot, 0.45);
    cairo_set_line_width(plot->cr, 1);
    cairo_stroke(plot->cr);
}

static double get_bar_width(const Plot *plot)
{
    return MIN(plot->slot * 0.7 / MAX(count_style(plot, HX_CHART_BARS, plot->data->series->len), 1),
               MAX_BAR_WIDTH);
}

static double get_bar_left(const Plot *plot, guint index, guint category)
{
    double place = count_style(plot, HX_CHART_BARS, index) -
                   count_style(plot, HX_CHART_BARS, plot->data->series->len) / 2.0;

    return round(get_x(plot, category) + place * get_bar_width(plot)) + 0.5;
}

static void draw_bars(const Plot *plot, guint index)
{
    const HxChartSeries *series = get_series(plot, index);

    for (guint c = 0; c < plot->data->categories->len; c++) {
        const GdkRGBA *own = &get_category(plot, c)->colour;
        double y = round(get_y(plot, series->values[c])) + 0.5;

        cairo_rectangle(plot->cr, get_bar_left(plot, index, c), y, floor(get_bar_width(plot)),
                        round(plot->bottom) + 0.5 - y);
        fill_with_outline(plot, own->alpha > 0 ? own : &series->colour);
    }
}

/* Each rubs out the grid line or the mark that would strike through it. */
static void draw_bar_values(const Plot *plot, guint index)
{
    const HxChartSeries *series = get_series(plot, index);

    for (guint c = 0; c < plot->data->categories->len; c++) {
        double width = set_number(plot, series->values[c]);
        double x = get_bar_left(plot, index, c) + get_bar_width(plot) / 2;
        double y = round(get_y(plot, series->values[c]) - plot->line_height - 1);

        if (width > get_bar_width(plot) * 1.4)
            continue;
        cairo_set_operator(plot->cr, CAIRO_OPERATOR_CLEAR);
        cairo_rectangle(plot->cr, round(x - width / 2) - 2, y, width + 4, plot->line_height - 1);
        cairo_fill(plot->cr);
        cairo_set_operator(plot->cr, CAIRO_OPERATOR_OVER);
        show_text(plot, x, y + plot->line_height / 2, 0.5);
    }
}

static void draw_mark(const Plot *plot, double x, double y, double width)
{
    set_ink(plot, 1);
    cairo_rectangle(plot->cr, round(x - width / 2), round(y) - 1, round(width), 2);
    cairo_fill(plot->cr);
}

static void draw_marks(const Plot *plot, const HxChartSeries *series)
{
    for (guint c = 0; c < plot->data->categories->len; c++)
        draw_mark(plot, get_x(plot, c), get_y(plot, series->values[c]),
                  MIN(get_bar_width(plot) + 2 * GAP, plot->slot - 2));
}

/* Where the name of a line goes: level with its end, unless lower names push it up or the top of
 * the chart pushes it down. */
static double get_name_y(const Plot *plot, guint index)
{
    guint last = plot->data->categories->len - 1;
    guint n_series = plot->data->series->len;
    g_autofree int *ranks = g_new0(int, n_series); /* from the bottom */
    double y = plot->bottom;

    for (guint a = 0; a < n_series; a++)
        for (guint b = 0; b < n_series; b++) {
            double lead = get_series(plot, a)->values[last] - get_series(plot, b)->values[last];

            ranks[a] += lead > 0 || (lead == 0 && a < b);
        }
    for (guint s = 0; s < n_series; s++)
        if (ranks[s] <= ranks[index])
            y = MIN(y, get_y(plot, get_series(plot, s)->values[last]) -
                           (ranks[index] - ranks[s]) * plot->line_height);
    return MAX(y, ((int) n_series - ranks[index] - 0.5) * plot->line_height);
}

static void draw_line(const Plot *plot, guint index)
{
    const HxChartSeries *series = get_series(plot, index);
    gboolean has_steps = series->style == HX_CHART_STEPS;
    /* Equal values would hide one line under another. */
    double shift = has_steps * LINE_WIDTH * (index - (plot->data->series->len - 1) / 2.0);
    double y = get_y(plot, series->values[0]) + shift;
    double name_y = get_name_y(plot, index);

    cairo_move_to(plot->cr, plot->left, y);
    for (guint c = 1; c < plot->data->categories->len; c++) {
        double x = has_steps ? plot->left + plot->slot * c : get_x(plot, c);

        if (has_steps)
            cairo_line_to(plot->cr, x, y);
        y = get_y(plot, series->values[c]) + shift;
        cairo_line_to(plot->cr, x, y);
    }
    cairo_line_to(plot->cr, plot->right, y);
    set_ink(plot, 0.5);
    cairo_set_line_width(plot->cr, LINE_WIDTH + 1.5);
    cairo_stroke_preserve(plot->cr);
    gdk_cairo_set_source_rgba(plot->cr, &series->colour);
    cairo_set_line_width(plot->cr, LINE_WIDTH);
    cairo_stroke(plot->cr);

    /* Too thin to be taken for part of the line. */
    cairo_move_to(plot->cr, plot->right, y);
    cairo_line_to(plot->cr, plot->right + SWATCH - 4, name_y);
    set_ink(plot, 0.35);
    cairo_set_line_width(plot->cr, 1);
    cairo_stroke(plot->cr);
    cairo_arc(plot->cr, plot->right + SWATCH - 4, name_y, 4.5, 0, 2 * G_PI);
    fill_with_outline(plot, &series->colour);
    set_text(plot, series->name, plot->width / 3);
    show_text(plot, plot->right + SWATCH + GAP, name_y, 0);
}

static void draw_legend(const Plot *plot)
{
    double x = plot->left;
    double y = round(plot->line_height / 2);
    double room = (plot->right - plot->left) / plot->data->series->len - SWATCH - 3 * GAP;

    for (guint s = 0; s < plot->data->series->len; s++) {
        const HxChartSeries *series = get_series(plot, s);

        if (series->style == HX_CHART_MARKS) {
            draw_mark(plot, x + SWATCH / 2.0, y, SWATCH);
        } else {
            cairo_rectangle(plot->cr, x + 0.5, y - 4.5, SWATCH, 10);
            fill_with_outline(plot, &series->colour);
        }
        x += SWATCH + GAP;

        double width = set_text(plot, series->name, room);

        show_text(plot, x, y, 0);
        x += width + 2 * GAP;
    }
}

void hx_chart_draw(const HxChartData *data, GtkWidget *widget, cairo_t *cr, int hovered)
{
    if (data->categories->len == 0)
        return;

    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(widget, NULL);
    Plot plot = lay_out(data, widget, layout);

    plot.cr = cr;
    hx_widget_get_color(widget, &plot.ink);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    if (hovered >= 0) {
        set_ink(&plot, 0.1);
        cairo_rectangle(cr, plot.left + plot.slot * hovered, plot.top, plot.slot, plot.bottom - plot.top);
        cairo_fill(cr);
    }
    cairo_push_group(cr);
    draw_axes(&plot);
    for (guint s = 0; s < data->series->len; s++) {
        if (get_series(&plot, s)->style == HX_CHART_BARS)
            draw_bars(&plot, s);
        else if (get_series(&plot, s)->style == HX_CHART_MARKS)
            draw_marks(&plot, get_series(&plot, s));
        else
            draw_line(&plot, s);
    }
    for (guint s = 0; s < data->series->len; s++)
        if (get_series(&plot, s)->style == HX_CHART_BARS)
            draw_bar_values(&plot, s);
    if (has_legend(&plot))
        draw_legend(&plot);
    cairo_pop_group_to_source(cr);
    cairo_paint(cr);
}

int hx_chart_find_category(const HxChartData *data, GtkWidget *widget, double x)
{
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(widget, NULL);
    Plot plot = lay_out(data, widget, layout);
    double index = floor((x - plot.left) / plot.slot);

    return index >= 0 && index < data->categories->len ? (int) index : -1;
}
