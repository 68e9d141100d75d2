/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Written rules as mechanics, and the library of them. Such a mechanic is used like a built-in one: it never
 * changes, lasts for good, and the same text always gives the same address. */
#pragma once

#include "house/source.h"

/* Refuses what hx_rule_source_check() refuses. */
const HxMechanic *hx_house_compile(const HxRuleSource *source, GError **error);

/* These are for a written rule: one whose `runner` is set. Text is untranslated, for T_(). */
const HxRuleSource *hx_house_get_source(const HxMechanic *rule);
/* To start another rule from: a library rule's own words are translated. */
HxRuleSource *hx_house_dup_source(const HxMechanic *rule, const HxCatalog *catalog);
/* All that it does, in sentences made from its words, a line for each part. */
const char *hx_house_get_description(const HxMechanic *rule);
/* Its heading in the library, or NULL if it is not from there. */
const char *hx_house_get_group(const HxMechanic *rule);
/* Whether it builds, chooses, counts or waits for ships. */
gboolean hx_house_needs_ships(const HxMechanic *rule);

/* Group by group. Ends in NULL. */
const HxMechanic *const *hx_library_get_rules(void);
/* By name, in any letter case, or NULL. */
const HxMechanic *hx_library_find(const char *name);

/* The rules of a game's or a scenario's [Rule] groups, as HxMechanic pointers. */
GPtrArray *hx_house_read_groups(HxKeyFile *file, GError **error);
/* The same for a rule file, which has at least one and nothing else. */
GPtrArray *hx_house_parse(GBytes *bytes, GError **error);
GPtrArray *hx_house_load(const char *path, GError **error);
/* By name among such rules, or NULL. */
const HxMechanic *hx_house_find(const GPtrArray *rules, const char *name);
/* What a name in a file's `rules=` means: one of the file's own, a built-in rule, one of the library, or
 * NULL. */
const HxMechanic *hx_house_find_any(const GPtrArray *own, const char *name);

/* The keys of a position that any written rule brings. Ends in NULL. */
extern const HxKey *const hx_house_keys[];

/* A clan has used a part, other than one that merely counts tokens by itself. lost: the resources paid. */
extern const HxEventKind hx_event_use;
/* title, art: the tokens'; number: how many the clan has now. */
extern const HxEventKind hx_event_tokens;
/* What `lose` found in a hand, which shows everyone something of it. */
extern const HxEventKind hx_event_lose, hx_event_lose_nothing;

/* How often the rule at that index of rules->written has been used in the game. A held award counts once. */
guint hx_house_count_uses(const HxRules *rules, const HxState *state, guint index);
