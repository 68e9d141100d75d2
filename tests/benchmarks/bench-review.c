/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How long the review of a game takes. `easy` plays every seat, and is reviewed as a person. */
#include "bots/match.h"
#include "model/fortunes.h"
#include "model/mistakes.h"
#include "setup/setup.h"

#include <time.h>

#define N_SEEDS 5
#define LAST_TURN 1000

static HxRecord *play_game(const char *scenario, guint n_seats, guint64 seed)
{
    HxLevel levels[HX_MAX_SEATS];
    g_autofree HxMatch *match = g_new0(HxMatch, 1);
    g_autoptr(HxRules) rules =
        hx_setup_start(scenario, &(HxChoices){.n_seats = n_seats}, seed, &match->state, NULL);
    HxRecord *record = hx_record_new(rules, &match->state);
    HxMove move;

    for (guint seat = 0; seat < HX_MAX_SEATS; seat++)
        levels[seat] = HX_LEVEL_EASY;
    match->rules = rules;
    match->trades = TRUE;
    hx_match_start(match, levels, seed, NULL);
    while (match->state.turns < LAST_TURN && hx_match_step(match, &move))
        hx_record_play(record, &move, NULL);
    return record;
}

static void review_longest(const char *scenario, guint n_seats)
{
    g_autoptr(HxRecord) longest = play_game(scenario, n_seats, 1);

    for (guint64 seed = 2; seed <= N_SEEDS; seed++) {
        HxRecord *record = play_game(scenario, n_seats, seed);
        gboolean is_longer = hx_record_get_n_made(record) > hx_record_get_n_made(longest);

        hx_record_free(is_longer ? longest : record);
        longest = is_longer ? record : longest;
    }

    clock_t work = clock();
    gint64 start = g_get_monotonic_time();
    g_autoptr(HxFortunes) fortunes = hx_fortunes_new(longest, NULL);
    gint64 charted = g_get_monotonic_time();
    g_autoptr(GArray) mistakes = hx_mistakes_find(longest, HX_LEVEL_EXPERT, HX_REVIEW_SECONDS, NULL, NULL);

    g_print(
        "%s, %u people, %u moves in %u turns: chances and luck %.2f s, %u decisions listed after %.1f s (%.1f s of processor time)\n",
        scenario, n_seats, hx_record_get_n_made(longest), fortunes->odds->len - 1,
        (double) (charted - start) / G_USEC_PER_SEC, mistakes->len,
        (double) (g_get_monotonic_time() - start) / G_USEC_PER_SEC,
        (double) (clock() - work) / CLOCKS_PER_SEC);
}

int main(void)
{
    review_longest("classic", 4);
    review_longest("classic", 6);
    review_longest("coalitions", 3);
    review_longest("five-islands", 4);
    return 0;
}
