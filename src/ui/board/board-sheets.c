/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the board shows, sheet by sheet from the ground up, as render nodes. */
#include "render/ground.h"
#include "ui/board/board-view-private.h"
#include "ui/board/software-frames.h"

#include <math.h>

#define GHOST_OPACITY 0.92F
#define FAINT_OPACITY 0.55F

void hx_board_view_invalidate(HxBoardView *self, HxSheet sheet)
{
    g_clear_pointer(&self->sheets[sheet], gsk_render_node_unref);
    if (sheet == HX_SHEET_HALOS)
        g_clear_pointer(&self->sheets[HX_SHEET_BEACONS], gsk_render_node_unref);
    gtk_widget_queue_draw(GTK_WIDGET(self));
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
    gtk_snapshot_append_node(snapshot, hx_board_view_get_sprite(self, look));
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

/* Drawing the whole ground again for one tile would hold up a frame. */
static void append_new_tiles(HxBoardView *self, GtkSnapshot *snapshot)
{
    for (guint hex = 0; hex < self->scene->board->n_hexes; hex++) {
        HxLook tile = {.kind = HX_LOOK_TILE, .art = hx_scene_get_tile_art(self->scene, hex)};

        if (tile.art != self->drawn_tiles[hex])
            append_figure(self, snapshot, hx_figure_at(self->scene, hx_hex_place(hex), tile), 1);
    }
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

static HxFigure get_glow(HxBoardView *self, const HxTarget *target)
{
    if (target->flags & HX_TARGET_WARNING)
        return hx_figure_for_halo(self->scene, target->place, HX_HALO_WARNING);

    HxFigure glow = hx_figure_for_halo(self->scene, target->place, HX_HALO_TARGET);

    glow.look.colour = glow.look.second_colour = (guint8) target->colour;
    if (target->flags & HX_TARGET_SHARED)
        glow.look.second_colour = (guint8) target->second_colour;
    return glow;
}

/* FALSE for a target that has none. */
static gboolean get_ghost(HxBoardView *self, const HxTarget *target, HxFigure *ghost)
{
    if (target->piece)
        *ghost = hx_figure_for_piece(self->scene, target->place, target->piece, target->colour);
    else if (target->art && !(target->flags & HX_TARGET_DRAGGABLE))
        *ghost = hx_figure_for_art(self->scene, target->place, target->art);
    else
        return FALSE;
    return TRUE;
}

static void append_chosen(HxBoardView *self, GtkSnapshot *snapshot, const HxTarget *target,
                          gboolean above_pieces)
{
    HxFigure ghost;
    HxFigure ring =
        target->piece ? hx_figure_for_piece_halo(self->scene, target->place, target->piece, HX_HALO_SELECTED)
                      : hx_figure_for_halo(self->scene, target->place, HX_HALO_SELECTED);

    if (!above_pieces)
        append_figure(self, snapshot, ring, 1);
    else if (get_ghost(self, target, &ghost))
        append_figure(self, snapshot, ghost, target->flags & HX_TARGET_QUIET ? FAINT_OPACITY : GHOST_OPACITY);
}

static gboolean is_near_planned_road(HxBoardView *self, HxPoint point)
{
    for (guint i = 0; i < self->plan->len; i++) {
        const HxTarget *step = &g_array_index(self->plan, HxTarget, i);
        HxPoint road = hx_figure_at(self->scene, step->place, (HxLook){.kind = HX_LOOK_BADGE}).point;

        if (step->piece == HX_ROAD && ABS(road.x - point.x) < 0.25F && ABS(road.y - point.y) < 0.25F)
            return TRUE;
    }
    return FALSE;
}

static void append_plan(HxBoardView *self, GtkSnapshot *snapshot, gboolean above_pieces)
{
    for (guint i = 0; i < self->plan->len; i++) {
        const HxTarget *step = &g_array_index(self->plan, HxTarget, i);

        if (step->flags & HX_TARGET_WARNING && !above_pieces)
            append_halo(self, snapshot, step->place, HX_HALO_WARNING);
        else
            append_chosen(self, snapshot, step, above_pieces);
    }
    for (guint i = 0; i < self->plan->len && above_pieces; i++) {
        const HxTarget *step = &g_array_index(self->plan, HxTarget, i);
        HxFigure label = hx_figure_at(self->scene, step->place,
                                      (HxLook){.kind = HX_LOOK_BADGE, .colour = HX_NOBODY, .size = 80});

        if (step->name == NULL)
            continue;
        g_strlcpy(label.look.text, step->name, sizeof label.look.text);
        /* On a road, where it covers no neighbour; beside anything that must stay recognisable. */
        if (step->piece != HX_ROAD) {
            HxPoint above = hx_point_shift(label.point, -0.3F, -0.3F);

            label.point = is_near_planned_road(self, above) ? hx_point_shift(above, 0, 0.6F) : above;
        }
        append_figure(self, snapshot, label, 1);
    }
}

/* A halo lies under its own piece, but a free place must show above its neighbours'. */
static void append_targets(HxBoardView *self, GtkSnapshot *snapshot, gboolean above_pieces)
{
    append_plan(self, snapshot, above_pieces);
    /* A plan would be lost among the glows. */
    for (guint i = 0; i < self->targets->len && self->plan->len == 0; i++) {
        const HxTarget *target = hx_place_button_get_target(self->targets->pdata[i]);
        HxFigure glow = get_glow(self, target);

        if (target->flags & HX_TARGET_CHOSEN)
            append_chosen(self, snapshot, target, above_pieces);
        else if (!(target->flags & HX_TARGET_QUIET) && target->place != self->selected &&
                 above_pieces == hx_halo_is_solid(&glow.look))
            append_figure(self, snapshot, glow, 1);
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
    GtkSnapshot *moving = gtk_snapshot_new();

    for (guint i = 0; i < self->motions->len; i++) {
        const HxMotion *motion = &g_array_index(self->motions, HxMotion, i);
        const HxLook *look = &motion->figure.look;
        gboolean is_flat =
            look->kind <= HX_LOOK_ISLET || look->kind == HX_LOOK_PLINTH || look->kind == HX_LOOK_LANE;

        if (is_flat != high)
            append_posed(self, moving, look, hx_motion_get_pose(motion));
    }

    GskRenderNode *node = gtk_snapshot_free_to_node(moving);

    hx_snapshot_append_moving(snapshot, node);
    g_clear_pointer(&node, gsk_render_node_unref);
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

    if (target && target->place != self->selected && !(target->flags & HX_TARGET_CHOSEN))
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
    HxFigure ghost;

    if (target && !(target->flags & HX_TARGET_CHOSEN) && get_ghost(self, target, &ghost))
        append_figure(self, snapshot, ghost, GHOST_OPACITY);
    if (target && target->piece && hx_place_kind(target->place) == HX_PLACE_CORNER)
        append_yield(self, snapshot, hx_place_index(target->place));
    if (!self->by_keyboard || !hx_scene_has_place(self->scene, self->focused))
        return;

    HxFigure focus = hx_figure_for_halo(self->scene, self->focused, HX_HALO_FOCUS);

    if (target && target->piece == HX_SHIP)
        focus.look.shape = HX_SHAPE_RING;
    append_figure(self, snapshot, focus, 1);
}

static GskRenderNode *record(HxBoardView *self, void (*append)(HxBoardView *self, GtkSnapshot *snapshot))
{
    GtkSnapshot *snapshot = gtk_snapshot_new();

    append(self, snapshot);

    GskRenderNode *node = gtk_snapshot_free_to_node(snapshot);
    GskRenderNode *container = hx_container_node_new(node);

    g_clear_pointer(&node, gsk_render_node_unref);
    return container;
}

void hx_board_view_append_sheets(HxBoardView *self, GtkSnapshot *snapshot)
{
    static const struct {
        void (*append)(HxBoardView *self, GtkSnapshot *snapshot);
        HxSheet sheet; /* HX_N_SHEETS for what is made afresh for each frame */
    } stack[] = {
        {hx_board_view_append_ground, HX_SHEET_GROUND},
        {append_new_tiles, HX_SHEET_TILES},
        {append_low_motions, HX_N_SHEETS},
        {append_low, HX_SHEET_LOW},
        {append_halos, HX_SHEET_HALOS},
        {append_hover, HX_N_SHEETS},
        {append_high, HX_SHEET_HIGH},
        {append_beacons, HX_SHEET_BEACONS},
        {append_high_motions, HX_N_SHEETS},
        {append_ghost, HX_N_SHEETS},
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
