/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What computer players offer, accept and ask for instead. */
#include "bots/bargain.h"
#include "bots/choice.h"
#include "bots/trading.h"

typedef struct {
    HxCards give, get;
    float value;
} Offer;

/* A search whose first position is a guess at the view. */
static HxSearch *imagine(const HxBot *self, const HxRules *rules, const HxState *view)
{
    HxSearch *search = hx_search_new(rules, &hx_network_trained, NULL);
    HxRandom random = hx_belief_seed_random(rules, view, self->seed);

    hx_belief_sample_state(rules, view, hx_level_get_style(self->level)->counts_cards ? self->belief : NULL,
                           &random, hx_evaluator_get_state(hx_search_get_evaluator(search)));
    return search;
}

/* Changes a guessed hand as little as possible so that it has `cards`. */
static void assume_holding(HxCards *hand, HxCards cards)
{
    HxCards missing = hx_cards_missing(*hand, cards), spare = hx_cards_missing(cards, *hand);

    *hand += missing;
    for (guint n = hx_cards_total(missing); n && spare; n--) {
        guint most = 0;

        for (guint i = 1; i < HX_N_RESOURCES; i++)
            most = hx_cards_get(spare, i) > hx_cards_get(spare, most) ? i : most;
        spare -= hx_cards_of(most, 1);
        *hand -= hx_cards_of(most, 1);
    }
}

/* By how much a trade is better than the least that the bot accepts; 0 for one that is out of the question.
 */
static float weigh_trade(const HxBot *self, const HxRules *rules, const HxState *view, const HxMove *trade)
{
    gboolean on_turn = rules->seat_of[trade->clan] == self->seat;
    guint own = on_turn ? trade->clan : trade->arg[0], other = on_turn ? trade->arg[0] : trade->clan;
    HxCards given = hx_move_get_given(trade), received = hx_move_get_received(trade);
    g_autoptr(HxSearch) search = NULL;
    HxState *state;

    if (self->level == HX_LEVEL_RANDOM || own >= rules->n_clans || other >= rules->n_clans ||
        rules->seat_of[own] != self->seat || hx_trading_is_shunned(rules, view, other) ||
        !hx_cards_cover(view->clans[own].hand, on_turn ? given : received))
        return 0;

    search = imagine(self, rules, view);
    state = hx_evaluator_get_state(hx_search_get_evaluator(search));
    assume_holding(&state->clans[other].hand, on_turn ? received : given);
    if (hx_state_check(rules, state, trade))
        return 0;
    return hx_trading_weigh(search, &hx_level_get_style(self->level)->limits, trade, self->seat);
}

gboolean hx_bot_accepts(const HxBot *self, const HxRules *rules, const HxState *view, const HxMove *trade)
{
    return weigh_trade(self, rules, view, trade) > 0;
}

/* Tries every way to name the open cards, each in one order only, and keeps the best that the bot accepts. */
static void name_open_cards(const HxBot *self, const HxRules *rules, const HxState *view, HxProposal proposal,
                            guint first, Offer *best)
{
    HxCards *side = hx_cards_get(proposal.give, HX_ANY) ? &proposal.give : &proposal.get;

    if (!hx_proposal_has_open_cards(&proposal)) {
        HxMove trade = hx_proposal_get_trade(&proposal, view, self->seat);
        float gain = weigh_trade(self, rules, view, &trade);

        if (gain > best->value)
            *best = (Offer){.give = proposal.get, .get = proposal.give, .value = gain};
        return;
    }
    *side -= hx_cards_of(HX_ANY, 1);
    for (guint resource = first; resource < HX_N_RESOURCES; resource++) {
        *side += hx_cards_of(resource, 1);
        name_open_cards(self, rules, view, proposal, hx_cards_get(*side, HX_ANY) ? resource : 0, best);
        *side -= hx_cards_of(resource, 1);
    }
}

void hx_bot_answer(const HxBot *self, const HxRules *rules, const HxState *view, HxNegotiation *negotiation,
                   guint id, gboolean may_counter)
{
    HxProposal proposal = *hx_negotiation_find(negotiation, id);
    HxMove trade = hx_proposal_get_trade(&proposal, view, self->seat);
    gboolean is_willing = !hx_proposal_has_open_cards(&proposal) && hx_bot_accepts(self, rules, view, &trade);
    Offer counter = {0};

    if (!is_willing && may_counter) {
        /* What it would not do as proposed, it may do for one card more. */
        if (!hx_proposal_has_open_cards(&proposal) &&
            hx_clan_count_resources(&view->clans[proposal.clan]) > hx_cards_total(proposal.give))
            proposal.give += hx_cards_of(HX_ANY, 1);
        name_open_cards(self, rules, view, proposal, 0, &counter);
    }
    if (!counter.give ||
        hx_negotiation_propose(negotiation, rules, view, self->seat, counter.give, counter.get))
        hx_negotiation_reply(negotiation, view, id, self->seat, is_willing);
}

static gboolean find_offer(const HxBot *self, const HxRules *rules, const HxState *view, HxMove *trade)
{
    const HxStyle *style = hx_level_get_style(self->level);
    g_autoptr(HxSearch) search = NULL;

    if (style->bargains)
        return hx_bargain_find_offer(self, rules, view, trade);
    search = imagine(self, rules, view);
    return hx_trading_find_offer(search, &style->limits, trade);
}

gboolean hx_bot_offer(const HxBot *self, const HxRules *rules, const HxState *view, HxCards *give,
                      HxCards *get)
{
    HxMove trade;

    if (self->level == HX_LEVEL_RANDOM || !hx_trading_is_open(rules, view, self->seat) ||
        !find_offer(self, rules, view, &trade))
        return FALSE;
    *give = hx_move_get_given(&trade);
    *get = hx_move_get_received(&trade);
    return TRUE;
}

static guint pick_partner(const HxBot *self, const HxRules *rules, const HxState *view, guint accepted)
{
    g_autoptr(HxSearch) search = imagine(self, rules, view);
    const float *strengths = hx_evaluator_update(hx_search_get_evaluator(search), TRUE)->strengths;
    guint weakest = HX_NOBODY;

    for (guint clan = 0; clan < rules->n_clans; clan++) {
        if (accepted >> clan & 1 && (weakest == HX_NOBODY || strengths[clan] < strengths[weakest]))
            weakest = clan;
    }
    return weakest;
}

gboolean hx_bot_close_offer(const HxBot *self, const HxRules *rules, const HxState *view,
                            HxNegotiation *negotiation, HxMove *trade)
{
    const HxProposal *offer = &negotiation->by_clan[self->seat];
    guint willing = hx_proposal_find_replies(offer, HX_REPLY_WILLING);
    gboolean trades =
        willing != 0 && !hx_negotiation_conclude(negotiation, view, offer->id,
                                                 pick_partner(self, rules, view, willing), trade);

    hx_negotiation_withdraw(negotiation, view, self->seat);
    return trades;
}
