/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "render/drawing.h"
#include "render/figure.h"

/* The parts of hx_draw_look(). Each draws around the origin, and may leave the context transformed. */

#define HX_DISC_RADIUS 0.335
#define HX_RGB_SHADOW 0x10202c
#define HX_RGB_DARK_WOOD 0x5d3b24
#define HX_RGB_GOLD 0xffd84d

/* look-discs.c */
void hx_draw_disc(cairo_t *cr, const HxLook *look, const HxPalette *palette);
void hx_draw_sun(cairo_t *cr);
void hx_draw_roll(cairo_t *cr, const HxLook *look, const HxPalette *palette);

/* look-halos.c */
void hx_draw_halo(cairo_t *cr, const HxLook *look, const HxPalette *palette);

/* look-pieces.c */
void hx_draw_emblem(cairo_t *cr, guint colour, double x, double y, double size);
void hx_draw_shadow(cairo_t *cr, double y, double width);
void hx_draw_piece_art(cairo_t *cr, const char *art, guint colour, double size);
void hx_draw_piece(cairo_t *cr, const HxLook *look, const HxPalette *palette);
void hx_draw_lane(cairo_t *cr, const HxLook *look, const HxPalette *palette);
void hx_draw_alliance(cairo_t *cr, const HxLook *look, const HxPalette *palette);

/* look-signs.c */
HxPoint hx_look_get_sign(const HxLook *look);
double hx_look_get_text_width(const HxLook *look);
void hx_draw_sign(cairo_t *cr, guint kind, double x, double y, const HxPalette *palette);
void hx_draw_port(cairo_t *cr, const HxLook *look, const HxPalette *palette);
void hx_draw_badge(cairo_t *cr, const HxLook *look, const HxPalette *palette);
void hx_draw_yield(cairo_t *cr, const HxLook *look, const HxPalette *palette);
