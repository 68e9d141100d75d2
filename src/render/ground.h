/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "render/geometry.h"
#include "render/palette.h"

/* The ground is what lies under all figures: water, shores and tiles. */

/* Fills the clip. User space is in sides. */
void hx_draw_ground(cairo_t *cr, const HxScene *scene, const HxPalette *palette);
/* Beyond this there is only plain water. */
HxBox hx_ground_get_box(const HxScene *scene);
/* Whether the two scenes' grounds look alike, apart from their tiles. */
gboolean hx_shores_equal(const HxScene *a, const HxScene *b);
/* Whether the two boards have the same land and sea in the same cells. */
gboolean hx_map_equal(const HxBoard *a, const HxBoard *b);

/* The interned name of a hex's picture, or NULL for sea and for an empty slot. */
const char *hx_scene_get_tile_art(const HxScene *scene, guint hex);
/* One tile, or for NULL an empty slot. */
void hx_draw_tile(cairo_t *cr, const char *art, HxPoint point, const HxPalette *palette);
