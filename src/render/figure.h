/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "render/geometry.h"
#include "render/palette.h"

/* Everything above the ground is a figure: a look at a point. Figures that look alike can share an image. */

/* In the order that they are stacked. */
typedef enum {
    HX_LOOK_TILE,
    HX_LOOK_SHADE, /* over the robber's hex, and dimmed ones */
    HX_LOOK_SUN,   /* on a hex that the latest roll made pay */
    HX_LOOK_OWNER,
    HX_LOOK_ISLET,
    HX_LOOK_DISC_SLOT,
    HX_LOOK_PLINTH, /* a marker under a building */
    HX_LOOK_PORT,
    HX_LOOK_DISC, /* face down without a number */

    HX_LOOK_HALO,
    HX_LOOK_LANE, /* joins the ships of a route */
    HX_LOOK_LINK,
    HX_LOOK_TOKEN, /* a mechanic's marker */
    HX_LOOK_BUILDING,
    HX_LOOK_ROVER, /* the robber and the pirate */
    HX_LOOK_BADGE,
    HX_LOOK_ROLL,     /* the dice and their total */
    HX_LOOK_ALLIANCE, /* a banner between its two clans' emblems */
    HX_LOOK_YIELD,
} HxLookKind;

typedef enum {
    HX_HALO_TARGET,
    HX_HALO_WARNING,
    HX_HALO_HOVER,
    HX_HALO_SELECTED,
    HX_HALO_FOCUS,
    HX_HALO_MARK,
    HX_HALO_TRACE,
} HxHalo;

/* What the latest roll meant for a disc. */
typedef enum {
    HX_DISC_IDLE,
    HX_DISC_ROLLED,
    HX_DISC_BLOCKED,
} HxDiscState;

typedef enum {
    HX_SHAPE_DOT,  /* a free corner */
    HX_SHAPE_RING, /* around a building or a ship */
    HX_SHAPE_BAR,  /* a free edge */
    HX_SHAPE_ROAD, /* around a road */
    HX_SHAPE_HEX,
    HX_SHAPE_BERTH,
} HxHaloShape;

/* Has no padding, and unused fields are 0, so that it can be hashed and compared as bytes. */
typedef struct {
    const char *art; /* interned */
    char text[16];
    guint8 kind;
    guint8 colour;
    guint8 piece;
    guint8 turn;
    guint8 number, pips;
    guint8 size; /* of a marker or a rover in hundredths of a side; of a label in percent */
    guint8 halo, shape;
    guint8 is_strong; /* a red disc, a best yield, a dark shade */
    guint8 n_resources;
    guint8 resources[3];
    gint8 sign_x, sign_y; /* of a port, from its edge, in hundredths of a side */
    guint8 disc_state;
    guint8 dice;
    guint8 second_colour; /* of a target's halo; equal to `colour` unless it is shared */
    guint8 banner;        /* the alliance's number from 1, which gives the cut of its banner */
    HxAlliance alliance;
    guint8 hides_pips; /* a yield in a game without discs */
    guint8 unused;
} HxLook;

typedef struct {
    HxLook look;
    HxPoint point;
    HxPlace place;
} HxFigure;

/* Whether a halo marks a free corner or edge, rather than going around something. */
static inline gboolean hx_halo_is_solid(const HxLook *look)
{
    return look->shape == HX_SHAPE_DOT || look->shape == HX_SHAPE_BAR;
}

guint hx_look_hash(gconstpointer look);
gboolean hx_look_equal(gconstpointer a, gconstpointer b);

/* A scene's HxFigure values, from the bottom up. */
GArray *hx_scene_dup_figures(const HxScene *scene);

HxLook hx_look_for_disc(guint number, guint pips);

HxFigure hx_figure_at(const HxScene *scene, HxPlace place, HxLook look);
HxFigure hx_figure_for_port(const HxScene *scene, HxPort port);
/* "robber" or "pirate". It stands beside a disc or a port's sign, which must stay legible. */
HxFigure hx_figure_for_rover(const HxScene *scene, HxPlace place, const char *art);
HxFigure hx_figure_for_piece(const HxScene *scene, HxPlace place, HxPiece piece, guint colour);
/* A picture by one of the names that hx_draw_art() takes, as it would stand at a place. */
HxFigure hx_figure_for_art(const HxScene *scene, HxPlace place, const char *art);
HxFigure hx_figure_for_yield(const HxScene *scene, guint corner);
HxFigure hx_figure_for_halo(const HxScene *scene, HxPlace place, HxHalo halo);
/* The same around a piece that is not there yet. */
HxFigure hx_figure_for_piece_halo(const HxScene *scene, HxPlace place, HxPiece piece, HxHalo halo);

/* Around all that a look draws, from its point. */
HxBox hx_look_get_box(const HxLook *look);
/* Draws around the origin; user space is in sides. */
void hx_draw_look(cairo_t *cr, const HxLook *look, const HxPalette *palette);

/* A file of data/art, or "disc-6", "disc-hidden", "port-ore" or "clan", centred on the origin. A piece gets
 * the colour and its emblem. The aspect is 0 for an unknown name. */
double hx_art_get_aspect(const char *art);
void hx_draw_art(cairo_t *cr, const char *art, guint colour, double height, const HxPalette *palette);
/* Fills in the look of "disc-*" and "port-*"; FALSE for other names. */
gboolean hx_look_parse(HxLook *look, const char *art);
