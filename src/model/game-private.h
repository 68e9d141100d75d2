/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "bots/bot.h"
#include "model/game.h"
#include "model/log-private.h"

/* Whose secrets the screen shows: a seat, HX_NOBODY or HX_EVERYONE. */
#define HX_EVERYONE 0xfe

typedef struct {
    guint hand, cards;
} HxSight;

struct _HxGame {
    GObject parent_instance;
    HxRecord *record;
    const HxRules *rules;
    const HxState *state; /* the record's */
    HxLog *log;
    const char *names[HX_MAX_SEATS + 1];
    guint revision;
    gboolean resumed;
    guint *notified; /* each property's value when it was last notified */

    /* game-view.c */
    HxState view;
    GArray *moves;
    guint viewer;
    guint due; /* the viewer, unless somebody else has asked to look */
    gboolean hand_asked, cards_asked;
    HxSight sight;

    /* game-history.c */
    gboolean replaying;
    guint replay_position;

    /* game-offers.c */
    HxOffer offer;
    gboolean has_offer;

    /* game-computers.c */
    guint pace, timer;
    guint n_holds;
    gboolean paused, overdue;
    GCancellable *thought, *hinting;
    guint32 offered_turn; /* 1 + the turn of a computer's latest offer */
    HxTally tallies[HX_MAX_SEATS];
    guint n_tallied;
    HxMove hint; /* without a verb if there is none */
};

typedef enum {
    HX_NEWS_RECORD = 1 << 0, /* it needs saving */
    HX_NEWS_PLAY = 1 << 1,   /* offers, hints and thoughts are out of date */
    HX_NEWS_JUMP = 1 << 2,
} HxNews;

/* Brings all that is derived up to date, then emits every signal that is due. `events` may be NULL. */
void hx_game_publish(HxGame *self, HxNews news, const HxEvents *events);
/* Makes anybody's move. */
const HxRefusal *hx_game_commit(HxGame *self, const HxMove *move);

gboolean hx_game_is_person(HxGame *self, guint seat);
/* Whether a person plays this clan. */
gboolean hx_game_is_persons(HxGame *self, guint clan);

/* Works out the viewer, the view and the moves. TRUE if other secrets show than before. */
gboolean hx_game_update_view(HxGame *self);
HxEvent hx_game_view_event(HxGame *self, const HxEvent *event);
/* Ends the look of somebody whose move it is not. */
void hx_game_return_screen(HxGame *self);

/* Puts an offer on the table and has the computers answer; a computer's may be settled at once. */
void hx_game_open_offer(HxGame *self, guint clan, HxCards give, HxCards get);

/* The computer in that seat, and its view. Valid until the next move. */
HxBot hx_game_get_bot(HxGame *self, guint seat, HxState *view);
/* Starts or stops the computer whose move it is. */
void hx_game_update_computers(HxGame *self);
void hx_game_stop_computers(HxGame *self);
void hx_game_drop_hint(HxGame *self);
