/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "record/record.h"
#include "storage/document.h"

#define HX_GAME_SUFFIX ".hexholm"

/* The folder where every game is kept. These functions block, on any thread; see document.h for stamps. */

GFile *hx_games_folder_dup_folder(void);
/* A file in it that no game has. */
GFile *hx_games_folder_dup_new_file(void);
/* The kept game that `file` is, or is an exact copy of, or NULL. */
GFile *hx_games_folder_find(GFile *file, GBytes *contents);

/* hx_document_write() under a lock, which keeps what the file held as its previous copy. */
gboolean hx_games_folder_write(GFile *file, const char *text, char **stamp, GError **error);

/* Whether `file` is a kept game whose previous copy opens. */
gboolean hx_games_folder_can_recover(GFile *file);
/* Puts the previous copy in its place, and the damaged file aside. */
gboolean hx_games_folder_recover(GFile *file, GError **error);

gboolean hx_games_folder_rename(GFile *file, const char *title, GError **error);
gboolean hx_games_folder_duplicate(GFile *file, const char *title, GError **error);

/* A deleted game can be restored until it is purged. */
gboolean hx_games_folder_delete(GFile *file, GError **error);
gboolean hx_games_folder_restore(GFile *file, GError **error);
void hx_games_folder_purge(GFile *file);
/* Removes what a crash has left in the folder for a day: deleted games and half-written files. */
void hx_games_folder_sweep(GFile *file, GFileInfo *info);
