/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Rule files: those that come with the program, and any other. */
#include "config.h"

#include "house/running.h"

#include <gio/gio.h>

#define FOLDER HX_RESOURCE_PATH "/rules/"

static const HxMechanic *load_rule(const char *name, const char *group, const char *art)
{
    g_autofree char *path = g_strconcat(FOLDER, name, HX_RULE_SUFFIX, NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, &error);
    g_autoptr(HxRuleSource) source = bytes != NULL ? hx_rule_source_parse_draft(bytes, &error) : NULL;
    const HxMechanic *rule =
        source != NULL ? hx_house_intern(source, g_intern_string(group), g_intern_string(art), &error) : NULL;

    if (rule == NULL)
        g_error("%s: %s", path, error->message);
    return rule;
}

/* Each group of the index has a title, and its rules as "NAME PICTURE". */
static gpointer load_library(gpointer data)
{
    g_autoptr(GBytes) bytes =
        g_resources_lookup_data(FOLDER "library.ini", G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    g_autoptr(HxKeyFile) index = hx_key_file_new(bytes, NULL);
    GPtrArray *rules = g_ptr_array_new_null_terminated(1, NULL, TRUE);

    for (guint i = 0; i < hx_key_file_get_n_groups(index); i++) {
        const char *group = hx_key_file_get_group(index, i);
        g_auto(GStrv) items = hx_key_file_dup_list(index, group, "rules", NULL);

        for (char **item = items; *item != NULL; item++) {
            g_auto(GStrv) words = g_strsplit(*item, " ", 2);

            g_ptr_array_add(rules,
                            (gpointer) load_rule(words[0], hx_key_file_get(index, group, "title"), words[1]));
        }
    }
    return g_ptr_array_free(rules, FALSE);
}

const HxMechanic *const *hx_library_get_rules(void)
{
    static GOnce once = G_ONCE_INIT;

    return g_once(&once, load_library, NULL);
}

const HxMechanic *hx_library_find(const char *name)
{
    for (const HxMechanic *const *each = hx_library_get_rules(); *each != NULL; each++) {
        if (g_ascii_strcasecmp((*each)->name, name) == 0)
            return *each;
    }
    return NULL;
}

const HxMechanic *hx_house_find(const GPtrArray *rules, const char *name)
{
    for (guint i = 0; i < rules->len; i++) {
        if (g_ascii_strcasecmp(((const HxMechanic *) rules->pdata[i])->name, name) == 0)
            return rules->pdata[i];
    }
    return NULL;
}

const HxMechanic *hx_house_find_any(const GPtrArray *own, const char *name)
{
    const HxMechanic *rule = hx_catalogue_find(name);

    if (rule == NULL)
        rule = hx_house_find(own, name);
    return rule != NULL ? rule : hx_library_find(name);
}

GPtrArray *hx_house_read_groups(HxKeyFile *file, GError **error)
{
    g_autoptr(GPtrArray) sources = hx_rule_sources_read(file, error);
    g_autoptr(GPtrArray) rules = g_ptr_array_new();

    for (guint i = 0; sources != NULL && i < sources->len; i++) {
        const HxMechanic *rule = hx_house_compile(sources->pdata[i], error);

        if (rule == NULL)
            return NULL;
        g_ptr_array_add(rules, (gpointer) rule);
    }
    return sources != NULL ? g_steal_pointer(&rules) : NULL;
}

GPtrArray *hx_house_parse(GBytes *bytes, GError **error)
{
    g_autoptr(HxKeyFile) file = hx_key_file_new(bytes, error);

    if (file == NULL)
        return NULL;
    for (guint i = 0; i < hx_key_file_get_n_groups(file); i++) {
        const char *group = hx_key_file_get_group(file, i);

        if (!hx_is_rule_group(group) && (i == 0 || g_ascii_strcasecmp(group, "End") != 0)) {
            hx_key_fail(error, group, NULL, NULL,
                        _("A rule’s groups are called like [Rule my-rule] and [Rule my-rule 2]."));
            return NULL;
        }
    }

    g_autoptr(GPtrArray) rules = hx_house_read_groups(file, error);
    g_autofree char *unknown = rules != NULL ? hx_key_file_dup_unknown(file) : NULL;

    if (unknown != NULL)
        g_set_error_literal(error, HX_FILE_ERROR, HX_FILE_ERROR_INVALID, unknown);
    return unknown == NULL ? g_steal_pointer(&rules) : NULL;
}

GPtrArray *hx_house_load(const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = hx_disk_read(path, error);

    return bytes != NULL ? hx_house_parse(bytes, error) : NULL;
}
