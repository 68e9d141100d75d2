/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "bots/lookahead.h"

#include "bots/playout.h"

#define MAX_RUNNERS 8
#define MAX_THREADS 4
/* A batch is the work of one thread, and does not depend on any other. A round is this many batches. */
#define BATCH 4
#define ROUND MAX_THREADS
#define MAX_SAMPLES (40 * ROUND * BATCH)
/* However few seats there are. */
#define LEAST_TURNS 4

/* In units of strength: a loss that is not worth more playouts. */
#define TRIFLE 0.008F
/* Playouts have faults of their own, so the first value keeps some weight. */
#define MOST_TRUST 0.95F
/* In units of strength. The network overrates cards that a seat of two clans keeps to swap, and a playout is
 * too short to show it. */
#define HEAD_START_OF_BUILDING 0.15F
/* Where a game is as good as decided, chances tell candidates apart less well than the lead does. */
#define DECIDED 0.03F

typedef struct {
    guint rounds;  /* of the table, in a playout */
    guint budgets; /* how many it may spend */
    float
        doubt; /* in units of strength: how far the search of one turn is usually off about two candidates */
    float margin; /* and how far behind the best one a candidate may be to be played on */
} Manner;

/* Longer playouts add more noise than they tell, but little is built in the first rounds of a game. */
static const Manner in_play = {1, 1, 0.11F, 0.24F}, in_setup = {5, 2, 0.16F, 0.35F};
/* Where playouts are cheap there is time to reach the middle game, which shows what a start is worth. */
static const Manner in_simple_setup = {11, 4, 0.27F, 0.55F};

typedef struct {
    HxCandidate *candidate;
    float first_value, head_start;
    float results[MAX_SAMPLES];
} Runner;

typedef struct {
    const HxBot *bot;
    const HxRules *rules;
    const HxState *view;
    const Manner *manner;
    guint64 seed;
    float scale;           /* of a unit of strength, in chance to win */
    guint64 allowance;     /* of positions, for each batch of this round */
    guint n_played[ROUND]; /* by batch */
    guint n_runners, n_samples, n_drawn, n_threads;
    Runner runners[MAX_RUNNERS];
} Lookahead;

typedef struct {
    Lookahead *lookahead;
    guint index;
    HxSearch *search;
    HxState starts[MAX_RUNNERS];
} Worker;

/* Every runner gets the same cards and dice in a sample. Nothing here comes from the game's own generator. */
static void draw_world(const Lookahead *self, guint sample, HxState *state)
{
    HxRandom random = hx_random_new(self->seed + sample);

    hx_belief_sample_state(self->rules, self->view, self->bot->belief, &random, state);
    hx_belief_sample_cards(self->rules, &random, state);
    state->seed = hx_random_next(&random);
}

/* The set-up has no dice, so a batch plays it once. */
static float play_on(Worker *worker, guint runner, guint first, guint sample)
{
    const Lookahead *self = worker->lookahead;
    HxState *state = hx_evaluator_get_state(hx_search_get_evaluator(worker->search));
    const HxLine *line = &self->runners[runner].candidate->line;
    guint last_turn = self->view->turns + self->manner->rounds * MAX(self->rules->n_seats, LEAST_TURNS);
    float luck[HX_MAX_SEATS] = {0};

    if (self->view->stage != HX_STAGE_SETUP) {
        draw_world(self, first + sample, state);
        return hx_playout_run(worker->search, line, last_turn, self->bot->seat);
    }
    if (sample == 0) {
        draw_world(self, first, state);
        hx_playout_make_line(worker->search, line, luck);
        hx_playout_finish_setup(worker->search);
        worker->starts[runner] = *state;
    }
    *state = worker->starts[runner];
    state->seed += sample;
    return hx_playout_run(worker->search, &(HxLine){.n = 0}, last_turn, self->bot->seat);
}

/* Returns how many samples its allowance was enough for: one at least. */
static guint play_batch(Worker *worker, guint batch)
{
    Lookahead *self = worker->lookahead;
    HxEvaluator *evaluator = hx_search_get_evaluator(worker->search);
    guint64 limit = hx_evaluator_get_work(evaluator) + self->allowance;
    guint n = 0;

    hx_evaluator_forget(evaluator);
    do {
        for (guint i = 0; i < self->n_runners && !g_cancellable_is_cancelled(self->bot->cancellable); i++)
            self->runners[i].results[self->n_samples + batch * BATCH + n] =
                play_on(worker, i, self->n_drawn + batch * BATCH, n);
    } while (++n < BATCH && hx_evaluator_get_work(evaluator) < limit);
    return n;
}

static gpointer work_cb(gpointer data)
{
    Worker *worker = data;

    for (guint batch = worker->index; batch < ROUND; batch += worker->lookahead->n_threads)
        worker->lookahead->n_played[batch] = play_batch(worker, batch);
    return NULL;
}

/* Returns how many positions have been evaluated in all. */
static guint64 play_round(Lookahead *self, Worker *workers)
{
    GThread *threads[MAX_THREADS] = {NULL};
    gsize first = self->n_samples;
    guint64 work = 0;

    for (guint i = 1; i < self->n_threads; i++)
        threads[i] = g_thread_try_new("lookahead", work_cb, &workers[i], NULL);
    for (guint i = 0; i < self->n_threads; i++) {
        if (threads[i])
            g_thread_join(threads[i]);
        else
            work_cb(&workers[i]);
        work += hx_evaluator_get_work(hx_search_get_evaluator(workers[i].search));
    }
    for (gsize batch = 0; batch < ROUND; batch++) {
        for (Runner *each = self->runners; each < self->runners + self->n_runners; each++)
            memmove(each->results + self->n_samples, each->results + first + batch * BATCH,
                    self->n_played[batch] * sizeof *each->results);
        self->n_samples += self->n_played[batch];
    }
    self->n_drawn += ROUND * BATCH;
    return work;
}

/* By how much `runner` is better than `other`, from their first values and their playouts. `spread` gets the
 * standard error. */
static float compare(const Lookahead *self, const Runner *runner, const Runner *other, float *spread)
{
    float n = (float) self->n_samples, sum = 0, squares = 0, first = runner->first_value - other->first_value;
    float doubt = self->manner->doubt * self->scale, noise, trust;

    for (guint i = 0; i < self->n_samples; i++) {
        float difference = runner->results[i] - other->results[i];

        sum += difference;
        squares += difference * difference;
    }
    /* Rare turns of events may not have come up yet, so it counts on some noise that it has not seen. */
    noise = (hx_greater(squares - sum * sum / n, 0) + 8 * doubt * doubt) / (n * n);
    trust = doubt * doubt / (doubt * doubt + noise);
    *spread = __builtin_sqrtf(trust * noise);
    return first + hx_lesser(trust, MOST_TRUST) * (sum / n - first) +
           (runner->head_start - other->head_start);
}

/* Gives the runners their values, and drops those that are unlikely to turn out much better than the best. */
static void judge_runners(Lookahead *self)
{
    Runner *leader = self->runners;
    gboolean stays[MAX_RUNNERS];
    guint kept = 0;
    float spread;

    for (Runner *each = self->runners + 1; each < self->runners + self->n_runners; each++) {
        if (compare(self, each, leader, &spread) > 0)
            leader = each;
    }
    for (guint i = 0; i < self->n_runners; i++)
        leader->candidate->value = hx_greater(leader->candidate->value, self->runners[i].candidate->value);
    for (guint i = 0; i < self->n_runners; i++) {
        Runner *each = &self->runners[i];
        float gap = hx_greater(-compare(self, each, leader, &spread), TRIFLE * self->scale / 500);

        stays[i] = each == leader || 1.5F * spread - gap > TRIFLE * self->scale;
        if (each != leader)
            each->candidate->value = leader->candidate->value - gap;
    }
    for (guint i = 0; i < self->n_runners; i++) {
        if (stays[i] && kept++ != i)
            self->runners[kept - 1] = self->runners[i];
    }
    self->n_runners = kept;
}

static guint64 hash_line(const HxLine *line)
{
    guint64 hash = 0;

    for (guint i = 0; i < line->n; i++)
        hash += hx_move_hash(&line->moves[i]);
    return hash;
}

static float find_head_start(const Lookahead *self, const HxLine *line)
{
    guint buildings = 0;

    for (guint i = 0; i < line->n && self->rules->traits.clans_per_seat > 1; i++)
        buildings += line->moves[i].verb == &hx_verb_settlement || line->moves[i].verb == &hx_verb_city;
    return self->view->stage == HX_STAGE_SETUP ? 0 : (float) buildings * HEAD_START_OF_BUILDING * self->scale;
}

/* Another order of the same moves is not played on. `twins` gets the candidate that stands for each. */
static void enter_runners(Lookahead *self, HxCandidates *candidates, const HxCandidate **twins)
{
    float least = candidates->at[0].value - self->manner->margin * self->scale;

    for (guint i = 0; i < candidates->n; i++) {
        HxCandidate *each = &candidates->at[i];

        twins[i] = each;
        /* The search stops at the dice, and so does not see that a card can be played after them too. */
        if (each->line.moves[0].verb->chance == HX_CHANCE_DICE)
            each->value = hx_greater(each->value, least + self->manner->margin / 2 * self->scale);
        for (const Runner *other = self->runners; other < self->runners + self->n_runners; other++) {
            if (other->first_value == each->value ||
                hash_line(&other->candidate->line) == hash_line(&each->line))
                twins[i] = other->candidate;
        }
        if (twins[i] != each || each->value < least || self->n_runners == MAX_RUNNERS)
            continue;
        self->runners[self->n_runners].candidate = each;
        self->runners[self->n_runners].head_start = find_head_start(self, &each->line);
        self->runners[self->n_runners++].first_value = each->value;
    }
}

static const Manner *choose_manner(const HxRules *rules, const HxState *view)
{
    gboolean is_simple = rules->n_seats <= 4 && rules->traits.clans_per_seat == 1 &&
                         !rules->traits.has_ships && !rules->written[0];

    return view->stage != HX_STAGE_SETUP ? &in_play : is_simple ? &in_simple_setup : &in_setup;
}

void hx_lookahead_revalue(const HxBot *bot, const HxStyle *style, const HxRules *rules, const HxState *view,
                          HxCandidates *candidates)
{
    g_autofree Lookahead *self = g_new0(Lookahead, 1);
    g_autofree Worker *workers = NULL;
    const HxCandidate *twins[HX_MAX_CANDIDATES];
    float chance = hx_value_get_chance(candidates->at[0].value);
    const Manner *manner = choose_manner(rules, view);
    guint64 work = 0, budget = (guint64) manner->budgets * style->lookahead;

    self->manner = manner;
    self->bot = bot;
    self->rules = rules;
    self->view = view;
    self->seed = hx_belief_seed_random(rules, view, ~bot->seed).at;
    self->scale = hx_value_get_slope(chance);
    self->n_threads = CLAMP(bot->threads, 1, MAX_THREADS);
    if (chance < DECIDED || chance > 1 - DECIDED)
        return;
    enter_runners(self, candidates, twins);
    if (self->n_runners < 2)
        return;

    workers = g_new(Worker, self->n_threads);
    for (guint i = 0; i < self->n_threads; i++) {
        workers[i].lookahead = self;
        workers[i].index = i;
        workers[i].search = hx_search_new(rules, style->network, bot->cancellable);
    }
    while (self->n_runners > 1 && work < budget && self->n_drawn < MAX_SAMPLES &&
           !g_cancellable_is_cancelled(bot->cancellable)) {
        self->allowance = (budget - work) / ROUND;
        work = play_round(self, workers);
        judge_runners(self);
    }
    for (guint i = 0; i < self->n_threads; i++)
        hx_search_free(workers[i].search);
    for (guint i = 0; i < candidates->n; i++)
        candidates->at[i].value = twins[i]->value;
    candidates->work += work;
}
