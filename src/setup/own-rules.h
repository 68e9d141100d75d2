/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The rules that the user has written or imported: a file each, in a folder beside their scenarios. */
#pragma once

#include "house/house.h"

/* It may not exist yet. */
char *hx_own_rules_dup_folder(void);
/* HxMechanic pointers, by title. Each file that cannot be read adds "FILE: cause" to `problems`, an array of
 * owned strings that may be NULL. */
GPtrArray *hx_own_rules_dup_all(GPtrArray *problems);
/* By name, in any letter case, or NULL. */
const HxMechanic *hx_own_rules_find(const char *name);
/* A valid name that follows `title`, and that no built-in, library or own rule has. */
char *hx_own_rules_dup_new_name(const char *title);

/* Replaces the user's rule of that name, if there is one. Refuses a rule that is at fault. */
const HxMechanic *hx_own_rules_save(const HxRuleSource *source, GError **error);
/* Adds the rules of a rule file, and returns them as HxMechanic pointers. One that the user or the library
 * has already is not added again, and one whose name is taken gets another. */
GPtrArray *hx_own_rules_import(GBytes *contents, GError **error);
gboolean hx_own_rules_delete(const HxMechanic *rule, GError **error);
/* Writes any written rule as a rule file, atomically. */
gboolean hx_rule_export(const HxMechanic *rule, const char *path, GError **error);
