/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A checksum of fixed games, which a refactoring must leave as it is.
 * `bench-signature` prints that of each level; `bench-signature LEVEL SIGNATURE` fails on another one. */
#include "bots/match.h"
#include "record/notation.h"
#include "setup/setup.h"

#define SIGNATURE_LENGTH 12

static const struct {
    const char *scenario, *rules;
    guint n_seats;
} tables[] = {
    {"classic", "", 4},    {"classic", "flock,d12", 6}, {"five-islands", "", 4},
    {"coalitions", "", 2}, {"coalitions", "siege", 3},  {"outer-isles", "", 3},
};

static guint play(guint table, HxLevel level, guint seed, GChecksum *checksum)
{
    g_autofree HxMatch *match = g_new0(HxMatch, 1);
    g_autoptr(GError) error = NULL;
    HxChoices choices = {.n_seats = tables[table].n_seats};
    HxLevel levels[HX_MAX_SEATS];
    HxMove move;

    hx_choices_parse_rules(&choices, tables[table].rules, &error);
    g_assert_no_error(error);

    g_autoptr(HxRules) rules = hx_setup_start(tables[table].scenario, &choices, seed, &match->state, &error);

    g_assert_no_error(error);
    for (guint seat = 0; seat < HX_MAX_SEATS; seat++)
        levels[seat] = level;
    match->rules = rules;
    match->trades = TRUE;
    hx_match_start(match, levels, seed, NULL);
    while (match->state.turns <= (level == HX_LEVEL_RANDOM ? 400 : 60) && hx_match_step(match, &move)) {
        g_autofree char *text = hx_move_to_string(rules, &move);

        g_checksum_update(checksum, (const guchar *) text, -1);
        /* What the move did, which random players would not show by their choices. */
        for (guint clan = 0; clan < rules->n_clans; clan++) {
            guint64 hand = GUINT64_TO_LE(match->state.clans[clan].hand);
            guint8 points = (guint8) match->state.clans[clan].points;

            g_checksum_update(checksum, (const guchar *) &hand, sizeof hand);
            g_checksum_update(checksum, &points, 1);
        }
    }
    return match->n_moves;
}

static char *sign(HxLevel level)
{
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    gint64 start = g_get_monotonic_time();
    guint n_moves = 0;

    for (guint table = 0; table < G_N_ELEMENTS(tables); table++) {
        for (guint seed = 1; seed <= (level == HX_LEVEL_RANDOM ? 10 : 1); seed++)
            n_moves += play(table, level, seed, checksum);
    }

    char *signature = g_strndup(g_checksum_get_string(checksum), SIGNATURE_LENGTH);

    g_print("%s: %s, %u moves in %.2f s\n", hx_level_names[level], signature, n_moves,
            (double) (g_get_monotonic_time() - start) / G_USEC_PER_SEC);
    return signature;
}

int main(int argc, char **argv)
{
    for (HxLevel level = 0; hx_level_names[level] != NULL; level++) {
        if (argc == 1) {
            g_free(sign(level));
        } else if (argc == 3 && g_str_equal(argv[1], hx_level_names[level])) {
            g_autofree char *signature = sign(level);

            return g_str_equal(signature, argv[2]) ? 0 : 1;
        }
    }
    return argc == 1 ? 0 : 2;
}
