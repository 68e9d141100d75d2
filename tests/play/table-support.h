/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "../model/support.h"
#include "play/move-input.h"

/* A game at a shared screen, played as a person would: by the names of what is on offer. */
typedef struct {
    HxGame *game;
    HxHotSeat *hot_seat;
    HxMoveInput *input;
    HxSeatView *view;
} Table;

/* Takes the record. */
Table sit_down(HxRecord *record);
/* Asserts that nothing of it is left. */
void table_clear(Table *table);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Table, table_clear)

/* A file of tests/play/positions, put away past its recap. */
Table sit_down_at(const char *name);
/* Lets players have languages of their own. */
void find_catalogs(void);

/* The first option whose name begins so, the panel's before the others; or NULL. */
HxOption *find(HxMoveInput *input, const char *name);
/* Asserts that it is there and possible. */
void press(HxMoveInput *input, const char *name);
void press_place(HxMoveInput *input, const char *place);
/* The latest notice since the last call, or "". Lasts until the next one. */
const char *take_notice(HxMoveInput *input);
/* All that it shows. */
char *describe(HxMoveInput *input);
gboolean shows(HxMoveInput *input, const char *text);

/* Makes a legal move by options and places alone. Of several cards that are owed, it is the first. */
void perform(HxMoveInput *input, const HxMove *move);
