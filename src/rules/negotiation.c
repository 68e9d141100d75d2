/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "rules/negotiation.h"

#include "rules/refusals.h"

#include <glib/gi18n.h>

static const HxRefusal refusal_withdrawn = {N_("That offer no longer stands.")};
static const HxRefusal refusal_open_cards = {N_("Answer with a counter-offer that names the cards.")};
const HxRefusal hx_refusal_not_agreed = {N_("Both sides must agree to a trade.")};

static gboolean is_on_turn(const HxState *view, guint clan)
{
    return clan == view->active;
}

static gboolean is_asked(const HxRules *rules, const HxState *view, guint clan, guint other)
{
    return other != clan && !hx_state_is_gone(view, rules->seat_of[other]) &&
           (is_on_turn(view, clan) || is_on_turn(view, other));
}

/* The rules are asked about a trade that both sides could pay for. */
const HxRefusal *hx_negotiation_check_time(const HxRules *rules, const HxState *view, guint clan)
{
    HxCards ore = hx_cards_of(HX_ORE, 1), wool = hx_cards_of(HX_WOOL, 1);
    guint partner = clan;

    if (clan >= rules->n_clans)
        return &hx_refusal_not_in_game;
    if (!rules->traits.player_trade)
        return &hx_refusal_no_player_trade;
    for (guint other = 0; other < rules->n_clans && is_on_turn(view, clan); other++)
        partner = is_asked(rules, view, clan, other) ? other : partner;

    HxState able = *view;
    HxMove trade = hx_move_trade(view->active, partner, ore, wool);

    able.clans[trade.clan].hand = ore;
    able.clans[partner].hand = wool;
    return hx_state_check(rules, &able, &trade);
}

static gboolean is_possible_side(const HxRules *rules, HxCards cards)
{
    HxCards most = rules->full_bank + hx_cards_of(HX_ANY, HX_MAX_OPEN_CARDS);

    return cards < hx_cards_of(HX_ANY + 1, 1) && !(cards & HX_CARDS_GUARD) && hx_cards_cover(most, cards);
}

const HxRefusal *hx_negotiation_check(const HxRules *rules, const HxState *view, guint clan, HxCards give,
                                      HxCards get)
{
    const HxRefusal *refusal = hx_negotiation_check_time(rules, view, clan);

    if (refusal)
        return refusal;
    if (!give || !get)
        return &hx_refusal_gift;
    if (!is_possible_side(rules, give) || !is_possible_side(rules, get))
        return &hx_refusal_too_many;
    for (guint resource = 0; resource < HX_N_RESOURCES; resource++) {
        if (hx_cards_get(give, resource) && hx_cards_get(get, resource))
            return &hx_refusal_same_resource;
    }

    HxCards hand = view->clans[clan].hand;

    if (!hx_cards_cover(hand, hx_cards_named(give)) || hx_cards_total(hand) < hx_cards_total(give))
        return &hx_refusal_cost;
    return NULL;
}

static void set_own_reply(HxNegotiation *self, const HxState *view, guint clan, HxReply reply)
{
    if (self->by_clan[view->active].replies[clan] != HX_REPLY_NOT_ASKED)
        self->by_clan[view->active].replies[clan] = reply;
}

/* How many cards a clan holds is public, and without any it can neither accept nor counter. */
static HxReply get_first_reply(const HxRules *rules, const HxState *view, guint clan, guint other)
{
    if (!is_asked(rules, view, clan, other))
        return HX_REPLY_NOT_ASKED;
    return hx_clan_count_resources(&view->clans[other]) > 0 ? HX_REPLY_PENDING : HX_REPLY_DECLINED;
}

const HxRefusal *hx_negotiation_propose(HxNegotiation *self, const HxRules *rules, const HxState *view,
                                        guint clan, HxCards give, HxCards get)
{
    const HxRefusal *refusal = hx_negotiation_check(rules, view, clan, give, get);

    if (refusal)
        return refusal;
    if (is_on_turn(view, clan))
        hx_negotiation_clear(self);
    else
        set_own_reply(self, view, clan, HX_REPLY_COUNTERED);

    HxProposal *proposal = &self->by_clan[clan];

    *proposal = (HxProposal){.id = ++self->last_id, .clan = clan, .give = give, .get = get};
    for (guint other = 0; other < rules->n_clans; other++)
        proposal->replies[other] = get_first_reply(rules, view, clan, other);
    return NULL;
}

void hx_negotiation_withdraw(HxNegotiation *self, const HxState *view, guint clan)
{
    if (self->by_clan[clan].id == 0)
        return;
    if (is_on_turn(view, clan)) {
        hx_negotiation_clear(self);
    } else {
        self->by_clan[clan] = (HxProposal){0};
        set_own_reply(self, view, clan, HX_REPLY_DECLINED);
    }
}

void hx_negotiation_clear(HxNegotiation *self)
{
    memset(self->by_clan, 0, sizeof self->by_clan);
}

const HxRefusal *hx_negotiation_reply(HxNegotiation *self, const HxState *view, guint id, guint clan,
                                      gboolean is_willing)
{
    const HxProposal *proposal = hx_negotiation_find(self, id);

    if (!proposal)
        return &refusal_withdrawn;
    if (clan >= HX_MAX_CLANS || proposal->replies[clan] == HX_REPLY_NOT_ASKED)
        return &hx_refusal_partner;
    if (is_willing && hx_proposal_has_open_cards(proposal))
        return &refusal_open_cards;
    if (is_willing && !hx_cards_cover(view->clans[clan].hand, proposal->get))
        return &hx_refusal_cost;
    if (proposal->replies[clan] == HX_REPLY_COUNTERED)
        hx_negotiation_withdraw(self, view, clan);
    self->by_clan[proposal->clan].replies[clan] = is_willing ? HX_REPLY_WILLING : HX_REPLY_DECLINED;
    return NULL;
}

const HxRefusal *hx_negotiation_conclude(const HxNegotiation *self, const HxState *view, guint id,
                                         guint partner, HxMove *trade)
{
    const HxProposal *proposal = hx_negotiation_find(self, id);

    if (!proposal)
        return &refusal_withdrawn;
    if (partner >= HX_MAX_CLANS || proposal->replies[partner] != HX_REPLY_WILLING)
        return &hx_refusal_not_agreed;
    *trade = hx_proposal_get_trade(proposal, view, partner);
    return NULL;
}

const HxProposal *hx_negotiation_find(const HxNegotiation *self, guint id)
{
    for (guint clan = 0; clan < HX_MAX_CLANS && id != 0; clan++) {
        if (self->by_clan[clan].id == id)
            return &self->by_clan[clan];
    }
    return NULL;
}

gboolean hx_negotiation_is_open(const HxNegotiation *self)
{
    for (guint clan = 0; clan < HX_MAX_CLANS; clan++) {
        if (self->by_clan[clan].id != 0)
            return TRUE;
    }
    return FALSE;
}

guint hx_proposal_find_replies(const HxProposal *self, HxReply reply)
{
    guint clans = 0;

    for (guint clan = 0; clan < HX_MAX_CLANS; clan++)
        clans |= (guint) (self->replies[clan] == reply) << clan;
    return clans;
}

HxMove hx_proposal_get_trade(const HxProposal *self, const HxState *view, guint partner)
{
    return is_on_turn(view, self->clan) ? hx_move_trade(self->clan, partner, self->give, self->get)
                                        : hx_move_trade(partner, self->clan, self->get, self->give);
}
