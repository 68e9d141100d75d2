/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "bots/simulation.h"

#include "bots/island.h"
#include "bots/match.h"
#include "house/house.h"

#include <math.h>

typedef struct {
    const HxSimulation *simulation;
    GCancellable *cancellable;

    GMutex lock; /* for all below */
    guint next_game;
    HxResults *results;
} Run;

typedef struct {
    guint shift; /* player i has seat i + shift */
    guint8 homes[HX_MAX_CLANS];
    HxVoyage voyage;
    guint leaders, stragglers; /* a bit for each seat */
} Seating;

/* Plays until a seat is past half the target, and notes who is then first and last. */
static void find_standings(HxMatch *match, Seating *seating)
{
    const HxRules *rules = match->rules;
    guint points[HX_MAX_SEATS] = {0}, most = 0, least = 0;
    HxMove move;

    while (2 * most <= rules->target * rules->traits.clans_per_seat) {
        if (match->state.turns > HX_SIMULATION_MAX_TURNS || !hx_match_step(match, &move))
            return;
        most = 0;
        least = G_MAXUINT;
        for (guint seat = 0; seat < rules->n_seats; seat++) {
            points[seat] = 0;
            for (guint clan = seat; clan < rules->n_clans; clan += rules->n_seats)
                points[seat] += match->state.clans[clan].points;
            most = MAX(most, points[seat]);
            least = MIN(least, points[seat]);
        }
    }
    for (guint seat = 0; seat < rules->n_seats && least < most; seat++) {
        seating->leaders |= (guint) (points[seat] == most) << seat;
        seating->stragglers |= (guint) (points[seat] == least) << seat;
    }
}

static void add_share(HxShare *share, guint seats, guint winner)
{
    share->games += (guint) __builtin_popcount(seats);
    share->wins += seats >> winner & 1;
}

/* Turn by turn while a landing may come. The moves are the same as in one go. */
static void watch_voyage(HxMatch *match, HxVoyage *voyage, GCancellable *cancellable)
{
    hx_match_play(match, 0);
    hx_voyage_start(voyage, match->rules, &match->state);
    for (guint turn = 1; voyage->can_land && turn <= HX_SIMULATION_MAX_TURNS; turn++) {
        hx_match_play(match, turn);
        if (!hx_voyage_watch(voyage, match->rules, &match->state, turn) ||
            match->state.stage == HX_STAGE_OVER || g_cancellable_is_cancelled(cancellable))
            break;
    }
}

gboolean hx_mechanic_has_uses(const HxMechanic *rule)
{
    return !rule->runner && rule->kind != HX_MECHANIC_TABLE && (rule->verbs || rule->award || rule->points);
}

static void add_built_in_uses(HxResults *results, const HxMatch *match, const HxMechanic *rule)
{
    const HxRules *rules = match->rules;
    guint uses = match->built_in_moves[rule->id];

    for (guint i = 0; rules->awards[i]; i++)
        uses += rules->awards[i] == rule->award && match->state.holder[i] != HX_NOBODY;
    for (guint clan = 0; rule->points && clan < rules->n_clans; clan++)
        uses += rule->points(rule, rules, &match->state, clan) > 0;
    results->built_in_uses[rule->id] += uses;
    results->built_in_games_used[rule->id] += uses > 0;
}

static void add_game(HxResults *results, const HxMatch *match, const Seating *seating)
{
    const HxRules *rules = match->rules;
    guint winner = match->state.winner;

    results->games++;
    results->moves += match->n_moves;
    results->trades += match->n_trades;
    results->forfeits += (guint) __builtin_popcount(match->state.gone);
    for (guint clan = 0; clan < rules->n_clans; clan++) {
        if (seating->homes[clan] != HX_NOBODY) {
            results->home_starts[seating->homes[clan]]++;
            results->home_wins[seating->homes[clan]] += rules->seat_of[clan] == winner;
        }
    }
    for (guint i = 0; rules->written[i]; i++) {
        guint uses = hx_house_count_uses(rules, &match->state, i);

        results->uses[i] += uses;
        results->games_used[i] += uses > 0;
    }
    for (const HxMechanic *const *rule = rules->mechanics; *rule && !match->all_random; rule++)
        if (hx_mechanic_has_uses(*rule))
            add_built_in_uses(results, match, *rule);
    hx_map_use_add(&results->map, &seating->voyage, rules, &match->state);
    if (winner == HX_NOBODY) {
        results->unfinished++;
        return;
    }
    add_share(&results->leaders, seating->leaders, winner);
    add_share(&results->stragglers, seating->stragglers, winner);
    results->seat_wins[winner]++;
    results->wins[(winner + rules->n_seats - seating->shift) % rules->n_seats]++;
    results->lengths[MIN(match->state.turns, HX_SIMULATION_MAX_TURNS)]++;
}

static void play_game(Run *run, HxMatch *match, guint game)
{
    const HxSimulation *simulation = run->simulation;
    guint64 seed = hx_random_mix(hx_random_mix(simulation->seed) + game);
    const HxRules *rules = hx_setup_get_rules(simulation->setup);
    Seating seating = {.shift = game % rules->n_seats};
    HxLevel levels[HX_MAX_SEATS];

    for (guint i = 0; i < rules->n_seats; i++)
        levels[(i + seating.shift) % rules->n_seats] = simulation->players[i];
    match->rules = rules;
    match->trades = !simulation->no_trades;
    (simulation->best_islands ? hx_island_deal : hx_setup_deal)(simulation->setup, seed, &match->state,
                                                                seating.homes);
    hx_match_start(match, levels, ~seed, run->cancellable);
    if (simulation->follows_standings)
        find_standings(match, &seating);
    else
        watch_voyage(match, &seating.voyage, run->cancellable);
    hx_match_play(match, HX_SIMULATION_MAX_TURNS);
    if (g_cancellable_is_cancelled(run->cancellable))
        return;

    g_mutex_lock(&run->lock);
    add_game(run->results, match, &seating);
    if (simulation->progress)
        simulation->progress(run->results->games, simulation->games, simulation->progress_data);
    g_mutex_unlock(&run->lock);
}

static gboolean claim_game(Run *run, guint *game)
{
    gboolean claimed;

    g_mutex_lock(&run->lock);
    claimed = !g_cancellable_is_cancelled(run->cancellable) && run->next_game < run->simulation->games;
    if (claimed)
        *game = run->next_game++;
    g_mutex_unlock(&run->lock);
    return claimed;
}

static gpointer play_games(gpointer data)
{
    g_autofree HxMatch *match = g_new(HxMatch, 1);
    guint game;

    while (claim_game(data, &game))
        play_game(data, match, game);
    return NULL;
}

gboolean hx_simulation_run(const HxSimulation *self, HxResults *results, GCancellable *cancellable,
                           GError **error)
{
    Run run = {.simulation = self, .cancellable = cancellable, .results = results};
    g_autoptr(GPtrArray) threads = g_ptr_array_new();

    *results = (HxResults){0};
    g_mutex_init(&run.lock);
    for (guint i = 1; i < MIN(self->threads, self->games); i++) {
        /* Fewer threads give the same results. */
        GThread *thread = g_thread_try_new("simulation", play_games, &run, NULL);

        if (thread)
            g_ptr_array_add(threads, thread);
    }
    play_games(&run);
    for (guint i = 0; i < threads->len; i++)
        g_thread_join(threads->pdata[i]);
    g_mutex_clear(&run.lock);
    return !g_cancellable_set_error_if_cancelled(cancellable, error);
}

double hx_results_get_mean_turns(const HxResults *self, double *margin)
{
    double n = self->games - self->unfinished, mean = 0, squares = 0;

    for (guint turns = 0; n > 0 && turns <= HX_SIMULATION_MAX_TURNS; turns++)
        mean += (double) turns * self->lengths[turns] / n;
    for (guint turns = 0; turns <= HX_SIMULATION_MAX_TURNS; turns++)
        squares += (turns - mean) * (turns - mean) * self->lengths[turns];
    if (margin)
        *margin = n > 1 ? HX_Z_95 * sqrt(squares / (n - 1) / n) : 0;
    return mean;
}

void hx_share_interval(guint count, guint total, double *low, double *high)
{
    double weight = total + HX_Z_95 * HX_Z_95;
    double middle = (count + HX_Z_95 * HX_Z_95 / 2) / weight;
    double spread = total ? (double) count * (total - count) / total : 0;
    double half = HX_Z_95 * sqrt(spread + HX_Z_95 * HX_Z_95 / 4) / weight;

    *low = MAX(middle - half, 0);
    *high = MIN(middle + half, 1);
}
