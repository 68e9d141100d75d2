/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/table/columns.h"
#include "ui/table/effects-layer.h"

/* Sends cards, awards and confetti flying for the events that the view has just shown. */
void hx_event_effects_play(HxEffectsLayer *layer, HxBoardView *board, HxColumns *columns);
