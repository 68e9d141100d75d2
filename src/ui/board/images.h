/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

/* A texture that shares the pixels of a Cairo image, which must not be drawn on again. */
GdkTexture *hx_texture_new_for_surface(cairo_surface_t *surface);

/* A node that shows the image in `bounds`, of the kind that the widget's renderer repeats fastest. */
GskRenderNode *hx_image_node_new(GtkWidget *widget, cairo_surface_t *surface, const graphene_rect_t *bounds);
/* The same for a large, opaque image at the origin, with `scale` pixels to a unit. */
GskRenderNode *hx_backdrop_node_new(GtkWidget *widget, cairo_surface_t *surface, double scale);

/* To be called for each frame of a large widget. Once they pause, their buffers go back to the system. */
void hx_limit_frame_memory(GtkWidget *widget);
