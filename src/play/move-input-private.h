/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "play/move-input.h"
#include "play/verbs.h"

/* What the files of HxMoveInput share. Each input-*.c writes one part of what is on offer, and holds the
 * functions that its options run. */

typedef enum {
    HX_TASK_NONE,
    HX_TASK_VERB,        /* a verb that needs a place, a choice or confirming */
    HX_TASK_TRADE,       /* any cards for any others, with the bank or with players */
    HX_TASK_EXCHANGE,    /* one kind for one card; `verb` may be NULL for any such verb */
    HX_TASK_NAMING_CARD, /* which covered development card to play */
} HxTaskKind;

/* What the person has begun. An owed decision uses the last members without a kind. */
typedef struct {
    HxTaskKind kind;
    const HxVerb *verb;
    guint clan;        /* HX_NOBODY: any of their clans */
    gboolean is_blind; /* the verb plays a card that is covered */
    HxPlace lifted;    /* the piece that is picked up, or the first of two places */
    guint first;       /* 1 + the first of two choices, once it is made */
    guint answered_id; /* the proposal that the trade answers */

    HxPlace place;     /* pressed, and waiting for a choice among its moves */
    HxMove selected;   /* waiting to be confirmed; without a verb if none is */
    HxCards give, get; /* of a trade */
    HxCards picked;    /* of a discard or a pick */
    gboolean is_ready; /* those are confirmed, and wait for their turn */
    guint dice;        /* entered so far */
} HxTask;

typedef enum {
    HX_QUESTION_NONE,
    HX_QUESTION_LAST_BUILDING,
    HX_QUESTION_FORFEIT,
    HX_QUESTION_UNDO,
    HX_QUESTION_TARGET,
    HX_QUESTION_THINKING, /* about a hint */
    HX_QUESTION_HINT,
    HX_QUESTION_MISTAKE,
    HX_QUESTION_RECAP,
    HX_QUESTION_BOUGHT_FACE_DOWN,
    HX_QUESTION_BOUGHT,
} HxQuestion;

/* Two steps differ in one of these. */
typedef struct {
    guint revision, seat, hand_overs, last_proposal;
    gboolean hand;
    HxQuestion question;
    HxTaskKind kind;
    const HxVerb *verb;
    guint clan, first;
    HxPlace lifted, place;
    gboolean has_panel;
} HxStep;

struct _HxMoveInput {
    GObject parent_instance;
    HxSeatView *view;
    HxHotSeat *hot_seat;

    /* From the view. */
    const HxRules *rules;
    const HxState *state;
    const HxWords *words;
    const HxCatalog *catalog;
    HxSight sight;
    guint revision;
    guint seat; /* in front */
    gboolean is_deciding;
    GArray *moves; /* the legal ones, and those of a card that is played blind */

    HxTask task;
    HxQuestion question;
    HxMove proposal; /* the move that the question is about, made or not */
    guint target;    /* or the target */
    char *remark;    /* on the latest move */
    gboolean tells_skips, is_acting;
    HxHold *hold;
    GCancellable *hinting;
    HxHint hint;
    guint hint_choice; /* the one on show */
    HxMistake mistake;
    guint ready_source;

    HxStep step;
    guint n_steps, n_answers; /* an answer to an offer is a hand-over too */
    HxFocus focus;

    HxPrompt prompt;
    HxOptionGroup *groups[HX_N_OPTION_GROUPS][2];
    GListStore *panel;
    guint n_panel_groups, panel_side;
    HxPlace panel_place;
    GArray *places;
    GPtrArray *strings;     /* freed at the next change */
    HxOptionGroup *writing; /* the group that options are added to */
};

#define HX_NO_TASK ((HxTask){.clan = HX_NOBODY})

// NOLINTBEGIN(bugprone-macro-parentheses): `move` is a name being declared
#define HX_INPUT_FOREACH_MOVE(move, self)                                           \
    for (const HxMove *move = (const HxMove *) (gconstpointer) (self)->moves->data, \
                      *move##_end = move + (self)->moves->len;                      \
         move != move##_end; move++)
// NOLINTEND(bugprone-macro-parentheses)

/* An action that runs `function`, with members of HxOptionAction as further arguments. */
#define HX_DO(function, ...) ((HxOptionAction){.run = (function), .name = #function, __VA_ARGS__})

/* move-input.c */
void hx_input_publish(HxMoveInput *self);
/* Closes any question, and publishes. */
void hx_input_set_task(HxMoveInput *self, HxTask task);
void hx_input_tell(HxMoveInput *self, const char *text, HxPlace place);
void hx_input_refuse(gpointer self, const char *reason);

/* input-moves.c */
void hx_input_list_moves(HxMoveInput *self);
gboolean hx_move_is_of(const HxMove *move, const HxVerb *verb, guint clan);
/* The first legal move of a verb, or NULL. `clan` may be HX_NOBODY. */
const HxMove *hx_input_find_move(HxMoveInput *self, const HxVerb *verb, guint clan);
/* Makes the move, asks about it first, or says why it cannot be made. */
void hx_input_play(HxMoveInput *self, const HxMove *move);
/* Without asking. FALSE, with the reason told, if they were refused. */
gboolean hx_input_commit(HxMoveInput *self, const HxMove *moves, guint n_moves);
/* Says the clan too, where it could be either. */
const char *hx_input_name_move(HxMoveInput *self, const HxMove *move);
/* Actions: make `move`; choose its verb for `clan`; cancel. */
void hx_play_move(gpointer self, const HxOptionAction *action);
void hx_choose_verb(gpointer self, const HxOptionAction *action);
void hx_cancel(gpointer self, const HxOptionAction *action);

/* input-writing.c. Strings that these return or are given last until the next change. */
const char *hx_input_keep(HxMoveInput *self, char *text);
const char *hx_input_fill_clan(HxMoveInput *self, const char *sentence, guint clan);
const char *hx_input_label(HxMoveInput *self, const char *label, const char *details);
const char *hx_input_digits(HxMoveInput *self, guint number);
void hx_input_begin_group(HxMoveInput *self, HxOptionsKind kind, guint side, HxGroupShape shape);
void hx_input_begin_panel_group(HxMoveInput *self, HxHeading heading);
/* The same for a heading that has a language of its own. */
void hx_input_begin_panel_group_in(HxMoveInput *self, const HxCatalog *catalog, HxHeading heading);
/* An option is possible unless it has a reason. Its name is its label unless it has another. */
void hx_input_add(HxMoveInput *self, HxOptionLook look, HxOptionAction action);
void hx_input_add_button(HxMoveInput *self, const char *label, HxTone tone, HxOptionAction action);
/* Widgets may hold a group for longer than the input, but not an option that could still act. */
void hx_input_empty_group(HxOptionGroup *group);
void hx_input_end_writing(HxMoveInput *self);

/* input-reasons.c. Each gives NULL where nothing stands in the way. */
const char *hx_input_word_refusal(HxMoveInput *self, const HxMove *move, const HxRefusal *refusal);
const char *hx_input_find_verb_reason(HxMoveInput *self, const HxVerb *verb, guint clan);
const char *hx_input_find_place_reason(HxMoveInput *self, HxPlace place);
/* The usable stages that a move of this verb would close, as a list. */
const char *hx_input_list_skipped(HxMoveInput *self, const HxVerb *verb);

/* input-turn.c */
void hx_input_write_turn(HxMoveInput *self, HxPrompt *prompt);

/* input-hand.c */
void hx_input_write_hands(HxMoveInput *self);

/* input-board.c */
void hx_input_write_places(HxMoveInput *self);
/* Whether the next thing to do is to press a place. */
gboolean hx_input_wants_place(HxMoveInput *self);

/* Each writer of a panel says whether it had one to write. */

/* input-questions.c */
void hx_input_ask(HxMoveInput *self, HxQuestion question, const HxMove *proposal);
gboolean hx_input_write_question(HxMoveInput *self);
/* An action: makes `move` without a further question. */
void hx_make_proposed_move(gpointer input, const HxOptionAction *action);

/* input-hint.c */
void hx_input_write_advice(HxMoveInput *self);
void hx_input_stop_hinting(HxMoveInput *self);

/* input-choices.c */
gboolean hx_input_write_place_choices(HxMoveInput *self);
gboolean hx_input_write_choices(HxMoveInput *self);
gboolean hx_input_write_dice(HxMoveInput *self);
gboolean hx_input_write_card_naming(HxMoveInput *self);
/* The moves that a press on `place` may mean, as HxMove values. In input-board.c. */
GArray *hx_input_dup_moves_at(HxMoveInput *self, HxPlace place);

/* input-picks.c */
gboolean hx_input_write_picks(HxMoveInput *self);
/* FALSE if the clan has no cards to choose now. */
gboolean hx_input_pick_from_hand(HxMoveInput *self, guint clan, guint resource);
gboolean hx_input_has_picks(HxMoveInput *self);
/* Makes picks that were confirmed early, once it is their turn. */
void hx_input_follow_picks(HxMoveInput *self);

/* input-trade.c */
gboolean hx_input_write_trade(HxMoveInput *self);
/* Why the seat cannot put a trade together now. */
const char *hx_input_find_trade_reason(HxMoveInput *self);
void hx_input_add_to_trade(HxMoveInput *self, guint resource);

/* input-exchange.c */
gboolean hx_input_write_exchange(HxMoveInput *self);
void hx_input_put_forward(HxMoveInput *self, guint clan, guint resource);

/* input-offers.c */
gboolean hx_input_write_offers(HxMoveInput *self);
/* Whether a proposal waits for this seat's answer, other than the one that it is countering. */
gboolean hx_input_is_asked(HxMoveInput *self);
