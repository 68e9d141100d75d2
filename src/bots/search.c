/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "bots/chance.h"
#include "bots/desertion.h"
#include "bots/search-private.h"

/* Of two ways to the same position, the shorter one wins. */
#define COST_OF_MOVE 0.00002F
/* What giving up an own piece must gain, in units of strength. */
#define DESERTION_MARGIN 0.05F
/* A longer row of exchanges counts as depth after all. */
#define FREE_EXCHANGES 4

static float explore(HxSearch *self, const HxEvaluation *position, HxPath path, HxLine *line);

HxSearch *hx_search_new(const HxRules *rules, const HxNetwork *network, GCancellable *cancellable)
{
    HxSearch *self = g_new(HxSearch, 1);

    memset(self, 0, G_STRUCT_OFFSET(HxSearch, moves));
    self->rules = rules;
    self->evaluator = hx_evaluator_new(rules, network);
    self->cancellable = cancellable;
    return self;
}

void hx_search_free(HxSearch *self)
{
    hx_evaluator_free(self->evaluator);
    g_free(self);
}

const HxRules *hx_search_get_rules(const HxSearch *self)
{
    return self->rules;
}

HxEvaluator *hx_search_get_evaluator(HxSearch *self)
{
    return self->evaluator;
}

/* NULL for a move that is not worth a look. `toll` gets what making it costs. */
static const HxEvaluation *follow(HxSearch *self, const HxEvaluation *position, HxMove move, float *toll)
{
    const HxRules *rules = self->rules;
    const HxEvaluation *next;

    *toll = COST_OF_MOVE;
    if (hx_is_desertion(position, &move)) {
        next = hx_desertion_follow(position, &move);
        if (next)
            *toll += DESERTION_MARGIN * hx_value_get_slope(hx_evaluation_get_value(position, self->seat));
        return next;
    }
    next = hx_evaluation_follow(position, move);
    for (guint clan = 0; !rules->traits.open_hands && clan < rules->n_clans; clan++)
        self->used_guess |= rules->seat_of[clan] != self->seat &&
                            next->state.clans[clan].hand != position->state.clans[clan].hand;
    return next;
}

/* Without a path, the position after the move is only evaluated. */
static float try_result(HxSearch *self, const HxEvaluation *position, HxMove move, const HxPath *path,
                        HxLine *line)
{
    float toll;
    const HxEvaluation *next = follow(self, position, move, &toll);

    if (!next)
        return HX_WORST;
    if (!path)
        return hx_evaluation_get_value(next, self->seat) - toll;
    return explore(self, next,
                   (HxPath){path->ply + 1, path->depth, path->path + hx_move_hash(&move), path->untraded},
                   line) -
           toll;
}

static float try_results(HxSearch *self, const HxEvaluation *position, HxMove move, const HxPath *path)
{
    HxResults results;
    HxLine unused;
    float sum = 0;

    hx_results_list(&results, self->rules, &position->state, &move);
    if (results.n == 0)
        return try_result(self, position, move, path, &unused);
    for (guint i = 0; i < results.n; i++) {
        move.chance = results.chance[i];
        sum += (float) results.weight[i] * try_result(self, position, move, path, &unused);
    }
    return sum / (float) results.total;
}

float hx_search_look_at(HxSearch *self, const HxEvaluation *position, HxMove move, const HxEvaluation **after)
{
    float toll;

    *after = NULL;
    if (hx_move_is_stop(&move))
        return hx_evaluation_get_value(position, self->seat);
    if (move.verb->chance)
        return try_results(self, position, move, NULL);
    *after = follow(self, position, move, &toll);
    return *after ? hx_evaluation_get_value(*after, self->seat) - toll : HX_WORST;
}

static gboolean is_exchange(const HxVerb *verb)
{
    return verb->args[0] == HX_ARG_RESOURCE && verb->args[1] == HX_ARG_RESOURCE &&
           !(verb->flags & HX_VERB_OWN_COST);
}

/* The value of the best line that begins with the pick. `rest` gets the moves after it. */
static float follow_up(HxSearch *self, const HxEvaluation *position, const HxPick *pick, HxPath path,
                       HxLine *rest)
{
    const HxTraits *traits = &self->rules->traits;
    const HxMove *move = &pick->move;
    gboolean is_free = self->limits->plans_exchanges && is_exchange(move->verb) && path.ply < FREE_EXCHANGES;

    rest->n = 0;
    if (!pick->goes_on)
        return pick->value;
    if (path.depth && !position->state.n_owed && !is_free)
        path.depth--;
    if (move->verb != &hx_verb_bank || traits->clans_per_seat > 1 || traits->trades_first)
        path.untraded = 0;
    else if (!path.untraded)
        path.untraded = position->state.clans[move->clan].hand;
    if (!move->verb->chance)
        return try_result(self, position, *move, &path, rest);
    /* Chance multiplies the work, and most of what could follow it could as well come first. */
    path.depth /= 2;
    if (path.depth == 0 && self->limits->is_hasty && !position->state.n_owed)
        return pick->value;
    return try_results(self, position, *move, &path);
}

static void set_line(HxLine *line, HxMove first, const HxLine *rest)
{
    line->moves[0] = first;
    line->n = MIN(1 + rest->n, HX_PLAN_MOVES);
    for (guint i = 1; i < line->n; i++)
        line->moves[i] = rest->moves[i - 1];
}

static float explore_roll(HxSearch *self, const HxEvaluation *position, HxPath path)
{
    float value;

    self->foresees_roll = FALSE;
    path.depth = 0;
    value = try_results(self, position, hx_move(&hx_verb_roll, position->state.turn, 0, 0), &path);
    self->foresees_roll = TRUE;
    return value;
}

/* Another seat answers in the middle of a written rule, as looks best to it. */
static float explore_answer(HxSearch *self, const HxEvaluation *position, HxPath path)
{
    guint seat = self->seat, count = hx_state_list(self->rules, &position->state, self->moves);
    HxMove best = self->moves[0];
    float best_value = HX_WORST;

    self->seat = hx_state_get_decider(self->rules, &position->state);
    for (guint i = 0; i < count && count > 1; i += 1 + count / (HX_LATER_SAMPLE + 1)) {
        float value = try_results(self, position, self->moves[i], NULL);

        best = value > best_value ? self->moves[i] : best;
        best_value = hx_greater(best_value, value);
    }
    self->seat = seat;
    return count > 0 ? try_results(self, position, best, &path) : hx_evaluation_get_value(position, seat);
}

static float explore_picks(HxSearch *self, const HxEvaluation *position, HxPath path, float best,
                           HxLine *line)
{
    HxPicks picks;
    HxLine rest;

    hx_search_pick(self, position, path, &picks);
    if (position->state.n_owed && picks.n)
        best = HX_WORST;
    for (const HxPick *pick = picks.at; pick < picks.at + picks.n; pick++) {
        float value = follow_up(self, position, pick, path, &rest);

        if (value > best) {
            best = value;
            set_line(line, pick->move, &rest);
        }
    }
    return best;
}

static float explore(HxSearch *self, const HxEvaluation *position, HxPath path, HxLine *line)
{
    const HxState *state = &position->state;
    gboolean is_own = hx_state_get_decider(self->rules, state) == self->seat;
    float best = hx_evaluation_get_value(position, self->seat);
    guint64 key;

    line->n = 0;
    if (state->stage == HX_STAGE_OVER || position->ply + 2 >= HX_MAX_PLIES)
        return best;
    if (self->rules->written[0]) {
        if (hx_search_get_work(self) > 2 * (guint64) self->limits->budget)
            return best;
        if (state->n_owed && state->unsettled && !is_own)
            return explore_answer(self, position, path);
        if (self->foresees_roll && !state->n_owed && state->stage == HX_STAGE_ROLL)
            return explore_roll(self, position, path);
    }
    if (!is_own || (!state->n_owed && state->stage == HX_STAGE_ROLL))
        return best;
    /* One starting settlement at a time, though the last seat places two in a row. */
    if (hx_state_get_owed(self->rules, state) == &hx_decision_start_settlement && self->limits->is_hasty)
        return best;
    if (!state->n_owed && (path.depth == 0 || hx_search_is_spent(self))) {
        self->cut_short = TRUE;
        return best;
    }

    key = hx_random_mix(hx_random_mix(path.path + path.depth) + state->clans[self->seat].hand + state->stage);
    if (self->memos[key % HX_N_MEMOS].key != key || self->memos[key % HX_N_MEMOS].pass != self->pass) {
        best = explore_picks(self, position, path, best, line);
        self->memos[key % HX_N_MEMOS].key = key;
        self->memos[key % HX_N_MEMOS].pass = self->pass;
        self->memos[key % HX_N_MEMOS].value = best;
    }
    return self->memos[key % HX_N_MEMOS].value;
}

static void begin(HxSearch *self, const HxSearchLimits *limits, guint seat)
{
    self->limits = limits;
    self->seat = seat;
    self->first_work = hx_evaluator_get_work(self->evaluator);
    self->used_guess = self->foresees_roll = FALSE;
    self->pass++;
}

/* In the set-up the next turn is the first seat's, whoever has placed last. */
static const HxEvaluation *update_root(HxSearch *self)
{
    return hx_evaluator_update(self->evaluator,
                               hx_evaluator_get_state(self->evaluator)->stage != HX_STAGE_SETUP);
}

/* FALSE if the budget ran out on the way. */
static gboolean run_pass(HxSearch *self, const HxEvaluation *root, const HxPicks *picks, guint depth,
                         HxCandidates *candidates)
{
    HxLine rest;

    self->pass++;
    self->cut_short = FALSE;
    candidates->n = picks->n;
    candidates->depth = depth;
    for (guint i = 0; i < picks->n; i++) {
        candidates->at[i].first_look = picks->at[i].value;
        candidates->at[i].value = follow_up(self, root, &picks->at[i], (HxPath){.depth = depth}, &rest);
        set_line(&candidates->at[i].line, picks->at[i].move, &rest);
    }
    candidates->used_guess = self->used_guess;
    return !hx_search_is_spent(self);
}

static void add_pick(HxSearch *self, const HxEvaluation *root, HxPicks *picks, HxMove move)
{
    const HxEvaluation *after;
    float value;

    for (guint i = 0; i < picks->n; i++) {
        if (hx_move_same(&picks->at[i].move, &move))
            return;
    }
    move.chance = 0;
    value = hx_search_look_at(self, root, move, &after);
    picks->n = MIN(picks->n, HX_MAX_CANDIDATES - 1);
    if (value > HX_WORST) {
        picks->at[picks->n++] = (HxPick){move, value, value, !hx_move_is_stop(&move)};
        return;
    }
    /* A desertion that the search would pass over still has a value, but is never the best. */
    value = hx_lesser(hx_evaluation_get_value(hx_evaluation_follow(root, move), self->seat),
                      hx_evaluation_get_value(root, self->seat));
    picks->at[picks->n++] = (HxPick){move, value - COST_OF_MOVE, value, FALSE};
}

void hx_search_find_candidates(HxSearch *self, const HxSearchLimits *limits, const HxMove *also,
                               HxCandidates *candidates)
{
    const HxEvaluation *root = update_root(self);
    const HxState *state = &root->state;
    HxCandidates deeper;
    HxPicks picks;

    begin(self, limits, hx_state_get_decider(self->rules, state));
    self->foresees_roll = state->n_owed && hx_state_get_owed(self->rules, state)->title != NULL;
    hx_search_pick(self, root, (HxPath){0}, &picks);
    if (picks.n == 0)
        add_pick(self, root, &picks, self->moves[0]);
    if (also)
        add_pick(self, root, &picks, *also);

    run_pass(self, root, &picks, limits->is_hasty && state->n_owed ? 0 : limits->first_depth, candidates);
    while (candidates->depth < limits->last_depth && !limits->is_hasty && self->cut_short &&
           hx_search_get_work(self) < limits->budget / 4 &&
           run_pass(self, root, &picks, candidates->depth + 1, &deeper))
        *candidates = deeper;
}

gboolean hx_search_revalue(HxSearch *self, HxCandidates *candidates, float share)
{
    const HxEvaluation *root = update_root(self);
    HxCandidates again;
    HxPicks picks;

    picks.n = 0;
    for (guint i = 0; i < candidates->n; i++)
        add_pick(self, root, &picks, candidates->at[i].line.moves[0]);
    if (!run_pass(self, root, &picks, candidates->depth, &again))
        return FALSE;
    for (guint i = 0; i < candidates->n; i++)
        candidates->at[i].value += share * (again.at[i].value - candidates->at[i].value);
    return TRUE;
}

void hx_search_find_line(HxSearch *self, const HxSearchLimits *limits, HxLine *line)
{
    const HxCandidate *best;
    HxCandidates candidates;

    if (hx_search_find_forced(self, line->moves)) {
        line->n = 1;
        return;
    }
    hx_search_find_candidates(self, limits, NULL, &candidates);
    best = candidates.at;
    for (guint i = 1; i < candidates.n; i++)
        best = candidates.at[i].value > best->value ? &candidates.at[i] : best;
    *line = best->line;
}

float hx_search_get_value(HxSearch *self, const HxSearchLimits *limits, const HxEvaluation *position,
                          guint seat, guint depth)
{
    HxLine unused;

    begin(self, limits, seat);
    return explore(self, position, (HxPath){.ply = 2, .depth = depth}, &unused);
}
