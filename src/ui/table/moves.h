/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/table/desk.h"

/* Sorts the legal moves into what the table offers, from the verbs' descriptors alone. */

/* The first legal move of a verb, or NULL. `clan` may be HX_NOBODY. */
const HxMove *hx_desk_find_move(HxDesk *desk, const HxVerb *verb, guint clan);
guint hx_desk_count_moves(HxDesk *desk, const HxVerb *verb, guint clan);
/* The place to press for a move with the tool in hand, or HX_PLACE_NONE if the board does not offer it. */
HxPlace hx_desk_get_target(HxDesk *desk, const HxMove *move);
/* The moves that a press on `place` may mean, as HxMove values. */
GArray *hx_desk_dup_moves_at(HxDesk *desk, HxPlace place);
/* The moves to choose from beside the board: the answers to a decision, or the ways to use the tool. */
GArray *hx_desk_dup_choices(HxDesk *desk);
/* Whether the next thing to do is to press a place. */
gboolean hx_desk_wants_place(HxDesk *desk);
/* The place that the open question is about, or HX_PLACE_NONE. */
HxPlace hx_desk_get_subject(HxDesk *desk);

/* Says the clan too, where it could be either. */
char *hx_desk_dup_move_name(HxDesk *desk, const HxMove *move);

/* Its first place, or HX_PLACE_NONE. */
HxPlace hx_move_get_place(const HxMove *move);
gboolean hx_move_gives_up_last_building(const HxRules *rules, const HxState *view, const HxMove *move);

/* The index of its first argument of that kind, or -1. */
int hx_verb_find_arg(const HxVerb *verb, HxArgKind kind);
/* Whether it gives one resource for another. */
gboolean hx_verb_is_exchange(const HxVerb *verb);
gboolean hx_verb_needs_hand(const HxVerb *verb);
/* Whether it has a row in a clan's list of things to build and do. */
gboolean hx_verb_has_row(const HxRules *rules, const HxVerb *verb);
/* The verb that a stage is for, or NULL. */
const HxVerb *hx_rules_find_stage_verb(const HxRules *rules, HxStage stage);
