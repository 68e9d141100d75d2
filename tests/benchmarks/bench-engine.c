/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The engine's time for a move, found by replaying games between easy players through list and apply.
 * For instructions, give it one scenario and run it under `callgrind --toggle-collect='replay_game*'`. */
#include "bots/match.h"
#include "setup/setup.h"

#define N_GAMES 20
#define MAX_TURNS 1000

G_GNUC_NO_INLINE static void replay_game(const HxRules *rules, HxState *state, const GArray *history)
{
    static HxMove listed[HX_MAX_MOVES];

    for (guint i = 0; i < history->len; i++) {
        HxMove move = g_array_index(history, HxMove, i);

        hx_state_list(rules, state, listed);
        hx_state_apply(rules, state, &move, NULL);
    }
}

static void measure(const char *scenario, guint n_seats, guint repeats)
{
    static const HxLevel levels[] = {HX_LEVEL_EASY, HX_LEVEL_EASY, HX_LEVEL_EASY, HX_LEVEL_EASY};
    g_autofree HxMatch *match = g_new0(HxMatch, 1);
    gint64 time = 0;
    guint n_moves = 0;

    for (guint seed = 1; seed <= N_GAMES; seed++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(GArray) history = g_array_new(FALSE, FALSE, sizeof(HxMove));
        HxState start, state;
        g_autoptr(HxRules) rules =
            hx_setup_start(scenario, &(HxChoices){.n_seats = n_seats}, seed, &start, &error);
        HxMove move;

        if (!rules)
            g_error("%s", error->message);
        match->rules = rules;
        match->state = start;
        hx_match_start(match, levels, seed, NULL);
        while (match->state.turns <= MAX_TURNS && hx_match_step(match, &move))
            g_array_append_val(history, move);

        time -= g_get_monotonic_time();
        for (guint i = 0; i < repeats; i++) {
            state = start;
            replay_game(rules, &state, history);
            n_moves += history->len;
        }
        time += g_get_monotonic_time();
        if (!hx_state_equal(&state, &match->state))
            g_error("The replay ended in another position");
    }
    g_print("%s: %u moves, %.0f ns a move\n", scenario, n_moves, 1000.0 * (double) time / n_moves);
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        guint n_seats;
    } scenarios[] = {{"classic", 4}, {"five-islands", 4}, {"coalitions", 2}};

    for (guint i = 0; i < G_N_ELEMENTS(scenarios); i++) {
        if (argc < 2 || g_str_equal(argv[1], scenarios[i].name))
            measure(scenarios[i].name, scenarios[i].n_seats, argc < 2 ? 100 : 1);
    }
    return 0;
}
