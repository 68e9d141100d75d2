/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "rules/state.h"

/* Talk about trades, among people and computers alike, until it becomes a `trade` move.
 *
 * The clan on turn proposes to everyone, and every other clan to the one on turn; a counter-offer is such a
 * proposal. All of it is public, and any move ends it. A plain value; all zeros is silence. Each function
 * takes the view of the clan that acts, so no answer depends on another's cards. */

/* Of HX_ANY, on one side of a proposal. */
#define HX_MAX_OPEN_CARDS 2

typedef enum {
    HX_REPLY_NOT_ASKED,
    HX_REPLY_PENDING,
    HX_REPLY_WILLING,
    HX_REPLY_DECLINED,
    HX_REPLY_COUNTERED,
} HxReply;

typedef struct {
    guint id; /* never used twice; 0 where there is no proposal */
    guint clan;
    /* What the clan gives and gets. HX_ANY counts cards that the other side is to name in a counter-offer. */
    HxCards give, get;
    guint8 replies[HX_MAX_CLANS];
} HxProposal;

typedef struct {
    HxProposal by_clan[HX_MAX_CLANS];
    guint last_id;
} HxNegotiation;

extern const HxRefusal hx_refusal_not_agreed;

/* NULL if `clan` may propose now, whatever it holds. */
const HxRefusal *hx_negotiation_check_time(const HxRules *rules, const HxState *view, guint clan);
const HxRefusal *hx_negotiation_check(const HxRules *rules, const HxState *view, guint clan, HxCards give,
                                      HxCards get);
/* In place of the clan's earlier proposal. One by the clan on turn ends all the others. */
const HxRefusal *hx_negotiation_propose(HxNegotiation *self, const HxRules *rules, const HxState *view,
                                        guint clan, HxCards give, HxCards get);
/* The clan on turn takes the counter-offers with it. */
void hx_negotiation_withdraw(HxNegotiation *self, const HxState *view, guint clan);
void hx_negotiation_clear(HxNegotiation *self);

/* `clan` may change its mind until the proposal is gone. */
const HxRefusal *hx_negotiation_reply(HxNegotiation *self, const HxState *view, guint id, guint clan,
                                      gboolean is_willing);
/* The move that both sides have agreed to, once `partner` is willing. */
const HxRefusal *hx_negotiation_conclude(const HxNegotiation *self, const HxState *view, guint id,
                                         guint partner, HxMove *trade);

/* NULL once it is gone. */
const HxProposal *hx_negotiation_find(const HxNegotiation *self, guint id);
gboolean hx_negotiation_is_open(const HxNegotiation *self);

/* A bit for each clan with that reply. */
guint hx_proposal_find_replies(const HxProposal *self, HxReply reply);
/* As a move of the clan on turn. Cards that are left open are left out. */
HxMove hx_proposal_get_trade(const HxProposal *self, const HxState *view, guint partner);

static inline gboolean hx_proposal_has_open_cards(const HxProposal *self)
{
    return hx_cards_get(self->give, HX_ANY) + hx_cards_get(self->get, HX_ANY) > 0;
}

/* Without those that are left open. */
static inline HxCards hx_cards_named(HxCards cards)
{
    return cards & (hx_cards_of(HX_ANY, 1) - 1);
}
