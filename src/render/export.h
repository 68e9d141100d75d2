/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "render/palette.h"
#include "render/scene.h"

/* Whole pictures of a scene. All of this may be called from any thread. */

typedef enum {
    HX_EXPORT_PNG,
    HX_EXPORT_SVG,
    HX_EXPORT_PDF,
} HxExportFormat;

/* By the ending of a file name, in any letter case. FALSE if it is none of .png, .svg and .pdf. */
gboolean hx_export_guess_format(const char *name, HxExportFormat *format);
/* The contents of such a file, or NULL with a G_IO_ERROR. */
GBytes *hx_scene_export(const HxScene *scene, HxExportFormat format, GError **error);

/* An image surface (CAIRO_FORMAT_ARGB32, opaque) of that many pixels, with the whole board in the middle.
 * Small ones leave out what could not be read. Free with cairo_surface_destroy(). */
cairo_surface_t *hx_scene_render(const HxScene *scene, HxStyle style, int width, int height);
