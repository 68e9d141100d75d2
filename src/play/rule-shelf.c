/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "play/rule-shelf.h"

#include "base/text.h"
#include "storage/document.h"

#include <glib/gi18n.h>

struct _HxRuleShelf {
    GObject parent_instance;
};

static guint changed_signal, imported_signal;

G_DEFINE_FINAL_TYPE(HxRuleShelf, hx_rule_shelf, G_TYPE_OBJECT)

HxRuleShelf *hx_rule_shelf_get_default(void)
{
    static HxRuleShelf *shelf;

    if (shelf == NULL)
        shelf = g_object_new(HX_TYPE_RULE_SHELF, NULL);
    return shelf;
}

void hx_rule_shelf_changed(HxRuleShelf *self)
{
    g_signal_emit(self, changed_signal, 0);
}

static void add_entry(GArray *entries, const HxMechanic *rule, const char *heading, gboolean is_own)
{
    for (guint i = 0; i < entries->len; i++) {
        if (g_array_index(entries, HxShelfEntry, i).rule == rule)
            return;
    }
    g_array_append_vals(entries, &(HxShelfEntry){rule, heading, is_own}, 1);
}

GArray *hx_rule_shelf_dup_entries(const GPtrArray *brought, GPtrArray *problems)
{
    g_autoptr(GPtrArray) own = hx_own_rules_dup_all(problems);
    GArray *entries = g_array_new(FALSE, FALSE, sizeof(HxShelfEntry));

    for (guint i = 0; brought != NULL && i < brought->len; i++) {
        const HxMechanic *rule = brought->pdata[i];

        if (hx_house_find(own, rule->name) != rule)
            add_entry(entries, rule, _("Rules of this game"), FALSE);
    }
    for (guint i = 0; i < own->len; i++) {
        if (hx_house_get_group(own->pdata[i]) == NULL)
            add_entry(entries, own->pdata[i], _("Your rules"), TRUE);
    }
    for (const HxMechanic *const *rule = hx_library_get_rules(); *rule != NULL; rule++)
        add_entry(entries, *rule, T_(hx_catalog_current(), hx_house_get_group(*rule)), FALSE);
    return entries;
}

gboolean hx_shelf_entry_matches(const HxShelfEntry *entry, const char *search)
{
    const HxCatalog *catalog = hx_catalog_current();
    g_autofree char *text =
        g_strjoin(" ", T_(catalog, entry->rule->title), T_(catalog, entry->rule->summary),
                  T_(catalog, hx_house_get_description(entry->rule)), entry->heading, NULL);
    g_autofree char *folded = g_utf8_casefold(text, -1), *wanted = g_utf8_casefold(search, -1);

    /* Some scripts have no spaces, and some languages join their words. */
    return g_str_match_string(search, text, TRUE) || strstr(folded, wanted) != NULL;
}

char *hx_rule_shelf_import(HxRuleShelf *self, GFile *file, GError **error)
{
    g_autoptr(GBytes) contents = hx_document_read(file, error);
    g_autoptr(GPtrArray) before = hx_own_rules_dup_all(NULL);
    g_autoptr(GPtrArray) rules = contents != NULL ? hx_own_rules_import(contents, error) : NULL;
    const HxMechanic *named;
    guint n_added = 0;

    /* A full disk may have let some of them in. */
    hx_rule_shelf_changed(self);
    if (rules == NULL)
        return NULL;
    named = rules->pdata[0];
    for (guint i = 0; i < rules->len; i++) {
        if (hx_house_get_group(rules->pdata[i]) == NULL && !g_ptr_array_find(before, rules->pdata[i], NULL)) {
            named = rules->pdata[i];
            n_added++;
        }
        g_signal_emit(self, imported_signal, 0, rules->pdata[i]);
    }
    if (n_added > 1)
        return hx_text_fill(ngettext("Added {number} house rule", "Added {number} house rules", n_added),
                            "number", hx_digits(n_added).text, NULL);
    return hx_text_fill(n_added > 0 ? _("Added “{title}” to your house rules")
                                    : _("You already have “{title}”"),
                        "title", T_(hx_catalog_current(), named->title), NULL);
}

gboolean hx_rule_shelf_restore(HxRuleShelf *self, const HxMechanic *rule, GError **error)
{
    char *text = hx_rule_source_dup_text(hx_house_get_source(rule));
    g_autoptr(GBytes) contents = g_bytes_new_take(text, strlen(text));
    g_autoptr(GPtrArray) rules = hx_own_rules_import(contents, error);

    hx_rule_shelf_changed(self);
    return rules != NULL;
}

static void hx_rule_shelf_class_init(HxRuleShelfClass *klass)
{
    changed_signal =
        g_signal_new("changed", HX_TYPE_RULE_SHELF, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    imported_signal = g_signal_new("imported", HX_TYPE_RULE_SHELF, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void hx_rule_shelf_init(HxRuleShelf *self)
{
}
