/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Written rules as groups of a key file. */
#include "house/parser.h"

#include <glib/gi18n.h>

#define PREFIX "Rule "

char *hx_rule_dup_group(const char *name, guint part)
{
    return part == 0 ? g_strconcat(PREFIX, name, NULL) : g_strdup_printf(PREFIX "%s %u", name, part + 1);
}

void hx_rule_source_write(const HxRuleSource *self, GString *out)
{
    for (guint part = 0; part < hx_rule_source_get_n_parts(self); part++) {
        g_autofree char *group = hx_rule_dup_group(hx_rule_source_get_name(self), part);

        hx_key_write_group(out, group);
        for (HxRuleKey key = 0; key < HX_N_RULE_KEYS; key++) {
            g_autofree char *value = g_strjoinv(";", (char **) hx_rule_source_get_items(self, part, key));

            if (*value != '\0' && hx_rule_key_is_text(key))
                hx_key_write_text(out, hx_rule_key_names[key], value);
            else if (*value != '\0')
                g_string_append_printf(out, "%s=%s\n", hx_rule_key_names[key], value);
        }
    }
}

char *hx_rule_source_dup_text(const HxRuleSource *self)
{
    GString *out = g_string_new(NULL);

    hx_rule_source_write(self, out);
    return g_string_free(out, FALSE);
}

gboolean hx_is_rule_group(const char *group)
{
    return g_ascii_strncasecmp(group, PREFIX, strlen(PREFIX)) == 0 || g_ascii_strcasecmp(group, "Rule") == 0;
}

static gboolean check_keys(HxKeyFile *file, const char *group, GError **error)
{
    guint count;
    const HxKeyEntry *entries = hx_key_file_get_entries(file, group, &count);

    for (guint i = 0; i < count; i++) {
        if (*entries[i].value == '\0' || hx_name_find(hx_rule_key_names, entries[i].key) >= 0)
            continue;

        g_autofree char *sentence =
            hx_add_nearest_word(_("This key is unknown."), entries[i].key, hx_rule_key_names);

        return hx_key_fail(error, group, entries[i].key, NULL, sentence);
    }
    return TRUE;
}

static gboolean read_key(HxRuleSource *self, guint part, HxRuleKey key, HxKeyFile *file, const char *group,
                         GError **error)
{
    g_autofree char *text = NULL;
    g_auto(GStrv) items = NULL;

    if (hx_rule_key_is_text(key)) {
        if (!hx_key_file_read_text(file, group, hx_rule_key_names[key], &text, error))
            return FALSE;
        hx_rule_source_set(self, part, key, 0, text);
        return TRUE;
    }
    items = hx_key_file_dup_list(file, group, hx_rule_key_names[key], error);
    /* One item too many is enough to be refused. */
    for (guint i = 0; items != NULL && items[i] != NULL; i++) {
        if (g_strv_length((char **) hx_rule_source_get_items(self, part, key)) <= HX_MAX_RULE_ITEMS)
            hx_rule_source_set(self, part, key, G_MAXUINT, items[i]);
    }
    return items != NULL;
}

static gboolean read_parts(HxRuleSource *self, HxKeyFile *file, GError **error)
{
    for (guint part = 0; part < HX_MAX_PARTS; part++) {
        g_autofree char *group = hx_rule_dup_group(hx_rule_source_get_name(self), part);

        if (!hx_key_file_has_group(file, group))
            break;
        if (part > 0)
            hx_rule_source_add_part(self);
        if (!check_keys(file, group, error))
            return FALSE;
        for (HxRuleKey key = 0; key < HX_N_RULE_KEYS; key++) {
            if (!read_key(self, part, key, file, group, error))
                return FALSE;
        }
    }
    return TRUE;
}

/* `words` are those of the name of a group that is not a rule's first. */
static gboolean check_later_group(HxKeyFile *file, const char *group, char **words, GError **error)
{
    int number = g_strv_length(words) == 3 && words[2][0] != '0' ? hx_number_parse(words[2], 9999) : -1;

    if (number < 2)
        return hx_key_fail(error, group, NULL, NULL,
                           _("A rule’s groups are called like [Rule my-rule] and [Rule my-rule 2]."));
    if (number > HX_MAX_PARTS)
        return hx_key_fail(error, group, NULL, NULL, _("A rule has 8 parts at most."));

    g_autofree char *before = hx_rule_dup_group(words[1], (guint) number - 2);
    g_autofree char *sentence =
        hx_text_fill(_("The part before this one, [{group}], is missing."), "group", before, NULL);

    return hx_key_file_has_group(file, before) || hx_key_fail(error, group, NULL, NULL, sentence);
}

GPtrArray *hx_rule_sources_read(HxKeyFile *file, GError **error)
{
    g_autoptr(GPtrArray) sources = g_ptr_array_new_with_free_func((GDestroyNotify) hx_rule_source_free);

    for (guint i = 0; i < hx_key_file_get_n_groups(file); i++) {
        const char *group = hx_key_file_get_group(file, i);

        if (!hx_is_rule_group(group))
            continue;

        g_autofree char *lower = g_ascii_strdown(group, -1);
        g_auto(GStrv) words = g_strsplit(lower, " ", 0);

        if (g_strv_length(words) != 2) {
            if (!check_later_group(file, group, words, error))
                return NULL;
            continue;
        }
        g_ptr_array_add(sources, hx_rule_source_new(words[1]));
        if (!read_parts(sources->pdata[sources->len - 1], file, error))
            return NULL;
    }
    return g_steal_pointer(&sources);
}

HxRuleSource *hx_rule_source_parse_draft(GBytes *bytes, GError **error)
{
    g_autoptr(HxKeyFile) file = hx_key_file_new(bytes, error);
    g_autoptr(GPtrArray) sources = file != NULL ? hx_rule_sources_read(file, error) : NULL;

    if (sources == NULL || (sources->len == 0 && !hx_file_refuse(error, HX_FILE_ERROR_FOREIGN)))
        return NULL;
    return g_ptr_array_steal_index(sources, 0);
}
