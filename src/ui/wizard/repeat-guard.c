/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/wizard/repeat-guard.h"

/* Longer than any keyboard waits before it repeats. A release can go to a popover, unseen. */
#define REPEAT_DELAY_MS 1100
/* How long a click can have waited for a page to be built. */
#define BACKLOG_MS 5000

typedef enum {
    KEY_UNKNOWN, /* the guard is new, and a key may have been down since before */
    KEY_DOUBTED, /* one press since then, held back: a repeat, unless its release comes next */
    KEY_UP,
    KEY_DOWN,
    KEY_SPENT,
} KeyState;

typedef struct {
    GtkWindow *window;
    KeyState key;
    guint32 key_time, click_time;
    double x, y; /* of the latest click */
    gboolean click_is_spent;
} Guard;

static gboolean activates(GdkEvent *event)
{
    guint key = gdk_key_event_get_keyval(event);

    return key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_ISO_Enter ||
           key == GDK_KEY_space || key == GDK_KEY_KP_Space;
}

static gboolean stops_key_press(Guard *self, GdkEvent *event)
{
    gboolean is_soon = gdk_event_get_time(event) - self->key_time < REPEAT_DELAY_MS;

    self->key_time = gdk_event_get_time(event);
    if (!activates(event))
        self->key = KEY_UP;
    else if (self->key == KEY_UNKNOWN && !GTK_IS_EDITABLE(gtk_window_get_focus(self->window)))
        self->key = KEY_DOUBTED;
    else
        self->key = is_soon && (self->key == KEY_DOUBTED || self->key == KEY_SPENT) ? KEY_SPENT : KEY_DOWN;
    return self->key == KEY_DOUBTED || self->key == KEY_SPENT;
}

static void note_key_release(Guard *self, GdkEvent *event)
{
    GtkWidget *focus = gtk_window_get_focus(self->window);
    gboolean was_held_back = self->key == KEY_DOUBTED;

    if (!activates(event))
        return;
    self->key = KEY_UP;
    if (was_held_back && focus)
        gtk_widget_activate(focus);
}

static gboolean is_near_click(Guard *self, GdkEvent *event)
{
    int distance;
    double x, y;

    g_object_get(gtk_settings_get_default(), "gtk-double-click-distance", &distance, NULL);
    return gdk_event_get_position(event, &x, &y) && ABS(x - self->x) <= 2 * distance &&
           ABS(y - self->y) <= 2 * distance;
}

static gboolean stops_press(Guard *self, GdkEvent *event)
{
    gint32 delay = (gint32) (gdk_event_get_time(event) - self->click_time);
    int longest;

    g_object_get(gtk_settings_get_default(), "gtk-double-click-time", &longest, NULL);
    self->key = KEY_UP;
    if (self->click_is_spent && delay > -BACKLOG_MS && delay < longest && is_near_click(self, event))
        return TRUE;
    self->click_is_spent = FALSE;
    self->click_time = gdk_event_get_time(event);
    gdk_event_get_position(event, &self->x, &self->y);
    return FALSE;
}

static gboolean event_cb(Guard *self, GdkEvent *event)
{
    switch (event ? gdk_event_get_event_type(event) : GDK_EVENT_LAST) {
    case GDK_KEY_PRESS:
        return stops_key_press(self, event);
    case GDK_BUTTON_PRESS:
    case GDK_TOUCH_BEGIN:
        return stops_press(self, event);
    case GDK_KEY_RELEASE:
        note_key_release(self, event);
        break;
    case GDK_MOTION_NOTIFY:
        self->click_is_spent = self->click_is_spent && is_near_click(self, event);
        break;
    default:
        break;
    }
    return GDK_EVENT_PROPAGATE;
}

/* It has not seen the click that led here, so it assumes one now, where the pointer is. Events are stamped
 * by the monotonic clock. */
static Guard *install(GtkWindow *window)
{
    GtkEventController *events = gtk_event_controller_legacy_new();
    GdkSeat *seat = gdk_display_get_default_seat(gtk_widget_get_display(GTK_WIDGET(window)));
    GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(window));
    Guard *self = g_new0(Guard, 1);

    self->window = window;
    self->click_time = (guint32) (g_get_monotonic_time() / 1000);
    if (surface && seat && gdk_seat_get_pointer(seat))
        gdk_surface_get_device_position(surface, gdk_seat_get_pointer(seat), &self->x, &self->y, NULL);
    g_object_set_data_full(G_OBJECT(window), "hx-repeat-guard", self, g_free);
    gtk_event_controller_set_propagation_phase(events, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(events, "event", G_CALLBACK(event_cb), self);
    gtk_widget_add_controller(GTK_WIDGET(window), events);
    return self;
}

void hx_repeat_guard_arm(GtkWidget *widget)
{
    GtkRoot *root = gtk_widget_get_root(widget);
    Guard *self;

    if (!GTK_IS_WINDOW(root))
        return;
    self = g_object_get_data(G_OBJECT(root), "hx-repeat-guard");
    if (!self)
        self = install(GTK_WINDOW(root));
    self->click_is_spent = TRUE;
    if (self->key == KEY_DOWN)
        self->key = KEY_SPENT;
}
