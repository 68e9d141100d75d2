/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

/* Lays children out like words: as many in a row as fit, sharing out what is left of it among those
 * that are not aligned to the start. */
#define HX_TYPE_WRAP_LAYOUT (hx_wrap_layout_get_type())
G_DECLARE_FINAL_TYPE(HxWrapLayout, hx_wrap_layout, HX, WRAP_LAYOUT, GtkLayoutManager)
