/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A written rule as its author has it: a name, and parts with keys. It need not be valid, so an editor can
 * hold one while it is written; a copy is a step to undo to. docs/reference/rule-language.md has the
 * language. */
#pragma once

#include "base/catalog.h"
#include "base/keyfile.h"
#include "rules/mechanic.h"

#define HX_RULE_SUFFIX ".hexrule"
#define HX_MAX_RULE_ITEMS 8
/* What a group's name has room for. */
#define HX_MAX_RULE_NAME (HX_MAX_GROUP_NAME - 7)

/* In the order in which they are written. */
typedef enum {
    HX_RULE_TITLE,
    HX_RULE_SUMMARY,
    HX_RULE_TOKENS, /* this and the next three: only in the first part */
    HX_RULE_MOST,
    HX_RULE_WORTH,
    HX_RULE_AWARD,
    HX_RULE_WHEN,
    HX_RULE_CHOOSE,
    HX_RULE_IF,
    HX_RULE_PAY,
    HX_RULE_ONCE,
    HX_RULE_OPTIONAL,
    HX_RULE_DO,
    HX_N_RULE_KEYS,
} HxRuleKey;

/* The names in files, ending in NULL. */
extern const char *const hx_rule_key_names[];

/* These hold the author's own words. All others hold items: words of the language. */
static inline gboolean hx_rule_key_is_text(HxRuleKey key)
{
    return key <= HX_RULE_TOKENS;
}

typedef struct HxRuleSource HxRuleSource;

/* With one empty part. */
HxRuleSource *hx_rule_source_new(const char *name);
HxRuleSource *hx_rule_source_copy(const HxRuleSource *self);
void hx_rule_source_free(HxRuleSource *self);

const char *hx_rule_source_get_name(const HxRuleSource *self);
void hx_rule_source_set_name(HxRuleSource *self, const char *name);

/* Parts count from 0. */
guint hx_rule_source_get_n_parts(const HxRuleSource *self);
/* Adds an empty last part. FALSE if there are HX_MAX_PARTS. */
gboolean hx_rule_source_add_part(HxRuleSource *self);
/* Not the only one. What only a first part can hold stays there, and so do the rule's title and summary. */
void hx_rule_source_remove_part(HxRuleSource *self, guint part);

/* A key's items, or its text as its one item. Never NULL; ends in NULL; valid until the key is changed. */
const char *const *hx_rule_source_get_items(const HxRuleSource *self, guint part, HxRuleKey key);
/* The first of them, or NULL. */
const char *hx_rule_source_get(const HxRuleSource *self, guint part, HxRuleKey key);
/* Replaces an item, adds one at an index past the last, or removes one for NULL or "". Text is put on one
 * line, and words into lower case. */
void hx_rule_source_set(HxRuleSource *self, guint part, HxRuleKey key, guint index, const char *item);
void hx_rule_source_move_item(HxRuleSource *self, guint part, HxRuleKey key, guint from, guint to);

/* Where a rule is at fault. */
typedef struct {
    guint part;
    HxRuleKey key; /* HX_N_RULE_KEYS for the name */
    guint index;
    const char *reason; /* an untranslated sentence for T_(), without the file's words */
} HxRuleFault;

/* Whether it keeps to the language. The error has the group, the key and the word. Both may be NULL. */
gboolean hx_rule_source_check(const HxRuleSource *self, HxRuleFault *fault, GError **error);

/* What a part does, in whole sentences made from its words, leaving out what is at fault. */
char *hx_rule_source_describe_part(const HxRuleSource *self, guint part, const HxCatalog *catalog);
/* Every part, a line each. */
char *hx_rule_source_describe(const HxRuleSource *self, const HxCatalog *catalog);

/* Appends its groups. */
void hx_rule_source_write(const HxRuleSource *self, GString *out);
/* The text of a rule file, or of a draft. */
char *hx_rule_source_dup_text(const HxRuleSource *self);
/* The first rule of such a text, which is not checked. */
HxRuleSource *hx_rule_source_parse_draft(GBytes *bytes, GError **error);
/* The rules of a file's [Rule] groups, not checked, in an array that owns them. Refuses only what a source
 * cannot hold: an unknown key, a gap in the parts, too many of them. */
GPtrArray *hx_rule_sources_read(HxKeyFile *file, GError **error);
gboolean hx_is_rule_group(const char *group);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(HxRuleSource, hx_rule_source_free)
