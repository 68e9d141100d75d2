/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The coach's reasons from sites for settlements: those that come nearer, and those that rivals lose. */
#include "bots/coach-private.h"

#define FAR 0xff
#define MOST_LINKS 8
/* What a site is worth besides its dots, so that one among face-down tiles counts; and what a point is. */
#define BASE_DOTS 2
#define DOTS_A_POINT 8

/* Goes one link further from every corner that is `steps` away, or from the clan's own pieces for 0. */
static void spread(const HxRules *rules, const HxState *state, guint clan, HxPiece link, guint steps,
                   guint8 *distances)
{
    const HxBoard *board = rules->board;

    HX_BITS_FOREACH(edge, link == HX_ROAD ? &board->land_edges : &board->sea_edges, board->edge_words) {
        const guint16 *ends = board->edges[edge].corner;

        for (guint i = 0; i < 2 && !hx_bits_has(&state->linked, edge); i++) {
            gboolean leads_on = steps == 0
                                    ? hx_bits_has(&state->clans[clan].reach[link - HX_ROAD], edge)
                                    : distances[ends[i]] == steps && !hx_bits_has(&state->built, ends[i]);

            if (leads_on && distances[ends[!i]] == FAR)
                distances[ends[!i]] = (guint8) (steps + 1);
        }
    }
}

/* For each corner, the roads or the ships that the clan needs to settle there; FAR where it cannot. */
static void measure_sites(const HxRules *rules, const HxState *state, guint clan, guint8 *distances)
{
    const HxBoard *board = rules->board;
    guint8 by_link[HX_MAX_CORNERS];

    memset(distances, FAR, HX_MAX_CORNERS);
    for (HxPiece link = HX_ROAD; link <= (rules->traits.has_ships ? HX_SHIP : HX_ROAD); link++) {
        guint supply = hx_piece_limit(rules, link) - state->clans[clan].n_pieces[link];

        for (guint corner = 0; corner < board->n_corners; corner++)
            by_link[corner] = hx_bits_has(&state->clans[clan].touched, corner) ? 0 : FAR;
        for (guint steps = 0; steps < MIN(supply, MOST_LINKS); steps++)
            spread(rules, state, clan, link, steps, by_link);
        HX_BITS_FOREACH(corner, &state->sites, board->corner_words)
            distances[corner] = MIN(distances[corner], by_link[corner]);
    }
}

static guint rate_site(const HxLesson *self, guint clan, guint corner, guint distance)
{
    int hundredths = 100 * (int) (BASE_DOTS + hx_lesson_count_corner_dots(self, corner));

    HX_HOOK_FOREACH(each, self->rules, site_worth)
        hundredths += DOTS_A_POINT * (*each)->site_worth(self->rules, self->view, clan, corner);
    return (guint) MAX(hundredths, 100) / (1 + distance);
}

static gboolean is_on_new_island(const HxLesson *self, guint clan, guint corner)
{
    const HxBoard *board = self->rules->board;

    HX_BITS_FOREACH(built, &self->after->built, board->corner_words) {
        if (hx_clan_has_building(&self->after->clans[clan], built) &&
            board->corners[built].island == board->corners[corner].island)
            return FALSE;
    }
    return TRUE;
}

static guint count_buildings(const HxState *state, guint clan)
{
    return state->clans[clan].n_pieces[HX_SETTLEMENT] + state->clans[clan].n_pieces[HX_CITY];
}

void hx_lesson_compare_sites(HxLesson *self)
{
    const HxRules *rules = self->rules;
    guint8 before[HX_MAX_CORNERS], after[HX_MAX_CORNERS];
    HxReason site = {0};
    guint best = 0;

    for (guint clan = 0; clan < rules->n_clans; clan++) {
        gboolean is_own = hx_lesson_is_own(self, clan);
        gboolean settles = count_buildings(self->after, clan) > count_buildings(self->before, clan);

        /* Every new building brings some site nearer, which is not what it is for. */
        if (hx_state_is_gone(self->view, rules->seat_of[clan]) || settles)
            continue;
        measure_sites(rules, self->before, clan, before);
        measure_sites(rules, self->after, clan, after);
        for (guint corner = 0; corner < rules->board->n_corners; corner++) {
            if (!is_own && before[corner] == 0 && after[corner] == FAR)
                hx_lesson_add(self, (HxReason){.kind = HX_REASON_DENIES_SITE,
                                               .clan = clan,
                                               .place = hx_corner_place(corner)});
            if (is_own && after[corner] < before[corner] &&
                rate_site(self, clan, corner, after[corner]) > best) {
                best = rate_site(self, clan, corner, after[corner]);
                site = (HxReason){.kind = HX_REASON_SITE,
                                  .clan = clan,
                                  .number = after[corner],
                                  .place = hx_corner_place(corner)};
            }
        }
    }
    if (best == 0)
        return;
    hx_lesson_add(self, site);
    if (is_on_new_island(self, site.clan, hx_place_index(site.place)))
        hx_lesson_add(self, (HxReason){.kind = HX_REASON_NEW_ISLAND, .clan = site.clan});
}
