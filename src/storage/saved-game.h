/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "storage/games-folder.h"

typedef enum {
    HX_GAME_OPENS,
    HX_GAME_DAMAGED,
    HX_GAME_NEWER,      /* saved in a later format */
    HX_GAME_UNREADABLE, /* the system refuses to read it */
} HxCondition;

/* What a list shows of a kept game; nothing in it is secret. */
typedef struct {
    GFile *file;
    gint64 played; /* seconds since 1970 */
    HxCondition condition;
    gboolean elsewhere; /* the file is not in the games folder */

    /* Only where it opens. Text is "" for none. */
    char *title, *scenario;
    GStrv names;
    gboolean is_computer[HX_MAX_SEATS];
    guint n_seats, n_clans;
    guint8 colours[HX_MAX_CLANS], seat_of[HX_MAX_CLANS];
    guint points[HX_MAX_CLANS];
    guint decider, winner; /* seats; one of the two is HX_NOBODY */
} HxSummary;

/* Immutable, so any thread may use one. */
#define HX_TYPE_SAVED_GAME (hx_saved_game_get_type())
G_DECLARE_FINAL_TYPE(HxSavedGame, hx_saved_game, HX, SAVED_GAME, GObject)

/* The attributes that `info` needs below. */
#define HX_SAVED_GAME_ATTRIBUTES "standard::name,standard::size,time::*,unix::inode"

/* Blocks. */
HxSavedGame *hx_saved_game_read(GFile *file, GFileInfo *info);
/* Whether the file is still what was read. */
gboolean hx_saved_game_is_current(HxSavedGame *self, GFileInfo *info);
const HxSummary *hx_saved_game_get_summary(HxSavedGame *self);
/* Unfinished games first, and among them the one played last. */
int hx_saved_game_compare(HxSavedGame *a, HxSavedGame *b);
