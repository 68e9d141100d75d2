/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "rules/state.h"

/* What holds in every position of every game. Each fails the test if it does not. */

/* Cards and pieces are all there, and what is derived is what a fresh opening derives. */
void assert_consistent(const HxRules *rules, const HxState *state);
/* Routes, sites and open links are what a plain reading of the rules gives. */
void assert_matches_reference(const HxRules *rules, const HxState *state);
/* `list` gives exactly the moves that `check` allows, each once, and the same on the decider's view. */
void assert_list_matches_check(const HxRules *rules, const HxState *state);
/* The events explain every change of a hand, and asking for them changes nothing. */
void assert_events_explain(const HxRules *rules, const HxState *state, const HxMove *move);
