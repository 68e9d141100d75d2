/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "bots/match.h"

#include "bots/choice.h"

void hx_match_start(HxMatch *self, const HxLevel *levels, guint64 seed, GCancellable *cancellable)
{
    self->random = hx_random_new(seed);
    self->all_random = TRUE;
    self->counts_cards = FALSE;
    self->offered_turn = G_MAXUINT32;
    self->n_moves = self->n_trades = 0;
    memset(self->built_in_moves, 0, sizeof self->built_in_moves);
    memset(self->beliefs, 0, sizeof self->beliefs);
    for (guint seat = 0; seat < self->rules->n_seats; seat++) {
        self->bots[seat] =
            (HxBot){levels[seat], seat, hx_random_next(&self->random), &self->beliefs[seat], cancellable, 1};
        self->all_random &= levels[seat] == HX_LEVEL_RANDOM;
        self->counts_cards |= hx_level_get_style(levels[seat])->counts_cards;
    }
}

static gboolean negotiate(HxMatch *self, const HxBot *bot, const HxState *view, HxBotAction *action)
{
    const HxRules *rules = self->rules;
    HxNegotiation negotiation = {0};
    const HxProposal *offer = &negotiation.by_clan[bot->seat];
    HxState other_view;

    self->offered_turn = view->turns;
    hx_negotiation_propose(&negotiation, rules, view, bot->seat, action->give, action->get);
    for (guint clan = 0; clan < rules->n_clans; clan++) {
        if (offer->replies[clan] != HX_REPLY_PENDING)
            continue;
        hx_state_view(rules, &self->state, rules->seat_of[clan], &other_view);
        hx_bot_answer(&self->bots[rules->seat_of[clan]], rules, &other_view, &negotiation, offer->id, FALSE);
    }
    if (!hx_bot_close_offer(bot, rules, view, &negotiation, &action->move))
        return FALSE;
    self->n_trades++;
    return TRUE;
}

static inline HxMove *pick_at_random(const HxRules *rules, const HxState *state, HxMove *moves,
                                     HxRandom *random)
{
    guint n_moves = hx_state_list(rules, state, moves);

    return n_moves > 1 ? moves + hx_random_below(random, n_moves) : moves;
}

static gboolean decide(HxMatch *self, HxMove *move)
{
    const HxBot *bot = &self->bots[hx_state_get_decider(self->rules, &self->state)];
    HxBotAction action;
    HxState view;

    if (bot->level == HX_LEVEL_RANDOM) {
        *move = *pick_at_random(self->rules, &self->state, self->moves, &self->random);
        return TRUE;
    }
    hx_state_view(self->rules, &self->state, bot->seat, &view);
    do {
        if (!hx_bot_act(bot, self->rules, &view, self->trades && self->offered_turn != view.turns, &action))
            return FALSE;
    } while (action.move.verb == NULL && !negotiate(self, bot, &view, &action));
    *move = action.move;
    return TRUE;
}

static void count_move(HxMatch *self, const HxMove *move)
{
    for (const HxMechanic *const *rule = self->rules->mechanics; *rule && !(*rule)->runner; rule++)
        for (const HxVerb *const *verb = (*rule)->verbs; verb && *verb; verb++)
            self->built_in_moves[(*rule)->id] += *verb == move->verb;
    self->n_moves++;
}

void hx_match_make_move(HxMatch *self, HxMove *move)
{
    HxEvents events;

    hx_state_apply(self->rules, &self->state, move, self->counts_cards ? &events : NULL);
    count_move(self, move);
    for (guint seat = 0; self->counts_cards && seat < self->rules->n_seats; seat++)
        hx_belief_observe(&self->beliefs[seat], self->rules, seat, &events);
}

gboolean hx_match_step(HxMatch *self, HxMove *move)
{
    if (self->state.stage == HX_STAGE_OVER || !decide(self, move))
        return FALSE;
    hx_match_make_move(self, move);
    return TRUE;
}

/* The same moves as hx_match_step() makes, without its questions. */
static void play_at_random(HxMatch *self, guint last_turn)
{
    const HxRules *rules = self->rules;
    HxState *state = &self->state;
    HxRandom random = self->random;
    guint n_moves = 0;

    for (; state->stage != HX_STAGE_OVER && state->turns <= last_turn; n_moves++)
        hx_state_apply(rules, state, pick_at_random(rules, state, self->moves, &random), NULL);
    self->random = random;
    self->n_moves += n_moves;
}

void hx_match_play(HxMatch *self, guint last_turn)
{
    HxMove move;

    if (self->all_random) {
        play_at_random(self, last_turn);
        return;
    }
    while (self->state.turns <= last_turn && hx_match_step(self, &move))
        continue;
}
