/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The folder in which games are kept, and the names of their files. */
#pragma once

#include "record/record.h"
#include "storage/document.h"

#define HX_GAME_SUFFIX ".hexholm"

/* The folder where every game is kept. These functions block, on any thread; see document.h for stamps. */

GFile *hx_games_folder_dup_folder(void);
/* A file in it that no game has. */
GFile *hx_games_folder_dup_new_file(void);
/* Whether it is a game's file in that folder. */
gboolean hx_games_folder_has(GFile *file);
/* The kept game that `file` is, or is an exact copy of, or NULL. */
GFile *hx_games_folder_find(GFile *file, GBytes *contents);
/* Reads a game from anywhere. `stamp` may be NULL, and is set whenever the file could be read. */
HxRecord *hx_games_folder_read(GFile *file, HxReadMode mode, char **stamp, GError **error);

/* hx_document_write() under a lock, which keeps what the file held as its previous copy. */
gboolean hx_games_folder_write(GFile *file, const char *text, char **stamp, GError **error);

/* Whether `file` is a kept game that is damaged, not just unreadable or newer, and whose previous copy
 * opens. */
gboolean hx_games_folder_can_recover(GFile *file);
/* Puts the previous copy in its place, and the damaged file aside. */
gboolean hx_games_folder_recover(GFile *file, GError **error);

gboolean hx_games_folder_rename(GFile *file, const char *title, GError **error);
gboolean hx_games_folder_duplicate(GFile *file, const char *title, GError **error);

/* A deleted game can be restored until it is purged. */
gboolean hx_games_folder_delete(GFile *file, GError **error);
gboolean hx_games_folder_restore(GFile *file, GError **error);
void hx_games_folder_purge(GFile *file);
/* Deletes a game for good, if its file still holds what `stamp` says. */
void hx_games_folder_discard(GFile *file, const char *stamp);
/* Removes a save that a crash has left for a day on its way to being deleted or to being the previous copy.
 */
void hx_games_folder_sweep(GFile *file, GFileInfo *info);
