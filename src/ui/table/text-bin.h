/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <adwaita.h>

/* Holds wrapping text in a row of widgets, and gives its width without regard to a height. A row asks for the
 * width that fits its height, and a label finds that out by laying its text out hundreds of times. */
#define HX_TYPE_TEXT_BIN (hx_text_bin_get_type())
G_DECLARE_FINAL_TYPE(HxTextBin, hx_text_bin, HX, TEXT_BIN, AdwBin)
