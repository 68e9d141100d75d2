/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The written rules that a player can choose from: their own and the library's.
 *
 * "changed" says that the player's own rules are no longer as they were listed. "imported" follows
 * it for each rule of an imported file, as an HxMechanic pointer. */
#pragma once

#include "setup/own-rules.h"

#include <gio/gio.h>

#define HX_TYPE_RULE_SHELF (hx_rule_shelf_get_type())
G_DECLARE_FINAL_TYPE(HxRuleShelf, hx_rule_shelf, HX, RULE_SHELF, GObject)

typedef struct {
    const HxMechanic *rule;
    const char *heading; /* translated; entries under one heading follow each other */
    gboolean is_own;
} HxShelfEntry;

HxRuleShelf *hx_rule_shelf_get_default(void);
void hx_rule_shelf_changed(HxRuleShelf *self);

/* HxShelfEntry values: those of `brought` but for the player's own, the player's own, then the library.
 * `problems` is as for hx_own_rules_dup_all(). */
GArray *hx_rule_shelf_dup_entries(const GPtrArray *brought, GPtrArray *problems);
/* Whether each word of `search` begins a word of its title, its heading or what it does; or it is found
 * whole. */
gboolean hx_shelf_entry_matches(const HxShelfEntry *entry, const char *search);

/* Returns a sentence on what was added. */
char *hx_rule_shelf_import(HxRuleShelf *self, GFile *file, GError **error);
/* Puts a deleted rule back, beside any that has taken its name. */
gboolean hx_rule_shelf_restore(HxRuleShelf *self, const HxMechanic *rule, GError **error);
