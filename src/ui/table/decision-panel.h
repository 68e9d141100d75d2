/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "play/move-input.h"

#include <adwaita.h>

/* Shows the question, the trade or the choice at hand. Invisible while there is none. */
#define HX_TYPE_DECISION_PANEL (hx_decision_panel_get_type())
G_DECLARE_FINAL_TYPE(HxDecisionPanel, hx_decision_panel, HX, DECISION_PANEL, AdwBin)

HxDecisionPanel *hx_decision_panel_new(HxMoveInput *input);
/* Goes to the first card or tile; among plain buttons, to the suggested one. */
gboolean hx_decision_panel_focus_first(HxDecisionPanel *self);
/* All its headings and notes, for a screen reader. */
char *hx_decision_panel_dup_text(HxDecisionPanel *self);
