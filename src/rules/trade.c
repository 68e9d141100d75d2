/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Trade with the bank and between players. */
#include "rules/engine.h"

static const HxRefusal refusal_below_rates = {
    N_("Only the bank trades now, and you have too few cards of any one kind for its rates.")};

static inline HxCards get_price(const HxState *state, const HxMove *move)
{
    return state->clans[move->clan].rates & hx_cards_of(move->arg[0], 0xff);
}

static const HxRefusal *check_bank(const HxRules *rules, const HxState *state, const HxMove *move)
{
    if (state->trade_closed)
        return &hx_refusal_trade_closed;
    if (move->arg[0] == move->arg[1])
        return &hx_refusal_same_resource;
    if (!hx_cards_get(state->bank, move->arg[1]))
        return &hx_refusal_bank_empty;
    return hx_cards_cover(state->clans[move->clan].hand, get_price(state, move)) ? NULL : &hx_refusal_cost;
}

static inline guint64 find_payable_kinds(const HxClan *clan)
{
    return hx_cards_reaching(clan->hand, clan->rates) & HX_CARDS(0x80, 0x80, 0x80, 0x80, 0x80);
}

/* Where players may trade too, nobody asks: any card will do for an offer. */
static const HxRefusal *explain_bank(const HxRules *rules, const HxState *state, const HxVerb *self,
                                     guint clan)
{
    for (guint own = rules->seat_of[clan]; own < rules->n_clans; own += rules->n_seats) {
        if (find_payable_kinds(&state->clans[own]))
            return &hx_refusal_bank_empty;
    }
    return &refusal_below_rates;
}

static HxMove *list_bank(const HxRules *rules, const HxState *state, guint clan, HxMove *out)
{
    guint64 gives = find_payable_kinds(&state->clans[clan]);

    return gives && !state->trade_closed
               ? hx_list_exchanges(&hx_verb_bank, clan, gives, hx_cards_kinds(state->bank), out)
               : out;
}

static void apply_bank(const HxRules *rules, HxState *state, HxMove *move, HxEvents *events)
{
    HxCards price = get_price(state, move), card = hx_cards_of(move->arg[1], 1);

    hx_state_pay(state, move->clan, price - card);
    HX_REPORT(events, &hx_event_bank, move->clan, .lost = price, .gained = card);
}

const HxVerb hx_verb_bank = {
    .name = "bank",
    .label = N_("Trade with the bank"),
    .art = "action-bank",
    .args = {HX_ARG_RESOURCE, HX_ARG_RESOURCE},
    .stage = HX_STAGE_TRADE,
    .check = check_bank,
    .explain = explain_bank,
    .list = list_bank,
    .apply = apply_bank,
};

HxMove hx_move_trade(guint clan, guint partner, HxCards give, HxCards get)
{
    HxMove move = hx_move(&hx_verb_trade, clan, partner, 0);

    for (guint resource = 0; resource < HX_N_RESOURCES; resource++) {
        move.give[resource] = hx_cards_get(give, resource);
        move.get[resource] = hx_cards_get(get, resource);
    }
    return move;
}

static HxCards pack(const guint8 *counts)
{
    return HX_CARDS(counts[0], counts[1], counts[2], counts[3], counts[4]);
}

HxCards hx_move_get_given(const HxMove *move)
{
    return pack(move->give);
}

HxCards hx_move_get_received(const HxMove *move)
{
    return pack(move->get);
}

static gboolean holds(const HxClan *clan, HxCards cards)
{
    return !(cards & HX_CARDS_GUARD) && hx_cards_cover(clan->hand, cards);
}

static const HxRefusal *check_trade(const HxRules *rules, const HxState *state, const HxMove *move)
{
    HxCards give = pack(move->give), get = pack(move->get);
    guint partner = move->arg[0];

    if (!rules->traits.player_trade)
        return &hx_refusal_no_player_trade;
    if (state->stage == HX_STAGE_PAIRED)
        return &hx_refusal_paired_trade;
    if (state->trade_closed)
        return &hx_refusal_trade_closed;
    if (partner == move->clan)
        return &hx_refusal_partner;
    if (hx_state_is_gone(state, rules->seat_of[partner]))
        return &hx_refusal_gone;
    if (!give || !get)
        return &hx_refusal_gift;
    for (guint resource = 0; resource < HX_N_RESOURCES; resource++) {
        if (move->give[resource] && move->get[resource])
            return &hx_refusal_same_resource;
    }
    if (!holds(&state->clans[move->clan], give))
        return &hx_refusal_cost;
    return holds(&state->clans[partner], get) ? NULL : &hx_refusal_partner_lacks;
}

static void apply_trade(const HxRules *rules, HxState *state, HxMove *move, HxEvents *events)
{
    HxCards give = pack(move->give), get = pack(move->get);

    state->clans[move->clan].hand += get - give;
    state->clans[move->arg[0]].hand += give - get;
    HX_REPORT_BETWEEN(events, &hx_event_trade, move->clan, move->arg[0], .lost = give, .gained = get);
    hx_state_tell(rules, state, HX_MOMENT_TRADED, move->clan, move->arg[0], HX_PLACE_NONE);
}

const HxVerb hx_verb_trade = {
    .name = "trade",
    .label = N_("Trade with a player"),
    .art = "action-trade",
    .args = {HX_ARG_CLAN, HX_ARG_OFFER},
    .stage = HX_STAGE_TRADE,
    .check = check_trade,
    .apply = apply_trade,
};
