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
 * One that was saved elsewhere goes on from there, whichever of its two files is named; otherwise `stamp`,
 * which may be NULL, gets that of `file`. */
HxAutosave *hx_autosave_open(GFile *file, char **stamp, GError **error);

/* For a new game that nobody has laid out: closing it before a person has moved leaves no file. */
void hx_autosave_keep_only_if_played(HxAutosave *self);
/* What the player should be told about the file that was opened, or NULL. */
const char *hx_autosave_get_warning(HxAutosave *self);

HxGame *hx_autosave_get_game(HxAutosave *self);
/* Where it is kept, or will be. */
GFile *hx_autosave_get_file(HxAutosave *self);
const char *hx_autosave_get_problem(HxAutosave *self);

/* Replaces a file that the user chose, which then gets every move for as long as there is a problem. */
gboolean hx_autosave_save_elsewhere(HxAutosave *self, GFile *file, GError **error);
/* That file while it is what holds the game, else NULL. */
GFile *hx_autosave_get_fallback(HxAutosave *self);

/* Blocks until the game is on the disk, again if its file was removed or replaced; FALSE if it could be put
 * nowhere. Finalising does so too. */
gboolean hx_autosave_flush(HxAutosave *self);
