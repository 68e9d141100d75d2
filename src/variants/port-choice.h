/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What other rules that place ports must know of the port choice. */
#pragma once

#include "rules/state.h"

/* The ports on the map and the spare ones. */
guint hx_count_all_ports(const HxRules *rules, const HxState *state);
