/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "render/ground.h"
#include "ui/board/board-view-private.h"
#include "ui/board/software-frames.h"

#include <adwaita.h>

#define MINIMUM_SIZE 200
/* With more, the ground is drawn again. */
#define MAX_NEW_TILES 12

G_DEFINE_FINAL_TYPE(HxBoardView, hx_board_view, GTK_TYPE_WIDGET)

static void hx_board_view_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                                  int *natural, int *minimum_baseline, int *natural_baseline)
{
    *minimum = MINIMUM_SIZE;
    *natural = 2 * MINIMUM_SIZE;
}

static void hx_board_view_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    HxBoardView *self = HX_BOARD_VIEW(widget);

    hx_board_view_update_camera(self);
    hx_board_view_allocate_places(self);
    if (self->popover)
        gtk_popover_present(GTK_POPOVER(self->popover));
}

/* A board on a page that is not shown keeps no pixels. */
static void hx_board_view_unmap(GtkWidget *widget)
{
    HxBoardView *self = HX_BOARD_VIEW(widget);

    hx_board_view_stop_motion(self);
    hx_board_view_drop_images(self);
    self->has_pointer = FALSE;
    GTK_WIDGET_CLASS(hx_board_view_parent_class)->unmap(widget);
}

static void set_focus_child(GtkWidget *widget, GtkWidget *child)
{
    GTK_WIDGET_CLASS(hx_board_view_parent_class)->set_focus_child(widget, child);
    hx_board_view_set_focus_child(widget, child);
}

static void hx_board_view_dispose(GObject *object)
{
    HxBoardView *self = HX_BOARD_VIEW(object);
    GtkWidget *child;

    g_clear_pointer(&self->scene, hx_scene_free);
    g_ptr_array_set_size(self->targets, 0);
    g_ptr_array_set_size(self->hexes, 0);
    self->popover = NULL;
    while ((child = gtk_widget_get_first_child(GTK_WIDGET(self))))
        gtk_widget_unparent(child);
    g_clear_handle_id(&self->popover_source, g_source_remove);
    hx_board_view_stop_motion(self);
    hx_board_view_drop_images(self);
    G_OBJECT_CLASS(hx_board_view_parent_class)->dispose(object);
}

static void hx_board_view_finalize(GObject *object)
{
    HxBoardView *self = HX_BOARD_VIEW(object);

    g_array_unref(self->figures);
    g_array_unref(self->marks);
    g_array_unref(self->plan);
    g_array_unref(self->motions);
    g_ptr_array_unref(self->targets);
    g_ptr_array_unref(self->hexes);
    g_hash_table_unref(self->sprites);
    G_OBJECT_CLASS(hx_board_view_parent_class)->finalize(object);
}

static void hx_board_view_class_init(HxBoardViewClass *klass)
{
    static const char *const place_signals[] = {"activated", "missed", "hovered", "stroked"};
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = hx_board_view_dispose;
    G_OBJECT_CLASS(klass)->finalize = hx_board_view_finalize;
    widget_class->measure = hx_board_view_measure;
    widget_class->size_allocate = hx_board_view_size_allocate;
    widget_class->snapshot = hx_board_view_snapshot;
    widget_class->unmap = hx_board_view_unmap;
    widget_class->focus = hx_board_view_focus;
    widget_class->grab_focus = hx_board_view_grab_focus;
    widget_class->set_focus_child = set_focus_child;

    for (gsize i = 0; i < G_N_ELEMENTS(place_signals); i++)
        g_signal_new(place_signals[i], HX_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                     G_TYPE_NONE, 1, G_TYPE_UINT);
    g_signal_new("dropped", HX_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                 G_TYPE_UINT, G_TYPE_UINT);

    gtk_widget_class_set_css_name(widget_class, "board");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void hx_board_view_init(HxBoardView *self)
{
    AdwStyleManager *style = adw_style_manager_get_default();

    self->catalog = hx_catalog_current();
    self->figures = g_array_new(FALSE, FALSE, sizeof(HxFigure));
    self->marks = g_array_new(FALSE, FALSE, sizeof(HxPlace));
    self->plan = g_array_new(FALSE, FALSE, sizeof(HxTarget));
    self->motions = g_array_new(FALSE, FALSE, sizeof(HxMotion));
    self->targets = g_ptr_array_new();
    self->hexes = g_ptr_array_new();
    self->sprites =
        g_hash_table_new_full(hx_look_hash, hx_look_equal, g_free, (GDestroyNotify) gsk_render_node_unref);
    self->marks_seat = HX_NOBODY;
    self->zoom = 1;
    self->camera.side = 1;

    gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
    hx_board_view_init_input(self);
    g_signal_connect_after(self, "realize", G_CALLBACK(hx_limit_frame_memory), NULL);
    g_signal_connect(self, "notify::scale-factor", G_CALLBACK(gtk_widget_queue_draw), NULL);
    g_signal_connect_object(style, "notify::dark", G_CALLBACK(gtk_widget_queue_draw), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(style, "notify::high-contrast", G_CALLBACK(gtk_widget_queue_draw), self,
                            G_CONNECT_SWAPPED);
}

GtkWidget *hx_board_view_new(void)
{
    return g_object_new(HX_TYPE_BOARD_VIEW, NULL);
}

static void forget_places(HxBoardView *self)
{
    hx_board_view_stop_motion(self);
    g_array_set_size(self->marks, 0);
    g_array_set_size(self->plan, 0);
    self->trace = (HxBits){0};
    self->selected = self->hovered = HX_PLACE_NONE;
    hx_board_view_set_targets(self, NULL, 0);
    if (!hx_place_is_cell(self->last_focused) && self->scene &&
        hx_place_kind(self->last_focused) == HX_PLACE_HEX) {
        /* Hexes are numbered afresh, but their cells stay. */
        const HxHex *hex = &self->scene->board->hexes[hx_place_index(self->last_focused)];

        self->last_focused = hx_cell_place(hex->row, hex->column);
    }
}

static gboolean figures_equal(GArray *a, GArray *b)
{
    if (a->len != b->len)
        return FALSE;
    for (guint i = 0; i < a->len; i++) {
        const HxFigure *first = &g_array_index(a, HxFigure, i), *second = &g_array_index(b, HxFigure, i);

        if (!hx_look_equal(&first->look, &second->look) || hx_point_distance(first->point, second->point) > 0)
            return FALSE;
    }
    return TRUE;
}

static guint count_other_tiles(const HxScene *scene, const char *const *tiles)
{
    guint count = 0;

    for (guint hex = 0; hex < scene->board->n_hexes; hex++)
        count += hx_scene_get_tile_art(scene, hex) != tiles[hex];
    return count;
}

static gboolean tiles_equal(const HxScene *a, const HxScene *b)
{
    for (guint hex = 0; hex < a->board->n_hexes; hex++)
        if (hx_scene_get_tile_art(a, hex) != hx_scene_get_tile_art(b, hex))
            return FALSE;
    return TRUE;
}

/* Takes the scene. Returns whether it looks different. */
static gboolean replace_scene(HxBoardView *self, HxScene *scene, gboolean animate)
{
    gboolean same_map = scene && self->scene && hx_map_equal(scene->board, self->scene->board);
    gboolean same_shores = same_map && hx_shores_equal(scene, self->scene);
    gboolean had_focus = self->focused != HX_PLACE_NONE;
    HxPlace last_focused;

    if (!same_map)
        forget_places(self);
    last_focused = self->last_focused;

    g_autoptr(HxScene) earlier = g_steal_pointer(&self->scene);
    g_autoptr(GArray) earlier_figures = g_steal_pointer(&self->figures);

    self->scene = scene;
    self->figures = scene ? hx_scene_dup_figures(scene) : g_array_new(FALSE, FALSE, sizeof(HxFigure));
    hx_board_view_update_names(self);
    if (same_shores && tiles_equal(scene, earlier) && figures_equal(earlier_figures, self->figures))
        return FALSE;

    if (same_map && animate)
        hx_board_view_move_from(self, earlier, earlier_figures);
    else
        hx_board_view_stop_motion(self);
    if (!same_shores || count_other_tiles(scene, self->drawn_tiles) > MAX_NEW_TILES)
        hx_board_view_invalidate(self, HX_SHEET_GROUND);
    for (HxSheet sheet = HX_SHEET_TILES; sheet < HX_N_SHEETS; sheet++)
        hx_board_view_invalidate(self, sheet);
    hx_board_view_update_camera(self);
    gtk_widget_queue_allocate(GTK_WIDGET(self));
    if (!same_map && had_focus) {
        self->last_focused = last_focused;
        gtk_widget_grab_focus(GTK_WIDGET(self));
    }
    return TRUE;
}

void hx_board_view_set_scene(HxBoardView *self, const HxScene *scene, gboolean animate)
{
    g_return_if_fail(HX_IS_BOARD_VIEW(self));

    self->saw_roll = FALSE;
    replace_scene(self, scene ? hx_scene_copy(scene) : NULL, animate);
}

static void mark_event(HxBoardView *self, const HxRules *rules, const HxEvent *event)
{
    guint seat = event->clan < rules->n_clans ? rules->seat_of[event->clan] : HX_NOBODY;
    gboolean changes_board = event->place != HX_PLACE_NONE && seat != HX_NOBODY &&
                             (event->kind->flow == HX_FLOW_NONE || event->kind->flow == HX_FLOW_SPENT);

    if (changes_board ? seat != self->marks_seat : hx_event_is_roll(event) && seat == self->marks_seat) {
        g_array_set_size(self->marks, 0);
        hx_board_view_invalidate(self, HX_SHEET_HALOS);
    }
    if (!changes_board)
        return;
    self->marks_seat = seat;
    for (guint i = self->marks->len; i-- > 0;)
        if (g_array_index(self->marks, HxPlace, i) == event->place ||
            g_array_index(self->marks, HxPlace, i) == event->from)
            g_array_remove_index(self->marks, i);
    g_array_append_val(self->marks, event->place);
    hx_board_view_invalidate(self, HX_SHEET_HALOS);
}

static gboolean shows_same_roll(const HxScene *a, const HxScene *b)
{
    return a->board == b->board && a->roll.dice == b->roll.dice && a->roll.harvest == b->roll.harvest &&
           a->roll.turn == b->roll.turn;
}

void hx_board_view_show_game(HxBoardView *self, const HxRules *rules, const HxState *view,
                             const HxEvents *events)
{
    g_return_if_fail(HX_IS_BOARD_VIEW(self));

    HxScene *scene = hx_scene_new_for_game(rules, view);
    gboolean has_rolled = FALSE;

    for (guint i = 0; events && i < events->n; i++)
        has_rolled |= hx_event_is_roll(&events->at[i]);
    /* What is built or robbed after a roll does not change what it paid. */
    self->saw_roll = has_rolled || (self->saw_roll && shows_same_roll(self->scene, scene));
    if (self->saw_roll && !has_rolled)
        scene->roll = self->scene->roll;
    if (replace_scene(self, scene, events != NULL) && !events)
        hx_board_view_set_marks(self, NULL, 0);
    for (guint i = 0; events && i < events->n; i++)
        mark_event(self, rules, &events->at[i]);
    if (has_rolled)
        hx_board_view_bounce_roll(self);
}

void hx_board_view_set_selected(HxBoardView *self, HxPlace place)
{
    g_return_if_fail(HX_IS_BOARD_VIEW(self));

    if (self->selected == place)
        return;
    self->selected = place;
    hx_board_view_invalidate(self, HX_SHEET_HALOS);
}

void hx_board_view_set_plan(HxBoardView *self, const HxTarget *steps, guint n_steps)
{
    g_return_if_fail(HX_IS_BOARD_VIEW(self));

    if (n_steps == 0 && self->plan->len == 0)
        return;
    g_array_set_size(self->plan, 0);
    for (guint i = 0; i < n_steps && self->scene; i++) {
        HxTarget step = steps[i];

        step.name = g_intern_string(step.name);
        step.art = g_intern_string(step.art);
        step.tooltip = NULL;
        if (hx_scene_has_place(self->scene, step.place))
            g_array_append_val(self->plan, step);
    }
    hx_board_view_invalidate(self, HX_SHEET_HALOS);
}

void hx_board_view_set_marks(HxBoardView *self, const HxPlace *places, guint n_places)
{
    g_return_if_fail(HX_IS_BOARD_VIEW(self));

    g_array_set_size(self->marks, 0);
    g_array_append_vals(self->marks, places, n_places);
    self->marks_seat = HX_NOBODY;
    hx_board_view_invalidate(self, HX_SHEET_HALOS);
}

void hx_board_view_set_trace(HxBoardView *self, const HxBits *edges)
{
    g_return_if_fail(HX_IS_BOARD_VIEW(self));

    self->trace = edges ? *edges : (HxBits){0};
    hx_board_view_invalidate(self, HX_SHEET_HALOS);
}
