/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "model/log.h"
#include "record/record.h"

/* A game being played. Main thread only. Whatever it returns is borrowed until its next signal.
 *
 * Signals:
 *   "event" (const HxEvent *)  For each event of a move, or of one step forward in a replay, as the viewer
 * may see it. The view already shows the position after the move. "reset"                    The position
 * jumped: an undo, a redo or a seek. "changed"                  Once, last, whenever the view, the moves, the
 * players, the offer or the hint changed. Most widgets need nothing else.
 *
 * Properties, which notify only on change: "title", "viewer", "covered", "cards-shown", "can-undo",
 * "can-redo", "length", "position", "replaying", "thinking", "over" and "revision", all read-only, and "pace"
 * and "paused". */
#define HX_TYPE_GAME (hx_game_get_type())
G_DECLARE_FINAL_TYPE(HxGame, hx_game, HX, GAME, GObject)

/* Takes the record. Secret cards start covered, and computers start from the main loop. */
HxGame *hx_game_new(HxRecord *record);

const HxRules *hx_game_get_rules(HxGame *self);
/* The name that the players gave the game, or NULL. */
const char *hx_game_get_title(HxGame *self);
void hx_game_set_title(HxGame *self, const char *title);
/* What to call it: the title, else the scenario in the current language, else the players. */
char *hx_game_dup_heading(HxGame *self);
/* Whether the game itself has ended, wherever a replay stands. */
gboolean hx_game_is_over(HxGame *self);

/* The whole truth, for saving and for statistics. Never show anything from it that a view would hide. */
const HxRecord *hx_game_get_record(HxGame *self);
/* Grows whenever the record changes. */
guint hx_game_get_revision(HxGame *self);

/* --- Players. --- */

/* By seat, ending in NULL, as words.h wants them. */
const char *const *hx_game_get_names(HxGame *self);
/* "easy", "normal", "hard" or "random"; NULL for a person. */
const char *hx_game_get_computer(HxGame *self, guint seat);
void hx_game_set_computer(HxGame *self, guint seat, const char *level);
/* A player's own language, or NULL. */
const char *hx_game_get_language(HxGame *self, guint seat);
void hx_game_set_language(HxGame *self, guint seat, const char *code);

/* --- The one gate for secrets. --- */

/* What the screen may show now. It follows a replay, which hides every secret of an unfinished game. */
const HxState *hx_game_get_view(HxGame *self);
/* The person whom the screen belongs to: the one to decide, the only one, or the one who asked to look.
 * HX_NOBODY if there is none, as during a computer's turn among several people. */
guint hx_game_get_viewer(HxGame *self);
/* TRUE while the viewer's resource cards wait to be asked for. Never with one person or open hands. */
gboolean hx_game_is_covered(HxGame *self);
/* Whether resource cards get covered in this game at all. */
gboolean hx_game_has_covering(HxGame *self);
/* A person asks for their resource cards, and becomes the viewer. Ignored for a computer's seat. */
void hx_game_uncover(HxGame *self, guint seat);
void hx_game_cover(HxGame *self);
/* Whether the view has the viewer's development cards. Among several people, only on request. */
gboolean hx_game_get_cards_shown(HxGame *self);
/* Whether development cards are on request in this game at all. */
gboolean hx_game_has_card_covering(HxGame *self);
/* Showing them uncovers the hand too. */
void hx_game_show_cards(HxGame *self, gboolean shown);

/* --- Playing. --- */

/* TRUE if a person must move now: no replay, no computer, not over. */
gboolean hx_game_awaits_person(HxGame *self);
/* That person's legal moves as far as the view shows them: none that need a covered card. */
const HxMove *hx_game_get_moves(HxGame *self, guint *n_moves);
/* Why a person may not make the move, judged from the view; NULL if they may. */
const HxRefusal *hx_game_check(HxGame *self, const HxMove *move);
/* Makes a person's move, or says why not. */
const HxRefusal *hx_game_play(HxGame *self, const HxMove *move);

/* Of HxLogEntry, oldest first. The same object for the life of the game. */
GListModel *hx_game_get_log(HxGame *self);
/* An entry's event as the viewer may see it now. Its kind is NULL for a note, such as that of an undo. */
HxEvent hx_game_view_entry(HxGame *self, HxLogEntry *entry);
/* Its sentence, in the current language. When secrets come or go, the log reports those entries as changed.
 */
char *hx_game_dup_entry_text(HxGame *self, HxLogEntry *entry);
/* The index in the log at which the last round starts, for "where we left off". */
guint hx_game_find_last_round(HxGame *self);
/* TRUE for a game that came with a history, until its next move. */
gboolean hx_game_is_resumed(HxGame *self);

/* --- Going back. --- */

/* Undo takes back the latest move of a person, and every computer's move since. Redo is its inverse. */
gboolean hx_game_can_undo(HxGame *self);
gboolean hx_game_can_redo(HxGame *self);
/* Whether that passes a roll, a draw, a theft or a revealed tile: ask everyone first. The log notes it. */
gboolean hx_game_undo_needs_agreement(HxGame *self);
void hx_game_undo(HxGame *self);
void hx_game_redo(HxGame *self);

/* The number of moves made, and the number of them that the view shows. */
guint hx_game_get_length(HxGame *self);
guint hx_game_get_position(HxGame *self);
/* Starts a replay or moves in it. Until it is left, nobody moves. */
void hx_game_seek(HxGame *self, guint position);
void hx_game_leave_replay(HxGame *self);
gboolean hx_game_is_replaying(HxGame *self);
/* A new game that goes on from the position shown. */
HxRecord *hx_game_dup_branch(HxGame *self);
/* A new game with the same players, rules and board, and fresh chance. NULL if the start is not known. */
HxRecord *hx_game_dup_rematch(HxGame *self);
gboolean hx_game_can_rematch(HxGame *self);

/* --- Trade offers: talk, not state. Any move, undo or replay withdraws one. --- */

typedef enum {
    HX_ANSWER_NOT_ASKED, /* the offering clan, and those that have left */
    HX_ANSWER_PENDING,
    HX_ANSWER_WILLING, /* a computer would trade */
    HX_ANSWER_DECLINED,
} HxAnswer;

typedef struct {
    guint clan; /* gives `give` for `get` */
    HxCards give, get;
    HxAnswer answers[HX_MAX_CLANS];
} HxOffer;

/* NULL if there is none. A computer's offer waits until a person accepts or all of them decline. */
const HxOffer *hx_game_get_offer(HxGame *self);
/* A person on turn offers, in place of any earlier offer. Computers answer at once. */
const HxRefusal *hx_game_make_offer(HxGame *self, guint clan, HxCards give, HxCards get);
/* Makes the trade with `partner`: a person who accepts, or a willing computer that the offerer picks. */
const HxRefusal *hx_game_accept_offer(HxGame *self, guint partner);
void hx_game_decline_offer(HxGame *self, guint partner);
/* For a person's offer. */
void hx_game_withdraw_offer(HxGame *self);

/* --- Computers. --- */

/* TRUE while one is to move, or a hint is being worked out. */
gboolean hx_game_is_thinking(HxGame *self);
/* Milliseconds for people to follow a computer's move; 0 is instant. */
void hx_game_set_pace(HxGame *self, guint milliseconds);
/* No computer moves until each hold is released. */
typedef struct HxHold HxHold;
HxHold *hx_game_hold_computers(HxGame *self);
void hx_hold_release(HxHold *hold);
/* Holds the computers, as while a question is open. */
void hx_game_set_paused(HxGame *self, gboolean paused);
/* Asks what `hard` would do for the person to move, and uncovers what the answer needs. */
void hx_game_request_hint(HxGame *self);
/* The answer, from the "changed" that brings it until the position changes or is covered; else NULL. */
const HxMove *hx_game_get_hint(HxGame *self);
