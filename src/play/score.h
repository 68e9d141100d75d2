/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "words/words.h"

/* Where a clan's points come from, and the order in which clans finish. */

#define HX_MAX_SCORE_PARTS (3 + HX_MAX_AWARDS + HX_MAX_MECHANICS)

typedef struct {
    const char *title; /* translated */
    const char *art;
    guint points;
} HxScorePart;

/* Every clan of a game has the same parts in the same order, and they add up to its points in the view. */
guint hx_score_list_parts(const HxWords *words, const HxState *view, guint clan, HxScorePart *parts);
/* Those that give points, a line each: "Cities: 4 points". */
char *hx_score_dup_lines(const HxWords *words, const HxState *view, guint clan);
/* Fills `clans`: the winner's first, then the others by their player's standing, and last those that left. */
void hx_score_rank(const HxRules *rules, const HxState *view, guint *clans);
