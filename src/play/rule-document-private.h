/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the editing and the saving of a rule share. */
#pragma once

#include "play/rule-document.h"
#include "storage/draft.h"

struct _HxRuleDocument {
    GObject parent_instance;
    HxRuleSource *source;
    HxRuleSource *base; /* where it began, or was last saved */
    GPtrArray *undo, *redo;
    guint typed_at; /* the field that the last step was typed into, or 0 */

    const HxMechanic *saved;
    HxDraft *draft;
    guint keeping;
};

/* The rule that a new one begins as. */
HxRuleSource *hx_rule_document_dup_blank(void);
/* Announces a change, and has the draft follow it. */
void hx_rule_document_changed(HxRuleDocument *self);
