/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "play/balance.h"

#include <math.h>

const char *const hx_verdict_names[] = {"even", "doubtful", "unfair", NULL};

static void add_share(HxComparison *self, guint index, guint games, guint wins)
{
    self->index[self->n] = index;
    self->shares[self->n++] = (HxShare){games, wins};
}

/* The chance of at least that many wins, or of at most that many, whichever is less. It is exact, because an
 * island may have had only a few starts. */
static double get_tail(HxShare share, double fair)
{
    double log_chance = share.games * log1p(-fair), below = 0, above = 0;

    for (guint wins = 0; wins <= share.games; wins++) {
        below += wins <= share.wins ? exp(log_chance) : 0;
        above += wins >= share.wins ? exp(log_chance) : 0;
        log_chance += log((share.games - wins) * fair / ((wins + 1) * (1 - fair)));
    }
    return MIN(below, above);
}

/* Each share, too high or too low, is another chance for luck to show. */
static void judge(HxComparison *self, const HxRules *rules)
{
    self->fair = 1.0 / rules->n_seats;
    self->luck = 1;
    for (guint i = 0; i < self->n; i++)
        self->luck = fmin(self->luck, 2 * self->n * get_tail(self->shares[i], self->fair));
    self->verdict = self->luck < 0.001  ? HX_BALANCE_UNFAIR
                    : self->luck < 0.05 ? HX_BALANCE_DOUBTFUL
                                        : HX_BALANCE_EVEN;
}

HxComparison hx_balance_compare_seats(const HxResults *results, const HxRules *rules)
{
    HxComparison self = {0};

    for (guint seat = 0; seat < rules->n_seats; seat++)
        add_share(&self, seat, results->games - results->unfinished, results->seat_wins[seat]);
    judge(&self, rules);
    return self;
}

HxComparison hx_balance_compare_islands(const HxResults *results, const HxRules *rules)
{
    HxComparison self = {0};

    for (guint island = 0; island < rules->board->n_islands; island++)
        if (results->map.starts[island] > 0)
            add_share(&self, island, results->map.starts[island], results->map.wins[island]);
    judge(&self, rules);
    return self;
}

HxBits hx_balance_find_unsettled(const HxResults *results, const HxRules *rules)
{
    HxBits hexes = {0};

    HX_BITS_FOREACH(hex, &rules->board->land_hexes, rules->board->hex_words)
        if (20.0 * results->map.settled[hex] < results->games)
            hx_bits_add(&hexes, hex);
    return hexes;
}

guint hx_balance_list_uses(const HxResults *results, const HxRules *rules, HxRuleUse uses[HX_MAX_CHOSEN])
{
    guint count = 0;

    for (const HxMechanic *const *rule = rules->mechanics; *rule; rule++)
        if (hx_mechanic_has_uses(*rule))
            uses[count++] = (HxRuleUse){*rule, results->built_in_uses[(*rule)->id],
                                        results->built_in_games_used[(*rule)->id]};
    for (guint i = 0; rules->written[i]; i++)
        uses[count++] = (HxRuleUse){rules->written[i], results->uses[i], results->games_used[i]};
    return count;
}

HxPlaceName hx_balance_name_island(const HxRules *rules, guint island)
{
    return hx_place_name(rules->board, hx_hex_place(rules->board->island_hex[island]));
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
