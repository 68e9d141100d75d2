/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What computer players offer, accept and ask for instead. */
#include "bots/belief.h"
#include "bots/search.h"

/* Gains in units of strength. An offer takes everyone's time, so it must be worth more than an answer. */
#define OFFER_MARGIN 0.06F
#define ACCEPT_MARGIN 0.015F
/* Nobody trades with a clan that is this close to the target. */
#define EMBARGO_POINTS 2
#define N_FINALISTS 3

typedef struct {
    HxCards give, get;
    guint partner;
    float value;
} Offer;

static void imagine(const HxBot *self, const HxRules *rules, const HxState *view, HxState *state)
{
    HxRandom random = hx_belief_seed_random(rules, view, self->seed);

    hx_belief_sample_state(rules, view, hx_level_get_limits(self->level)->counts_cards ? self->belief : NULL,
                           &random, state);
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

static gboolean is_about_to_win(const HxRules *rules, const HxState *view, guint clan)
{
    guint points = view->clans[clan].points + view->clans[clan].covered_cards / 2U;

    return points + MIN(EMBARGO_POINTS, rules->target / 5) >= rules->target;
}

/* The clan on turn is judged by what it could build next, since it can spend the cards at once. */
static float judge(const HxBot *self, const HxEvaluation *position)
{
    return hx_search_get_value(hx_level_get_limits(self->level), position, self->seat, 2);
}

/* By how much a trade is better than the least that the bot accepts; 0 for one that is out of the question.
 */
static float weigh_trade(const HxBot *self, const HxRules *rules, const HxState *view, const HxMove *trade)
{
    gboolean on_turn = rules->seat_of[trade->clan] == self->seat;
    guint own = on_turn ? trade->clan : trade->arg[0], other = on_turn ? trade->arg[0] : trade->clan;
    HxCards given = hx_move_get_given(trade), received = hx_move_get_received(trade);
    HxEvaluation before, after;
    HxState state;
    float value;

    if (self->level == HX_LEVEL_RANDOM || own >= rules->n_clans || other >= rules->n_clans ||
        rules->seat_of[own] != self->seat || is_about_to_win(rules, view, other) ||
        !hx_cards_cover(view->clans[own].hand, on_turn ? given : received))
        return 0;

    imagine(self, rules, view, &state);
    assume_holding(&state.clans[other].hand, on_turn ? received : given);
    if (hx_state_check(rules, &state, trade))
        return 0;
    hx_evaluation_init(&before, rules, hx_level_get_limits(self->level)->network, &state);
    hx_evaluation_follow(&after, &before, *trade);
    value = judge(self, &before);
    return judge(self, &after) - (value + ACCEPT_MARGIN * hx_value_get_slope(value));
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

/* Keeps the offer among the finalists if somebody seems to have the cards and to gain by it too. */
static void weigh_offer(const HxBot *self, const HxEvaluation *before, Offer offer, Offer *finalists)
{
    const HxRules *rules = before->rules;
    HxEvaluation after;

    for (offer.partner = 0; offer.partner < rules->n_clans; offer.partner++) {
        HxMove trade = hx_move_trade(self->seat, offer.partner, offer.give, offer.get);
        guint seat = rules->seat_of[offer.partner];
        Offer *worst = finalists;

        if (hx_state_check(rules, &before->state, &trade) ||
            is_about_to_win(rules, &before->state, offer.partner))
            continue;
        hx_evaluation_follow(&after, before, trade);
        if (hx_evaluation_get_value(&after, seat) <= hx_evaluation_get_value(before, seat))
            continue;

        offer.value = hx_evaluation_get_value(&after, self->seat);
        for (guint i = 1; i < N_FINALISTS; i++)
            worst = finalists[i].value < worst->value ? &finalists[i] : worst;
        if (offer.value > worst->value)
            *worst = offer;
        return;
    }
}

gboolean hx_bot_offer(const HxBot *self, const HxRules *rules, const HxState *view, HxCards *give,
                      HxCards *get)
{
    Offer finalists[N_FINALISTS];
    HxEvaluation before, after;
    HxState state;
    gboolean found = FALSE;
    float bar;

    if (self->level == HX_LEVEL_RANDOM || !rules->traits.player_trade || view->stage != HX_STAGE_BUILD ||
        view->trade_closed || view->n_owed || view->turn != self->seat || !view->clans[self->seat].hand ||
        is_about_to_win(rules, view, self->seat))
        return FALSE;

    imagine(self, rules, view, &state);
    hx_evaluation_init(&before, rules, hx_level_get_limits(self->level)->network, &state);
    for (guint i = 0; i < N_FINALISTS; i++)
        finalists[i] = (Offer){.value = -G_MAXFLOAT};
    /* One or two cards for one; a `second` of HX_N_RESOURCES stands for none. */
    for (guint first = 0; first < HX_N_RESOURCES; first++) {
        for (guint second = first; second <= HX_N_RESOURCES; second++) {
            HxCards cards = hx_cards_of(first, 1) + hx_cards_of(second, second < HX_N_RESOURCES);

            for (guint i = 0; i < HX_N_RESOURCES && hx_cards_cover(state.clans[self->seat].hand, cards); i++)
                weigh_offer(self, &before, (Offer){.give = cards, .get = hx_cards_of(i, 1)}, finalists);
        }
    }

    bar = judge(self, &before);
    bar += OFFER_MARGIN * hx_value_get_slope(bar);
    for (const Offer *each = finalists; each < finalists + N_FINALISTS; each++) {
        float value;

        if (!each->give)
            continue;
        hx_evaluation_follow(&after, &before,
                             hx_move_trade(self->seat, each->partner, each->give, each->get));
        value = judge(self, &after);
        if (value > bar) {
            bar = value;
            *give = each->give;
            *get = each->get;
            found = TRUE;
        }
    }
    return found;
}

static guint pick_partner(const HxBot *self, const HxRules *rules, const HxState *view, guint accepted)
{
    guint weakest = HX_NOBODY;
    HxEvaluation position;
    HxState state;

    imagine(self, rules, view, &state);
    hx_evaluation_init(&position, rules, &hx_network_trained, &state);
    for (guint clan = 0; clan < rules->n_clans; clan++) {
        if (accepted >> clan & 1 &&
            (weakest == HX_NOBODY || position.clans[clan].strength < position.clans[weakest].strength))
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
