/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "model/game.h"
#include "storage/games-folder.h"

/* Keeps a game on the disk after every change, from a thread.
 *
 * Signals:
 *   "saved"   A write has ended, well or not.
 *   "forked"  Something else had changed the file, so this game went on in a new one.
 *
 * The read-only property "problem" says why the latest write failed, or is NULL. */
#define HX_TYPE_AUTOSAVE (hx_autosave_get_type())
G_DECLARE_FINAL_TYPE(HxAutosave, hx_autosave, HX, AUTOSAVE, GObject)

/* For a new game, which is saved at once. Takes the record. */
HxAutosave *hx_autosave_new(HxRecord *record);
/* A kept game goes on in its file. Any other file stays as it is, and the game is kept from its next change.
 * `stamp` gets that of `file`, and may be NULL. */
HxAutosave *hx_autosave_open(GFile *file, char **stamp, GError **error);

HxGame *hx_autosave_get_game(HxAutosave *self);
/* Where it is kept, or will be. */
GFile *hx_autosave_get_file(HxAutosave *self);
const char *hx_autosave_get_problem(HxAutosave *self);

/* Names a file that is replaced, and gets every move for as long as there is a problem. */
void hx_autosave_set_refuge(HxAutosave *self, GFile *file);
/* That file while it is what holds the game, else NULL. */
GFile *hx_autosave_get_refuge(HxAutosave *self);

/* Blocks until the game is on the disk; FALSE if it could be put nowhere. Finalising does so too. */
gboolean hx_autosave_flush(HxAutosave *self);
