/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "base/catalog.h"
#include "render/scene.h"

#include <gtk/gtk.h>

/* The board of the table, the wizards and the editor. It fills its allocation with water and fits the map
 * into it. It is one Tab stop: arrow keys move among the targets (among the hexes if there are none, or after
 * H), Page Up and Down go through them in reading order, + - 0 zoom, and Ctrl+arrows pan. Everything given to
 * it is copied, and all text is plain.
 *
 * Signals, with places as guint:
 *   "activated" (place)        a target was clicked, or pressed by key or screen reader
 *   "missed" (place)           a click elsewhere: the nearest corner, edge or hex, or HX_PLACE_NONE
 *   "hovered" (place)          the target under the pointer or the focus changed; may be HX_PLACE_NONE
 *   "dropped" (place, item)    a drag ended on a target; see hx_board_drag_source_new()
 *   "stroked" (place)          with set_paints(), the held pointer reached another target
 *
 * A double click or a held key counts once, even if the targets are replaced meanwhile. With set_paints(),
 * every click counts. */
#define HX_TYPE_BOARD_VIEW (hx_board_view_get_type())
G_DECLARE_FINAL_TYPE(HxBoardView, hx_board_view, HX, BOARD_VIEW, GtkWidget)

typedef enum {
    HX_TARGET_QUIET = 1 << 0,     /* does not glow until hovered or focused */
    HX_TARGET_DRAGGABLE = 1 << 1, /* its `art` can be dragged off; the item is its place */
    HX_TARGET_WARNING = 1 << 2,   /* glows red: something is lost here */
    HX_TARGET_CHOSEN = 1 << 3,    /* picked but not yet confirmed: its ghost shows without hover */
    HX_TARGET_SHARED = 1 << 4,    /* the clan of `second_colour` can use it too, and shares the glow */
} HxTargetFlags;

/* A place that can be pressed. */
typedef struct {
    HxPlace place;       /* a corner, an edge, a hex, HX_PLACE_FRAME or hx_cell_place() */
    const char *name;    /* accessible name; where several are equal, the board appends where each lies */
    const char *tooltip; /* may be NULL */
    HxPiece piece;       /* the ghost on hover; a building's also shows what the corner yields */
    guint colour;        /* of the glow and the ghost: an HxColour, or HX_NOBODY for a neutral glow */
    const char *art;     /* the ghost where there is no piece ("robber", "port-ore", "disc-6"), or NULL */
    HxTargetFlags flags;
    guint second_colour; /* an HxColour; read only with HX_TARGET_SHARED */
} HxTarget;

GtkWidget *hx_board_view_new(void);

/* The language of the board's own words, at once; the zoom and the focus stay. The default is
 * hx_catalog_current(). The names and tooltips of targets are the caller's, who sets them again. */
void hx_board_view_set_catalog(HxBoardView *self, const HxCatalog *catalog);

/* Shows a scene, or only water for NULL. With `animate`, what differs from the last one settles or travels.
 */
void hx_board_view_set_scene(HxBoardView *self, const HxScene *scene, gboolean animate);
/* Shows a view of a game, with its latest roll, allies and home islands. `events` are those that led to it
 * from the last one shown: they are animated, and their places stay marked until another seat changes the
 * board. With NULL (opening, undo, replay) nothing moves, and if the board differs the marks go. */
void hx_board_view_show_game(HxBoardView *self, const HxRules *rules, const HxState *view,
                             const HxEvents *events);

/* Replaces the targets; of two at one place the first counts. The focus stays at or near its place. Set the
 * scene first: one on a different map drops the targets, the selection, the marks and the trace. */
void hx_board_view_set_targets(HxBoardView *self, const HxTarget *targets, guint n_targets);
/* Moves the keyboard focus to the target at `place`. gtk_widget_grab_focus() picks one by itself. */
gboolean hx_board_view_focus_place(HxBoardView *self, HxPlace place);
/* Rings one place: a ship that was picked up, a tile to swap. HX_PLACE_NONE for none. */
void hx_board_view_set_selected(HxBoardView *self, HxPlace place);
/* Shows what would be done at these places, each ringed and with its ghost; they cannot be pressed for that.
 * A `name` of a few characters is shown as a label, and HX_TARGET_QUIET makes the ghost faint. */
void hx_board_view_set_plan(HxBoardView *self, const HxTarget *steps, guint n_steps);
/* Replaces the marks of the last moves, for a resumed game or a replay. */
void hx_board_view_set_marks(HxBoardView *self, const HxPlace *places, guint n_places);
/* Lights up these edges, from hx_state_trace_route(). NULL for none. */
void hx_board_view_set_trace(HxBoardView *self, const HxBits *edges);

/* Fits these hexes instead of the whole map (NULL), such as the island being laid. */
void hx_board_view_frame_hexes(HxBoardView *self, const HxBits *hexes);
/* Keeps the fitted map out of these margins, where panels lie over the water. */
void hx_board_view_set_insets(HxBoardView *self, int top, int right, int bottom, int left);
/* Multiplies the zoom; 0 fits the map again. */
void hx_board_view_zoom(HxBoardView *self, double factor);
/* Dragging from a target emits "stroked" for it and each one passed, instead of panning. */
void hx_board_view_set_paints(HxBoardView *self, gboolean paints);

/* Where a place is now, in the widget's coordinates. FALSE if the map has no such place. */
gboolean hx_board_view_get_place_bounds(HxBoardView *self, HxPlace place, graphene_rect_t *bounds);
/* Opens a new, parentless popover at a place. The board owns it, and drops it once it has closed. */
void hx_board_view_popup(HxBoardView *self, GtkPopover *popover, HxPlace place);

/* Items from here on are the caller's own; smaller ones are places of the board. */
#define HX_FIRST_TRAY_ITEM 0x10000U

/* A controller that lets a tray's widget be dragged onto the board, showing `art`. Drags carry a G_TYPE_UINT,
 * so a tray takes things back with gtk_drop_target_new(G_TYPE_UINT, GDK_ACTION_MOVE). */
GtkEventController *hx_board_drag_source_new(guint item, const char *art);
