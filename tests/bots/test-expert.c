/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "support.h"

#include "bots/choice.h"

#define N_DECISIONS 6

static void rank(const HxMatch *match, HxStyle style, guint threads, HxCandidates *candidates)
{
    HxBot bot = match->bots[hx_state_get_decider(match->rules, &match->state)];
    HxState view;

    bot.threads = threads;
    hx_state_view(match->rules, &match->state, bot.seat, &view);
    g_assert_true(hx_choice_rank(&bot, &style, match->rules, &view, NULL, candidates));
}

static gboolean are_same(const HxCandidates *one, const HxCandidates *other)
{
    for (guint i = 0; i < one->n; i++) {
        if (one->at[i].value != other->at[i].value ||
            !hx_move_same(one->at[i].line.moves, other->at[i].line.moves))
            return FALSE;
    }
    return one->n == other->n;
}

/* It goes on until enough decisions were close enough to be played on. */
static void test_threads_change_nothing(gconstpointer table)
{
    g_autoptr(HxMatch) match = match_new(table, HX_LEVEL_NORMAL, 3);
    HxStyle expert = *hx_level_get_style(HX_LEVEL_EXPERT), shortsighted = expert;
    HxCandidates alone, together, unplayed;
    guint n_played = 0;
    HxMove move;

    expert.lookahead /= 10;
    shortsighted.lookahead = 0;
    while (n_played < N_DECISIONS) {
        for (guint i = 0; i < 7; i++)
            g_assert_true(hx_match_step(match, &move));
        rank(match, shortsighted, 1, &unplayed);
        rank(match, expert, 1, &alone);
        rank(match, expert, 2 + n_played % 3, &together);
        g_assert_true(are_same(&alone, &together));
        n_played += !are_same(&alone, &unplayed);
    }
}

/* A batch plays each line once at least, so it may go over its share of the budget by that much. */
static void assert_budgets(const char *scenario, guint n_seats, guint64 least, guint64 most)
{
    g_autoptr(HxMatch) match =
        match_new(&(Table){NULL, scenario, {.n_seats = n_seats}, ""}, HX_LEVEL_NORMAL, 1);
    const HxStyle *expert = hx_level_get_style(HX_LEVEL_EXPERT);
    HxCandidates candidates;

    rank(match, *expert, 2, &candidates);
    g_assert_cmpuint(candidates.work, >, least * expert->lookahead);
    g_assert_cmpuint(candidates.work, <, most * expert->lookahead);
}

static void test_budget(void)
{
    assert_budgets("atoll", 6, 1, 4);
    assert_budgets("classic", 4, 3, 6);
}

static gpointer cancel_cb(gpointer cancellable)
{
    g_usleep(G_USEC_PER_SEC / 20);
    g_cancellable_cancel(cancellable);
    return NULL;
}

static void test_cancel(void)
{
    g_autoptr(HxMatch) match = match_new(&(Table){NULL, "classic", {.n_seats = 4}, ""}, HX_LEVEL_EXPERT, 1);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    GThread *thread = g_thread_new("cancel", cancel_cb, cancellable);
    HxBot bot = {.level = HX_LEVEL_EXPERT, .cancellable = cancellable, .threads = 2};
    HxState view;
    HxMove move;

    hx_state_view(match->rules, &match->state, 0, &view);
    for (; hx_bot_choose(&bot, match->rules, &view, &move); bot.seed++)
        g_assert_cmpuint(bot.seed, <, 1000);
    g_assert_true(g_cancellable_is_cancelled(cancellable));
    g_thread_join(thread);
}

/* The move asked about gets a plan however poor it is, and does not change the others. */
static void test_plans(void)
{
    g_autoptr(HxMatch) match = match_new(&(Table){NULL, "classic", {.n_seats = 4}, ""}, HX_LEVEL_HARD, 1);
    HxMove poor = hx_move(&hx_verb_settlement, 0, hx_corner_place(0), 0), chosen;
    HxPlan plans[3];
    HxState view;

    hx_state_view(match->rules, &match->state, 0, &view);
    g_assert_true(hx_bot_choose(&match->bots[0], match->rules, &view, &chosen));
    g_assert_cmpuint(hx_bot_plan(&match->bots[0], match->rules, &view, &poor, plans, 3), ==, 3);
    g_assert_true(hx_move_same(&plans[0].moves[0], &chosen));
    g_assert_true(plans[0].moves[1].verb == &hx_verb_road);
    g_assert_true(hx_move_same(&plans[2].moves[0], &poor));
    g_assert_cmpfloat(plans[0].chance, >=, plans[1].chance);
    g_assert_cmpfloat(plans[1].chance, >, plans[2].chance);
}

static gboolean finds_taker(const HxMatch *match, HxCards give, HxCards get)
{
    for (guint seat = 0; seat < match->rules->n_seats; seat++) {
        HxMove trade = hx_move_trade(match->state.turn, seat, give, get);
        HxState view;

        hx_state_view(match->rules, &match->state, seat, &view);
        if (seat != match->state.turn && hx_bot_accepts(&match->bots[seat], match->rules, &view, &trade))
            return TRUE;
    }
    return FALSE;
}

/* With open hands it need not guess, so it takes nobody's time with an offer that all would refuse. */
static void test_offers(void)
{
    g_autoptr(HxMatch) match =
        match_new(&(Table){NULL, "classic", {.n_seats = 4}, "open-hands"}, HX_LEVEL_NORMAL, 1);
    guint n_offers[3] = {0};
    HxMove move;

    while (hx_match_step(match, &move) && match->state.turns < 40) {
        HxBot bot = {.level = HX_LEVEL_EXPERT, .seat = match->state.turn};
        HxCards give, get;
        HxState view;

        hx_state_view(match->rules, &match->state, bot.seat, &view);
        if (!hx_bot_offer(&bot, match->rules, &view, &give, &get))
            continue;
        g_assert_true(finds_taker(match, give, get));
        g_assert_cmpuint(MAX(hx_cards_total(give), hx_cards_total(get)), <=, 2);
        n_offers[hx_cards_total(get)]++;
    }
    g_assert_cmpuint(n_offers[1], >, 0);
    g_assert_cmpuint(n_offers[2], >, 0);
}

int main(int argc, char **argv)
{
    static const Table tables[] = {
        {"/expert/threads/classic", "classic", {.n_seats = 4}, "welfare"},
        {"/expert/threads/foggy", "five-islands", {.n_seats = 3, .centre = HX_CENTRE_FOGGY}, ""},
        {"/expert/threads/coalitions", "coalitions", {.n_seats = 2}, ""},
    };

    g_test_init(&argc, &argv, NULL);
    for (guint i = 0; i < G_N_ELEMENTS(tables); i++)
        g_test_add_data_func(tables[i].path, &tables[i], test_threads_change_nothing);
    g_test_add_func("/expert/budget", test_budget);
    g_test_add_func("/expert/cancel", test_cancel);
    g_test_add_func("/expert/plans", test_plans);
    g_test_add_func("/expert/offers", test_offers);
    return g_test_run();
}
