/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "rules/event.h"

#include <gio/gio.h>

/* A line of a game's log. What it says is asked of the game, which knows who is looking. */
#define HX_TYPE_LOG_ENTRY (hx_log_entry_get_type())
G_DECLARE_FINAL_TYPE(HxLogEntry, hx_log_entry, HX, LOG_ENTRY, GObject)

/* The number of moves made once it had happened: the position to seek. */
guint hx_log_entry_get_move(HxLogEntry *self);
