/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Opening a position from outside: everything that play relies on is checked here. */
#include "rules/engine.h"

gboolean hx_fault(HxFault *fault, const HxRefusal *refusal, HxGroup group, guint clan, const char *key,
                  HxPlace place)
{
    if (fault)
        *fault = (HxFault){refusal, group, clan, key, place};
    return FALSE;
}

static gboolean turn_fault(HxFault *fault, const char *key)
{
    return hx_fault(fault, &hx_refusal_impossible, HX_GROUP_TURN, 0, key, HX_PLACE_NONE);
}

/* `taken` holds the places of the pieces checked so far. */
static const HxRefusal *check_piece(const HxBoard *board, HxPiece piece, guint index, const HxBits *taken)
{
    if (hx_bits_has(taken, index))
        return &hx_refusal_taken;
    if (piece == HX_SHIP)
        return hx_bits_has(&board->sea_edges, index) ? NULL : &hx_refusal_needs_sea;
    if (!hx_bits_has(piece == HX_ROAD ? &board->land_edges : &board->land_corners, index))
        return &hx_refusal_needs_land;
    for (guint i = 0; piece != HX_ROAD && i < board->corners[index].n_edges; i++) {
        if (hx_bits_has(taken, board->corners[index].neighbour[i]))
            return &hx_refusal_too_close;
    }
    return NULL;
}

static gboolean check_pieces(const HxRules *rules, const HxState *state, HxFault *fault)
{
    const HxBoard *board = rules->board;
    gboolean is_fresh = state->stage == HX_STAGE_SETUP && state->setup_step == 0;
    HxBits edges = {0}, corners = {0};

    for (guint clan = 0; clan < rules->n_clans; clan++) {
        for (HxPiece piece = HX_ROAD; piece < HX_N_PIECES; piece++) {
            gboolean is_link = piece <= HX_SHIP;
            HxBits *taken = is_link ? &edges : &corners;
            guint count = 0;

            HX_BITS_FOREACH(index, hx_clan_pieces(&state->clans[clan], piece),
                            is_link ? board->edge_words : board->corner_words) {
                const HxRefusal *refusal =
                    is_fresh ? &hx_refusal_pieces_in_setup : check_piece(board, piece, index, taken);

                if (!refusal && ++count > hx_piece_limit(rules, piece))
                    refusal = &hx_refusal_too_many;
                if (refusal)
                    return hx_fault(fault, refusal, HX_GROUP_CLAN, clan, hx_piece_keys[piece],
                                    is_link ? hx_edge_place(index) : hx_corner_place(index));
                hx_bits_add(taken, index);
            }
        }
    }
    return TRUE;
}

/* Takes `cards` out of `box` if they are there. */
static gboolean take_from(HxCards *box, HxCards cards)
{
    if (cards & HX_CARDS_GUARD || !hx_cards_cover(*box, cards))
        return FALSE;
    *box -= cards;
    return TRUE;
}

static gboolean check_cards(const HxRules *rules, const HxState *state, HxFault *fault)
{
    HxCards bank = rules->full_bank, deck = rules->full_deck;

    for (guint index = 0; index < rules->n_clans; index++) {
        const HxClan *clan = &state->clans[index];
        const char *key = NULL;

        if (!take_from(&bank, clan->hand))
            key = "hand";
        else if (!take_from(&deck, clan->cards))
            key = "cards";
        else if (!take_from(&deck, clan->new_cards))
            key = "new-cards";
        else if (!take_from(&deck, hx_cards_of(HX_KNIGHT, clan->knights)))
            key = "knights";
        if (key)
            return hx_fault(fault, &hx_refusal_too_many, HX_GROUP_CLAN, index, key, HX_PLACE_NONE);
        if (clan->hand && hx_state_is_gone(state, rules->seat_of[index]))
            return hx_fault(fault, &hx_refusal_gone, HX_GROUP_CLAN, index, "hand", HX_PLACE_NONE);
    }
    if (!take_from(&deck, state->deck))
        return hx_fault(fault, &hx_refusal_too_many, HX_GROUP_GAME, 0, "deck", HX_PLACE_NONE);
    if (state->in_transit && (!take_from(&bank, state->in_transit) || !rules->with.stolen[0]))
        return turn_fault(fault, "stolen");
    return TRUE;
}

/* Whether some verb could have sent a figure to that kind of place. */
static gboolean can_stand_on(const HxRules *rules, const char *figure, HxPlaceKind kind)
{
    for (const HxVerb *const *verb = rules->answer_verbs[HX_OWED_ROBBER]; *verb; verb++) {
        if ((*verb)->places & kind && g_str_equal((*verb)->name, figure))
            return TRUE;
    }
    return FALSE;
}

static gboolean check_figure(const HxRules *rules, const HxState *state, const char *figure, HxPlace place,
                             HxFault *fault)
{
    gboolean is_robber = g_str_equal(figure, "robber");
    const HxRefusal *refusal = NULL;

    if (place == HX_PLACE_NONE)
        return TRUE;
    if (place == HX_PLACE_FRAME || !can_stand_on(rules, figure, hx_place_kind(place)))
        refusal = &hx_refusal_wrong_place;
    else if (hx_place_kind(place) == HX_PLACE_EDGE)
        refusal = hx_state_get_port(rules, state, place) ? NULL : &hx_refusal_wrong_place;
    else if (hx_bits_has(&rules->board->land_hexes, hx_place_index(place)) != is_robber)
        refusal = is_robber ? &hx_refusal_needs_land : &hx_refusal_needs_sea;
    else if (state->tiles[hx_place_index(place)].hidden)
        refusal = &hx_refusal_face_down;
    return !refusal || hx_fault(fault, refusal, HX_GROUP_BOARD, 0, figure, place);
}

static gboolean check_board(const HxRules *rules, const HxState *state, HxFault *fault)
{
    const HxBoard *board = rules->board;
    HxBits ports = {0};

    for (guint hex = 0; hex < board->n_hexes; hex++) {
        const HxTile *tile = &state->tiles[hex];

        if (tile->terrain >= HX_N_TERRAINS || (tile->number && !hx_is_disc(tile->number))) {
            static const char rows[][2] = {"a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m",
                                           "n", "o", "p", "q", "r", "s", "t", "u", "v", "w", "x", "y", "z"};

            return hx_fault(fault, &hx_refusal_impossible, HX_GROUP_BOARD, 0, rows[board->hexes[hex].row],
                            hx_hex_place(hex));
        }
    }
    for (const HxPort *port = state->ports; port < state->ports + state->n_ports; port++) {
        if (!hx_board_is_coast(board, port->edge) || hx_bits_has(&ports, port->edge))
            return hx_fault(fault,
                            hx_bits_has(&ports, port->edge) ? &hx_refusal_taken : &hx_refusal_needs_coast,
                            HX_GROUP_BOARD, 0, "ports", hx_edge_place(port->edge));
        hx_bits_add(&ports, port->edge);
    }
    return check_figure(rules, state, "robber", state->robber, fault) &&
           check_figure(rules, state, "pirate", state->pirate, fault);
}

gboolean hx_state_may_owe(const HxRules *rules, const HxState *state, const HxDecision *decision)
{
    const HxDecisionKind *kind = rules->decisions[decision->kind];

    if (!kind || decision->clan >= rules->n_clans || !decision->count ||
        hx_state_is_gone(state, rules->seat_of[decision->clan]))
        return FALSE;
    if (decision->of_seat &&
        (decision->clan >= rules->n_seats || rules->traits.clans_per_seat == 1 || !kind->may_be_of_seat))
        return FALSE;
    if (kind->has_other && (decision->other >= rules->n_clans || decision->other == decision->clan))
        return FALSE;
    if (decision->count > 1 && !kind->prompt.many)
        return FALSE;
    if (state->stage == HX_STAGE_OVER ||
        (decision->kind <= HX_OWED_START_PIECE && state->stage != HX_STAGE_SETUP))
        return FALSE;
    return kind->places ? hx_board_has_place(rules->board, decision->place, kind->places) : !decision->place;
}

static gboolean check_turn(const HxRules *rules, const HxState *state, HxFault *fault)
{
    HxStage stage = state->stage;
    gboolean is_interlude = stage == HX_STAGE_PAIRED || stage == HX_STAGE_SPECIAL;
    guint everyone = (1U << rules->n_seats) - 1;

    if (stage >= HX_N_STAGES ||
        (stage >= HX_STAGE_SWAP && stage <= HX_STAGE_DESERTION && !rules->traits.has_stages) ||
        (is_interlude && stage != rules->traits.interlude))
        return hx_fault(fault, &hx_refusal_not_in_game, HX_GROUP_TURN, 0, "stage", HX_PLACE_NONE);
    if (state->turn >= rules->n_seats || state->gone >= everyone)
        return turn_fault(fault, "player");
    if (stage >= HX_STAGE_ROLL && stage <= HX_STAGE_BUILD && hx_state_is_gone(state, state->turn))
        return hx_fault(fault, &hx_refusal_gone, HX_GROUP_TURN, 0, "player", HX_PLACE_NONE);
    if (is_interlude && state->active != state->turn &&
        (state->active >= rules->n_seats || hx_state_is_gone(state, state->active)))
        return turn_fault(fault, "builder");
    if (stage == HX_STAGE_OVER && state->winner != HX_NOBODY && state->winner >= rules->n_seats)
        return turn_fault(fault, "winner");
    if (state->setup_step > 2 * rules->n_clans)
        return turn_fault(fault, "setup-step");
    for (guint i = 0; i < state->n_owed; i++) {
        if (!hx_state_may_owe(rules, state, &state->owed[i]))
            return turn_fault(fault, "owed");
    }
    return TRUE;
}

/* Whether `count` settlements fit on `sites`, from corner `from` on. */
static gboolean has_room(const HxBoard *board, const HxBits *sites, guint from, guint count)
{
    int corner = hx_bits_next(sites, board->corner_words, from);
    HxBits rest = *sites;

    if (count == 0 || corner < 0)
        return count == 0;
    for (guint i = 0; i < board->corners[corner].n_edges; i++)
        hx_bits_remove(&rest, board->corners[corner].neighbour[i]);
    return has_room(board, &rest, corner + 1, count - 1) || has_room(board, sites, corner + 1, count);
}

static gboolean check_starting_room(const HxRules *rules, const HxState *state, HxFault *fault)
{
    HxBits land = rules->board->land_corners;
    guint needed = 2 * rules->n_clans;

    for (guint i = 0; i < rules->board->corner_words; i++)
        land.word[i] &= ~rules->no_start.word[i];
    /* Every other corner is always free to take, so only a tiny map needs the search. */
    if (state->stage != HX_STAGE_SETUP || hx_bits_count(&land) >= 2 * needed ||
        has_room(rules->board, &land, 0, needed))
        return TRUE;
    return hx_fault(fault, &hx_refusal_no_starting_room, HX_GROUP_TURN, 0, "stage", HX_PLACE_NONE);
}

/* A starting piece that is owed with no step named belongs to the first round. */
static void complete_setup_step(HxState *state)
{
    for (guint i = 0; i < state->n_owed && state->stage == HX_STAGE_SETUP && state->setup_step == 0; i++) {
        if (state->owed[i].kind <= HX_OWED_START_PIECE)
            state->setup_step = state->owed[i].clan + 1;
    }
}

gboolean hx_state_open(const HxRules *rules, HxState *state, HxFault *fault)
{
    gboolean must_be_won = state->stage == HX_STAGE_OVER && state->winner == HX_NOBODY;

    complete_setup_step(state);
    if (!check_turn(rules, state, fault) || !check_board(rules, state, fault) ||
        !check_pieces(rules, state, fault) || !check_cards(rules, state, fault) ||
        !check_starting_room(rules, state, fault))
        return FALSE;

    if (must_be_won)
        state->stage = HX_STAGE_BUILD;
    if (state->stage != HX_STAGE_SETUP)
        state->setup_step = 0;
    if (state->stage != HX_STAGE_SPECIAL && state->stage != HX_STAGE_PAIRED)
        state->active = state->turn;
    else if (state->stage == HX_STAGE_SPECIAL && state->active == state->turn)
        state->active = hx_state_next_seat(rules, state, state->turn);
    hx_state_derive(rules, state);
    for (const HxMechanic *const *each = rules->mechanics; *each; each++) {
        if ((*each)->open && !(*each)->open(rules, state, fault))
            return FALSE;
    }
    if (rules->runner && !rules->runner->open(rules, state, fault))
        return FALSE;
    state->unjudged = TRUE;
    hx_state_settle(rules, state, NULL);
    return !must_be_won || state->stage == HX_STAGE_OVER || turn_fault(fault, "winner");
}
