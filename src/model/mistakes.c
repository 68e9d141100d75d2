/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "model/mistakes.h"

/* So many decisions go to the judge, shared among the people, which bounds the time that it takes. */
#define N_SUSPECTS 42
#define MOST_SUSPECTS_EACH 20
/* A smaller loss is within the estimates' error, and might not show in whole percentages. */
#define LEAST_COST 0.01F
#define LEAST_SUSPECT_COST 0.002F
#define N_GUESSES 8
#define SEED 0x726576
/* The share of the progress that going through the game stands for. */
#define SCREENING 300

/* A decision, with the cards that its seat had counted before and after it. */
typedef struct {
    HxMistake mistake;
    HxBelief before, after;
} Case;

typedef struct {
    const HxRecord *record;
    const HxRules *rules;
    GCancellable *cancellable;
    HxMove *moves;
    GArray *suspects; /* of Case */
} Inquiry;

static float get_cost(const HxMistake *mistake)
{
    return mistake->better_chance - mistake->played_chance;
}

/* For a Case too, which begins with its mistake. */
static int compare_mistakes(gconstpointer first, gconstpointer second)
{
    const HxMistake *a = first, *b = second;

    if (a->seat != b->seat)
        return (int) a->seat - (int) b->seat;
    return (get_cost(a) < get_cost(b)) - (get_cost(a) > get_cost(b));
}

/* Sorts, and keeps each seat's costliest. */
static void keep_costliest(GArray *items, guint most)
{
    guint counts[HX_MAX_SEATS] = {0}, size = g_array_get_element_size(items), kept = 0;

    g_array_sort(items, compare_mistakes);
    for (gsize i = 0; i < items->len; i++) {
        const HxMistake *mistake = (gconstpointer) (items->data + i * size);

        if (counts[mistake->seat]++ < most)
            memmove(items->data + (gsize) kept++ * size, mistake, size);
    }
    g_array_set_size(items, kept);
}

static void look(const Inquiry *self, const HxState *state, guint seat, HxState *view)
{
    hx_state_view(self->rules, state, seat, view);
    hx_state_blur_bank(self->rules, view);
}

/* Out of turn there is no plan to make: the position is guessed at, with the trade and without it. */
static void weigh_acceptance(const Inquiry *self, Case *each, const HxState *after)
{
    HxMistake *mistake = &each->mistake;
    HxCards given = hx_move_get_given(&mistake->played), received = hx_move_get_received(&mistake->played);
    HxState view, guess;
    float chances[HX_MAX_SEATS];
    guint n_guesses = 0;

    look(self, after, mistake->seat, &view);

    HxRandom random = hx_belief_seed_random(self->rules, &view, SEED);

    for (guint i = 0; i < N_GUESSES; i++) {
        HxCards *offerer = &guess.clans[mistake->played.clan].hand;
        HxCards *own = &guess.clans[mistake->played.arg[0]].hand;

        hx_belief_sample_state(self->rules, &view, &each->after, &random, &guess);
        if (!hx_cards_cover(*offerer, received) || !hx_cards_cover(*own, given))
            continue;
        n_guesses++;
        hx_estimate_chances(self->rules, &guess, chances);
        mistake->played_chance += (chances[mistake->seat] - mistake->played_chance) / (float) n_guesses;
        *offerer += given - received;
        *own += received - given;
        hx_estimate_chances(self->rules, &guess, chances);
        mistake->better_chance += (chances[mistake->seat] - mistake->better_chance) / (float) n_guesses;
    }
}

/* Fills in the chances, which stay equal where there is nothing to say, and the better plan. */
static void weigh(const Inquiry *self, Case *each, HxLevel level, const HxState *before, const HxState *after)
{
    HxMistake *mistake = &each->mistake;
    HxBot bot = {level, mistake->seat, SEED, &each->before, self->cancellable};
    gboolean is_trade = mistake->played.verb == &hx_verb_trade;
    HxPlan plans[2];
    HxState view;
    guint n_plans;

    mistake->played_chance = mistake->better_chance = 0;
    if (self->rules->seat_of[mistake->played.clan] != mistake->seat) {
        weigh_acceptance(self, each, after);
        return;
    }
    look(self, before, mistake->seat, &view);
    if (!is_trade && hx_state_list(self->rules, &view, self->moves) < 2)
        return;
    n_plans =
        hx_bot_plan(&bot, self->rules, &view, is_trade ? NULL : &mistake->played, plans, is_trade ? 1 : 2);
    if (n_plans == 0 || hx_move_same(&plans[0].moves[0], &mistake->played))
        return;
    /* A trade is not among the moves that are searched, so it is worth what can be made of it. */
    if (is_trade) {
        bot.belief = &each->after;
        look(self, after, mistake->seat, &view);
        n_plans += hx_bot_plan(&bot, self->rules, &view, NULL, &plans[1], 1);
    }
    if (n_plans < 2 || (!is_trade && !hx_move_same(&plans[1].moves[0], &mistake->played)))
        return;
    mistake->better.plan = plans[0];
    mistake->better_chance = plans[0].chance;
    mistake->played_chance = plans[1].chance;
}

static gboolean is_person(const Inquiry *self, guint seat)
{
    return *hx_record_get_computer(self->record, seat) == '\0';
}

static gboolean decided(const Inquiry *self, const HxMove *move, guint seat)
{
    return move->verb != &hx_verb_forfeit &&
           (self->rules->seat_of[move->clan] == seat ||
            (move->verb == &hx_verb_trade && self->rules->seat_of[move->arg[0]] == seat));
}

/* Without its result of chance, and a move of the seat as a whole under the clan that lists it. */
static void name_as_listed(const Inquiry *self, const HxState *before, HxMove *move)
{
    guint n_moves =
        self->rules->traits.clans_per_seat > 1 ? hx_state_list(self->rules, before, self->moves) : 0;

    move->chance = 0;
    for (guint i = 0; i < n_moves; i++) {
        if (hx_move_same(&self->moves[i], move))
            return;
    }
    if (move->verb != &hx_verb_trade)
        move->clan = self->rules->seat_of[move->clan];
}

static void report(int *progress, guint from, guint to, guint done, guint count)
{
    if (progress != NULL)
        g_atomic_int_set(progress, (int) (from + (to - from) * done / count));
}

static void screen(Inquiry *self, guint most_each, int *progress)
{
    const HxRules *rules = self->rules;
    g_autofree HxEvents *events = g_new(HxEvents, 1);
    guint n_moves = hx_record_get_n_made(self->record);
    HxBelief beliefs[HX_MAX_SEATS] = {0};
    HxState before, after;

    hx_record_get_state_at(self->record, 0, &after);
    for (guint i = 0; i < n_moves && !g_cancellable_is_cancelled(self->cancellable); i++) {
        HxMove move = *hx_record_get_move(self->record, i);

        before = after;
        hx_state_apply(rules, &after, &move, events);
        name_as_listed(self, &before, &move);
        for (guint seat = 0; seat < rules->n_seats; seat++) {
            Case each = {.mistake = {.seat = seat,
                                     .position = i,
                                     .turn = before.stage == HX_STAGE_SETUP ? 0 : MAX(before.turns, 1),
                                     .played = move},
                         .before = beliefs[seat]};

            for (guint e = 0; e < events->n; e++)
                hx_belief_observe(&beliefs[seat], rules, seat, &events->at[e]);
            if (!is_person(self, seat) || !decided(self, &move, seat))
                continue;
            each.after = beliefs[seat];
            weigh(self, &each, HX_LEVEL_HARD, &before, &after);
            if (get_cost(&each.mistake) < LEAST_SUSPECT_COST)
                continue;
            g_array_append_val(self->suspects, each);
            keep_costliest(self->suspects, most_each);
        }
        report(progress, 0, SCREENING, i + 1, n_moves);
    }
}

static gboolean confirm(const Inquiry *self, Case *each, HxLevel judge)
{
    HxMistake *mistake = &each->mistake;
    HxBot bot = {judge, mistake->seat, SEED, &each->before, NULL};
    HxState before, after;

    hx_record_get_state_at(self->record, mistake->position, &before);
    hx_record_get_state_at(self->record, mistake->position + 1, &after);
    weigh(self, each, judge, &before, &after);
    if (get_cost(mistake) < LEAST_COST)
        return FALSE;

    HxPlan plan = mistake->better.plan;

    look(self, &before, mistake->seat, &before);
    if (plan.n_moves > 0)
        hx_coach_explain(&bot, self->rules, &before, &plan, &mistake->better);
    return TRUE;
}

GArray *hx_mistakes_find(const HxRecord *record, HxLevel judge, GCancellable *cancellable, int *progress)
{
    g_autofree HxMove *moves = g_new(HxMove, HX_MAX_MOVES);
    g_autoptr(GArray) suspects = g_array_new(FALSE, FALSE, sizeof(Case));
    g_autoptr(GArray) mistakes = g_array_new(FALSE, FALSE, sizeof(HxMistake));
    Inquiry self = {record, hx_record_get_rules(record), cancellable, moves, suspects};
    guint n_people = 0;

    for (guint seat = 0; seat < self.rules->n_seats; seat++)
        n_people += is_person(&self, seat);
    screen(&self, MIN(N_SUSPECTS / MAX(n_people, 1), MOST_SUSPECTS_EACH), progress);
    for (guint i = 0; i < suspects->len && !g_cancellable_is_cancelled(cancellable); i++) {
        Case *each = &g_array_index(suspects, Case, i);

        if (confirm(&self, each, judge))
            g_array_append_val(mistakes, each->mistake);
        report(progress, SCREENING, HX_PROGRESS_DONE, i + 1, suspects->len);
    }
    if (g_cancellable_is_cancelled(cancellable))
        return NULL;
    report(progress, 0, HX_PROGRESS_DONE, 1, 1);
    keep_costliest(mistakes, HX_MISTAKES_EACH);
    return g_steal_pointer(&mistakes);
}
