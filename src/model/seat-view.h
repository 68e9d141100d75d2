/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "model/game.h"
#include "model/log.h"
#include "model/statistics.h"
#include "words/words.h"

/* One observer's way into a game and out of it; any number can be open at once. It hides what its seat may
 * not know, and refuses another seat's move, a chosen result of chance, a trade that was not agreed and a
 * move that was meant for an earlier position. What it returns is borrowed until its next change.
 *
 * The signal "changed" comes only when something that it shows has changed, so not even its timing depends on
 * a secret. The property "catalog" is its language. */
#define HX_TYPE_SEAT_VIEW (hx_seat_view_get_type())
G_DECLARE_FINAL_TYPE(HxSeatView, hx_seat_view, HX, SEAT_VIEW, GObject)

/* The position of a view that is not replaying. */
#define HX_PRESENT G_MAXUINT

typedef struct {
    HxSight sight;
    const HxCatalog *catalog; /* unless the seat has a language of its own */
    guint position;           /* the number of moves to show, or HX_PRESENT */
} HxOutlook;

extern const HxRefusal hx_refusal_stale, hx_refusal_not_your_move, hx_refusal_chosen_chance;

HxSeatView *hx_seat_view_new(HxGame *game, HxSight sight, const HxCatalog *catalog);
/* For an observer that moves between seats, or through time. Asked at each change of the game, and at
 * hx_seat_view_refresh(), so that a new position is never shown with the secrets of the one before. */
typedef HxOutlook (*HxOutlookFunc)(gpointer data);
HxSeatView *hx_seat_view_new_following(HxGame *game, HxOutlookFunc find_outlook, gpointer data);
void hx_seat_view_refresh(HxSeatView *self);
/* It keeps its last outlook, with no secrets. */
void hx_seat_view_stop_following(HxSeatView *self);

/* --- What it shows. --- */

/* HX_NOBODY for an onlooker. */
guint hx_seat_view_get_seat(HxSeatView *self);
HxSight hx_seat_view_get_sight(HxSeatView *self);
const HxRules *hx_seat_view_get_rules(HxSeatView *self);
const HxState *hx_seat_view_get_state(HxSeatView *self);
const HxWords *hx_seat_view_get_words(HxSeatView *self);
const HxNegotiation *hx_seat_view_get_negotiation(HxSeatView *self);
/* Grows with each "changed". */
guint hx_seat_view_get_serial(HxSeatView *self);
/* Grows with each move, undo and step of a replay. */
guint hx_seat_view_get_revision(HxSeatView *self);
/* During "changed", the events of the moves that have just been made; else, and after a jump, none. */
const HxEvents *hx_seat_view_get_events(HxSeatView *self);

/* The number of moves made, and the number of them that it shows. */
guint hx_seat_view_get_length(HxSeatView *self);
guint hx_seat_view_get_position(HxSeatView *self);
gboolean hx_seat_view_is_replaying(HxSeatView *self);

/* These are public for every seat; see game.h. */
const char *hx_seat_view_get_computer(HxSeatView *self, guint seat);
const char *hx_seat_view_get_language(HxSeatView *self, guint seat);
HxOfferPolicy hx_seat_view_get_offer_policy(HxSeatView *self, guint seat);
char *hx_seat_view_dup_heading(HxSeatView *self);
/* Up to the position that it shows. */
HxStatistics *hx_seat_view_dup_statistics(HxSeatView *self);

/* The same object for the life of the view. */
HxLog *hx_seat_view_get_log(HxSeatView *self);
/* An entry as a whole sentence. */
char *hx_seat_view_dup_sentence(HxSeatView *self, HxLogEntry *entry);

/* --- What its seat can do. --- */

/* Whether the seat is a person's and must move now. */
gboolean hx_seat_view_is_deciding(HxSeatView *self);
/* The seat's legal moves as far as its sight shows them: none that need a covered card. */
const HxMove *hx_seat_view_get_moves(HxSeatView *self, guint *n_moves);
/* Why the seat may not make the move, judged from its sight; NULL if it may. */
const HxRefusal *hx_seat_view_check(HxSeatView *self, const HxMove *move);
/* Makes all the moves or none. They may need the seat's covered cards. `serial` is that of the view that they
 * were chosen from. */
const HxRefusal *hx_seat_view_play(HxSeatView *self, guint serial, const HxMove *moves, guint n_moves);

/* See negotiation.h. Proposing and accepting are judged from the sight. */
const HxRefusal *hx_seat_view_propose(HxSeatView *self, HxCards give, HxCards get);
const HxRefusal *hx_seat_view_reply(HxSeatView *self, guint id, gboolean is_willing);
/* Trades with a partner who is willing to take the seat's own proposal. */
const HxRefusal *hx_seat_view_conclude(HxSeatView *self, guint id, guint partner);
void hx_seat_view_withdraw(HxSeatView *self);
void hx_seat_view_set_offer_policy(HxSeatView *self, HxOfferPolicy policy);

/* The development card that the seat has bought with the latest move, whatever its sight; or HX_N_CARDS. */
HxCard hx_seat_view_get_bought_card(HxSeatView *self);
/* The cards that the seat can be seen to hold: its hand, or while that is covered, those it has offered. */
HxCards hx_seat_view_get_known_hand(HxSeatView *self);
/* Keeps the computers from moving while the seat is in the middle of something. */
HxHold *hx_seat_view_hold_computers(HxSeatView *self);
