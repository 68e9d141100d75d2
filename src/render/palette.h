/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <cairo.h>
#include <glib.h>

/* The colours of the board in each style, and those of the clans. */

typedef enum {
    HX_STYLE_LIGHT = 0,
    HX_STYLE_DARK = 1 << 0,
    HX_STYLE_HIGH_CONTRAST = 1 << 1,
} HxStyle;

/* 0xRRGGBB */
typedef guint32 HxRgb;

typedef struct {
    HxRgb base, light, dark;
    HxRgb ink; /* legible on `base` */
} HxClanPalette;

typedef struct {
    HxRgb water, shallows, foam, sand, cliff;
    HxRgb paper, ink, red_ink; /* discs and signs */
    HxRgb glow;
    double grid_alpha; /* of the lines between sea hexes */
    double dusk;       /* how much the terrain is darkened */
    double outline;    /* the width of the line around each tile, in sides */
} HxPalette;

const HxPalette *hx_palette_get(HxStyle style);
/* `colour` is an HxColour; anything else gives a neutral grey. */
const HxClanPalette *hx_palette_get_clan(guint colour);
/* The colour of a resource's terrain; HX_ANY gives gold. */
HxRgb hx_palette_get_resource(guint resource);

void hx_set_source(cairo_t *cr, HxRgb rgb, double alpha);
