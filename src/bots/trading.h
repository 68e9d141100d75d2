/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Trades between players, judged in a search's first position. */
#pragma once

#include "bots/search.h"

/* For a seat that has `value` without a trade: the value above which it accepts one, or offers one. */
float hx_trading_get_price(float value);
float hx_trading_get_bar(float value);

/* What follows a trade of the seat on turn; NULL if it is illegal, or the partner is shunned. */
const HxEvaluation *hx_trading_follow(const HxEvaluation *before, const HxMove *trade);

/* By how much a legal trade is better for `seat` than the least that it accepts. */
float hx_trading_weigh(HxSearch *search, const HxSearchLimits *limits, const HxMove *trade, guint seat);

/* The trade that the seat on turn would like to offer, with a partner who seems able and willing. */
gboolean hx_trading_find_offer(HxSearch *search, const HxSearchLimits *limits, HxMove *trade);

/* Nobody trades with a clan that is this close to the target. */
gboolean hx_trading_is_shunned(const HxRules *rules, const HxState *state, guint clan);

/* Whether the seat is at a point where it might make an offer. */
gboolean hx_trading_is_open(const HxRules *rules, const HxState *state, guint seat);
