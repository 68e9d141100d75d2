/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "bots/trading.h"

/* Gains in units of strength. An offer takes everyone's time, so it must be worth more than an answer. */
#define OFFER_MARGIN 0.06F
#define ACCEPT_MARGIN 0.015F
#define EMBARGO_POINTS 2
#define N_FINALISTS 3
/* The clan on turn is judged by what it could build next, since it can spend the cards at once. */
#define DEPTH 2

typedef struct {
    HxMove trade;
    float value;
} Offer;

gboolean hx_trading_is_shunned(const HxRules *rules, const HxState *state, guint clan)
{
    guint points = state->clans[clan].points + state->clans[clan].covered_cards / 2U;

    return points + MIN(EMBARGO_POINTS, rules->target / 5) >= rules->target;
}

gboolean hx_trading_is_open(const HxRules *rules, const HxState *state, guint seat)
{
    return rules->traits.player_trade && state->stage == HX_STAGE_BUILD && !state->trade_closed &&
           !state->n_owed && state->turn == seat && state->clans[seat].hand &&
           !hx_trading_is_shunned(rules, state, seat);
}

float hx_trading_get_price(float value)
{
    return value + ACCEPT_MARGIN * hx_value_get_slope(value);
}

float hx_trading_get_bar(float value)
{
    return value + OFFER_MARGIN * hx_value_get_slope(value);
}

const HxEvaluation *hx_trading_follow(const HxEvaluation *before, const HxMove *trade)
{
    guint partner = trade->arg[0];

    if (!hx_cards_cover(before->state.clans[partner].hand, hx_move_get_received(trade)) ||
        hx_state_check(before->rules, &before->state, trade) ||
        hx_trading_is_shunned(before->rules, &before->state, partner))
        return NULL;
    return hx_evaluation_follow(before, *trade);
}

float hx_trading_weigh(HxSearch *search, const HxSearchLimits *limits, const HxMove *trade, guint seat)
{
    const HxEvaluation *before = hx_evaluator_update(hx_search_get_evaluator(search), TRUE);
    float value = hx_search_get_value(search, limits, before, seat, DEPTH);

    return hx_search_get_value(search, limits, hx_evaluation_follow(before, *trade), seat, DEPTH) -
           hx_trading_get_price(value);
}

/* Keeps the offer among the finalists if somebody seems to have the cards and to gain by it too. */
static void weigh_offer(const HxEvaluation *before, HxCards give, HxCards get, Offer *finalists)
{
    const HxRules *rules = before->rules;

    for (guint partner = 0; partner < rules->n_clans; partner++) {
        Offer offer = {hx_move_trade(before->state.turn, partner, give, get), 0}, *worst = finalists;
        guint seat = rules->seat_of[partner];
        const HxEvaluation *after = hx_trading_follow(before, &offer.trade);

        if (!after || hx_evaluation_get_value(after, seat) <= hx_evaluation_get_value(before, seat))
            continue;

        offer.value = hx_evaluation_get_value(after, before->state.turn);
        for (guint i = 1; i < N_FINALISTS; i++)
            worst = finalists[i].value < worst->value ? &finalists[i] : worst;
        if (offer.value > worst->value)
            *worst = offer;
        return;
    }
}

gboolean hx_trading_find_offer(HxSearch *search, const HxSearchLimits *limits, HxMove *trade)
{
    const HxEvaluation *before = hx_evaluator_update(hx_search_get_evaluator(search), TRUE);
    guint seat = before->state.turn;
    Offer finalists[N_FINALISTS];
    gboolean found = FALSE;
    float bar;

    for (guint i = 0; i < N_FINALISTS; i++)
        finalists[i] = (Offer){.value = -G_MAXFLOAT};
    /* One or two cards for one; a `second` of HX_N_RESOURCES stands for none. */
    for (guint first = 0; first < HX_N_RESOURCES; first++) {
        for (guint second = first; second <= HX_N_RESOURCES; second++) {
            HxCards cards = hx_cards_of(first, 1) + hx_cards_of(second, second < HX_N_RESOURCES);

            for (guint i = 0; i < HX_N_RESOURCES && hx_cards_cover(before->state.clans[seat].hand, cards);
                 i++)
                weigh_offer(before, cards, hx_cards_of(i, 1), finalists);
        }
    }

    bar = hx_trading_get_bar(hx_search_get_value(search, limits, before, seat, DEPTH));
    for (const Offer *each = finalists; each < finalists + N_FINALISTS; each++) {
        float value;

        if (!each->trade.verb)
            continue;
        value = hx_search_get_value(search, limits, hx_evaluation_follow(before, each->trade), seat, DEPTH);
        if (value > bar) {
            bar = value;
            *trade = each->trade;
            found = TRUE;
        }
    }
    return found;
}
