/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "rules/state.h"

/* FALSE only if the active seat has no sure way to win in the rest of its turn. */
gboolean hx_win_is_conceivable(const HxRules *rules, const HxState *state);

/* FALSE only if that legal move is part of no shortest way to such a win. */
gboolean hx_win_may_need(const HxRules *rules, const HxState *state, const HxMove *move);
