/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The inside of a record, for this folder's files. */
#pragma once

#include "base/keyfile.h"
#include "record/record.h"

#define HX_FORMAT 2
#define HX_MAX_NOTES 50000
/* In characters. */
#define HX_MAX_NAME 60
#define HX_MAX_TITLE 120

struct HxRecord {
    HxRules *rules;
    GSList *former_rules; /* which callers may still point to */
    HxState state;

    char *title, *scenario;
    gint64 played;
    char *names[HX_MAX_SEATS + 1];
    char *computers[HX_MAX_SEATS], *languages[HX_MAX_SEATS];

    GArray *moves; /* HxMove */
    guint n_made;
    GPtrArray *checkpoints; /* shared, unchanging HxState boxes at even steps; the first is the start */
    GArray *notes;          /* HxNote */

    GPtrArray *earlier; /* the text of each group of histories that were set aside, oldest first */
    char *warning;
    gboolean partial; /* read with HX_READ_POSITION */
};

/* Forgets the moves and notes, and starts from `start`. */
void hx_record_restart(HxRecord *self, const HxState *start);
/* hx_record_play() for a move of a history, which an earlier version may have made. */
gboolean hx_record_repeat(HxRecord *self, HxMove *move);
void hx_record_add_warning(HxRecord *self, const char *sentence);

/* [Game] rules, target and hand-limit, [Board] no-start, and each player's clans. */
HxRules *hx_rules_read(HxKeyFile *file, const HxBoard *board, GError **error);

/* The title, the date and who sits in each seat. */
gboolean hx_labels_read(HxRecord *self, HxKeyFile *file, GError **error);

/* `self` holds the position and no moves. A history that does not lead there is set aside. */
gboolean hx_history_read(HxRecord *self, HxKeyFile *file, GError **error);
void hx_history_write(const HxRecord *self, GString *out);
