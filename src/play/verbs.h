/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "rules/state.h"

/* What a verb is to a person, told from its descriptor alone. */

/* The index of its first argument of that kind, or -1. */
int hx_verb_find_arg(const HxVerb *verb, HxArgKind kind);
/* Whether it gives one resource for another. */
gboolean hx_verb_is_exchange(const HxVerb *verb);
gboolean hx_verb_has_two_places(const HxVerb *verb);
/* Whether it has two arguments, of which neither is a place. */
gboolean hx_verb_has_two_choices(const HxVerb *verb);
gboolean hx_verb_needs_hand(const HxVerb *verb);
/* Whether it shows something that Undo cannot hide again, and so is chosen first and then confirmed. */
gboolean hx_verb_needs_confirming(const HxVerb *verb);
/* Its picture, or NULL. */
const char *hx_verb_get_art(const HxVerb *verb);

/* The verb that a stage is for, or the one that plays a card, or NULL. */
const HxVerb *hx_rules_find_stage_verb(const HxRules *rules, HxStage stage);
const HxVerb *hx_rules_find_card_verb(const HxRules *rules, HxCard card);
/* The verb of a row in a clan's list of things to build and do; NULL past the last. */
const HxVerb *hx_rules_get_row_verb(const HxRules *rules, guint row);

/* Its first place, or HX_PLACE_NONE. */
HxPlace hx_move_get_place(const HxMove *move);
gboolean hx_move_gives_up_last_building(const HxState *view, const HxMove *move);

/* Interned names of pictures: "card" and "ore" give "card-ore". */
const char *hx_art_name(const char *family, const char *kind);
