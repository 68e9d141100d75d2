/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "play/rule-groups.h"

#include "variants/catalogue.h"

#include <glib/gi18n.h>

#define OTHER_RULES 4
#define TABLE_RULES 5

static const struct {
    const char *title;
    const char *rules[6];
} groups[HX_N_RULE_GROUPS] = {
    /* Translators: a heading over the rules for players who each run two clans. */
    {N_("Two Clans Each"), {"coalitions"}},
    {N_("Sea and Islands"), {"ships", "home-islands", "island-bonus", "oasis"}},
    {N_("Dice"), {"two-twelve", "d12", "dice-deck", "calendar"}},
    {N_("Robber"), {"friendly-robber", "port-blockade"}},
    [OTHER_RULES] = {N_("House Rules"), {NULL}},
    [TABLE_RULES] = {N_("At the Table"), {NULL}},
};

const char *hx_rule_group_get_title(guint group, const HxCatalog *catalog)
{
    return T_(catalog, groups[group].title);
}

guint hx_rule_get_group(const HxMechanic *mechanic)
{
    if (mechanic->kind == HX_MECHANIC_LAYOUT)
        return HX_N_RULE_GROUPS;
    /* An option of another rule is listed with that rule. */
    while (mechanic->needs)
        mechanic = mechanic->needs;
    for (guint group = 0; group < HX_N_RULE_GROUPS; group++) {
        if (g_strv_contains(groups[group].rules, mechanic->name))
            return group;
    }
    return mechanic->kind == HX_MECHANIC_TABLE ? TABLE_RULES : OTHER_RULES;
}

HxRuleSet hx_rule_get_switched(const HxMechanic *mechanic, gboolean on)
{
    HxRuleSet switched = 0;
    HxRulesSpec spec;

    hx_rules_spec_init(&spec, HX_MAX_SEATS);
    for (const HxMechanic *const *other = hx_catalogue; *other; other++)
        hx_rules_spec_set(&spec, *other, !on);
    hx_rules_spec_switch(&spec, mechanic, on);
    for (const HxMechanic *const *other = hx_catalogue; *other; other++) {
        if (!hx_rules_spec_has(&spec, *other) == !on)
            switched |= hx_rule_bit(*other);
    }
    return switched;
}
