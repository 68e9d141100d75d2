/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "render/figure.h"

/* The game's art and the parts of its board as SVG, by the window's own drawing code. The same arguments
 * always give the same bytes. */

/* "art/card-ore.svg", or with an HxColour "art/piece-road.red.svg". */
char *hx_image_dup_art_path(const char *art, guint colour);
/* For what follows "art/" there. NULL if there is no such picture. */
GBytes *hx_image_draw_art(const char *file);
/* These fill hx_look_get_box() and hx_ground_get_box(). */
GBytes *hx_image_draw_look(const HxLook *look);
GBytes *hx_image_draw_ground(const HxScene *scene);
