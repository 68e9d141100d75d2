/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "base/keyfile.h"
#include "setup/scenario.h"

/* What the reader and the writer of scenario files share. */

#define HX_SCENARIO_FORMAT 2
#define HX_SCENARIO_GROUP "Scenario"

/* By HxMapHex.hidden. */
#define HX_POOL_TILES_KEY(hidden) ((hidden) ? "hidden-tiles" : "tiles")
#define HX_POOL_DISCS_KEY(hidden) ((hidden) ? "hidden-discs" : "discs")

/* On one line, and cut to fit. */
void hx_scenario_set_name(HxScenario *self, const char *name);
/* A file's name without the suffix of scenarios. */
char *hx_scenario_dup_stem(const char *file_name);

/* "Map", or "Map 5" for the one from five clans up. */
char *hx_map_dup_group(guint min_clans);
gboolean hx_map_read(HxMap *self, HxKeyFile *file, const char *group, GError **error);
gboolean hx_rule_set_read(HxRuleSet *rules, HxKeyFile *file, const char *group, GError **error);

/* Takes in one item's words, of which there is at least one. Returns what is wrong with them, or NULL. */
typedef const HxRefusal *(*HxItemReader)(gpointer target, const char *const *words, guint n_words);

gboolean hx_items_read(HxKeyFile *file, const char *group, const char *key, HxItemReader reader,
                       gpointer target, GError **error);
