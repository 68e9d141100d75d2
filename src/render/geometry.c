/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "render/geometry.h"

#include <math.h>

#define SHORE_WIDTH 0.43F
#define SIGN_RADIUS 0.38F
#define BERTH_RADIUS 0.6F
#define FLAG_HEIGHT 0.62F
#define SEAL_RADIUS 0.34F
#define SEAL_REACH 0.56F

float hx_point_distance(HxPoint a, HxPoint b)
{
    return hypotf(a.x - b.x, a.y - b.y);
}

HxPoint hx_point_step(HxPoint point, guint turn, float distance)
{
    static const HxPoint normals[] = {{0.5F, -HX_HALF_WIDTH}, {1, 0},  {0.5F, HX_HALF_WIDTH},
                                      {-0.5F, HX_HALF_WIDTH}, {-1, 0}, {-0.5F, -HX_HALF_WIDTH}};

    return hx_point_shift(point, normals[turn % 6].x * distance, normals[turn % 6].y * distance);
}

double hx_turn_get_angle(guint turn)
{
    return G_PI / 6 + turn * G_PI / 3;
}

static HxPoint get_cell_point(int row, int column)
{
    return (HxPoint){HX_HALF_WIDTH * (float) (2 * column + (row % 2 != 0)), 1.5F * (float) row};
}

static gboolean has_hex(const HxBoard *board, int row, int column)
{
    return row >= 0 && row < HX_MAX_ROWS && column >= 0 && column < HX_MAX_COLUMNS &&
           board->hex_at[row][column] != HX_NO_INDEX;
}

gboolean hx_scene_is_free_cell(const HxScene *self, int row, int column)
{
    const HxBoard *board = self->board;
    int other = row % 2 != 0 ? column + 1 : column - 1;

    return !has_hex(board, row, column) &&
           (has_hex(board, row, column - 1) || has_hex(board, row, column + 1) ||
            has_hex(board, row - 1, column) || has_hex(board, row - 1, other) ||
            has_hex(board, row + 1, column) || has_hex(board, row + 1, other));
}

guint hx_scene_get_turn(const HxScene *self, guint edge)
{
    const HxBoard *board = self->board;
    const guint16 *sides = board->edges[edge].hex;
    gboolean second = sides[1] != HX_NO_INDEX && !hx_bits_has(&board->land_hexes, sides[0]);
    guint turn = 0;

    while (board->hexes[sides[second]].edge[turn] != edge)
        turn++;
    return turn;
}

static HxPoint get_straight_sign(const HxScene *self, guint edge)
{
    return hx_point_step(hx_board_get_point(self->board, hx_edge_place(edge)), hx_scene_get_turn(self, edge),
                         HX_PORT_REACH);
}

HxPoint hx_scene_get_sign(const HxScene *self, guint edge)
{
    HxPoint own = get_straight_sign(self, edge), sign = own;

    for (guint i = 0; i < self->n_ports; i++) {
        HxPoint other = get_straight_sign(self, self->ports[i].edge);
        float distance = hx_point_distance(own, other);
        float push = distance > 0.01F ? MAX(0, SIGN_RADIUS - distance / 2) / distance : 0;

        sign = hx_point_shift(sign, push * (own.x - other.x), push * (own.y - other.y));
    }
    return sign;
}

static void grow_box(HxBox *box, HxPoint point, float x, float y)
{
    box->left = MIN(box->left, point.x - x);
    box->top = MIN(box->top, point.y - y);
    box->right = MAX(box->right, point.x + x);
    box->bottom = MAX(box->bottom, point.y + y);
}

static HxBox get_hexes_box(const HxScene *self, const HxBits *hexes, float margin)
{
    HxBox box = {G_MAXFLOAT, G_MAXFLOAT, -G_MAXFLOAT, -G_MAXFLOAT};

    for (guint hex = 0; hex < self->board->n_hexes; hex++)
        if (!hexes || hx_bits_has(hexes, hex))
            grow_box(&box, hx_board_get_point(self->board, hx_hex_place(hex)), HX_HALF_WIDTH + margin,
                     1 + margin);
    return box;
}

static gboolean is_open_water(const HxScene *self, HxPoint point)
{
    for (guint hex = 0; hex < self->board->n_hexes; hex++)
        if (hx_point_distance(point, hx_board_get_point(self->board, hx_hex_place(hex))) <
            1.15F + BERTH_RADIUS)
            return FALSE;
    for (guint i = 0; i < self->n_ports; i++)
        if (hx_point_distance(point, hx_scene_get_sign(self, self->ports[i].edge)) <
            SIGN_RADIUS + BERTH_RADIUS)
            return FALSE;
    return TRUE;
}

HxPoint hx_scene_get_berth(const HxScene *self, HxBerth berth)
{
    HxBox box = get_hexes_box(self, NULL, SHORE_WIDTH - BERTH_RADIUS);
    gboolean is_left = berth == HX_BERTH_ROBBER || berth == HX_BERTH_ROLL;
    gboolean is_top = berth == HX_BERTH_ROBBER || berth == HX_BERTH_PIRATE;
    HxPoint point = {is_left ? box.left : box.right, is_top ? box.top : box.bottom};

    while (!is_open_water(self, point))
        point.x += is_left ? -0.125F : 0.125F;
    return point;
}

static gboolean uses_berth(const HxScene *self, HxBerth berth)
{
    return berth == HX_BERTH_PIRATE ? self->has_pirate
                                    : self->has_robber && (berth != HX_BERTH_BANNERS || self->n_alliances);
}

gboolean hx_scene_has_place(const HxScene *self, HxPlace place)
{
    if (hx_place_is_cell(place))
        return hx_place_row(place) <= HX_MAX_ROWS && hx_place_column(place) <= HX_MAX_COLUMNS;
    return place == HX_PLACE_FRAME ||
           hx_board_has_place(self->board, place, HX_PLACE_CORNER | HX_PLACE_EDGE | HX_PLACE_HEX);
}

HxPoint hx_scene_get_point(const HxScene *self, HxPlace place)
{
    if (hx_place_is_cell(place))
        return get_cell_point(hx_place_row(place), hx_place_column(place));
    return place == HX_PLACE_FRAME ? hx_scene_get_berth(self, HX_BERTH_PIRATE)
                                   : hx_board_get_point(self->board, place);
}

HxBox hx_scene_get_box(const HxScene *self, const HxBits *hexes)
{
    if (hexes && hx_bits_next(hexes, self->board->hex_words, 0) >= 0)
        return get_hexes_box(self, hexes, HX_PORT_REACH + SIGN_RADIUS);

    HxBox box = get_hexes_box(self, NULL, SHORE_WIDTH);

    for (guint i = 0; i < self->n_ports; i++)
        grow_box(&box, hx_scene_get_sign(self, self->ports[i].edge), SIGN_RADIUS + 0.08F,
                 SIGN_RADIUS + 0.08F);
    if (self->n_alliances)
        box.top = MIN(box.top, get_hexes_box(self, NULL, FLAG_HEIGHT).top);
    for (HxBerth berth = 0; berth < HX_N_BERTHS; berth++)
        if (uses_berth(self, berth))
            grow_box(&box, hx_scene_get_berth(self, berth), BERTH_RADIUS + 0.1F, BERTH_RADIUS);
    for (int row = -1; self->has_grid && row <= HX_MAX_ROWS; row++)
        for (int column = -1; column <= HX_MAX_COLUMNS; column++)
            if (hx_scene_is_free_cell(self, row, column))
                grow_box(&box, get_cell_point(row, column), HX_HALF_WIDTH + 0.1F, 1.1F);
    return box;
}

/* How badly the emblem would lie at a point: under something else, out of the picture, or in the way of
 * ships. */
static float rate_seal(const HxScene *self, const HxPoint *berths, HxPoint point, gboolean on_sea_hex)
{
    HxBox box = get_hexes_box(self, NULL, SHORE_WIDTH - SEAL_RADIUS);
    float penalty = on_sea_hex ? 10 : 0;

    if (point.x < box.left || point.x > box.right || point.y < box.top || point.y > box.bottom)
        penalty += 100;
    for (guint i = 0; i < self->n_ports; i++)
        if (hx_point_distance(point, hx_scene_get_sign(self, self->ports[i].edge)) <
            SIGN_RADIUS + SEAL_RADIUS)
            penalty += 100;
    for (HxBerth berth = 0; berth < HX_N_BERTHS; berth++)
        if (hx_point_distance(point, berths[berth]) < BERTH_RADIUS + SEAL_RADIUS)
            penalty += 100;
    return penalty;
}

HxPoint hx_scene_get_seal(const HxScene *self, guint island)
{
    const HxBoard *board = self->board;
    HxBits hexes = {0};

    HX_BITS_FOREACH(hex, &board->land_hexes, board->hex_words)
        if (board->hexes[hex].island == island)
            hx_bits_add(&hexes, (guint) hex);

    HxBox box = get_hexes_box(self, &hexes, 0);
    HxPoint middle = {(box.left + box.right) / 2, (box.top + box.bottom) / 2}, seal = middle;
    HxPoint berths[HX_N_BERTHS];
    float best = G_MAXFLOAT;

    for (HxBerth berth = 0; berth < HX_N_BERTHS; berth++)
        berths[berth] = hx_scene_get_berth(self, berth);
    HX_BITS_FOREACH(hex, &hexes, board->hex_words) {
        for (guint turn = 0; turn < 6; turn++) {
            guint beyond = board->hexes[hex].neighbour[turn];

            if (beyond != HX_NO_INDEX && hx_bits_has(&hexes, beyond))
                continue;

            HxPoint coast = hx_board_get_point(board, hx_edge_place(board->hexes[hex].edge[turn]));
            HxPoint point = hx_point_step(coast, turn, SEAL_REACH);
            float rating =
                rate_seal(self, berths, point, beyond != HX_NO_INDEX) + hx_point_distance(point, middle);

            if (rating < best - 0.01F) {
                best = rating;
                seal = point;
            }
        }
    }
    return seal;
}

HxCamera hx_camera_fit(HxBox box, double width, double height)
{
    double side = MAX(1, MIN(width / (box.right - box.left), height / (box.bottom - box.top)));

    return (HxCamera){side, (width - side * (box.left + box.right)) / 2,
                      (height - side * (box.top + box.bottom)) / 2};
}

/* 1 on the outline of the hex around `middle`. */
static float measure_hexagon(HxPoint middle, HxPoint point)
{
    float x = fabsf(point.x - middle.x), y = fabsf(point.y - middle.y);

    return MAX(x, x / 2 + y * HX_HALF_WIDTH) / HX_HALF_WIDTH;
}

static gboolean hits_sign(const HxScene *self, guint edge, HxPoint point)
{
    for (guint i = 0; i < self->n_ports; i++)
        if (self->ports[i].edge == edge)
            return hx_point_distance(point, hx_scene_get_sign(self, edge)) < SIGN_RADIUS;
    return FALSE;
}

float hx_scene_measure_hit(const HxScene *self, HxPlace place, HxPoint point)
{
    HxPoint middle = hx_scene_get_point(self, place);
    float distance = hx_point_distance(middle, point);

    switch (hx_place_kind(place)) {
    case HX_PLACE_CORNER:
        return distance / 0.46F;
    case HX_PLACE_EDGE:
        return distance > 0.44F && distance < 1.2F && hits_sign(self, hx_place_index(place), point)
                   ? 0
                   : distance / 0.44F;
    case HX_PLACE_FRAME:
        return distance / (BERTH_RADIUS + 0.1F);
    default:
        return measure_hexagon(middle, point);
    }
}

HxPlace hx_scene_find_place(const HxScene *self, HxPoint point)
{
    const HxBoard *board = self->board;

    for (guint corner = 0; corner < board->n_corners; corner++)
        if (hx_point_distance(point, hx_board_get_point(board, hx_corner_place(corner))) < 0.27F)
            return hx_corner_place(corner);
    for (guint edge = 0; edge < board->n_edges; edge++)
        if (hx_point_distance(point, hx_board_get_point(board, hx_edge_place(edge))) < 0.26F ||
            hits_sign(self, edge, point))
            return hx_edge_place(edge);
    for (guint hex = 0; hex < board->n_hexes; hex++)
        if (measure_hexagon(hx_board_get_point(board, hx_hex_place(hex)), point) <= 1)
            return hx_hex_place(hex);
    return HX_PLACE_NONE;
}
