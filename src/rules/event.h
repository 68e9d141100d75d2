/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "rules/types.h"

/* No move reports more: written rules that cause more are summed up. */
#define HX_MAX_EVENTS 192

/* What an event's `gained` and `lost` mean, for statistics, animation and card counting. */
typedef enum {
    HX_FLOW_NONE,     /* they only inform; no card moves */
    HX_FLOW_PRODUCED, /* from the dice */
    HX_FLOW_GRANTED,  /* from the bank in another way: starting cards, picks, finds */
    HX_FLOW_SPENT,
    HX_FLOW_TRADED,
    HX_FLOW_STOLEN,
    HX_FLOW_DISCARDED,
    HX_FLOW_BLOCKED, /* `lost` would have been produced but for the robber; no card moves */
} HxFlow;

typedef struct {
    const char *name;
    /* Untranslated. May use {clan}, {player} (the clan's seat), {other}, {gained}, {lost}, {card},
     * {resource}, {number}, {place} and {title}. NULL for an event that the log leaves out. */
    const char *text;
    const char *secret_text; /* the same for those who may not see the card; NULL if it is public */
    HxFlow flow;
} HxEventKind;

/* `clan` gains `gained` and loses `lost`: from and to `other`, or the bank where that is HX_NOBODY. */
typedef struct {
    const HxEventKind *kind;
    const char *title; /* an untranslated name, such as an award's */
    const char *art;   /* the picture of what travels, if not a piece or a card */
    HxCards gained, lost;
    HxPlace place, from;
    guint8 clan, other;
    guint8 number;
    guint8 what;    /* the HxPiece, HxCard, HxResource or dice that the kind is about */
    guint8 covered; /* in a view: the card is secret; `gained` counts it as HX_ANY and `what` is HX_N_CARDS */
} HxEvent;

struct HxEvents {
    guint n;
    HxEvent at[HX_MAX_EVENTS];
};

extern const HxEventKind hx_event_turn;    /* number is unused; see state->turns */
extern const HxEventKind hx_event_roll;    /* number: the sum; what: hx_dice() */
extern const HxEventKind hx_event_harvest; /* in place of a roll; what: the resource; number: its sum */
extern const HxEventKind hx_event_produce, hx_event_blocked, hx_event_bank_short, hx_event_grant;
extern const HxEventKind hx_event_gold; /* gained: how many picks are owed, as HX_ANY; no card moves yet */
extern const HxEventKind hx_event_pick; /* one card chosen from the bank */
/* Indexed by HxPiece. what: the piece; lost: its cost. */
extern const HxEventKind hx_event_build[HX_N_PIECES];
extern const HxEventKind hx_event_buy, hx_event_play; /* what: the card */
extern const HxEventKind
    hx_event_monopoly; /* what: the resource; an hx_event_surrender follows for each victim */
extern const HxEventKind hx_event_surrender, hx_event_discard, hx_event_steal, hx_event_pass;
extern const HxEventKind hx_event_robber; /* from, place */
extern const HxEventKind hx_event_bank, hx_event_trade;
extern const HxEventKind hx_event_award, hx_event_award_lost; /* title, art; other: the former holder */
extern const HxEventKind hx_event_forfeit,
    hx_event_returned; /* lost: the hand of the left, and of a right, clan */
extern const HxEventKind hx_event_win;

/* A roll, or the harvest in its place. */
static inline gboolean hx_event_is_roll(const HxEvent *event)
{
    return event->kind == &hx_event_roll || event->kind == &hx_event_harvest;
}

/* Hides what `seat` may not know of the event. HX_NOBODY is an onlooker. */
HxEvent hx_event_view(const HxRules *rules, const HxEvent *event, guint seat);

/* Adds an event for the caller to fill in. `events` is not NULL. */
HxEvent *hx_events_add(HxEvents *events, const HxEventKind *kind, guint clan);
