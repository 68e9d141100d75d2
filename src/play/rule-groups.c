/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "play/rule-groups.h"

#include "variants/catalogue.h"

#include <glib/gi18n.h>

#define OTHER_RULES 4
#define TABLE_RULES 5

/* The themes in their order, and then the rules without one. */
static const char *const titles[HX_N_RULE_GROUPS] = {
    /* Translators: a heading over the rules for players who each run two clans. */
    [HX_THEME_CLANS - 1] = N_("Two Clans Each"),
    [HX_THEME_SEA - 1] = N_("Sea and Islands"),
    [HX_THEME_DICE - 1] = N_("Dice"),
    [HX_THEME_ROBBER - 1] = N_("Robber"),
    [OTHER_RULES] = N_("House Rules"),
    [TABLE_RULES] = N_("At the Table"),
};

const char *hx_rule_group_get_title(guint group, const HxCatalog *catalog)
{
    return T_(catalog, titles[group]);
}

guint hx_rule_get_group(const HxMechanic *mechanic)
{
    if (mechanic->kind == HX_MECHANIC_LAYOUT)
        return HX_N_RULE_GROUPS;
    /* An option of another rule is listed with that rule. */
    while (mechanic->needs)
        mechanic = mechanic->needs;
    if (mechanic->theme != HX_THEME_NONE)
        return mechanic->theme - 1;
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
