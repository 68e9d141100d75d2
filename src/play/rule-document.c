/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Edits to a rule, and undoing them. */
#include "play/rule-document-private.h"

#include <glib/gi18n.h>

#define KEEP_DELAY_MS 300
#define MAX_STEPS 500
/* An effect's first picker says who does it, and this one what is done. */
#define DEED_SLOT 1

G_DEFINE_FINAL_TYPE(HxRuleDocument, hx_rule_document, G_TYPE_OBJECT)

const HxRuleSource *hx_rule_document_get_source(HxRuleDocument *self)
{
    return self->source;
}

HxRuleSource *hx_rule_document_dup_blank(void)
{
    HxRuleSource *source = hx_rule_source_new("rule");

    hx_rule_source_set(source, 0, HX_RULE_WHEN, 0, "action");
    hx_rule_source_set(source, 0, HX_RULE_PAY, 0, "2 brick");
    hx_rule_source_set(source, 0, HX_RULE_DO, 0, "take 1");
    return source;
}

char *hx_rule_document_dup_title(HxRuleDocument *self)
{
    const char *title = hx_rule_source_get(self->source, 0, HX_RULE_TITLE);

    if (title != NULL)
        return g_strdup(title);
    if (hx_rule_source_get(self->source, 0, HX_RULE_DO) == NULL)
        return g_strdup(hx_grammar_get_title(HX_RULE_AWARD, hx_catalog_current()));

    g_autoptr(GArray) slots = hx_grammar_dup_slots(self->source, 0, HX_RULE_DO, 0, hx_catalog_current());
    const HxGrammarSlot *deed = &g_array_index(slots, HxGrammarSlot, DEED_SLOT);

    return g_strdup(g_array_index(deed->options, HxGrammarOption, deed->chosen).label);
}

/* The name is given on saving, so it is no difference. */
static gboolean is_same(const HxRuleSource *first, const HxRuleSource *second)
{
    g_autoptr(HxRuleSource) renamed = hx_rule_source_copy(second);

    hx_rule_source_set_name(renamed, hx_rule_source_get_name(first));

    g_autofree char *text = hx_rule_source_dup_text(first), *other = hx_rule_source_dup_text(renamed);

    return g_str_equal(text, other);
}

gboolean hx_rule_document_is_modified(HxRuleDocument *self)
{
    return !is_same(self->source, self->base);
}

static gboolean keep_cb(gpointer self)
{
    hx_rule_document_keep(self);
    return G_SOURCE_REMOVE;
}

void hx_rule_document_changed(HxRuleDocument *self)
{
    if (self->keeping == 0)
        self->keeping = g_timeout_add(KEEP_DELAY_MS, keep_cb, self);
    g_signal_emit_by_name(self, "changed");
}

static guint number_field(HxRuleItem item, guint slot)
{
    return 1 + (item.part << 24 | item.key << 16 | item.index << 8 | slot);
}

/* Takes `edited`. */
static void commit(HxRuleDocument *self, HxRuleSource *edited, guint typed_at)
{
    if (is_same(self->source, edited)) {
        hx_rule_source_free(edited);
        return;
    }
    if (typed_at != 0 && typed_at == self->typed_at)
        hx_rule_source_free(self->source);
    else
        g_ptr_array_add(self->undo, self->source);
    if (self->undo->len > MAX_STEPS)
        g_ptr_array_remove_index(self->undo, 0);
    g_ptr_array_set_size(self->redo, 0);
    self->source = edited;
    self->typed_at = typed_at;
    hx_rule_document_changed(self);
}

void hx_rule_document_set_text(HxRuleDocument *self, guint part, HxRuleKey key, const char *text)
{
    g_return_if_fail(hx_rule_key_is_text(key));

    HxRuleSource *edited = hx_rule_source_copy(self->source);

    hx_rule_source_set(edited, part, key, 0, text);
    /* Tokens that are being renamed must not vanish from the effects. */
    if (key == HX_RULE_TOKENS && hx_rule_source_get(edited, part, key) == NULL)
        hx_rule_source_set(edited, part, key, 0, hx_grammar_get_title(key, hx_catalog_current()));
    commit(self, edited, number_field((HxRuleItem){part, key, 0}, 0));
}

void hx_rule_document_pick(HxRuleDocument *self, HxRuleItem item, guint slot, guint option, guint number)
{
    g_autoptr(GArray) slots =
        hx_grammar_dup_slots(self->source, item.part, item.key, item.index, hx_catalog_current());

    g_return_if_fail(slots != NULL && slot < slots->len);

    HxRuleSource *edited = hx_rule_source_copy(self->source);
    gboolean is_typed = g_array_index(slots, HxGrammarSlot, slot).chosen == option;

    hx_grammar_pick(edited, item.part, item.key, item.index, slot, option, number);
    commit(self, edited, is_typed ? number_field(item, slot) : 0);
}

/* A moment needs an effect, and an action a limit. */
static void begin_part(HxRuleSource *source, guint part)
{
    hx_rule_source_set(source, part, HX_RULE_WHEN, 0, "action");
    hx_grammar_add_item(source, part, HX_RULE_ONCE);
    hx_grammar_add_item(source, part, HX_RULE_DO);
}

void hx_rule_document_add_item(HxRuleDocument *self, guint part, HxRuleKey key)
{
    g_return_if_fail(hx_grammar_can_add(self->source, part, key));

    HxRuleSource *edited = hx_rule_source_copy(self->source);

    if (hx_rule_key_is_text(key))
        hx_rule_source_set(edited, part, key, 0, hx_grammar_get_title(key, hx_catalog_current()));
    else if (key == HX_RULE_WHEN)
        begin_part(edited, part);
    else
        hx_grammar_add_item(edited, part, key);
    commit(self, edited, 0);
}

gboolean hx_rule_document_can_remove_item(HxRuleDocument *self, HxRuleItem item)
{
    if (item.key == HX_RULE_WHEN)
        return item.part == 0 && hx_rule_source_get(self->source, 0, HX_RULE_AWARD) != NULL;
    if (item.key == HX_RULE_DO)
        return g_strv_length((char **) hx_rule_source_get_items(self->source, item.part, item.key)) > 1;
    if (item.key == HX_RULE_MOST)
        return hx_rule_source_get(self->source, 0, HX_RULE_WORTH) == NULL;
    return TRUE;
}

void hx_rule_document_remove_item(HxRuleDocument *self, HxRuleItem item)
{
    HxRuleSource *edited = hx_rule_source_copy(self->source);

    hx_rule_source_set(edited, item.part, item.key, item.index, NULL);
    hx_grammar_mend(edited);
    commit(self, edited, 0);
}

void hx_rule_document_move_item_up(HxRuleDocument *self, HxRuleItem item)
{
    g_return_if_fail(item.index > 0);

    HxRuleSource *edited = hx_rule_source_copy(self->source);

    hx_rule_source_move_item(edited, item.part, item.key, item.index, item.index - 1);
    commit(self, edited, 0);
}

void hx_rule_document_add_part(HxRuleDocument *self)
{
    HxRuleSource *edited = hx_rule_source_copy(self->source);

    if (hx_rule_source_add_part(edited))
        begin_part(edited, hx_rule_source_get_n_parts(edited) - 1);
    commit(self, edited, 0);
}

void hx_rule_document_remove_part(HxRuleDocument *self, guint part)
{
    HxRuleSource *edited = hx_rule_source_copy(self->source);

    hx_rule_source_remove_part(edited, part);
    commit(self, edited, 0);
}

void hx_rule_document_revert(HxRuleDocument *self)
{
    commit(self, hx_rule_source_copy(self->base), 0);
}

gboolean hx_rule_document_can_undo(HxRuleDocument *self)
{
    return self->undo->len > 0;
}

gboolean hx_rule_document_can_redo(HxRuleDocument *self)
{
    return self->redo->len > 0;
}

static void step(HxRuleDocument *self, GPtrArray *from, GPtrArray *to)
{
    if (from->len == 0)
        return;
    g_ptr_array_add(to, self->source);
    self->source = g_ptr_array_steal_index(from, from->len - 1);
    self->typed_at = 0;
    hx_rule_document_changed(self);
}

void hx_rule_document_undo(HxRuleDocument *self)
{
    step(self, self->undo, self->redo);
}

void hx_rule_document_redo(HxRuleDocument *self)
{
    step(self, self->redo, self->undo);
}

static void hx_rule_document_dispose(GObject *object)
{
    hx_rule_document_keep(HX_RULE_DOCUMENT(object));
    G_OBJECT_CLASS(hx_rule_document_parent_class)->dispose(object);
}

static void hx_rule_document_finalize(GObject *object)
{
    HxRuleDocument *self = HX_RULE_DOCUMENT(object);

    hx_rule_source_free(self->source);
    hx_rule_source_free(self->base);
    g_ptr_array_unref(self->undo);
    g_ptr_array_unref(self->redo);
    hx_draft_free(self->draft);
    G_OBJECT_CLASS(hx_rule_document_parent_class)->finalize(object);
}

static void add_signal(const char *name, GType parameter)
{
    g_signal_new(name, HX_TYPE_RULE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 parameter != G_TYPE_NONE, parameter);
}

static void hx_rule_document_class_init(HxRuleDocumentClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = hx_rule_document_dispose;
    G_OBJECT_CLASS(klass)->finalize = hx_rule_document_finalize;
    add_signal("changed", G_TYPE_NONE);
    add_signal("saved", G_TYPE_POINTER);
    add_signal("deleted", G_TYPE_POINTER);
    add_signal("not-kept", G_TYPE_STRING);
}

static void hx_rule_document_init(HxRuleDocument *self)
{
    self->undo = g_ptr_array_new_with_free_func((GDestroyNotify) hx_rule_source_free);
    self->redo = g_ptr_array_new_with_free_func((GDestroyNotify) hx_rule_source_free);
}
