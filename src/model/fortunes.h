/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "record/record.h"

#include <gio/gio.h>

/* How each seat's chance to win went through a game, and how much of that was luck. Chances run from 0 to 1,
 * and are estimated with every card in sight. */

typedef enum {
    HX_LUCK_DICE,
    HX_LUCK_DRAWS,
    HX_LUCK_THEFTS,
    HX_N_LUCKS,
} HxLuck;

typedef struct {
    guint position; /* the number of moves made */
    guint turn;     /* the turns that have ended */
    float chances[HX_MAX_SEATS];
} HxOdds;

typedef struct {
    float start[HX_MAX_SEATS]; /* before the first move */
    GArray *odds;              /* of HxOdds: before each turn, and at the end */
    /* Summed over the results of chance: the chance after each, less the mean over all that were possible. */
    double luck[HX_MAX_SEATS][HX_N_LUCKS];
} HxFortunes;

/* The number of the turn in a game that began at `start`, from 1; 0 in the set-up. */
guint hx_number_turn(const HxState *start, const HxState *state);

/* For the moves made. NULL if cancelled. */
HxFortunes *hx_fortunes_new(const HxRecord *record, GCancellable *cancellable);
void hx_fortunes_free(HxFortunes *self);

/* A seat's game in whole percentage points that add up: start + luck + choices = end. */
typedef struct {
    int start, luck[HX_N_LUCKS], all_luck;
    int choices; /* what luck does not explain: everybody's moves */
    int end;
} HxAccount;

HxAccount hx_fortunes_get_account(const HxFortunes *self, guint seat);

typedef enum {
    HX_WON_DESPITE_LUCK,
    HX_WON_BY_LUCK,
    HX_WON_BY_CHOICES,
} HxCauseOfWin;

/* For a winner's account. */
HxCauseOfWin hx_account_find_cause(const HxAccount *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(HxFortunes, hx_fortunes_free)
