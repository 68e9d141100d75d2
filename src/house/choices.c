/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The things that a clan can pick for `first` and `second`. */
#include "house/running.h"
#include "variants/link-moving.h"

HxPlaceKind hx_thing_get_place_kind(HxThing thing)
{
    if (!(HX_THINGS_PLACE >> thing & 1))
        return HX_PLACE_NONE;
    return thing == HX_THING_HEX             ? HX_PLACE_HEX
           : HX_THINGS_BUILDING >> thing & 1 ? HX_PLACE_CORNER
                                             : HX_PLACE_EDGE;
}

gboolean hx_is_clear_of_ports(const HxRules *rules, const HxState *state, guint edge)
{
    const guint16 *ends = rules->board->edges[edge].corner;

    return !hx_state_get_port(rules, state, hx_corner_place(ends[0])) &&
           !hx_state_get_port(rules, state, hx_corner_place(ends[1]));
}

static gboolean is_rival(const HxRules *rules, const HxState *state, guint clan, guint other)
{
    return rules->seat_of[other] != rules->seat_of[clan] && hx_clan_plays(rules, state, other);
}

static guint16 *list_word(HxPlace first, guint64 word, guint16 *out)
{
    while (word != 0)
        *out++ = first + hx_word_pop(&word);
    return out;
}

static guint16 *list_pieces(HxThing thing, const HxBoard *board, const HxClan *owner, guint16 *out)
{
    static const guint8 pieces[] = {[HX_THING_SETTLEMENT] = HX_SETTLEMENT,
                                    [HX_THING_CITY] = HX_CITY,
                                    [HX_THING_BUILDING] = HX_CITY,
                                    [HX_THING_ROAD] = HX_ROAD,
                                    [HX_THING_SHIP] = HX_SHIP,
                                    [HX_THING_OPEN_ROAD] = HX_ROAD};
    HxPlaceKind kind = hx_thing_get_place_kind(thing);
    HxBits places = thing == HX_THING_OPEN_ROAD ? hx_clan_find_open_links(board, owner, HX_ROAD)
                                                : *hx_clan_pieces(owner, pieces[thing]);

    for (guint i = 0; i < (kind == HX_PLACE_CORNER ? board->corner_words : board->edge_words); i++)
        out = list_word(kind | 64 * i,
                        thing == HX_THING_BUILDING ? hx_clan_buildings_word(owner, i) : places.word[i], out);
    return out;
}

static guint16 *list_coasts(const HxRules *rules, const HxState *state, guint clan, guint16 *out)
{
    guint16 buildings[HX_MAX_CORNERS];
    const guint16 *end = list_pieces(HX_THING_BUILDING, rules->board, &state->clans[clan], buildings);

    for (const guint16 *each = buildings; each < end; each++) {
        const HxCorner *corner = &rules->board->corners[hx_place_index(*each)];

        for (guint i = 0; i < corner->n_edges; i++) {
            if (hx_board_is_coast(rules->board, corner->edge[i]) &&
                hx_is_clear_of_ports(rules, state, corner->edge[i]))
                *out++ = hx_edge_place(corner->edge[i]);
        }
    }
    return out;
}

static guint16 *list_hexes(const HxChoice *choice, const HxBoard *board, const HxState *state, guint clan,
                           guint16 *out)
{
    guint32 own = 15U << 4 * clan;

    for (guint hex = 0; hex < board->n_hexes; hex++) {
        if ((state->shares[hex] & own || choice->whose == HX_WHOSE_ANY) &&
            state->tiles[hex].terrain != HX_SEA && !state->tiles[hex].hidden)
            *out++ = hx_hex_place(hex);
    }
    return out;
}

guint hx_choice_list(const HxChoice *choice, const HxRules *rules, const HxState *state, guint clan,
                     guint16 *values)
{
    guint16 *out = values;

    if (choice->thing == HX_THING_RESOURCE) {
        out = list_word(0, (1U << HX_N_RESOURCES) - 1, out);
    } else if (choice->thing == HX_THING_NUMBER) {
        out = list_word(2, (1U << 11) - 1, out);
    } else if (choice->thing == HX_THING_HEX) {
        out = list_hexes(choice, rules->board, state, clan, out);
    } else if (choice->thing == HX_THING_COAST) {
        out = list_coasts(rules, state, clan, out);
    } else {
        for (guint other = 0; other < rules->n_clans; other++) {
            if (choice->whose == HX_WHOSE_OWN ? other != clan : !is_rival(rules, state, clan, other))
                continue;
            if (choice->thing == HX_THING_RIVAL)
                *out++ = other;
            else
                out = list_pieces(choice->thing, rules->board, &state->clans[other], out);
        }
    }
    return (guint) (out - values);
}

guint hx_choice_count_most(const HxChoice *choice, const HxRules *rules)
{
    guint buildings = hx_piece_limit(rules, HX_SETTLEMENT) + hx_piece_limit(rules, HX_CITY),
          land = hx_bits_count(&rules->board->land_hexes);

    switch (choice->thing) {
    case HX_THING_RESOURCE:
        return HX_N_RESOURCES;
    case HX_THING_NUMBER:
        return 11;
    case HX_THING_RIVAL:
        return rules->n_clans - 1;
    case HX_THING_HEX:
        return choice->whose == HX_WHOSE_ANY ? land : MIN(land, 3 * buildings);
    case HX_THING_COAST:
        return 2 * buildings;
    default:
        return (HX_THINGS_BUILDING >> choice->thing & 1
                    ? buildings
                    : MAX(hx_piece_limit(rules, HX_ROAD), hx_piece_limit(rules, HX_SHIP))) *
               (choice->whose == HX_WHOSE_OWN ? 1 : rules->n_clans - 1);
    }
}
