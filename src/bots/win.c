/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "bots/win.h"

#include "bots/chance.h"
#include "bots/search.h"
#include "bots/win-bound.h"

#define MAX_DEPTH 24
#define N_MEMOS 16384
/* In positions. The bound rules out little where written rules are in force. */
#define BUDGET 150000
#define BUDGET_WITH_WRITTEN_RULES 20000

typedef enum {
    LOST,
    OPEN, /* a line ended for lack of depth */
    WON,
} Verdict;

typedef struct {
    const HxRules *rules;
    guint seat, work, budget;
    HxMove first;
    HxState *states[MAX_DEPTH + 1];
    struct {
        guint64 key;
        guint depth; /* to which there is no win */
    } memos[N_MEMOS];
    HxMove moves[2 * HX_MAX_MOVES];
} Finder;

static Verdict explore(Finder *self, guint ply, guint depth, guint64 path, HxMove *moves);

static Verdict try_result(Finder *self, guint ply, guint depth, guint64 path, HxMove move, HxMove *spare)
{
    if (!self->states[ply + 1])
        self->states[ply + 1] = g_memdup2(self->states[ply], sizeof(HxState));
    hx_state_copy_counts(self->rules, self->states[ply + 1], self->states[ply]);
    hx_state_copy_places(self->rules, self->states[ply + 1], self->states[ply]);
    hx_state_apply(self->rules, self->states[ply + 1], &move, NULL);
    self->work++;
    return explore(self, ply + 1, depth - 1, path + hx_move_hash(&move), spare);
}

static Verdict try_move(Finder *self, guint ply, guint depth, guint64 path, HxMove move, HxMove *spare)
{
    Verdict verdict = WON;
    HxResults results;

    hx_results_list(&results, self->rules, self->states[ply], &move);
    if (results.n == 0)
        return try_result(self, ply, depth, path, move, spare);
    for (guint i = 0; i < results.n && verdict == WON; i++) {
        move.chance = results.chance[i];
        verdict = try_result(self, ply, depth, path, move, spare);
    }
    return verdict;
}

static Verdict explore(Finder *self, guint ply, guint depth, guint64 path, HxMove *moves)
{
    const HxState *state = self->states[ply];
    guint64 key = hx_random_mix(hx_random_mix(path + state->stage) + state->clans[self->seat].hand +
                                ((guint64) state->trade_closed << 60));
    Verdict best = LOST;
    guint n_moves;

    if (state->stage == HX_STAGE_OVER)
        return state->winner == self->seat ? WON : LOST;
    if (hx_state_get_decider(self->rules, state) != self->seat || !hx_win_is_conceivable(self->rules, state))
        return LOST;
    if (self->memos[key % N_MEMOS].key == key && self->memos[key % N_MEMOS].depth >= depth)
        return self->memos[key % N_MEMOS].depth > MAX_DEPTH ? LOST : OPEN;
    if (depth == 0 || self->work > self->budget || moves > self->moves + HX_MAX_MOVES)
        return OPEN;

    n_moves = hx_state_list(self->rules, state, moves);
    for (guint i = 0; i < n_moves && self->work <= self->budget; i++) {
        Verdict verdict;

        if (hx_move_is_stop(&moves[i]) || !hx_win_may_need(self->rules, state, &moves[i]))
            continue;
        verdict = try_move(self, ply, depth, path, moves[i], moves + n_moves);
        if (verdict == WON) {
            self->first = moves[i];
            return WON;
        }
        best = MAX(best, verdict);
    }
    self->memos[key % N_MEMOS].key = key;
    self->memos[key % N_MEMOS].depth = best == LOST ? G_MAXUINT : depth;
    return best;
}

/* Leaves in the others' hands only what was counted there. */
static void keep_certain_cards(const HxBot *bot, const HxRules *rules, const HxState *view, HxState *state)
{
    for (guint clan = 0; clan < rules->n_clans; clan++) {
        HxCards counted = 0;

        if (!view->clans[clan].covered_resources)
            continue;
        for (guint i = 0; bot->belief && i < HX_N_RESOURCES; i++)
            counted += hx_cards_of(i, MIN((int) (bot->belief->held[clan][i] + 0.001F), G_MAXINT8));
        state->clans[clan].hand -= hx_cards_missing(counted, state->clans[clan].hand);
    }
}

gboolean hx_win_find(const HxBot *bot, const HxRules *rules, const HxState *view, HxMove *move)
{
    static const guint depths[] = {1, 2, 3, 4, 5, 6, 8, 12, MAX_DEPTH};
    HxRandom random = hx_belief_seed_random(rules, view, bot->seed);
    g_autofree Finder *self = NULL;
    Verdict verdict = OPEN;
    HxState state;

    hx_belief_sample_state(rules, view, bot->belief, &random, &state);
    keep_certain_cards(bot, rules, view, &state);
    if (state.active != bot->seat || !hx_win_is_conceivable(rules, &state))
        return FALSE;

    self = g_new(Finder, 1);
    memset(self, 0, G_STRUCT_OFFSET(Finder, moves));
    self->rules = rules;
    self->seat = bot->seat;
    self->budget = rules->written[0] ? BUDGET_WITH_WRITTEN_RULES : BUDGET;
    self->states[0] = &state;
    for (guint i = 0; i < G_N_ELEMENTS(depths) && verdict == OPEN && self->work <= self->budget &&
                      !g_cancellable_is_cancelled(bot->cancellable);
         i++)
        verdict = explore(self, 0, depths[i], 0, self->moves);
    for (guint ply = 1; ply <= MAX_DEPTH; ply++)
        g_free(self->states[ply]);
    *move = self->first;
    return verdict == WON;
}
