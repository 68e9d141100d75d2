/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "render/ground.h"
#include "ui/board/art-image.h"
#include "ui/board/board-view-private.h"
#include "ui/board/images.h"
#include "ui/compat.h"

#include <math.h>

/* While a zoom or a resize goes on, the old images are stretched. */
#define REDRAW_DELAY_MS 90
#define MAX_SPRITES 400
#define LEGIBLE_SIDE 46
#define GHOST_OPACITY 0.92F

void hx_board_view_invalidate(HxBoardView *self, HxSheet sheet)
{
    g_clear_pointer(&self->sheets[sheet], gsk_render_node_unref);
    if (sheet == HX_SHEET_HALOS)
        g_clear_pointer(&self->sheets[HX_SHEET_BEACONS], gsk_render_node_unref);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void hx_board_view_drop_images(HxBoardView *self)
{
    g_clear_handle_id(&self->redraw_source, g_source_remove);
    g_hash_table_remove_all(self->sprites);
    for (HxSheet sheet = 0; sheet < HX_N_SHEETS; sheet++)
        hx_board_view_invalidate(self, sheet);
}

/* On a small board, numbers take more of their hex, to stay legible. */
static double get_boost(HxBoardView *self, const HxLook *look)
{
    gboolean has_digits = look->kind == HX_LOOK_DISC || look->kind == HX_LOOK_BADGE ||
                          (look->kind == HX_LOOK_YIELD && look->size > 100);

    return has_digits ? CLAMP(LEGIBLE_SIDE / self->drawn.side, 1, 1.3) : 1;
}

static GskRenderNode *get_sprite(HxBoardView *self, const HxLook *look)
{
    GskRenderNode *node = g_hash_table_lookup(self->sprites, look);

    if (node)
        return node;

    HxBox box = hx_look_get_box(look);
    double scale = self->drawn_scale, side = self->drawn.side * get_boost(self, look);
    double left = floor(box.left * side) - 1, top = floor(box.top * side) - 1;
    double width = ceil((box.right * side + 1 - left) * scale),
           height = ceil((box.bottom * side + 1 - top) * scale);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int) width, (int) height);
    cairo_t *cr = cairo_create(surface);

    cairo_translate(cr, round(-left * scale), round(-top * scale));
    cairo_scale(cr, side * scale, side * scale);
    hx_draw_look(cr, look, self->palette);
    cairo_destroy(cr);
    node = hx_image_node_new(GTK_WIDGET(self), surface,
                             &GRAPHENE_RECT_INIT(-round(-left * scale) / scale, -round(-top * scale) / scale,
                                                 width / scale, height / scale));
    cairo_surface_destroy(surface);
    if (g_hash_table_size(self->sprites) > MAX_SPRITES)
        g_hash_table_remove_all(self->sprites);
    g_hash_table_insert(self->sprites, g_memdup2(look, sizeof *look), node);
    return node;
}

static void append_posed(HxBoardView *self, GtkSnapshot *snapshot, const HxLook *look, HxPose pose)
{
    double scale = self->drawn_scale;

    if (pose.opacity <= 0 || pose.width < 0.02F)
        return;
    if (pose.opacity < 1)
        gtk_snapshot_push_opacity(snapshot, pose.opacity);
    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(
        snapshot,
        &GRAPHENE_POINT_INIT(round((self->drawn.x + pose.point.x * self->drawn.side) * scale) / scale,
                             round((self->drawn.y + pose.point.y * self->drawn.side) * scale) / scale));
    if (pose.width != 1 || pose.height != 1)
        gtk_snapshot_scale(snapshot, pose.width, pose.height);
    gtk_snapshot_append_node(snapshot, get_sprite(self, look));
    gtk_snapshot_restore(snapshot);
    if (pose.opacity < 1)
        gtk_snapshot_pop(snapshot);
}

static void append_figure(HxBoardView *self, GtkSnapshot *snapshot, HxFigure figure, float opacity)
{
    append_posed(self, snapshot, &figure.look, (HxPose){figure.point, 1, 1, opacity});
}

static void append_halo(HxBoardView *self, GtkSnapshot *snapshot, HxPlace place, HxHalo halo)
{
    if (hx_scene_has_place(self->scene, place))
        append_figure(self, snapshot, hx_figure_for_halo(self->scene, place, halo), 1);
}

static void append_ground(HxBoardView *self, GtkSnapshot *snapshot)
{
    double scale = self->drawn_scale;
    cairo_surface_t *surface = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, (int) ceil(self->drawn_width * scale), (int) ceil(self->drawn_height * scale));
    cairo_t *cr = cairo_create(surface);

    cairo_translate(cr, self->drawn.x * scale, self->drawn.y * scale);
    cairo_scale(cr, self->drawn.side * scale, self->drawn.side * scale);
    hx_draw_ground(cr, self->scene, self->palette);
    cairo_destroy(cr);

    GskRenderNode *node = hx_backdrop_node_new(GTK_WIDGET(self), surface, scale);

    gtk_snapshot_append_node(snapshot, node);
    gsk_render_node_unref(node);
    cairo_surface_destroy(surface);
}

static void append_still(HxBoardView *self, GtkSnapshot *snapshot, gboolean high)
{
    for (guint i = 0; i < self->figures->len; i++) {
        const HxFigure *figure = &g_array_index(self->figures, HxFigure, i);

        if ((figure->look.kind > HX_LOOK_HALO) == high && !hx_board_view_is_moving(self, figure))
            append_figure(self, snapshot, *figure, 1);
    }
}

static void append_low(HxBoardView *self, GtkSnapshot *snapshot)
{
    append_still(self, snapshot, FALSE);
}

static void append_high(HxBoardView *self, GtkSnapshot *snapshot)
{
    append_still(self, snapshot, TRUE);
}

/* A halo lies under its own piece, but a free place must show above its neighbours'. */
static void append_targets(HxBoardView *self, GtkSnapshot *snapshot, gboolean free)
{
    for (guint i = 0; i < self->targets->len; i++) {
        const HxTarget *target = hx_place_button_get_target(self->targets->pdata[i]);
        HxFigure halo = hx_figure_for_halo(
            self->scene, target->place, target->flags & HX_TARGET_WARNING ? HX_HALO_WARNING : HX_HALO_TARGET);

        if (!(target->flags & HX_TARGET_QUIET) && target->place != self->selected &&
            free == (halo.look.shape == HX_SHAPE_DOT || halo.look.shape == HX_SHAPE_BAR))
            append_figure(self, snapshot, halo, 1);
    }
}

static void append_beacons(HxBoardView *self, GtkSnapshot *snapshot)
{
    append_targets(self, snapshot, TRUE);
}

static void append_halos(HxBoardView *self, GtkSnapshot *snapshot)
{
    for (guint i = 0; i < self->marks->len; i++)
        if (!hx_board_view_get_target(self, g_array_index(self->marks, HxPlace, i)))
            append_halo(self, snapshot, g_array_index(self->marks, HxPlace, i), HX_HALO_MARK);
    append_targets(self, snapshot, FALSE);
    HX_BITS_FOREACH(edge, &self->trace, self->scene->board->edge_words)
        append_halo(self, snapshot, hx_edge_place(edge), HX_HALO_TRACE);
    append_halo(self, snapshot, self->selected, HX_HALO_SELECTED);
}

static void append_motions(HxBoardView *self, GtkSnapshot *snapshot, gboolean high)
{
    for (guint i = 0; i < self->motions->len; i++) {
        const HxMotion *motion = &g_array_index(self->motions, HxMotion, i);
        const HxLook *look = &motion->figure.look;
        gboolean is_flat = look->kind <= HX_LOOK_ISLET || look->kind == HX_LOOK_PLINTH ||
                           look->kind == HX_LOOK_HALO || look->kind == HX_LOOK_LANE;

        if (is_flat != high)
            append_posed(self, snapshot, look, hx_motion_get_pose(motion));
    }
}

static void append_low_motions(HxBoardView *self, GtkSnapshot *snapshot)
{
    append_motions(self, snapshot, FALSE);
}

static void append_high_motions(HxBoardView *self, GtkSnapshot *snapshot)
{
    append_motions(self, snapshot, TRUE);
}

static void append_hover(HxBoardView *self, GtkSnapshot *snapshot)
{
    const HxTarget *target = hx_board_view_get_target(self, self->reported);

    if (target && target->place != self->selected)
        append_halo(self, snapshot, target->place,
                    target->flags & HX_TARGET_WARNING ? HX_HALO_WARNING : HX_HALO_HOVER);
}

static void append_yield(HxBoardView *self, GtkSnapshot *snapshot, guint corner)
{
    HxFigure yield = hx_figure_for_yield(self->scene, corner);
    gboolean has_edge_above = fmodf(yield.point.y + 3, 1.5F) < 0.75F;
    gboolean has_room = self->drawn.y + (yield.point.y - 1.05) * self->drawn.side > self->insets.top;

    /* Along an edge, where it covers no disc, and upward, because the tooltip comes below. */
    if (has_edge_above)
        yield.point = hx_point_shift(yield.point, has_room ? 0 : 0.85F, has_room ? -0.72F : 0);
    else
        yield.point = hx_point_shift(yield.point, 0.82F, -0.44F);
    yield.look.size = 132;
    if (yield.look.n_resources)
        append_figure(self, snapshot, yield, 1);
}

static void append_ghost(HxBoardView *self, GtkSnapshot *snapshot)
{
    const HxTarget *target = self->is_dragged_over ? NULL : hx_board_view_get_target(self, self->reported);

    if (target && target->piece) {
        append_figure(self, snapshot,
                      hx_figure_for_piece(self->scene, target->place, target->piece, target->colour),
                      GHOST_OPACITY);
        if (hx_place_kind(target->place) == HX_PLACE_CORNER)
            append_yield(self, snapshot, hx_place_index(target->place));
    } else if (target && target->art && !(target->flags & HX_TARGET_DRAGGABLE)) {
        append_figure(self, snapshot, hx_figure_for_art(self->scene, target->place, target->art),
                      GHOST_OPACITY);
    }
    if (!self->by_keyboard || !hx_scene_has_place(self->scene, self->focused))
        return;

    HxFigure focus = hx_figure_for_halo(self->scene, self->focused, HX_HALO_FOCUS);

    if (target && target->piece == HX_SHIP)
        focus.look.shape = HX_SHAPE_RING;
    append_figure(self, snapshot, focus, 1);
}

/* Always a container, even of nothing: GTK pairs the nodes of two frames by their order and type. */
static GskRenderNode *record(HxBoardView *self, void (*append)(HxBoardView *self, GtkSnapshot *snapshot))
{
    GtkSnapshot *snapshot = gtk_snapshot_new();

    append(self, snapshot);

    GskRenderNode *node = gtk_snapshot_free_to_node(snapshot);

    if (node && gsk_render_node_get_node_type(node) == GSK_CONTAINER_NODE)
        return node;

    GskRenderNode *container = gsk_container_node_new(&node, node ? 1 : 0);

    g_clear_pointer(&node, gsk_render_node_unref);
    return container;
}

static void append_sheets(HxBoardView *self, GtkSnapshot *snapshot)
{
    static const struct {
        void (*append)(HxBoardView *self, GtkSnapshot *snapshot);
        HxSheet sheet; /* HX_N_SHEETS for what is made afresh for each frame */
    } stack[] = {
        {append_ground, HX_SHEET_GROUND},   {append_low_motions, HX_N_SHEETS},  {append_low, HX_SHEET_LOW},
        {append_halos, HX_SHEET_HALOS},     {append_hover, HX_N_SHEETS},        {append_high, HX_SHEET_HIGH},
        {append_beacons, HX_SHEET_BEACONS}, {append_high_motions, HX_N_SHEETS}, {append_ghost, HX_N_SHEETS},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(stack); i++) {
        GskRenderNode *fresh = NULL;
        GskRenderNode **node = stack[i].sheet < HX_N_SHEETS ? &self->sheets[stack[i].sheet] : &fresh;

        if (!*node)
            *node = record(self, stack[i].append);
        gtk_snapshot_append_node(snapshot, *node);
        g_clear_pointer(&fresh, gsk_render_node_unref);
    }
}

static gboolean redraw_cb(gpointer data)
{
    HxBoardView *self = data;

    self->redraw_source = 0;
    hx_board_view_invalidate(self, HX_SHEET_GROUND);
    return G_SOURCE_REMOVE;
}

/* Brings the images up to date with the camera, or returns FALSE if they are to be stretched for now. */
static gboolean follow_camera(HxBoardView *self, int width, int height)
{
    const HxPalette *palette = hx_palette_get(hx_style_get_current());
    double scale = hx_widget_get_scale(GTK_WIDGET(self));
    gboolean zoomed = self->drawn.side != self->camera.side;

    if (palette != self->palette || scale != self->drawn_scale)
        g_clear_pointer(&self->sheets[HX_SHEET_GROUND], gsk_render_node_unref);
    g_clear_handle_id(&self->redraw_source, g_source_remove);
    if (zoomed && self->sheets[HX_SHEET_GROUND]) {
        self->redraw_source = g_timeout_add(REDRAW_DELAY_MS, redraw_cb, self);
        return FALSE;
    }
    zoomed |= palette != self->palette || scale != self->drawn_scale;
    if (zoomed)
        g_hash_table_remove_all(self->sprites);
    if (zoomed || self->drawn.x != self->camera.x || self->drawn.y != self->camera.y ||
        self->drawn_width != width || self->drawn_height != height)
        for (HxSheet sheet = 0; sheet < HX_N_SHEETS; sheet++)
            g_clear_pointer(&self->sheets[sheet], gsk_render_node_unref);
    self->drawn = self->camera;
    self->drawn_width = width;
    self->drawn_height = height;
    self->drawn_scale = scale;
    self->palette = palette;
    return TRUE;
}

void hx_board_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    HxBoardView *self = HX_BOARD_VIEW(widget);
    int width = gtk_widget_get_width(widget), height = gtk_widget_get_height(widget);

    hx_limit_frame_memory(widget);
    if (self->scene && width > 0 && height > 0 && follow_camera(self, width, height)) {
        append_sheets(self, snapshot);
        return;
    }

    HxRgb water = hx_palette_get(hx_style_get_current())->water;

    gtk_snapshot_append_color(snapshot,
                              &(GdkRGBA){(float) (water >> 16) / 255, (float) (water >> 8 & 0xff) / 255,
                                         (float) (water & 0xff) / 255, 1},
                              &GRAPHENE_RECT_INIT(0, 0, width, height));
    if (!self->scene || !self->sheets[HX_SHEET_GROUND])
        return;

    float stretch = (float) (self->camera.side / self->drawn.side);

    gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT(self->camera.x - stretch * self->drawn.x,
                                                          self->camera.y - stretch * self->drawn.y));
    gtk_snapshot_scale(snapshot, stretch, stretch);
    append_sheets(self, snapshot);
}
