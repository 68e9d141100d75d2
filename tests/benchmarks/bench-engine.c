/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The engine's time for a move, found by replaying games between easy players through list and apply.
 * `bench-engine SCENARIO FOLDER` keeps the games in the folder and replays them once, so that a second run
 * under `callgrind --toggle-collect='replay_game*'` counts instructions without playing them again. */
#include "bots/match.h"
#include "record/record.h"
#include "setup/setup.h"

#define N_GAMES 20
#define MAX_TURNS 1000

static HxRecord *play_game(const char *scenario, guint n_seats, guint seed)
{
    static const HxLevel levels[] = {HX_LEVEL_EASY, HX_LEVEL_EASY, HX_LEVEL_EASY, HX_LEVEL_EASY};
    g_autofree HxMatch *match = g_new0(HxMatch, 1);
    g_autoptr(GError) error = NULL;
    g_autoptr(HxRules) rules =
        hx_setup_start(scenario, &(HxChoices){.n_seats = n_seats}, seed, &match->state, &error);
    HxRecord *record;
    HxMove move;

    g_assert_no_error(error);
    record = hx_record_new(rules, &match->state);
    match->rules = rules;
    hx_match_start(match, levels, seed, NULL);
    while (match->state.turns <= MAX_TURNS && hx_match_step(match, &move))
        g_assert_null(hx_record_play(record, &move, NULL));
    return record;
}

static HxRecord *find_game(const char *scenario, guint n_seats, guint seed, const char *folder)
{
    g_autofree char *path = folder ? g_strdup_printf("%s/%s-%u.hexholm", folder, scenario, seed) : NULL;
    HxRecord *record = path ? hx_record_load(path, HX_READ_ALL, NULL) : NULL;
    g_autoptr(GError) error = NULL;

    if (record)
        return record;
    record = play_game(scenario, n_seats, seed);
    if (path && !hx_record_save(record, path, &error))
        g_error("%s", error->message);
    return record;
}

G_GNUC_NO_INLINE static void replay_game(const HxRecord *record, HxState *state)
{
    static HxMove listed[HX_MAX_MOVES];
    const HxRules *rules = hx_record_get_rules(record);
    guint length = hx_record_get_length(record);

    for (guint i = 0; i < length; i++) {
        HxMove move = *hx_record_get_move(record, i);

        hx_state_list(rules, state, listed);
        hx_state_apply(rules, state, &move, NULL);
    }
}

static void measure(const char *scenario, guint n_seats, const char *folder)
{
    gint64 time = 0;
    guint n_moves = 0;

    for (guint seed = 1; seed <= N_GAMES; seed++) {
        g_autoptr(HxRecord) record = find_game(scenario, n_seats, seed, folder);
        HxState start, state;

        hx_record_get_state_at(record, 0, &start);
        time -= g_get_monotonic_time();
        for (guint i = 0; i < (folder ? 1 : 100); i++) {
            state = start;
            replay_game(record, &state);
            n_moves += hx_record_get_length(record);
        }
        time += g_get_monotonic_time();
        if (!hx_state_equal(&state, hx_record_get_state(record)))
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
            measure(scenarios[i].name, scenarios[i].n_seats, argc > 2 ? argv[2] : NULL);
    }
    return 0;
}
