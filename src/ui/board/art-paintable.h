/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/board/art-image.h"

/* The pictures of art-image.h, drawn once for each size and then kept. */

/* Draws art as large as fits in the middle of `width` by `height`, with `scale` pixels to a unit. */
void hx_art_snapshot(GtkSnapshot *snapshot, const char *art, guint colour, double width, double height,
                     double scale);
