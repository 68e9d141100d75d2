/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "rules/pieces.h"

#include <adwaita.h>

/* A card of each resource with a count on it. Signal "picked" (resource) is for a click on one. */
#define HX_TYPE_CARD_STRIP (hx_card_strip_get_type())
G_DECLARE_FINAL_TYPE(HxCardStrip, hx_card_strip, HX, CARD_STRIP, GtkBox)

/* `title` starts each card's accessible name; it may be NULL. */
void hx_card_strip_set_cards(HxCardStrip *self, HxCards cards, const char *title);
/* Lets only the kinds in `cards` be picked. */
void hx_card_strip_set_available(HxCardStrip *self, HxCards cards);
/* Puts a rate such as "4:1" over each card; 0 for none. */
void hx_card_strip_set_rates(HxCardStrip *self, HxCards rates);
/* Adds a button under each card that emits "returned" (resource). */
void hx_card_strip_set_returnable(HxCardStrip *self, gboolean returnable);
