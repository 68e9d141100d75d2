/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a layout editor offers: places, and the pieces in the tray. */
#include "play/layout-editor-private.h"

HxStock hx_lot_get_full_stock(const HxSetup *setup, guint lot)
{
    HxLayout empty;

    hx_layout_init(&empty, setup);
    return hx_layout_get_stock(&empty, setup, lot);
}

/* What players have laid in turns stays, but for Undo. */
static gboolean can_rearrange(HxLayoutEditor *self)
{
    return is_on_island(self) || hx_setup_get_centre(hx_new_game_get_setup(self->game)) != HX_CENTRE_IN_TURNS;
}

guint hx_layout_editor_find_end(HxLayoutEditor *self, HxPlace place)
{
    const guint16 *ends;
    guint count = hx_setup_get_port_ends(hx_new_game_get_setup(self->game), get_home(self), &ends);

    for (guint end = 0; end < count; end++) {
        if (hx_edge_place(ends[end]) == place)
            return end;
    }
    return HX_NOBODY;
}

static int get_hex_value(const HxLayout *layout, guint phase, guint hex)
{
    if (phase == HX_LAYER_DISC)
        return layout->number[hex] ? layout->number[hex] : -1;
    return layout->terrain[hex] == HX_TERRAIN_UNKNOWN ? -1 : layout->terrain[hex];
}

int hx_layout_editor_get_value(HxLayoutEditor *self, HxPlace place)
{
    const HxLayout *layout = hx_new_game_get_layout(self->game);
    const guint16 *edges;
    guint n_ports = hx_setup_get_ports(hx_new_game_get_setup(self->game), &edges);

    if (self->phase == HX_PHASE_PICK)
        return -1;
    if (hx_place_kind(place) == HX_PLACE_HEX)
        return get_hex_value(layout, self->phase, hx_place_index(place));
    if (is_on_island(self))
        return hx_layout_editor_find_end(self, place) == layout->port_end[get_home(self)] ? HX_ANY : -1;
    for (guint i = 0; i < n_ports; i++) {
        if (hx_edge_place(edges[i]) == place)
            return layout->port_kind[i];
    }
    return -1;
}

static gboolean is_hex_open(HxLayoutEditor *self, guint phase, guint hex)
{
    const HxSetup *setup = hx_new_game_get_setup(self->game);
    const HxLayout *layout = hx_new_game_get_layout(self->game);
    guint lot = hx_setup_get_lot(setup, hex);

    if (lot == HX_NO_LOT)
        return FALSE;
    if (phase == HX_PHASE_PICK) {
        guint owner = lot < HX_LOT_HOME ? HX_NOBODY : hx_layout_get_owner(layout, lot - HX_LOT_HOME);

        return lot >= HX_LOT_HOME && (owner == HX_NOBODY || owner == hx_new_game_get_clan(self->game));
    }
    if (!hx_layout_shares_stock(setup, lot, hx_new_game_get_lot(self->game)) ||
        !hx_layout_can_handle(layout, setup, phase, hex))
        return FALSE;
    return can_rearrange(self) || (phase == self->phase && get_hex_value(layout, phase, hex) < 0);
}

guint hx_layout_editor_list_places(HxLayoutEditor *self, guint phase, HxPlace places[HX_MAX_HEXES])
{
    const HxSetup *setup = hx_new_game_get_setup(self->game);
    const guint16 *edges;
    guint count = 0;

    if (phase == HX_PHASE_PICK ? !is_on_island(self) : hx_new_game_get_lot(self->game) == HX_NO_LOT)
        return 0;
    if (phase != HX_LAYER_PORT) {
        for (guint hex = 0; hex < hx_setup_get_rules(setup)->board->n_hexes; hex++) {
            if (is_hex_open(self, phase, hex))
                places[count++] = hx_hex_place(hex);
        }
        return count;
    }

    if (hx_new_game_get_turn(self->game) != HX_NOBODY)
        return 0;
    count = is_on_island(self) ? hx_setup_get_port_ends(setup, get_home(self), &edges)
                               : hx_setup_get_ports(setup, &edges);
    for (guint i = 0; i < count; i++)
        places[i] = hx_edge_place(edges[i]);
    return count;
}

HxPlace hx_layout_editor_find_empty(HxLayoutEditor *self)
{
    HxPlace places[HX_MAX_HEXES];
    guint count = hx_layout_editor_list_places(self, self->phase, places);

    for (guint i = 0; i < count; i++) {
        if (hx_layout_editor_get_value(self, places[i]) < 0)
            return places[i];
    }
    return HX_PLACE_NONE;
}

static void add_kinds(HxLayoutTray *tray, const guint8 *shown, const guint8 *available, guint n_values)
{
    for (guint value = 0; value < n_values; value++) {
        if (!shown[value])
            continue;
        tray->kinds[tray->n_kinds].value = value;
        tray->kinds[tray->n_kinds++].count = available ? available[value] : 0;
    }
}

/* Where the centre's discs lie face down or are picked in play, the spare one is not known. */
static HxLayoutTray get_spare_discs(HxLayoutEditor *self)
{
    const HxSetup *setup = hx_new_game_get_setup(self->game);
    const HxLayout *layout = hx_new_game_get_layout(self->game);
    HxStock left = hx_layout_get_stock(layout, setup, HX_LOT_OPEN);
    HxLayoutTray tray = {.layer = HX_LAYER_DISC, .is_spare = TRUE};
    gboolean can_swap = !is_on_island(self) && can_rearrange(self), face_up = FALSE;
    const guint8 *hexes;

    for (guint i = hx_setup_get_lot_hexes(setup, HX_LOT_OPEN, &hexes); i > 0; i--)
        face_up |= hx_layout_can_handle(layout, setup, HX_LAYER_DISC, hexes[i - 1]);
    if (face_up)
        add_kinds(&tray, left.discs, can_swap ? left.discs : NULL, G_N_ELEMENTS(left.discs));
    return tray;
}

HxLayoutTray hx_layout_editor_get_tray(HxLayoutEditor *self)
{
    const HxSetup *setup = hx_new_game_get_setup(self->game);
    const HxLayout *layout = hx_new_game_get_layout(self->game);
    guint lot = hx_new_game_get_lot(self->game);
    HxLayoutTray tray = {0};
    HxStock full, left;

    if (hx_new_game_get_step(self->game) < HX_STEP_BOARD)
        return tray;
    if (is_on_island(self) ? self->phase == HX_PHASE_PICK : hx_new_game_is_step_done(self->game))
        return get_spare_discs(self);

    full = hx_lot_get_full_stock(setup, lot);
    left = hx_layout_get_stock(layout, setup, lot);
    tray.layer = self->phase;
    if (tray.layer == HX_LAYER_TILE)
        add_kinds(&tray, full.tiles, left.tiles, G_N_ELEMENTS(full.tiles));
    else if (tray.layer == HX_LAYER_DISC)
        add_kinds(&tray, full.discs, left.discs, G_N_ELEMENTS(full.discs));
    else
        add_kinds(&tray, (const guint8[]){[HX_ANY] = 1},
                  (const guint8[]){[HX_ANY] = hx_layout_get_missing(layout, setup, lot).port}, HX_ANY + 1);
    return tray;
}

gboolean hx_layout_editor_get_held(HxLayoutEditor *self, HxLayoutPiece *piece)
{
    HxLayoutTray tray = hx_layout_editor_get_tray(self);
    gboolean offers_next = !tray.is_spare && !self->selected && hx_layout_editor_find_empty(self);

    for (guint i = 0; i < tray.n_kinds; i++) {
        if (self->taken < 0 ? offers_next && tray.kinds[i].count : (int) tray.kinds[i].value == self->taken) {
            *piece = (HxLayoutPiece){tray.layer, tray.kinds[i].value};
            return TRUE;
        }
    }
    return FALSE;
}
