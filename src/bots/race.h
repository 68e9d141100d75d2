/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A clan's place in the race for points and awards, and in the order of turns. */
#pragma once

#include "bots/land.h"

/* The groups of features, as bits. */
typedef enum {
    HX_RACE_POINTS = 1 << 0,
    HX_RACE_CARDS = 1 << 1,
    HX_RACE_ROUTE = 1 << 2,
    HX_RACE_TURN = 1 << 3,
    HX_RACE_ALL = (1 << 4) - 1,
} HxRaceParts;

/* All that those features depend on, by group and without padding, so that a change is quick to find. */
typedef struct {
    struct {
        guint16 points[8];
        HxCards unseen; /* the deck, where somebody has covered cards */
        guint8 covered[7], gone;
    } points;
    struct {
        HxCards cards[HX_MAX_CLANS];
        guint8 knights[HX_MAX_CLANS], holder, deck_size;
        guint64 other_awards; /* a checksum */
    } cards;
    struct {
        guint8 lengths[HX_MAX_CLANS][HX_ROUTE_STEPS + 1];
        guint64 holder;
    } route;
    struct {
        guint8 next, acting, robber, setup_step;
        guint8 discards[HX_MAX_CLANS], picks[HX_MAX_CLANS];
    } turn;
} HxRace;

/* With `turn_is_over`, the seat on turn is taken to do no more. */
void hx_race_measure(HxRace *self, const HxRules *rules, const HxState *state, const HxLand *const *lands,
                     gboolean turn_is_over);

HxRaceParts hx_race_compare(const HxRace *self, const HxRace *other);

/* Writes those groups of a clan's features. */
void hx_race_describe(const HxRace *self, const HxRules *rules, const HxState *state, guint clan,
                      const HxLand *land, HxRaceParts parts, gint16 *features);
