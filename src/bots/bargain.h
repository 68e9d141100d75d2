/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The offer that gains most on average, over guesses at who has the cards and would agree. */
#pragma once

#include "bots/search.h"

/* For a bot that is on turn and may trade. The trade's partner is one who might agree. */
gboolean hx_bargain_find_offer(const HxBot *bot, const HxRules *rules, const HxState *view, HxMove *trade);
