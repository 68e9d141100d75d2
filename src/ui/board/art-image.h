/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "render/export.h"

#include <gtk/gtk.h>

/* Any picture of the game by name: a file of data/art without ".svg" ("resource-ore", "card-knight",
 * "terrain-forest-1"), or one of "disc-2" to "disc-12", "disc-hidden" and "port-brick" to "port-any".
 * `colour` is an HxColour or HX_NOBODY. It tints "piece-*" and adds the emblem; "clan" is a round badge of
 * that colour with its emblem. A bare "emblem-*" is drawn in the clan's ink, for a ground of its colour.
 *
 * The widget is sharp at any scale and has no accessible name: label it or its parent.
 * In a template: <object class="HxArtImage"> with the properties art, colour, size and can-shrink. */
#define HX_TYPE_ART_IMAGE (hx_art_image_get_type())
G_DECLARE_FINAL_TYPE(HxArtImage, hx_art_image, HX, ART_IMAGE, GtkWidget)

/* `size` is the height it asks for; the width follows from the picture. It is centred in its allocation at
 * that size. With "can-shrink" it instead fits whatever allocation it gets, larger or smaller. */
GtkWidget *hx_art_image_new(const char *art, guint colour, int size);
/* NULL shows nothing. */
void hx_art_image_set_art(HxArtImage *self, const char *art, guint colour);
void hx_art_image_set_size(HxArtImage *self, int size);

/* The same for a GtkPicture, a GtkImage, a drag icon or a snapshot; `size` is its intrinsic height. */
GdkPaintable *hx_art_paintable_new(const char *art, guint colour, int size);

/* A thumbnail of that many pixels. May be called from any thread. */
GdkTexture *hx_scene_dup_texture(const HxScene *scene, HxStyle style, int width, int height);
/* The style that the window has now. */
HxStyle hx_style_get_current(void);
