/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "play/new-game.h"

/* What the files of HxNewGame share. */

struct _HxNewGame {
    GObject parent_instance;
    HxScenario scenario;
    HxChoices choices; /* with the colours by chair */
    HxSetup *setup;    /* with the colours by seat */
    HxNewPlayer players[HX_MAX_SEATS];
    guint starter;

    HxStep step;
    guint clan;
    HxLayout layout;
    HxRandom random;
    guint64 draw_seed; /* lays the islands that nobody takes, and draws the starter */
    gboolean is_laid_by_hand;
    GArray *undo; /* this step's earlier layouts */
    /* How each centre mode was left, so that trying another loses nothing; and a bit for each. */
    HxLayout set_aside[HX_N_CENTRES];
    guint modes_set_aside;

    GSettings *settings; /* while it is kept */
    char *stored;        /* the text that it was loaded from or last stored as, or NULL */
    guint store_source;
};

void hx_new_game_changed(HxNewGame *self);
/* With nothing chosen yet. */
HxNewGame *hx_new_game_new_unchosen(const HxScenario *scenario);
/* Makes the first choices, for that many players or the nearest number that works. */
gboolean hx_new_game_choose_defaults(HxNewGame *self, guint n_players, GError **error);
/* The chair of seat 0, among that many. */
guint hx_new_game_get_first_chair(HxNewGame *self, guint n_seats);
const HxNewPlayer *hx_new_game_get_seated(HxNewGame *self, guint seat);
/* Lets computer players lay whatever is theirs to lay now. */
void hx_new_game_let_computers_lay(HxNewGame *self);
HxLayout hx_new_game_complete_layout(HxNewGame *self);
