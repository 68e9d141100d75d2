/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "bots/route-room.h"

/* With fewer links the award is too far off to be worth the look. */
#define LEAST_LINKS 3
#define ALL_WAYS (HX_WAYS_OF(HX_ROAD) | HX_WAYS_OF(HX_SHIP))
/* A tangle of rings has too many walks to try them all. */
#define MAX_STEPS 200

typedef struct {
    const HxChart *chart;
    const HxCorner *corners;
    const HxChartClan *own;
    const HxBits *built;
    guint8 *lengths;
    guint links_left, steps;
    guint8 tip; /* numbers the ends, from 1 */
    guint8 reached_from[HX_MAX_CORNERS], is_on_walk[HX_MAX_CORNERS];
} Walk;

static const guint8 edge_of_way[6] = {0, 1, 2, 0, 1, 2};

/* The kinds of way by which a route that came by one of `kinds` may leave the corner. */
static inline guint find_kinds_onward(const Walk *self, guint corner, guint kinds)
{
    if (!hx_bits_has(self->built, corner))
        return kinds;
    return hx_bits_has(&self->own->shown[HX_SETTLEMENT - 1], corner) ? ALL_WAYS : 0;
}

static guint measure(Walk *self, guint corner, guint from, guint kinds, guint8 tip)
{
    guint64 ways = self->own->ways[corner] & find_kinds_onward(self, corner, kinds);
    guint best = 0;

    self->reached_from[corner] = tip;
    self->is_on_walk[corner] = TRUE;
    while (ways && self->steps++ < MAX_STEPS) {
        guint way = hx_word_pop(&ways), next = self->corners[corner].neighbour[edge_of_way[way]], length = 1;

        if (next == from)
            continue;
        if (!self->is_on_walk[next])
            length += measure(self, next, corner, HX_WAYS_OF(way < 3 ? HX_ROAD : HX_SHIP), tip);
        best = MAX(best, length);
    }
    self->is_on_walk[corner] = FALSE;
    return best;
}

static void extend(Walk *self, guint corner, guint from, guint kinds, guint length, guint step)
{
    guint64 ways = self->chart->passable_ways[corner] & ~self->chart->linked_ways[corner] & kinds;

    while (ways) {
        guint next = self->corners[corner].neighbour[edge_of_way[hx_word_pop(&ways)]], joined = 0;

        if (next == from)
            continue;
        if (self->own->ways[next]) {
            if (self->reached_from[next] != self->tip)
                joined = measure(self, next, corner, kinds, 0);
        } else if (step + 1 < self->links_left && !hx_bits_has(self->built, next)) {
            extend(self, next, corner, kinds, length + 1, step + 1);
        }
        self->lengths[step] = (guint8) MAX(self->lengths[step], length + 1 + joined);
    }
}

void hx_route_measure_room(const HxChart *chart, const HxState *state, guint clan, guint8 *lengths)
{
    const HxRules *rules = chart->rules;
    const HxClan *own = &state->clans[clan];
    Walk walk; /* too large to clear as a whole */

    if (own->n_pieces[HX_ROAD] + own->n_pieces[HX_SHIP] < LEAST_LINKS) {
        for (guint step = 0; step < HX_ROUTE_STEPS; step++)
            lengths[step] = (guint8) (own->route + step + 1);
        return;
    }
    memset(lengths, own->route, HX_ROUTE_STEPS);
    walk.chart = chart;
    walk.corners = rules->board->corners;
    walk.own = &chart->clans[clan];
    walk.built = &state->built;
    walk.lengths = lengths;
    walk.tip = 0;
    memset(walk.reached_from, 0, rules->board->n_corners);
    memset(walk.is_on_walk, 0, rules->board->n_corners);
    for (HxPiece link = HX_ROAD; link <= HX_SHIP; link++) {
        walk.links_left = MIN(hx_piece_limit(rules, link) - own->n_pieces[link], HX_ROUTE_STEPS);
        for (guint i = 0; i < rules->board->corner_words && walk.links_left && own->n_pieces[link]; i++) {
            for (guint64 tips = own->tips[link - HX_ROAD].word[i]; tips;) {
                guint corner = 64 * i + hx_word_pop(&tips), kinds = HX_WAYS_OF(link);

                if (!(chart->passable_ways[corner] & ~chart->linked_ways[corner] & kinds &
                      find_kinds_onward(&walk, corner, kinds)))
                    continue;
                walk.tip++;
                walk.steps = 0;
                extend(&walk, corner, HX_NO_INDEX, kinds,
                       measure(&walk, corner, HX_NO_INDEX, kinds, walk.tip), 0);
            }
        }
    }
    for (guint step = 1; step < HX_ROUTE_STEPS; step++)
        lengths[step] = MAX(lengths[step], lengths[step - 1]);
}
