/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "variants/link-moving.h"

/* The fewest links that close a ring. */
#define RING_LINKS 6

static const HxRefusal refusal_moved = {N_("Only one such piece may move in a turn.")};
static const HxRefusal refusal_fresh = {N_("A piece cannot move in the turn it was built.")};
static const HxRefusal refusal_closed = {N_("This piece is closed in: it has no open end.")};

typedef struct {
    const HxBoard *board;
    const HxClan *clan;
    HxBits links; /* of one kind, without the one in question */
    HxBits visited;
} Search;

/* Whether links lead from `index` to `goal` with no own building between. */
static gboolean closes_ring(Search *search, guint index, guint goal)
{
    const HxCorner *corner = &search->board->corners[index];

    hx_bits_add(&search->visited, index);
    for (guint i = 0; i < corner->n_edges; i++) {
        guint next = corner->neighbour[i];

        if (!hx_bits_has(&search->links, corner->edge[i]) || hx_bits_has(&search->visited, next))
            continue;
        if (next == goal || (!hx_clan_has_building(search->clan, next) && closes_ring(search, next, goal)))
            return TRUE;
    }
    return FALSE;
}

/* Whether a line leads from `index` to an own building and then, if `other_end` is a corner,
 * a second one from there that shares no corner with the first. */
static gboolean finds_line(Search *search, guint index, guint other_end)
{
    const HxCorner *corner = &search->board->corners[index];

    if (hx_clan_has_building(search->clan, index))
        return other_end == HX_NO_INDEX || finds_line(search, other_end, HX_NO_INDEX);
    for (guint i = 0; i < corner->n_edges; i++) {
        guint next = corner->neighbour[i];

        if (!hx_bits_has(&search->links, corner->edge[i]) || hx_bits_has(&search->visited, next))
            continue;
        hx_bits_add(&search->visited, next);
        if (finds_line(search, next, other_end))
            return TRUE;
        hx_bits_remove(&search->visited, next);
    }
    return FALSE;
}

static gboolean is_open_on_ring(const HxBoard *board, const HxClan *clan, HxPiece piece, guint edge)
{
    const guint16 *ends = board->edges[edge].corner;
    Search search = {.board = board, .clan = clan, .links = *hx_clan_pieces(clan, piece)};

    hx_bits_remove(&search.links, edge);
    if (!closes_ring(&search, ends[0], ends[1]))
        return FALSE;
    search.visited = (HxBits){0};
    hx_bits_add(&search.visited, ends[0]);
    hx_bits_add(&search.visited, ends[1]);
    return !finds_line(&search, ends[0], ends[1]);
}

/* The clan's own set, or `scratch` where a ring opens more. */
static inline const HxBits *find_open_links(const HxBoard *board, const HxClan *clan, HxPiece piece,
                                            HxBits *scratch)
{
    if (!clan->has_ring || clan->n_pieces[piece] < RING_LINKS)
        return &clan->open[piece - HX_ROAD];
    *scratch = clan->open[piece - HX_ROAD];
    HX_BITS_FOREACH(edge, hx_clan_pieces(clan, piece), board->edge_words) {
        if (!hx_bits_has(scratch, edge) && is_open_on_ring(board, clan, piece, edge))
            hx_bits_add(scratch, edge);
    }
    return scratch;
}

HxBits hx_clan_find_open_links(const HxBoard *board, const HxClan *clan, HxPiece piece)
{
    HxBits scratch;

    return *find_open_links(board, clan, piece, &scratch);
}

static inline void find_reach_without(const HxRules *rules, const HxState *state, guint clan, HxPiece piece,
                                      guint edge, HxBits *reach)
{
    *reach = state->clans[clan].reach[piece - HX_ROAD];
    hx_state_drop_reach(rules, state, clan, piece, edge, reach);
}

const HxRefusal *hx_moving_check(const HxRules *rules, const HxState *state, const HxMovingSlot *slot,
                                 const HxMove *move)
{
    const HxClan *own = &state->clans[move->clan];
    HxPiece piece = move->verb->piece;
    guint from = hx_place_index(move->arg[0]), to = hx_place_index(move->arg[1]);
    HxBits scratch, reach;

    if (!hx_bits_has(hx_clan_pieces(own, piece), from))
        return &hx_refusal_not_own_piece;
    if (slot->moved >> move->clan & 1)
        return &refusal_moved;
    if (hx_bits_has(&slot->fresh, from))
        return &refusal_fresh;
    if (!hx_bits_has(find_open_links(rules->board, own, piece, &scratch), from))
        return &refusal_closed;
    if (hx_bits_has(&state->linked, to))
        return to == from ? &hx_refusal_must_move : &hx_refusal_taken;
    find_reach_without(rules, state, move->clan, piece, from, &reach);
    return hx_bits_has(&reach, to) ? NULL : &hx_refusal_not_joined;
}

static HxMove *list_destinations(const HxRules *rules, const HxState *state, const HxVerb *verb, guint clan,
                                 guint from, const HxBits *allowed, HxMove *out)
{
    HxMove move = hx_move(verb, clan, hx_edge_place(from), 0);
    HxBits reach;

    find_reach_without(rules, state, clan, verb->piece, from, &reach);
    for (guint i = 0; i < rules->board->edge_words; i++) {
        for (guint64 rest = reach.word[i] & allowed->word[i] & ~state->linked.word[i]; rest; out++) {
            *out = move;
            out->arg[1] = hx_edge_place(64 * i + hx_word_pop(&rest));
        }
    }
    return out;
}

HxMove *hx_moving_list(const HxRules *rules, const HxState *state, const HxMovingSlot *slot,
                       const HxVerb *verb, guint clan, const HxBits *allowed, HxMove *out)
{
    const HxBits *open;
    HxBits scratch;

    if (!state->clans[clan].n_pieces[verb->piece] || slot->moved >> clan & 1)
        return out;
    open = find_open_links(rules->board, &state->clans[clan], verb->piece, &scratch);
    for (guint i = 0; i < rules->board->edge_words; i++) {
        for (guint64 rest = open->word[i] & allowed->word[i] & ~slot->fresh.word[i]; rest;)
            out = list_destinations(rules, state, verb, clan, 64 * i + hx_word_pop(&rest), allowed, out);
    }
    return out;
}

void hx_moving_apply(const HxRules *rules, HxState *state, HxMovingSlot *slot, const HxMove *move,
                     const HxEventKind *kind, HxEvents *events)
{
    HxPiece piece = move->verb->piece;

    slot->moved |= 1U << move->clan;
    hx_state_remove(rules, state, move->arg[0]);
    hx_state_put(rules, state, move->clan, piece, hx_place_index(move->arg[1]));
    HX_REPORT(events, kind, move->clan, .from = move->arg[0], .place = move->arg[1], .what = piece);
    hx_state_announce_placed(rules, state, move->clan, piece, move->arg[1], events);
}

void hx_moving_placed(HxMovingSlot *slot, HxPlace place)
{
    hx_bits_add(&slot->fresh, hx_place_index(place));
}

void hx_moving_removed(HxMovingSlot *slot, HxPlace place)
{
    if (hx_place_kind(place) == HX_PLACE_EDGE)
        hx_bits_remove(&slot->fresh, hx_place_index(place));
}

void hx_moving_turn_begun(HxMovingSlot *slot)
{
    slot->moved = 0;
    slot->fresh = (HxBits){0};
}

const HxRefusal *hx_moving_read_fresh(const HxRules *rules, const HxState *state, HxMovingSlot *slot,
                                      guint clan, HxPiece piece, const char *const *words)
{
    HxPlace place = hx_item_place(rules, words, HX_PLACE_EDGE);

    if (!place)
        return &hx_refusal_bad_item;
    if (!hx_bits_has(hx_clan_pieces(&state->clans[clan], piece), hx_place_index(place)))
        return &hx_refusal_not_own_piece;
    hx_moving_placed(slot, place);
    return NULL;
}

void hx_moving_write_fresh(const HxRules *rules, const HxState *state, const HxMovingSlot *slot, guint clan,
                           HxPiece piece, GPtrArray *items)
{
    HX_BITS_FOREACH(edge, &slot->fresh, rules->board->edge_words) {
        if (hx_bits_has(hx_clan_pieces(&state->clans[clan], piece), edge))
            hx_items_add_place(items, rules, hx_edge_place(edge));
    }
}

const HxRefusal *hx_moving_read_moved(HxMovingSlot *slot, guint clan, const char *const *words)
{
    int moved = hx_item_flag(words);

    if (moved < 0)
        return &hx_refusal_bad_item;
    slot->moved |= moved << clan;
    return NULL;
}
