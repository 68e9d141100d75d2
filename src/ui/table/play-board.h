/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/board/board-view.h"
#include "ui/table/desk.h"

/* A board that shows the game, offers its legal places and turns presses into moves. */
HxBoardView *hx_play_board_new(HxDesk *desk);
