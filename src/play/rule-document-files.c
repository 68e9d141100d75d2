/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Where a rule begins, its draft, and saving it among the player's own. */
#include "play/rule-document-private.h"

#include "base/text.h"
#include "play/rule-shelf.h"

#include <glib/gi18n.h>

/* A rule's name has only letters, digits and hyphens, and never begins with "_". */
static HxDraft *dup_draft(const HxMechanic *start)
{
    g_autofree char *name = g_strconcat(start != NULL ? start->name : "_new", HX_RULE_SUFFIX, NULL);

    return hx_draft_new(name);
}

static gpointer parse_draft(GBytes *text)
{
    return hx_rule_source_parse_draft(text, NULL);
}

static char *dup_stamp(const HxRuleSource *source)
{
    g_autofree char *text = hx_rule_source_dup_text(source);

    return g_compute_checksum_for_string(G_CHECKSUM_MD5, text, -1);
}

gboolean hx_rule_document_has_draft(const HxMechanic *start)
{
    g_autoptr(HxDraft) draft = dup_draft(start);
    g_autofree char *base = NULL;
    g_autoptr(HxRuleSource) source = hx_draft_read(draft, parse_draft, &base);

    return source != NULL;
}

/* The summary is left behind, since the first change would make it untrue. */
static HxRuleSource *dup_copy(const HxMechanic *rule)
{
    HxRuleSource *copy = hx_house_dup_source(rule, hx_catalog_current());
    g_autofree char *title =
        hx_text_fill(_("{title} (copy)"), "title", T_(hx_catalog_current(), rule->title), NULL);

    hx_rule_source_set(copy, 0, HX_RULE_TITLE, 0, title);
    for (guint part = 0; part < hx_rule_source_get_n_parts(copy); part++)
        hx_rule_source_set(copy, part, HX_RULE_SUMMARY, 0, NULL);
    return copy;
}

HxRuleDocument *hx_rule_document_new(const HxMechanic *start)
{
    HxRuleDocument *self = g_object_new(HX_TYPE_RULE_DOCUMENT, NULL);
    g_autofree char *draft_base = NULL, *base = NULL;

    if (start != NULL && hx_house_get_group(start) == NULL && hx_own_rules_find(start->name) == start)
        self->saved = start;
    self->base = self->saved != NULL ? hx_rule_source_copy(hx_house_get_source(start))
                 : start != NULL     ? dup_copy(start)
                                     : hx_rule_document_dup_blank();
    self->draft = dup_draft(start);
    self->source = hx_draft_read(self->draft, parse_draft, &draft_base);
    if (self->source == NULL) {
        self->source = hx_rule_source_copy(self->base);
        return self;
    }
    hx_rule_source_set_name(self->source, hx_rule_source_get_name(self->base));
    hx_grammar_mend(self->source);
    /* The rule has changed since the draft began, so the draft must not replace it. */
    base = dup_stamp(self->base);
    if (g_strcmp0(base, draft_base) != 0)
        self->saved = NULL;
    return self;
}

const HxMechanic *hx_rule_document_get_saved(HxRuleDocument *self)
{
    return self->saved;
}

void hx_rule_document_keep(HxRuleDocument *self)
{
    if (self->keeping == 0)
        return;

    g_autofree char *text = hx_rule_source_dup_text(self->source);
    g_autofree char *base = self->saved != NULL ? dup_stamp(self->base) : g_strdup("none");
    g_autoptr(GError) error = NULL;

    g_clear_handle_id(&self->keeping, g_source_remove);
    if (!hx_rule_document_is_modified(self))
        hx_draft_remove(self->draft);
    else if (!hx_draft_write(self->draft, text, base, &error))
        g_signal_emit_by_name(self, "not-kept", error->message);
}

static HxRuleSource *dup_finished(HxRuleDocument *self)
{
    HxRuleSource *source = hx_rule_source_copy(self->source);
    g_autofree char *title = hx_rule_document_dup_title(self);
    gboolean replaces = self->saved != NULL && hx_own_rules_find(self->saved->name) == self->saved;
    g_autofree char *name = replaces ? g_strdup(self->saved->name) : hx_own_rules_dup_new_name(title);

    hx_rule_source_set(source, 0, HX_RULE_TITLE, 0, title);
    hx_rule_source_set_name(source, name);
    return source;
}

const HxMechanic *hx_rule_document_compile(HxRuleDocument *self, GError **error)
{
    g_autoptr(HxRuleSource) source = dup_finished(self);

    return hx_house_compile(source, error);
}

/* From now on the document is at rest, and a later draft belongs to `saved`. */
static void settle(HxRuleDocument *self, const HxMechanic *saved)
{
    g_clear_handle_id(&self->keeping, g_source_remove);
    hx_draft_remove(self->draft);
    hx_draft_free(self->draft);
    self->draft = dup_draft(saved);
    self->saved = saved;
    self->typed_at = 0;
    hx_rule_source_free(self->base);
    self->base = hx_rule_source_copy(self->source);
    g_signal_emit_by_name(self, "changed");
}

const HxMechanic *hx_rule_document_save(HxRuleDocument *self, GError **error)
{
    g_autoptr(HxRuleSource) source = dup_finished(self);
    const HxMechanic *rule = hx_house_compile(source, error);

    if (rule == NULL)
        return NULL;
    /* A file that was written by hand keeps its comments while nothing changes. */
    if (hx_own_rules_find(rule->name) != rule && hx_own_rules_save(source, error) == NULL)
        return NULL;
    hx_rule_source_free(self->source);
    self->source = g_steal_pointer(&source);
    settle(self, rule);
    g_signal_emit_by_name(self, "saved", rule);
    hx_rule_shelf_changed(hx_rule_shelf_get_default());
    return rule;
}

gboolean hx_rule_document_delete(HxRuleDocument *self, GError **error)
{
    const HxMechanic *rule = self->saved;

    g_return_val_if_fail(rule != NULL, FALSE);
    if (!hx_own_rules_delete(rule, error))
        return FALSE;
    settle(self, NULL);
    g_signal_emit_by_name(self, "deleted", rule);
    hx_rule_shelf_changed(hx_rule_shelf_get_default());
    return TRUE;
}
