/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Animates the difference between two scenes. */
#include "render/ground.h"
#include "ui/board/board-view-private.h"

#include <adwaita.h>
#include <math.h>

/* More changes than this are a new board rather than a move. */
#define MAX_MOTIONS 48

static const int durations_ms[] = {
    [HX_MOTION_SETTLE] = 380,   [HX_MOTION_TRAVEL] = 520, [HX_MOTION_BOUNCE] = 800, [HX_MOTION_FLIP_IN] = 480,
    [HX_MOTION_FLIP_OUT] = 480, [HX_MOTION_FADE] = 260,   [HX_MOTION_HOLD] = 480,
};

static float ease(AdwEasing easing, float progress)
{
    return (float) adw_easing_ease(easing, CLAMP(progress, 0, 1));
}

HxPose hx_motion_get_pose(const HxMotion *motion)
{
    HxPose pose = {motion->figure.point, 1, 1, 1};
    float t = motion->progress, way;

    switch (motion->kind) {
    case HX_MOTION_SETTLE:
        pose.opacity = MIN(1, 5 * t);
        if (motion->figure.look.kind > HX_LOOK_ISLET && motion->figure.look.kind != HX_LOOK_LANE)
            pose.point.y -= 0.45F * (1 - ease(ADW_EASE_OUT_BOUNCE, t));
        break;
    case HX_MOTION_TRAVEL:
        way = ease(ADW_EASE_IN_OUT_CUBIC, t);
        pose.point.x = motion->from.x + way * (pose.point.x - motion->from.x);
        pose.point.y =
            motion->from.y + way * (pose.point.y - motion->from.y) - 0.4F * sinf(way * (float) G_PI);
        break;
    case HX_MOTION_BOUNCE:
        pose.width = pose.height =
            1 + 0.3F * MIN(ease(ADW_EASE_OUT_BACK, 4 * t), ease(ADW_EASE_OUT_QUAD, 4 - 4 * t));
        break;
    case HX_MOTION_FLIP_IN:
        pose.width = ease(ADW_EASE_OUT_SINE, 2 * t - 1);
        break;
    case HX_MOTION_FLIP_OUT:
        pose.width = ease(ADW_EASE_OUT_SINE, 1 - 2 * t);
        break;
    case HX_MOTION_FADE:
        pose.opacity = 1 - t;
        break;
    case HX_MOTION_HOLD:
        break;
    }
    return pose;
}

static gboolean is_same(const HxFigure *a, const HxFigure *b)
{
    return a->place == b->place && hx_look_equal(&a->look, &b->look);
}

static gboolean holds(GArray *figures, const HxFigure *figure)
{
    for (guint i = 0; i < figures->len; i++)
        if (is_same(&g_array_index(figures, HxFigure, i), figure))
            return TRUE;
    return FALSE;
}

gboolean hx_board_view_is_moving(HxBoardView *self, const HxFigure *figure)
{
    for (guint i = 0; i < self->motions->len; i++) {
        const HxMotion *motion = &g_array_index(self->motions, HxMotion, i);

        if (motion->kind < HX_MOTION_FLIP_OUT && is_same(&motion->figure, figure))
            return TRUE;
    }
    return FALSE;
}

static void invalidate_figure(HxBoardView *self, const HxFigure *figure)
{
    hx_board_view_invalidate(self, figure->look.kind > HX_LOOK_HALO ? HX_SHEET_HIGH : HX_SHEET_LOW);
}

static void end_motion(HxBoardView *self, guint index)
{
    invalidate_figure(self, &g_array_index(self->motions, HxMotion, index).figure);
    g_array_remove_index(self->motions, index);
}

static gboolean tick_cb(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    HxBoardView *self = HX_BOARD_VIEW(widget);
    gint64 now = gdk_frame_clock_get_frame_time(clock);

    for (guint i = self->motions->len; i-- > 0;) {
        HxMotion *motion = &g_array_index(self->motions, HxMotion, i);

        if (!motion->start)
            motion->start = now;
        motion->progress = (float) (now - motion->start) / 1000 / (float) durations_ms[motion->kind];
        if (motion->progress >= 1)
            end_motion(self, i);
    }
    gtk_widget_queue_draw(widget);
    if (self->motions->len)
        return G_SOURCE_CONTINUE;
    self->tick = 0;
    return G_SOURCE_REMOVE;
}

void hx_board_view_stop_motion(HxBoardView *self)
{
    while (self->motions->len)
        end_motion(self, self->motions->len - 1);
    if (self->tick)
        gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->tick);
    self->tick = 0;
}

static gboolean may_move(HxBoardView *self)
{
    return gtk_widget_get_mapped(GTK_WIDGET(self)) && adw_get_enable_animations(GTK_WIDGET(self));
}

static void start(HxBoardView *self, const HxFigure *figure, HxMotionKind kind, HxPoint from)
{
    HxMotion motion = {.figure = *figure, .kind = kind, .from = from};

    g_array_append_val(self->motions, motion);
    invalidate_figure(self, figure);
    if (!self->tick)
        self->tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), tick_cb, NULL, NULL);
}

static void start_at(HxBoardView *self, GArray *figures, HxPlace place, HxMotionKind kind)
{
    for (guint i = 0; i < figures->len; i++) {
        const HxFigure *figure = &g_array_index(figures, HxFigure, i);

        if (figure->place == place && figure->look.kind == HX_LOOK_DISC &&
            (kind == HX_MOTION_FLIP_OUT || !hx_board_view_is_moving(self, figure)))
            start(self, figure, kind, figure->point);
    }
}

static void flip_tiles(HxBoardView *self, const HxScene *earlier, GArray *figures, HxBits *flipped)
{
    for (guint hex = 0; hex < earlier->board->n_hexes; hex++) {
        HxPlace place = hx_hex_place(hex);
        HxFigure tile = {
            .look.kind = HX_LOOK_TILE, .point = hx_scene_get_point(earlier, place), .place = place};
        const char *before = hx_scene_get_tile_art(earlier, hex),
                   *after = hx_scene_get_tile_art(self->scene, hex);

        /* What is laid on an empty slot is simply there, as it was under the pointer. */
        if (before == after || !before || !after)
            continue;
        hx_bits_add(flipped, hex);
        start(self, &tile, HX_MOTION_HOLD, tile.point);
        tile.look.art = before;
        start(self, &tile, HX_MOTION_FLIP_OUT, tile.point);
        tile.look.art = after;
        start(self, &tile, HX_MOTION_FLIP_IN, tile.point);
        start_at(self, figures, place, HX_MOTION_FLIP_OUT);
        start_at(self, self->figures, place, HX_MOTION_FLIP_IN);
    }
}

/* Whether they are one thing, though it may have turned. */
static gboolean is_same_thing(const HxLook *a, const HxLook *b)
{
    return a->kind == b->kind && a->kind >= HX_LOOK_PORT && a->kind != HX_LOOK_LANE && a->art == b->art &&
           a->piece == b->piece && a->colour == b->colour && a->number == b->number &&
           (a->kind != HX_LOOK_PORT || a->resources[0] == b->resources[0]);
}

/* A disc that lights up or goes out stays where it is. */
static gboolean holds_apart_from_roll(GArray *figures, HxFigure figure)
{
    for (HxDiscState state = HX_DISC_IDLE; state <= HX_DISC_BLOCKED; state++) {
        figure.look.disc_state = state;
        if (holds(figures, &figure))
            return TRUE;
    }
    return FALSE;
}

static GArray *dup_missing(GArray *figures, GArray *others, const HxBits *flipped)
{
    GArray *missing = g_array_new(FALSE, FALSE, sizeof(HxFigure));

    for (guint i = 0; i < figures->len; i++) {
        const HxFigure *figure = &g_array_index(figures, HxFigure, i);
        gboolean flips = figure->look.kind == HX_LOOK_DISC && hx_place_kind(figure->place) == HX_PLACE_HEX &&
                         hx_bits_has(flipped, hx_place_index(figure->place));

        if (!flips && figure->look.kind < HX_LOOK_BADGE && !holds_apart_from_roll(others, *figure))
            g_array_append_val(missing, *figure);
    }
    return missing;
}

static void bring_in(HxBoardView *self, const HxFigure *figure, GArray *gone)
{
    for (guint i = 0; i < gone->len; i++) {
        const HxFigure *origin = &g_array_index(gone, HxFigure, i);

        if (is_same_thing(&origin->look, &figure->look)) {
            start(self, figure, HX_MOTION_TRAVEL, origin->point);
            g_array_remove_index(gone, i);
            return;
        }
    }
    start(self, figure, HX_MOTION_SETTLE, figure->point);
}

void hx_board_view_move_from(HxBoardView *self, const HxScene *earlier, GArray *figures)
{
    HxBits flipped = {0};

    if (!may_move(self)) {
        hx_board_view_stop_motion(self);
        return;
    }
    for (guint i = self->motions->len; i-- > 0;) {
        const HxMotion *motion = &g_array_index(self->motions, HxMotion, i);

        if (motion->kind < HX_MOTION_FLIP_OUT && motion->figure.look.kind != HX_LOOK_TILE &&
            !holds(self->figures, &motion->figure))
            end_motion(self, i);
    }
    flip_tiles(self, earlier, figures, &flipped);

    g_autoptr(GArray) gone = dup_missing(figures, self->figures, &flipped);
    g_autoptr(GArray) come = dup_missing(self->figures, figures, &flipped);

    for (guint i = 0; i < come->len; i++)
        bring_in(self, &g_array_index(come, HxFigure, i), gone);
    for (guint i = 0; i < gone->len; i++)
        start(self, &g_array_index(gone, HxFigure, i), HX_MOTION_FADE, (HxPoint){0});
    if (self->motions->len > MAX_MOTIONS)
        hx_board_view_stop_motion(self);
}

void hx_board_view_bounce_roll(HxBoardView *self)
{
    if (!may_move(self) || self->motions->len > MAX_MOTIONS)
        return;
    for (guint i = 0; i < self->figures->len; i++) {
        const HxFigure *figure = &g_array_index(self->figures, HxFigure, i);

        if ((figure->look.disc_state || figure->look.kind == HX_LOOK_ROLL) &&
            !hx_board_view_is_moving(self, figure))
            start(self, figure, HX_MOTION_BOUNCE, figure->point);
    }
}
