/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "render/palette.h"
#include "render/scene.h"

/* Fills the clip with what lies under all figures: water, shores and tiles. User space is in sides. */
void hx_draw_ground(cairo_t *cr, const HxScene *scene, const HxPalette *palette);
/* Whether the two scenes' grounds look alike. */
gboolean hx_ground_equal(const HxScene *a, const HxScene *b);
/* Whether the two boards have the same land and sea in the same cells. */
gboolean hx_map_equal(const HxBoard *a, const HxBoard *b);

/* The interned name of a hex's picture, or NULL for sea and for an empty slot. */
const char *hx_scene_get_tile_art(const HxScene *scene, guint hex);
/* One tile, or for NULL an empty slot. */
void hx_draw_tile(cairo_t *cr, const char *art, HxPoint point, const HxPalette *palette);
