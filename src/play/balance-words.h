/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The findings of a balance test as sentences, a line each, in the window's language. */
#pragma once

#include "play/balance.h"

/* Whether seats or islands are unfair, and how sure that is. */
char *hx_balance_dup_verdict(const HxComparison *comparison, gboolean of_islands);
/* Each share of wins with its range. */
char *hx_balance_dup_shares(const HxComparison *comparison, const HxRules *rules, gboolean of_islands);
/* These two are NULL where there is nothing to say. */
char *hx_balance_dup_landing(const HxResults *results, const HxRules *rules);
char *hx_balance_dup_uses(const HxResults *results, const HxRules *rules);
char *hx_balance_dup_unsettled(const HxResults *results, const HxRules *rules);
