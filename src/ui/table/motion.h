/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/board/board-view.h"
#include "ui/table/columns.h"
#include "ui/table/flights.h"

/* Turns the desk's latest events into flights between the board, the bank and the clans. */
void hx_motion_play(HxFlights *flights, HxBoardView *board, HxColumns *columns);
