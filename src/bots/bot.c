/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "bots/belief.h"
#include "bots/search.h"

const char *const hx_level_names[] = {"random", "easy", "normal", "hard", "expert", NULL};

static const HxSearchLimits level_limits[HX_N_LEVELS] = {
    [HX_LEVEL_EASY] = {.network = &hx_network_trained,
                       .first_depth = 1,
                       .last_depth = 1,
                       .width = {24},
                       .budget = 1000,
                       .noise = 4},
    [HX_LEVEL_NORMAL] = {.network = &hx_network_trained,
                         .first_depth = 2,
                         .last_depth = 2,
                         .width = {8, 1},
                         .budget = 3000,
                         .noise = 1.1F},
    [HX_LEVEL_HARD] = {.network = &hx_network_trained,
                       .first_depth = 2,
                       .last_depth = 8,
                       .width = {10, 3, 2, 2, 1},
                       .guesses = 4,
                       .budget = 24000,
                       .counts_cards = TRUE,
                       .foresees_setup = TRUE},
    [HX_LEVEL_EXPERT] = {.network = &hx_network_trained,
                         .first_depth = 2,
                         .last_depth = 8,
                         .width = {12, 4, 3, 2, 2},
                         .guesses = 8,
                         .budget = 96000,
                         .counts_cards = TRUE,
                         .foresees_setup = TRUE},
};

const HxSearchLimits *hx_level_get_limits(HxLevel level)
{
    return &level_limits[level];
}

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
    return hx_search_choose(self, hx_level_get_limits(self->level), rules, view, move);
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
