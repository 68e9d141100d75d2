/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "learner.h"

#include "setup/setup.h"

/* Plays one game with every card known to all, and returns its Samples. `carry` is the lambda of
 * TD(lambda): how far a result reaches back from one turn to the one before. `turns` gets the game's length.
 */
GArray *self_play(const HxSetup *setup, const HxNetwork *network, gboolean trades, float carry, guint64 seed,
                  guint *turns);
