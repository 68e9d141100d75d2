/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/table/replay-bar.h"

#include "config.h"
#include "ui/table/widget-helpers.h"

#include <math.h>

#define MOVES_IN_A_PAGE 10

#define HX_TYPE_REPLAY_BAR (hx_replay_bar_get_type())
G_DECLARE_FINAL_TYPE(HxReplayBar, hx_replay_bar, HX, REPLAY_BAR, GtkBox)

struct _HxReplayBar {
    GtkBox parent_instance;
    GtkWidget *first, *previous, *next, *last;
    GtkRange *slider;
    HxMoveInput *input;
    HxHotSeat *hot_seat;
};

G_DEFINE_FINAL_TYPE(HxReplayBar, hx_replay_bar, GTK_TYPE_BOX)

static void first_cb(HxReplayBar *self)
{
    hx_hot_seat_step(self->hot_seat, G_MININT);
}

static void previous_cb(HxReplayBar *self)
{
    hx_hot_seat_step(self->hot_seat, -1);
}

static void next_cb(HxReplayBar *self)
{
    hx_hot_seat_step(self->hot_seat, 1);
}

static void last_cb(HxReplayBar *self)
{
    hx_hot_seat_step(self->hot_seat, G_MAXINT);
}

static void slid_cb(HxReplayBar *self)
{
    guint position = (guint) lround(gtk_range_get_value(self->slider));

    if (position != hx_seat_view_get_position(hx_move_input_get_view(self->input)))
        hx_hot_seat_seek(self->hot_seat, position);
}

static void refresh(HxReplayBar *self)
{
    HxSeatView *view = hx_move_input_get_view(self->input);
    const HxCatalog *catalog = hx_move_input_get_catalog(self->input);

    gtk_widget_set_visible(GTK_WIDGET(self), hx_seat_view_is_replaying(view));
    if (!hx_seat_view_is_replaying(view))
        return;
    gtk_adjustment_configure(gtk_range_get_adjustment(self->slider), hx_seat_view_get_position(view), 0,
                             hx_seat_view_get_length(view), 1, MOVES_IN_A_PAGE, 0);
    hx_widget_set_name(self->slider, T_(catalog, "Replay"));
    hx_widget_set_name_and_tooltip(self->first, T_(catalog, "First Move"));
    hx_widget_set_name_and_tooltip(self->previous, T_(catalog, "Previous Move"));
    hx_widget_set_name_and_tooltip(self->next, T_(catalog, "Next Move"));
    hx_widget_set_name_and_tooltip(self->last, T_(catalog, "Last Move"));
}

GtkWidget *hx_replay_bar_new(HxMoveInput *input)
{
    HxReplayBar *self = g_object_new(HX_TYPE_REPLAY_BAR, NULL);

    self->input = input;
    self->hot_seat = hx_move_input_get_hot_seat(input);
    hx_move_input_watch(input, G_CALLBACK(refresh), self);
    return GTK_WIDGET(self);
}

gboolean hx_replay_bar_focus_slider(GtkWidget *bar)
{
    return gtk_widget_grab_focus(GTK_WIDGET(HX_REPLAY_BAR(bar)->slider));
}

static void hx_replay_bar_class_init(HxReplayBarClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    gtk_widget_class_set_template_from_resource(widget_class, HX_RESOURCE_PATH "/ui/table/replay-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, HxReplayBar, first);
    gtk_widget_class_bind_template_child(widget_class, HxReplayBar, previous);
    gtk_widget_class_bind_template_child(widget_class, HxReplayBar, slider);
    gtk_widget_class_bind_template_child(widget_class, HxReplayBar, next);
    gtk_widget_class_bind_template_child(widget_class, HxReplayBar, last);
    gtk_widget_class_bind_template_callback(widget_class, first_cb);
    gtk_widget_class_bind_template_callback(widget_class, previous_cb);
    gtk_widget_class_bind_template_callback(widget_class, slid_cb);
    gtk_widget_class_bind_template_callback(widget_class, next_cb);
    gtk_widget_class_bind_template_callback(widget_class, last_cb);
}

static void hx_replay_bar_init(HxReplayBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
