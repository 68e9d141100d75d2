/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "rules/move.h"

extern const HxVerb hx_verb_ship, hx_verb_move_ship, hx_verb_pirate;
