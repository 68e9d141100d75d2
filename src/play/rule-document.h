/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A house rule while it is being written, with its undo history and its draft.
 *
 * Signals: "changed" after every edit; "saved" and "deleted", with the HxMechanic pointer; "not-kept", with
 * the cause, when the draft could not be written. */
#pragma once

#include "house/grammar.h"
#include "house/house.h"

#include <glib-object.h>

#define HX_TYPE_RULE_DOCUMENT (hx_rule_document_get_type())
G_DECLARE_FINAL_TYPE(HxRuleDocument, hx_rule_document, HX, RULE_DOCUMENT, GObject)

/* An item of a rule: a row of the editor. */
typedef struct {
    guint part;
    HxRuleKey key;
    guint index;
} HxRuleItem;

/* Edits one of the player's own rules, a copy of any other, or for NULL a new one. If there is a draft that
 * began there, it is taken up again. */
HxRuleDocument *hx_rule_document_new(const HxMechanic *start);
gboolean hx_rule_document_has_draft(const HxMechanic *start);

/* Valid until the next change. */
const HxRuleSource *hx_rule_document_get_source(HxRuleDocument *self);
/* The author's title, or else one made from what it does. */
char *hx_rule_document_dup_title(HxRuleDocument *self);
/* Whether it differs from where it began, or was last saved. */
gboolean hx_rule_document_is_modified(HxRuleDocument *self);
/* The player's rule that saving replaces, or NULL. */
const HxMechanic *hx_rule_document_get_saved(HxRuleDocument *self);

/* Each of these is a step to undo; typing on in one place is a single step. */
void hx_rule_document_set_text(HxRuleDocument *self, guint part, HxRuleKey key, const char *text);
void hx_rule_document_pick(HxRuleDocument *self, HxRuleItem item, guint slot, guint option, guint number);
void hx_rule_document_add_item(HxRuleDocument *self, guint part, HxRuleKey key);
gboolean hx_rule_document_can_remove_item(HxRuleDocument *self, HxRuleItem item);
void hx_rule_document_remove_item(HxRuleDocument *self, HxRuleItem item);
void hx_rule_document_move_item_up(HxRuleDocument *self, HxRuleItem item);
void hx_rule_document_add_part(HxRuleDocument *self);
void hx_rule_document_remove_part(HxRuleDocument *self, guint part);
void hx_rule_document_revert(HxRuleDocument *self);

gboolean hx_rule_document_can_undo(HxRuleDocument *self);
gboolean hx_rule_document_can_redo(HxRuleDocument *self);
void hx_rule_document_undo(HxRuleDocument *self);
void hx_rule_document_redo(HxRuleDocument *self);

/* The rule as saving would make it. Fails as hx_rule_source_check() does. */
const HxMechanic *hx_rule_document_compile(HxRuleDocument *self, GError **error);
/* Among the player's own rules. If another window has changed that rule meanwhile, both are kept. */
const HxMechanic *hx_rule_document_save(HxRuleDocument *self, GError **error);
/* Deletes the saved rule and the draft. */
gboolean hx_rule_document_delete(HxRuleDocument *self, GError **error);
/* Writes the draft now, which otherwise follows a change by a moment. */
void hx_rule_document_keep(HxRuleDocument *self);
