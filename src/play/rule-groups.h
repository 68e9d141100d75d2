/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "base/catalog.h"
#include "setup/scenario.h"

/* The rules as switches: under which heading each is listed, and which go on and off together. */

#define HX_N_RULE_GROUPS 6

const char *hx_rule_group_get_title(guint group, const HxCatalog *catalog);
/* HX_N_RULE_GROUPS for a rule that follows from the layout, and has no switch. */
guint hx_rule_get_group(const HxMechanic *mechanic);
/* The rule, with all that hx_rules_spec_switch() would switch along with it. */
HxRuleSet hx_rule_get_switched(const HxMechanic *mechanic, gboolean on);
