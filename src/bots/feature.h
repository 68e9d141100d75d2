/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the network is told about a clan. */
#pragma once

#include "bots/arithmetic.h"
#include "rules/pieces.h"

/* The things that a clan saves up for. Settlements include the links that they need. */
typedef enum {
    HX_GOAL_CITY,
    HX_GOAL_NEAREST_SITE,
    HX_GOAL_CARD,
    HX_GOAL_BEST_SITE,
    HX_N_GOALS,
} HxGoal;

#define HX_BEST_SITES 3
/* How many links ahead a route is looked at. */
#define HX_ROUTE_STEPS 3
/* A feature of 1 is stored as this. */
#define HX_FEATURE_ONE 256

/* Numbers of about 0 to 1, in groups that are worked out again only when their causes change. A change here
 * needs new weights. */
typedef enum {
    /* What its buildings yield. */
    HX_FEATURES_ESTATE,
    HX_FEATURE_INCOME = HX_FEATURES_ESTATE,
    HX_FEATURE_ACCESS = HX_FEATURE_INCOME + HX_N_RESOURCES + 1,
    HX_FEATURE_RATE = HX_FEATURE_ACCESS + HX_N_RESOURCES,
    HX_FEATURE_PACE = HX_FEATURE_RATE + HX_N_RESOURCES,
    HX_FEATURE_TOTAL_INCOME = HX_FEATURE_PACE + 4,
    HX_FEATURE_PORT_INCOME,
    HX_FEATURE_UPGRADE,
    HX_FEATURE_NEXT_UPGRADE,
    HX_FEATURE_EXPOSURE,
    HX_FEATURE_SETTLEMENTS,
    HX_FEATURE_CITIES,
    HX_FEATURE_NO_SETTLEMENT,
    HX_FEATURE_NO_SETTLEMENT_LEFT,
    HX_FEATURE_NO_CITY_LEFT,
    HX_FEATURE_PAIRED,
    HX_FEATURE_SEAFARING,

    /* Where it can go. */
    HX_FEATURES_LAND,
    HX_FEATURE_SITE = HX_FEATURES_LAND,
    HX_FEATURE_SITE_AT = HX_FEATURE_SITE + HX_BEST_SITES, /* the best one 0, 1 and 2 links away */
    HX_FEATURE_NEAREST = HX_FEATURE_SITE_AT + 3,          /* whether there is one within 0, 1 and 2 */
    HX_FEATURE_SITE_YIELD = HX_FEATURE_NEAREST + 3,
    HX_FEATURE_BONUS = HX_FEATURE_SITE_YIELD + HX_N_RESOURCES + 1, /* on the three best islands */
    HX_FEATURE_LANDING = HX_FEATURE_BONUS + 3,                     /* whether one is within 0 to 3 links */
    HX_FEATURE_ROUTE_GAIN = HX_FEATURE_LANDING + 4,
    HX_FEATURE_NEARNESS = HX_FEATURE_ROUTE_GAIN + HX_ROUTE_STEPS,
    HX_FEATURE_BEST_NEARNESS,
    HX_FEATURE_SAFETY,
    HX_FEATURE_BY_SHIP,
    HX_FEATURE_SITE_PORT,
    HX_FEATURE_OPEN_ROOM,
    HX_FEATURE_NEAR_ROOM,
    HX_FEATURE_ROOM,
    HX_FEATURE_BOXED_IN,
    HX_FEATURE_ROADS,
    HX_FEATURE_SHIPS,
    HX_FEATURE_FEW_LINKS_LEFT,
    HX_FEATURE_OPEN_SHIP,
    HX_FEATURE_MORE_OPEN_SHIPS,
    HX_FEATURE_SHORTEST_BONUS,

    /* Its cards, and what the robber and the pirate do to it. */
    HX_FEATURES_HAND,
    HX_FEATURE_HAND = HX_FEATURES_HAND, /* this and the next two have each resource but ore */
    HX_FEATURE_HOLDS_ONE = HX_FEATURE_HAND + 4,
    HX_FEATURE_HOLDS_TWO = HX_FEATURE_HOLDS_ONE + 4,
    HX_FEATURE_ORE = HX_FEATURE_HOLDS_TWO + 4, /* how much, and whether it holds one, two and three */
    HX_FEATURE_SOON = HX_FEATURE_ORE + 4,
    HX_FEATURE_READY = HX_FEATURE_SOON + HX_N_GOALS,
    HX_FEATURE_AT_HAND = HX_FEATURE_READY + HX_N_GOALS,
    HX_FEATURE_HAND_SIZE = HX_FEATURE_AT_HAND + HX_N_GOALS,
    HX_FEATURE_OVER_LIMIT,
    HX_FEATURE_NEAR_LIMIT,
    HX_FEATURE_PORT_HAND,
    HX_FEATURE_ROADS_IN_HAND,
    HX_FEATURE_SHIPS_IN_HAND,
    HX_FEATURE_TRADES,
    HX_FEATURE_PIRATE,
    HX_FEATURE_BLOCKED,
    HX_FEATURE_BLOCKED_CITY_CARDS,
    HX_FEATURE_BLOCKED_SHARE,
    HX_FEATURE_STEADINESS,

    /* Its points, beside the others'. */
    HX_FEATURES_POINTS,
    HX_FEATURE_TO_GO = HX_FEATURES_POINTS,
    HX_FEATURE_WITHIN, /* whether it has 0 to 3 points to go at most */
    HX_FEATURE_CLOSENESS = HX_FEATURE_WITHIN + 4,
    HX_FEATURE_LAST_STRETCH,
    HX_FEATURE_SHORTFALL,
    HX_FEATURE_RIVAL_TO_GO,
    HX_FEATURE_RIVAL_CLOSENESS,
    HX_FEATURE_LEAD,
    HX_FEATURE_PARTNER_TO_GO,
    HX_FEATURE_PARTNER_CLOSENESS,
    HX_FEATURE_BEHIND_PARTNER,
    HX_FEATURE_CROWD,
    HX_FEATURE_NO_SEVENS,

    /* Development cards, the army, and the awards of mechanics. An award has four: see HxAwardFeature. */
    HX_FEATURES_CARDS,
    HX_FEATURE_CARDS = HX_FEATURES_CARDS,
    HX_FEATURE_ARMY = HX_FEATURE_CARDS + HX_N_CARDS,
    HX_FEATURE_OTHER_AWARDS = HX_FEATURE_ARMY + 4,
    HX_FEATURE_HAS_KNIGHT = HX_FEATURE_OTHER_AWARDS + 4,
    HX_FEATURE_ARMY_IN_HAND,
    HX_FEATURE_DECK,

    HX_FEATURES_ROUTE,
    HX_FEATURE_ROUTE = HX_FEATURES_ROUTE,
    HX_FEATURE_ROUTE_IN_REACH = HX_FEATURE_ROUTE + 4,
    HX_FEATURE_ROUTE_THREAT,
    HX_FEATURE_ROUTE_PROSPECT,
    HX_FEATURE_PARTNER_ROUTE,

    /* When it moves. */
    HX_FEATURES_TURN,
    HX_FEATURE_WAIT = HX_FEATURES_TURN,
    HX_FEATURE_ROLLS_NEXT,
    HX_FEATURE_ACTING,
    HX_FEATURE_MUST_DISCARD,
    HX_FEATURE_MAY_ROB,
    HX_FEATURE_PICKS,
    HX_FEATURE_STARTS_TO_COME,
    HX_FEATURE_START_WAIT,
    HX_N_FEATURES,
} HxFeature;

typedef enum {
    HX_AWARD_HELD,
    HX_AWARD_LEAD,
    HX_AWARD_CLOSENESS,
    HX_AWARD_MEASURE,
} HxAwardFeature;

G_STATIC_ASSERT(HX_FEATURES_LAND == 32 && HX_FEATURES_HAND == 72 && HX_FEATURES_POINTS == 112);
G_STATIC_ASSERT(HX_FEATURES_CARDS == 128 && HX_FEATURES_ROUTE == 144 && HX_N_FEATURES == 160);

/* Stores one group of `values`, which are all between -100 and 100. */
static inline void hx_features_store(gint16 *restrict features, const float *restrict values, HxFeature first,
                                     HxFeature end)
{
    for (guint i = first; i < end; i++)
        features[i] = (gint16) (int) (values[i] * HX_FEATURE_ONE + 0.5F);
}
