/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How each level comes from its seat's view to a move. */
#pragma once

#include "bots/search.h"

typedef struct {
    const HxNetwork *network;
    HxSearchLimits limits;
    float noise;    /* in units of strength */
    guint8 guesses; /* of the others' hands, where those matter */
    gboolean counts_cards;
    gboolean finds_wins;
    gboolean foresees_setup; /* plays out everyone's starting moves before making its own */
    gboolean bargains;       /* its offers are those of bargain.h */
    guint lookahead;         /* positions that it may spend on the turns to come */
} HxStyle;

/* For any level but HX_LEVEL_RANDOM. */
const HxStyle *hx_level_get_style(HxLevel level);

/* The lines that it looked into: the chosen one first, and the rest by value. `also` is NULL, or a legal move
 * that one of them must begin with. FALSE if there is no move, or if cancelled. */
gboolean hx_choice_rank(const HxBot *bot, const HxStyle *style, const HxRules *rules, const HxState *view,
                        const HxMove *also, HxCandidates *candidates);

/* As hx_bot_choose(), but in that style whatever the bot's level. */
gboolean hx_choice_make(const HxBot *bot, const HxStyle *style, const HxRules *rules, const HxState *view,
                        HxMove *move);

/* The best one, give or take `noise` in units of strength. */
const HxCandidate *hx_candidates_choose(const HxCandidates *self, float noise, HxRandom *random);
