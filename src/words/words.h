/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "words/terms.h"

/* A game in one language: plain text, never markup. A value that borrows all it points to, for any thread.
 * States and events given here are views. */
typedef struct {
    const HxCatalog *catalog;
    const HxRules *rules;
    const char *const *names; /* by seat; where there is none, a clan goes by its colour */
} HxWords;

/* "Ann" */
const char *hx_words_player(const HxWords *self, guint seat);
/* "Ann", or "Ann (Red)" where a seat has two clans. */
char *hx_words_clan(const HxWords *self, guint clan);
/* "Forest 6" for a hex; "Forest 6, Hills 9, Ore port 2:1" for a corner; both sides of an edge. */
char *hx_words_place(const HxWords *self, const HxState *view, HxPlace place);
/* A move for a button, a place's accessible name or a hint: "Build settlement: Forest 6, Hills 9". */
char *hx_words_move(const HxWords *self, const HxState *view, const HxMove *move);
/* Why a move is refused; names the missing cards where the view shows the hand. */
char *hx_words_refusal(const HxWords *self, const HxState *view, const HxMove *move,
                       const HxRefusal *refusal);
/* Who must do what. */
char *hx_words_prompt(const HxWords *self, const HxState *view);
/* The same as others are told it: "Alva is moving the robber." */
char *hx_words_activity(const HxWords *self, const HxState *view);
/* A line of the log, or NULL for an event that has none. Places are described by the tiles of `view`. */
char *hx_words_event(const HxWords *self, const HxState *view, const HxEvent *event);
