/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "bots/coach.h"

/* What the coach's files share. coach.c tries a plan out; the others compare the positions around it. */

typedef struct {
    const HxRules *rules;
    const HxState *view;
    guint seat;
    const HxMove *first;
    /* With hidden things made up. `after` follows the first move and those that hang on it. */
    const HxState *before, *after;
    gboolean knows_hands; /* the seat's hands in `after` rest on no guess */
    HxMove *moves;        /* room for HX_MAX_MOVES */
    HxAdvice *advice;
} HxLesson;

/* Keeps the weightiest, and of one kind the first. */
void hx_lesson_add(HxLesson *self, HxReason reason);
gboolean hx_lesson_has(const HxLesson *self, HxReasonKind kind);

static inline gboolean hx_lesson_is_own(const HxLesson *self, guint clan)
{
    return self->rules->seat_of[clan] == self->seat;
}

static inline guint hx_percent(guint part, guint whole)
{
    return whole > 0 ? (100 * part + whole / 2) / whole : 0;
}

/* coach-score.c */
void hx_lesson_compare_scores(HxLesson *self);
/* Whether the seat of the clan is ahead of every other, by the points in sight. */
gboolean hx_lesson_leads(const HxLesson *self, guint clan);

/* coach-land.c */
void hx_lesson_compare_land(HxLesson *self);
/* What the face-up hexes pay a clan in 36 rolls, by resource and with gold as HX_ANY. Returns the total. */
guint hx_lesson_count_income(const HxLesson *self, const HxState *state, guint clan, gboolean with_robber,
                             guint *income);
/* How often a hex produces in 36 rolls, as far as the view shows. */
guint hx_lesson_count_dots(const HxLesson *self, const HxState *state, guint hex);
guint hx_lesson_count_corner_dots(const HxLesson *self, guint corner);

/* coach-sites.c */
void hx_lesson_compare_sites(HxLesson *self);

/* coach-cards.c */
void hx_lesson_compare_hands(HxLesson *self);
/* For a draw or a theft. `worlds` are guesses at the position before it. */
void hx_lesson_weigh_chance(HxLesson *self, const HxMove *move, const HxState *worlds, guint n_worlds);
