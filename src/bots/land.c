/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "bots/land.h"

#define MAX_SITES 48
#define PLENTY_OF_SITES 10
#define MAX_FITTING 7
#define NEAR_DISTANCE 2
/* How far to look even when there are plenty of sites nearer. */
#define ROAD_HORIZON 3
#define SHIP_HORIZON 5

#define WORTH_PER_LINK 0.72F
#define PIPS_PER_POINT 4.0F
#define PIPS_WITHOUT_DISC 3.5F

typedef struct {
    float worth;
    guint16 corner;
    guint8 distance, link;
} Site;

typedef struct {
    guint16 corner;
    guint8 link, distance;
} Step;

typedef struct {
    const HxRules *rules;
    const HxState *state;
    guint clan;
    HxLand *land;
    float want[HX_N_RESOURCES + 1];
    HxBits rivals; /* corners that other seats' links touch */
    HxBits ports;
    guint8 seen[HX_MAX_CORNERS]; /* a bit for each kind of link */
    Step steps[2 * HX_MAX_CORNERS];
    guint n_steps;
    Site sites[MAX_SITES];
    guint n_sites;
} Survey;

static float add_pips(const Survey *self, guint corner, float times, float *pips)
{
    const HxCorner *at = &self->rules->board->corners[corner];
    float total = 0;

    for (guint i = 0; i < at->n_hexes; i++) {
        const HxTile *tile = &self->state->tiles[at->hex[i]];
        guint yield = tile->terrain <= HX_GOLD ? tile->terrain : tile->yield;
        float share = tile->number || self->rules->traits.has_seasons
                          ? (float) self->rules->pips[tile->number]
                          : PIPS_WITHOUT_DISC;

        if (yield <= HX_ANY) {
            pips[yield] += times * share;
            total += share;
        }
    }
    return total;
}

static void measure_production(Survey *self)
{
    const HxClan *clan = &self->state->clans[self->clan];
    guint words = self->rules->board->corner_words;
    HxLand *land = self->land;

    HX_BITS_FOREACH(corner, hx_clan_pieces(clan, HX_SETTLEMENT), words) {
        float pips = add_pips(self, corner, 1, land->pips);

        land->best_upgrade = MAX(land->best_upgrade, pips);
    }
    HX_BITS_FOREACH(corner, hx_clan_pieces(clan, HX_CITY), words)
        add_pips(self, corner, 2, land->pips);

    for (guint i = 0; i < HX_N_RESOURCES; i++)
        self->want[i] = 0.8F + 1.8F / (3 + land->pips[i]);
    self->want[HX_ANY] = 1.5F;
}

static float rate_port(const Survey *self, guint corner, const float *pips)
{
    const HxPort *port = hx_state_get_port(self->rules, self->state, hx_corner_place(corner));
    HxCards rates = self->state->clans[self->clan].rates;
    float worth = 0;

    for (guint i = 0; port && i < HX_N_RESOURCES; i++) {
        float offered = port->kind == i ? 2 : port->kind == HX_ANY ? 3 : 4;
        float saved = 1 / offered - 1 / (float) hx_cards_get(rates, i);

        worth += MAX(saved, 0) * (self->land->pips[i] + pips[i]);
    }
    return worth;
}

/* The chance, roughly, that no rival gets there first. */
static float rate_safety(const Survey *self, const Step *step)
{
    const HxCorner *at = &self->rules->board->corners[step->corner];

    if (hx_bits_has(&self->rivals, step->corner))
        return step->distance ? 0.4F : 0.75F;
    for (guint i = 0; i < at->n_edges; i++) {
        if (hx_bits_has(&self->rivals, at->neighbour[i]))
            return step->distance ? 0.7F : 0.9F;
    }
    return 1;
}

static void add_site(Survey *self, const Step *step)
{
    float pips[HX_N_RESOURCES + 1] = {0};
    float bonus = 0, worth = 0, share = rate_safety(self, step);

    add_pips(self, step->corner, 1, pips);
    for (guint i = 0; i <= HX_ANY; i++)
        worth += pips[i] * self->want[i];
    if (hx_bits_has(&self->ports, step->corner))
        worth += rate_port(self, step->corner, pips);
    HX_HOOK_FOREACH(each, self->rules, site_worth)
        bonus += (float) (*each)->site_worth(self->rules, self->state, self->clan, step->corner) / 100;
    for (guint i = 0; i < step->distance; i++)
        share *= WORTH_PER_LINK;

    worth = share * (worth + PIPS_PER_POINT * (1 + bonus));
    self->land->bonus = MAX(self->land->bonus, share * bonus);
    if (step->distance == 0)
        self->land->open_site = MAX(self->land->open_site, worth);
    self->sites[self->n_sites++] = (Site){worth, step->corner, step->distance, step->link};
}

static void reach(Survey *self, guint corner, HxPiece link, guint distance)
{
    Step step = {(guint16) corner, (guint8) link, (guint8) distance};
    guint seen = self->seen[corner];

    if (seen & 1U << link)
        return;
    self->seen[corner] |= 1U << link;
    if (distance <= NEAR_DISTANCE)
        self->land->near[corner / 64 % 2] |= (guint64) 1 << corner % 64;
    if (hx_bits_has(&self->state->built, corner) &&
        !hx_clan_has_building(&self->state->clans[self->clan], corner))
        return;

    self->steps[self->n_steps++] = step;
    if (!seen && self->n_sites < MAX_SITES && hx_bits_has(&self->state->sites, corner))
        add_site(self, &step);
}

static void start_from_pieces(Survey *self, HxPiece link)
{
    const HxBoard *board = self->rules->board;
    const HxClan *clan = &self->state->clans[self->clan];

    for (HxPiece piece = HX_SETTLEMENT; piece <= HX_CITY; piece++) {
        HX_BITS_FOREACH(corner, hx_clan_pieces(clan, piece), board->corner_words)
            reach(self, corner, link, 0);
    }
    HX_BITS_FOREACH(edge, hx_clan_pieces(clan, link), board->edge_words) {
        reach(self, board->edges[edge].corner[0], link, 0);
        reach(self, board->edges[edge].corner[1], link, 0);
    }
}

static void find_sites(Survey *self, guint spare_links)
{
    const HxBoard *board = self->rules->board;
    const HxClan *clan = &self->state->clans[self->clan];
    guint horizon = self->rules->traits.has_ships ? SHIP_HORIZON : ROAD_HORIZON;

    start_from_pieces(self, HX_ROAD);
    if (self->rules->traits.has_ships)
        start_from_pieces(self, HX_SHIP);

    for (guint next = 0; next < self->n_steps; next++) {
        Step step = self->steps[next];
        const HxCorner *at = &board->corners[step.corner];
        const HxBits *ways = step.link == HX_ROAD ? &board->land_edges : &board->sea_edges;

        if (step.distance >= horizon && self->n_sites >= PLENTY_OF_SITES)
            break;
        if (step.distance + clan->n_pieces[step.link] >= hx_piece_limit(self->rules, step.link) + spare_links)
            continue;
        for (guint i = 0; i < at->n_edges; i++) {
            if (hx_bits_has(ways, at->edge[i]) && !hx_bits_has(&self->state->linked, at->edge[i]))
                reach(self, at->neighbour[i], step.link, step.distance + 1U);
        }
    }
}

/* Removes the best site, and those that the distance rule would then close. */
static Site take_best_site(Survey *self)
{
    Site best = self->sites[0];
    const HxCorner *at;
    guint kept = 0;

    for (guint i = 1; i < self->n_sites; i++) {
        if (self->sites[i].worth > best.worth)
            best = self->sites[i];
    }
    at = &self->rules->board->corners[best.corner];
    for (guint i = 0; i < self->n_sites; i++) {
        gboolean closed = self->sites[i].corner == best.corner;

        for (guint j = 0; j < at->n_edges; j++)
            closed |= self->sites[i].corner == at->neighbour[j];
        self->sites[kept] = self->sites[i];
        kept += !closed;
    }
    self->n_sites = kept;
    return best;
}

void hx_land_survey(HxLand *self, const HxRules *rules, const HxState *state, guint clan, guint spare_links)
{
    const HxBoard *board = rules->board;
    Survey survey; /* too large to clear as a whole */

    *self = (HxLand){.link = HX_ROAD};
    survey.rules = rules;
    survey.state = state;
    survey.clan = clan;
    survey.land = self;
    survey.n_steps = survey.n_sites = 0;
    survey.rivals = survey.ports = (HxBits){0};
    memset(survey.seen, 0, board->n_corners);
    for (guint other = 0; other < rules->n_clans; other++) {
        if (rules->seat_of[other] == rules->seat_of[clan] || hx_state_is_gone(state, rules->seat_of[other]))
            continue;
        for (guint i = 0; i < board->corner_words; i++)
            survey.rivals.word[i] |= state->clans[other].touched.word[i];
    }
    for (guint i = 0; i < state->n_ports; i++) {
        hx_bits_add(&survey.ports, board->edges[state->ports[i].edge].corner[0]);
        hx_bits_add(&survey.ports, board->edges[state->ports[i].edge].corner[1]);
    }

    measure_production(&survey);
    find_sites(&survey, spare_links);

    self->n_reachable = (guint8) survey.n_sites;
    self->nearest = survey.n_sites ? survey.sites[0].distance : 0;
    for (; survey.n_sites && self->n_fitting < MAX_FITTING; self->n_fitting++) {
        Site site = take_best_site(&survey);

        if (self->n_fitting < HX_LAND_BEST_SITES)
            self->site[self->n_fitting] = site.worth;
        if (self->n_fitting == 0) {
            self->distance = site.distance;
            self->link = site.link;
        }
    }
}
