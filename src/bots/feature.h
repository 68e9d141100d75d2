/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "bots/land.h"

/* What the network is told about a clan. */

/* The things that a clan saves up for. */
typedef enum {
    HX_GOAL_CITY,
    HX_GOAL_SETTLEMENT, /* with the links that the nearest site needs */
    HX_GOAL_CARD,
    HX_GOAL_LINK,
    HX_N_GOALS,
} HxGoal;

/* The base game's two awards have features of their own; those of mechanics share the third set. */
#define HX_AWARD_SETS 3

/* The numbers, each about 0 to 1, that describe one clan to the evaluation. A change here needs new weights.
 */
typedef enum {
    /* Its economy. */
    HX_FEATURE_INCOME,
    HX_FEATURE_ACCESS = HX_FEATURE_INCOME + HX_N_RESOURCES + 1,
    HX_FEATURE_HAND = HX_FEATURE_ACCESS + HX_N_RESOURCES,
    HX_FEATURE_HOLDS = HX_FEATURE_HAND + HX_N_RESOURCES,
    HX_FEATURE_PACE = HX_FEATURE_HOLDS + HX_N_RESOURCES,
    HX_FEATURE_SOON = HX_FEATURE_PACE + HX_N_GOALS,
    HX_FEATURE_READY = HX_FEATURE_SOON + HX_N_GOALS,
    HX_FEATURE_TOTAL_INCOME = HX_FEATURE_READY + HX_N_GOALS,
    HX_FEATURE_BLOCKED,
    HX_FEATURE_STEADINESS,
    HX_FEATURE_PORT_INCOME,
    HX_FEATURE_PORT_HAND,
    HX_FEATURE_HAND_SIZE,
    HX_FEATURE_OVER_LIMIT,
    HX_FEATURE_NEAR_LIMIT,

    /* Its land. */
    HX_FEATURE_SITE,
    HX_FEATURE_OPEN_SITE = HX_FEATURE_SITE + HX_LAND_BEST_SITES,
    HX_FEATURE_NEARNESS,
    HX_FEATURE_BONUS,
    HX_FEATURE_ROOM,
    HX_FEATURE_UPGRADE,
    HX_FEATURE_SETTLEMENTS,
    HX_FEATURE_CITIES,
    HX_FEATURE_NO_SETTLEMENT_LEFT,
    HX_FEATURE_NO_CITY_LEFT,
    HX_FEATURE_ROADS,
    HX_FEATURE_SHIPS,

    /* Its standing in the race. */
    HX_FEATURE_TO_GO,
    HX_FEATURE_CLOSENESS,
    HX_FEATURE_LAST_STRETCH,
    HX_FEATURE_ARRIVED,
    HX_FEATURE_SHORTFALL,
    HX_FEATURE_CARDS,
    HX_FEATURE_AWARD_LEAD = HX_FEATURE_CARDS + HX_N_CARDS,
    HX_FEATURE_AWARD_HELD = HX_FEATURE_AWARD_LEAD + HX_AWARD_SETS,
    HX_FEATURE_AWARD_CLOSENESS = HX_FEATURE_AWARD_HELD + HX_AWARD_SETS,
    HX_FEATURE_AWARD_MEASURE = HX_FEATURE_AWARD_CLOSENESS + HX_AWARD_SETS,
    HX_FEATURE_ARMY_IN_HAND = HX_FEATURE_AWARD_MEASURE + HX_AWARD_SETS,

    /* The game around it. */
    HX_FEATURE_RIVAL_TO_GO,
    HX_FEATURE_RIVAL_CLOSENESS,
    HX_FEATURE_DECK,
    HX_FEATURE_WAIT,
    HX_FEATURE_STARTS_TO_COME,
    HX_FEATURE_CROWD,
    HX_FEATURE_PAIRED,
    HX_FEATURE_SEAFARING,
    HX_N_FEATURES,
} HxFeature;

/* What a clan's economy features depend on, besides its land. */
typedef struct {
    HxCards hand, rates;
    HxCards income; /* pips, robber included */
    guint64 odds;   /* of a roll that pays it anything, in 36ths */
} HxEconomy;

/* What all clans' standings are measured against. */
typedef struct {
    float cards[HX_MAX_CLANS][HX_N_CARDS]; /* covered ones as their likely shares */
    float to_go[HX_MAX_CLANS];
    guint8 measure[HX_MAX_AWARDS][HX_MAX_CLANS];
} HxRace;

/* Of a road or a ship. */
HxCards hx_link_cost(const HxRules *rules, HxPiece link);
HxEconomy hx_economy_of(const HxRules *rules, const HxState *state, guint clan);
void hx_race_measure(HxRace *self, const HxRules *rules, const HxState *state);

void hx_features_set_economy(float *features, const HxRules *rules, const HxClan *clan,
                             const HxEconomy *economy, const HxLand *land);
void hx_features_set_land(float *features, const HxRules *rules, const HxClan *clan, const HxLand *land);
void hx_features_set_race(float *features, const HxRules *rules, const HxState *state, guint clan,
                          const HxRace *race, const HxLand *land);
