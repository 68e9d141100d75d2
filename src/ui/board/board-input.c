/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The board's pointer, keys, zoom gestures and drags. */
#include "ui/board/art-image.h"
#include "ui/board/board-view-private.h"
#include "ui/board/describe.h"
#include "ui/board/held-key.h"

#include <math.h>

#define ZOOM_STEP 1.25
#define KEY_PAN_PIXELS 60
#define DRAG_ICON_SIZE 64
/* In sides: more than a hand slips in a double click, and less than the way to another place. */
#define SLIP 0.2

static void set_by_keyboard(HxBoardView *self, gboolean by_keyboard)
{
    if (self->by_keyboard != by_keyboard)
        gtk_widget_queue_draw(GTK_WIDGET(self));
    self->by_keyboard = by_keyboard;
    hx_board_view_update_hover(self);
}

static gboolean is_at_last_press(HxBoardView *self, double x, double y)
{
    return hypot(x - self->last_press.x, y - self->last_press.y) <= SLIP * self->camera.side;
}

static void motion_cb(HxBoardView *self, double x, double y)
{
    /* GTK repeats the pointer's place when widgets change under it. */
    gboolean moved = self->has_pointer && fabs(x - self->pointer.x) + fabs(y - self->pointer.y) >= 1;

    /* Whoever moves away and comes back means the second click. */
    if (!is_at_last_press(self, x, y))
        self->last_press_time = 0;
    self->pointer = GRAPHENE_POINT_INIT(x, y);
    self->has_pointer = TRUE;
    set_by_keyboard(self, self->by_keyboard && !moved);
}

static void leave_cb(HxBoardView *self)
{
    self->has_pointer = self->is_dragged_over = FALSE;
    hx_board_view_update_hover(self);
}

static void focus_changed_cb(HxBoardView *self, GParamSpec *pspec, GtkEventControllerFocus *controller)
{
    self->has_focus = gtk_event_controller_focus_contains_focus(controller);
}

/* The gesture's own count is of no use: it starts again whenever a target takes a click. */
static gboolean repeats_click(HxBoardView *self, guint32 time, double x, double y)
{
    int interval;

    g_object_get(gtk_widget_get_settings(GTK_WIDGET(self)), "gtk-double-click-time", &interval, NULL);
    return self->last_press_time && time - self->last_press_time <= (guint32) interval &&
           is_at_last_press(self, x, y);
}

static void pressed_cb(HxBoardView *self, int n_presses, double x, double y, GtkGesture *gesture)
{
    guint32 time = gtk_event_controller_get_current_event_time(GTK_EVENT_CONTROLLER(gesture));

    set_by_keyboard(self, FALSE);
    self->is_second_click = !self->paints && repeats_click(self, time, x, y);
    self->last_press = GRAPHENE_POINT_INIT(x, y);
    self->last_press_time =
        self->is_second_click || hx_board_view_find_target(self, x, y) != HX_PLACE_NONE ? time : 0;
    if (self->is_second_click)
        gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void released_cb(HxBoardView *self, int n_presses, double x, double y)
{
    if (self->scene && !self->is_second_click && hx_board_view_find_target(self, x, y) == HX_PLACE_NONE)
        g_signal_emit_by_name(self, "missed",
                              (guint) hx_scene_find_place(self->scene, hx_board_view_to_map(self, x, y)));
}

static gboolean query_tooltip_cb(HxBoardView *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
    if (!self->scene || self->popover || by_keyboard ||
        hx_board_view_find_target(self, x, y) != HX_PLACE_NONE)
        return FALSE;

    HxPoint point = hx_board_view_to_map(self, x, y);
    HxPlace place = hx_scene_find_place(self->scene, point);

    /* Only over a disc: the pointer rests on the board for most of a game. */
    if (hx_place_kind(place) == HX_PLACE_HEX &&
        (self->scene->tiles[hx_place_index(place)].terrain == HX_SEA ||
         hx_scene_measure_hit(self->scene, place, point) > 0.4F))
        return FALSE;

    g_autofree char *text =
        place == HX_PLACE_NONE ? NULL : hx_scene_describe(self->scene, self->catalog, place, FALSE);

    gtk_tooltip_set_text(tooltip, text);
    return text != NULL;
}

static gboolean get_arrow(guint key, float *x, float *y)
{
    *x = (float) ((key == GDK_KEY_Right || key == GDK_KEY_KP_Right) -
                  (key == GDK_KEY_Left || key == GDK_KEY_KP_Left));
    *y = (float) ((key == GDK_KEY_Down || key == GDK_KEY_KP_Down) -
                  (key == GDK_KEY_Up || key == GDK_KEY_KP_Up));
    return *x != 0 || *y != 0;
}

static gboolean key_pressed_cb(HxBoardView *self, guint key, guint code, GdkModifierType state,
                               GtkEventController *controller)
{
    GdkEvent *event = gtk_event_controller_get_current_event(controller);
    float x, y;

    if (self->focused == HX_PLACE_NONE || state & GDK_ALT_MASK)
        return FALSE;
    if (get_arrow(key, &x, &y) && state & GDK_CONTROL_MASK)
        hx_board_view_pan(self, -x * KEY_PAN_PIXELS, -y * KEY_PAN_PIXELS);
    else if (x != 0 || y != 0)
        hx_board_view_step_focus(self, x, y);
    else if (key == GDK_KEY_Page_Down || key == GDK_KEY_Page_Up)
        hx_board_view_cycle_focus(self, key == GDK_KEY_Page_Down ? 1 : -1);
    else if (key == GDK_KEY_plus || key == GDK_KEY_equal || key == GDK_KEY_KP_Add)
        hx_board_view_zoom(self, ZOOM_STEP);
    else if (key == GDK_KEY_minus || key == GDK_KEY_KP_Subtract)
        hx_board_view_zoom(self, 1 / ZOOM_STEP);
    else if (key == GDK_KEY_0 || key == GDK_KEY_KP_0)
        hx_board_view_zoom(self, 0);
    else if (gdk_key_event_matches(event, GDK_KEY_h, 0) != GDK_KEY_MATCH_NONE)
        hx_board_view_toggle_exploring(self);
    else
        return FALSE;
    set_by_keyboard(self, TRUE);
    return TRUE;
}

/* A wheel zooms; two fingers on a touchpad pan, or zoom with Ctrl. */
static gboolean scroll_cb(HxBoardView *self, double x, double y, GtkEventControllerScroll *controller)
{
    gboolean by_wheel = gtk_event_controller_scroll_get_unit(controller) == GDK_SCROLL_UNIT_WHEEL;
    GdkModifierType state = gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(controller));

    if (by_wheel || state & GDK_CONTROL_MASK)
        hx_board_view_zoom_at(self, pow(ZOOM_STEP, by_wheel ? -y : -y / 30), self->pointer.x,
                              self->pointer.y);
    else
        hx_board_view_pan(self, -x, -y);
    if (by_wheel && x != 0)
        hx_board_view_pan(self, -x * KEY_PAN_PIXELS, 0);
    hx_board_view_update_hover(self);
    return TRUE;
}

static void pinch_begin_cb(HxBoardView *self, GdkEventSequence *sequence, GtkGesture *gesture)
{
    self->last_pinch = 1;
    gtk_gesture_get_bounding_box_center(gesture, &self->last_x, &self->last_y);
    gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void pinch_cb(HxBoardView *self, double scale, GtkGesture *gesture)
{
    double x, y;

    if (!gtk_gesture_get_bounding_box_center(gesture, &x, &y))
        return;
    hx_board_view_zoom_at(self, scale / self->last_pinch, x, y);
    hx_board_view_pan(self, x - self->last_x, y - self->last_y);
    self->last_pinch = scale;
    self->last_x = x;
    self->last_y = y;
}

static void drag_begin_cb(HxBoardView *self, double x, double y, GtkGesture *gesture)
{
    const HxTarget *target = hx_board_view_get_target(self, hx_board_view_find_target(self, x, y));
    gboolean primary =
        gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(gesture)) <= GDK_BUTTON_PRIMARY;

    self->last_x = self->last_y = 0;
    self->is_stroking = self->paints && target && primary;
    self->has_stroked = FALSE;
    if (!self->is_stroking && (self->zoom <= 1 || (target && primary && target->flags & HX_TARGET_DRAGGABLE)))
        gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_DENIED);
}

/* Places are looked up afresh each time, because painting may change the map and renumber them. */
static void stroke(HxBoardView *self, GtkGesture *gesture, double x, double y)
{
    double left, top;

    gtk_gesture_drag_get_start_point(GTK_GESTURE_DRAG(gesture), &left, &top);

    HxPlace last = hx_board_view_find_target(self, left + self->last_x, top + self->last_y);
    HxPlace place = hx_board_view_find_target(self, left + x, top + y);

    if (place == last || place == HX_PLACE_NONE)
        return;
    if (!self->has_stroked) {
        self->has_stroked = TRUE;
        gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
        g_signal_emit_by_name(self, "stroked", (guint) last);
        place = hx_board_view_find_target(self, left + x, top + y);
    }
    self->last_x = x;
    self->last_y = y;
    if (place != HX_PLACE_NONE)
        g_signal_emit_by_name(self, "stroked", (guint) place);
}

static void drag_update_cb(HxBoardView *self, double x, double y, GtkGesture *gesture)
{
    if (self->is_stroking) {
        stroke(self, gesture, x, y);
    } else if (self->last_x != 0 || self->last_y != 0 ||
               gtk_drag_check_threshold(GTK_WIDGET(self), 0, 0, (int) x, (int) y)) {
        gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
        hx_board_view_pan(self, x - self->last_x, y - self->last_y);
        self->last_x = x;
        self->last_y = y;
    }
}

static void drag_end_cb(HxBoardView *self)
{
    if (self->is_stroking)
        gtk_widget_queue_allocate(GTK_WIDGET(self));
    self->is_stroking = FALSE;
}

void hx_board_view_set_paints(HxBoardView *self, gboolean paints)
{
    g_return_if_fail(HX_IS_BOARD_VIEW(self));

    self->paints = paints;
}

static void set_drag_icon(GtkDragSource *source, const char *art)
{
    g_autoptr(GdkPaintable) icon = hx_art_paintable_new(art, HX_NOBODY, DRAG_ICON_SIZE);

    gtk_drag_source_set_icon(source, icon, gdk_paintable_get_intrinsic_width(icon) / 2, DRAG_ICON_SIZE / 2);
}

/* In the capture phase, so that it also works on a button. */
static GtkDragSource *create_drag_source(void)
{
    return g_object_new(GTK_TYPE_DRAG_SOURCE, "actions", GDK_ACTION_MOVE, "propagation-phase",
                        GTK_PHASE_CAPTURE, NULL);
}

GtkEventController *hx_board_drag_source_new(guint item, const char *art)
{
    GtkDragSource *source = create_drag_source();
    g_autoptr(GdkContentProvider) content = gdk_content_provider_new_typed(G_TYPE_UINT, item);

    gtk_drag_source_set_content(source, content);
    set_drag_icon(source, art);
    return GTK_EVENT_CONTROLLER(source);
}

static GdkContentProvider *prepare_drag_cb(HxBoardView *self, double x, double y, GtkDragSource *source)
{
    const HxTarget *target = hx_board_view_get_target(self, hx_board_view_find_target(self, x, y));

    if (!target || !(target->flags & HX_TARGET_DRAGGABLE) || self->paints)
        return NULL;
    set_drag_icon(source, target->art);
    return gdk_content_provider_new_typed(G_TYPE_UINT, (guint) target->place);
}

static GdkDragAction drag_over_cb(HxBoardView *self, double x, double y)
{
    self->is_dragged_over = TRUE;
    motion_cb(self, x, y);
    return GDK_ACTION_MOVE;
}

static gboolean drop_cb(HxBoardView *self, const GValue *item, double x, double y)
{
    HxPlace place = hx_board_view_find_target(self, x, y);

    leave_cb(self);
    if (place != HX_PLACE_NONE)
        g_signal_emit_by_name(self, "dropped", (guint) place, g_value_get_uint(item));
    return place != HX_PLACE_NONE;
}

static gpointer add(HxBoardView *self, gpointer controller, GtkPropagationPhase phase)
{
    gtk_event_controller_set_propagation_phase(controller, phase);
    gtk_widget_add_controller(GTK_WIDGET(self), controller);
    return controller;
}

void hx_board_view_init_input(HxBoardView *self)
{
    gpointer motion = add(self, gtk_event_controller_motion_new(), GTK_PHASE_BUBBLE);
    gpointer focus = add(self, gtk_event_controller_focus_new(), GTK_PHASE_BUBBLE);
    gpointer keys = add(self, gtk_event_controller_key_new(), GTK_PHASE_BUBBLE);
    gpointer scroll =
        add(self, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES), GTK_PHASE_BUBBLE);
    gpointer click = add(self, gtk_gesture_click_new(), GTK_PHASE_CAPTURE);
    gpointer pinch = add(self, gtk_gesture_zoom_new(), GTK_PHASE_CAPTURE);
    gpointer drag = add(self, gtk_gesture_drag_new(), GTK_PHASE_CAPTURE);
    gpointer source = add(self, create_drag_source(), GTK_PHASE_CAPTURE);
    gpointer drop = add(self, gtk_drop_target_new(G_TYPE_UINT, GDK_ACTION_MOVE), GTK_PHASE_BUBBLE);

    hx_widget_ignore_held_activation(GTK_WIDGET(self));
    gtk_gesture_single_set_button(drag, 0);
    gtk_widget_set_has_tooltip(GTK_WIDGET(self), TRUE);
    g_signal_connect(self, "query-tooltip", G_CALLBACK(query_tooltip_cb), NULL);
    g_signal_connect_swapped(motion, "enter", G_CALLBACK(motion_cb), self);
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(motion_cb), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(leave_cb), self);
    g_signal_connect_swapped(focus, "notify::contains-focus", G_CALLBACK(focus_changed_cb), self);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(key_pressed_cb), self);
    g_signal_connect_swapped(scroll, "scroll", G_CALLBACK(scroll_cb), self);
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(pressed_cb), self);
    g_signal_connect_swapped(click, "released", G_CALLBACK(released_cb), self);
    g_signal_connect_swapped(pinch, "begin", G_CALLBACK(pinch_begin_cb), self);
    g_signal_connect_swapped(pinch, "scale-changed", G_CALLBACK(pinch_cb), self);
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(drag_begin_cb), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(drag_update_cb), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(drag_end_cb), self);
    g_signal_connect_swapped(source, "prepare", G_CALLBACK(prepare_drag_cb), self);
    g_signal_connect_swapped(drop, "motion", G_CALLBACK(drag_over_cb), self);
    g_signal_connect_swapped(drop, "leave", G_CALLBACK(leave_cb), self);
    g_signal_connect_swapped(drop, "drop", G_CALLBACK(drop_cb), self);
}
