/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "rules/state.h"

/* The game in the current language. Everything here is plain text, never markup.
 * `names` holds the players' names by seat; states and events given here are views. */

const char *hx_words_resource(guint resource); /* "Ore"; HX_ANY too */
const char *hx_words_terrain(guint terrain);   /* "Mountains"; HX_TERRAIN_UNKNOWN too */
const char *hx_words_card(guint card);         /* "Knight" */
const char *hx_words_card_effect(guint card);
const char *hx_words_colour(guint colour); /* "Red" */
const char *hx_words_piece(guint piece);   /* "Settlement" */
const char *hx_words_stage(guint stage);   /* "Desertion" */

/* Joins strings with the language's comma. Appends a NULL to `items`. */
char *hx_words_list(GPtrArray *items);
/* "Ore: 3" */
char *hx_words_labelled(const char *label, const char *details);
/* "2 brick, 1 ore" */
char *hx_words_cards(HxCards cards);
/* "Needs 1 more ore" */
char *hx_words_missing(HxCards hand, HxCards cost);
/* "Ore port 2:1" */
char *hx_words_port(guint kind);
/* "Ann", or "Ann (Red)" where a seat has two clans. */
char *hx_words_clan(const HxRules *rules, const char *const *names, guint clan);
/* "Forest 6" for a hex; "Forest 6, Hills 9, Ore port 2:1" for a corner; the hexes on both sides for an edge.
 */
char *hx_words_place(const HxRules *rules, const HxState *view, HxPlace place);
/* A move for a button, a place's accessible name or a hint: "Build settlement: Forest 6, Hills 9". */
char *hx_words_move(const HxRules *rules, const HxState *view, const char *const *names, const HxMove *move);
/* Why a move is refused; names the missing cards where the view shows the hand. */
char *hx_words_refusal(const HxRules *rules, const HxState *view, const HxMove *move,
                       const HxRefusal *refusal);
/* Who must do what. */
char *hx_words_prompt(const HxRules *rules, const HxState *view, const char *const *names);
/* A line of the log, or NULL for an event that has none. Places are described by the tiles of `view`. */
char *hx_words_event(const HxRules *rules, const HxState *view, const char *const *names,
                     const HxEvent *event);
/* Where a clan's points come from, a line each. */
char *hx_words_score(const HxRules *rules, const HxState *view, guint clan);
