/* SPDX-License-Identifier: GPL-3.0-or-later */
/* `hard` wins wherever a search without any short cut finds a win in the turn. */
#include "support.h"

#include "bots/search.h"
#include "bots/win-bound.h"

#define DEPTH 4
#define N_GAMES 6
#define NEAR 2U

/* Without moves of chance, whose result it would know. */
static gboolean can_win(const HxRules *rules, const HxState *state, guint seat, guint depth, HxMove *moves)
{
    guint n_moves;

    if (state->stage == HX_STAGE_OVER || depth == 0 || hx_state_get_decider(rules, state) != seat)
        return state->winner == seat;
    n_moves = hx_state_list(rules, state, moves);
    for (guint i = 0; i < n_moves; i++) {
        HxState next;

        if (moves[i].verb->chance || hx_move_is_stop(&moves[i]))
            continue;
        next = *state;
        hx_state_apply(rules, &next, &moves[i], NULL);
        if (can_win(rules, &next, seat, depth - 1, moves + n_moves))
            return TRUE;
    }
    return FALSE;
}

static void assert_wins(const HxRules *rules, HxState state)
{
    HxBot bot = {.level = HX_LEVEL_HARD, .seat = state.turn};
    HxState view;
    HxMove move;

    g_assert_true(hx_win_is_conceivable(rules, &state));
    for (guint i = 0; i < DEPTH && state.stage != HX_STAGE_OVER; i++) {
        hx_state_view(rules, &state, bot.seat, &view);
        g_assert_true(hx_bot_choose(&bot, rules, &view, &move));
        hx_state_apply(rules, &state, &move, NULL);
    }
    g_assert_cmpuint(state.winner, ==, bot.seat);
}

static gboolean is_near_target(const HxRules *rules, const HxState *state)
{
    for (guint clan = state->turn; clan < rules->n_clans; clan += rules->n_seats) {
        if (state->clans[clan].points + NEAR < rules->target)
            return FALSE;
    }
    return TRUE;
}

/* `easy` players let many a win pass, so each game has several. */
static void test_wins(gconstpointer table)
{
    guint n_wins = 0;

    for (guint seed = 1; seed <= N_GAMES; seed++) {
        g_autoptr(HxMatch) match = match_new(table, HX_LEVEL_EASY, seed);
        const HxState *state = &match->state;
        HxMove move;

        while (hx_match_step(match, &move) && state->turns < 300) {
            if (move.verb != &hx_verb_roll || state->n_owed || !is_near_target(match->rules, state) ||
                !can_win(match->rules, state, state->turn, DEPTH, match->moves))
                continue;
            assert_wins(match->rules, *state);
            n_wins++;
        }
    }
    g_assert_cmpuint(n_wins, >=, N_GAMES / 2);
}

int main(int argc, char **argv)
{
    static const Table tables[] = {
        {"/wins/classic", "classic", {.n_seats = 3, .target = 7}, "open-hands,flock"},
        {"/wins/coalitions", "coalitions", {.n_seats = 2, .target = 4}, ""},
        {"/wins/islands", "five-islands", {.n_seats = 2, .target = 7}, "open-hands"},
    };

    g_test_init(&argc, &argv, NULL);
    for (guint i = 0; i < G_N_ELEMENTS(tables); i++)
        g_test_add_data_func(tables[i].path, &tables[i], test_wins);
    return g_test_run();
}
