/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Puts one game on the disk, from any thread, and knows what it last put there. */
#pragma once

#include "storage/games-folder.h"

typedef struct HxGameWriter HxGameWriter;

/* Where a write has left the game. */
typedef struct {
    GFile *file;     /* in the games folder: another than before if something else had changed that one */
    GError *error;   /* why it is not there, or NULL */
    GFile *fallback; /* where it is instead, or NULL */
} HxWriteResult;

/* `stamp` is that of what `file` holds; NULL if the game is not in it yet. */
HxGameWriter *hx_game_writer_new(GFile *file, const char *stamp);
HxGameWriter *hx_game_writer_ref(HxGameWriter *self);
void hx_game_writer_unref(HxGameWriter *self);

/* Names a file, which holds what `stamp` says, to write to whenever the games folder fails. */
void hx_game_writer_set_fallback(HxGameWriter *self, GFile *file, const char *stamp);
/* Does nothing if a write with a higher ticket has overtaken it. */
void hx_game_writer_write(HxGameWriter *self, const HxRecord *record, guint ticket, HxWriteResult *result);
/* Whether the game was in its file, and something else has since removed it or put another there. */
gboolean hx_game_writer_is_lost(HxGameWriter *self, const HxRecord *record);
/* Deletes what it wrote. */
void hx_game_writer_discard(HxGameWriter *self);

/* Whether `later` is the game of `earlier`, with its position somewhere in the history. */
gboolean hx_record_continues(const HxRecord *later, const HxRecord *earlier);
