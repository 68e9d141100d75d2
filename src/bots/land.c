/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "bots/land.h"

#include "bots/route-room.h"

#define MAX_SITES 64
#define PLENTY_OF_SITES 4
#define MAX_FITTING 7
/* How far to look even when there are plenty of sites nearer. */
#define ROAD_HORIZON 3
#define SHIP_HORIZON 4
/* A rival who needs this many links to close a site is no threat to it. */
#define SAFE_DISTANCE 3
#define WORTH_PER_LINK 0.72F
/* A bonus of this many points makes a site a landing. */
#define LANDING_BONUS 0.9F

typedef struct {
    float worth, safety, nearness;
    guint16 corner;
    guint8 distance, link;
} Site;

typedef struct {
    const HxChart *chart;
    const HxState *state;
    guint clan;
    guint horizon, plenty, spare_links;
    HxPlane paths;
    HxPlane threats[SAFE_DISTANCE]; /* sites that a rival could close with 0, 1 and 2 more links */
    guint n_sites;
    Site sites[MAX_SITES];
} Survey;

/* The chance, roughly, of getting there first: by the clan's distance, and by a rival's. */
static const float safeties[4][SAFE_DISTANCE + 1] = {
    {0.8F, 0.9F, 0.96F, 1},
    {0.45F, 0.72F, 0.9F, 1},
    {0.3F, 0.5F, 0.75F, 1},
    {0.25F, 0.38F, 0.58F, 0.9F},
};

static inline void find_free_edges(const HxChart *chart, guint words, guint kind, HxEdgePlanes *edges)
{
    for (guint i = 0; i < words; i++) {
        edges->across.word[i] = chart->passable[kind].across.word[i] & ~chart->linked.across.word[i];
        edges->down.word[i] = chart->passable[kind].down.word[i] & ~chart->linked.down.word[i];
    }
}

G_ALWAYS_INLINE static inline void find_threats(Survey *self, guint words, guint n_kinds,
                                                const HxEdgePlanes *edges)
{
    const HxChart *chart = self->chart;
    const HxRules *rules = chart->rules;
    HxPlane fronts[2], claimed, next;

    for (guint i = 0; i < words; i++) {
        guint64 buildings = 0, roads = 0, ships = 0;

        for (guint other = 0; other < rules->n_clans; other++) {
            guint seat = rules->seat_of[other];

            if (seat == rules->seat_of[self->clan] || hx_state_is_gone(self->state, seat))
                continue;
            buildings |= chart->clans[other].buildings.word[i];
            roads |= chart->clans[other].ends[0].word[i];
            ships |= chart->clans[other].ends[1].word[i];
        }
        fronts[0].word[i] = buildings | (roads & ~chart->built.word[i]);
        fronts[1].word[i] = buildings | (ships & ~chart->built.word[i]);
    }
    for (guint distance = 0; distance < SAFE_DISTANCE; distance++) {
        for (guint kind = 0; kind < n_kinds && distance > 0; kind++) {
            hx_chart_spread(chart, words, &fronts[kind], &edges[kind], &next);
            for (guint i = 0; i < words; i++)
                fronts[kind].word[i] |= next.word[i] & ~chart->built.word[i];
        }
        for (guint i = 0; i < words; i++)
            claimed.word[i] = (fronts[0].word[i] | fronts[1].word[i]) & chart->sites.word[i];
        hx_chart_spread(chart, words, &claimed, &chart->edges, &next);
        for (guint i = 0; i < words; i++)
            self->threats[distance].word[i] = claimed.word[i] | next.word[i];
    }
}

/* Nearest first. */
G_ALWAYS_INLINE static inline void find_sites_in(Survey *self, guint words, guint n_kinds)
{
    const HxChart *chart = self->chart;
    const HxChartClan *own = &chart->clans[self->clan];
    const guint8 *placed = self->state->clans[self->clan].n_pieces;
    HxEdgePlanes edges[2];
    HxPlane fronts[2], seen[2], unlisted, next;
    guint64 any = 1;

    for (guint kind = 0; kind < n_kinds; kind++) {
        find_free_edges(chart, words, kind, &edges[kind]);
        for (guint i = 0; i < words; i++) {
            fronts[kind].word[i] = own->buildings.word[i] | (own->ends[kind].word[i] & ~chart->built.word[i]);
            seen[kind].word[i] = fronts[kind].word[i] | chart->built.word[i];
        }
    }
    for (guint i = 0; i < words; i++) {
        unlisted.word[i] = chart->sites.word[i];
        self->paths.word[i] = 0;
    }
    self->n_sites = 0;
    for (guint distance = 0; any && (distance <= self->horizon || self->n_sites < self->plenty); distance++) {
        any = 0;
        for (guint kind = 0; kind < n_kinds; kind++) {
            HxPiece link = HX_ROAD + kind;

            if (distance + placed[link] > hx_piece_limit(chart->rules, link) + self->spare_links)
                continue;
            if (distance > 0)
                hx_chart_spread(chart, words, &fronts[kind], &edges[kind], &next);
            for (guint i = 0; i < words; i++) {
                guint64 front = distance > 0 ? next.word[i] & ~seen[kind].word[i] : fronts[kind].word[i];

                any |= fronts[kind].word[i] = front;
                seen[kind].word[i] |= front;
                self->paths.word[i] |= distance <= 1 ? front : 0;
                for (guint64 found = front & unlisted.word[i]; found && self->n_sites < MAX_SITES;)
                    self->sites[self->n_sites++] =
                        (Site){.corner = chart->corner_at[64 * i + hx_word_pop(&found)],
                               .distance = (guint8) distance,
                               .link = (guint8) link};
                unlisted.word[i] &= ~front;
            }
        }
    }
    find_threats(self, words, n_kinds, edges);
}

/* With the sizes of the usual maps as constants, the loops over words unroll. */
static void find_sites(Survey *self)
{
    guint words = self->chart->words, n_kinds = self->chart->rules->traits.has_ships ? 2 : 1;

    if (words <= 2 && n_kinds == 1)
        find_sites_in(self, 2, 1);
    else if (words <= 3)
        find_sites_in(self, 3, n_kinds);
    else
        find_sites_in(self, words, n_kinds);
}

/* The distance rule closes its neighbours too. */
static inline void close_site(const HxBoard *board, guint corner, HxBits *closed)
{
    const HxCorner *at = &board->corners[corner];

    hx_bits_add(closed, corner);
    hx_bits_add(closed, at->neighbour[0]);
    hx_bits_add(closed, at->neighbour[1]);
    hx_bits_add(closed, at->neighbour[at->n_edges - 1]);
}

static void rate_sites(Survey *self, HxEstate *estate, float *values)
{
    const HxChart *chart = self->chart;
    float nearness = 1, *bonuses = values + HX_FEATURE_BONUS;
    guint islands[3] = {HX_NO_ISLAND, HX_NO_ISLAND, HX_NO_ISLAND}, distance = 0;

    for (Site *site = self->sites; site < self->sites + self->n_sites; site++) {
        HxSiteWorth rated = hx_estate_get_site(estate, chart, self->state, site->corner);
        guint spot = chart->spot[site->corner], rival = SAFE_DISTANCE, place = 0;
        guint island = chart->rules->board->corners[site->corner].island;

        for (; distance < site->distance; distance++)
            nearness *= WORTH_PER_LINK;
        for (guint i = 0; i < SAFE_DISTANCE; i++)
            rival -= (guint) hx_plane_has(&self->threats[i], spot);
        site->safety = safeties[MIN(distance, 3)][rival];
        site->nearness = nearness;
        site->worth = rated.worth * site->safety * nearness;
        if (distance < 3)
            values[HX_FEATURE_SITE_AT + distance] =
                hx_greater(values[HX_FEATURE_SITE_AT + distance], rated.worth * site->safety * (1.0F / 16));
        if (rated.bonus == 0)
            continue;

        for (guint within = distance; within < 4 && rated.bonus > LANDING_BONUS; within++)
            values[HX_FEATURE_LANDING + within] =
                hx_greater(values[HX_FEATURE_LANDING + within], site->safety);
        values[HX_FEATURE_SHORTEST_BONUS] =
            hx_greater(values[HX_FEATURE_SHORTEST_BONUS], rated.bonus * nearness * nearness / 2);
        while (place < 2 && islands[place] != island && islands[place] != HX_NO_ISLAND)
            place++;
        islands[place] = island;
        bonuses[place] = hx_greater(bonuses[place], rated.bonus * site->safety * nearness / 2);
    }
    for (guint i = 0; i < 3; i++) {
        float *pair = bonuses + i % 2, lesser = hx_lesser(pair[0], pair[1]);

        pair[0] = hx_greater(pair[0], pair[1]);
        pair[1] = lesser;
    }
}

static void describe_best_site(const Survey *self, const Site *site, const HxEstate *estate, float *values)
{
    float pips[HX_NO_RESOURCE + 1] = {0}, share = site->safety * site->nearness;

    hx_corner_add_pips(self->chart->rules, self->state, site->corner, 1, pips);
    for (guint i = 0; i <= HX_ANY; i++)
        values[HX_FEATURE_SITE_YIELD + i] = pips[i] * share * 0.2F;
    values[HX_FEATURE_SITE_PORT] =
        hx_lesser(hx_estate_rate_port(estate, self->chart, self->state, site->corner, pips) * share / 3, 3);
    values[HX_FEATURE_BEST_NEARNESS] = site->nearness;
    values[HX_FEATURE_SAFETY] = site->safety;
    values[HX_FEATURE_BY_SHIP] = site->link == HX_SHIP && site->distance > 0;
}

static inline void add_target(HxLand *land, const HxChart *chart, guint corner)
{
    guint spot = chart->spot[corner];

    land->targets[spot / 64 % HX_LAND_MASK_WORDS] |= (guint64) 1 << spot % 64;
}

static inline void count_room(HxLand *land, const Site *site, float *values)
{
    values[HX_FEATURE_OPEN_ROOM] += site->distance == 0 ? 0.5F : 0;
    values[HX_FEATURE_NEAR_ROOM] += site->safety * site->nearness * 0.5F;
    land->n_fitting++;
}

/* Takes the best sites that fit together, and then the nearest. */
static void choose_sites(const Survey *self, HxLand *land, const HxEstate *estate, float *values)
{
    const HxBoard *board = self->chart->rules->board;
    const Site *end = self->sites + self->n_sites;
    HxBits closed = {0};

    for (guint rank = 0; rank < HX_BEST_SITES; rank++) {
        const Site *best = NULL;
        float best_worth = 0;

        for (const Site *site = self->sites; site < end; site++) {
            float worth = site->worth * (float) !hx_bits_has(&closed, site->corner);

            best = worth > best_worth ? site : best;
            best_worth = hx_greater(best_worth, worth);
        }
        if (!best)
            return;
        close_site(board, best->corner, &closed);
        count_room(land, best, values);
        values[HX_FEATURE_SITE + rank] = best_worth * (1.0F / 12);
        for (guint i = 0; rank < 2 && i < board->corners[best->corner].n_edges; i++)
            add_target(land, self->chart, board->corners[best->corner].neighbour[i]);
        if (rank > 0)
            continue;
        land->best_site = best_worth;
        land->distance = best->distance;
        land->link = best->link;
        describe_best_site(self, best, estate, values);
    }
    for (const Site *site = self->sites; site < end && land->n_fitting < MAX_FITTING; site++) {
        if (hx_bits_has(&closed, site->corner))
            continue;
        close_site(board, site->corner, &closed);
        count_room(land, site, values);
    }
}

static void describe_links(const HxLand *self, const HxRules *rules, const HxClan *own, float *values)
{
    guint left = hx_piece_limit(rules, self->link) - own->n_pieces[self->link], n_open = 0;

    for (guint i = 0; i < rules->board->edge_words && own->n_pieces[HX_SHIP]; i++) {
        guint64 open = own->open[HX_SHIP - HX_ROAD].word[i];

        n_open += (open != 0) + ((open & (open - 1)) != 0);
    }
    values[HX_FEATURE_ROADS] = (float) MIN(own->n_pieces[HX_ROAD], 24) / 12;
    values[HX_FEATURE_SHIPS] = (float) MIN(own->n_pieces[HX_SHIP], 24) / 12;
    values[HX_FEATURE_FEW_LINKS_LEFT] = 1 - (float) MIN(left, 4) / 4;
    values[HX_FEATURE_OPEN_SHIP] = n_open > 0;
    values[HX_FEATURE_MORE_OPEN_SHIPS] = n_open > 1;
    for (guint step = 0; step < HX_ROUTE_STEPS; step++)
        values[HX_FEATURE_ROUTE_GAIN + step] = (float) MIN(self->route_with[step] - own->route, 8) / 4;
}

void hx_land_survey(HxLand *self, const HxChart *chart, const HxState *state, HxEstate *estate,
                    gint16 *features)
{
    float values[HX_N_FEATURES];
    Survey survey; /* too large to clear as a whole */

    survey.chart = chart;
    survey.state = state;
    survey.clan = estate->clan;
    survey.horizon = chart->rules->traits.has_ships ? SHIP_HORIZON : ROAD_HORIZON;
    survey.plenty = PLENTY_OF_SITES;
    survey.spare_links = 0;
    find_sites(&survey);

    *self = (HxLand){.link = HX_ROAD, .nearest_link = HX_ROAD, .n_reachable = (guint8) survey.n_sites};
    memcpy(self->pips, estate->pips, sizeof self->pips);
    for (guint i = 0; i < chart->words; i++)
        self->paths[i % HX_LAND_MASK_WORDS] |= survey.paths.word[i];
    for (guint i = HX_FEATURES_LAND; i < HX_FEATURES_HAND; i++)
        values[i] = 0;
    if (survey.n_sites) {
        self->nearest = survey.sites[0].distance;
        self->nearest_link = survey.sites[0].link;
        rate_sites(&survey, estate, values);
        choose_sites(&survey, self, estate, values);
        for (guint within = 0; within < 3; within++)
            values[HX_FEATURE_NEAREST + within] = self->nearest <= within;
        values[HX_FEATURE_NEARNESS] = survey.sites[0].nearness;
    }
    values[HX_FEATURE_ROOM] = (float) MIN(self->n_fitting, 4) / 4;
    values[HX_FEATURE_BOXED_IN] = !survey.n_sites;
    hx_route_measure_room(chart, state, estate->clan, self->route_with);
    describe_links(self, chart->rules, &state->clans[estate->clan], values);

    memcpy(features, estate->features, sizeof estate->features);
    hx_features_store(features, values, HX_FEATURES_LAND, HX_FEATURES_HAND);
}

guint hx_land_count_sites(const HxChart *chart, const HxState *state, guint clan, guint spare_links,
                          gboolean together)
{
    Survey survey = {chart, state, clan, .plenty = MAX_SITES, .spare_links = spare_links};
    HxBits closed = {0};
    guint count = 0;

    find_sites(&survey);
    for (const Site *site = survey.sites; site < survey.sites + survey.n_sites; site++) {
        if (hx_bits_has(&closed, site->corner))
            continue;
        if (together)
            close_site(chart->rules->board, site->corner, &closed);
        count++;
    }
    return count;
}
