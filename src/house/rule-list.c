/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "house/rule-list.h"

static guint find_index(const HxRuleList *self, const char *name)
{
    guint index = 0;

    while (self->at[index] != NULL && g_ascii_strcasecmp(self->at[index]->name, name) != 0)
        index++;
    return index;
}

void hx_rule_list_switch(HxRuleList *self, const HxMechanic *rule, gboolean on)
{
    guint index = find_index(self, rule->name);

    if (on && index + 1 < G_N_ELEMENTS(self->at))
        self->at[index] = rule;
    for (; !on && self->at[index] != NULL; index++)
        self->at[index] = self->at[index + 1];
}

const HxMechanic *hx_rule_list_find(const HxRuleList *self, const char *name)
{
    return self->at[find_index(self, name)];
}
