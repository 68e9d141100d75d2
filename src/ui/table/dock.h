/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/table/desk.h"

/* Shows the one panel that the moment calls for, if any: a question, an offer, a trade or a choice. */
#define HX_TYPE_DOCK (hx_dock_get_type())
G_DECLARE_FINAL_TYPE(HxDock, hx_dock, HX, DOCK, AdwBin)

HxDock *hx_dock_new(HxDesk *desk);
/* To be called at every change. TRUE if it now shows another panel than before. */
gboolean hx_dock_refresh(HxDock *self);
/* Focuses the button to begin with. FALSE if it shows none. */
gboolean hx_dock_focus_first(HxDock *self);
/* All that it says, for a screen reader. */
char *hx_dock_dup_text(HxDock *self);
