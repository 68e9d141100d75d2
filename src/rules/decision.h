/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The decisions that a clan can owe, and how each kind is described. */
#pragma once

#include "rules/types.h"

/* One step of play leaves at most eight, and so does each forfeit that ends a turn. */
#define HX_MAX_OWED 48

/* Something a clan must decide before play goes on. Only the first one owed can be answered. */
struct HxDecision {
    guint8 kind;    /* index in rules->decisions */
    guint8 clan;    /* with `of_seat`, the seat's left clan */
    guint8 count;   /* answers still owed, at least 1 */
    guint8 of_seat; /* either clan of the seat may answer */
    HxPlace place;  /* what it is about, or HX_PLACE_NONE */
    guint16 other;  /* the clan on the other side, where the kind has one */
};

struct HxDecisionKind {
    const char *name;  /* in game files */
    HxPhrase prompt;   /* with {clan} and perhaps {number}, the count, {other} and {title} */
    const char *title; /* untranslated, or NULL */
    gboolean has_other;
    guint places;            /* the HxPlaceKind bits that `place` may have; 0 if it has none */
    gboolean may_be_of_seat; /* it can be owed by a seat as a whole */
    const char *tip;         /* untranslated; shown the first time the decision comes up, or NULL */
    /* Optional: TRUE only if there is sure to be an answer, which saves listing them to see if it lapses. */
    gboolean (*is_easy)(const HxRules *rules, const HxState *state, const HxDecision *decision);
    /* Optional: whether there is an answer, for a kind with too many to list them for that. */
    gboolean (*has_answer)(const HxRules *rules, const HxState *state, const HxDecision *decision);
    /* Whether `pass` is an answer. NULL: never. */
    gboolean (*may_pass)(const HxRules *rules, const HxState *state, const HxDecision *decision);
};

/* The base game's. */
extern const HxDecisionKind hx_decision_start_settlement, hx_decision_start_piece, hx_decision_free_piece;
extern const HxDecisionKind hx_decision_discard, hx_decision_robber, hx_decision_steal, hx_decision_take;
/* What only written rules ask for: one free piece of a given kind, and thefts from a given clan. */
extern const HxDecisionKind hx_decision_free_road, hx_decision_free_ship, hx_decision_free_settlement;
extern const HxDecisionKind hx_decision_free_city, hx_decision_steal_from;

/* As an item of a game file, which has at least one word. */
const HxRefusal *hx_decision_parse(const HxRules *rules, const char *const *words, HxDecision *decision);
char *hx_decision_to_string(const HxRules *rules, const HxDecision *decision);
