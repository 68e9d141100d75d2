/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "model/mistakes.h"
#include "play/hot-seat.h"
#include "play/option-group.h"

/* All that lies between a person's choices and a move: what is on offer now, in their language, and what
 * they are in the middle of. Whoever shows it passes choices on and needs no rule and no sentence. What it
 * returns is borrowed until its next change, but for the groups, which last.
 *
 * Properties: "prompt", "detail" and "colour"; see HxPrompt.
 * Signals:
 *   "changed"               after any change of its own or of its view
 *   "notice" (text, place)  something to tell, perhaps about a place */
#define HX_TYPE_MOVE_INPUT (hx_move_input_get_type())
G_DECLARE_FINAL_TYPE(HxMoveInput, hx_move_input, HX, MOVE_INPUT, GObject)

/* For whoever holds the shared screen. */
HxMoveInput *hx_move_input_new_for_screen(HxHotSeat *hot_seat);
/* For one seat on a device of its own. A place is tapped and then confirmed there, and a discard can be
 * chosen while others are still choosing theirs. */
HxMoveInput *hx_move_input_new_for_device(HxSeatView *view);

HxSeatView *hx_move_input_get_view(HxMoveInput *self);
/* NULL on a device. */
HxHotSeat *hx_move_input_get_hot_seat(HxMoveInput *self);
/* Calls `refresh` with `object` now and at every change, for as long as the object lives. */
void hx_move_input_watch(HxMoveInput *self, GCallback refresh, gpointer object);

/* --- What is on offer. --- */

typedef struct {
    const char *prompt; /* who must do what, or what they are doing */
    const char *detail; /* a second line, or NULL */
    guint colour;       /* of that clan */
} HxPrompt;

const HxPrompt *hx_move_input_get_prompt(HxMoveInput *self);
/* The seat whose hands lie in front: the view's, or else the one to decide. */
guint hx_move_input_get_front_seat(HxMoveInput *self);
/* Whether the game waits for the view's seat, to move or to answer. */
gboolean hx_move_input_must_act(HxMoveInput *self);
/* The latest proposal that waits for that seat's answer, or NULL. */
const HxProposal *hx_move_input_find_asking(HxMoveInput *self);
/* Whether the seat in front is a person's, with resource cards that do not show. */
gboolean hx_move_input_is_covered(HxMoveInput *self);

typedef enum {
    HX_OPTIONS_TURN,   /* Roll, End turn and their like */
    HX_OPTIONS_STAGES, /* none unless a turn has stages */
    /* Each of the others once for the left clan and once for the right. */
    HX_OPTIONS_RESOURCES, /* none while they are covered */
    HX_OPTIONS_CARDS,     /* development cards that are face up */
    HX_OPTIONS_SECRETS,   /* ways to uncover cards, or to play a covered one */
    HX_OPTIONS_COSTS,
    HX_N_OPTION_GROUPS,
} HxOptionsKind;

HxOptionGroup *hx_move_input_get_options(HxMoveInput *self, HxOptionsKind kind, guint side);

/* Of HxOptionGroup: the question, the trade or the choice at hand. Empty if there is none. */
GListModel *hx_move_input_get_panel(HxMoveInput *self);
/* The clan's side that the panel is about. */
guint hx_move_input_get_panel_side(HxMoveInput *self);
/* The place that the panel was opened at, or HX_PLACE_NONE. */
HxPlace hx_move_input_get_panel_place(HxMoveInput *self);
/* Among all the groups; NULL if nothing has that id now. */
HxOption *hx_move_input_find_option(HxMoveInput *self, const char *id);

/* A place of the board that can be pressed. */
typedef struct {
    HxPlace place;
    const char *name, *help;
    HxPiece piece;   /* what would be built there, or else */
    const char *art; /* the picture of what would go there, or NULL */
    guint colour;
    guint second_colour; /* of another clan that could use it too, or HX_NOBODY */
    gboolean is_loss;    /* a piece would leave the board */
    gboolean is_chosen;
} HxPlaceOption;

const HxPlaceOption *hx_move_input_get_places(HxMoveInput *self, guint *n_places);
/* The piece that is picked up or the place that a question is about, or HX_PLACE_NONE. */
HxPlace hx_move_input_get_marked_place(HxMoveInput *self);

/* A place in the plan that the coach is showing. */
typedef struct {
    HxPlace place;
    HxPiece piece;   /* what would be built there, or else */
    const char *art; /* the picture of what would go there, or NULL */
    guint colour;
    guint step;        /* the move's number in a plan of several, or 0 */
    gboolean is_loss;  /* a piece would leave it */
    gboolean is_later; /* a site that the plan only heads for */
} HxPlanMark;

#define HX_MAX_PLAN_MARKS (2 * HX_PLAN_MOVES + 1)

/* Returns how many it has written. */
guint hx_move_input_list_plan(HxMoveInput *self, HxPlanMark *marks);

/* --- Steps, for guarding against repeated input and for guiding the focus. --- */

/* Grows whenever the same click or key could come to mean something else. */
guint hx_move_input_count_steps(HxMoveInput *self);
/* Grows whenever it could come to mean something for somebody else. */
guint hx_move_input_count_hand_overs(HxMoveInput *self);

typedef enum {
    HX_FOCUS_PROMPT, /* where Return does nothing */
    HX_FOCUS_ROLL,
    HX_FOCUS_PANEL,
    HX_FOCUS_BOARD,
} HxFocus;

/* Where the keyboard belongs at this step. It goes to something that acts only if the person asked for it. */
HxFocus hx_move_input_get_focus(HxMoveInput *self);

/* --- Choosing, besides hx_option_activate(). --- */

/* Any place at all: one that offers nothing says why. */
void hx_move_input_press_place(HxMoveInput *self, HxPlace place);
/* Begins a move; one that needs nothing more is made. Choosing it again puts it down. `clan` may be
 * HX_NOBODY. */
void hx_move_input_choose(HxMoveInput *self, const HxVerb *verb, guint clan);
/* Takes back one step of whatever is under way. FALSE if nothing is. */
gboolean hx_move_input_cancel(HxMoveInput *self);
/* Asks before a person leaves the game. */
void hx_move_input_forfeit(HxMoveInput *self, guint seat);
/* Whether a move that skips a usable stage is followed by a remark. It is at first. */
void hx_move_input_set_tells_skips(HxMoveInput *self, gboolean tells_skips);

/* Only at the shared screen. Each asks everyone first where it must. */
void hx_move_input_undo(HxMoveInput *self);
/* For a wish from a phone: it always asks. */
void hx_move_input_ask_undo(HxMoveInput *self);
void hx_move_input_change_target(HxMoveInput *self);
void hx_move_input_request_hint(HxMoveInput *self);
/* Opens the replay at a decision from the review, and shows the better move. */
void hx_move_input_show_mistake(HxMoveInput *self, const HxMistake *mistake);
/* A person takes the screen to propose a trade to the player on turn. */
void hx_move_input_propose_as(HxMoveInput *self, guint seat);
