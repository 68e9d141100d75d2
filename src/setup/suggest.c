/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Good home islands: a layout is worth what its best two starting settlements would yield. */
#include "setup/setup-private.h"

#define CLIMBS 5
#define SWAPS_PER_CLIMB 40
#define SEARCHES_FOR_ANOTHER 8
/* Each search leans toward other resources by up to this much, so that suggestions differ. */
#define TASTE_RANGE 24
#define FIRST_CARD_WORTH 130

/* A home island's pieces, in the order of its lot's hexes. */
typedef struct {
    guint8 terrain[HX_MAX_HOME_HEXES], number[HX_MAX_HOME_HEXES];
} Island;

typedef struct {
    const guint8 *pips;
    guint n_hexes;
    guint taste[HX_GOLD + 1];
} Judge;

static Judge make_judge(const HxSetup *setup, guint home)
{
    const Judge by_land = {.taste = {110, 110, 80, 110, 100, 130}};
    const Judge by_sea = {.taste = {85, 110, 100, 105, 110, 130}};
    Judge judge = setup->rules->traits.has_ships ? by_sea : by_land;

    judge.pips = setup->rules->pips;
    judge.n_hexes = setup->lots[HX_LOT_HOME + home].n_hexes;
    return judge;
}

/* More of one resource is worth less and less, and having any of it is worth most. Hexes that the opening
 * misses still count a little, for later settlements. */
static guint appraise(const Judge *judge, const Island *island, const HxOpening *opening)
{
    guint yield[HX_GOLD + 1] = {0}, worth = 0;

    for (guint i = 0; i < judge->n_hexes; i++) {
        guint terrain = island->terrain[i], pips = judge->pips[island->number[i]];

        if (!hx_terrain_produces(terrain))
            continue;
        yield[terrain] += pips * ((opening->either >> i & 1) + (opening->both >> i & 1));
        worth += judge->taste[terrain] * pips * 8;
    }
    for (guint terrain = 0; terrain <= HX_GOLD; terrain++) {
        guint pips = MIN(yield[terrain], 20);

        if (pips)
            worth += judge->taste[terrain] * (FIRST_CARD_WORTH + pips * (44 - pips));
    }
    return worth;
}

static Island read_island(const HxLayout *layout, const HxLot *lot)
{
    Island island = {0};

    for (guint i = 0; i < lot->n_hexes; i++) {
        island.terrain[i] = layout->terrain[lot->hexes[i]];
        island.number[i] = layout->number[lot->hexes[i]];
    }
    return island;
}

/* Doing it twice changes nothing. A desert takes its bare place along. */
static void swap_pieces(Island *island, guint a, guint b, gboolean tiles)
{
    gboolean with_desert = !island->number[a] || !island->number[b];

    if (tiles || with_desert)
        hx_bytes_swap(island->terrain, a, b);
    if (!tiles || with_desert)
        hx_bytes_swap(island->number, a, b);
}

static guint climb(const Judge *judge, Island *island, const HxOpening *opening, HxRandom *random)
{
    guint worth = appraise(judge, island, opening);

    for (guint step = 0; step < SWAPS_PER_CLIMB; step++) {
        guint64 luck = hx_random_next(random);
        guint a = hx_luck_below((guint32) luck, judge->n_hexes);
        guint b = (a + 1 + hx_luck_below((guint32) (luck >> 32), judge->n_hexes - 1)) % judge->n_hexes;
        guint changed;

        swap_pieces(island, a, b, step & 1);
        changed = appraise(judge, island, opening);
        if (changed >= worth)
            worth = changed;
        else
            swap_pieces(island, a, b, step & 1);
    }
    return worth;
}

static Island search(HxLayout *scratch, const HxSetup *setup, guint index, HxRandom *random)
{
    const HxHome *home = &setup->homes[index];
    Judge judge = make_judge(setup, index);
    guint first = hx_random_below(random, home->n_openings), best_worth = 0;
    Island best = {0};

    for (guint terrain = 0; terrain <= HX_GOLD; terrain++)
        judge.taste[terrain] += hx_random_below(random, TASTE_RANGE);

    for (guint i = 0; i < CLIMBS; i++) {
        Island island;
        guint worth;

        hx_layout_shuffle_home(scratch, setup, index, random);
        island = read_island(scratch, &setup->lots[HX_LOT_HOME + index]);
        worth = climb(&judge, &island, &home->openings[(first + i) % home->n_openings], random);
        if (worth >= best_worth) {
            best_worth = worth;
            best = island;
        }
    }
    return best;
}

/* The end where a settlement would produce most. */
static guint choose_end(const HxLayout *self, const HxSetup *setup, const HxHome *home)
{
    const HxBoard *board = setup->rules->board;
    guint best = HX_NOBODY, best_pips = 0;

    for (guint end = 0; end < home->n_ends; end++) {
        for (guint side = 0; side < 2; side++) {
            const HxCorner *corner = &board->corners[board->edges[home->ends[end]].corner[side]];
            guint pips = 1;

            for (guint i = 0; i < corner->n_hexes; i++)
                pips += setup->rules->pips[self->number[corner->hex[i]]];
            if (pips > best_pips) {
                best_pips = pips;
                best = end;
            }
        }
    }
    return best;
}

void hx_layout_suggest_home(HxLayout *self, const HxSetup *setup, guint home, HxRandom *random)
{
    const HxLot *lot = &setup->lots[HX_LOT_HOME + home];
    Island before = read_island(self, lot), found = before;

    for (guint i = 0; i < SEARCHES_FOR_ANOTHER && !memcmp(&found, &before, sizeof found); i++)
        found = search(self, setup, home, random);
    for (guint i = 0; i < lot->n_hexes; i++) {
        self->terrain[lot->hexes[i]] = found.terrain[i];
        self->number[lot->hexes[i]] = found.number[i];
    }
    self->port_end[home] = choose_end(self, setup, &setup->homes[home]);
}

gboolean hx_layout_find_best_spots(const HxLayout *self, const HxSetup *setup, guint home, HxPlace spots[2])
{
    const HxHome *plan = &setup->homes[home];
    Judge judge = make_judge(setup, home);
    Island island = read_island(self, &setup->lots[HX_LOT_HOME + home]);
    guint best_worth = 0;

    for (const HxOpening *opening = plan->openings; opening < plan->openings + plan->n_openings; opening++) {
        guint worth = appraise(&judge, &island, opening);

        if (worth > best_worth) {
            best_worth = worth;
            spots[0] = hx_corner_place(opening->corners[0]);
            spots[1] = hx_corner_place(opening->corners[1]);
        }
    }
    return best_worth > 0;
}

static gboolean covers(const HxOpening *opening, const HxOpening *other)
{
    return !(other->either & ~opening->either) && !(other->both & ~opening->both);
}

static void add_opening(HxHome *home, HxOpening opening)
{
    guint kept = 0;

    for (guint i = 0; i < home->n_openings; i++) {
        if (covers(&home->openings[i], &opening))
            return;
    }
    for (guint i = 0; i < home->n_openings; i++) {
        if (!covers(&opening, &home->openings[i]))
            home->openings[kept++] = home->openings[i];
    }
    if (kept < HX_MAX_OPENINGS)
        home->openings[kept++] = opening;
    home->n_openings = kept;
}

static gboolean are_neighbours(const HxCorner *corner, guint other)
{
    for (guint i = 0; i < corner->n_edges; i++) {
        if (corner->neighbour[i] == other)
            return TRUE;
    }
    return FALSE;
}

void hx_setup_list_openings(HxSetup *self, guint home)
{
    const HxBoard *board = self->rules->board;
    const HxLot *lot = &self->lots[HX_LOT_HOME + home];
    guint16 touched[HX_MAX_CORNERS] = {0};

    for (guint i = 0; i < lot->n_hexes; i++) {
        for (guint side = 0; side < 6; side++)
            touched[board->hexes[lot->hexes[i]].corner[side]] |= 1 << i;
    }
    for (guint a = 0; a < board->n_corners; a++) {
        for (guint b = a + 1; touched[a] && b < board->n_corners; b++) {
            if (touched[b] && !are_neighbours(&board->corners[a], b))
                add_opening(&self->homes[home],
                            (HxOpening){{a, b}, touched[a] | touched[b], touched[a] & touched[b]});
        }
    }
}
