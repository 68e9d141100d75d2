/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "model/log.h"
#include "record/record.h"

/* Keeps plain lines, and makes an HxLogEntry only for those that somebody looks at. */
#define HX_TYPE_LOG (hx_log_get_type())
G_DECLARE_FINAL_TYPE(HxLog, hx_log, HX, LOG, GObject)

/* Catches up with the record. Call it between an undo and the next move. */
void hx_log_follow(HxLog *self, const HxRecord *record);
/* Replaces each entry in use whose wording depends on who looks. */
void hx_log_renew_secrets(HxLog *self);
/* The index of the first line that comes after that many moves. */
guint hx_log_find_after(HxLog *self, guint n_moves);

/* With its secrets. The kind is NULL for the note of an undo. */
const HxEvent *hx_log_entry_get_event(HxLogEntry *self);
