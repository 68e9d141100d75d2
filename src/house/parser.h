/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads an item slot by slot. The grammar offers what a slot can hold and then takes it; from the offers
 * come an editor's pickers and the nearest word to a mistyped one. */
#pragma once

#include "house/grammar.h"
#include "house/program.h"

#define HX_MAX_OFFERS 40

typedef struct {
    char words[24];     /* "" leaves the slot out */
    const char *label;  /* untranslated; NULL if it is only another way to write an offer */
    const char *reason; /* untranslated: why it is not valid here, or NULL */
    gboolean is_number, is_translated;
    guint value, least, most;
} HxOffer;

typedef struct {
    HxProgram *program;
    HxPart *part;

    /* Mending takes a valid word wherever the item has none, and notes the slots. */
    GArray *slots; /* HxGrammarSlot, or NULL to read strictly */
    const HxCatalog *catalog;

    GStrv words;
    guint n_words, at;
    HxOffer offers[HX_MAX_OFFERS];
    guint n_offers;
    guint number; /* the latest one taken */

    /* The first fault, and the words that could stand at the furthest point reached. */
    const char *reason;
    guint fault_at, furthest;
    guint least, most;
    GPtrArray *expected;
} HxParser;

void hx_parser_init(HxParser *self, HxProgram *program, guint part, const char *item);
void hx_parser_clear(HxParser *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HxParser, hx_parser_clear)

/* `prefix` is a word that comes first, or NULL. */
HxOffer *hx_parser_offer(HxParser *self, const char *prefix, const char *words, const char *label,
                         guint value, const char *reason);
void hx_parser_offer_number(HxParser *self, guint least, guint most, guint value);
/* The value of the offer that the words match; after a fault, that of the first valid one. */
guint hx_parser_take(HxParser *self, const char *title);
/* Whether all of the item was understood. */
gboolean hx_parser_finish(HxParser *self);
/* Translated sentences on the fault, with its word. */
char *hx_parser_dup_fault(const HxParser *self);
/* `sentence`, and then one that names the word of `known` that is most like `word`, if any is. */
char *hx_add_nearest_word(const char *sentence, const char *word, const char *const *known);

/* items.c: reads an item of that key into the program, which keeps it only if it is understood. */
gboolean hx_parser_read_item(HxParser *self, HxRuleKey key);

/* check.c */
/* Reads only what the items of a part depend on: the tokens, their worth, the moment and the choices. */
void hx_program_read_context(HxProgram *self, const HxRuleSource *source, guint part);
/* Why that key cannot have that item in the part as far as it is read, or NULL. */
const char *hx_program_check_room(const HxProgram *self, guint part, HxRuleKey key, guint index);

/* source-file.c */
char *hx_rule_dup_group(const char *name, guint part);
