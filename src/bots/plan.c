/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The best moves, each with what would follow it in the turn. */
#include "bots/choice.h"

/* The later moves are those that `hard` would make, since only the first one has to be the bot's own. */
static void follow_up(const HxBot *bot, const HxRules *rules, const HxState *view, HxPlan *plan)
{
    HxRandom random = hx_belief_seed_random(rules, view, bot->seed);
    const HxStyle *style = hx_level_get_style(MIN(bot->level, HX_LEVEL_HARD));
    HxMove move = plan->moves[0];
    HxState state, next_view;

    hx_belief_sample_state(rules, view, bot->belief, &random, &state);
    while (plan->n_moves < HX_PLAN_MOVES && move.verb->chance == HX_CHANCE_NONE &&
           !(move.verb->flags & HX_VERB_ENDS_TURN)) {
        hx_state_apply(rules, &state, &move, NULL);
        if (state.stage == HX_STAGE_OVER || hx_state_get_decider(rules, &state) != bot->seat)
            return;
        hx_state_view(rules, &state, bot->seat, &next_view);
        if (!hx_choice_make(bot, style, rules, &next_view, &move) || move.verb->flags & HX_VERB_ENDS_TURN ||
            move.verb->chance == HX_CHANCE_DICE)
            return;
        plan->moves[plan->n_moves++] = move;
    }
}

guint hx_bot_plan(const HxBot *self, const HxRules *rules, const HxState *view, const HxMove *also,
                  HxPlan *plans, guint max_plans)
{
    HxCandidates ranked;
    guint n_plans;

    if (view->stage == HX_STAGE_OVER || hx_state_get_decider(rules, view) != self->seat ||
        !hx_choice_rank(self, hx_level_get_style(self->level), rules, view, also, &ranked))
        return 0;
    n_plans = MIN(ranked.n, max_plans);
    for (guint i = n_plans; also && i < ranked.n; i++) {
        if (hx_move_same(ranked.at[i].line.moves, also))
            ranked.at[n_plans - 1] = ranked.at[i];
    }
    for (guint i = 0; i < n_plans; i++) {
        plans[i] = (HxPlan){{ranked.at[i].line.moves[0]}, 1, hx_value_get_chance(ranked.at[i].value)};
        follow_up(self, rules, view, &plans[i]);
    }
    return g_cancellable_is_cancelled(self->cancellable) ? 0 : n_plans;
}
