/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "render/scene.h"

#include <gtk/gtk.h>

/* Called in a thread. NULL if there is nothing to show. */
typedef HxScene *(*HxSceneSource)(gpointer data);

/* Draws a board of that many logical pixels in the background, once the picture is on the screen.
 * Takes the data. */
void hx_thumbnail_load(GtkPicture *picture, int width, int height, HxSceneSource source, gpointer data,
                       GDestroyNotify free_data);
