/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "play/pictures.h"

#include <gtk/gtk.h>

/* Small pictures and then a few words, as one widget, so that a long list of them is cheap. The pictures grow
 * with the font. Setting the properties "cards" and "missing" shows those cards. */
#define HX_TYPE_PICTURE_LINE (hx_picture_line_get_type())
G_DECLARE_FINAL_TYPE(HxPictureLine, hx_picture_line, HX, PICTURE_LINE, GtkWidget)

/* `words` may be NULL. */
void hx_picture_line_set(HxPictureLine *self, const HxPictures *pictures, const char *words);
