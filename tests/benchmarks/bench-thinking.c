/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The processor time of a decision that is not forced, and how many positions a second the search evaluates.
 */
#include "bots/choice.h"
#include "bots/match.h"
#include "setup/setup.h"

#include <time.h>

#define MAX_TURNS 1000

typedef struct {
    GArray *times;
    double positions;
} Measures;

static double read_milliseconds(void)
{
    return 1000.0 * (double) clock() / CLOCKS_PER_SEC;
}

static int compare_times(gconstpointer a, gconstpointer b)
{
    double first = *(const double *) a, second = *(const double *) b;

    return (first > second) - (first < second);
}

static HxMove time_decision(const HxMatch *match, Measures *measures)
{
    const HxBot *bot = &match->bots[hx_state_get_decider(match->rules, &match->state)];
    double time = read_milliseconds();
    HxCandidates candidates;
    HxState view;

    hx_state_view(match->rules, &match->state, bot->seat, &view);
    hx_choice_rank(bot, hx_level_get_style(bot->level), match->rules, &view, NULL, &candidates);
    time = read_milliseconds() - time;
    g_array_append_val(measures->times, time);
    measures->positions += (double) candidates.work;
    return candidates.at[0].line.moves[0];
}

static void time_game(HxMatch *match, Measures *measures)
{
    while (match->state.stage != HX_STAGE_OVER && match->state.turns <= MAX_TURNS) {
        gboolean is_forced = hx_state_list(match->rules, &match->state, match->moves) == 1;
        HxMove move = is_forced ? match->moves[0] : time_decision(match, measures);

        hx_match_make_move(match, &move);
    }
}

static void measure(const char *scenario, guint n_seats, HxLevel level, guint n_games)
{
    const HxLevel levels[] = {level, level, level, level};
    g_autofree HxMatch *match = g_new0(HxMatch, 1);
    g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(double));
    Measures measures = {.times = times};
    double total = 0;

    for (guint seed = 1; seed <= n_games; seed++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(HxRules) rules =
            hx_setup_start(scenario, &(HxChoices){.n_seats = n_seats}, seed, &match->state, &error);

        if (!rules)
            g_error("%s", error->message);
        match->rules = rules;
        hx_match_start(match, levels, seed, NULL);
        time_game(match, &measures);
    }
    g_array_sort(times, compare_times);
    for (guint i = 0; i < times->len; i++)
        total += g_array_index(times, double, i);
    g_print("%s, %s: %u decisions; mean %.1f ms, median %.2f ms, longest %.0f ms; %.0f positions a second\n",
            scenario, hx_level_names[level], times->len, total / times->len,
            g_array_index(times, double, times->len / 2), g_array_index(times, double, times->len - 1),
            1000 * measures.positions / total);
}

int main(int argc, char **argv)
{
    for (HxLevel level = HX_LEVEL_HARD; level <= HX_LEVEL_EXPERT; level++) {
        guint n_games = level == HX_LEVEL_HARD ? 5 : 2;

        if (argc > 1 && !g_str_equal(argv[1], hx_level_names[level]))
            continue;
        measure("classic", 4, level, n_games);
        measure("five-islands", 4, level, n_games);
        measure("coalitions", 2, level, n_games);
    }
    return 0;
}
