/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the engine tells, and leaves to, the one interpreter of the rules that players write. */
#pragma once

#include "rules/mechanic.h"

/* The moments of a game at which a written rule can apply. */
typedef enum {
    HX_MOMENT_NONE,
    HX_MOMENT_ACTION,
    HX_MOMENT_START,
    HX_MOMENT_TURN,
    HX_MOMENT_ROLLED,
    HX_MOMENT_PRODUCED,
    HX_MOMENT_BUILT_ROAD,
    HX_MOMENT_BUILT_SHIP,
    HX_MOMENT_BUILT_SETTLEMENT,
    HX_MOMENT_BUILT_CITY,
    HX_MOMENT_BOUGHT,
    HX_MOMENT_ROBBER,
    HX_MOMENT_ROBBED,
    HX_MOMENT_TRADED,
    HX_N_MOMENTS,
} HxMoment;

#define hx_moment_built(piece) ((HxMoment) (HX_MOMENT_BUILT_ROAD - HX_ROAD + (piece)))

struct HxRunner {
    /* Sets rules->watched and rules->plan, once the mechanics are gathered. FALSE if they are too much. */
    gboolean (*prepare)(HxRules *rules, GError **error);
    /* A watched moment has come. Whatever is owed now waits behind the reactions. After HX_MOMENT_START it
     * calls hx_state_count_turn(), and after HX_MOMENT_ROLLED hx_state_follow_roll(). HX_MOMENT_ROBBED comes
     * a second time, without `clan`, if `other` was not known at first. */
    void (*happened)(const HxRules *rules, HxState *state, HxMoment moment, guint clan, guint other,
                     HxPlace place);
    /* A seat has left. TRUE if no turn has begun yet, and it has passed the first one on where needed. */
    gboolean (*forfeited)(const HxRules *rules, HxState *state, guint seat);
    /* Stands in for hx_state_settle(). */
    void (*settle)(const HxRules *rules, HxState *state, HxEvents *events);
    gboolean (*open)(const HxRules *rules, HxState *state, HxFault *fault);
};
