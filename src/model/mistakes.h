/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "bots/coach.h"
#include "record/record.h"

/* The decisions that cost the people in a game most, each judged from what its seat could know. */

#define HX_MISTAKES_EACH 3
#define HX_REVIEW_SECONDS 45
#define HX_PROGRESS_DONE 1000

typedef struct {
    guint seat;
    guint position; /* the number of moves before it */
    guint turn;     /* 0 in the set-up */
    HxMove played;
    HxAdvice better; /* without moves or reasons where it is to decline a trade */
    float played_chance, better_chance;
} HxMistake;

/* HxMistake values by seat, and each seat's costliest first; NULL if cancelled. Quicker levels pick the
 * suspects, and `judge` has the last word. It passes over the least suspect decisions rather than take much
 * longer than `seconds`. `progress`, if not NULL, rises atomically to HX_PROGRESS_DONE. */
GArray *hx_mistakes_find(const HxRecord *record, HxLevel judge, guint seconds, GCancellable *cancellable,
                         int *progress);
