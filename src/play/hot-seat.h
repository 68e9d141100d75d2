/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "model/bot-runner.h"

/* The screen that people share: whose it is, what is uncovered on it, and what only the whole table can do.
 * A hand is uncovered only at its owner's request, and is covered again whenever the screen changes hands.
 * It runs the game's computer players.
 *
 * The signal "changed" comes for a change that its view does not show. */
#define HX_TYPE_HOT_SEAT (hx_hot_seat_get_type())
G_DECLARE_FINAL_TYPE(HxHotSeat, hx_hot_seat, HX, HOT_SEAT, GObject)

/* `catalog` is the language of those who have none of their own. */
HxHotSeat *hx_hot_seat_new(HxGame *game, const HxCatalog *catalog);
/* Stops the computers for good, however long others keep a reference. */
void hx_hot_seat_close(HxHotSeat *self);
void hx_hot_seat_set_shared_catalog(HxHotSeat *self, const HxCatalog *catalog);

/* What the screen shows. Its seat is the person to decide, the only person, or the one who asked to look;
 * HX_NOBODY if there is none, as in a computer's turn among several people. */
HxSeatView *hx_hot_seat_get_view(HxHotSeat *self);
/* A seat's view with its cards covered, to act for somebody who has not taken the screen. */
HxSeatView *hx_hot_seat_dup_covered_view(HxHotSeat *self, guint seat);
HxBotRunner *hx_hot_seat_get_bot_runner(HxHotSeat *self);
/* Grows each time that the screen comes to another person. */
guint hx_hot_seat_count_hand_overs(HxHotSeat *self);
/* Whether the game came with a history and has not moved since. */
gboolean hx_hot_seat_is_resumed(HxHotSeat *self);

/* --- Who is here. --- */

/* A person who is away plays from a device of their own: the screen never comes to them unasked. */
void hx_hot_seat_set_away(HxHotSeat *self, guint seat, gboolean away);
gboolean hx_hot_seat_is_away(HxHotSeat *self, guint seat);
/* Whether the seat is a person's who is still in the game, and not away or using the screen all the same. */
gboolean hx_hot_seat_is_present(HxHotSeat *self, guint seat);
/* Whether anybody could look over the shoulder of the person at the screen. */
gboolean hx_hot_seat_is_shared(HxHotSeat *self);
void hx_hot_seat_set_computer(HxHotSeat *self, guint seat, const char *level);
void hx_hot_seat_set_language(HxHotSeat *self, guint seat, const char *code);

/* --- Secrets. --- */

/* A person takes the screen and uncovers their resource cards. Ignored for a computer's seat. */
void hx_hot_seat_uncover(HxHotSeat *self, guint seat);
/* The person at the screen uncovers their development cards too. */
void hx_hot_seat_uncover_cards(HxHotSeat *self);
/* Covers everything, and gives the screen back to whose it is. */
void hx_hot_seat_cover(HxHotSeat *self);
/* Shows all the cards of the person at the screen for a moment, without uncovering them. */
void hx_hot_seat_peek(HxHotSeat *self, gboolean peeking);
gboolean hx_hot_seat_is_peeking(HxHotSeat *self);

/* --- The whole table. See game.h. --- */

gboolean hx_hot_seat_can_undo(HxHotSeat *self);
gboolean hx_hot_seat_can_redo(HxHotSeat *self);
gboolean hx_hot_seat_undo_needs_agreement(HxHotSeat *self);
void hx_hot_seat_undo(HxHotSeat *self);
void hx_hot_seat_redo(HxHotSeat *self);
gboolean hx_hot_seat_set_target(HxHotSeat *self, guint target, GError **error);

/* Starts a replay or moves in it; HX_PRESENT leaves it. A replay holds the computers and covers every hand.
 */
void hx_hot_seat_seek(HxHotSeat *self, guint position);
/* By that many moves, within the game. */
void hx_hot_seat_step(HxHotSeat *self, int moves);
