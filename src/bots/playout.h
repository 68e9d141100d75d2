/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Playing on quickly for every seat, with all cards known, from a search's first position. */
#pragma once

#include "bots/search.h"

/* How each seat chooses in the set-up of a playout, and in whole games of self-play. */
extern const HxSearchLimits hx_playout_limits;

/* Makes the line's moves as long as they are legal. Adds each seat's luck in them to `luck`; see
 * hx_chance_make_move(). */
void hx_playout_make_line(HxSearch *search, const HxLine *line, float *luck);

void hx_playout_finish_setup(HxSearch *search);

/* Plays until that turn has ended, and gives the seat's chance to win then, without its luck on the way. */
float hx_playout_run(HxSearch *search, const HxLine *first, guint last_turn, guint seat);
