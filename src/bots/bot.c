/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "bots/guess.h"
#include "bots/search.h"

const char *const hx_level_names[] = {"random", "easy", "normal", "hard", NULL};

static const HxStyle styles[HX_N_LEVELS] = {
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
};

const HxStyle *hx_style_of(HxLevel level)
{
    return &styles[level];
}

static gboolean choose_at_random(const HxBot *self, const HxRules *rules, const HxState *view, HxMove *move)
{
    g_autofree HxMove *moves = g_new(HxMove, HX_MAX_MOVES);
    guint n_moves = hx_state_list(rules, view, moves);
    HxRandom random = hx_guess_random(rules, view, self->seed + n_moves);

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
    return hx_search_choose(self, hx_style_of(self->level), rules, view, move);
}
