/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "base/catalog.h"
#include "record/record.h"
#include "rules/negotiation.h"

#include <glib-object.h>

/* A game being played: its record, its players and the talk about trades. It knows every secret and trusts
 * its caller, so people reach it only through an HxSeatView. Main thread only.
 *
 * Signals:
 *   "moved" (const HxEvents *)  Moves were made, with these events.
 *   "jumped"                    An undo or a redo.
 *   "changed"                   Last, after those and after any other change.
 *   "released"                  The last hold on the computers has ended. */
#define HX_TYPE_GAME (hx_game_get_type())
G_DECLARE_FINAL_TYPE(HxGame, hx_game, HX, GAME, GObject)

/* Takes the record. */
HxGame *hx_game_new(HxRecord *record);

const HxRecord *hx_game_get_record(HxGame *self);
/* Other rules follow a change of target; all stay valid as long as the game. */
const HxRules *hx_game_get_rules(HxGame *self);
/* Grows whenever the record changes. */
guint hx_game_get_revision(HxGame *self);
/* The number of moves made. */
guint hx_game_get_length(HxGame *self);
gboolean hx_game_is_over(HxGame *self);
char *hx_game_dup_heading(HxGame *self, const HxCatalog *catalog);
gboolean hx_game_set_target(HxGame *self, guint target, GError **error);

/* --- Players. --- */

/* As typed, or in the catalogue's language for a seat that was given none. */
const char *hx_game_get_name(HxGame *self, guint seat, const HxCatalog *catalog);
/* "easy", "normal", "hard", "expert" or "random"; NULL for a person. */
const char *hx_game_get_computer(HxGame *self, guint seat);
void hx_game_set_computer(HxGame *self, guint seat, const char *level);
gboolean hx_game_is_person(HxGame *self, guint seat);
/* A player's own language, or NULL. */
const char *hx_game_get_language(HxGame *self, guint seat);
void hx_game_set_language(HxGame *self, guint seat, const char *code);

typedef enum {
    HX_OFFERS_HEARD,
    HX_OFFERS_DECLINED_THIS_ROUND, /* until the seat's own next turn */
    HX_OFFERS_MUTED,               /* the save remembers this */
} HxOfferPolicy;

/* What becomes of the offers that computers make to a person. */
HxOfferPolicy hx_game_get_offer_policy(HxGame *self, guint seat);
void hx_game_set_offer_policy(HxGame *self, guint seat, HxOfferPolicy policy);

/* --- Playing. --- */

/* Makes anybody's move, or says why not. */
const HxRefusal *hx_game_play(HxGame *self, const HxMove *move);
/* Makes all of them, or none. */
const HxRefusal *hx_game_play_all(HxGame *self, const HxMove *moves, guint n_moves);

const HxNegotiation *hx_game_get_negotiation(HxGame *self);
/* Takes a changed copy. A proposal that leaves no partner to pick becomes a trade once it is accepted. */
void hx_game_set_negotiation(HxGame *self, const HxNegotiation *negotiation);

/* Undo takes back the latest act of a person, such as all of a discard, and every computer's move since. */
gboolean hx_game_can_undo(HxGame *self);
gboolean hx_game_can_redo(HxGame *self);
/* Whether that act showed something that cannot be hidden again: ask everyone first. The log notes it. */
gboolean hx_game_undo_needs_agreement(HxGame *self);
void hx_game_undo(HxGame *self);
void hx_game_redo(HxGame *self);

/* No computer moves until each hold is released. A hold keeps the game alive. */
typedef struct HxHold HxHold;
HxHold *hx_game_hold_computers(HxGame *self);
void hx_hold_release(HxHold *hold);
gboolean hx_game_is_held(HxGame *self);
