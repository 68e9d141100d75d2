/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

/* What every mechanic includes: the engine, and help with the items of its keys. */

#include "rules/engine.h"
#include "variants/catalogue.h"

#define HX_VERBS(...) ((const HxVerb *const[]){__VA_ARGS__, NULL})
#define HX_DECISIONS(...) ((const HxDecisionKind *const[]){__VA_ARGS__, NULL})
#define HX_KEYS(...) ((const HxKey *const[]){__VA_ARGS__, NULL})

/* Each reads an item of exactly one word, and gives HX_PLACE_NONE or -1 for anything else. */
HxPlace hx_item_place(const HxRules *rules, const char *const *words, guint kinds);
int hx_item_number(const char *const *words, int max);
int hx_item_name(const char *const *words, const char *const *names);
int hx_item_flag(const char *const *words);

void hx_items_add_place(GPtrArray *items, const HxRules *rules, HxPlace place);
void hx_items_add_number(GPtrArray *items, guint number);
/* Adds nothing for FALSE. */
void hx_items_add_flag(GPtrArray *items, gboolean flag);

/* The hexes that a piece on a corner or an edge touches, each once. Returns how many. */
guint hx_find_touched_hexes(const HxBoard *board, HxPlace place, guint16 hexes[4]);

void hx_markers_add(GArray *markers, HxPlace place, const char *art, const char *title, guint clan,
                    guint resource, guint number);
