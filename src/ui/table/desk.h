/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "model/game.h"

#include <adwaita.h>

/* A kind of move that the person has chosen, and has yet to complete. */
typedef struct {
    const HxVerb *verb; /* NULL: none */
    guint clan;         /* HX_NOBODY: any of their clans */
    HxPlace lifted;     /* the piece that they have picked up */
    HxCards give, get;  /* of the exchange that they are putting together */
} HxTool;

typedef enum {
    HX_QUESTION_NONE,
    HX_QUESTION_SKIP,
    HX_QUESTION_LAST_BUILDING,
    HX_QUESTION_FORFEIT,
    HX_QUESTION_UNDO,
    HX_QUESTION_HINT,
    HX_QUESTION_RECAP,
    HX_QUESTION_RESULTS,
} HxQuestion;

/* What the people at the screen are in the middle of: all that lies between a click and a move. The table
 * owns it. Its panels borrow it, read its fields, change it through its functions and never call each other.
 *
 * Signals:
 *   "changed"               the game or any field did
 *   "notice" (text, place)  something to tell, perhaps about a place
 *   "trace" (clan)          whose route to light up, or HX_NOBODY */
#define HX_TYPE_DESK (hx_desk_get_type())
G_DECLARE_FINAL_TYPE(HxDesk, hx_desk, HX, DESK, GObject)

struct _HxDesk {
    GObject parent_instance;

    HxGame *game;
    const HxRules *rules;
    const HxState *view;
    const HxMove *moves; /* legal, and open to a person */
    guint n_moves;
    HxEvents events; /* during "changed": those that have just happened */

    guint seat;       /* whose hand lies in front of the screen */
    guint decider;    /* the person who must move, or HX_NOBODY */
    gboolean compact; /* the window is small */
    HxTool tool;
    HxStage stage; /* of the turn, or a later one that the player has gone on to */
    HxQuestion question;
    HxMove proposal; /* the move that the question is about */

    /* Private. */
    guint revision, viewer, chosen_stage;
    gboolean keeps_tool, holds_computers, has_hint, was_over;
};

// NOLINTBEGIN(bugprone-macro-parentheses): `move` is a name being declared
#define HX_DESK_FOREACH_MOVE(move, desk) \
    for (const HxMove *move = (desk)->moves; move != (desk)->moves + (desk)->n_moves; move++)
// NOLINTEND(bugprone-macro-parentheses)

HxDesk *hx_desk_new(HxGame *game);
/* Calls `refresh` with `widget` now and at every change, for as long as the widget lives. */
void hx_desk_watch(HxDesk *self, GCallback refresh, gpointer widget);
void hx_desk_set_compact(HxDesk *self, gboolean compact);

/* Makes the move, asks about it first, or says why it cannot be made. */
void hx_desk_play(HxDesk *self, const HxMove *move);
/* Begins a move; one that needs nothing more is played. Choosing the tool in hand puts it down. */
void hx_desk_choose(HxDesk *self, const HxVerb *verb, guint clan);
void hx_desk_set_tool(HxDesk *self, HxTool tool);
/* Goes on to a stage of the turn, or back to one that is still open. */
void hx_desk_choose_stage(HxDesk *self, HxStage stage);
/* Takes back one step of whatever is under way. FALSE if nothing is. */
gboolean hx_desk_cancel(HxDesk *self);

/* `proposal` may be NULL. */
void hx_desk_ask(HxDesk *self, HxQuestion question, const HxMove *proposal);
void hx_desk_agree(HxDesk *self);
void hx_desk_undo(HxDesk *self);

/* Whether the person to move has resource cards that the screen does not show. */
gboolean hx_desk_is_covered(HxDesk *self);
void hx_desk_tell(HxDesk *self, const char *text, HxPlace place);
/* Tells why the game refused a move. */
void hx_desk_tell_refusal(HxDesk *self, const HxMove *move, const HxRefusal *refusal);
void hx_desk_trace(HxDesk *self, guint clan);
