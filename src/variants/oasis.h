/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "rules/state.h"

/* Whether the rule is on and its disc is still to be chosen. */
gboolean hx_oasis_lacks_disc(const HxRules *rules, const HxState *state);
void hx_oasis_set_disc(const HxRules *rules, HxState *state, guint number);
