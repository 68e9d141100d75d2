/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "base/disk.h"
#include "rules/state.h"

#define HX_MAX_HISTORY 200000

/* One game: its rules, its players, where it started, every move since, and the position.
 * Plain data without locks; give another thread a copy. */
typedef struct HxRecord HxRecord;

/* `start` has been through hx_state_open(). Takes a reference to the rules. */
HxRecord *hx_record_new(const HxRules *rules, const HxState *start);
HxRecord *hx_record_copy(const HxRecord *self);
/* A copy with only the first `n_moves` moves, all made: "play on from here". */
HxRecord *hx_record_branch(const HxRecord *self, guint n_moves);
void hx_record_free(HxRecord *self);

/* Changed only by hx_record_set_target(), and valid until the record is freed. */
const HxRules *hx_record_get_rules(const HxRecord *self);
/* The position. Its address never changes. */
const HxState *hx_record_get_state(const HxRecord *self);

/* --- Labels. Text is never NULL: "" is "none", and setters take NULL for it. --- */

const char *hx_record_get_title(const HxRecord *self);
void hx_record_set_title(HxRecord *self, const char *title);
/* The name of the scenario that it came from. A label only: nothing is looked up by it. */
const char *hx_record_get_scenario(const HxRecord *self);
void hx_record_set_scenario(HxRecord *self, const char *scenario);
/* When it was last played, in seconds since 1970, or 0. Only the caller changes it. */
gint64 hx_record_get_played(const HxRecord *self);
void hx_record_set_played(HxRecord *self, gint64 time);

/* By seat, ending in NULL. Like a title, a name is kept short and on one line. A hand-written position may
 * have no names. */
const char *const *hx_record_get_names(const HxRecord *self);
void hx_record_set_name(HxRecord *self, guint seat, const char *name);
/* A computer player's level, such as "hard", or "" for a person. */
const char *hx_record_get_computer(const HxRecord *self, guint seat);
void hx_record_set_computer(HxRecord *self, guint seat, const char *level);
/* A player's own language, such as "pt_BR". Whatever the file said. */
const char *hx_record_get_language(const HxRecord *self, guint seat);
void hx_record_set_language(HxRecord *self, guint seat, const char *language);

/* --- The history: `n_made` moves lead to the position, and the rest of its `length` can be redone. --- */

guint hx_record_get_n_made(const HxRecord *self);
guint hx_record_get_length(const HxRecord *self);
/* With its chance result. Valid until the next hx_record_play(). */
const HxMove *hx_record_get_move(const HxRecord *self, guint index);
/* The position after the first `n_moves` moves, at the cost of a hundred moves or so at most. */
void hx_record_get_state_at(const HxRecord *self, guint n_moves, HxState *state);

/* `after` is the whole position after the first `n_moves` moves, and `events` are those of the last one. */
typedef void (*HxReplayFunc)(guint n_moves, const HxState *after, const HxEvents *events, gpointer data);

/* Calls `listen` for each move between the positions after `from` and after `to` moves. */
void hx_record_replay(const HxRecord *self, guint from, guint to, HxReplayFunc listen, gpointer data);
/* Whether those moves showed anyone something that taking them back cannot hide again. */
gboolean hx_record_reveals(const HxRecord *record, guint from, guint to);

/* Checks and makes a move, fills in its chance result, and drops what could be redone. Returns why not,
 * with nothing changed, or NULL. `events` may be NULL. */
const HxRefusal *hx_record_play(HxRecord *self, HxMove *move, HxEvents *events);
/* One move each. FALSE if there is none. */
gboolean hx_record_undo(HxRecord *self);
gboolean hx_record_redo(HxRecord *self, HxEvents *events);
/* Undoes or redoes until `n_made` moves are made. */
void hx_record_seek(HxRecord *self, guint n_made);

/* Plays the whole game to another target, with new rules: a game that was just won by points goes on, and
 * moves that can no longer be redone are dropped. Refuses, with an HX_RULES_ERROR_TARGET and nothing changed,
 * a target that the rules do not allow or that a player has had at any point. A lower target
 * counts every face-down card as a point, so that the answer tells no secret. */
gboolean hx_record_set_target(HxRecord *self, guint target, GError **error);

#define HX_NOTE_UNDONE "undone-by-agreement"

/* A remark in the log. Undoing never removes one: it moves back to the position. */
typedef struct {
    guint at; /* follows this many moves */
    guint number;
    char kind[32]; /* a word of a-z and hyphens; ignore kinds that you do not know */
} HxNote;

/* Adds one at the position. What `number` means is up to the kind. */
void hx_record_add_note(HxRecord *self, const char *kind, guint number);
/* In order. */
const HxNote *hx_record_get_notes(const HxRecord *self, guint *n_notes);

/* --- Files. Errors are HX_FILE_ERROR or G_FILE_ERROR. --- */

typedef enum {
    HX_READ_ALL,
    /* For lists of games: skips the history, so the result must never be saved. */
    HX_READ_POSITION,
} HxReadMode;

/* A save or a hand-written position. */
HxRecord *hx_record_parse(GBytes *bytes, HxReadMode mode, GError **error);
HxRecord *hx_record_load(const char *path, HxReadMode mode, GError **error);
/* What the player should be told about the file that was opened: translated sentences, a line each, or
 * NULL. For instance that its history was set aside; later saves keep that history's text. */
const char *hx_record_get_warning(const HxRecord *self);

/* The text of a save, for hx_disk_write(). */
char *hx_record_dup_save(const HxRecord *self);
/* The position alone, as one could write it by hand. */
char *hx_record_dup_position(const HxRecord *self);
gboolean hx_record_save(const HxRecord *self, const char *path, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(HxRecord, hx_record_free)
