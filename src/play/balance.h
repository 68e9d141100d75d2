/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "bots/simulation.h"

/* What the results of a balance test say to the author of a scenario. */

#define HX_N_LENGTH_BINS 6

/* How many games took from `shortest + bin * width` turns on. */
typedef struct {
    guint shortest, width;
    double games[HX_N_LENGTH_BINS];
} HxLengthBins;

/* How sure it is that chances differ. */
typedef enum {
    HX_BALANCE_EVEN,     /* luck alone could explain the wins */
    HX_BALANCE_DOUBTFUL, /* luck does that in fewer than one test of 20 */
    HX_BALANCE_UNFAIR,   /* in fewer than one of 1,000 */
} HxVerdict;

/* "even", "doubtful", "unfair" */
extern const char *const hx_verdict_names[];

/* The wins of the seats, or of the islands that seats started on. */
typedef struct {
    guint n;
    guint index[HX_MAX_HEXES]; /* the seat or the island */
    HxShare shares[HX_MAX_HEXES];
    double fair; /* the share that each would have */
    double luck; /* at most this often do equal chances give a share as far off */
    HxVerdict verdict;
} HxComparison;

/* How a rule was used. */
typedef struct {
    const HxMechanic *rule;
    guint64 uses;
    guint games;
} HxRuleUse;

HxComparison hx_balance_compare_seats(const HxResults *results, const HxRules *rules);
HxComparison hx_balance_compare_islands(const HxResults *results, const HxRules *rules);
/* The land hexes that had a building in fewer than one game of 20. */
HxBits hx_balance_find_unsettled(const HxResults *results, const HxRules *rules);
/* Of the built-in rules that have something to count, then of the written ones. Returns how many. */
guint hx_balance_list_uses(const HxResults *results, const HxRules *rules, HxRuleUse uses[HX_MAX_CHOSEN]);
/* By its first hex. */
HxPlaceName hx_balance_name_island(const HxRules *rules, guint island);
/* At least one game must have been finished. */
HxLengthBins hx_balance_bin_lengths(const HxResults *results);
