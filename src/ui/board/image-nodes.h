/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

/* Cairo images as the render nodes that the window's renderer repeats fastest. An image must not be drawn on
 * again afterwards. */

/* Shares the image's pixels. */
GdkTexture *hx_texture_new_for_surface(cairo_surface_t *surface);

GskRenderNode *hx_image_node_new(cairo_surface_t *surface, const graphene_rect_t *bounds);
/* The same for a large, opaque image. */
GskRenderNode *hx_backdrop_node_new(cairo_surface_t *surface, const graphene_rect_t *bounds);
/* Drops a reference to a backdrop's image that will not be shown again, and gives its pixels back at once.
 * GTK holds on to the last frame's nodes until the next frame is done, which would make two backdrops at a
 * time. */
void hx_backdrop_discard(cairo_surface_t *surface);
