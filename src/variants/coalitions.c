/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The Coalitions of Catan, by Stephen Pasteris and Marianna Pasteris: two clans for each player. */
#include "variants/mechanic-helpers.h"

typedef struct G_GNUC_MAY_ALIAS {
    guint8 swapped; /* only needed where a swap does not close its stage */
} Slot;

#define SLOT(rules, state) HX_SLOT(Slot, rules, state, HX_ID_coalitions)

static const HxVerb verb_swap, verb_abandon, verb_keep;

static const HxRefusal refusal_swapped = {N_("There is only one swap in a turn.")};
static const HxRefusal refusal_nothing_to_swap = {
    N_("A swap needs a card from each of your clans, and the two cards must differ.")};
static const HxRefusal refusal_no_free_end = {N_("A road or ship can only be deserted from an open end.")};

static const HxEventKind event_swap = {
    .name = "swap", .text = N_("{clan} swaps with {other}: {lost} for {gained}."), .flow = HX_FLOW_TRADED};
static const HxEventKind event_abandon[HX_N_PIECES] = {
    [HX_ROAD] = {.name = "abandon", .text = N_("{clan} deserts a road.")},
    [HX_SHIP] = {.name = "abandon", .text = N_("{clan} deserts a ship.")},
    [HX_SETTLEMENT] = {.name = "abandon", .text = N_("{clan} deserts a settlement ({place}).")},
    [HX_CITY] = {.name = "abandon", .text = N_("{clan} deserts a city ({place}).")},
};
static const HxEventKind event_robbed = {
    .name = "robbed", .text = N_("{clan} is robbed: {lost}."), .flow = HX_FLOW_STOLEN};
static const HxEventKind event_keep = {
    .name = "keep", .text = N_("{clan} keeps the stolen card: {gained}."), .flow = HX_FLOW_STOLEN};

static guint get_partner(const HxRules *rules, guint clan)
{
    return clan < rules->n_seats ? clan + rules->n_seats : clan - rules->n_seats;
}

static const HxRefusal *check_swap(const HxRules *rules, const HxState *state, const HxMove *move)
{
    if (SLOT(rules, state)->swapped)
        return &refusal_swapped;
    if (move->arg[0] == move->arg[1])
        return &hx_refusal_same_resource;
    if (!hx_cards_get(state->clans[move->clan].hand, move->arg[0]))
        return &hx_refusal_no_card;
    return hx_cards_get(state->clans[get_partner(rules, move->clan)].hand, move->arg[1])
               ? NULL
               : &hx_refusal_partner_lacks;
}

static const HxRefusal *explain_swap(const HxRules *rules, const HxState *state, const HxVerb *self,
                                     guint clan)
{
    return SLOT(rules, state)->swapped ? &refusal_swapped : &refusal_nothing_to_swap;
}

static HxMove *list_swaps(const HxRules *rules, const HxState *state, guint clan, HxMove *out)
{
    if (SLOT(rules, state)->swapped)
        return out;
    return hx_list_exchanges(&verb_swap, clan, hx_cards_kinds(state->clans[clan].hand),
                             hx_cards_kinds(state->clans[get_partner(rules, clan)].hand), out);
}

static void apply_swap(const HxRules *rules, HxState *state, HxMove *move, HxEvents *events)
{
    HxCards give = hx_cards_of(move->arg[0], 1), get = hx_cards_of(move->arg[1], 1);
    guint partner = get_partner(rules, move->clan);

    state->clans[move->clan].hand += get - give;
    state->clans[partner].hand += give - get;
    if (rules->traits.ordered_stages)
        state->stage = HX_STAGE_TRADE;
    else
        SLOT(rules, state)->swapped = TRUE;
    HX_REPORT_BETWEEN(events, &event_swap, move->clan, partner, .lost = give, .gained = get);
}

static const HxVerb verb_swap = {
    .name = "swap",
    .label = N_("Swap cards"),
    .art = "action-swap",
    .args = {HX_ARG_RESOURCE, HX_ARG_RESOURCE},
    .flags = HX_VERB_OF_SEAT,
    .stage = HX_STAGE_SWAP,
    .check = check_swap,
    .explain = explain_swap,
    .list = list_swaps,
    .apply = apply_swap,
};

static gboolean has_free_end(const HxBoard *board, const HxClan *clan, guint edge)
{
    for (guint end = 0; end < 2; end++) {
        guint corner = board->edges[edge].corner[end];

        if (!hx_clan_has_building(clan, corner) &&
            hx_is_one_way(hx_clan_ways_at(clan, &board->corners[corner])))
            return TRUE;
    }
    return FALSE;
}

static const HxRefusal *check_abandon(const HxRules *rules, const HxState *state, const HxMove *move)
{
    guint owner;
    HxPiece piece = hx_state_get_piece(rules, state, move->arg[0], &owner);

    if (owner != move->clan)
        return &hx_refusal_not_own_piece;
    return piece > HX_SHIP || has_free_end(rules->board, &state->clans[owner], hx_place_index(move->arg[0]))
               ? NULL
               : &refusal_no_free_end;
}

static HxMove *list_abandons(const HxRules *rules, const HxState *state, guint clan, HxMove *out)
{
    const HxBoard *board = rules->board;
    const HxClan *own = &state->clans[clan];

    for (guint i = 0; i < board->corner_words; i++)
        out = hx_list_word(&verb_abandon, clan, hx_corner_place(64 * i), hx_clan_buildings_word(own, i), out);
    if (!own->n_pieces[HX_SHIP])
        return hx_list_places(&verb_abandon, clan, HX_PLACE_EDGE, &own->open[0], board->edge_words, out);
    /* A road and a ship that meet are both open, but neither end is free. */
    for (guint i = 0; i < board->edge_words; i++) {
        for (guint64 rest = own->open[0].word[i] | own->open[1].word[i]; rest;) {
            guint edge = 64 * i + hx_word_pop(&rest);

            if (has_free_end(board, own, edge))
                *out++ = hx_move(&verb_abandon, clan, hx_edge_place(edge), 0);
        }
    }
    return out;
}

static void apply_abandon(const HxRules *rules, HxState *state, HxMove *move, HxEvents *events)
{
    HxPiece piece = hx_state_get_piece(rules, state, move->arg[0], NULL);

    hx_state_remove(rules, state, move->arg[0]);
    HX_REPORT(events, &event_abandon[piece], move->clan, .place = move->arg[0], .what = piece);
}

static const HxVerb verb_abandon = {
    .name = "abandon",
    /* Translators: a button; the clan takes one of its own pieces off the board. */
    .label = N_("Desert a piece"),
    .art = "action-abandon",
    .args = {HX_ARG_PLACE},
    .places = HX_PLACE_CORNER | HX_PLACE_EDGE,
    .flags = HX_VERB_REMOVES_PIECE,
    .stage = HX_STAGE_DESERTION,
    .check = check_abandon,
    .list = list_abandons,
    .apply = apply_abandon,
};

static const HxDecisionKind decision_keep = {
    .name = "keep",
    .prompt = {.one = N_("{clan}, choose which of your clans keeps the stolen card.")},
    .may_be_of_seat = TRUE,
};

static gboolean stolen(const HxRules *rules, HxState *state, const HxDecision *theft, guint victim,
                       HxEvents *events)
{
    if (!theft->of_seat)
        return FALSE;
    hx_state_owe(state, (HxDecision){.kind = hx_rules_index_decision(rules, &decision_keep),
                                     .clan = theft->clan,
                                     .count = 1,
                                     .of_seat = TRUE});
    HX_REPORT(events, &event_robbed, victim, .lost = state->in_transit);
    return TRUE;
}

static HxMove *list_keeps(const HxRules *rules, const HxState *state, guint clan, HxMove *out)
{
    *out++ = hx_move(&verb_keep, clan, 0, 0);
    *out++ = hx_move(&verb_keep, get_partner(rules, clan), 0, 0);
    return out;
}

static void apply_keep(const HxRules *rules, HxState *state, HxMove *move, HxEvents *events)
{
    hx_state_answer(state);
    HX_REPORT(events, &event_keep, move->clan, .gained = state->in_transit);
    state->clans[move->clan].hand += state->in_transit;
    state->in_transit = 0;
    hx_state_tell(rules, state, HX_MOMENT_ROBBED, HX_NOBODY, move->clan, HX_PLACE_NONE);
}

static const HxVerb verb_keep = {
    .name = "keep",
    .label = N_("Keep the card"),
    .answers = {&decision_keep},
    .list = list_keeps,
    .apply = apply_keep,
};

static const HxRefusal *read_swapped(const HxRules *rules, HxState *state, guint clan,
                                     const char *const *words)
{
    SLOT(rules, state)->swapped = hx_item_flag(words) > 0;
    return hx_item_flag(words) < 0 ? &hx_refusal_bad_item : NULL;
}

static void write_swapped(const HxRules *rules, const HxState *state, guint clan, GPtrArray *items)
{
    hx_items_add_flag(items, SLOT(rules, state)->swapped);
}

static const HxKey key_swapped = {HX_GROUP_TURN, "swapped", read_swapped, write_swapped};

/* A stolen card is in no hand exactly while the one decision owed is who keeps it. */
static gboolean open_position(const HxRules *rules, HxState *state, HxFault *fault)
{
    guint keeps = 0;

    for (guint i = 0; i < state->n_owed; i++)
        keeps += rules->decisions[state->owed[i].kind] == &decision_keep;
    if (hx_cards_total(state->in_transit) != keeps ||
        (keeps && (state->n_owed > 1 || !state->owed[0].of_seat)))
        return hx_fault(fault, &hx_refusal_impossible, HX_GROUP_TURN, 0, "stolen", HX_PLACE_NONE);
    return TRUE;
}

static void turn_begun(const HxRules *rules, HxState *state)
{
    SLOT(rules, state)->swapped = FALSE;
}

static void configure(HxTraits *traits)
{
    traits->clans_per_seat = 2;
    traits->award_points = 1;
    traits->open_hands = TRUE;
    traits->player_trade = FALSE;
    traits->has_stages = traits->ordered_stages = TRUE;
    traits->wins_off_turn = TRUE;
}

static const char *tip(const HxVerb *verb)
{
    if (verb == &verb_swap)
        return N_("Once a turn, before anything else, your two clans may swap one card for one card.");
    if (verb == &verb_abandon)
        return N_(
            "Before building you may take your own pieces off the board, for instance to make room for your other clan. Nothing is refunded.");
    return NULL;
}

const HxMechanic hx_mechanic_coalitions = {
    .name = "coalitions",
    .title = N_("Coalitions"),
    .summary = N_("Each player runs two clans, and both must reach the target."),
    .kind = HX_MECHANIC_VARIANT,
    .theme = HX_THEME_CLANS,
    .id = HX_ID_coalitions,
    .slot_size = sizeof(Slot),
    .verbs = HX_VERBS(&verb_swap, &verb_abandon, &verb_keep),
    .decisions = HX_DECISIONS(&decision_keep),
    .keys = HX_KEYS(&key_swapped),
    .configure = configure,
    .open = open_position,
    .stolen = stolen,
    .turn_begun = turn_begun,
    .tip = tip,
};
