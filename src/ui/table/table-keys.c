/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The keys that are no shortcuts: one that peeks for as long as it is held, and the arrows at the prompt. */
#include "ui/table/table-private.h"

static gboolean is_peek_key(guint key)
{
    return gdk_keyval_to_lower(key) == GDK_KEY_x;
}

static gboolean key_pressed_cb(HxTable *self, guint key, guint code, GdkModifierType state)
{
    if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK))
        return GDK_EVENT_PROPAGATE;
    if (is_peek_key(key)) {
        hx_hot_seat_peek(self->hot_seat, TRUE);
        return GDK_EVENT_STOP;
    }
    /* From the prompt, an arrow leads to whatever there is to choose from. */
    return key >= GDK_KEY_Left && key <= GDK_KEY_Down &&
           gtk_widget_is_focus(hx_turn_bar_get_prompt(self->turn_bar)) &&
           (hx_decision_panel_focus_first(self->panel) || gtk_widget_grab_focus(GTK_WIDGET(self->board)));
}

static void stop_peeking(HxTable *self)
{
    hx_hot_seat_peek(self->hot_seat, FALSE);
}

static void key_released_cb(HxTable *self, guint key)
{
    if (is_peek_key(key))
        stop_peeking(self);
}

static void focus_left_cb(HxTable *self)
{
    GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));

    if (self->input != NULL && (root == NULL || !gtk_window_is_active(GTK_WINDOW(root))))
        stop_peeking(self);
}

void hx_table_add_keys(HxTable *self)
{
    GtkEventController *keys = gtk_event_controller_key_new(), *focus = gtk_event_controller_focus_new();

    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(key_pressed_cb), self);
    g_signal_connect_swapped(keys, "key-released", G_CALLBACK(key_released_cb), self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
    /* The release would go to another window. */
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(focus_left_cb), self);
    gtk_widget_add_controller(GTK_WIDGET(self), focus);
}
