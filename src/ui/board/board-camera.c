/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Fits, zooms and pans the map within the board. */
#include "ui/board/board-view-private.h"

#include <math.h>

/* In pixels to a hex's side: a tiny map does not fill the window, and the zoom ends somewhere. */
#define MAX_FITTED_SIDE 220
#define MAX_ZOOMED_SIDE 280

static graphene_rect_t get_viewport(HxBoardView *self)
{
    const GtkBorder *insets = &self->insets;

    return GRAPHENE_RECT_INIT(insets->left, insets->top,
                              MAX(1, gtk_widget_get_width(GTK_WIDGET(self)) - insets->left - insets->right),
                              MAX(1, gtk_widget_get_height(GTK_WIDGET(self)) - insets->top - insets->bottom));
}

static double get_fitted_side(HxBoardView *self, HxBox box)
{
    graphene_rect_t view = get_viewport(self);

    return MIN(MAX_FITTED_SIDE, hx_camera_fit(box, view.size.width, view.size.height).side);
}

static double clamp_zoom(double zoom, double fitted_side)
{
    return CLAMP(zoom, 1, MAX(1.5, MAX_ZOOMED_SIDE / fitted_side));
}

void hx_board_view_update_camera(HxBoardView *self)
{
    /* A map that grows under the brush must not slide away from it. */
    if (!self->scene || self->is_stroking)
        return;

    graphene_rect_t view = get_viewport(self);
    HxBox box = hx_scene_get_box(self->scene, &self->framed);
    double fitted = get_fitted_side(self, box);

    self->zoom = clamp_zoom(self->zoom, fitted);

    /* No further than brings the map's rim to where it is when fitted. */
    float slack = (float) (1 - 1 / self->zoom) / 2;
    float max_x = slack * (box.right - box.left), max_y = slack * (box.bottom - box.top);
    double side = fitted * self->zoom;

    self->pan = (HxPoint){CLAMP(self->pan.x, -max_x, max_x), CLAMP(self->pan.y, -max_y, max_y)};

    HxCamera camera = {
        side,
        round(view.origin.x + view.size.width / 2 - side * ((box.left + box.right) / 2 + self->pan.x)),
        round(view.origin.y + view.size.height / 2 - side * ((box.top + box.bottom) / 2 + self->pan.y)),
    };

    if (camera.side != self->camera.side || camera.x != self->camera.x || camera.y != self->camera.y) {
        self->camera = camera;
        gtk_widget_queue_draw(GTK_WIDGET(self));
    }
}

static void move_camera(HxBoardView *self)
{
    hx_board_view_update_camera(self);
    gtk_widget_queue_allocate(GTK_WIDGET(self));
}

HxPoint hx_board_view_to_map(HxBoardView *self, double x, double y)
{
    return (HxPoint){(float) ((x - self->camera.x) / self->camera.side),
                     (float) ((y - self->camera.y) / self->camera.side)};
}

void hx_board_view_pan(HxBoardView *self, double x, double y)
{
    self->pan = hx_point_shift(self->pan, (float) (-x / self->camera.side), (float) (-y / self->camera.side));
    move_camera(self);
}

void hx_board_view_zoom_at(HxBoardView *self, double factor, double x, double y)
{
    HxPoint anchor = hx_board_view_to_map(self, x, y);

    self->zoom *= factor;
    hx_board_view_update_camera(self);
    hx_board_view_pan(self, x - self->camera.x - anchor.x * self->camera.side,
                      y - self->camera.y - anchor.y * self->camera.side);
}

void hx_board_view_zoom(HxBoardView *self, double factor)
{
    g_return_if_fail(HX_IS_BOARD_VIEW(self));

    self->zoom *= factor;
    move_camera(self);
    if (self->by_keyboard)
        hx_board_view_reveal(self, self->focused);
}

void hx_board_view_reveal(HxBoardView *self, HxPlace place)
{
    graphene_rect_t view = get_viewport(self), bounds;
    graphene_point_t middle;

    if (self->zoom <= 1 || !hx_board_view_get_place_bounds(self, place, &bounds))
        return;
    graphene_rect_get_center(&bounds, &middle);
    graphene_rect_inset(&view, MIN((float) self->camera.side, view.size.width / 2),
                        MIN((float) self->camera.side, view.size.height / 2));
    hx_board_view_pan(self, CLAMP(middle.x, view.origin.x, view.origin.x + view.size.width) - middle.x,
                      CLAMP(middle.y, view.origin.y, view.origin.y + view.size.height) - middle.y);
}

void hx_board_view_frame_hexes(HxBoardView *self, const HxBits *hexes)
{
    HxBits framed = hexes ? *hexes : (HxBits){0};

    g_return_if_fail(HX_IS_BOARD_VIEW(self));

    if (memcmp(&framed, &self->framed, sizeof framed) == 0)
        return;
    self->framed = framed;
    self->zoom = 1;
    hx_board_view_drop_images(self);
    move_camera(self);
}

void hx_board_view_set_insets(HxBoardView *self, int top, int right, int bottom, int left)
{
    GtkBorder insets = {(gint16) left, (gint16) right, (gint16) top, (gint16) bottom};

    g_return_if_fail(HX_IS_BOARD_VIEW(self));

    if (memcmp(&insets, &self->insets, sizeof insets) == 0)
        return;
    self->insets = insets;
    move_camera(self);
}

gboolean hx_board_view_get_place_bounds(HxBoardView *self, HxPlace place, graphene_rect_t *bounds)
{
    g_return_val_if_fail(HX_IS_BOARD_VIEW(self), FALSE);

    if (!self->scene || !hx_scene_has_place(self->scene, place))
        return FALSE;

    HxPoint point = hx_scene_get_point(self->scene, place);
    double size = self->camera.side * (place & (HX_PLACE_HEX | HX_PLACE_FRAME) ? 1 : 0.5);

    *bounds = GRAPHENE_RECT_INIT(self->camera.x + point.x * self->camera.side - size / 2,
                                 self->camera.y + point.y * self->camera.side - size / 2, size, size);
    return TRUE;
}
