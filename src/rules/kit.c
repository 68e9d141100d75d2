/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "rules/kit.h"

#include <string.h>

#define SMALL_BOX_CLANS 4

const HxKit hx_usual_kit = {
    .pieces = {[HX_ROAD] = 15, [HX_SHIP] = 15, [HX_SETTLEMENT] = 5, [HX_CITY] = 4},
    .n_island_points = 1,
    .island_points = {2},
};

guint hx_kit_get_bank_size(const HxKit *self, guint n_clans)
{
    if (self->bank_size)
        return self->bank_size;
    return n_clans <= SMALL_BOX_CLANS ? 19 : 24;
}

HxCards hx_kit_get_deck(const HxKit *self, guint n_clans)
{
    if (self->has_deck)
        return HX_CARDS(self->deck[0], self->deck[1], self->deck[2], self->deck[3], self->deck[4]);
    return n_clans <= SMALL_BOX_CLANS ? HX_CARDS(14, 5, 2, 2, 2) : HX_CARDS(20, 5, 3, 3, 3);
}

guint hx_kit_get_island_points(const HxKit *self, guint n_before)
{
    return self->island_points[MIN(n_before, self->n_island_points - 1U)];
}

gboolean hx_kit_is_usual(const HxKit *self)
{
    return memcmp(self, &hx_usual_kit, sizeof *self) == 0;
}

HxKit hx_kit_simplify(const HxKit *self, guint n_clans)
{
    HxKit kit = *self;

    if (kit.bank_size == hx_kit_get_bank_size(&hx_usual_kit, n_clans))
        kit.bank_size = 0;
    if (hx_kit_get_deck(&kit, n_clans) == hx_kit_get_deck(&hx_usual_kit, n_clans)) {
        kit.has_deck = FALSE;
        memset(kit.deck, 0, sizeof kit.deck);
    }
    while (kit.n_island_points > 1 &&
           kit.island_points[kit.n_island_points - 1] == kit.island_points[kit.n_island_points - 2])
        kit.n_island_points--;
    memset(kit.island_points + kit.n_island_points, 0, HX_MAX_ISLAND_STEPS - kit.n_island_points);
    return kit;
}
