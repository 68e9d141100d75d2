/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

/* Each clan's home, which home-islands and island-bonus share. */

#include "variants/mechanic-helpers.h"

typedef struct G_GNUC_MAY_ALIAS {
    guint64 word[(HX_MAX_HEXES + 63) / 64];
} HxIslands;

static inline gboolean hx_islands_has(const HxIslands *islands, guint island)
{
    return (gboolean) (islands->word[island / 64] >> island % 64 & 1);
}

static inline void hx_islands_add(HxIslands *islands, guint island)
{
    islands->word[island / 64] |= (guint64) 1 << island % 64;
}

guint hx_islands_count(const HxIslands *islands);
const HxRefusal *hx_islands_read(const HxRules *rules, HxIslands *islands, const char *const *words);
void hx_islands_write(const HxRules *rules, const HxIslands *islands, GPtrArray *items);

/* Both mechanics' slots begin with the homes; the first that is on holds them. */
static inline HxIslands *hx_home_get(const HxRules *rules, const HxState *state, guint clan)
{
    return &HX_SLOT(HxIslands, rules, state,
                    hx_rules_has(rules, HX_ID_home_islands) ? HX_ID_home_islands : HX_ID_island_bonus)[clan];
}

extern const HxKey hx_key_home;
