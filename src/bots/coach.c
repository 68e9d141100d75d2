/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Trying a plan out: which of its moves are sure, and which of them hang on the first. */
#include "bots/coach-private.h"

/* Guesses at what is hidden. */
#define N_WORLDS 12
/* Other answers to a decision that are tried in place of the plan's. */
#define N_OTHER_ANSWERS 8
/* The runner-up is looked for among so many plans. */
#define N_PLANS 4

void hx_lesson_add(HxLesson *self, HxReason reason)
{
    HxAdvice *advice = self->advice;
    guint at = 0;

    while (at < advice->n_reasons && advice->reasons[at].kind < reason.kind)
        at++;
    if (at == HX_MAX_REASONS || hx_lesson_has(self, reason.kind))
        return;
    advice->n_reasons = MIN(advice->n_reasons + 1, HX_MAX_REASONS);
    for (guint i = advice->n_reasons - 1; i > at; i--)
        advice->reasons[i] = advice->reasons[i - 1];
    advice->reasons[at] = reason;
}

gboolean hx_lesson_has(const HxLesson *self, HxReasonKind kind)
{
    for (guint i = 0; i < self->advice->n_reasons; i++) {
        if (self->advice->reasons[i].kind == kind)
            return TRUE;
    }
    return FALSE;
}

static gboolean is_stop(const HxMove *move)
{
    return move->verb->chance == HX_CHANCE_DICE || move->verb->flags & HX_VERB_ENDS_TURN;
}

/* Makes a move if it is legal. Of one with a result of chance only the price is paid. */
static gboolean try_move(const HxRules *rules, HxState *state, HxMove move)
{
    move.chance = 0;
    if (hx_state_check(rules, state, &move) != NULL)
        return FALSE;
    if (move.verb->chance == HX_CHANCE_NONE && !is_stop(&move))
        hx_state_apply(rules, state, &move, NULL);
    else if (!state->n_owed)
        state->clans[move.clan].hand -= move.verb->cost;
    return TRUE;
}

/* Whether the way from one position to the other turned a tile or touched a covered hand. */
static gboolean rests_on_guess(const HxLesson *self, const HxState *from, const HxState *to)
{
    for (guint clan = 0; clan < self->rules->n_clans; clan++) {
        if (self->view->clans[clan].covered_resources &&
            !hx_cards_cover(to->clans[clan].hand, from->clans[clan].hand))
            return TRUE;
    }
    for (guint hex = 0; hex < self->rules->board->n_hexes; hex++) {
        if (from->tiles[hex].hidden != to->tiles[hex].hidden)
            return TRUE;
    }
    return FALSE;
}

/* Plays the moves of `mask` in each world, up to the first guess. Returns the mask of those made. */
static guint play_line(HxLesson *self, const HxPlan *plan, guint mask, HxState *worlds)
{
    guint made = 0;

    self->knows_hands = TRUE;
    for (guint i = 0; i < plan->n_moves && self->knows_hands; i++) {
        const HxMove *move = &plan->moves[i];

        if (!(mask >> i & 1))
            continue;
        for (guint w = 0; w < N_WORLDS && i > 0; w++) {
            if (is_stop(move) || !hx_lesson_is_own(self, move->clan) ||
                hx_state_check(self->rules, &worlds[w], move) != NULL)
                return made;
        }
        for (guint w = 0; w < N_WORLDS; w++) {
            try_move(self->rules, &worlds[w], *move);
            self->knows_hands &= !rests_on_guess(self, &worlds[N_WORLDS + w], &worlds[w]);
        }
        made |= 1U << i;
        if (move->verb->chance != HX_CHANCE_NONE || is_stop(move))
            break;
    }
    return made;
}

/* The later moves that are legal in the plan's own line, but not from `other` on. */
static guint find_lost_moves(const HxLesson *self, const HxPlan *plan, HxState *other)
{
    HxState own = *self->before;
    guint lost = 0;

    try_move(self->rules, &own, plan->moves[0]);
    for (guint i = 1; i < plan->n_moves && !is_stop(&plan->moves[i]); i++) {
        gboolean is_alike = own.n_owed == other->n_owed;

        if (!try_move(self->rules, &own, plan->moves[i]))
            break;
        if (!try_move(self->rules, other, plan->moves[i]) && is_alike)
            lost |= 1U << i;
    }
    return lost;
}

/* A bit for each move that could not be made without the first, or after some other answer in its place. */
static guint find_dependants(const HxLesson *self, const HxPlan *plan)
{
    HxState other = *self->before;
    guint dependants = 0, n_moves;

    if (other.stage == HX_STAGE_SETUP || plan->moves[0].verb->chance != HX_CHANCE_NONE)
        return 0;
    if (!other.n_owed)
        return find_lost_moves(self, plan, &other);
    n_moves = hx_state_list(self->rules, self->before, self->moves);
    for (guint i = 0; i < n_moves; i += 1 + n_moves / N_OTHER_ANSWERS) {
        other = *self->before;
        try_move(self->rules, &other, self->moves[i]);
        dependants |= find_lost_moves(self, plan, &other);
    }
    return dependants;
}

/* How much a move is an end rather than a means; 0 for a mere means. */
static guint rank_goal(const HxLesson *self, const HxMove *move)
{
    const HxVerb *verb = move->verb;

    if (verb->piece >= HX_SETTLEMENT)
        return 3;
    if (verb->piece)
        return !self->first->verb->piece && verb->cost;
    return verb->cost || verb->flags & HX_VERB_OWN_COST ? 2 : 0;
}

/* Whether a move is on the way to `goal`, which may be NULL, or carries on the route that the plan is about.
 */
static gboolean serves(const HxLesson *self, const HxMove *move, const HxMove *goal, gboolean is_earlier,
                       gboolean is_dependant)
{
    if (rank_goal(self, move) >= 2)
        return FALSE;
    if (!move->verb->piece)
        return is_earlier;
    if (goal == NULL || rank_goal(self, goal) < 2)
        return is_dependant;
    return is_earlier && goal->verb->piece == HX_SETTLEMENT && goal->clan == move->clan;
}

/* The first move, those that hang on it, the means to them, and the answers that any of these calls for.
 * `goal` becomes the index of the one to name, or 0. */
static guint find_line(const HxLesson *self, const HxPlan *plan, guint *goal)
{
    guint dependants = find_dependants(self, plan), line = 1;
    HxState state = *self->before;
    guint n_waiting = MAX(state.n_owed, 1) - 1; /* decisions that are owed anyway */

    *goal = 0;
    for (guint i = 1, best = 0; i < plan->n_moves; i++) {
        if (dependants >> i & 1 && rank_goal(self, &plan->moves[i]) > best) {
            best = rank_goal(self, &plan->moves[i]);
            *goal = i;
        }
    }
    try_move(self->rules, &state, plan->moves[0]);
    for (guint i = 1; i < plan->n_moves && state.stage != HX_STAGE_SETUP; i++) {
        const HxMove *move = &plan->moves[i];
        gboolean belongs = state.n_owed
                               ? state.n_owed > n_waiting && line >> (i - 1) & 1
                               : i == *goal || serves(self, move, *goal > 0 ? &plan->moves[*goal] : NULL,
                                                      i < *goal, dependants >> i & 1);

        if (!try_move(self->rules, &state, *move))
            break;
        line |= (guint) belongs << i;
    }
    return line;
}

/* The mean of what the first move's clan has gained, where that depends on the guess. */
static void weigh_haul(HxLesson *self, const HxState *worlds)
{
    guint clan = self->first->clan;
    HxCards mean = 0;

    for (guint kind = 0; kind < HX_N_RESOURCES; kind++) {
        guint sum = 0;

        for (guint w = 0; w < N_WORLDS; w++)
            sum += hx_cards_get(hx_cards_missing(self->before->clans[clan].hand, worlds[w].clans[clan].hand),
                                kind);
        mean += hx_cards_of(kind, (sum + N_WORLDS / 2) / N_WORLDS);
    }
    if (mean != 0)
        hx_lesson_add(self, (HxReason){.kind = HX_REASON_HAUL, .clan = clan, .cards = mean});
}

/* The dearest of the listed moves, lest a hint to end the turn seem to have overlooked it. */
static void name_what_is_left_unbought(HxLesson *self, guint n_moves)
{
    HxMove dearest = *self->first;

    for (guint i = 0; i < n_moves; i++) {
        if (hx_cards_total(self->moves[i].verb->cost) > hx_cards_total(dearest.verb->cost))
            dearest = self->moves[i];
    }
    if (dearest.verb->cost)
        hx_lesson_add(self, (HxReason){.kind = HX_REASON_SAVES_PRICE, .clan = dearest.clan, .move = dearest});
}

/* What there is to say of the other moves; and something, whatever the move. */
static void weigh_alternatives(HxLesson *self)
{
    const HxVerb *verb = self->first->verb;
    guint clan = self->first->clan, n_moves = hx_state_list(self->rules, self->view, self->moves);

    if (n_moves == 1 && !self->view->n_owed)
        hx_lesson_add(self, (HxReason){.kind = HX_REASON_ONLY_MOVE, .clan = clan, .move = *self->first});
    for (guint i = 0; i < n_moves && verb->chance == HX_CHANCE_DICE; i++) {
        if (self->moves[i].verb->flags & HX_VERB_PLAYS_CARD)
            hx_lesson_add(self, (HxReason){.kind = HX_REASON_CARD_CAN_WAIT, .clan = clan});
    }
    for (guint i = 0; i < n_moves && verb == &hx_verb_pass; i++) {
        if (self->moves[i].verb->cost && self->moves[i].verb->flags & HX_VERB_OWN_COST)
            hx_lesson_add(self,
                          (HxReason){.kind = HX_REASON_SAVES_PRICE, .clan = clan, .move = self->moves[i]});
    }
    if (verb->flags & HX_VERB_ENDS_TURN)
        name_what_is_left_unbought(self, n_moves);
    if (verb->help != NULL &&
        (self->advice->n_reasons == 0 || self->advice->reasons[0].kind > HX_REASON_EFFECT))
        hx_lesson_add(self, (HxReason){.kind = HX_REASON_EFFECT, .clan = clan, .title = verb->help});
    if (self->advice->n_reasons == 0)
        hx_lesson_add(self, (HxReason){.kind = n_moves == 1 ? HX_REASON_ONLY_MOVE : HX_REASON_JUDGEMENT,
                                       .clan = clan,
                                       .move = *self->first});
}

void hx_coach_explain(const HxBot *bot, const HxRules *rules, const HxState *view, const HxPlan *plan,
                      HxAdvice *advice)
{
    /* The second half keeps each world as it began. */
    g_autofree HxState *worlds = g_new(HxState, (gsize) 2 * N_WORLDS);
    g_autofree HxMove *moves = g_new(HxMove, HX_MAX_MOVES);
    HxState *starts = worlds + N_WORLDS;
    HxLesson lesson = {rules, view, bot->seat, plan->moves, starts, worlds, TRUE, moves, advice};
    HxRandom random = hx_belief_seed_random(rules, view, bot->seed);
    guint goal, line, made;

    *advice = (HxAdvice){.plan = *plan};
    for (guint w = 0; w < N_WORLDS; w++)
        hx_belief_sample_state(rules, view, bot->belief, &random, &starts[w]);
    line = find_line(&lesson, plan, &goal);

    memcpy(worlds, starts, N_WORLDS * sizeof *worlds);
    made = play_line(&lesson, plan, G_MAXUINT, worlds);
    advice->plan.n_moves = g_bit_storage(made);
    if (worlds->winner == bot->seat && lesson.knows_hands) {
        hx_lesson_add(
            &lesson,
            (HxReason){.kind = HX_REASON_WINS, .clan = plan->moves->clan, .number = advice->plan.n_moves});
    } else {
        memcpy(worlds, starts, N_WORLDS * sizeof *worlds);
        made = play_line(&lesson, plan, line, worlds);
    }

    const HxMove *last = &plan->moves[g_bit_storage(made) - 1];

    hx_lesson_compare_scores(&lesson);
    if (!hx_lesson_has(&lesson, HX_REASON_WINS)) {
        hx_lesson_weigh_chance(&lesson, last, worlds, N_WORLDS);
        hx_lesson_compare_land(&lesson);
        hx_lesson_compare_sites(&lesson);
    }

    gboolean hopes = !lesson.knows_hands && !hx_lesson_has(&lesson, HX_REASON_DISCOVERS);

    if (goal > 0 && (made >> goal & 1 || hopes))
        hx_lesson_add(&lesson, (HxReason){.kind = made >> goal & 1 ? HX_REASON_ENABLES : HX_REASON_MAY_ENABLE,
                                          .clan = plan->moves[goal].clan,
                                          .move = plan->moves[goal]});
    if (hopes)
        weigh_haul(&lesson, worlds);
    else if (lesson.knows_hands && !hx_lesson_has(&lesson, HX_REASON_WINS))
        hx_lesson_compare_hands(&lesson);
    weigh_alternatives(&lesson);
}

/* The same moves in another order are no alternative. */
static gboolean is_reordering(const HxPlan *plan, const HxPlan *other)
{
    for (guint i = 0; i < other->n_moves; i++) {
        gboolean is_shared = FALSE;

        for (guint j = 0; j < plan->n_moves; j++)
            is_shared |= hx_move_same(&other->moves[i], &plan->moves[j]);
        if (!is_shared)
            return FALSE;
    }
    return plan->n_moves == other->n_moves;
}

/* A plan's later moves are a quicker level's. Whoever follows a hint and asks again must not be told
 * something else, so the bot itself chooses them anew. */
static void follow_own_plan(const HxBot *bot, const HxRules *rules, const HxState *view, HxPlan *plan)
{
    HxRandom random = hx_belief_seed_random(rules, view, bot->seed);
    HxMove move = plan->moves[0];
    HxState state, next_view;

    hx_belief_sample_state(rules, view, bot->belief, &random, &state);
    plan->n_moves = 1;
    while (plan->n_moves < HX_PLAN_MOVES && move.verb->chance == HX_CHANCE_NONE && !is_stop(&move)) {
        hx_state_apply(rules, &state, &move, NULL);
        hx_state_view(rules, &state, bot->seat, &next_view);
        if (!hx_bot_choose(bot, rules, &next_view, &move) || is_stop(&move))
            return;
        plan->moves[plan->n_moves++] = move;
    }
}

gboolean hx_coach_advise(const HxBot *bot, const HxRules *rules, const HxState *view, HxHint *hint)
{
    HxPlan plans[N_PLANS];
    guint n_plans = hx_bot_plan(bot, rules, view, NULL, plans, N_PLANS), second = 1;

    while (second < n_plans && is_reordering(&plans[0], &plans[second]))
        second++;
    if (n_plans > 0 && bot->level > HX_LEVEL_HARD)
        follow_own_plan(bot, rules, view, &plans[0]);
    hint->n_choices = MIN(n_plans, 2);
    if (n_plans > 0)
        hx_coach_explain(bot, rules, view, &plans[0], &hint->choices[0]);
    if (n_plans > 1)
        hx_coach_explain(bot, rules, view, &plans[second < n_plans ? second : 1], &hint->choices[1]);
    return n_plans > 0;
}
