/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "variants/home.h"

guint hx_islands_count(const HxIslands *islands)
{
    guint count = 0;

    for (guint i = 0; i < G_N_ELEMENTS(islands->word); i++) {
        for (guint64 rest = islands->word[i]; rest; rest &= rest - 1)
            count++;
    }
    return count;
}

const HxRefusal *hx_islands_read(const HxRules *rules, HxIslands *islands, const char *const *words)
{
    HxPlace place = hx_item_place(rules, words, HX_PLACE_HEX);
    guint island = rules->board->hexes[hx_place_index(place)].island;

    if (!place || island == HX_NO_ISLAND)
        return place ? &hx_refusal_needs_land : &hx_refusal_bad_item;
    hx_islands_add(islands, island);
    return NULL;
}

void hx_islands_write(const HxRules *rules, const HxIslands *islands, GPtrArray *items)
{
    for (guint island = 0; island < rules->board->n_islands; island++) {
        if (hx_islands_has(islands, island))
            hx_items_add_place(items, rules, hx_hex_place(rules->board->island_hex[island]));
    }
}

static const HxRefusal *read_home(const HxRules *rules, HxState *state, guint clan, const char *const *words)
{
    return hx_islands_read(rules, hx_home_get(rules, state, clan), words);
}

static void write_home(const HxRules *rules, const HxState *state, guint clan, GPtrArray *items)
{
    hx_islands_write(rules, hx_home_get(rules, state, clan), items);
}

const HxKey hx_key_home = {HX_GROUP_CLAN, "home", read_home, write_home};
