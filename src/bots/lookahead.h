/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The search across turns: close candidates are played on, in many guesses at the cards and the dice. */
#pragma once

#include "bots/choice.h"

/* Corrects the values of the candidates, which come best first. */
void hx_lookahead_revalue(const HxBot *bot, const HxStyle *style, const HxRules *rules, const HxState *view,
                          HxCandidates *candidates);
