/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "bots/bot.h"
#include "bots/map-use.h"
#include "setup/setup.h"

/* Many games among computer players, on several threads, and their figures. */

/* A game that has not ended after this many turns counts as unfinished. */
#define HX_SIMULATION_MAX_TURNS 1000
/* How many standard deviations hold 95% of a normal distribution. */
#define HX_Z_95 1.96

/* Called after each game, on any of the threads but never on two at once. */
typedef void (*HxProgressFunc)(guint done, guint total, gpointer data);

typedef struct {
    const HxSetup *setup;
    HxLevel players[HX_MAX_SEATS]; /* as many as the rules have seats; they move up a seat with each game */
    guint games;
    guint64 seed;
    guint threads; /* 0 counts as 1; the results do not depend on it */
    gboolean no_trades;
    gboolean best_islands; /* see hx_island_deal() */
    gboolean
        follows_standings;   /* fills in the results' `leaders` and `stragglers`, not starts and landings */
    HxProgressFunc progress; /* or NULL */
    gpointer progress_data;
} HxSimulation;

typedef struct {
    guint games, wins;
} HxShare;

typedef struct {
    guint games, unfinished, forfeits;
    guint64 moves, trades;
    guint wins[HX_MAX_SEATS]; /* in the order of `players` */
    guint seat_wins[HX_MAX_SEATS];
    /* By index in rules->written: how often it was used, and in how many games. */
    guint64 uses[HX_MAX_WRITTEN];
    guint games_used[HX_MAX_WRITTEN];
    /* The same by id, for the built-in rules that hx_mechanic_has_uses(); not counted if all play at random.
     */
    guint64 built_in_uses[HX_MAX_MECHANICS];
    guint built_in_games_used[HX_MAX_MECHANICS];
    HxMapUse map;
    /* The seats with the most points, and with the fewest, when one has come more than half way. */
    HxShare leaders, stragglers;
    /* By home island: how many games a clan started there, and how many of them its seat won. */
    guint home_starts[HX_MAX_HOMES], home_wins[HX_MAX_HOMES];
    guint lengths[HX_SIMULATION_MAX_TURNS + 1]; /* how many finished games took that many turns */
} HxResults;

/* Blocks until all games are played. Fails only with G_IO_ERROR_CANCELLED. */
gboolean hx_simulation_run(const HxSimulation *self, HxResults *results, GCancellable *cancellable,
                           GError **error);

/* Whether a built-in rule has something to count: each of its moves, and at the end its award if it is held
 * and each clan that has points from it. */
gboolean hx_mechanic_has_uses(const HxMechanic *rule);

/* The mean number of turns of the finished games, or 0. `margin`, if given, is its 95% interval's half. */
double hx_results_get_mean_turns(const HxResults *self, double *margin);

/* The 95% Wilson interval of a share, from 0 to 1. */
void hx_share_interval(guint count, guint total, double *low, double *high);
