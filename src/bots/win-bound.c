/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The most points that a turn could still bring, counted generously. */
#include "bots/win-bound.h"

#include "bots/economy.h"

/* What written rules or face-down tiles might give a clan besides. */
#define CARDS_FROM_ANYWHERE 6
#define PIECES_FROM_RULES 2

/* The most that a clan could still do. */
typedef struct {
    guint buildings, links, point_cards;
    gboolean can_settle, has_knight;
} Means;

static gboolean can_play(const HxClan *clan, HxCard card)
{
    return !clan->played_card && hx_cards_get(clan->cards, card);
}

static guint count_monopoly(const HxRules *rules, const HxState *state, guint clan)
{
    guint most = 0;

    for (guint resource = 0; resource < HX_N_RESOURCES; resource++) {
        guint count = 0;

        for (guint other = 0; other < rules->n_clans; other++)
            count += other == clan ? 0 : hx_cards_get(state->clans[other].hand, resource);
        most = MAX(most, count);
    }
    return most;
}

static gboolean has_hidden_tile(const HxRules *rules, const HxState *state)
{
    for (guint hex = 0; hex < rules->board->n_hexes; hex++) {
        if (state->tiles[hex].hidden)
            return TRUE;
    }
    return FALSE;
}

/* Cards that it could still come by, taken to be of any kind that it likes. */
static guint count_windfalls(const HxRules *rules, const HxState *state, guint clan)
{
    const HxClan *own = &state->clans[clan];
    guint cards = can_play(own, HX_YEAR_OF_PLENTY) ? 2 : (guint) can_play(own, HX_KNIGHT);

    if (can_play(own, HX_MONOPOLY))
        cards = MAX(cards, count_monopoly(rules, state, clan));
    for (const HxDecision *owed = state->owed; owed < state->owed + state->n_owed; owed++)
        cards += rules->seat_of[owed->clan] == state->active ? owed->count : 0;
    if (rules->traits.clans_per_seat > 1 && (state->stage <= HX_STAGE_SWAP || !rules->traits.ordered_stages))
        cards++;
    return cards + (rules->written[0] || has_hidden_tile(rules, state) ? CARDS_FROM_ANYWHERE : 0);
}

static Means find_means(const HxRules *rules, const HxState *state, guint clan)
{
    HxClan own = state->clans[clan];
    gboolean can_build = state->stage != HX_STAGE_ROLL;
    guint windfalls = count_windfalls(rules, state, clan), cards = hx_cards_total(own.hand) + windfalls;
    guint free_pieces = rules->written[0] ? PIECES_FROM_RULES : 0;
    Means means = {free_pieces, free_pieces, .can_settle = free_pieces > 0,
                   .has_knight = can_play(&own, HX_KNIGHT)};

    /* The robber may leave a port. */
    if (hx_place_kind(state->robber) == HX_PLACE_EDGE || hx_place_kind(state->pirate) == HX_PLACE_EDGE)
        own.rates = HX_CARDS(2, 2, 2, 2, 2);
    means.links += can_play(&own, HX_ROAD_BUILDING) ? 2 : 0;
    if (hx_state_get_owed(rules, state) == &hx_decision_free_piece)
        means.links += state->owed[0].count;
    if (!can_build)
        return means;
    means.can_settle |= hx_clan_count_lacking(&own, hx_verb_settlement.cost) <= windfalls;
    if (means.can_settle || hx_clan_count_lacking(&own, hx_verb_city.cost) <= windfalls)
        means.buildings += cards / hx_cards_total(hx_verb_settlement.cost);
    if (means.can_settle || hx_clan_count_lacking(&own, hx_verb_road.cost) <= windfalls ||
        (rules->traits.has_ships && hx_clan_count_lacking(&own, hx_link_cost(rules, HX_SHIP)) <= windfalls))
        means.links += cards / hx_cards_total(hx_verb_road.cost);
    /* Any other card could be drawn instead, until those are used up. */
    if (hx_cards_total(state->deck) - hx_cards_get(state->deck, HX_POINT) <
        cards / hx_cards_total(hx_verb_buy.cost))
        means.point_cards =
            MIN(cards / hx_cards_total(hx_verb_buy.cost), hx_cards_get(state->deck, HX_POINT));
    return means;
}

/* `can_cut`: the seat may put a building on a route, or take one away. */
static gboolean could_take(const HxRules *rules, const HxState *state, guint index, guint clan,
                           const Means *means, gboolean can_cut)
{
    const HxAward *award = rules->awards[index];
    const HxClan *own = &state->clans[clan];
    guint holder = state->holder[index];
    guint needed = holder == HX_NOBODY ? award->minimum : award->measure(award, rules, state, holder) + 1;
    guint links = own->n_pieces[HX_ROAD] + own->n_pieces[HX_SHIP] + means->links;

    if (rules->written[0])
        return TRUE;
    if (award == &hx_award_largest_army)
        return means->has_knight && own->knights + 1U >= needed;
    if (award == &hx_award_longest_route)
        return links >= (can_cut ? award->minimum : needed);
    return award->measure(award, rules, state, clan) + hx_cards_total(own->hand) +
               count_windfalls(rules, state, clan) >=
           needed;
}

static guint count_award_points(const HxRules *rules, const HxState *state, const Means *means)
{
    gboolean can_cut = FALSE;
    guint points = 0;

    for (guint side = 0; side < rules->traits.clans_per_seat; side++)
        can_cut |= means[side].can_settle;
    for (guint i = 0; rules->awards[i]; i++) {
        gboolean is_possible = FALSE;

        if (state->holder[i] != HX_NOBODY && rules->seat_of[state->holder[i]] == state->active)
            continue;
        for (guint side = 0; side < rules->traits.clans_per_seat; side++)
            is_possible |= could_take(rules, state, i, hx_rules_get_clan(rules, state->active, side),
                                      &means[side], can_cut);
        points += is_possible ? rules->traits.award_points : 0;
    }
    return points;
}

/* Of mechanics: what the best site has, for each settlement, or all that written rules have left. */
static guint count_other_points(const HxRules *rules, const HxState *state, guint clan, const Means *means)
{
    guint points = 0;

    HX_HOOK_FOREACH(each, rules, points) {
        guint most = (*each)->most_points ? (*each)->most_points(*each, rules) : 0;
        guint earned = (*each)->points(*each, rules, state, clan);

        points += most > earned ? most - earned : 0;
    }
    return means->can_settle ? points : 0;
}

gboolean hx_win_is_conceivable(const HxRules *rules, const HxState *state)
{
    Means means[2];
    guint awards;

    if (state->stage == HX_STAGE_SETUP || state->stage == HX_STAGE_SPECIAL)
        return FALSE;
    for (guint side = 0; side < rules->traits.clans_per_seat; side++)
        means[side] = find_means(rules, state, hx_rules_get_clan(rules, state->active, side));
    awards = count_award_points(rules, state, means);
    for (guint side = 0; side < rules->traits.clans_per_seat; side++) {
        guint clan = hx_rules_get_clan(rules, state->active, side);

        if (state->clans[clan].points + means[side].buildings + means[side].point_cards + awards +
                count_other_points(rules, state, clan, &means[side]) <
            rules->target)
            return FALSE;
    }
    return TRUE;
}

/* The corners from which the clan could lay one of that many links, if nothing were in its way. */
static HxBits find_footholds(const HxBoard *board, const HxClan *clan, guint links)
{
    HxBits reached = {0};

    for (guint i = 0; i < board->corner_words && links; i++)
        reached.word[i] = clan->touched.word[i] | hx_clan_pieces(clan, HX_SETTLEMENT)->word[i] |
                          hx_clan_pieces(clan, HX_CITY)->word[i];
    for (; links > 1; links--) {
        HxBits front = reached;

        HX_BITS_FOREACH(corner, &front, board->corner_words) {
            for (guint i = 0; i < board->corners[corner].n_edges; i++)
                hx_bits_add(&reached, board->corners[corner].neighbour[i]);
        }
    }
    return reached;
}

/* Whether the clan's links lead from `edge` to one of the corners, without passing a building of its own. */
static gboolean leads_to(const HxBoard *board, const HxClan *clan, guint edge, const HxBits *corners,
                         HxBits *seen)
{
    if (hx_bits_has(seen, edge) || !(hx_bits_has(hx_clan_pieces(clan, HX_ROAD), edge) ||
                                     hx_bits_has(hx_clan_pieces(clan, HX_SHIP), edge)))
        return FALSE;
    hx_bits_add(seen, edge);
    for (guint end = 0; end < 2; end++) {
        guint index = board->edges[edge].corner[end];

        if (hx_bits_has(corners, index))
            return TRUE;
        for (guint i = 0; i < board->corners[index].n_edges && !hx_clan_has_building(clan, index); i++) {
            if (leads_to(board, clan, board->corners[index].edge[i], corners, seen))
                return TRUE;
        }
    }
    return FALSE;
}

gboolean hx_win_may_need(const HxRules *rules, const HxState *state, const HxMove *move)
{
    const HxClan *own = &state->clans[move->clan];
    guint partner = (move->clan + rules->n_seats) % rules->n_clans, owner, links;
    HxBits footholds, seen = {0};
    HxPiece piece;

    if (!(move->verb->flags & HX_VERB_REMOVES_PIECE) || rules->written[0] || partner == move->clan)
        return TRUE;
    piece = hx_state_get_piece(rules, state, move->arg[0], &owner);
    if (piece > HX_SHIP || owner != move->clan ||
        own->n_pieces[piece] + find_means(rules, state, owner).links > hx_piece_limit(rules, piece) ||
        rules->traits.has_ships)
        return TRUE;
    /* Where no supply runs out, a road is only in the way of the partner's. */
    links = find_means(rules, state, partner).links;
    footholds = find_footholds(rules->board, &state->clans[partner], links);
    return leads_to(rules->board, own, hx_place_index(move->arg[0]), &footholds, &seen);
}
