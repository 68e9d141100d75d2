/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How much processor time `hard` takes for a decision that is not forced. */
#include "bots/match.h"
#include "setup/setup.h"

#include <time.h>

#define N_GAMES 5
#define MAX_TURNS 1000

static double read_milliseconds(void)
{
    return 1000.0 * (double) clock() / CLOCKS_PER_SEC;
}

static int compare_times(gconstpointer a, gconstpointer b)
{
    double first = *(const double *) a, second = *(const double *) b;

    return (first > second) - (first < second);
}

static void time_game(HxMatch *match, GArray *times)
{
    HxMove move;

    while (match->state.stage != HX_STAGE_OVER && match->state.turns <= MAX_TURNS) {
        gboolean forced = hx_state_list(match->rules, &match->state, match->moves) == 1;
        double time = read_milliseconds();

        hx_match_step(match, &move);
        time = read_milliseconds() - time;
        if (!forced)
            g_array_append_val(times, time);
    }
}

static void measure(const char *scenario, guint n_seats)
{
    static const HxLevel levels[] = {HX_LEVEL_HARD, HX_LEVEL_HARD, HX_LEVEL_HARD, HX_LEVEL_HARD};
    g_autofree HxMatch *match = g_new0(HxMatch, 1);
    g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(double));

    for (guint seed = 1; seed <= N_GAMES; seed++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(HxRules) rules =
            hx_setup_start(scenario, &(HxChoices){.n_seats = n_seats}, seed, &match->state, &error);

        if (!rules)
            g_error("%s", error->message);
        match->rules = rules;
        hx_match_start(match, levels, seed, NULL);
        time_game(match, times);
    }
    g_array_sort(times, compare_times);
    g_print("%s: %u decisions; median %.2f ms, 99th percentile %.1f ms, longest %.1f ms\n", scenario,
            times->len, g_array_index(times, double, times->len / 2),
            g_array_index(times, double, times->len * 99 / 100),
            g_array_index(times, double, times->len - 1));
}

int main(void)
{
    measure("classic", 4);
    measure("five-islands", 4);
    measure("coalitions", 2);
    return 0;
}
