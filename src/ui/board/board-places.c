/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The board's targets, and how the hover and the focus move among them and the hexes. */
#include "ui/board/board-view-private.h"

#include <math.h>

static HxPlace get_place(HxBoardView *self, GtkWidget *child)
{
    guint hex;

    if (HX_IS_PLACE_BUTTON(child))
        return hx_place_button_get_target(HX_PLACE_BUTTON(child))->place;
    return g_ptr_array_find(self->hexes, child, &hex) ? hx_hex_place(hex) : HX_PLACE_NONE;
}

static int find_button(GPtrArray *buttons, HxPlace place)
{
    for (guint i = 0; i < buttons->len; i++)
        if (hx_place_button_get_target(buttons->pdata[i])->place == place)
            return (int) i;
    return -1;
}

const HxTarget *hx_board_view_get_target(HxBoardView *self, HxPlace place)
{
    int index = find_button(self->targets, place);

    return index < 0 ? NULL : hx_place_button_get_target(self->targets->pdata[index]);
}

HxPlace hx_board_view_find_target(HxBoardView *self, double x, double y)
{
    HxPoint point = hx_board_view_to_map(self, x, y);
    HxPlace found = HX_PLACE_NONE;
    float best = 1;

    for (guint i = 0; i < self->targets->len; i++) {
        HxPlace place = get_place(self, self->targets->pdata[i]);
        float hit = hx_scene_measure_hit(self->scene, place, point);

        if (hit <= best) {
            best = hit;
            found = place;
        }
    }
    return found;
}

gboolean hx_board_view_hits_target(HxBoardView *self, HxPlace place, double x, double y)
{
    return self->scene && hx_scene_has_place(self->scene, place) &&
           hx_scene_measure_hit(self->scene, place, hx_board_view_to_map(self, x, y)) <= 1 &&
           hx_board_view_find_target(self, x, y) == place;
}

void hx_board_view_update_hover(HxBoardView *self)
{
    self->hovered =
        self->has_pointer ? hx_board_view_find_target(self, self->pointer.x, self->pointer.y) : HX_PLACE_NONE;

    HxPlace place = self->by_keyboard ? self->focused : self->hovered;

    if (!hx_board_view_get_target(self, place) || (self->by_keyboard && self->explores))
        place = HX_PLACE_NONE;
    if (place == self->reported)
        return;
    self->reported = place;
    gtk_widget_queue_draw(GTK_WIDGET(self));
    g_signal_emit_by_name(self, "hovered", (guint) place);
}

static void allocate(HxBoardView *self, GtkWidget *child, HxPlace place)
{
    graphene_rect_t bounds;
    GtkRequisition minimum;

    if (!hx_board_view_get_place_bounds(self, place, &bounds))
        return;
    gtk_widget_get_preferred_size(child, &minimum, NULL);
    gtk_widget_size_allocate(child,
                             &(GtkAllocation){(int) lroundf(bounds.origin.x), (int) lroundf(bounds.origin.y),
                                              MAX(minimum.width, (int) ceilf(bounds.size.width)),
                                              MAX(minimum.height, (int) ceilf(bounds.size.height))},
                             -1);
}

void hx_board_view_allocate_places(HxBoardView *self)
{
    for (guint i = 0; i < self->hexes->len; i++)
        allocate(self, self->hexes->pdata[i], hx_hex_place(i));
    for (guint i = 0; i < self->targets->len; i++)
        allocate(self, self->targets->pdata[i], get_place(self, self->targets->pdata[i]));
}

static void clicked_cb(HxBoardView *self, HxPlaceButton *button)
{
    /* A handler may replace the targets, or the whole page. */
    g_autoptr(HxPlaceButton) kept_button = g_object_ref(button);
    g_autoptr(HxBoardView) kept_self = g_object_ref(self);

    g_signal_emit_by_name(kept_self, "activated", (guint) hx_place_button_get_target(kept_button)->place);
}

static HxPlaceButton *take_button(HxBoardView *self, GPtrArray *spare, HxPlace place)
{
    int index = find_button(spare, place);

    if (index >= 0)
        return g_ptr_array_steal_index_fast(spare, (guint) index);

    HxPlaceButton *button = hx_place_button_new();

    g_signal_connect_object(button, "clicked", G_CALLBACK(clicked_cb), self, G_CONNECT_SWAPPED);
    gtk_widget_set_parent(GTK_WIDGET(button), GTK_WIDGET(self));
    return button;
}

void hx_board_view_set_targets(HxBoardView *self, const HxTarget *targets, guint n_targets)
{
    g_return_if_fail(HX_IS_BOARD_VIEW(self));

    if (!n_targets && !self->targets->len)
        return;

    g_autoptr(GPtrArray) spare = g_steal_pointer(&self->targets);

    self->targets = g_ptr_array_sized_new(n_targets);
    for (guint i = 0; self->scene && i < n_targets; i++) {
        if (!hx_scene_has_place(self->scene, targets[i].place) ||
            find_button(self->targets, targets[i].place) >= 0)
            continue;

        HxPlaceButton *button = take_button(self, spare, targets[i].place);

        hx_place_button_set_target(button, &targets[i]);
        g_ptr_array_add(self->targets, button);
    }
    hx_board_view_name_targets(self);
    /* Before its button goes, or the window would lose the focus. */
    if (self->focused != HX_PLACE_NONE && !self->explores) {
        HxPlace wanted = self->last_focused;

        hx_board_view_grab_focus(GTK_WIDGET(self));
        if (!self->targets->len)
            self->last_focused = wanted;
    }
    g_ptr_array_foreach(spare, (GFunc) (GCallback) gtk_widget_unparent, NULL);
    gtk_widget_queue_allocate(GTK_WIDGET(self));
    hx_board_view_invalidate(self, HX_SHEET_HALOS);
    hx_board_view_update_hover(self);
}

static GPtrArray *get_stops(HxBoardView *self)
{
    return self->targets->len && !self->explores ? self->targets : self->hexes;
}

static HxPoint get_stop_point(HxBoardView *self, GtkWidget *stop)
{
    return hx_scene_get_point(self->scene, get_place(self, stop));
}

gboolean hx_board_view_grab_focus(GtkWidget *widget)
{
    HxBoardView *self = HX_BOARD_VIEW(widget);
    GPtrArray *stops = get_stops(self);
    GtkWidget *nearest = NULL;
    float best = G_MAXFLOAT;

    if (!stops->len)
        return FALSE;

    HxBox box = hx_scene_get_box(self->scene, &self->framed);
    HxPoint from = hx_scene_has_place(self->scene, self->last_focused)
                       ? hx_scene_get_point(self->scene, self->last_focused)
                       : (HxPoint){(box.left + box.right) / 2, (box.top + box.bottom) / 2};

    for (guint i = 0; i < stops->len; i++) {
        float distance = hx_point_distance(from, get_stop_point(self, stops->pdata[i]));

        if (distance < best) {
            best = distance;
            nearest = stops->pdata[i];
        }
    }
    return gtk_widget_grab_focus(nearest);
}

gboolean hx_board_view_focus_place(HxBoardView *self, HxPlace place)
{
    g_return_val_if_fail(HX_IS_BOARD_VIEW(self), FALSE);

    int index = find_button(self->targets, place);

    return index >= 0 && gtk_widget_grab_focus(self->targets->pdata[index]);
}

gboolean hx_board_view_focus(GtkWidget *widget, GtkDirectionType direction)
{
    GtkWidget *child = gtk_widget_get_focus_child(widget);

    if (GTK_IS_POPOVER(child))
        return gtk_widget_child_focus(child, direction);
    return !child && hx_board_view_grab_focus(widget);
}

void hx_board_view_set_focus_child(GtkWidget *widget, GtkWidget *child)
{
    HxBoardView *self = HX_BOARD_VIEW(widget);
    GtkRoot *root = gtk_widget_get_root(widget);

    gboolean keys_in_use = gtk_widget_get_mapped(widget) && GTK_IS_WINDOW(root) &&
                           gtk_window_get_focus_visible(GTK_WINDOW(root));

    /* GTK hides the focus after a pause. Within the board it stays on show until the pointer moves. */

    if (child)
        self->by_keyboard = keys_in_use || (self->by_keyboard && self->has_focus);
    self->focused = child && self->scene ? get_place(self, child) : HX_PLACE_NONE;
    if (self->focused != HX_PLACE_NONE) {
        self->last_focused = self->focused;
        self->explores &= !HX_IS_PLACE_BUTTON(child);

        if (self->by_keyboard)
            hx_board_view_reveal(self, self->focused);
    }
    if (self->scene) {
        gtk_widget_queue_draw(widget);
        hx_board_view_update_hover(self);
    }
}

static GtkWidget *find_neighbour(HxBoardView *self, GPtrArray *stops, HxPoint from, float x, float y)
{
    GtkWidget *found = NULL;
    float best = G_MAXFLOAT;

    for (guint i = 0; i < stops->len; i++) {
        HxPoint point = get_stop_point(self, stops->pdata[i]);
        float ahead = (point.x - from.x) * x + (point.y - from.y) * y;
        float aside = fabsf((point.x - from.x) * y) + fabsf((point.y - from.y) * x);
        /* Of two that lie alike, down takes the right and up the left, so that each undoes the other. */
        float cost = hypotf(ahead, aside) + 1.1F * aside - 0.01F * (point.x - from.x) * y;

        if (ahead > 0.1F && cost < best) {
            best = cost;
            found = stops->pdata[i];
        }
    }
    return found;
}

void hx_board_view_step_focus(HxBoardView *self, float x, float y)
{
    GtkWidget *next = NULL;

    if (self->focused != HX_PLACE_NONE)
        next = find_neighbour(self, get_stops(self), hx_scene_get_point(self->scene, self->focused), x, y);
    if (next)
        gtk_widget_grab_focus(next);
}

static float get_reading_order(HxBoardView *self, GtkWidget *stop)
{
    HxPoint point = get_stop_point(self, stop);

    return roundf(point.y * 4) * 100 + point.x;
}

/* Arrows alone cannot promise to reach every one of a scattered set of stops. */
void hx_board_view_cycle_focus(HxBoardView *self, int step)
{
    const float lap = 100000;
    GtkWidget *current = gtk_widget_get_focus_child(GTK_WIDGET(self)), *next = current;
    GPtrArray *stops = get_stops(self);
    float from = get_reading_order(self, current), best = G_MAXFLOAT;

    for (guint i = 0; i < stops->len; i++) {
        float ahead = (float) step * (get_reading_order(self, stops->pdata[i]) - from);

        if (ahead <= 0)
            ahead += lap;
        if (ahead < best) {
            best = ahead;
            next = stops->pdata[i];
        }
    }
    gtk_widget_grab_focus(next);
}

void hx_board_view_toggle_exploring(HxBoardView *self)
{
    self->explores = !self->explores && self->targets->len;
    hx_board_view_grab_focus(GTK_WIDGET(self));
}
