/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The longest walk over a clan's roads and ships. */
#include "rules/engine.h"

typedef struct {
    const HxBoard *board;
    const HxClan *clan;
    const HxBits *built;
    HxBits unused;
    HxBits unseen; /* corners, for the walk over a tree */
    guint best;
    gboolean has_ring;
} Walk;

static inline void walk_init(Walk *walk, const HxRules *rules, const HxState *state, guint clan)
{
    walk->board = rules->board;
    walk->clan = &state->clans[clan];
    walk->built = &state->built;
    for (guint i = 0; i < rules->board->edge_words; i++)
        walk->unused.word[i] =
            hx_clan_pieces(walk->clan, HX_ROAD)->word[i] | hx_clan_pieces(walk->clan, HX_SHIP)->word[i];
}

/* Whether a route that came to `corner` by one link may go on by another. */
static inline gboolean may_pass(const Walk *walk, guint corner, guint by, guint next)
{
    const HxBits *ships = hx_clan_pieces(walk->clan, HX_SHIP);

    if (hx_bits_has(walk->built, corner))
        return hx_clan_has_building(walk->clan, corner);
    return !walk->clan->n_pieces[HX_SHIP] || hx_bits_has(ships, by) == hx_bits_has(ships, next);
}

/* The longest route that begins with `edge` and goes on from its end at `index`. */
static guint walk_along(Walk *walk, guint edge, guint index)
{
    const HxCorner *corner = &walk->board->corners[index];
    /* The corner's two other edges; at a corner of two, the same one twice. */
    guint first = corner->edge[0] == edge,
          second = corner->edge[corner->n_edges - 1] == edge ? corner->n_edges - 2U : corner->n_edges - 1U;
    gboolean by_first = hx_bits_has(&walk->unused, corner->edge[first]);
    gboolean by_second = second != first && hx_bits_has(&walk->unused, corner->edge[second]);
    guint one = 0, other = 0;

    if (!by_first && !by_second)
        return 1;
    hx_bits_remove(&walk->unused, edge);
    if (by_first && may_pass(walk, index, edge, corner->edge[first]))
        one = walk_along(walk, corner->edge[first], corner->neighbour[first]);
    if (by_second && may_pass(walk, index, edge, corner->edge[second]))
        other = walk_along(walk, corner->edge[second], corner->neighbour[second]);
    hx_bits_add(&walk->unused, edge);
    return 1 + MAX(one, other);
}

guint hx_route_measure_from(const HxRules *rules, const HxState *state, guint clan, guint edge, guint corner)
{
    Walk walk;

    walk_init(&walk, rules, state, clan);
    return walk_along(&walk, edge, corner);
}

/* The longest route from a corner, or 0 if another corner is sure to give one as long. */
static guint walk_from(Walk *walk, guint index)
{
    const HxCorner *corner = &walk->board->corners[index];
    guint ways[3], n_ways = 0, best = 0;

    for (guint i = 0; i < corner->n_edges; i++) {
        if (hx_bits_has(&walk->unused, corner->edge[i]))
            ways[n_ways++] = i;
    }
    /* A route from a mere bend could start earlier, unless it is a ring; then one way from its lowest corner
     * serves. */
    if (n_ways == 2 && may_pass(walk, index, corner->edge[ways[0]], corner->edge[ways[1]]))
        n_ways = corner->neighbour[ways[0]] > index && corner->neighbour[ways[1]] > index;
    for (guint i = 0; i < n_ways; i++) {
        guint length = walk_along(walk, corner->edge[ways[i]], corner->neighbour[ways[i]]);

        best = MAX(best, length);
    }
    return best;
}

/* Visits each link beyond a corner once, which finds the longest route unless there is a ring.
 * Returns the longest one that `by`, the link that led here, can go on with. */
static guint walk_tree(Walk *walk, guint index, guint by)
{
    const HxCorner *corner = &walk->board->corners[index];
    guint edges[3], lengths[3], count = 0, onward = 0;

    walk->has_ring |= !hx_bits_has(&walk->unseen, index);
    hx_bits_remove(&walk->unseen, index);
    for (guint64 ways = hx_corner_ways(corner, &walk->unused); ways && !walk->has_ring; count++) {
        guint way = hx_word_pop(&ways), edge = corner->edge[way], length;

        hx_bits_remove(&walk->unused, edge);
        length = 1 + walk_tree(walk, corner->neighbour[way], edge);
        walk->best = MAX(walk->best, length);
        for (guint i = 0; i < count; i++) {
            if (length + lengths[i] > walk->best && may_pass(walk, index, edges[i], edge))
                walk->best = length + lengths[i];
        }
        if (by != HX_NO_INDEX && length > onward && may_pass(walk, index, by, edge))
            onward = length;
        edges[count] = edge;
        lengths[count] = length;
    }
    return onward;
}

static guint try_every_start(const HxRules *rules, const HxState *state, guint clan)
{
    guint best = 0;
    Walk walk;

    walk_init(&walk, rules, state, clan);
    HX_BITS_FOREACH(corner, &walk.clan->touched, rules->board->corner_words) {
        guint length = walk_from(&walk, corner);

        best = MAX(best, length);
    }
    return best;
}

void hx_route_derive(const HxRules *rules, HxState *state, guint clan)
{
    HxClan *own = &state->clans[clan];
    Walk walk;

    walk_init(&walk, rules, state, clan);
    walk.unseen = own->touched;
    walk.best = 0;
    walk.has_ring = FALSE;
    for (guint i = 0; i < rules->board->corner_words; i++) {
        while (walk.unseen.word[i] && !walk.has_ring)
            walk_tree(&walk, 64 * i + __builtin_ctzll(walk.unseen.word[i]), HX_NO_INDEX);
    }
    own->has_ring = walk.has_ring;
    own->route = walk.has_ring ? try_every_start(rules, state, clan) : walk.best;
}

/* Takes the links of a route of `length` from `index` out of walk->unused; `by` is the link that led there.
 */
static gboolean follow(Walk *walk, guint index, guint by, guint length)
{
    const HxCorner *corner = &walk->board->corners[index];

    for (guint i = 0; i < corner->n_edges && length > 0; i++) {
        guint edge = corner->edge[i];

        if (!hx_bits_has(&walk->unused, edge) || (by != HX_NO_INDEX && !may_pass(walk, index, by, edge)))
            continue;
        hx_bits_remove(&walk->unused, edge);
        if (follow(walk, corner->neighbour[i], edge, length - 1))
            return TRUE;
        hx_bits_add(&walk->unused, edge);
    }
    return length == 0;
}

void hx_state_trace_route(const HxRules *rules, const HxState *state, guint clan, HxBits *edges)
{
    Walk walk = {0};

    walk_init(&walk, rules, state, clan);
    *edges = walk.unused;
    HX_BITS_FOREACH(corner, &walk.clan->touched, rules->board->corner_words) {
        if (follow(&walk, corner, HX_NO_INDEX, walk.clan->route))
            break;
    }
    for (guint i = 0; i < HX_BITS_WORDS; i++)
        edges->word[i] &= ~walk.unused.word[i];
}
