/* SPDX-License-Identifier: GPL-3.0-or-later */
/* From a layout to a position. */
#include "setup/setup-private.h"

#include <glib/gi18n.h>

static guint get_hidden(const HxSetup *setup, guint hex, guint terrain)
{
    if (setup->lot_of[hex] != HX_LOT_OPEN)
        return setup->hidden[hex];
    if (setup->centre == HX_CENTRE_FOGGY)
        return HX_TILE_FACE_DOWN | HX_DISC_FACE_DOWN;
    /* A desert would show by having no disc. */
    return setup->centre == HX_CENTRE_MISTY && terrain != HX_DESERT ? HX_TILE_FACE_DOWN : 0;
}

static void lay_board(const HxLayout *self, const HxSetup *setup, HxState *state)
{
    /* In parts, which memcpy() moves as vectors rather than byte by byte. */
    memcpy(state, &setup->blank, offsetof(HxState, clans));
    for (guint clan = 0; clan < HX_MAX_CLANS; clan++)
        state->clans[clan] = setup->blank.clans[clan];
    for (guint hex = 0; hex < setup->rules->board->n_hexes; hex++) {
        HxTile *tile = &state->tiles[hex];

        tile->terrain = self->terrain[hex];
        tile->number = self->number[hex];
        tile->hidden = get_hidden(setup, hex, tile->terrain);
        if (tile->hidden && state->robber == hx_hex_place(hex))
            state->robber = HX_PLACE_NONE;
        if (tile->terrain == HX_DESERT && !tile->hidden && setup->robber_on_desert && !state->robber)
            state->robber = hx_hex_place(hex);
    }

    for (guint i = 0; i < setup->n_ports; i++)
        state->ports[state->n_ports++] = (HxPort){setup->port_edges[i], self->port_kind[i]};
    for (guint home = 0; home < setup->n_homes; home++) {
        if (self->port_end[home] != HX_NOBODY)
            state->ports[state->n_ports++] = (HxPort){setup->homes[home].ends[self->port_end[home]], HX_ANY};
    }
}

static void give_word(const HxSetup *setup, HxState *state, const HxKey *key, guint clan, const char *word)
{
    const char *const words[] = {word, NULL};

    key->read(setup->rules, state, clan, words);
}

static void give_disc(const HxSetup *setup, HxState *state, const HxKey *key, guint number)
{
    static const char *const digits[] = {"0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"};

    give_word(setup, state, key, 0, digits[number]);
}

/* The discs that the open lot has left go to the numberless hexes, and one of them to the oasis. */
static void give_spare_discs(const HxLayout *self, const HxSetup *setup, HxState *state)
{
    const HxLot *lot = &setup->lots[HX_LOT_OPEN];
    HxStock stock = hx_layout_get_stock(self, setup, HX_LOT_OPEN);
    guint spare = setup->spare_disc, n_producing = 0;

    if (!setup->spare_discs_key) {
        for (guint number = 0; number < G_N_ELEMENTS(stock.discs); number++)
            spare = stock.discs[number] ? number : spare;
        give_disc(setup, state, setup->oasis_disc_key, spare);
        return;
    }
    for (guint i = 0; i < lot->n_discs; i++)
        give_disc(setup, state, setup->spare_discs_key, lot->discs[i]);
    for (guint i = 0; i < lot->n_hexes; i++)
        n_producing += hx_terrain_produces(self->terrain[lot->hexes[i]]);
    if (setup->oasis_disc_key && lot->n_discs == n_producing)
        give_disc(setup, state, setup->spare_discs_key, spare);
}

void hx_layout_fill(const HxLayout *self, const HxSetup *setup, guint64 seed, HxState *state)
{
    lay_board(self, setup, state);
    state->seed = seed;
    for (guint clan = 0; setup->home_key && clan < setup->rules->n_clans; clan++)
        give_word(setup, state, setup->home_key, clan, setup->homes[self->home[clan]].name.text);
    if (setup->spare_discs_key || setup->oasis_disc_key)
        give_spare_discs(self, setup, state);
}

void hx_layout_preview(const HxLayout *self, const HxSetup *setup, HxState *view)
{
    lay_board(self, setup, view);
    for (HxTile *tile = view->tiles; tile < view->tiles + setup->rules->board->n_hexes; tile++) {
        if (tile->hidden & HX_TILE_FACE_DOWN)
            tile->terrain = HX_TERRAIN_UNKNOWN;
        if (tile->hidden & HX_DISC_FACE_DOWN)
            tile->number = 0;
    }
    hx_state_derive(setup->rules, view);
}

static gboolean is_complete(const HxLayout *self, const HxSetup *setup)
{
    for (guint lot = 0; lot < HX_LOT_HOME + setup->n_homes; lot++) {
        HxMissing missing = hx_layout_get_missing(self, setup, lot);

        if (missing.tiles || missing.discs || missing.port)
            return FALSE;
    }
    return setup->n_homes == 0 || !memchr(self->home, HX_NOBODY, setup->rules->n_clans);
}

gboolean hx_layout_open(const HxLayout *self, const HxSetup *setup, guint64 seed, HxState *state,
                        GError **error)
{
    HxFault fault = {0};

    if (!is_complete(self, setup))
        return hx_setup_fail(error, HX_SETUP_ERROR_INCOMPLETE, NULL, _("The board is not complete yet."));
    hx_layout_fill(self, setup, seed, state);
    return hx_state_open(setup->rules, state, &fault) ||
           hx_setup_fail(error, HX_SETUP_ERROR_MAP, hx_place_name(setup->rules->board, fault.place).text,
                         _(fault.refusal->text));
}
