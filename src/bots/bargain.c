/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "bots/bargain.h"

#include "bots/playout.h"
#include "bots/trading.h"

#define N_GUESSES 8
#define N_FINALISTS 16
/* Of one or two cards. Larger offers gain little more, and are hard for a person to weigh. */
#define N_BUNDLES (HX_N_RESOURCES * (HX_N_RESOURCES + 3) / 2)
/* In units of strength: what building at once may add to a trade that looks even at first. */
#define HOPE 0.03F

typedef struct {
    HxCards give, get;
    guint n_taken;        /* the guesses in which somebody agrees */
    guint guess, partner; /* one of them, and who */
    float promise;        /* the gains at first sight, added up over those guesses */
} Offer;

typedef struct {
    const HxRules *rules;
    guint seat;
    HxSearch *search;
    HxState guesses[N_GUESSES];
    Offer offers[N_BUNDLES * N_BUNDLES];
    guint n_offers;
} Bargain;

static void list_offers(Bargain *self, HxCards hand)
{
    HxCards bundles[N_BUNDLES];
    guint n = 0;

    for (guint first = 0; first < HX_N_RESOURCES; first++) {
        bundles[n++] = hx_cards_of(first, 1);
        for (guint second = first; second < HX_N_RESOURCES; second++)
            bundles[n++] = hx_cards_of(first, 1) + hx_cards_of(second, 1);
    }
    for (const HxCards *give = bundles; give < bundles + n; give++) {
        for (const HxCards *get = bundles; get < bundles + n && hx_cards_cover(hand, *give); get++)
            self->offers[self->n_offers++] = (Offer){.give = *give, .get = *get};
    }
}

static const HxEvaluation *enter_guess(const Bargain *self, guint guess)
{
    HxEvaluator *evaluator = hx_search_get_evaluator(self->search);

    *hx_evaluator_get_state(evaluator) = self->guesses[guess];
    return hx_evaluator_update(evaluator, TRUE);
}

static void ask_around(const Bargain *self, const HxEvaluation *before, guint guess, Offer *offer)
{
    const HxRules *rules = self->rules;
    float value = hx_evaluation_get_value(before, self->seat), best = -G_MAXFLOAT;

    for (guint partner = 0; partner < rules->n_clans; partner++) {
        HxMove trade = hx_move_trade(self->seat, partner, offer->give, offer->get);
        const HxEvaluation *after = hx_trading_follow(before, &trade);
        guint seat = rules->seat_of[partner];

        if (!after ||
            hx_evaluation_get_value(after, seat) <=
                hx_trading_get_price(hx_evaluation_get_value(before, seat)) ||
            hx_evaluation_get_value(after, self->seat) <= best)
            continue;
        best = hx_evaluation_get_value(after, self->seat);
        offer->guess = guess;
        offer->partner = partner;
    }
    if (best > -G_MAXFLOAT) {
        offer->n_taken++;
        offer->promise += best - value + HOPE * hx_value_get_slope(value);
    }
}

/* Takes the most promising one off the list. Its `n_taken` is 0 if nobody would agree to any. */
static Offer pop_finalist(Bargain *self)
{
    Offer *best = self->offers, finalist;

    for (Offer *each = self->offers; each < self->offers + self->n_offers; each++)
        best = each->n_taken && (!best->n_taken || each->promise > best->promise) ? each : best;
    finalist = *best;
    best->n_taken = 0;
    return finalist;
}

/* What the trade adds to the best that the seat can do in this turn; 0 if that is too little to ask for. */
static float weigh_finalist(const Bargain *self, guint guess, HxMove trade)
{
    const HxSearchLimits *limits = &hx_playout_limits;
    const HxEvaluation *before = enter_guess(self, guess);
    float without = hx_search_get_value(self->search, limits, before, self->seat, limits->last_depth);
    float with = hx_search_get_value(self->search, limits, hx_evaluation_follow(before, trade), self->seat,
                                     limits->last_depth);

    return with > hx_trading_get_bar(without) ? with - without : 0;
}

gboolean hx_bargain_find_offer(const HxBot *bot, const HxRules *rules, const HxState *view, HxMove *trade)
{
    g_autoptr(HxSearch) search = hx_search_new(rules, &hx_network_trained, bot->cancellable);
    g_autofree Bargain *self = g_new0(Bargain, 1);
    HxRandom random = hx_belief_seed_random(rules, view, bot->seed);
    float best = 0;

    self->rules = rules;
    self->seat = bot->seat;
    self->search = search;
    list_offers(self, view->clans[bot->seat].hand);
    for (guint guess = 0; guess < N_GUESSES; guess++) {
        const HxEvaluation *before;

        hx_belief_sample_state(rules, view, bot->belief, &random, &self->guesses[guess]);
        before = enter_guess(self, guess);
        for (guint i = 0; i < self->n_offers; i++)
            ask_around(self, before, guess, &self->offers[i]);
    }
    for (guint i = 0; i < N_FINALISTS; i++) {
        Offer offer = pop_finalist(self);
        HxMove move = hx_move_trade(bot->seat, offer.partner, offer.give, offer.get);
        float gain = offer.n_taken ? (float) offer.n_taken * weigh_finalist(self, offer.guess, move) : 0;

        if (gain > best) {
            best = gain;
            *trade = move;
        }
    }
    return best > 0;
}
