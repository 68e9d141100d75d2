/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The player's own house rules and the library, to search, to edit and to switch on. It does not scroll.
 *
 * "switched" (const HxMechanic *rule, gboolean on) asks for a change: by a switch, or because a rule was
 * saved or deleted in an editor opened from here, or imported while this was on show. The owner answers with
 * hx_rule_chooser_show(), and hx_rule_chooser_refuse() if it cannot be done. */
#pragma once

#include "rules/mechanic.h"

#include <gtk/gtk.h>

#define HX_TYPE_RULE_CHOOSER (hx_rule_chooser_get_type())
G_DECLARE_FINAL_TYPE(HxRuleChooser, hx_rule_chooser, HX, RULE_CHOOSER, GtkBox)

GtkWidget *hx_rule_chooser_new(gboolean has_switches);
/* Both end in NULL. `others` are listed but off, such as a scenario's unused rules, and may be NULL. A rule
 * that has been on stays listed. */
void hx_rule_chooser_show(HxRuleChooser *self, const HxMechanic *const *on, const HxMechanic *const *others);
/* Says why in the rule's row, until the next hx_rule_chooser_show(). */
void hx_rule_chooser_refuse(HxRuleChooser *self, const HxMechanic *rule, const char *reason);
