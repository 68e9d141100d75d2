/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "play/balance.h"

#include <math.h>

gboolean hx_balance_is_even(const HxResults *results, guint n_seats)
{
    double finished = results->games - results->unfinished;
    /* Of one seat's wins if all are equally strong; among six seats, 2.6 of these is passed in one test
     * of 20. */
    double deviation = sqrt(finished * (n_seats - 1.0)) / n_seats;

    for (guint seat = 0; seat < n_seats; seat++) {
        if (fabs(results->seat_wins[seat] - finished / n_seats) > 2.6 * deviation)
            return FALSE;
    }
    return TRUE;
}

HxLengthBins hx_balance_bin_lengths(const HxResults *results)
{
    guint finished = results->games - results->unfinished, longest = 0;
    HxLengthBins bins = {0};

    g_return_val_if_fail(finished > 0, bins);

    while (results->lengths[bins.shortest] == 0)
        bins.shortest++;
    /* The last bin takes the longest few, which would otherwise squeeze all others into the first. */
    for (guint count = results->lengths[0]; count * 100 < finished * 97;)
        count += results->lengths[++longest];
    bins.shortest -= bins.shortest % 5;
    bins.width = ((longest - bins.shortest) / HX_N_LENGTH_BINS / 5 + 1) * 5;
    for (guint turns = bins.shortest; turns <= HX_SIMULATION_MAX_TURNS; turns++)
        bins.games[MIN((turns - bins.shortest) / bins.width, HX_N_LENGTH_BINS - 1)] +=
            results->lengths[turns];
    return bins;
}
