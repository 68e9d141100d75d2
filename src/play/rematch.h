/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "record/record.h"

/* Another game for the players of one that has been played, with new dice. */

typedef enum {
    HX_REMATCH_SAME = 0,
    /* Dealt afresh from the game's scenario, with fair discs and suggested home islands. */
    HX_REMATCH_NEW_BOARD = 1 << 0,
    /* The second player starts. Everyone keeps their name, colours, level, language and home island. */
    HX_REMATCH_NEXT_STARTER = 1 << 1,
} HxRematchFlags;

/* Whether the game's history goes back to an empty board. */
gboolean hx_rematch_is_possible(const HxRecord *game);
/* Whether its scenario is still there, still fits it, and has anything to shuffle. Reads the user's
 * scenarios, so ask once. */
gboolean hx_rematch_can_change_board(const HxRecord *game);
/* NULL if no rematch is possible. Where the board cannot change, it stays. */
HxRecord *hx_rematch_new(const HxRecord *game, HxRematchFlags flags);
