/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Laying out by hand, and what is left to lay. */
#include "setup/setup-private.h"

gboolean hx_layout_shares_stock(const HxSetup *setup, guint lot, guint other)
{
    return lot == other || (setup->n_homes == 0 && lot <= HX_LOT_OPEN && other <= HX_LOT_OPEN &&
                            hx_lot_takes_discs(setup, HX_LOT_OPEN));
}

/* FALSE if more is laid than the lot has. */
static gboolean count_stock(const HxLayout *self, const HxSetup *setup, guint index, HxStock *stock)
{
    *stock = (HxStock){0};
    for (guint other = 0; other < HX_N_LOTS; other++) {
        const HxLot *lot = &setup->lots[other];

        if (!hx_layout_shares_stock(setup, index, other))
            continue;
        for (guint i = 0; i < lot->n_tiles; i++)
            stock->tiles[lot->tiles[i]]++;
        for (guint i = 0; i < lot->n_discs; i++)
            stock->discs[lot->discs[i]]++;
    }
    for (guint hex = 0; hex < setup->rules->board->n_hexes; hex++) {
        if (!hx_layout_shares_stock(setup, index, setup->lot_of[hex]))
            continue;
        if (self->terrain[hex] != HX_TERRAIN_UNKNOWN && stock->tiles[self->terrain[hex]]-- == 0)
            return FALSE;
        if (self->number[hex] && stock->discs[self->number[hex]]-- == 0)
            return FALSE;
    }
    return TRUE;
}

HxStock hx_layout_get_stock(const HxLayout *self, const HxSetup *setup, guint lot)
{
    HxStock stock;

    return count_stock(self, setup, lot, &stock) ? stock : (HxStock){0};
}

HxMissing hx_layout_get_missing(const HxLayout *self, const HxSetup *setup, guint lot)
{
    HxMissing missing = {0};

    for (guint i = 0; i < setup->lots[lot].n_hexes; i++) {
        guint hex = setup->lots[lot].hexes[i];

        missing.tiles += self->terrain[hex] == HX_TERRAIN_UNKNOWN;
        missing.discs +=
            hx_lot_takes_discs(setup, lot) && hx_terrain_produces(self->terrain[hex]) && !self->number[hex];
    }
    missing.port = lot >= HX_LOT_HOME && setup->homes[lot - HX_LOT_HOME].n_ends > 0 &&
                   self->port_end[lot - HX_LOT_HOME] == HX_NOBODY;
    return missing;
}

guint hx_layout_get_owner(const HxLayout *self, guint home)
{
    for (guint clan = 0; clan < HX_MAX_CLANS; clan++) {
        if (self->home[clan] == home)
            return clan;
    }
    return HX_NOBODY;
}

void hx_layout_clear(HxLayout *self, const HxSetup *setup, guint lot)
{
    for (guint i = 0; i < setup->lots[lot].n_hexes; i++) {
        self->terrain[setup->lots[lot].hexes[i]] = HX_TERRAIN_UNKNOWN;
        self->number[setup->lots[lot].hexes[i]] = 0;
    }
    if (lot >= HX_LOT_HOME)
        self->port_end[lot - HX_LOT_HOME] = HX_NOBODY;
}

static gboolean is_within_reach(const HxSetup *setup, HxLayer layer, guint hex)
{
    if (hex >= setup->rules->board->n_hexes || setup->lot_of[hex] == HX_NO_LOT || setup->hidden[hex])
        return FALSE;
    if (setup->lot_of[hex] != HX_LOT_OPEN)
        return TRUE;
    return setup->centre != HX_CENTRE_FOGGY && (setup->centre != HX_CENTRE_MISTY || layer == HX_LAYER_DISC);
}

static gboolean takes_disc(const HxLayout *self, const HxSetup *setup, guint hex)
{
    return hx_terrain_produces(self->terrain[hex]) && hx_lot_takes_discs(setup, setup->lot_of[hex]);
}

gboolean hx_layout_can_handle(const HxLayout *self, const HxSetup *setup, HxLayer layer, guint hex)
{
    return is_within_reach(setup, layer, hex) && (layer == HX_LAYER_TILE || takes_disc(self, setup, hex));
}

gboolean hx_layout_put(HxLayout *self, const HxSetup *setup, HxLayer layer, guint hex, guint value)
{
    HxStock stock;

    if (!is_within_reach(setup, layer, hex))
        return FALSE;
    stock = hx_layout_get_stock(self, setup, setup->lot_of[hex]);

    if (layer == HX_LAYER_TILE && value < G_N_ELEMENTS(stock.tiles) && stock.tiles[value]) {
        self->terrain[hex] = value;
        if (!hx_terrain_produces(value))
            self->number[hex] = 0;
        return TRUE;
    }
    if (layer == HX_LAYER_DISC && value < G_N_ELEMENTS(stock.discs) && stock.discs[value] &&
        takes_disc(self, setup, hex)) {
        self->number[hex] = value;
        return TRUE;
    }
    return FALSE;
}

gboolean hx_layout_lift(HxLayout *self, const HxSetup *setup, HxLayer layer, guint hex)
{
    if (!is_within_reach(setup, layer, hex) || layer == HX_LAYER_PORT ||
        (layer == HX_LAYER_TILE ? self->terrain[hex] == HX_TERRAIN_UNKNOWN : !self->number[hex]))
        return FALSE;
    if (layer == HX_LAYER_TILE)
        self->terrain[hex] = HX_TERRAIN_UNKNOWN;
    self->number[hex] = 0;
    return TRUE;
}

static guint find_port(const HxSetup *setup, HxPlace place)
{
    for (guint i = 0; i < setup->n_ports; i++) {
        if (hx_edge_place(setup->port_edges[i]) == place)
            return i;
    }
    return HX_NO_INDEX;
}

static gboolean swap_ports(HxLayout *self, guint a, guint b)
{
    if (a == HX_NO_INDEX || b == HX_NO_INDEX)
        return FALSE;
    hx_bytes_swap(self->port_kind, a, b);
    return TRUE;
}

static gboolean swap_hexes(HxLayout *self, const HxSetup *setup, HxLayer layer, guint a, guint b)
{
    gboolean both_take_discs;

    if (!is_within_reach(setup, layer, a) || !is_within_reach(setup, layer, b) ||
        !hx_layout_shares_stock(setup, setup->lot_of[a], setup->lot_of[b]))
        return FALSE;
    both_take_discs = takes_disc(self, setup, a) && takes_disc(self, setup, b);
    if (layer == HX_LAYER_DISC && !both_take_discs)
        return FALSE;

    if (layer == HX_LAYER_TILE)
        hx_bytes_swap(self->terrain, a, b);
    if (layer == HX_LAYER_DISC || !both_take_discs)
        hx_bytes_swap(self->number, a, b);
    return TRUE;
}

gboolean hx_layout_swap(HxLayout *self, const HxSetup *setup, HxLayer layer, HxPlace a, HxPlace b)
{
    if (a == b)
        return FALSE;
    if (layer == HX_LAYER_PORT)
        return swap_ports(self, find_port(setup, a), find_port(setup, b));
    return hx_place_kind(a) == HX_PLACE_HEX && hx_place_kind(b) == HX_PLACE_HEX &&
           swap_hexes(self, setup, layer, hx_place_index(a), hx_place_index(b));
}

typedef struct {
    gsize offset, length;
} Field;

#define N_FIELDS 5

static Field get_field(const HxSetup *setup, guint index)
{
    const Field fields[N_FIELDS] = {
        {offsetof(HxLayout, terrain), setup->rules->board->n_hexes},
        {offsetof(HxLayout, number), setup->rules->board->n_hexes},
        {offsetof(HxLayout, port_kind), setup->n_ports},
        {offsetof(HxLayout, port_end), setup->n_homes},
        {offsetof(HxLayout, home), setup->rules->n_clans},
    };

    return fields[index];
}

GVariant *hx_layout_serialise(const HxLayout *self, const HxSetup *setup)
{
    GVariant *arrays[N_FIELDS];

    for (guint i = 0; i < N_FIELDS; i++) {
        Field field = get_field(setup, i);

        arrays[i] = g_variant_new_fixed_array(G_VARIANT_TYPE_BYTE, (const guint8 *) self + field.offset,
                                              field.length, 1);
    }
    return g_variant_new_tuple(arrays, N_FIELDS);
}

static gboolean has_possible_hexes(const HxLayout *self, const HxSetup *setup)
{
    HxStock stock;

    for (guint hex = 0; hex < setup->rules->board->n_hexes; hex++) {
        if (self->terrain[hex] > HX_TERRAIN_UNKNOWN ||
            (self->terrain[hex] == HX_SEA) != (setup->lot_of[hex] == HX_NO_LOT))
            return FALSE;
        if (self->number[hex] && (!hx_is_disc(self->number[hex]) || !takes_disc(self, setup, hex)))
            return FALSE;
    }
    for (guint lot = 0; lot < HX_N_LOTS; lot++) {
        if (!count_stock(self, setup, lot, &stock))
            return FALSE;
    }
    return TRUE;
}

static gboolean is_possible(const HxLayout *self, const HxSetup *setup)
{
    for (guint i = 0; i < setup->n_ports; i++) {
        if (self->port_kind[i] > HX_ANY)
            return FALSE;
    }
    for (guint home = 0; home < setup->n_homes; home++) {
        if (self->port_end[home] != HX_NOBODY && self->port_end[home] >= setup->homes[home].n_ends)
            return FALSE;
    }
    for (guint clan = 0; clan < setup->rules->n_clans; clan++) {
        guint home = self->home[clan];

        if (home != HX_NOBODY && (home >= setup->n_homes || hx_layout_get_owner(self, home) != clan))
            return FALSE;
    }
    return has_possible_hexes(self, setup);
}

gboolean hx_layout_deserialise(HxLayout *self, const HxSetup *setup, GVariant *value)
{
    HxLayout read = setup->drawn;

    if (!g_variant_is_of_type(value, G_VARIANT_TYPE(HX_LAYOUT_FORMAT)))
        return FALSE;
    for (guint i = 0; i < N_FIELDS; i++) {
        g_autoptr(GVariant) array = g_variant_get_child_value(value, i);
        Field field = get_field(setup, i);
        gsize length;
        const guint8 *bytes = g_variant_get_fixed_array(array, &length, 1);

        if (length != field.length)
            return FALSE;
        if (length > 0)
            memcpy((guint8 *) &read + field.offset, bytes, length);
    }
    if (!is_possible(&read, setup))
        return FALSE;
    *self = read;
    return TRUE;
}
