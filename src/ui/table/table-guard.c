/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Sees every click and key before any widget does, and stops those that were meant for the step before. The
 * key for peeking is read here too, because no shortcut hears of a release. */
#include "ui/table/table-private.h"

#include "ui/table/widget-helpers.h"

void hx_table_refresh_guard(HxTable *self)
{
    guint step = hx_move_input_count_steps(self->input),
          hand_overs = hx_move_input_count_hand_overs(self->input);

    /* Stepping through a replay changes nothing. */
    if (hx_seat_view_is_replaying(self->view))
        hx_repeat_guard_lower(&self->guard);
    else if (hand_overs != self->guarded_hand_overs && hx_hot_seat_is_shared(self->hot_seat))
        hx_repeat_guard_raise(&self->guard, HX_GUARD_HAND_OVER);
    else if (step != self->guarded_step)
        hx_repeat_guard_raise(&self->guard, HX_GUARD_STEP);
    self->guarded_step = step;
    self->guarded_hand_overs = hand_overs;
}

static gboolean only_moves_about(guint key)
{
    return (key >= GDK_KEY_Home && key <= GDK_KEY_End) || (key >= GDK_KEY_KP_Home && key <= GDK_KEY_KP_End) ||
           key == GDK_KEY_Tab || key == GDK_KEY_ISO_Left_Tab || key == GDK_KEY_comma ||
           key == GDK_KEY_period || key == GDK_KEY_plus || key == GDK_KEY_minus;
}

static gboolean is_within(GtkWidget *widget, gpointer ancestor)
{
    return widget != NULL && gtk_widget_is_ancestor(widget, ancestor);
}

/* From the prompt, an arrow key leads to whatever there is to choose from. */
static gboolean follow_arrow(HxTable *self, guint key)
{
    if (key < GDK_KEY_Left || key > GDK_KEY_Down ||
        !gtk_widget_is_focus(hx_turn_bar_get_prompt(self->turn_bar)))
        return FALSE;
    return hx_decision_panel_focus_first(self->panel) || gtk_widget_grab_focus(GTK_WIDGET(self->board));
}

static gboolean stops_key(HxTable *self, GdkEvent *event)
{
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));
    guint key = gdk_keyval_to_lower(gdk_key_event_get_keyval(event)), code = gdk_key_event_get_keycode(event);
    gboolean is_command = (gdk_event_get_modifier_state(event) & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0;

    if (gdk_key_event_is_modifier(event) || (focus != NULL && !is_within(focus, self)))
        return FALSE;
    if (only_moves_about(key) || is_command)
        hx_repeat_guard_lower(&self->guard);
    if (only_moves_about(key))
        return !is_command && follow_arrow(self, key);
    if (!hx_repeat_guard_press(&self->guard, code, gdk_event_get_time(event)))
        return TRUE;
    if (key != GDK_KEY_x || is_command)
        return FALSE;
    hx_hot_seat_peek(self->hot_seat, TRUE);
    return TRUE;
}

/* FALSE for an event of a menu or of the header bar. */
static gboolean locate(HxTable *self, GdkEvent *event, double *x, double *y)
{
    GtkNative *native = gtk_widget_get_native(GTK_WIDGET(self));
    double left, top;

    if (gdk_event_get_surface(event) != gtk_native_get_surface(native) ||
        !gdk_event_get_position(event, x, y))
        return FALSE;
    gtk_native_get_surface_transform(native, &left, &top);
    return gdk_event_get_event_type(event) == GDK_MOTION_NOTIFY ||
           is_within(gtk_widget_pick(GTK_WIDGET(native), *x - left, *y - top, GTK_PICK_INSENSITIVE),
                     self->layout);
}

static gboolean stops_click(HxTable *self, GdkEvent *event)
{
    double x, y;

    return locate(self, event, &x, &y) &&
           !hx_repeat_guard_click(&self->guard, x, y, gdk_event_get_time(event));
}

static void release_keys(HxTable *self)
{
    hx_repeat_guard_release(&self->guard, 0);
    hx_hot_seat_peek(self->hot_seat, FALSE);
}

static gboolean event_cb(HxTable *self, GdkEvent *event)
{
    GdkEventType type = gdk_event_get_event_type(event);
    HxRepeatGuard before = self->guard;
    double x, y;

    if (type == GDK_MOTION_NOTIFY && self->guard.level != HX_GUARD_OPEN && locate(self, event, &x, &y))
        hx_repeat_guard_move_pointer(&self->guard, x, y);
    if (type == GDK_KEY_RELEASE) {
        hx_repeat_guard_release(&self->guard, gdk_key_event_get_keycode(event));
        if (gdk_keyval_to_lower(gdk_key_event_get_keyval(event)) == GDK_KEY_x)
            hx_hot_seat_peek(self->hot_seat, FALSE);
    }
    if (!(type == GDK_KEY_PRESS && stops_key(self, event)) &&
        !((type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN) && stops_click(self, event)))
        return GDK_EVENT_PROPAGATE;
    if (hx_repeat_guard_was_deliberate(&before, &self->guard))
        hx_table_tell(self,
                      T_(hx_move_input_get_catalog(self->input),
                         "The screen has just changed hands. Wait a moment, or do something else first."),
                      HX_PLACE_NONE);
    return GDK_EVENT_STOP;
}

void hx_table_start_guard(HxTable *self)
{
    GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(GTK_WIDGET(self)));

    self->guard_controller = gtk_event_controller_legacy_new();
    gtk_event_controller_set_propagation_phase(self->guard_controller, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(self->guard_controller, "event", G_CALLBACK(event_cb), self);
    gtk_widget_add_controller(window, self->guard_controller);
    g_signal_connect_swapped(window, "notify::is-active", G_CALLBACK(release_keys), self);
}

void hx_table_stop_guard(HxTable *self)
{
    GtkWidget *window = gtk_event_controller_get_widget(self->guard_controller);

    g_signal_handlers_disconnect_by_func(window, release_keys, self);
    gtk_widget_remove_controller(window, g_steal_pointer(&self->guard_controller));
    release_keys(self);
}
