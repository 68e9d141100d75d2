/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <adwaita.h>

#include "rules/state.h"

/* Explains an idea the first time ever that it comes up. It is invisible while it has no tip. */
#define HX_TYPE_TIP_BAR (hx_tip_bar_get_type())
G_DECLARE_FINAL_TYPE(HxTipBar, hx_tip_bar, HX, TIP_BAR, AdwBin)

GtkWidget *hx_tip_bar_new(void);

/* To be called whenever the position changes. `view` is that of the person who must move now, and
 * NULL while there is none: a computer moves, the cards are covered, or the game is replayed. */
void hx_tip_bar_update(HxTipBar *self, const HxRules *rules, const HxState *view);
