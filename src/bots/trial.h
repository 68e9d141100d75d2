/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Trying a written rule out: what it does to many games, and a position to use it in. The functions that play
 * block, may run on any thread, and fail with G_IO_ERROR_CANCELLED or as hx_setup_new() does. */
#pragma once

#include "base/catalog.h"
#include "bots/simulation.h"
#include "record/record.h"

#define HX_TRIAL_GAMES 200

typedef struct {
    const HxMechanic *rule; /* tried in the classic game, or on The Outer Isles if it needs ships */
    HxChoices choices;      /* the rule is added to these; 0 seats are the usual number */
    guint games;            /* with the rule, and as many without; 0 for HX_TRIAL_GAMES */
    guint threads;
    HxProgressFunc progress; /* or NULL; counts both series */
    gpointer progress_data;
} HxTrial;

typedef struct {
    HxResults with, without;
    guint index; /* of the rule in with.uses and with.games_used */
} HxTrialResults;

gboolean hx_trial_run(const HxTrial *self, HxTrialResults *results, GCancellable *cancellable,
                      GError **error);
/* Whole sentences, a line each: how often it was used, the game's length, the leader, the last. */
char *hx_trial_results_describe(const HxTrialResults *self, const HxCatalog *catalog);

/* A game in which the one person, among computer players, can use the rule at once, or sets it off with the
 * next move. `*next` is set to that move. G_IO_ERROR_NOT_FOUND, with a translated sentence, if none came up.
 */
HxRecord *hx_trial_find_position(const HxTrial *self, HxMove *next, GCancellable *cancellable,
                                 GError **error);
