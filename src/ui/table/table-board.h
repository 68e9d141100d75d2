/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "play/move-input.h"
#include "ui/board/board-view.h"

/* A board that shows a move input's view and places, and passes presses on to it. */
HxBoardView *hx_table_board_new(HxMoveInput *input);
