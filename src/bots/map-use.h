/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What games did on their map: where seats started, when they landed elsewhere, and what they settled. */
#pragma once

#include "rules/state.h"

/* Of one game; it starts as zeros. */
typedef struct {
    guint8 starters[HX_MAX_HEXES]; /* by island: a bit for each clan with a starting settlement there */
    HxBits abroad[HX_MAX_CLANS];   /* the corners of the other islands */
    gboolean can_land;
    guint landing; /* the turn in which a clan first built abroad, or 0 */
} HxVoyage;

/* Of many games. */
typedef struct {
    /* By island: the seats that started there in finished games, and how many of them won. */
    guint starts[HX_MAX_HEXES], wins[HX_MAX_HEXES];
    guint settled[HX_MAX_HEXES]; /* by hex: the games that ended with a building at it */
    guint could_land, landings;  /* games */
    guint64 landing_turns, landing_squares;
} HxMapUse;

/* Once the starting settlements stand. */
void hx_voyage_start(HxVoyage *self, const HxRules *rules, const HxState *state);
/* After a turn. FALSE once there is no landing left to wait for. */
gboolean hx_voyage_watch(HxVoyage *self, const HxRules *rules, const HxState *state, guint turn);

void hx_map_use_add(HxMapUse *self, const HxVoyage *voyage, const HxRules *rules, const HxState *end);
/* The mean turn of the first landings, or 0, and half of its 95% interval. */
double hx_map_use_get_landing_turn(const HxMapUse *self, double *margin);
