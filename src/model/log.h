/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "model/sight.h"

#include <gio/gio.h>

/* A line of a log, as its observer may see it now. */
#define HX_TYPE_LOG_ENTRY (hx_log_entry_get_type())
G_DECLARE_FINAL_TYPE(HxLogEntry, hx_log_entry, HX, LOG_ENTRY, GObject)

/* Its kind is NULL for the note of an undo. */
const HxEvent *hx_log_entry_get_event(HxLogEntry *self);
/* The move whose first event it is, without its chance result; NULL for a mere consequence. */
const HxMove *hx_log_entry_get_cause(HxLogEntry *self);
/* The number of moves made once it had happened: the position to seek. */
guint hx_log_entry_get_move(HxLogEntry *self);

/* One observer's list of HxLogEntry, oldest first. The cards of one discard or pick share a line. Entries are
 * made only for the lines that somebody looks at.
 *
 * The signal "turned" names an entry whose secret has just been covered or uncovered. */
#define HX_TYPE_LOG (hx_log_get_type())
G_DECLARE_FINAL_TYPE(HxLog, hx_log, HX, LOG, GObject)

/* Borrows the record, and is empty until it first follows it. */
HxLog *hx_log_new(const HxRecord *record);
/* Catches up with the record, and turns the entries that this sight shows differently. Call it between an
 * undo and the next move. */
void hx_log_follow(HxLog *self, HxSight sight);
/* Empties it and lets go of the record. */
void hx_log_close(HxLog *self);

/* The index of the first line that comes after that many moves. */
guint hx_log_find_after(HxLog *self, guint n_moves);
/* The index at which the last round starts. */
guint hx_log_find_last_round(HxLog *self);
/* The places of what the last seat to act on the board did, up to that many moves. Returns their number. */
guint hx_log_find_latest_places(HxLog *self, guint n_moves, HxPlace *places, guint most);
