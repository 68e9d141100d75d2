/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Written rules in order, no two with one name: a plain value that starts as zeros. */
#pragma once

#include "rules/mechanic.h"

typedef struct {
    /* Up to a NULL. There is room for one too many, so that a game with them is refused for that. */
    const HxMechanic *at[HX_MAX_WRITTEN + 2];
} HxRuleList;

/* On, it takes the place of a rule with its name, or else comes last. Off, the rule with its name goes. */
void hx_rule_list_switch(HxRuleList *self, const HxMechanic *rule, gboolean on);
/* In any letter case, or NULL. */
const HxMechanic *hx_rule_list_find(const HxRuleList *self, const char *name);
