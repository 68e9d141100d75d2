/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Putting pieces on the board and taking them off, with everything that is derived from them. */
#include "rules/engine.h"

#define BANK_RATE 4

guint hx_state_get_builder(const HxState *state, guint corner)
{
    guint clan = 0;

    while (!hx_clan_has_building(&state->clans[clan], corner))
        clan++;
    return clan;
}

static inline void add_edges_at(const HxBoard *board, guint index, HxBits *edges)
{
    const HxCorner *corner = &board->corners[index];

    /* A corner has two edges or three. */
    hx_bits_add(edges, corner->edge[0]);
    hx_bits_add(edges, corner->edge[1]);
    hx_bits_add(edges, corner->edge[corner->n_edges - 1]);
}

/* A corner with a building adds nothing: the own ones have added their edges, the others stop the way. */
static inline void reach_past(const HxBoard *board, const HxState *state, guint edge, HxBits *reach)
{
    for (guint end = 0; end < 2; end++) {
        if (!hx_bits_has(&state->built, board->edges[edge].corner[end]))
            add_edges_at(board, board->edges[edge].corner[end], reach);
    }
}

static void find_reach(const HxRules *rules, const HxState *state, guint clan, const HxBits *links,
                       HxBits *reach)
{
    const HxBoard *board = rules->board;
    const HxClan *own = &state->clans[clan];

    *reach = (HxBits){0};
    for (guint i = 0; i < board->corner_words; i++) {
        for (guint64 rest = hx_clan_buildings_word(own, i); rest;)
            add_edges_at(board, 64 * i + hx_word_pop(&rest), reach);
    }
    for (guint i = 0; i < board->edge_words; i++) {
        for (guint64 rest = links->word[i]; rest;)
            reach_past(board, state, 64 * i + hx_word_pop(&rest), reach);
    }
}

/* Whether the clan could build from a corner with a link of that kind, not counting the one on `lifted`. */
static inline gboolean is_foothold(const HxBoard *board, const HxState *state, const HxClan *own,
                                   HxPiece link, guint index, guint lifted)
{
    const guint16 *ends = board->edges[lifted].corner;

    if (hx_bits_has(&state->built, index))
        return hx_clan_has_building(own, index);
    if (index == ends[0] || index == ends[1])
        return !hx_bits_has(&own->tips[link - HX_ROAD], index);
    return hx_bits_has(&own->touched, index) &&
           hx_corner_ways(&board->corners[index], hx_clan_pieces(own, link));
}

void hx_state_drop_reach(const HxRules *rules, const HxState *state, guint clan, HxPiece link, guint edge,
                         HxBits *reach)
{
    const HxBoard *board = rules->board;
    const HxClan *own = &state->clans[clan];

    for (guint end = 0; end < 2; end++) {
        guint index = board->edges[edge].corner[end];
        const HxCorner *corner = &board->corners[index];

        if (hx_bits_has(&state->built, index) || !hx_bits_has(&own->tips[link - HX_ROAD], index))
            continue;
        for (guint i = 0; i < corner->n_edges; i++) {
            if (!is_foothold(board, state, own, link, corner->neighbour[i], edge))
                hx_bits_remove(reach, corner->edge[i]);
        }
    }
}

static void derive_network(const HxRules *rules, HxState *state, guint clan)
{
    HxClan *own = &state->clans[clan];

    for (HxPiece link = HX_ROAD; link <= HX_SHIP; link++)
        find_reach(rules, state, clan, hx_clan_pieces(own, link), &own->reach[link - HX_ROAD]);
    hx_route_derive(rules, state, clan);
}

static void use_port(const HxState *state, HxClan *clan, const HxPort *port)
{
    guint rate = port->kind == HX_ANY ? 3 : 2;

    if (state->robber == hx_edge_place(port->edge) || state->pirate == hx_edge_place(port->edge))
        return;
    for (guint resource = 0; resource < HX_N_RESOURCES; resource++) {
        guint old = hx_cards_get(clan->rates, resource);

        if ((port->kind == HX_ANY || port->kind == resource) && old > rate)
            clan->rates -= hx_cards_of(resource, old - rate);
    }
}

void hx_state_derive_rates(const HxRules *rules, HxState *state)
{
    for (guint clan = 0; clan < rules->n_clans; clan++)
        state->clans[clan].rates = HX_CARDS(1, 1, 1, 1, 1) * BANK_RATE;
    for (const HxPort *port = state->ports; port < state->ports + state->n_ports; port++) {
        for (guint end = 0; end < 2; end++) {
            guint corner = rules->board->edges[port->edge].corner[end];

            if (hx_bits_has(&state->built, corner))
                use_port(state, &state->clans[hx_state_get_builder(state, corner)], port);
        }
    }
}

static inline void occupy_corner(const HxBoard *board, HxState *state, guint index)
{
    const HxCorner *corner = &board->corners[index];

    hx_bits_add(&state->built, index);
    hx_bits_remove(&state->sites, index);
    for (guint i = 0; i < corner->n_edges; i++)
        hx_bits_remove(&state->sites, corner->neighbour[i]);
}

static inline gboolean is_free_tip(const HxClan *clan, HxPiece link, guint corner)
{
    return hx_bits_has(&clan->tips[link - HX_ROAD], corner) && !hx_clan_has_building(clan, corner);
}

/* Brings `tips` and `open` up to date at a corner where something of the clan's has changed. */
static void mark_tip(const HxBoard *board, HxClan *clan, HxPiece link, guint index)
{
    const HxCorner *corner = &board->corners[index];
    guint64 ways = hx_corner_ways(corner, hx_clan_pieces(clan, link));
    gboolean is_free = hx_is_one_way(ways) && !hx_clan_has_building(clan, index);

    hx_bits_set(&clan->tips[link - HX_ROAD], index, hx_is_one_way(ways));
    while (ways) {
        guint way = hx_word_pop(&ways);

        hx_bits_set(&clan->open[link - HX_ROAD], corner->edge[way],
                    is_free || is_free_tip(clan, link, corner->neighbour[way]));
    }
}

static inline void occupy_edge(const HxBoard *board, HxState *state, HxClan *clan, HxPiece link, guint edge)
{
    hx_bits_add(&state->linked, edge);
    for (guint end = 0; end < 2; end++) {
        hx_bits_add(&clan->touched, board->edges[edge].corner[end]);
        mark_tip(board, clan, link, board->edges[edge].corner[end]);
    }
}

static void occupy_places(const HxBoard *board, HxState *state, HxClan *clan)
{
    clan->touched = clan->tips[0] = clan->tips[1] = clan->open[0] = clan->open[1] = (HxBits){0};
    for (HxPiece piece = HX_ROAD; piece < HX_N_PIECES; piece++) {
        gboolean is_link = piece <= HX_SHIP;

        clan->n_pieces[piece] = 0;
        HX_BITS_FOREACH(index, hx_clan_pieces(clan, piece),
                        is_link ? board->edge_words : board->corner_words) {
            clan->n_pieces[piece]++;
            if (is_link)
                occupy_edge(board, state, clan, piece, index);
            else
                occupy_corner(board, state, index);
        }
    }
}

void hx_state_derive_pieces(const HxRules *rules, HxState *state)
{
    state->built = state->linked = (HxBits){0};
    state->sites = rules->board->land_corners;
    for (guint clan = 0; clan < rules->n_clans; clan++)
        occupy_places(rules->board, state, &state->clans[clan]);
    for (guint clan = 0; clan < rules->n_clans; clan++)
        derive_network(rules, state, clan);
    hx_state_derive_rates(rules, state);
    hx_state_derive_yields(rules, state);
}

static void put_link(const HxRules *rules, HxState *state, guint clan, HxPiece piece, guint edge)
{
    HxClan *own = &state->clans[clan];
    const guint16 *ends = rules->board->edges[edge].corner;
    gboolean joined[2] = {hx_bits_has(&own->touched, ends[0]), hx_bits_has(&own->touched, ends[1])};
    guint before = own->route;

    occupy_edge(rules->board, state, own, piece, edge);
    reach_past(rules->board, state, edge, &own->reach[piece - HX_ROAD]);
    if (joined[0] && joined[1]) {
        hx_route_derive(rules, state, clan);
    } else {
        /* A link with a free end can only lengthen routes that end with it. */
        guint route = hx_route_measure_from(rules, state, clan, edge, ends[joined[1]]);

        own->route = MAX(before, route);
    }
    state->unjudged |= own->route > before && own->route >= hx_award_longest_route.minimum;
}

static void put_settlement(const HxRules *rules, HxState *state, guint clan, guint corner)
{
    const HxBoard *board = rules->board;
    HxClan *own = &state->clans[clan];

    occupy_corner(board, state, corner);
    for (HxPiece link = HX_ROAD; link <= HX_SHIP; link++) {
        add_edges_at(board, corner, &own->reach[link - HX_ROAD]);
        mark_tip(board, own, link, corner);
    }
    for (guint other = 0; other < rules->n_clans; other++) {
        if (other != clan && hx_bits_has(&state->clans[other].touched, corner))
            derive_network(rules, state, other);
    }
    /* It joins the clan's own roads to its ships. */
    if (hx_corner_ways(&board->corners[corner], hx_clan_pieces(own, HX_SHIP)) &&
        hx_corner_ways(&board->corners[corner], hx_clan_pieces(own, HX_ROAD)))
        hx_route_derive(rules, state, clan);
    for (const HxPort *port = state->ports; port < state->ports + state->n_ports; port++) {
        if (board->edges[port->edge].corner[0] == corner || board->edges[port->edge].corner[1] == corner)
            use_port(state, own, port);
    }
}

void hx_state_put(const HxRules *rules, HxState *state, guint clan, HxPiece piece, guint index)
{
    HxClan *own = &state->clans[clan];

    hx_bits_add(hx_clan_pieces(own, piece), index);
    own->n_pieces[piece]++;
    if (piece <= HX_SHIP) {
        put_link(rules, state, clan, piece, index);
        return;
    }
    if (piece == HX_CITY) {
        hx_bits_remove(hx_clan_pieces(own, HX_SETTLEMENT), index);
        own->n_pieces[HX_SETTLEMENT]--;
    } else {
        put_settlement(rules, state, clan, index);
    }
    hx_state_add_corner_yield(rules, state, clan, index);
    state->unjudged = TRUE;
}

static void remove_link(const HxRules *rules, HxState *state, guint clan, HxPiece piece, guint edge)
{
    const HxBoard *board = rules->board;
    HxClan *own = &state->clans[clan];
    guint before = own->route;

    hx_state_drop_reach(rules, state, clan, piece, edge, &own->reach[piece - HX_ROAD]);
    hx_bits_remove(hx_clan_pieces(own, piece), edge);
    own->n_pieces[piece]--;
    hx_bits_remove(&own->open[piece - HX_ROAD], edge);
    hx_bits_remove(&state->linked, edge);
    for (guint end = 0; end < 2; end++) {
        guint corner = board->edges[edge].corner[end];

        if (!hx_clan_ways_at(own, &board->corners[corner]))
            hx_bits_remove(&own->touched, corner);
        mark_tip(board, own, piece, corner);
    }
    hx_route_derive(rules, state, clan);
    state->unjudged |= own->route != before;
}

void hx_state_remove(const HxRules *rules, HxState *state, HxPlace place)
{
    guint clan;
    HxPiece piece = hx_state_get_piece(rules, state, place, &clan);

    if (piece <= HX_SHIP) {
        remove_link(rules, state, clan, piece, hx_place_index(place));
    } else {
        hx_bits_remove(hx_clan_pieces(&state->clans[clan], piece), hx_place_index(place));
        hx_state_derive_pieces(rules, state);
        state->unjudged = TRUE;
    }
    HX_HOOK_FOREACH(each, rules, removed)
        (*each)->removed(rules, state, place);
}

gboolean hx_state_reduce(const HxRules *rules, HxState *state, HxPlace place)
{
    guint clan;
    HxPiece piece = hx_state_get_piece(rules, state, place, &clan);
    HxClan *owner = &state->clans[clan];

    if (piece != HX_CITY || owner->n_pieces[HX_SETTLEMENT] == hx_piece_limit(rules, HX_SETTLEMENT)) {
        hx_state_remove(rules, state, place);
        return FALSE;
    }
    hx_bits_remove(hx_clan_pieces(owner, HX_CITY), hx_place_index(place));
    hx_bits_add(hx_clan_pieces(owner, HX_SETTLEMENT), hx_place_index(place));
    hx_state_derive_pieces(rules, state);
    state->unjudged = TRUE;
    return TRUE;
}
