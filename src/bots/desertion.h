/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "bots/evaluation.h"

/* Which desertions are worth a computer player's search. */

/* Whether the move takes away one of the seat's own pieces. */
gboolean hx_is_desertion(const HxEvaluation *position, const HxMove *move);

/* Whether such a move has a purpose. The evaluation alone is too rough to be trusted with giving things up.
 */
gboolean hx_desertion_frees_land(const HxEvaluation *before, const HxEvaluation *after, const HxMove *move);
