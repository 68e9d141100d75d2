/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The pieces of the rule editor. Each shows the document when it is refreshed, and changes it directly.
 * Controls are kept from one refresh to the next, so the focus stays where it is. */
#pragma once

#include "play/rule-document.h"
#include "ui/widgets/form.h"

/* One slot of an item: a list to pick from, a number, or both. */
GtkWidget *hx_slot_picker_new(HxRuleDocument *document, HxRuleItem item, guint slot);
/* `row_name` tells a screen reader which item it is in. */
void hx_slot_picker_show(GtkWidget *picker, const HxGrammarSlot *slot, const char *row_name);

/* A key of a part: its heading, a row for each item, and a button for one more. */
GtkWidget *hx_key_section_new(HxRuleDocument *document, guint part, HxRuleKey key, int heading_chars);
/* A width for all headings, enough for the longest word in any of them. */
int hx_key_section_count_heading_chars(void);
void hx_key_section_refresh(GtkWidget *section, gboolean is_at_fault);

/* All the parts. These two follow the document by themselves. */
GtkWidget *hx_rule_form_new(HxRuleDocument *document);
/* Try It. */
GtkWidget *hx_trial_panel_new(HxRuleDocument *document);
