/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Making a state, and questions about it. */
#include "rules/engine.h"

void hx_state_init(const HxRules *rules, HxState *state, guint64 seed)
{
    memset(state, 0, sizeof *state);
    memset(state->holder, HX_NOBODY, sizeof state->holder);
    state->winner = HX_NOBODY;
    state->seed = seed;
    state->deck = rules->full_deck;
    for (guint hex = 0; hex < rules->board->n_hexes; hex++) {
        state->tiles[hex].terrain = hx_bits_has(&rules->board->sea_hexes, hex) ? HX_SEA : HX_TERRAIN_UNKNOWN;
        state->tiles[hex].yield = HX_NO_RESOURCE;
    }
}

const HxRefusal *hx_state_set_key(const HxRules *rules, HxState *state, const char *key, guint clan,
                                  const char *item)
{
    for (const HxKey *const *each = rules->keys; *each; each++) {
        if (g_str_equal((*each)->name, key)) {
            g_auto(GStrv) words = g_strsplit(item, " ", -1);

            return words[0] ? (*each)->read(rules, state, clan, (const char *const *) words) : NULL;
        }
    }
    return NULL;
}

void hx_state_derive(const HxRules *rules, HxState *state)
{
    state->bank = rules->full_bank - state->in_transit;
    state->deck_size = hx_cards_total(state->deck);
    state->cards_used = FALSE;
    for (const HxClan *clan = state->clans; clan < state->clans + rules->n_clans; clan++) {
        state->bank -= clan->hand;
        state->cards_used |= clan->new_cards || clan->played_card;
    }
    hx_state_derive_pieces(rules, state);
    hx_state_derive_points(rules, state);
}

gboolean hx_state_equal(const HxState *a, const HxState *b)
{
    /* Padding starts as zeros and is only ever copied. */
    return memcmp((const char *) a, (const char *) b, sizeof *a) == 0;
}

void hx_state_copy_counts(const HxRules *rules, HxState *to, const HxState *from)
{
    for (guint i = 0; i < MAX(to->n_owed, from->n_owed); i++)
        to->owed[i] = from->owed[i];
    memcpy(to, from, G_STRUCT_OFFSET(HxState, owed));
    memcpy(to->yields, from->yields, sizeof to->yields);
    if (rules->slot_words)
        memcpy(to->slots, from->slots, rules->slot_words * sizeof(guint64));
    for (guint clan = 0; clan < rules->n_clans; clan++)
        memcpy(&to->clans[clan], &from->clans[clan], G_STRUCT_OFFSET(HxClan, touched));
}

static inline void copy_sets(const HxRules *rules, HxState *to, const HxState *from, gsize size)
{
    memcpy(&to->built, &from->built, size);
    memcpy(&to->sites, &from->sites, size);
    memcpy(&to->linked, &from->linked, size);
    for (guint clan = 0; clan < rules->n_clans; clan++) {
#pragma GCC unroll 16
        for (gsize at = G_STRUCT_OFFSET(HxClan, touched); at < sizeof(HxClan); at += sizeof(HxBits))
            memcpy((char *) &to->clans[clan] + at, (const char *) &from->clans[clan] + at, size);
    }
}

void hx_state_copy_places(const HxRules *rules, HxState *to, const HxState *from)
{
    /* No map has more corners than edges. A fixed size is copied without a call. */
    guint words = rules->board->edge_words;

    if (words <= 2)
        copy_sets(rules, to, from, 2 * sizeof(guint64));
    else if (words <= 4)
        copy_sets(rules, to, from, 4 * sizeof(guint64));
    else
        copy_sets(rules, to, from, sizeof(HxBits));
    memcpy(to->ports, from->ports, sizeof to->ports);
    memcpy(to->tiles, from->tiles, rules->board->n_hexes * sizeof *to->tiles);
    memcpy(to->shares, from->shares, rules->board->n_hexes * sizeof *to->shares);
}

static void cover_clan(const HxRules *rules, HxState *view, guint index)
{
    HxClan *clan = &view->clans[index];

    if (!rules->traits.open_hands) {
        clan->covered_resources = hx_clan_count_resources(clan);
        clan->hand = 0;
    }
    if (!rules->traits.open_cards) {
        clan->points = hx_state_get_open_points(view, index);
        clan->covered_cards = hx_clan_count_cards(clan);
        view->deck += clan->cards + clan->new_cards;
        clan->cards = clan->new_cards = 0;
        /* It would tell whether the cards are new. */
        view->cards_used = TRUE;
    }
}

void hx_state_view(const HxRules *rules, const HxState *state, guint seat, HxState *view)
{
    if (view != state)
        *view = *state;
    view->seed = 0;
    memset(view->draws, 0, sizeof view->draws);
    for (guint clan = 0; clan < rules->n_clans && state->stage != HX_STAGE_OVER; clan++) {
        if (rules->seat_of[clan] != seat)
            cover_clan(rules, view, clan);
    }
    for (const HxMechanic *const *each = rules->mechanics; *each; each++) {
        if ((*each)->hide)
            (*each)->hide(rules, view);
    }
    for (HxTile *tile = view->tiles; tile < view->tiles + rules->board->n_hexes; tile++) {
        if (tile->hidden & HX_TILE_FACE_DOWN) {
            tile->terrain = HX_TERRAIN_UNKNOWN;
            tile->yield = HX_NO_RESOURCE;
        }
        if (tile->hidden & HX_DISC_FACE_DOWN)
            tile->number = 0;
    }
}

void hx_state_blur_bank(const HxRules *rules, HxState *view)
{
    if (!rules->traits.open_hands)
        view->bank -= hx_cards_missing(HX_CARDS(1, 1, 1, 1, 1) * HX_BANK_PLENTY, view->bank);
}

HxPiece hx_state_get_piece(const HxRules *rules, const HxState *state, HxPlace place, guint *clan)
{
    guint index = hx_place_index(place);
    gboolean is_edge = hx_place_kind(place) == HX_PLACE_EDGE;
    HxPiece first = is_edge ? HX_ROAD : HX_SETTLEMENT;

    if (clan)
        *clan = HX_NOBODY;
    if ((!is_edge && hx_place_kind(place) != HX_PLACE_CORNER) ||
        !hx_bits_has(is_edge ? &state->linked : &state->built, index))
        return HX_NO_PIECE;
    for (guint owner = 0; owner < rules->n_clans; owner++) {
        for (HxPiece piece = first; piece <= first + 1; piece++) {
            if (!hx_bits_has(hx_clan_pieces(&state->clans[owner], piece), index))
                continue;
            if (clan)
                *clan = owner;
            return piece;
        }
    }
    return HX_NO_PIECE;
}

const HxPort *hx_state_get_port(const HxRules *rules, const HxState *state, HxPlace place)
{
    for (const HxPort *port = state->ports; port < state->ports + state->n_ports; port++) {
        const guint16 *ends = rules->board->edges[port->edge].corner;

        if (place == hx_edge_place(port->edge) || place == hx_corner_place(ends[0]) ||
            place == hx_corner_place(ends[1]))
            return port;
    }
    return NULL;
}

GArray *hx_state_dup_markers(const HxRules *rules, const HxState *state)
{
    GArray *markers = g_array_new(FALSE, FALSE, sizeof(HxMarker));

    for (const HxMechanic *const *each = rules->mechanics; *each; each++) {
        if ((*each)->markers)
            (*each)->markers(*each, rules, state, markers);
    }
    return markers;
}

const HxRefusal *hx_state_find_misfit(const HxRules *rules, const HxState *state, const HxMechanic **mechanic)
{
    for (const HxMechanic *const *each = rules->mechanics; *each; each++) {
        const HxRefusal *refusal = (*each)->suits ? (*each)->suits(rules, state) : NULL;

        if (refusal && mechanic)
            *mechanic = *each;
        if (refusal)
            return refusal;
    }
    return NULL;
}
