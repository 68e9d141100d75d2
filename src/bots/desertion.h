/* SPDX-License-Identifier: GPL-3.0-or-later */
/* When a computer player gives up a piece of its own. */
#pragma once

#include "bots/evaluation.h"

/* Whether the move takes one of the seat's own pieces off the board. */
gboolean hx_is_desertion(const HxEvaluation *position, const HxMove *move);

/* As hx_evaluation_follow(), but NULL unless the desertion frees land that one of the seat's clans needs. */
const HxEvaluation *hx_desertion_follow(const HxEvaluation *before, const HxMove *move);
