/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "bots/choice.h"

#include "bots/lookahead.h"
#include "bots/playout.h"
#include "bots/win.h"

#define THOROUGH                                                                       \
    {                                                                                  \
        .first_depth = 2, .last_depth = 6, .width = {10, 3, 2, 2, 1}, .budget = 24000, \
        .plans_exchanges = TRUE                                                        \
    }

// clang-format off
static const HxStyle styles[HX_N_LEVELS] = {
    [HX_LEVEL_EASY] = {&hx_network_trained, {.first_depth = 1, .last_depth = 1, .width = {24}, .budget = 1000},
                       .noise = 4},
    [HX_LEVEL_NORMAL] = {&hx_network_trained, {.first_depth = 2, .last_depth = 2, .width = {8}, .budget = 3000},
                         .noise = 1.1F},
    [HX_LEVEL_HARD] = {&hx_network_trained, THOROUGH, .guesses = 4, .counts_cards = TRUE, .finds_wins = TRUE,
                       .foresees_setup = TRUE},
    [HX_LEVEL_EXPERT] = {&hx_network_trained, THOROUGH, .guesses = 8, .counts_cards = TRUE, .finds_wins = TRUE,
                         .foresees_setup = TRUE, .bargains = TRUE, .lookahead = 150000},
};
// clang-format on

const HxStyle *hx_level_get_style(HxLevel level)
{
    return &styles[level];
}

/* Noise confuses useful moves with each other; it never brings in one that is worse than none. */
const HxCandidate *hx_candidates_choose(const HxCandidates *self, float noise, HxRandom *random)
{
    const HxCandidate *best = self->at;
    float floor = -G_MAXFLOAT, top = floor, best_score = floor;

    for (const HxCandidate *each = self->at; each < self->at + self->n; each++) {
        top = hx_greater(top, each->value);
        floor = hx_move_is_stop(each->line.moves) ? each->value : floor;
    }
    noise *= top > HX_VALUE_OF_WIN - 0.05F ? 0 : hx_value_get_slope(top);
    for (const HxCandidate *each = self->at; each < self->at + self->n; each++) {
        float score = each->value;

        if (score < floor)
            continue;
        if (!hx_move_is_stop(each->line.moves))
            score += noise * hx_random_fraction(random);
        /* Of two orders of the same moves, the one that starts with the surer move leaves more open. */
        if (score > best_score || (score == best_score && each->first_look > best->first_look)) {
            best = each;
            best_score = score;
        }
    }
    return best;
}

/* Stable, unlike qsort(), so that equal values come in the same order on every machine. */
static void sort_candidates(HxCandidates *self, const HxCandidate *first)
{
    HxCandidate chosen = *first;

    memmove(self->at + 1, self->at, (gsize) (first - self->at) * sizeof chosen);
    self->at[0] = chosen;
    for (guint i = 2; i < self->n; i++) {
        HxCandidate each = self->at[i];
        guint at = i;

        for (; at > 1 && self->at[at - 1].value < each.value; at--)
            self->at[at] = self->at[at - 1];
        self->at[at] = each;
    }
}

static void foresee_setup(HxSearch *search, guint seat, HxCandidates *candidates)
{
    HxEvaluator *evaluator = hx_search_get_evaluator(search);
    HxState start = *hx_evaluator_get_state(evaluator);
    float luck[HX_MAX_SEATS] = {0};

    for (HxCandidate *each = candidates->at; each < candidates->at + candidates->n; each++) {
        *hx_evaluator_get_state(evaluator) = start;
        hx_playout_make_line(search, &each->line, luck);
        hx_playout_finish_setup(search);
        /* The others may well choose otherwise, so the first impression still counts. */
        each->value +=
            0.6F * (hx_evaluation_get_value(hx_evaluator_update(evaluator, FALSE), seat) - each->value);
    }
}

/* The network overrates cards that a seat of two clans keeps to swap, and without a lookahead nothing else
 * corrects that. So the clan that lags builds rather than let the turn end. */
static void build_before_ending(const HxRules *rules, const HxState *view, guint seat,
                                HxCandidates *candidates)
{
    guint least = MIN(view->clans[seat].points, view->clans[hx_rules_get_clan(rules, seat, 1)].points);
    float ending = -G_MAXFLOAT;

    for (const HxCandidate *each = candidates->at; each < candidates->at + candidates->n; each++)
        ending = each->line.moves[0].verb->flags & HX_VERB_ENDS_TURN ? each->value : ending;
    for (HxCandidate *each = candidates->at; each < candidates->at + candidates->n; each++) {
        const HxMove *move = each->line.moves;

        if (move->verb->piece >= HX_SETTLEMENT && view->clans[move->clan].points == least)
            each->value = hx_greater(each->value, ending + 0.0001F);
    }
}

static void put_win_first(HxCandidates *candidates, HxMove move)
{
    guint at = 0;

    while (at < candidates->n && !hx_move_same(candidates->at[at].line.moves, &move))
        at++;
    /* The last one may be the move that was asked about. */
    at = at == HX_MAX_CANDIDATES ? 0 : at;
    candidates->n += at == candidates->n;
    candidates->at[at] = (HxCandidate){{{move}, 1}, HX_VALUE_OF_WIN, HX_VALUE_OF_WIN};
    sort_candidates(candidates, &candidates->at[at]);
}

gboolean hx_choice_rank(const HxBot *bot, const HxStyle *style, const HxRules *rules, const HxState *view,
                        const HxMove *also, HxCandidates *candidates)
{
    g_autoptr(HxSearch) search = hx_search_new(rules, style->network, bot->cancellable);
    HxState *guess = hx_evaluator_get_state(hx_search_get_evaluator(search));
    const HxBelief *belief = style->counts_cards ? bot->belief : NULL;
    HxRandom random = hx_belief_seed_random(rules, view, bot->seed);
    HxMove win;

    hx_belief_sample_state(rules, view, belief, &random, guess);
    hx_search_find_candidates(search, &style->limits, also, candidates);
    candidates->work = hx_evaluator_get_work(hx_search_get_evaluator(search));
    if (style->finds_wins && hx_win_find(bot, rules, view, &win)) {
        put_win_first(candidates, win);
        return !g_cancellable_is_cancelled(bot->cancellable);
    }
    for (guint n = 2; n <= style->guesses && candidates->used_guess && candidates->n > 1; n++) {
        hx_belief_sample_state(rules, view, belief, &random, guess);
        if (!hx_search_revalue(search, candidates, 1 / (float) n))
            break;
    }
    if (view->stage == HX_STAGE_SETUP && style->foresees_setup)
        foresee_setup(search, bot->seat, candidates);
    if (rules->traits.clans_per_seat > 1 && !style->lookahead)
        build_before_ending(rules, view, bot->seat, candidates);
    sort_candidates(candidates, hx_candidates_choose(candidates, style->noise, &random));
    candidates->work = hx_evaluator_get_work(hx_search_get_evaluator(search));
    if (style->lookahead) {
        hx_lookahead_revalue(bot, style, rules, view, candidates);
        sort_candidates(candidates, hx_candidates_choose(candidates, 0, &random));
    }
    return !g_cancellable_is_cancelled(bot->cancellable);
}

gboolean hx_choice_make(const HxBot *bot, const HxStyle *style, const HxRules *rules, const HxState *view,
                        HxMove *move)
{
    g_autofree HxMove *moves = g_new(HxMove, HX_MAX_MOVES);
    guint n_moves = hx_state_list(rules, view, moves);
    HxCandidates candidates;

    if (n_moves == 0 || (n_moves > 1 && !hx_choice_rank(bot, style, rules, view, NULL, &candidates)))
        return FALSE;
    *move = n_moves == 1 ? moves[0] : candidates.at[0].line.moves[0];
    return TRUE;
}
