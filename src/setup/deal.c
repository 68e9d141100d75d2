/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Laying out by chance. Nothing here allocates: simulations deal a board for every game. */
#include "setup/setup-private.h"

/* A crowded map may have no fair layout; it then gets the last attempt. */
#define FAIR_ATTEMPTS 200

static gboolean is_red(guint number)
{
    return number == 6 || number == 8;
}

static gboolean has_red_neighbour(const HxLayout *self, const HxSetup *setup, guint hex)
{
    const guint16 *neighbours = setup->rules->board->hexes[hex].neighbour;

    for (guint side = 0; side < 6; side++) {
        if (neighbours[side] != HX_NO_INDEX && is_red(self->number[neighbours[side]]))
            return TRUE;
    }
    return FALSE;
}

static void deal_tiles(HxLayout *self, const HxLot *lot, HxRandom *random)
{
    guint8 tiles[HX_MAX_HEXES];

    memcpy(tiles, lot->tiles, lot->n_tiles);
    hx_bytes_shuffle(tiles, lot->n_tiles, random);
    for (guint i = 0; i < lot->n_hexes; i++)
        self->terrain[lot->hexes[i]] = tiles[i];
}

/* Lays the red discs on the first hexes that suit them, and the others on the rest, as long as any last. */
static gboolean lay_apart(HxLayout *self, const HxSetup *setup, const guint8 *hexes, const guint8 *discs,
                          guint count, guint n_red)
{
    guint red = 0, other = n_red;
    gboolean apart = TRUE;

    for (guint i = 0; i < count; i++)
        self->number[hexes[i]] = 0;
    for (guint i = 0; i < count; i++) {
        gboolean suits = red < n_red && !has_red_neighbour(self, setup, hexes[i]);

        apart &= suits || other < count;
        self->number[hexes[i]] = discs[suits || other == count ? red++ : other++];
    }
    return apart;
}

static void lay_fairly(HxLayout *self, const HxSetup *setup, guint8 *hexes, guint8 *discs, guint count,
                       HxRandom *random)
{
    guint n_red = 0;

    for (guint i = 0; i < count; i++) {
        if (is_red(discs[i]))
            hx_bytes_swap(discs, i, n_red++);
    }
    for (guint attempt = 0; attempt < FAIR_ATTEMPTS; attempt++) {
        hx_bytes_shuffle(hexes, count, random);
        if (lay_apart(self, setup, hexes, discs, count, n_red))
            return;
    }
}

static void deal_discs(HxLayout *self, const HxSetup *setup, guint index, HxDiscOrder order, HxRandom *random)
{
    const HxLot *lot = &setup->lots[index];
    const guint8 *path =
        order == HX_DISCS_SPIRAL ? setup->spirals[hx_random_below(random, HX_N_SPIRALS)] : lot->hexes;
    guint8 hexes[HX_MAX_HEXES], discs[HX_MAX_HEXES];
    guint count = 0;

    for (guint i = 0; i < lot->n_hexes; i++) {
        self->number[path[i]] = 0;
        if (hx_terrain_produces(self->terrain[path[i]]))
            hexes[count++] = path[i];
    }
    if (!hx_lot_takes_discs(setup, index))
        return;

    count = MIN(count, lot->n_discs);
    memcpy(discs, lot->discs, lot->n_discs);
    if (order != HX_DISCS_SPIRAL)
        hx_bytes_shuffle(discs, lot->n_discs, random);
    if (order == HX_DISCS_FAIR) {
        lay_fairly(self, setup, hexes, discs, count, random);
        return;
    }
    for (guint i = 0; i < count; i++)
        self->number[hexes[i]] = discs[i];
}

static void copy_drawn(HxLayout *self, const HxSetup *setup, const HxLot *lot)
{
    for (guint i = 0; i < lot->n_hexes; i++) {
        self->terrain[lot->hexes[i]] = setup->drawn.terrain[lot->hexes[i]];
        self->number[lot->hexes[i]] = setup->drawn.number[lot->hexes[i]];
    }
}

void hx_layout_init(HxLayout *self, const HxSetup *setup)
{
    *self = setup->drawn;
    for (guint lot = HX_LOT_OPEN; lot < HX_LOT_HOME + setup->n_homes; lot++)
        hx_layout_clear(self, setup, lot);
}

void hx_layout_deal_discs(HxLayout *self, const HxSetup *setup, HxRandom *random)
{
    deal_discs(self, setup, HX_LOT_OPEN, setup->disc_order, random);
}

void hx_layout_deal_centre(HxLayout *self, const HxSetup *setup, HxRandom *random)
{
    const guint8 *ports = setup->shuffled_ports;

    copy_drawn(self, setup, &setup->lots[HX_LOT_FIXED]);
    hx_layout_clear(self, setup, HX_LOT_HIDDEN);
    memcpy(self->port_kind, setup->drawn.port_kind, sizeof self->port_kind);

    if (setup->centre == HX_CENTRE_BALANCED) {
        copy_drawn(self, setup, &setup->lots[HX_LOT_OPEN]);
    } else {
        deal_tiles(self, &setup->lots[HX_LOT_OPEN], random);
        hx_layout_deal_discs(self, setup, random);
        for (guint count = setup->n_shuffled_ports; count > 1; count--)
            hx_bytes_swap(self->port_kind, ports[count - 1], ports[hx_random_below(random, count)]);
    }
    deal_tiles(self, &setup->lots[HX_LOT_HIDDEN], random);
    deal_discs(self, setup, HX_LOT_HIDDEN,
               setup->disc_order == HX_DISCS_SHUFFLED ? HX_DISCS_SHUFFLED : HX_DISCS_FAIR, random);
}

void hx_layout_shuffle_home(HxLayout *self, const HxSetup *setup, guint home, HxRandom *random)
{
    guint n_ends = setup->homes[home].n_ends;

    deal_tiles(self, &setup->lots[HX_LOT_HOME + home], random);
    deal_discs(self, setup, HX_LOT_HOME + home, HX_DISCS_SHUFFLED, random);
    self->port_end[home] = n_ends ? hx_random_below(random, n_ends) : HX_NOBODY;
}

void hx_layout_pick_home(HxLayout *self, const HxSetup *setup, guint clan, HxRandom *random)
{
    guint8 free_homes[HX_MAX_HOMES];
    guint count = 0;

    self->home[clan] = HX_NOBODY;
    for (guint home = 0; home < setup->n_homes; home++) {
        if (hx_layout_get_owner(self, home) == HX_NOBODY)
            free_homes[count++] = home;
    }
    if (count > 0)
        self->home[clan] = free_homes[hx_random_below(random, count)];
}

void hx_layout_deal(HxLayout *self, const HxSetup *setup, HxRandom *random)
{
    hx_layout_init(self, setup);
    for (guint clan = 0; setup->n_homes && clan < setup->rules->n_clans; clan++)
        hx_layout_pick_home(self, setup, clan, random);
    for (guint home = 0; home < setup->n_homes; home++) {
        if (hx_layout_get_owner(self, home) == HX_NOBODY)
            hx_layout_shuffle_home(self, setup, home, random);
        else
            hx_layout_suggest_home(self, setup, home, random);
    }
    hx_layout_deal_centre(self, setup, random);
}

/* The kind of a piece drawn blindly from a stock that is not empty. */
static guint draw_kind(const guint8 *counts, guint n_kinds, HxRandom *random)
{
    guint total = 0, kind = 0;

    for (guint i = 0; i < n_kinds; i++)
        total += counts[i];
    for (guint pick = hx_random_below(random, total); pick >= counts[kind]; kind++)
        pick -= counts[kind];
    return kind;
}

guint hx_layout_suggest_piece(HxLayout *self, const HxSetup *setup, guint lot, HxRandom *random)
{
    HxMissing missing = hx_layout_get_missing(self, setup, lot);
    HxStock stock = hx_layout_get_stock(self, setup, lot);
    HxLayer layer = missing.tiles ? HX_LAYER_TILE : HX_LAYER_DISC;
    guint count = setup->lots[lot].n_hexes, chosen = HX_NO_INDEX, value;
    guint8 hexes[HX_MAX_HEXES];

    if (!missing.tiles && !missing.discs)
        return HX_NO_INDEX;
    value = missing.tiles ? draw_kind(stock.tiles, G_N_ELEMENTS(stock.tiles), random)
                          : draw_kind(stock.discs, G_N_ELEMENTS(stock.discs), random);
    memcpy(hexes, setup->lots[lot].hexes, count);
    hx_bytes_shuffle(hexes, count, random);

    for (guint i = 0; i < count; i++) {
        guint hex = hexes[i];

        if (missing.tiles ? self->terrain[hex] != HX_TERRAIN_UNKNOWN
                          : self->number[hex] || !hx_terrain_produces(self->terrain[hex]))
            continue;
        chosen = hex;
        if (missing.tiles || !is_red(value) || !has_red_neighbour(self, setup, hex))
            break;
    }
    hx_layout_put(self, setup, layer, chosen, value);
    return chosen;
}
