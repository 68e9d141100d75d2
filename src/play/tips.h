/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The tips that explain each rule, and each kind of decision or move, the first time that it comes up. */
#pragma once

#include "rules/state.h"

typedef struct {
    const char *name;  /* of the rule, the decision or the verb, as the "seen-tips" setting lists it */
    const char *text;  /* untranslated; NULL if there is no tip */
    const char *title; /* untranslated; only a rule's tip has one */
} HxTip;

/* The first tip that the position calls for and `seen` does not list. `view` is the decider's. */
HxTip hx_tip_find(const HxRules *rules, const HxState *view, const char *const *seen);

/* Gold is no rule of its own, but needs explaining wherever a tile of it lies face up. */
gboolean hx_state_shows_gold(const HxRules *rules, const HxState *state);
