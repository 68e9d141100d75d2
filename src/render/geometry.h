/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "render/scene.h"

/* Where things are in a scene, in units of a hex's side. */

#define HX_HALF_WIDTH 0.8660254F
/* From the middle of a port's edge to the middle of its sign. */
#define HX_PORT_REACH 0.68F

typedef struct {
    float left, top, right, bottom;
} HxBox;

/* Pixels = origin + side * point. */
typedef struct {
    double side, x, y;
} HxCamera;

/* The corners of the map's box, which most maps leave free, by what lies there. */
typedef enum {
    HX_BERTH_ROBBER, /* while it is off the map */
    HX_BERTH_PIRATE,
    HX_BERTH_ROLL,
    HX_BERTH_BANNERS,
    HX_N_BERTHS,
} HxBerth;

static inline HxPoint hx_point_shift(HxPoint point, float x, float y)
{
    return (HxPoint){point.x + x, point.y + y};
}

float hx_point_distance(HxPoint a, HxPoint b);
/* `distance` from `point` towards a hex's edge `turn` (0 is ne, then clockwise). */
HxPoint hx_point_step(HxPoint point, guint turn, float distance);
/* The angle in radians of an edge that faces that way. */
double hx_turn_get_angle(guint turn);

/* Also for cells, and for HX_PLACE_FRAME, which is the pirate's berth. */
gboolean hx_scene_has_place(const HxScene *self, HxPlace place);
HxPoint hx_scene_get_point(const HxScene *self, HxPlace place);
/* The way that an edge faces: out to sea, if it is a coast. */
guint hx_scene_get_turn(const HxScene *self, guint edge);
/* The middle of the sign of a port on that edge. Signs that face each other make way. */
HxPoint hx_scene_get_sign(const HxScene *self, guint edge);
HxPoint hx_scene_get_berth(const HxScene *self, HxBerth berth);
/* A quiet spot off an island's coast, for the emblem of the clan whose home it is. */
HxPoint hx_scene_get_seal(const HxScene *self, guint island);
/* Whether a cell has no hex, but a neighbour that has. */
gboolean hx_scene_is_free_cell(const HxScene *self, int row, int column);

/* Around everything that is drawn, or around some `hexes` only. */
HxBox hx_scene_get_box(const HxScene *self, const HxBits *hexes);
/* Shows the whole box in the middle of a rectangle. */
HxCamera hx_camera_fit(HxBox box, double width, double height);

/* How well a point hits a place: 0 in its middle, and over 1 out of its reach. Reaches overlap, and are
 * larger than what is drawn; where two places are hit, the lower value wins. */
float hx_scene_measure_hit(const HxScene *self, HxPlace place, HxPoint point);
/* The corner, edge or hex that is drawn at a point, or HX_PLACE_NONE. A port's sign counts as its edge. */
HxPlace hx_scene_find_place(const HxScene *self, HxPoint point);
