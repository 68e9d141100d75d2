/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "render/figure.h"
#include "ui/board/place-button.h"

/* What the files of HxBoardView share. */

/* Nodes that are kept from frame to frame, so that GTK repaints only what has changed. */
typedef enum {
    HX_SHEET_GROUND,
    HX_SHEET_TILES, /* those that changed since the ground was drawn */
    HX_SHEET_LOW,   /* discs and ports */
    HX_SHEET_HALOS,
    HX_SHEET_HIGH,    /* pieces */
    HX_SHEET_BEACONS, /* free places that glow */
    HX_N_SHEETS,
} HxSheet;

typedef enum {
    HX_MOTION_SETTLE,
    HX_MOTION_TRAVEL,
    HX_MOTION_BOUNCE,
    HX_MOTION_FLIP_IN,
    /* From here on, the figure is not one of the scene's. */
    HX_MOTION_FLIP_OUT,
    HX_MOTION_FADE,
    HX_MOTION_HOLD,
} HxMotionKind;

typedef struct {
    HxFigure figure;
    HxMotionKind kind;
    HxPoint from;
    gint64 start; /* 0 until its first frame */
    float progress;
} HxMotion;

typedef struct {
    HxPoint point;
    float width, height; /* factors */
    float opacity;
} HxPose;

struct _HxBoardView {
    GtkWidget parent_instance;

    const HxCatalog *catalog;
    HxScene *scene;
    GArray *figures; /* HxFigure */
    GArray *marks;   /* HxPlace */
    guint marks_seat;
    GArray *plan; /* HxTarget, with interned strings */
    HxBits trace;
    HxPlace selected;
    gboolean saw_roll; /* the scene's roll was shown as it fell */

    /* board-camera.c */
    HxCamera camera;
    HxBits framed;
    GtkBorder insets;
    double zoom;
    HxPoint pan; /* from the middle of the map to the middle of the view */

    /* board-images.c and board-sheets.c */
    HxCamera drawn; /* what the sheets were drawn for; it trails behind a zoom */
    int drawn_width, drawn_height;
    double drawn_scale, stretched_side;
    cairo_surface_t *ground;
    const char *drawn_tiles[HX_MAX_HEXES];
    const HxPalette *palette;
    GskRenderNode *sheets[HX_N_SHEETS];
    GHashTable *sprites; /* from HxLook to GskRenderNode */
    guint redraw_source;

    /* board-motion.c */
    GArray *motions; /* HxMotion */
    guint tick;

    /* board-places.c */
    GPtrArray *targets; /* HxPlaceButton */
    GPtrArray *hexes;   /* widgets that name them, by index */
    HxPlace focused, last_focused, hovered, reported;
    gboolean has_focus, by_keyboard, explores;

    /* board-input.c */
    graphene_point_t pointer;
    gboolean has_pointer, paints, is_dragged_over;
    gboolean is_stroking, has_stroked, is_second_click;
    double last_x, last_y, last_pinch;
    graphene_point_t last_press; /* on a target */
    guint32 last_press_time;     /* of its event; 0 for none */
    GtkWidget *popover;
    guint popover_source;
};

void hx_board_view_init_input(HxBoardView *self);

void hx_board_view_update_camera(HxBoardView *self);
HxPoint hx_board_view_to_map(HxBoardView *self, double x, double y);
void hx_board_view_zoom_at(HxBoardView *self, double factor, double x, double y);
/* Moves the map by so many pixels. */
void hx_board_view_pan(HxBoardView *self, double x, double y);
void hx_board_view_reveal(HxBoardView *self, HxPlace place);

void hx_board_view_invalidate(HxBoardView *self, HxSheet sheet);
void hx_board_view_drop_images(HxBoardView *self);
GskRenderNode *hx_board_view_get_sprite(HxBoardView *self, const HxLook *look);
void hx_board_view_append_ground(HxBoardView *self, GtkSnapshot *snapshot);
void hx_board_view_append_sheets(HxBoardView *self, GtkSnapshot *snapshot);
void hx_board_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot);

/* Animates the way from the earlier scene and its figures to the present ones. */
void hx_board_view_move_from(HxBoardView *self, const HxScene *earlier, GArray *figures);
void hx_board_view_bounce_roll(HxBoardView *self);
void hx_board_view_stop_motion(HxBoardView *self);
gboolean hx_board_view_is_moving(HxBoardView *self, const HxFigure *figure);
HxPose hx_motion_get_pose(const HxMotion *motion);

/* Gives the board, its hexes and its targets their accessible names. */
void hx_board_view_update_names(HxBoardView *self);
void hx_board_view_name_targets(HxBoardView *self);

void hx_board_view_allocate_places(HxBoardView *self);
/* NULL if the place is not a target. */
const HxTarget *hx_board_view_get_target(HxBoardView *self, HxPlace place);
/* The target at a point of the widget, or HX_PLACE_NONE. */
HxPlace hx_board_view_find_target(HxBoardView *self, double x, double y);
gboolean hx_board_view_hits_target(HxBoardView *self, HxPlace place, double x, double y);
/* After the pointer, the focus or the targets have changed. */
void hx_board_view_update_hover(HxBoardView *self);
void hx_board_view_step_focus(HxBoardView *self, float x, float y);
void hx_board_view_cycle_focus(HxBoardView *self, int step);
void hx_board_view_toggle_exploring(HxBoardView *self);
gboolean hx_board_view_focus(GtkWidget *widget, GtkDirectionType direction);
gboolean hx_board_view_grab_focus(GtkWidget *widget);
void hx_board_view_set_focus_child(GtkWidget *widget, GtkWidget *child);
