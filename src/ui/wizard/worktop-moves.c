/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/wizard/worktop.h"

static gboolean is_on_island(HxDraft *draft)
{
    return draft->step == HX_STEP_ISLANDS;
}

gboolean hx_worktop_has_tray(HxDraft *draft)
{
    return is_on_island(draft) ? draft->phase != HX_PHASE_PICK : hx_draft_get_turn(draft) != HX_NOBODY;
}

/* What players have laid in turns stays, but for Undo. */
gboolean hx_worktop_can_rearrange(HxDraft *draft)
{
    return is_on_island(draft) || hx_setup_get_centre(draft->setup) != HX_CENTRE_IN_TURNS;
}

HxStock hx_worktop_get_full_stock(HxDraft *draft, guint lot)
{
    HxLayout empty = draft->layout;

    hx_layout_clear(&empty, draft->setup, lot);
    return hx_layout_get_stock(&empty, draft->setup, lot);
}

/* The number of the clan's port end at that place, or HX_NOBODY. */
static guint find_end(HxDraft *draft, HxPlace place)
{
    const guint16 *ends;
    guint count = hx_setup_get_port_ends(draft->setup, draft->layout.home[draft->clan], &ends);

    for (guint end = 0; end < count; end++) {
        if (hx_edge_place(ends[end]) == place)
            return end;
    }
    return HX_NOBODY;
}

static int get_hex_piece(HxDraft *draft, guint phase, guint hex)
{
    if (phase == HX_LAYER_DISC)
        return draft->layout.number[hex] ? draft->layout.number[hex] : -1;
    return draft->layout.terrain[hex] == HX_TERRAIN_UNKNOWN ? -1 : draft->layout.terrain[hex];
}

int hx_worktop_get_piece(HxDraft *draft, HxPlace place)
{
    const guint16 *edges;
    guint n_ports = hx_setup_get_ports(draft->setup, &edges);

    if (hx_place_kind(place) == HX_PLACE_HEX)
        return get_hex_piece(draft, draft->phase, hx_place_index(place));
    if (is_on_island(draft))
        return find_end(draft, place) == draft->layout.port_end[draft->layout.home[draft->clan]] ? HX_ANY
                                                                                                 : -1;
    for (guint i = 0; i < n_ports; i++) {
        if (hx_edge_place(edges[i]) == place)
            return draft->layout.port_kind[i];
    }
    return -1;
}

static gboolean is_hex_open(HxDraft *draft, guint phase, guint hex)
{
    guint lot = hx_setup_get_lot(draft->setup, hex);

    if (lot == HX_NO_LOT)
        return FALSE;
    if (phase == HX_PHASE_PICK) {
        guint owner = lot < HX_LOT_HOME ? HX_NOBODY : hx_layout_get_owner(&draft->layout, lot - HX_LOT_HOME);

        return lot >= HX_LOT_HOME && (owner == HX_NOBODY || owner == draft->clan);
    }
    if (!hx_layout_shares_stock(draft->setup, lot, hx_draft_get_lot(draft)) ||
        !hx_layout_can_handle(&draft->layout, draft->setup, phase, hex))
        return FALSE;
    return hx_worktop_can_rearrange(draft) || (phase == draft->phase && get_hex_piece(draft, phase, hex) < 0);
}

guint hx_worktop_list_places(HxDraft *draft, guint phase, HxPlace places[HX_WORKTOP_MAX_PLACES])
{
    guint lot = hx_draft_get_lot(draft), count = 0;
    const guint16 *edges;

    if (phase == HX_PHASE_PICK ? !is_on_island(draft) : lot == HX_NO_LOT)
        return 0;
    if (phase != HX_LAYER_PORT) {
        for (guint hex = 0; hex < hx_draft_get_rules(draft)->board->n_hexes; hex++) {
            if (is_hex_open(draft, phase, hex))
                places[count++] = hx_hex_place(hex);
        }
        return count;
    }

    if (hx_draft_get_turn(draft) != HX_NOBODY)
        return 0;
    count = is_on_island(draft) ? hx_setup_get_port_ends(draft->setup, lot - HX_LOT_HOME, &edges)
                                : hx_setup_get_ports(draft->setup, &edges);
    for (guint i = 0; i < count; i++)
        places[i] = hx_edge_place(edges[i]);
    return count;
}

static gboolean is_open(HxDraft *draft, HxPlace place)
{
    HxPlace places[HX_WORKTOP_MAX_PLACES];
    guint count = hx_worktop_list_places(draft, draft->phase, places);

    while (count > 0 && places[count - 1] != place)
        count--;
    return count > 0;
}

gboolean hx_worktop_drop(HxDraft *draft, guint grip, HxPlace place)
{
    HxLayout layout = draft->layout;
    gboolean done = TRUE;

    if (draft->phase == HX_PHASE_PICK || !is_open(draft, place))
        return FALSE;

    if (draft->phase == HX_LAYER_PORT && is_on_island(draft))
        layout.port_end[layout.home[draft->clan]] = find_end(draft, place);
    else if (!hx_worktop_is_item(grip))
        done = is_open(draft, grip) && hx_layout_swap(&layout, draft->setup, draft->phase, grip, place);
    else
        done = hx_worktop_item_layer(grip) == draft->phase &&
               hx_layout_put(&layout, draft->setup, draft->phase, hx_place_index(place),
                             hx_worktop_item_value(grip));

    if (done)
        hx_draft_lay(draft, &layout);
    return done;
}

gboolean hx_worktop_lift(HxDraft *draft, HxPlace place)
{
    HxLayout layout = draft->layout;

    if (!is_on_island(draft) || draft->phase == HX_PHASE_PICK || !is_open(draft, place) ||
        hx_worktop_get_piece(draft, place) < 0)
        return FALSE;
    if (draft->phase == HX_LAYER_PORT)
        layout.port_end[layout.home[draft->clan]] = HX_NOBODY;
    else
        hx_layout_lift(&layout, draft->setup, draft->phase, hx_place_index(place));
    hx_draft_lay(draft, &layout);
    return TRUE;
}
