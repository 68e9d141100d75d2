/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "bots/map-use.h"

#include "bots/simulation.h"

#include <math.h>

void hx_voyage_start(HxVoyage *self, const HxRules *rules, const HxState *state)
{
    const HxBoard *board = rules->board;

    for (guint clan = 0; clan < rules->n_clans; clan++) {
        HX_BITS_FOREACH(corner, &state->built, board->corner_words)
            if (hx_clan_has_building(&state->clans[clan], corner))
                self->starters[board->corners[corner].island] |= 1U << clan;
        if (board->n_islands == 1)
            continue;
        HX_BITS_FOREACH(corner, &board->land_corners, board->corner_words) {
            if (!(self->starters[board->corners[corner].island] >> clan & 1)) {
                hx_bits_add(&self->abroad[clan], corner);
                self->can_land = TRUE;
            }
        }
    }
}

gboolean hx_voyage_watch(HxVoyage *self, const HxRules *rules, const HxState *state, guint turn)
{
    for (guint clan = 0; clan < rules->n_clans; clan++) {
        const HxBits *settlements = hx_clan_pieces(&state->clans[clan], HX_SETTLEMENT);
        const HxBits *cities = hx_clan_pieces(&state->clans[clan], HX_CITY);

        for (guint i = 0; i < rules->board->corner_words; i++)
            if ((settlements->word[i] | cities->word[i]) & self->abroad[clan].word[i])
                self->landing = turn;
    }
    return self->can_land && self->landing == 0;
}

void hx_map_use_add(HxMapUse *self, const HxVoyage *voyage, const HxRules *rules, const HxState *end)
{
    HX_BITS_FOREACH(hex, &rules->board->land_hexes, rules->board->hex_words)
        self->settled[hex] += end->shares[hex] != 0;
    self->could_land += voyage->can_land;
    self->landings += voyage->landing > 0;
    self->landing_turns += voyage->landing;
    self->landing_squares += (guint64) voyage->landing * voyage->landing;
    for (guint island = 0; island < rules->board->n_islands && end->winner != HX_NOBODY; island++) {
        guint seats = 0;

        for (guint clan = 0; clan < rules->n_clans; clan++)
            seats |= (voyage->starters[island] >> clan & 1U) << rules->seat_of[clan];
        self->starts[island] += (guint) __builtin_popcount(seats);
        self->wins[island] += seats >> end->winner & 1;
    }
}

double hx_map_use_get_landing_turn(const HxMapUse *self, double *margin)
{
    double n = self->landings, mean = n > 0 ? (double) self->landing_turns / n : 0;

    *margin = n > 1 ? HX_Z_95 * sqrt(MAX((double) self->landing_squares / n - mean * mean, 0) / (n - 1)) : 0;
    return mean;
}
