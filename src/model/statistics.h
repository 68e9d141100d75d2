/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "record/record.h"

/* Figures from a game's history. They hold only what an onlooker could have counted: numbers of
 * cards but not their kinds, and no point cards until the game is over. */

/* With fewer rolls, the test of the dice means little. */
#define HX_MIN_ROLLS_TO_JUDGE 36

typedef enum {
    HX_COUNT_PRODUCED,
    HX_COUNT_GRANTED,
    HX_COUNT_TRADED_FOR,
    HX_COUNT_TRADED_AWAY,
    HX_COUNT_STOLEN,
    HX_COUNT_ROBBED,
    HX_COUNT_DISCARDED,
    HX_COUNT_BLOCKED,
    HX_COUNT_SPENT,
    HX_N_COUNTS,
} HxCount;

typedef struct {
    guint cards[HX_N_COUNTS];
    /* The cards that the rolls earned its buildings, whatever the bank had, and the cards that
     * average rolls would have. */
    guint earned;
    double expected;
    GArray *points; /* of double: before the first turn, after each one, and now */
} HxClanStatistics;

typedef struct {
    gboolean has_point_cards;
    guint n_rolls;
    guint rolls[13];
    double expected_rolls[13];
    HxClanStatistics clans[HX_MAX_CLANS];
} HxStatistics;

/* For the first `n_moves` moves. */
HxStatistics *hx_statistics_new(const HxRecord *record, guint n_moves);
void hx_statistics_free(HxStatistics *self);

/* The chance that fair dice come out at least as uneven as these, by Pearson's chi-squared test. */
double hx_statistics_judge_dice(const HxStatistics *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(HxStatistics, hx_statistics_free)
