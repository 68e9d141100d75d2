/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "bots/position.h"

/* Whether the move takes away one of the seat's own pieces. */
gboolean hx_is_desertion(const HxPosition *position, const HxMove *move);

/* Whether such a move has a purpose. The evaluation alone is too rough to be trusted with giving things up.
 */
gboolean hx_desertion_frees_land(const HxPosition *before, const HxPosition *after, const HxMove *move);
