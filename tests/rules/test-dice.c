/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The dice are fair, also over the short games and the neighbouring seeds that people play. */
#include "../record/games.h"

#define N_GAMES 4000
#define N_ROLLS 72

static double get_chi_squared(const guint *counts, guint n_counts)
{
    double total = 0, sum = 0;

    for (guint i = 0; i < n_counts; i++)
        total += counts[i];
    for (guint i = 0; i < n_counts; i++)
        sum += (counts[i] - total / n_counts) * (counts[i] - total / n_counts) / (total / n_counts);
    return sum;
}

/* One of the 36 outcomes. */
static guint roll(const HxRules *rules, HxState *state)
{
    HxMove move = hx_move(&hx_verb_roll, 0, 0, 0);

    state->stage = HX_STAGE_ROLL;
    state->n_owed = 0;
    hx_state_apply(rules, state, &move, NULL);
    return 6 * (hx_dice_first(move.chance) - 1) + hx_dice_second(move.chance) - 1;
}

static void test_fair(void)
{
    g_autoptr(HxRecord) record = start_game("classic", &(HxChoices){.n_seats = 2}, 1);
    guint pairs[36 * 36] = {0};
    double within_games = 0;

    for (guint seed = 0; seed < N_GAMES; seed++) {
        HxState state = *hx_record_get_state(record);
        guint outcomes[36] = {0};

        state.seed = seed;
        for (guint i = 0; i < N_ROLLS; i += 2) {
            guint first = roll(hx_record_get_rules(record), &state);
            guint second = roll(hx_record_get_rules(record), &state);

            outcomes[first]++;
            outcomes[second]++;
            pairs[36 * first + second]++;
        }
        within_games += get_chi_squared(outcomes, G_N_ELEMENTS(outcomes)) / N_GAMES;
    }
    /* Each is expected at its degrees of freedom; the margins are four standard deviations. */
    g_test_message("within games %.2f, pairs %.0f", within_games,
                   get_chi_squared(pairs, G_N_ELEMENTS(pairs)));
    g_assert_cmpfloat_with_epsilon(within_games, 35, 0.53);
    g_assert_cmpfloat_with_epsilon(get_chi_squared(pairs, G_N_ELEMENTS(pairs)), 1295, 204);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/dice/fair", test_fair);
    return g_test_run();
}
