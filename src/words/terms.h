/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "base/catalog.h"
#include "rules/state.h"

/* The names of things, in a catalogue's language. Plain text, never markup. */

const char *hx_term_resource(const HxCatalog *catalog, guint resource); /* "Ore"; HX_ANY too */
const char *hx_term_terrain(const HxCatalog *catalog,
                            guint terrain);                     /* "Mountains"; HX_TERRAIN_UNKNOWN too */
const char *hx_term_card(const HxCatalog *catalog, guint card); /* "Knight" */
const char *hx_term_card_effect(const HxCatalog *catalog, guint card);
const char *hx_term_colour(const HxCatalog *catalog, guint colour); /* "Red" */
const char *hx_term_piece(const HxCatalog *catalog, guint piece);   /* "Settlement" */
const char *hx_term_stage(const HxCatalog *catalog, guint stage);   /* "Desertion" */
/* For a seat that was given no name: "Player 2", or a name of its own for a computer. Interned. */
const char *hx_term_player(const HxCatalog *catalog, guint seat, gboolean is_computer);
/* What to show for the name that a game holds. One that hx_term_player() gives in English for some seat is
 * translated, because a rematch stores it so when its player changes seats. */
const char *hx_term_name(const HxCatalog *catalog, const char *name, guint seat, gboolean is_computer);

/* Joins strings with the language's comma. Appends a NULL to `items`. */
char *hx_term_list(const HxCatalog *catalog, GPtrArray *items);
/* "Ore: 3" */
char *hx_term_labelled(const HxCatalog *catalog, const char *label, const char *details);
/* "2 brick, 1 ore" */
char *hx_term_cards(const HxCatalog *catalog, HxCards cards);
/* "4 ore for 1 wool" */
char *hx_term_exchange(const HxCatalog *catalog, HxCards give, HxCards get);
/* "Needs 1 more ore" */
char *hx_term_missing(const HxCatalog *catalog, HxCards hand, HxCards cost);
/* "Ore port 2:1" */
char *hx_term_port(const HxCatalog *catalog, guint kind);
/* "7 points" */
char *hx_term_points(const HxCatalog *catalog, guint points);
/* "3 left" */
char *hx_term_left(const HxCatalog *catalog, guint number);
