/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "record/record.h"

/* How often each player has won, over a game and its rematches. */
typedef struct HxEveningTally HxEveningTally;

HxEveningTally *hx_evening_tally_new(void);
void hx_evening_tally_free(HxEveningTally *self);

/* Takes in the game's result in place of any earlier one of that game: none, if it is not over. */
void hx_evening_tally_record(HxEveningTally *self, const HxRecord *game);
/* The games that have a result. */
guint hx_evening_tally_count_games(const HxEveningTally *self);
/* Of the player in that seat of `game`, wherever they sat in the others. */
guint hx_evening_tally_get_wins(const HxEveningTally *self, const HxRecord *game, guint seat);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(HxEveningTally, hx_evening_tally_free)
