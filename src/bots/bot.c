/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "bots/choice.h"

const char *const hx_level_names[] = {"random", "easy", "normal", "hard", "expert", NULL};

static gboolean choose_at_random(const HxBot *self, const HxRules *rules, const HxState *view, HxMove *move)
{
    g_autofree HxMove *moves = g_new(HxMove, HX_MAX_MOVES);
    guint n_moves = hx_state_list(rules, view, moves);
    HxRandom random = hx_belief_seed_random(rules, view, self->seed + n_moves);

    if (n_moves)
        *move = moves[hx_random_below(&random, n_moves)];
    return n_moves > 0;
}

gboolean hx_bot_choose(const HxBot *self, const HxRules *rules, const HxState *view, HxMove *move)
{
    if (view->stage == HX_STAGE_OVER || hx_state_get_decider(rules, view) != self->seat ||
        g_cancellable_is_cancelled(self->cancellable))
        return FALSE;
    if (self->level == HX_LEVEL_RANDOM)
        return choose_at_random(self, rules, view, move);
    return hx_choice_make(self, hx_level_get_style(self->level), rules, view, move);
}

gboolean hx_bot_act(const HxBot *self, const HxRules *rules, const HxState *view, gboolean may_offer,
                    HxBotAction *action)
{
    *action = (HxBotAction){0};
    if (hx_bot_gives_up(self, rules, view)) {
        action->move = hx_move(&hx_verb_forfeit, self->seat, 0, 0);
        return TRUE;
    }
    return (may_offer && hx_bot_offer(self, rules, view, &action->give, &action->get)) ||
           hx_bot_choose(self, rules, view, &action->move);
}
