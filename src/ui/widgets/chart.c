/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/chart.h"

#include "ui/widgets/chart-data.h"

struct _HxChart {
    GtkWidget parent_instance;

    HxChartData data;
    int hovered;
};

G_DEFINE_FINAL_TYPE(HxChart, hx_chart, GTK_TYPE_WIDGET)

static void set_hovered(HxChart *self, int category)
{
    if (self->hovered == category)
        return;
    self->hovered = category;

    g_autofree char *tooltip = category < 0 ? NULL : hx_chart_data_dup_tooltip(&self->data, (guint) category);

    gtk_widget_set_tooltip_text(GTK_WIDGET(self), tooltip);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void motion_cb(HxChart *self, double x, double y)
{
    set_hovered(self, hx_chart_find_category(&self->data, GTK_WIDGET(self), x));
}

static void leave_cb(HxChart *self)
{
    set_hovered(self, -1);
}

static void released_cb(HxChart *self, int n_presses, double x, double y)
{
    int category = hx_chart_find_category(&self->data, GTK_WIDGET(self), x);

    if (category >= 0)
        g_signal_emit_by_name(self, "activated", (guint) category);
}

static void data_changed(HxChart *self)
{
    g_autofree char *description = hx_chart_data_dup_description(&self->data);

    set_hovered(self, -1);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description,
                                   -1);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void hx_chart_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    HxChart *self = HX_CHART(widget);
    graphene_rect_t bounds =
        GRAPHENE_RECT_INIT(0, 0, (float) gtk_widget_get_width(widget), (float) gtk_widget_get_height(widget));
    cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &bounds);

    hx_chart_draw(&self->data, widget, cr, self->hovered);
    cairo_destroy(cr);
}

static void hx_chart_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                             int *natural, int *minimum_baseline, int *natural_baseline)
{
    *minimum = orientation == GTK_ORIENTATION_HORIZONTAL ? 240 : 170;
    *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? 420 : 200;
}

static void hx_chart_finalize(GObject *object)
{
    hx_chart_data_clear(&HX_CHART(object)->data);
    G_OBJECT_CLASS(hx_chart_parent_class)->finalize(object);
}

static void hx_chart_class_init(HxChartClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = hx_chart_finalize;
    widget_class->snapshot = hx_chart_snapshot;
    widget_class->measure = hx_chart_measure;
    g_signal_new("activated", HX_TYPE_CHART, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_UINT);
    gtk_widget_class_set_css_name(widget_class, "chart");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void hx_chart_init(HxChart *self)
{
    GtkEventController *motion = gtk_event_controller_motion_new();
    GtkGesture *click = gtk_gesture_click_new();

    hx_chart_data_init(&self->data);
    self->hovered = -1;
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(motion_cb), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(leave_cb), self);
    gtk_widget_add_controller(GTK_WIDGET(self), motion);
    g_signal_connect_swapped(click, "released", G_CALLBACK(released_cb), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(click));
    gtk_widget_add_css_class(GTK_WIDGET(self), "caption");
    /* A screen reader reads the figures when the focus arrives. */
    gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
}

GtkWidget *hx_chart_new(const char *title)
{
    GtkWidget *chart = g_object_new(HX_TYPE_CHART, NULL);

    gtk_accessible_update_property(GTK_ACCESSIBLE(chart), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
    return chart;
}

void hx_chart_clear(HxChart *self)
{
    g_return_if_fail(HX_IS_CHART(self));

    g_array_set_size(self->data.series, 0);
    g_array_set_size(self->data.categories, 0);
    data_changed(self);
}

void hx_chart_add_category(HxChart *self, const char *label, const GdkRGBA *colour)
{
    g_return_if_fail(HX_IS_CHART(self));
    g_return_if_fail(self->data.series->len == 0);

    HxChartCategory category = {g_strdup(label), colour ? *colour : (GdkRGBA){0}};

    g_array_append_val(self->data.categories, category);
}

void hx_chart_add_series(HxChart *self, HxChartStyle style, const char *name, const GdkRGBA *colour,
                         const double *values)
{
    static const GdkRGBA sea_blue = {0.23f, 0.61f, 0.76f, 1};

    g_return_if_fail(HX_IS_CHART(self));

    HxChartSeries series = {style, g_strdup(name), colour ? *colour : sea_blue,
                            g_memdup2(values, self->data.categories->len * sizeof *values)};

    g_array_append_val(self->data.series, series);
    data_changed(self);
}
