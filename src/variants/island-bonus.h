/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "rules/state.h"

/* Whether the building on a corner earned the bonus. */
gboolean hx_island_bonus_was_earned_at(const HxRules *rules, const HxState *state, guint corner);
/* Whether a new settlement of the clan on a land corner would earn it. */
gboolean hx_island_bonus_awaits(const HxRules *rules, const HxState *state, guint clan, guint corner);
