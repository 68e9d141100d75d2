/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Three sieves, each slower and finer than the one before: `normal`, `hard` and the judge. */
#include "model/mistakes.h"

#include "model/decision-cost.h"
#include "model/fortunes.h"

/* So many decisions go to the judge, shared among the people. */
#define N_SUSPECTS 42
#define MOST_SUSPECTS_EACH 20
/* Bounds the memory for an endless game. */
#define MOST_CASES_EACH 1000
/* A smaller loss is within the estimates' error, and might not show in whole percentages. */
#define LEAST_COST 0.01F
#define LEAST_SUSPECT_COST 0.002F
/* `normal` cannot see a long way to a win, so a good position is suspect in itself, by this share. */
#define SUSPICION_OF_LEAD 0.05F
/* The progress at the end of the first two sieves. The same shares of the time are theirs. */
#define GLANCED 100
#define SCREENED 500

typedef struct {
    HxChoiceMade choice;
    float suspicion;
    guint rank; /* among its seat's, from 0 */
} Case;

typedef struct {
    const HxRecord *record;
    const HxRules *rules;
    GCancellable *cancellable;
    int *progress;
    gint64 start, time; /* in microseconds */
    HxMove *moves;
    GArray *cases;
} Inquiry;

static float get_cost(const Case *each)
{
    return each->choice.mistake.better_chance - each->choice.mistake.played_chance;
}

static int compare_by_seat(gconstpointer first, gconstpointer second)
{
    const Case *a = first, *b = second;

    if (a->choice.mistake.seat != b->choice.mistake.seat)
        return (int) a->choice.mistake.seat - (int) b->choice.mistake.seat;
    return (a->suspicion < b->suspicion) - (a->suspicion > b->suspicion);
}

static int compare_by_rank(gconstpointer first, gconstpointer second)
{
    return (int) ((const Case *) first)->rank - (int) ((const Case *) second)->rank;
}

/* Keeps each seat's most suspect, by seat. */
static void sift(Inquiry *self, guint most_each, float least)
{
    guint counts[HX_MAX_SEATS] = {0}, n_kept = 0;

    g_array_sort(self->cases, compare_by_seat);
    for (guint i = 0; i < self->cases->len; i++) {
        Case each = g_array_index(self->cases, Case, i);

        each.rank = counts[each.choice.mistake.seat]++;
        if (each.rank < most_each && each.suspicion >= least)
            g_array_index(self->cases, Case, n_kept++) = each;
    }
    g_array_set_size(self->cases, n_kept);
}

/* Reports the progress within a sieve, by its work or by the clock. FALSE once its time is up. */
static gboolean keep_time(const Inquiry *self, guint from, guint to, guint done, guint count)
{
    gint64 by_clock = HX_PROGRESS_DONE * (g_get_monotonic_time() - self->start) / MAX(self->time, 1);
    gint64 by_work = from + (to - from) * done / count;

    if (self->progress != NULL)
        g_atomic_int_set(self->progress, (int) MIN(MAX(by_clock, by_work), (gint64) to));
    return self->time > 0 && by_clock < to;
}

static gboolean is_person(const Inquiry *self, guint seat)
{
    return *hx_record_get_computer(self->record, seat) == '\0';
}

/* Whether the move was a choice of that seat's. `move` becomes as it is listed: without its result of chance,
 * and a move of the seat as a whole under its left clan. */
static gboolean was_chosen(const Inquiry *self, const HxState *before, HxMove *move, guint seat)
{
    const guint8 *seat_of = self->rules->seat_of;

    if (move->verb == &hx_verb_trade)
        return seat_of[move->clan] == seat || seat_of[move->arg[0]] == seat;
    if (move->verb == &hx_verb_forfeit || seat_of[move->clan] != seat)
        return FALSE;

    guint n_moves = hx_state_list(self->rules, before, self->moves), at = 0;

    while (at < n_moves && !hx_move_same(&self->moves[at], move))
        at++;
    move->chance = 0;
    move->clan = at < n_moves ? move->clan : seat;
    return n_moves > 1;
}

static void glance(Inquiry *self)
{
    const HxRules *rules = self->rules;
    g_autofree HxEvents *events = g_new(HxEvents, 1);
    guint n_moves = hx_record_get_n_made(self->record);
    HxBelief beliefs[HX_MAX_SEATS] = {0};
    HxState start, before, after;

    hx_record_get_state_at(self->record, 0, &start);
    after = start;
    for (guint i = 0; i < n_moves && !g_cancellable_is_cancelled(self->cancellable); i++) {
        HxMove move = *hx_record_get_move(self->record, i);
        guint turn = hx_number_turn(&start, &after);

        before = after;
        hx_state_apply(rules, &after, &move, events);
        for (guint seat = 0; seat < rules->n_seats; seat++) {
            Case each = {.choice = {.mistake = {.seat = seat, .position = i, .turn = turn, .played = move},
                                    .before = beliefs[seat]}};

            hx_belief_observe(&beliefs[seat], rules, seat, events);
            if (!is_person(self, seat) || !was_chosen(self, &before, &each.choice.mistake.played, seat))
                continue;
            each.choice.after = beliefs[seat];
            hx_choice_weigh(&each.choice, self->record, HX_LEVEL_NORMAL, self->cancellable);
            each.suspicion = MAX(get_cost(&each), 0) + SUSPICION_OF_LEAD * each.choice.mistake.better_chance;
            g_array_append_val(self->cases, each);
        }
        if (self->cases->len > 2 * HX_MAX_SEATS * MOST_CASES_EACH)
            sift(self, MOST_CASES_EACH, 0);
        keep_time(self, 0, GLANCED, i + 1, n_moves);
    }
}

/* The seats take turns, the most suspect first, so that a lack of time costs each only its least likely. */
static void examine(Inquiry *self, HxLevel level, guint from, guint to)
{
    g_array_sort(self->cases, compare_by_rank);
    for (guint i = 0; i < self->cases->len; i++) {
        Case *each = &g_array_index(self->cases, Case, i);
        gboolean has_time = keep_time(self, from, to, i, self->cases->len) || each->rank < HX_MISTAKES_EACH;

        each->suspicion = 0;
        if (!has_time || g_cancellable_is_cancelled(self->cancellable) ||
            (to == SCREENED && hx_choice_is_shared(&each->choice, self->record, level, self->cancellable)))
            continue;
        hx_choice_weigh(&each->choice, self->record, level, self->cancellable);
        each->suspicion = get_cost(each);
    }
}

GArray *hx_mistakes_find(const HxRecord *record, HxLevel judge, guint seconds, GCancellable *cancellable,
                         int *progress)
{
    g_autofree HxMove *moves = g_new(HxMove, HX_MAX_MOVES);
    g_autoptr(GArray) cases = g_array_new(FALSE, FALSE, sizeof(Case));
    Inquiry self = {record,
                    hx_record_get_rules(record),
                    cancellable,
                    progress,
                    g_get_monotonic_time(),
                    seconds * G_TIME_SPAN_SECOND,
                    moves,
                    cases};
    guint n_people = 0;

    for (guint seat = 0; seat < self.rules->n_seats; seat++)
        n_people += is_person(&self, seat);
    glance(&self);
    sift(&self, MOST_CASES_EACH, 0);
    examine(&self, HX_LEVEL_HARD, GLANCED, SCREENED);
    sift(&self, MIN(N_SUSPECTS / MAX(n_people, 1), MOST_SUSPECTS_EACH), LEAST_SUSPECT_COST);
    examine(&self, judge, SCREENED, HX_PROGRESS_DONE);
    sift(&self, HX_MISTAKES_EACH, LEAST_COST);
    if (g_cancellable_is_cancelled(cancellable))
        return NULL;

    GArray *mistakes = g_array_new(FALSE, FALSE, sizeof(HxMistake));

    for (guint i = 0; i < cases->len; i++) {
        HxChoiceMade *choice = &g_array_index(cases, Case, i).choice;

        hx_choice_explain(choice, record);
        g_array_append_val(mistakes, choice->mistake);
    }
    keep_time(&self, 0, HX_PROGRESS_DONE, 1, 1);
    return mistakes;
}
