/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "model/decision-cost.h"

#define N_GUESSES 8
#define SEED 0x726576

/* The seat's view before the move, or with `step` 1 after it. */
static void look(const HxChoiceMade *self, const HxRecord *record, guint step, HxState *view)
{
    hx_record_get_state_at(record, self->mistake.position + step, view);
    hx_state_view(hx_record_get_rules(record), view, self->mistake.seat, view);
    hx_state_blur_bank(hx_record_get_rules(record), view);
}

gboolean hx_choice_is_shared(const HxChoiceMade *self, const HxRecord *record, HxLevel level,
                             GCancellable *cancellable)
{
    HxBot bot = {level, self->mistake.seat, SEED, &self->before, cancellable, 1};
    HxState view;
    HxMove move;

    look(self, record, 0, &view);
    return self->mistake.played.verb != &hx_verb_trade &&
           hx_bot_choose(&bot, hx_record_get_rules(record), &view, &move) &&
           hx_move_same(&move, &self->mistake.played);
}

/* Out of turn there is no plan to make: the position is guessed at, with the trade and without it. */
static void weigh_acceptance(HxChoiceMade *self, const HxRecord *record)
{
    const HxRules *rules = hx_record_get_rules(record);
    HxMistake *mistake = &self->mistake;
    HxCards given = hx_move_get_given(&mistake->played), received = hx_move_get_received(&mistake->played);
    HxState view, guess;
    HxCards *offerer = &guess.clans[mistake->played.clan].hand,
            *own = &guess.clans[mistake->played.arg[0]].hand;
    float chances[HX_MAX_SEATS];
    guint n_guesses = 0;

    look(self, record, 1, &view);

    HxRandom random = hx_belief_seed_random(rules, &view, SEED);

    for (guint i = 0; i < N_GUESSES; i++) {
        hx_belief_sample_state(rules, &view, &self->after, &random, &guess);
        if (!hx_cards_cover(*offerer, received) || !hx_cards_cover(*own, given))
            continue;
        n_guesses++;
        hx_estimate_chances(rules, &guess, chances);
        mistake->played_chance += (chances[mistake->seat] - mistake->played_chance) / (float) n_guesses;
        *offerer += given - received;
        *own += received - given;
        hx_estimate_chances(rules, &guess, chances);
        mistake->better_chance += (chances[mistake->seat] - mistake->better_chance) / (float) n_guesses;
    }
}

void hx_choice_weigh(HxChoiceMade *self, const HxRecord *record, HxLevel level, GCancellable *cancellable)
{
    const HxRules *rules = hx_record_get_rules(record);
    HxMistake *mistake = &self->mistake;
    HxBot bot = {level, mistake->seat, SEED, &self->before, cancellable, 1};
    gboolean is_trade = mistake->played.verb == &hx_verb_trade;
    HxPlan plans[2];
    HxState view;
    guint n_plans;

    mistake->played_chance = mistake->better_chance = 0;
    if (rules->seat_of[mistake->played.clan] != mistake->seat) {
        weigh_acceptance(self, record);
        return;
    }
    look(self, record, 0, &view);
    n_plans = hx_bot_plan(&bot, rules, &view, is_trade ? NULL : &mistake->played, plans, is_trade ? 1 : 2);
    if (n_plans == 0)
        return;
    /* A trade is not among the moves that are searched, so it is worth what can be made of it. */
    if (is_trade) {
        bot.belief = &self->after;
        look(self, record, 1, &view);
        n_plans += hx_bot_plan(&bot, rules, &view, NULL, &plans[1], 1);
    }
    mistake->better.plan = plans[0];
    mistake->played_chance = mistake->better_chance = plans[0].chance;
    if (n_plans == 2 && (is_trade || hx_move_same(&plans[1].moves[0], &mistake->played)))
        mistake->played_chance = plans[1].chance;
}

void hx_choice_explain(HxChoiceMade *self, const HxRecord *record)
{
    HxBot bot = {.seat = self->mistake.seat, .seed = SEED, .belief = &self->before};
    HxPlan plan = self->mistake.better.plan;
    HxState view;

    look(self, record, 0, &view);
    if (plan.n_moves > 0)
        hx_coach_explain(&bot, hx_record_get_rules(record), &view, &plan, &self->mistake.better);
}
