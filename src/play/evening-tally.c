/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "play/evening-tally.h"

/* A game is known by its seed, and a player by the colour of their left clan, which has the seat's number. */
typedef struct {
    guint64 seed;
    guint winner_colour;
} Result;

struct HxEveningTally {
    GArray *results;
};

HxEveningTally *hx_evening_tally_new(void)
{
    HxEveningTally *self = g_new(HxEveningTally, 1);

    self->results = g_array_new(FALSE, FALSE, sizeof(Result));
    return self;
}

void hx_evening_tally_free(HxEveningTally *self)
{
    if (self)
        g_array_unref(self->results);
    g_free(self);
}

void hx_evening_tally_record(HxEveningTally *self, const HxRecord *game)
{
    const HxState *state = hx_record_get_state(game);

    for (guint i = self->results->len; i > 0; i--) {
        if (g_array_index(self->results, Result, i - 1).seed == state->seed)
            g_array_remove_index(self->results, i - 1);
    }
    if (state->winner != HX_NOBODY) {
        Result result = {state->seed, hx_record_get_rules(game)->colours[state->winner]};

        g_array_append_val(self->results, result);
    }
}

guint hx_evening_tally_count_games(const HxEveningTally *self)
{
    return self->results->len;
}

guint hx_evening_tally_get_wins(const HxEveningTally *self, const HxRecord *game, guint seat)
{
    const HxRules *rules = hx_record_get_rules(game);
    guint wins = 0;

    g_return_val_if_fail(seat < rules->n_seats, 0);
    for (guint i = 0; i < self->results->len; i++)
        wins += g_array_index(self->results, Result, i).winner_colour == rules->colours[seat];
    return wins;
}
