/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What may be written where in a rule, for an editor of pickers. The reader runs on the same grammar.
 *
 * An item of a key is a row of slots, and each slot is one picker: `do=rivals lose 1 wool` has the slots
 * [each rival] [Lose cards] [1] [Wool]. An editor needs no knowledge of the words:
 *
 *   to show a key   hx_rule_source_get_items(), and hx_grammar_dup_slots() for each
 *   to add a row    hx_grammar_add_item(), offered while hx_grammar_can_add()
 *   on a pick       hx_grammar_pick()
 *   to remove one   hx_rule_source_set() with NULL, then hx_grammar_mend()
 *
 * Rows are always complete. What no row can mend, such as an action with neither a price nor a limit, is
 * told by hx_rule_source_check(). */
#pragma once

#include "house/source.h"

typedef struct {
    char *words;       /* as in a file; "" leaves the slot out, and NULL stands for any number */
    const char *label; /* translated; lasts for good */
    guint least, most; /* of that number */
} HxGrammarOption;

typedef struct {
    const char *title; /* what the picker is for, translated: its accessible name */
    GArray *options;   /* HxGrammarOption: only those that are valid here, and at least one */
    guint chosen;      /* among them */
    guint number;      /* where the chosen one is a number */
} HxGrammarSlot;

/* A heading for a key: "When", "If", "Pay", "Then"... */
const char *hx_grammar_get_title(HxRuleKey key, const HxCatalog *catalog);
/* Whether the key belongs in this part as it stands, and has room for one more item. */
gboolean hx_grammar_can_add(const HxRuleSource *source, guint part, HxRuleKey key);
/* Adds the plainest valid item to a key that is not text. */
void hx_grammar_add_item(HxRuleSource *source, guint part, HxRuleKey key);

/* The HxGrammarSlot values of an item, owned by the array. An item that is at fault is shown as mended, and
 * an index past the last gives the item that would be added. */
GArray *hx_grammar_dup_slots(const HxRuleSource *source, guint part, HxRuleKey key, guint index,
                             const HxCatalog *catalog);

/* Sets a slot of that item to one of its options; `number` matters where that is a number. The rest of the
 * item is kept as far as it still fits, and the rule is mended. */
void hx_grammar_pick(HxRuleSource *source, guint part, HxRuleKey key, guint index, guint slot, guint option,
                     guint number);

/* After a change that others depend on (the moment, a choice, the tokens): replaces each word that no longer
 * fits, and removes keys that no longer belong. */
void hx_grammar_mend(HxRuleSource *source);
