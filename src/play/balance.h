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

/* Whether luck alone could explain how the seats' wins differ. */
gboolean hx_balance_is_even(const HxResults *results, guint n_seats);
/* At least one game must have been finished. */
HxLengthBins hx_balance_bin_lengths(const HxResults *results);
