/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "bots/bot.h"

/* Why a plan is good: what it changes, found by trying it on a view. Nothing here asks how it was chosen. */

/* From the weightiest down. The comments name the members of HxReason that are set besides `clan`. */
typedef enum {
    HX_REASON_WINS,         /* number: the moves that it takes */
    HX_REASON_ONLY_MOVE,    /* move */
    HX_REASON_ENABLES,      /* move: a later one that needs the first */
    HX_REASON_HAUL,         /* cards: what covered hands probably give up */
    HX_REASON_MAY_ENABLE,   /* move: as before, if a guess at something hidden comes true */
    HX_REASON_AWARD,        /* title; other: the former holder, or HX_NOBODY */
    HX_REASON_SETS_BACK,    /* number: the open points that a rival falls to */
    HX_REASON_UNBLOCKS,     /* place: the own hex that the robber leaves */
    HX_REASON_HURTS_LEADER, /* number: the percentage of its production that the rival loses */
    HX_REASON_HURTS,        /* the same for one that does not lead */
    HX_REASON_CLOSES_PORT,  /* a rival's */
    HX_REASON_STOPS_SHIPS,  /* a rival's */
    HX_REASON_BLOCKS_OWN,   /* place: the own hex that the robber goes to */
    HX_REASON_STOPS_OWN_SHIPS,
    HX_REASON_CLOSES_OWN_PORT,
    HX_REASON_FREES_SHIPS,
    HX_REASON_POINT_CARD_WINS,
    HX_REASON_STEALS,       /* number: the victim's cards */
    HX_REASON_LIKELY_CARD,  /* cards: one of the kind that most of the victim's are */
    HX_REASON_LEADS,        /* number: the victim's open points */
    HX_REASON_DRAWS,        /* number, total: the percentages of knights and points among the unseen cards */
    HX_REASON_DOTS,         /* number: of a starting site; total: the most that any has */
    HX_REASON_NEW_RESOURCE, /* cards: one of each kind that the clan did not produce */
    HX_REASON_INCOME,       /* number: the percentage gained; cards: one of each kind that grows */
    HX_REASON_PORT,         /* number: its kind */
    HX_REASON_DISCOVERS,
    HX_REASON_SITE,        /* place; number: the roads or ships that it still takes */
    HX_REASON_NEW_ISLAND,  /* that site is on one */
    HX_REASON_DENIES_SITE, /* place: where a rival could have settled */
    HX_REASON_POINTS,      /* number */
    HX_REASON_LAGS,        /* the clan that scores is behind its partner */
    HX_REASON_NEARS_AWARD, /* title; number: its measure; total: what takes the award */
    HX_REASON_KEEPS_AWARD, /* title; number: its measure; total: the next best */
    HX_REASON_REROLLS,     /* number: the sum that is thrown out; total: the cards that it pays the seat */
    HX_REASON_IS_OWED,     /* other: the rival who must give; number: the cards */
    HX_REASON_RECEIVES,    /* cards */
    HX_REASON_STORES,      /* title: of the mechanic in which it saves up */
    HX_REASON_EFFECT,      /* title: the verb's own help */
    HX_REASON_SAVES_FOR,   /* move: only its verb; cards: what is still missing, if anything */
    HX_REASON_SAFE_FROM_7,
    HX_REASON_CAN_TRADE,     /* cards: what the bank takes, which the hand has come to hold */
    HX_REASON_SCARCE,        /* cards: one that it gets and does not produce */
    HX_REASON_MOST_HELD,     /* cards: one that it gives */
    HX_REASON_MOST_PRODUCED, /* the same */
    HX_REASON_FAR_AWARD,     /* as HX_REASON_NEARS_AWARD, from further off */
    HX_REASON_SAVES_PRICE,   /* move: the one that is passed up */
    HX_REASON_SPARES_OWN,    /* the robber or the pirate is put where it does the seat no harm */
    HX_REASON_CARD_CAN_WAIT, /* until after the roll */
    HX_REASON_JUDGEMENT,     /* move: nothing else can be said of it */
    HX_N_REASONS,
} HxReasonKind;

typedef struct {
    HxReasonKind kind;
    guint clan, other;
    guint number, total;
    HxCards cards;
    HxPlace place;
    const char *title; /* untranslated */
    HxMove move;
} HxReason;

#define HX_MAX_REASONS 6

typedef struct {
    HxPlan plan; /* without the moves that rest on a guess, and without a closing roll or end of turn */
    HxReason reasons[HX_MAX_REASONS];
    guint n_reasons; /* at least 1 */
} HxAdvice;

/* `plan` begins with a legal move of the bot's seat. The bot's level does not matter. */
void hx_coach_explain(const HxBot *bot, const HxRules *rules, const HxState *view, const HxPlan *plan,
                      HxAdvice *advice);

/* The best move and the runner-up. */
typedef struct {
    HxAdvice choices[2];
    guint n_choices;
} HxHint;

/* FALSE as for hx_bot_choose(). */
gboolean hx_coach_advise(const HxBot *bot, const HxRules *rules, const HxState *view, HxHint *hint);
