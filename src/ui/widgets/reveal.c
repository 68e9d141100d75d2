/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/reveal.h"

#define MARGIN 12

/* Ticks come before a frame's layout, so it is the second that finds the widget in its place. */
static gboolean tick_cb(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    GtkWidget *viewport = gtk_widget_get_ancestor(widget, GTK_TYPE_VIEWPORT);
    guint *n_ticks = data;
    graphene_rect_t bounds;

    if (++*n_ticks < 2)
        return G_SOURCE_CONTINUE;
    if (viewport != NULL && gtk_widget_compute_bounds(widget, viewport, &bounds)) {
        GtkAdjustment *scroll = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport));
        double top = gtk_adjustment_get_value(scroll) + bounds.origin.y;

        gtk_adjustment_clamp_page(scroll, top - MARGIN, top + bounds.size.height + MARGIN);
    }
    return G_SOURCE_REMOVE;
}

void hx_widget_reveal(GtkWidget *widget)
{
    gtk_widget_add_tick_callback(widget, tick_cb, g_new0(guint, 1), g_free);
}
