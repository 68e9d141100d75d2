/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "model/mistakes.h"

/* What one decision of a game cost its seat, as a computer in that seat would see it. */

typedef struct {
    HxMistake mistake;
    HxBelief before, after; /* the cards that the seat had counted */
} HxChoiceMade;

/* Whether that level would have made the same move, which is much quicker to tell than the cost. */
gboolean hx_choice_is_shared(const HxChoiceMade *self, const HxRecord *record, HxLevel level,
                             GCancellable *cancellable);
/* Fills in both chances and the better plan. They are equal where that level finds nothing better. */
void hx_choice_weigh(HxChoiceMade *self, const HxRecord *record, HxLevel level, GCancellable *cancellable);
/* Gives the better plan its reasons. */
void hx_choice_explain(HxChoiceMade *self, const HxRecord *record);
