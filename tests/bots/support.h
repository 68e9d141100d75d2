/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "bots/match.h"
#include "setup/setup.h"

typedef struct {
    const char *path, *scenario;
    HxChoices choices;
    const char *rules;
} Table;

/* A game among players of one level, who count cards. Free it with match_free(). */
static inline HxMatch *match_new(const Table *table, HxLevel level, guint64 seed)
{
    HxLevel levels[HX_MAX_SEATS] = {level, level, level, level, level, level};
    HxMatch *match = g_new0(HxMatch, 1);
    HxChoices choices = table->choices;

    g_assert_true(hx_choices_parse_rules(&choices, table->rules, NULL));
    match->rules = hx_setup_start(table->scenario, &choices, seed, &match->state, NULL);
    g_assert_nonnull(match->rules);
    hx_match_start(match, levels, seed, NULL);
    match->counts_cards = TRUE;
    return match;
}

static inline void match_free(HxMatch *match)
{
    hx_rules_unref((HxRules *) match->rules);
    g_free(match);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(HxMatch, match_free)
