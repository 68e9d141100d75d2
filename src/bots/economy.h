/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How soon a clan's hand and income pay for the things that it wants. */
#pragma once

#include "bots/land.h"

/* What a clan's hand features depend on, besides its land. */
typedef struct {
    HxCards hand, rates;
    HxCards income;       /* pips, robber included */
    guint32 odds;         /* of a roll that pays it anything, in 36ths */
    guint32 is_blockaded; /* the pirate is where it could put a ship */
} HxEconomy;

/* Of a road or a ship; 0 where the game has none. */
HxCards hx_link_cost(const HxRules *rules, HxPiece link);

HxEconomy hx_economy_of(const HxRules *rules, const HxState *state, guint clan);

/* The cards still lacking for `cost` after all possible trades with the bank. */
guint hx_clan_count_lacking(const HxClan *clan, HxCards cost);

/* Roughly how many cities, settlements, cards and roads these pips pay for in six rolls. */
HxQuad hx_economy_get_pace(const HxRules *rules, const float *pips, HxCards rates);

/* Writes the hand's features. `link_costs` are those of a road and of a ship. */
void hx_economy_describe(const HxEconomy *self, const HxRules *rules, const HxClan *clan, const HxLand *land,
                         const HxCards *link_costs, gint16 *features);
