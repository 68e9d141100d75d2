/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/board/held-key.h"

/* Longer than any keyboard's delay before it repeats. The release is lost if another program has the focus.
 */
#define FORGET_MS 2000

static gboolean is_repeat;

/* GTK does not tell a repeat from a press, and a widget misses the release once the focus has moved on. */
static gboolean watch_keys_cb(GSignalInvocationHint *hint, guint n_values, const GValue *values,
                              gpointer data)
{
    static guint held_code;
    static guint32 held_time;
    GdkEvent *event = g_value_peek_pointer(&values[1]);
    GdkEventType type = gdk_event_get_event_type(event);

    if (type == GDK_KEY_PRESS) {
        is_repeat = gdk_key_event_get_keycode(event) == held_code &&
                    gdk_event_get_time(event) - held_time < FORGET_MS;
        held_code = gdk_key_event_get_keycode(event);
        held_time = gdk_event_get_time(event);
    } else if (type == GDK_KEY_RELEASE && gdk_key_event_get_keycode(event) == held_code) {
        held_code = 0;
    }
    return TRUE;
}

static gboolean key_pressed_cb(GtkEventControllerKey *controller, guint key)
{
    return is_repeat && (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_ISO_Enter ||
                         key == GDK_KEY_space || key == GDK_KEY_KP_Space);
}

void hx_widget_ignore_held_activation(GtkWidget *widget)
{
    static gpointer surface_class;
    GtkEventController *keys = gtk_event_controller_key_new();

    if (!surface_class) {
        surface_class = g_type_class_ref(GDK_TYPE_SURFACE);
        g_signal_add_emission_hook(g_signal_lookup("event", GDK_TYPE_SURFACE), 0, watch_keys_cb, NULL, NULL);
    }
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect(keys, "key-pressed", G_CALLBACK(key_pressed_cb), NULL);
    gtk_widget_add_controller(widget, keys);
}
