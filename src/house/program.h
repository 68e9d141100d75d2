/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A written rule once its words are understood: what is described and what is run. */
#pragma once

#include "house/source.h"
#include "rules/runner.h"

#define HX_MAX_AMOUNT 99
#define HX_MAX_WORTH 10
#define HX_MAX_ALTERNATIVES 12

/* What `first`, `second` and `here` stand for is found by these. */
typedef enum {
    HX_FIRST,
    HX_SECOND,
    HX_HERE,
    HX_N_REFERENCES,
} HxReference;

/* A resource or a terrain is its own number, one of these, or HX_KIND_CHOSEN plus an HxReference. */
enum {
    HX_KIND_TOKENS = 16,
    HX_KIND_KNIGHTS,
    HX_KIND_CHOSEN,
};

typedef enum {
    HX_THING_NONE,
    HX_THING_RESOURCE,
    HX_THING_NUMBER,
    HX_THING_RIVAL,
    HX_THING_HEX,
    HX_THING_COAST,
    HX_THING_SETTLEMENT,
    HX_THING_CITY,
    HX_THING_BUILDING,
    HX_THING_ROAD,
    HX_THING_SHIP,
    HX_THING_OPEN_ROAD,
} HxThing;

/* Sets of them, a bit each. */
enum {
    HX_THINGS_BUILDING = 1 << HX_THING_SETTLEMENT | 1 << HX_THING_CITY | 1 << HX_THING_BUILDING,
    HX_THINGS_PIECE = HX_THINGS_BUILDING | 1 << HX_THING_ROAD | 1 << HX_THING_SHIP | 1 << HX_THING_OPEN_ROAD,
    HX_THINGS_PLACE = HX_THINGS_PIECE | 1 << HX_THING_HEX | 1 << HX_THING_COAST,
};

typedef enum {
    HX_WHOSE_ANY,
    HX_WHOSE_OWN,
    HX_WHOSE_RIVAL,
} HxWhose;

typedef struct {
    const char *words;
    const char *label, *sentence; /* untranslated */
    HxThing thing;
    HxWhose whose;
} HxChoice;

/* The first three are numbered like an HxReference. */
typedef enum {
    HX_WHO_FIRST,
    HX_WHO_SECOND,
    HX_WHO_HERE,
    HX_WHO_UNNAMED, /* the doer of a measure, and `me` as a doer */
    HX_WHO_ME,
    HX_WHO_OTHER,
    HX_WHO_LEADER,
    HX_WHO_RIVALS,
    HX_WHO_EVERYONE,
} HxWho;

typedef enum {
    HX_MEASURE_NUMBER,
    HX_MEASURE_CHOSEN,
    HX_MEASURE_HAND,
    /* Of the game. */
    HX_MEASURE_ROLL,
    HX_MEASURE_DOUBLES,
    HX_MEASURE_ROUND,
    /* Of a clan. */
    HX_MEASURE_POINTS,
    HX_MEASURE_BEHIND,
    HX_MEASURE_ON_TURN,
    HX_MEASURE_RECEIVED,
    /* Of a clan, and fit for an award. */
    HX_MEASURE_CARDS,
    HX_MEASURE_SETTLEMENTS,
    HX_MEASURE_CITIES,
    HX_MEASURE_BUILDINGS,
    HX_MEASURE_ROADS,
    HX_MEASURE_SHIPS,
    HX_MEASURE_ROUTE,
    HX_MEASURE_KNIGHTS,
    HX_MEASURE_HARBOURS,
    HX_MEASURE_TOKENS,
    HX_N_MEASURES,
} HxMeasure;

typedef struct {
    guint8 measure;
    guint8 value; /* the number, the HxReference, or the resource in the hand */
    guint8 of;    /* HxWho */
} HxAmount;

typedef enum {
    HX_TEST_EQUAL,
    HX_TEST_UNEQUAL,
    HX_TEST_LESS,
    HX_TEST_AT_MOST,
    HX_TEST_MORE,
    HX_TEST_AT_LEAST,
    HX_TEST_AMONG,
    HX_TEST_IS,
    HX_TEST_IS_NOT,
} HxTest;

typedef struct {
    guint8 test;
    HxAmount left, right;
    guint8 place, terrain;
    guint8 n_numbers, numbers[HX_MAX_ALTERNATIVES];
} HxCondition;

typedef struct {
    HxAmount amount;
    guint8 kind;
} HxCost;

typedef enum {
    HX_DEED_GAIN,
    HX_DEED_TAKE,
    HX_DEED_LOSE,
    HX_DEED_DISCARD,
    HX_DEED_STEAL,
    HX_DEED_GIVE,
    HX_DEED_DRAW,
    HX_DEED_BUILD_ROAD,
    HX_DEED_BUILD_SHIP,
    HX_DEED_BUILD_SETTLEMENT,
    HX_DEED_BUILD_CITY,
    HX_DEED_ROBBER,
    HX_DEED_BANISH,
    HX_DEED_REMOVE,
    HX_DEED_REDUCE,
    HX_DEED_SWAP,
    HX_DEED_TURN,
    HX_DEED_PORT,
    HX_DEED_PRODUCE,
    HX_DEED_ADD,
    HX_DEED_SUBTRACT,
    HX_DEED_SET,
    HX_DEED_REROLL,
    HX_DEED_SKIP_PRODUCTION,
    HX_DEED_SKIP_DISCARDS,
    HX_DEED_SKIP_ROBBER,
    HX_DEED_SKIP_THEFT,
    /* `gain` and `produce` with a place. */
    HX_DEED_GAIN_AT,
    HX_DEED_PRODUCE_AT,
    HX_N_DEEDS,
} HxDeed;

typedef struct {
    guint8 deed;
    guint8 doer, target; /* HxWho */
    HxAmount amount;     /* 1 where the deed has none */
    guint8 kind;
    guint8 places[2]; /* HxReference */
} HxEffect;

typedef enum {
    HX_ONCE_NONE,
    HX_ONCE_TURN,
    HX_ONCE_GAME,
} HxOnce;

typedef struct {
    guint8 when; /* HxMoment */
    guint8 once, optional;
    guint8 n_choices, n_conditions, n_costs, n_effects;
    const HxChoice *choices[2];
    HxCondition conditions[HX_MAX_RULE_ITEMS];
    HxCost costs[HX_MAX_RULE_ITEMS];
    HxEffect effects[HX_MAX_RULE_ITEMS];
} HxPart;

typedef struct {
    gboolean has_tokens;
    guint most, worth;
    guint award_measure, award_minimum; /* the minimum is 0 without an award */
    guint n_parts;
    HxPart parts[HX_MAX_PARTS];
} HxProgram;

/* As hx_rule_source_check(). Even where that fails, `self` gets all that is not at fault. */
gboolean hx_program_read(HxProgram *self, const HxRuleSource *source, HxRuleFault *fault, GError **error);

HxThing hx_part_get_thing(const HxPart *part, HxReference reference);

static inline gboolean hx_condition_is_on_hand(const HxCondition *condition)
{
    return condition->left.measure == HX_MEASURE_HAND || condition->right.measure == HX_MEASURE_HAND;
}

/* --- The vocabulary. All text is untranslated. --- */

typedef struct {
    const char *words, *label, *sentence;
} HxMomentWords;

typedef struct {
    const char *word, *label;
    const char *own, *others; /* in a sentence; `others` has {clan}, and is NULL for the game's */
} HxMeasureWords;

typedef struct {
    const char *words, *label;
    const char *own, *others; /* sentences; `others` has {who}, and is NULL where the doer hardly matters */
} HxDeedWords;

extern const HxMomentWords hx_moment_words[HX_N_MOMENTS];
extern const HxChoice hx_choices[]; /* ends in zeros */
extern const HxMeasureWords hx_measure_words[HX_N_MEASURES];
extern const HxDeedWords hx_deed_words[HX_N_DEEDS];

/* "the chosen hex", "each rival". */
const char *hx_part_name_reference(const HxPart *part, HxReference reference);
const char *hx_part_name_clan(const HxPart *part, HxWho who);

char *hx_program_describe_part(const HxProgram *self, guint part, const HxCatalog *catalog);
char *hx_program_describe(const HxProgram *self, const HxCatalog *catalog);
/* The sentences of the effects alone. */
char *hx_part_describe_effects(const HxPart *part, const HxCatalog *catalog);
/* "3 tokens" */
char *hx_part_describe_cost(const HxPart *self, const HxCost *cost, const HxCatalog *catalog);
