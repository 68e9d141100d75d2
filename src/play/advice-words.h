/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "model/mistakes.h"
#include "words/words.h"

/* The coach's advice in words. `view` is the position that it is about. */

/* One sentence. */
char *hx_reason_to_text(const HxReason *reason, const HxWords *words, const HxState *view);
/* The two weightiest reasons. */
char *hx_advice_dup_why(const HxAdvice *advice, const HxWords *words, const HxState *view);
/* The first few later moves of the plan that have no place on the board, a numbered line each; or NULL. */
char *hx_advice_dup_steps(const HxAdvice *advice, const HxWords *words, const HxState *view);
/* How much worse the runner-up is. */
char *hx_hint_dup_gap(const HxHint *hint, const HxCatalog *catalog);

/* "Played: End turn", "Better: Build city: Forest 6", and the reasons for that. */
char *hx_mistake_dup_played(const HxMistake *self, const HxWords *words, const HxState *view);
char *hx_mistake_dup_better(const HxMistake *self, const HxWords *words, const HxState *view);
char *hx_mistake_dup_why(const HxMistake *self, const HxWords *words, const HxState *view);
/* All the later moves of the better plan, since the gain may lie in those; or NULL. */
char *hx_mistake_dup_steps(const HxMistake *self, const HxWords *words, const HxState *view);
/* When it was, and what it did to the chance to win. */
char *hx_mistake_dup_cost(const HxMistake *self, const HxWords *words);
