/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "invariants.h"

#include "record/notation.h"

void assert_consistent(const HxRules *rules, const HxState *state)
{
    HxCards resources = state->bank + state->in_transit, cards = state->deck;
    HxState reopened = *state;
    HxFault fault;

    for (const HxClan *clan = state->clans; clan < state->clans + rules->n_clans; clan++) {
        g_assert_false(clan->hand & HX_CARDS_GUARD);
        resources += clan->hand;
        cards += clan->cards + clan->new_cards + hx_cards_of(HX_KNIGHT, clan->knights);
        for (HxPiece piece = HX_ROAD; piece < HX_N_PIECES; piece++) {
            g_assert_cmpuint(hx_bits_count(hx_clan_pieces(clan, piece)), ==, clan->n_pieces[piece]);
            g_assert_cmpuint(clan->n_pieces[piece], <=, hx_piece_limit(rules, piece));
        }
    }
    g_assert_false(state->bank & HX_CARDS_GUARD);
    g_assert_cmphex(resources, ==, rules->full_bank);
    g_assert_true(hx_cards_cover(rules->full_deck, cards));
    /* A written rule can take played knights out of the game. */
    for (HxCard card = rules->written[0] ? HX_POINT : HX_KNIGHT; card <= HX_POINT && !state->gone; card++)
        g_assert_cmpuint(hx_cards_get(cards, card), ==, hx_cards_get(rules->full_deck, card));

    if (!hx_state_open(rules, &reopened, &fault))
        g_error("%s: %s", fault.key, fault.refusal->text);
    g_assert_true(hx_state_equal(&reopened, state));
}

static guint get_far_end(const HxBoard *board, guint edge, guint corner)
{
    return board->edges[edge].corner[board->edges[edge].corner[0] == corner];
}

static guint walk_plainly(const HxRules *rules, const HxState *state, guint clan, guint corner, HxPiece by,
                          HxBits *used)
{
    const HxCorner *at = &rules->board->corners[corner];
    guint builder, best = 0;

    hx_state_get_piece(rules, state, hx_corner_place(corner), &builder);
    if (by && builder != HX_NOBODY && builder != clan)
        return 0;
    for (guint i = 0; i < at->n_edges; i++) {
        guint owner, length, edge = at->edge[i];
        HxPiece link = hx_state_get_piece(rules, state, hx_edge_place(edge), &owner);

        if (owner != clan || hx_bits_has(used, edge) || (by && link != by && builder != clan))
            continue;
        hx_bits_add(used, edge);
        length = 1 + walk_plainly(rules, state, clan, get_far_end(rules->board, edge, corner), link, used);
        hx_bits_remove(used, edge);
        best = MAX(best, length);
    }
    return best;
}

/* Whether a link could join at one of the edge's ends, were the one on `lifted` not there. */
static gboolean joins_plainly(const HxRules *rules, const HxState *state, guint clan, HxPiece link,
                              guint edge, guint lifted)
{
    for (guint end = 0; end < 2; end++) {
        guint builder, corner = rules->board->edges[edge].corner[end];
        const HxCorner *at = &rules->board->corners[corner];

        hx_state_get_piece(rules, state, hx_corner_place(corner), &builder);
        if (builder == clan)
            return TRUE;
        for (guint i = 0; i < at->n_edges && builder == HX_NOBODY; i++) {
            if (at->edge[i] != lifted && hx_bits_has(hx_clan_pieces(&state->clans[clan], link), at->edge[i]))
                return TRUE;
        }
    }
    return FALSE;
}

static gboolean is_beside_pirate(const HxRules *rules, const HxState *state, guint edge)
{
    const guint16 *hexes = rules->board->edges[edge].hex;

    return state->pirate == hx_hex_place(hexes[0]) || state->pirate == hx_hex_place(hexes[1]);
}

/* Whoever may lay or move a link somewhere may do so on exactly the edges that the rule describes. */
static void assert_links_go_where_they_join(const HxRules *rules, const HxState *state, HxMove move)
{
    gboolean moves = (move.verb->flags & HX_VERB_MOVES_PIECE) != 0;
    HxPiece link = move.verb->piece;

    for (guint edge = 0; edge < rules->board->n_edges; edge++) {
        gboolean fits = link == HX_ROAD ? hx_bits_has(&rules->board->land_edges, edge)
                                        : hx_bits_has(&rules->board->sea_edges, edge) &&
                                              !is_beside_pirate(rules, state, edge);
        gboolean legal = fits && !hx_bits_has(&state->linked, edge) &&
                         joins_plainly(rules, state, move.clan, link, edge,
                                       moves ? hx_place_index(move.arg[0]) : HX_NO_INDEX);

        move.arg[moves] = hx_edge_place(edge);
        g_assert_cmpint(hx_state_check(rules, state, &move) == NULL, ==, legal);
    }
}

void assert_matches_reference(const HxRules *rules, const HxState *state)
{
    static HxMove moves[HX_MAX_MOVES];
    guint count = hx_state_list(rules, state, moves);

    for (guint clan = 0; clan < rules->n_clans; clan++) {
        guint best = 0;
        HxBits edges = {0};

        HX_BITS_FOREACH(corner, &state->clans[clan].touched, HX_BITS_WORDS) {
            guint length = walk_plainly(rules, state, clan, corner, HX_NO_PIECE, &edges);

            best = MAX(best, length);
        }
        g_assert_cmpuint(state->clans[clan].route, ==, best);
        hx_state_trace_route(rules, state, clan, &edges);
        g_assert_cmpuint(hx_bits_count(&edges), ==, best);
    }
    for (guint i = 0; i < count && state->stage != HX_STAGE_SETUP; i++) {
        const HxMove *move = &moves[i];
        gboolean is_repeat =
            i > 0 && move[-1].verb == move->verb && (!move->arg[1] || move[-1].arg[0] == move->arg[0]);

        if ((move->verb->piece == HX_ROAD || move->verb->piece == HX_SHIP) && !is_repeat)
            assert_links_go_where_they_join(rules, state, *move);
    }
}

static guint list_arguments(const HxRules *rules, const HxVerb *verb, HxArgKind kind, guint16 *values)
{
    const HxBoard *board = rules->board;
    guint count = 0;

    if (kind != HX_ARG_PLACE) {
        /* Past the valid ones too. */
        for (; count < (kind == HX_ARG_NONE                            ? 1
                        : kind == HX_ARG_DISC || kind == HX_ARG_NUMBER ? 14
                                                                       : 7);
             count++)
            values[count] = count;
        return count;
    }
    for (guint i = 0; i <= board->n_corners && verb->places & HX_PLACE_CORNER; i++)
        values[count++] = hx_corner_place(i);
    for (guint i = 0; i <= board->n_edges && verb->places & HX_PLACE_EDGE; i++)
        values[count++] = hx_edge_place(i);
    for (guint i = 0; i <= board->n_hexes && verb->places & HX_PLACE_HEX; i++)
        values[count++] = hx_hex_place(i);
    values[count++] = HX_PLACE_FRAME;
    return count;
}

/* A move of the seat as a whole is listed under the left clan. */
static HxMove as_listed(const HxRules *rules, const HxState *state, HxMove move)
{
    gboolean names_keeper = state->in_transit != 0;

    if (move.clan < rules->n_seats ||
        !(state->n_owed ? state->owed[0].of_seat && !names_keeper : move.verb->flags & HX_VERB_OF_SEAT))
        return move;
    if (move.verb->args[1] == HX_ARG_RESOURCE)
        return hx_move(move.verb, rules->seat_of[move.clan], move.arg[1], move.arg[0]);
    move.clan = rules->seat_of[move.clan];
    return move;
}

static void assert_verb_is_listed(const HxRules *rules, const HxState *state, const HxVerb *verb,
                                  const HxMove *moves, guint count)
{
    guint16 firsts[2 * HX_MAX_EDGES + 4], seconds[2 * HX_MAX_EDGES + 4];
    guint n_firsts = list_arguments(rules, verb, verb->args[0], firsts);
    guint n_seconds = list_arguments(rules, verb, verb->args[1], seconds);

    for (guint clan = 0; clan < rules->n_clans; clan++) {
        for (guint first = 0; first < n_firsts; first++) {
            /* One try is enough to see that a piece that is not the clan's cannot move. */
            gboolean is_foreign = verb->flags & HX_VERB_MOVES_PIECE &&
                                  !hx_bits_has(hx_clan_pieces(&state->clans[clan], verb->piece),
                                               hx_place_index(firsts[first]) % HX_MAX_EDGES);

            for (guint second = 0; second < (is_foreign ? 1 : n_seconds); second++) {
                HxMove move = hx_move(verb, clan, firsts[first], seconds[second]);
                guint found = 0;

                if (hx_state_check(rules, state, &move))
                    continue;
                move = as_listed(rules, state, move);
                for (guint i = 0; i < count; i++)
                    found += hx_move_same(&move, &moves[i]);
                if (found != 1)
                    g_error("“%s” is legal and listed %u times", hx_move_to_string(rules, &move), found);
            }
        }
    }
}

void assert_list_matches_check(const HxRules *rules, const HxState *state)
{
    static HxMove moves[HX_MAX_MOVES], seen[HX_MAX_MOVES];
    guint count = hx_state_list(rules, state, moves);
    HxState view;

    hx_state_view(rules, state, hx_state_get_decider(rules, state), &view);
    g_assert_cmpuint(hx_state_list(rules, &view, seen), ==, count);
    for (guint i = 0; i < count; i++) {
        const HxRefusal *refusal = hx_state_check(rules, state, &moves[i]);

        if (refusal)
            g_error("“%s” is listed and refused: %s", hx_move_to_string(rules, &moves[i]), refusal->text);
        g_assert_true(hx_move_same(&moves[i], &seen[i]));
    }
    for (const HxVerb *const *verb = rules->verbs; *verb; verb++) {
        if (*verb != &hx_verb_trade && *verb != &hx_verb_forfeit)
            assert_verb_is_listed(rules, state, *verb, moves, count);
    }
}

void assert_events_explain(const HxRules *rules, const HxState *state, const HxMove *move)
{
    HxState told = *state, silent = *state;
    HxMove chanced = *move, given;
    HxCards hands[HX_MAX_CLANS];
    HxEvents events;

    hx_state_apply(rules, &told, &chanced, &events);
    /* Giving the result that chance would give leads to the same place, generator included. */
    given = chanced;
    g_assert_null(hx_state_check(rules, state, &given));
    hx_state_apply(rules, &silent, &given, NULL);
    g_assert_true(hx_state_equal(&told, &silent));

    for (guint clan = 0; clan < rules->n_clans; clan++)
        hands[clan] = state->clans[clan].hand;
    for (const HxEvent *event = events.at; event < events.at + events.n; event++) {
        if (event->kind->flow == HX_FLOW_NONE || event->kind->flow == HX_FLOW_BLOCKED)
            continue;
        hands[event->clan] += event->gained - event->lost;
        if (event->other != HX_NOBODY && event->kind->flow != HX_FLOW_SPENT)
            hands[event->other] -= event->gained - event->lost;
    }
    for (guint clan = 0; clan < rules->n_clans; clan++)
        g_assert_cmphex(hands[clan], ==, told.clans[clan].hand);
}
