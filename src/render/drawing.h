/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "board/board.h"
#include "render/palette.h"

/* Shapes, text and SVG files, each centred on a point in the user space of a Cairo context. */

void hx_path_circle(cairo_t *cr, double x, double y, double radius);
/* Pointy-top; `radius` reaches to where a sharp corner would be. */
void hx_path_hexagon(cairo_t *cr, double x, double y, double radius, double rounding);
void hx_path_rounded(cairo_t *cr, double x, double y, double width, double height, double rounding);

void hx_fill(cairo_t *cr, HxRgb rgb, double alpha);
/* Unlike hx_fill(), this keeps the path. */
void hx_outline(cairo_t *cr, HxRgb rgb, double alpha, double width);

/* Bold text whose digits are `height` high, squeezed to `max_width` if need be. */
void hx_draw_text(cairo_t *cr, const char *text, double x, double y, double height, double max_width,
                  HxRgb rgb);

/* The width of a file of data/art over its height, or 0 if there is no such file. */
double hx_svg_get_aspect(const char *name);
/* `colour` is an HxColour that tints the clan classes, or HX_NOBODY. On pixel targets, terrain comes from a
 * cache that each thread has. A missing file draws nothing. */
void hx_draw_svg(cairo_t *cr, const char *name, guint colour, double x, double y, double height);
/* Frees the images of terrain that this thread keeps for drawing the same size again. */
void hx_svg_forget_terrain(void);
