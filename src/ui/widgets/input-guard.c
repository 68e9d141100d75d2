/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/input-guard.h"

#include "ui/widgets/page.h"

#include <glib/gi18n.h>

#define GUARD "hx-input-guard"
#define EXEMPT "hx-input-guard-exempt"

static HxRepeatGuard *get_guard(GtkWidget *widget)
{
    GtkRoot *root = gtk_widget_get_root(widget);

    return root != NULL ? g_object_get_data(G_OBJECT(root), GUARD) : NULL;
}

void hx_input_guard_raise(GtkWidget *widget, HxGuardLevel level)
{
    if (get_guard(widget) != NULL)
        hx_repeat_guard_raise(get_guard(widget), level);
}

void hx_input_guard_exempt(GtkWidget *button)
{
    g_object_set_data(G_OBJECT(button), EXEMPT, button);
}

static gboolean only_moves_about(guint key)
{
    return (key >= GDK_KEY_Home && key <= GDK_KEY_End) || (key >= GDK_KEY_KP_Home && key <= GDK_KEY_KP_End) ||
           key == GDK_KEY_Tab || key == GDK_KEY_ISO_Left_Tab || key == GDK_KEY_comma ||
           key == GDK_KEY_period || key == GDK_KEY_plus || key == GDK_KEY_minus;
}

static gboolean stops_key(GtkWidget *window, GdkEvent *event)
{
    guint key = gdk_key_event_get_keyval(event);
    gboolean is_command = (gdk_event_get_modifier_state(event) & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0;
    gboolean is_typing = GTK_IS_EDITABLE(gtk_window_get_focus(GTK_WINDOW(window))) && key != GDK_KEY_Return &&
                         key != GDK_KEY_KP_Enter;

    if (gdk_key_event_is_modifier(event))
        return FALSE;
    if (only_moves_about(key) || is_typing || is_command)
        hx_repeat_guard_lower(get_guard(window));
    return !only_moves_about(key) && !is_typing &&
           !hx_repeat_guard_press(get_guard(window), gdk_key_event_get_keycode(event),
                                  gdk_event_get_time(event));
}

/* FALSE for an event of a menu, which has coordinates of its own. */
static gboolean locate(GtkWidget *window, GdkEvent *event, double *x, double *y)
{
    double left, top;

    if (gdk_event_get_surface(event) != gtk_native_get_surface(GTK_NATIVE(window)) ||
        !gdk_event_get_position(event, x, y))
        return FALSE;
    gtk_native_get_surface_transform(GTK_NATIVE(window), &left, &top);
    *x -= left;
    *y -= top;
    return TRUE;
}

static gboolean stops_click(GtkWidget *window, GdkEvent *event)
{
    double x, y;

    if (!locate(window, event, &x, &y))
        return FALSE;
    for (GtkWidget *each = gtk_widget_pick(window, x, y, GTK_PICK_DEFAULT); each != NULL;
         each = gtk_widget_get_parent(each)) {
        if (g_object_get_data(G_OBJECT(each), EXEMPT) != NULL)
            hx_repeat_guard_lower(get_guard(window));
    }
    return !hx_repeat_guard_click(get_guard(window), x, y, gdk_event_get_time(event));
}

static gboolean event_cb(GtkWidget *window, GdkEvent *event)
{
    GdkEventType type = event != NULL ? gdk_event_get_event_type(event) : GDK_EVENT_LAST;
    HxRepeatGuard *guard = get_guard(window), before = *guard;
    double x, y;

    if (type == GDK_MOTION_NOTIFY && locate(window, event, &x, &y))
        hx_repeat_guard_move_pointer(guard, x, y);
    if (type == GDK_KEY_RELEASE)
        hx_repeat_guard_release(guard, gdk_key_event_get_keycode(event));
    if (!(type == GDK_KEY_PRESS && stops_key(window, event)) &&
        !((type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN) && stops_click(window, event)))
        return GDK_EVENT_PROPAGATE;
    if (hx_repeat_guard_was_deliberate(&before, guard))
        hx_page_toast(window,
                      _("The screen has just changed hands. Wait a moment, or do something else first."));
    return GDK_EVENT_STOP;
}

static void active_cb(GtkWidget *window)
{
    hx_repeat_guard_release(get_guard(window), 0);
}

void hx_input_guard_install(GtkWindow *window)
{
    GtkEventController *events = gtk_event_controller_legacy_new();

    g_object_set_data_full(G_OBJECT(window), GUARD, g_new0(HxRepeatGuard, 1), g_free);
    gtk_event_controller_set_propagation_phase(events, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(events, "event", G_CALLBACK(event_cb), window);
    gtk_widget_add_controller(GTK_WIDGET(window), events);
    g_signal_connect(window, "notify::is-active", G_CALLBACK(active_cb), NULL);
}
