/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An exhaustive search for a sure win in this very turn. */
#pragma once

#include "bots/bot.h"

/* The first move of a short way to win whatever chance brings. It counts only on those of the others' cards
 * that the bot has seen them get. */
gboolean hx_win_find(const HxBot *bot, const HxRules *rules, const HxState *view, HxMove *move);
