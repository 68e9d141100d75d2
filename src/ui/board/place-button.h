/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/board/board-view.h"

/* A target of the board: an invisible button that covers the points nearer to its place than to another's. */
#define HX_TYPE_PLACE_BUTTON (hx_place_button_get_type())
G_DECLARE_FINAL_TYPE(HxPlaceButton, hx_place_button, HX, PLACE_BUTTON, GtkButton)

HxPlaceButton *hx_place_button_new(void);
void hx_place_button_set_target(HxPlaceButton *self, const HxTarget *target);
/* Its tooltip is NULL. */
const HxTarget *hx_place_button_get_target(HxPlaceButton *self);
