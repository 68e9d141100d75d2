/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Trade offers, from the moment they are made until they become a move or lapse. */
#include "model/game-private.h"

#include "rules/refusals.h"

const HxOffer *hx_game_get_offer(HxGame *self)
{
    g_return_val_if_fail(HX_IS_GAME(self), NULL);
    return self->has_offer ? &self->offer : NULL;
}

static HxMove get_trade(const HxOffer *offer, guint partner)
{
    return hx_move_trade(offer->clan, partner, offer->give, offer->get);
}

static gboolean is_asked(HxGame *self, guint clan, guint partner)
{
    guint seat = self->rules->seat_of[partner];

    return seat != self->rules->seat_of[clan] && !hx_state_is_gone(self->state, seat);
}

static HxAnswer ask(HxGame *self, guint partner)
{
    HxMove trade = get_trade(&self->offer, partner);
    gboolean possible = hx_state_check(self->rules, self->state, &trade) == NULL;
    HxState view;

    /* People who lack the cards are spared a click only where that tells nobody anything. */
    if (hx_game_is_persons(self, partner))
        return possible || hx_game_has_covering(self) ? HX_ANSWER_PENDING : HX_ANSWER_DECLINED;

    HxBot bot = hx_game_get_bot(self, self->rules->seat_of[partner], &view);
    return possible && hx_bot_accepts(&bot, self->rules, &view, &trade) ? HX_ANSWER_WILLING
                                                                        : HX_ANSWER_DECLINED;
}

/* A bit for each clan. */
static guint find_answers(HxGame *self, HxAnswer answer)
{
    guint clans = 0;

    for (guint clan = 0; clan < self->rules->n_clans; clan++)
        clans |= (guint) (self->offer.answers[clan] == answer) << clan;
    return clans;
}

/* Once no person is left to answer, a computer trades with another or drops its offer. */
static void publish_answers(HxGame *self)
{
    guint willing = find_answers(self, HX_ANSWER_WILLING);

    if (!hx_game_is_persons(self, self->offer.clan) && find_answers(self, HX_ANSWER_PENDING) == 0) {
        self->has_offer = FALSE;
        if (willing != 0) {
            HxState view;
            HxBot bot = hx_game_get_bot(self, self->rules->seat_of[self->offer.clan], &view);
            HxMove trade = get_trade(&self->offer, hx_bot_pick_partner(&bot, self->rules, &view, willing));

            if (hx_game_commit(self, &trade) == NULL)
                return;
        }
    }
    hx_game_publish(self, 0, NULL);
}

void hx_game_open_offer(HxGame *self, guint clan, HxCards give, HxCards get)
{
    self->offer = (HxOffer){.clan = clan, .give = give, .get = get};
    self->has_offer = TRUE;
    for (guint partner = 0; partner < self->rules->n_clans; partner++)
        if (is_asked(self, clan, partner))
            self->offer.answers[partner] = ask(self, partner);
    publish_answers(self);
}

const HxRefusal *hx_game_make_offer(HxGame *self, guint clan, HxCards give, HxCards get)
{
    g_return_val_if_fail(HX_IS_GAME(self) && clan < self->rules->n_clans, &hx_refusal_not_in_game);

    guint partner = 0;

    while (partner + 1 < self->rules->n_clans && !is_asked(self, clan, partner))
        partner++;

    HxMove trade = hx_move_trade(clan, partner, give, get);
    const HxRefusal *refusal = hx_game_check(self, &trade);

    if (refusal == NULL)
        hx_game_open_offer(self, clan, give, get);
    return refusal;
}

static HxAnswer get_answer(HxGame *self, guint partner)
{
    return self->has_offer && partner < self->rules->n_clans ? self->offer.answers[partner]
                                                             : HX_ANSWER_NOT_ASKED;
}

/* Whoever looked at their cards to answer has done so. */
static void end_look(HxGame *self, guint partner)
{
    if (self->viewer == self->rules->seat_of[partner])
        hx_game_return_screen(self);
}

const HxRefusal *hx_game_accept_offer(HxGame *self, guint partner)
{
    g_return_val_if_fail(HX_IS_GAME(self), &hx_refusal_partner);

    HxAnswer answer = get_answer(self, partner);
    gboolean picked = answer == HX_ANSWER_WILLING && hx_game_is_persons(self, self->offer.clan);

    /* People may change their minds. */
    if (!picked && (answer == HX_ANSWER_NOT_ASKED || !hx_game_is_persons(self, partner)))
        return &hx_refusal_partner;

    HxMove trade = get_trade(&self->offer, partner);
    const HxRefusal *refusal = hx_state_check(self->rules, self->state, &trade);

    if (refusal != NULL)
        return refusal;
    end_look(self, partner);
    return hx_game_commit(self, &trade);
}

void hx_game_decline_offer(HxGame *self, guint partner)
{
    g_return_if_fail(HX_IS_GAME(self));

    if (get_answer(self, partner) != HX_ANSWER_PENDING)
        return;
    self->offer.answers[partner] = HX_ANSWER_DECLINED;
    end_look(self, partner);
    publish_answers(self);
}

void hx_game_withdraw_offer(HxGame *self)
{
    g_return_if_fail(HX_IS_GAME(self));

    if (!self->has_offer || !hx_game_is_persons(self, self->offer.clan))
        return;
    self->has_offer = FALSE;
    hx_game_return_screen(self);
    hx_game_publish(self, 0, NULL);
}
