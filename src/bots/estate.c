/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "bots/estate.h"

#include "bots/economy.h"

#define PIPS_PER_POINT 4.0F
#define PIPS_WITHOUT_DISC 3.5F

static float count_pips(const HxRules *rules, const HxTile *tile)
{
    if (tile->yield > HX_ANY)
        return 0;
    return tile->number || rules->traits.has_seasons ? (float) rules->pips[tile->number] : PIPS_WITHOUT_DISC;
}

float hx_corner_add_pips(const HxRules *rules, const HxState *state, guint corner, float times, float *pips)
{
    const HxCorner *at = &rules->board->corners[corner];
    float total = 0;

    for (guint i = 0; i < at->n_hexes; i++) {
        const HxTile *tile = &state->tiles[at->hex[i]];
        float share = count_pips(rules, tile);

        pips[tile->yield] += times * share;
        total += share;
    }
    return total;
}

/* The most that the robber could take from the clan at this corner's hexes. */
static float find_exposure(const HxRules *rules, const HxState *state, guint clan, guint corner)
{
    const HxCorner *at = &rules->board->corners[corner];
    float most = 0;

    for (guint i = 0; i < at->n_hexes; i++) {
        guint hex = at->hex[i];

        most = hx_greater(most, count_pips(rules, &state->tiles[hex]) *
                                    (float) (state->shares[hex] >> 4 * clan & 15));
    }
    return most;
}

static void measure_buildings(HxEstate *self, const HxRules *rules, const HxState *state, float *values)
{
    const HxClan *own = &state->clans[self->clan];
    float pips[HX_NO_RESOURCE + 1] = {0}, best = 0, second = 0, exposure = 0;

    for (HxPiece piece = HX_SETTLEMENT; piece <= HX_CITY; piece++) {
        for (guint i = 0; i < rules->board->corner_words; i++) {
            for (guint64 rest = hx_clan_pieces(own, piece)->word[i]; rest;) {
                guint corner = 64 * i + hx_word_pop(&rest);
                float total = hx_corner_add_pips(rules, state, corner, piece == HX_CITY ? 2 : 1, pips);

                exposure = hx_greater(exposure, find_exposure(rules, state, self->clan, corner));
                if (piece == HX_SETTLEMENT) {
                    second = hx_greater(second, hx_lesser(best, total));
                    best = hx_greater(best, total);
                }
            }
        }
    }
    memcpy(self->pips, pips, sizeof self->pips);
    values[HX_FEATURE_UPGRADE] = best / 12;
    values[HX_FEATURE_NEXT_UPGRADE] = second / 12;
    values[HX_FEATURE_EXPOSURE] = hx_lesser(exposure / 16, 3);
}

void hx_estate_measure(HxEstate *self, const HxRules *rules, const HxState *state, guint clan)
{
    const HxClan *own = &state->clans[clan];
    const guint8 *placed = own->n_pieces;
    float values[HX_N_FEATURES], total = 0, port_income = 0;
    HxQuad pace;

    self->clan = clan;
    memset(self->sites, 0, rules->board->n_corners * sizeof *self->sites);
    measure_buildings(self, rules, state, values);
    for (guint i = 0; i <= HX_ANY; i++) {
        values[HX_FEATURE_INCOME + i] = hx_lesser(self->pips[i] / 12, 3);
        total += self->pips[i];
    }
    for (guint i = 0; i < HX_N_RESOURCES; i++) {
        float saved = 1 / (float) hx_cards_get(own->rates, i) - 0.25F;

        self->want[i] = 0.8F + 1.8F / (3 + self->pips[i]);
        values[HX_FEATURE_ACCESS + i] = self->pips[i] / (3 + self->pips[i]);
        values[HX_FEATURE_RATE + i] = 3 * saved;
        port_income += saved * self->pips[i];
    }
    self->want[HX_ANY] = 1.5F;
    self->want[HX_NO_RESOURCE] = 0;

    pace = hx_economy_get_pace(rules, self->pips, own->rates);
    for (guint i = 0; i < 4; i++)
        values[HX_FEATURE_PACE + i] = hx_lesser(pace[i], 2);
    values[HX_FEATURE_TOTAL_INCOME] = 2 * total / (30 + total);
    values[HX_FEATURE_PORT_INCOME] = hx_lesser(port_income / 4, 3);
    values[HX_FEATURE_SETTLEMENTS] = (float) MIN(placed[HX_SETTLEMENT], 8) / 4;
    values[HX_FEATURE_CITIES] = (float) MIN(placed[HX_CITY], 8) / 4;
    values[HX_FEATURE_NO_SETTLEMENT] = placed[HX_SETTLEMENT] == 0;
    values[HX_FEATURE_NO_SETTLEMENT_LEFT] = placed[HX_SETTLEMENT] == hx_piece_limit(rules, HX_SETTLEMENT);
    values[HX_FEATURE_NO_CITY_LEFT] = placed[HX_CITY] == hx_piece_limit(rules, HX_CITY);
    values[HX_FEATURE_PAIRED] = rules->traits.clans_per_seat > 1;
    values[HX_FEATURE_SEAFARING] = rules->traits.has_ships != FALSE;
    hx_features_store(self->features, values, HX_FEATURES_ESTATE, HX_FEATURES_LAND);
}

float hx_estate_rate_port(const HxEstate *self, const HxChart *chart, const HxState *state, guint corner,
                          const float *site_pips)
{
    guint kind = chart->port[corner];
    float worth = 0;

    for (guint i = 0; kind != HX_NO_RESOURCE && i < HX_N_RESOURCES; i++) {
        float offered = kind == i ? 0.5F : kind == HX_ANY ? 1.0F / 3 : 0.25F;
        float saved = offered - 1 / (float) hx_cards_get(state->clans[self->clan].rates, i);

        worth += hx_greater(saved, 0) * (self->pips[i] + site_pips[i]);
    }
    return worth;
}

void hx_estate_rate_site(HxEstate *self, const HxChart *chart, const HxState *state, guint corner)
{
    const HxRules *rules = chart->rules;
    float pips[HX_NO_RESOURCE + 1] = {0}, bonus = 0, worth;

    hx_corner_add_pips(rules, state, corner, 1, pips);
    worth = hx_estate_rate_port(self, chart, state, corner, pips);
    for (guint i = 0; i <= HX_ANY; i++)
        worth += pips[i] * self->want[i];
    HX_HOOK_FOREACH(each, rules, site_worth)
        bonus += (float) (*each)->site_worth(rules, state, self->clan, corner) / 100;
    bonus = hx_clamp(bonus, 0, 6);
    self->sites[corner] = (HxSiteWorth){hx_lesser(worth, 40) + PIPS_PER_POINT * (1 + bonus), bonus};
}
