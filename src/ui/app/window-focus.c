/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A widget that is removed gives up the focus first. If it left with it, GTK 4.8 would think the focus still
 * within its ancestors, and Tab would skip them. And any GTK would move it on to some other button, which the
 * next Return would press. */
#include "ui/app/window-private.h"

/* Of the signals of a removal, this is the last at which the widget has all its ancestors. */
static void unrealize_cb(GtkWindow *window)
{
    gtk_window_set_focus(window, NULL);
}

static void focus_cb(GtkWindow *window, GParamSpec *pspec, GSignalGroup *signals)
{
    g_signal_group_set_target(signals, gtk_window_get_focus(window));
}

void hx_window_init_focus(HxWindow *self)
{
    GSignalGroup *signals = g_signal_group_new(GTK_TYPE_WIDGET);

    g_signal_group_connect_object(signals, "unrealize", G_CALLBACK(unrealize_cb), self, G_CONNECT_SWAPPED);
    g_signal_connect(self, "notify::focus-widget", G_CALLBACK(focus_cb), signals);
    g_object_set_data_full(G_OBJECT(self), "hx-focus-signals", signals, g_object_unref);
}
