/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Trades between players, judged in a search's first position. */
#pragma once

#include "bots/search.h"

/* By how much a legal trade is better for `seat` than the least that it accepts. */
float hx_trading_weigh(HxSearch *search, const HxSearchLimits *limits, const HxMove *trade, guint seat);

/* The trade that the seat on turn would like to offer, with a partner who seems able and willing. */
gboolean hx_trading_find_offer(HxSearch *search, const HxSearchLimits *limits, HxMove *trade);

/* Nobody trades with a clan that is this close to the target. */
gboolean hx_trading_is_shunned(const HxRules *rules, const HxState *state, guint clan);

/* Whether the seat is at a point where it might make an offer. */
gboolean hx_trading_is_open(const HxRules *rules, const HxState *state, guint seat);
