/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "setup/own-rules.h"

#include "base/names.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

/* Leaves room for a number. */
#define MAX_STEM 40

/* Where a rule is kept. A file that was put there by hand may have any name, and several rules. */
typedef struct {
    char *path;
    GPtrArray *rules;
} RuleFile;

static void rule_file_clear(gpointer data)
{
    g_free(((RuleFile *) data)->path);
    g_ptr_array_unref(((RuleFile *) data)->rules);
}

char *hx_own_rules_dup_folder(void)
{
    return g_build_filename(g_get_user_data_dir(), "hexholm", "rules", NULL);
}

static char *dup_path(const char *name)
{
    g_autofree char *folder = hx_own_rules_dup_folder();

    return g_strconcat(folder, G_DIR_SEPARATOR_S, name, HX_RULE_SUFFIX, NULL);
}

static int compare_paths(gconstpointer a, gconstpointer b)
{
    return strcmp(((const RuleFile *) a)->path, ((const RuleFile *) b)->path);
}

static GArray *dup_files(GPtrArray *problems)
{
    g_autofree char *folder = hx_own_rules_dup_folder();
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    GArray *files = g_array_new(FALSE, FALSE, sizeof(RuleFile));

    g_array_set_clear_func(files, rule_file_clear);
    for (const char *name; dir != NULL && (name = g_dir_read_name(dir)) != NULL;) {
        g_autofree char *path = g_build_filename(folder, name, NULL), *shown = g_filename_display_name(name);
        g_autoptr(GError) error = NULL;
        GPtrArray *rules = hx_name_has_suffix(name, HX_RULE_SUFFIX) ? hx_house_load(path, &error) : NULL;

        if (rules != NULL)
            g_array_append_vals(files, &(RuleFile){g_steal_pointer(&path), rules}, 1);
        else if (error != NULL && problems != NULL)
            g_ptr_array_add(problems, g_strdup_printf("%s: %s", shown, error->message));
    }
    g_array_sort(files, compare_paths);
    return files;
}

static int compare_titles(gconstpointer a, gconstpointer b)
{
    const HxMechanic *first = *(const HxMechanic *const *) a, *second = *(const HxMechanic *const *) b;
    int order =
        g_utf8_collate(T_(hx_catalog_current(), first->title), T_(hx_catalog_current(), second->title));

    return order != 0 ? order : strcmp(first->name, second->name);
}

GPtrArray *hx_own_rules_dup_all(GPtrArray *problems)
{
    g_autoptr(GArray) files = dup_files(problems);
    GPtrArray *all = g_ptr_array_new();

    for (guint i = 0; i < files->len; i++) {
        const RuleFile *file = &g_array_index(files, RuleFile, i);

        for (guint j = 0; j < file->rules->len; j++) {
            const HxMechanic *rule = file->rules->pdata[j], *namesake = hx_house_find(all, rule->name);

            if (namesake == NULL) {
                g_ptr_array_add(all, (gpointer) rule);
            } else if (namesake != rule && problems != NULL) {
                g_autofree char *shown = g_filename_display_basename(file->path);
                g_autofree char *cause =
                    hx_text_fill(_("Two rules are called “{name}”."), "name", rule->name, NULL);

                g_ptr_array_add(problems, g_strdup_printf("%s: %s", shown, cause));
            }
        }
    }
    g_ptr_array_sort(all, compare_titles);
    return all;
}

const HxMechanic *hx_own_rules_find(const char *name)
{
    g_autoptr(GPtrArray) all = hx_own_rules_dup_all(NULL);

    return hx_house_find(all, name);
}

static gboolean is_free(const char *name, const GPtrArray *all)
{
    g_autoptr(HxRuleSource) empty = hx_rule_source_new(name);
    g_autofree char *path = dup_path(name);
    HxRuleFault fault;

    hx_rule_source_check(empty, &fault, NULL);
    return fault.key != HX_N_RULE_KEYS && hx_library_find(name) == NULL && hx_house_find(all, name) == NULL &&
           !g_file_test(path, G_FILE_TEST_EXISTS);
}

static char *dup_stem(const char *title)
{
    g_autofree char *valid = g_utf8_make_valid(title, -1), *ascii = g_str_to_ascii(valid, "C");
    GString *stem = g_string_new(NULL);

    for (const char *at = ascii; *at != '\0' && stem->len < MAX_STEM; at++) {
        if (stem->len > 0 ? !g_ascii_isalnum(*at) : !g_ascii_isalpha(*at))
            continue;
        if (stem->len > 0 && !g_ascii_isalnum(at[-1]))
            g_string_append_c(stem, '-');
        g_string_append_c(stem, g_ascii_tolower(*at));
    }
    return g_string_free(stem->len > 0 ? stem : g_string_append(stem, "rule"), FALSE);
}

static char *dup_numbered(const char *stem, guint number)
{
    return number > 1 ? g_strdup_printf("%s-%u", stem, number) : g_strdup(stem);
}

char *hx_own_rules_dup_new_name(const char *title)
{
    g_autoptr(GPtrArray) all = hx_own_rules_dup_all(NULL);
    g_autofree char *stem = dup_stem(title);

    for (guint number = 1;; number++) {
        g_autofree char *name = dup_numbered(stem, number);

        if (is_free(name, all))
            return g_steal_pointer(&name);
    }
}

/* Writes the file with `replacement`, or nothing, in place of the rule of that name. */
static gboolean rewrite(const RuleFile *file, const char *name, const HxMechanic *replacement, GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GFile) location = g_file_new_for_path(file->path);

    for (guint i = 0; i < file->rules->len; i++) {
        const HxMechanic *rule = file->rules->pdata[i];

        rule = g_str_equal(rule->name, name) ? replacement : rule;
        if (rule != NULL)
            hx_rule_source_write(hx_house_get_source(rule), text);
    }
    return text->len > 0 ? hx_disk_write(file->path, text->str, error) : g_file_delete(location, NULL, error);
}

const HxMechanic *hx_own_rules_save(const HxRuleSource *source, GError **error)
{
    const HxMechanic *rule = hx_house_compile(source, error);

    if (rule == NULL)
        return NULL;

    g_autoptr(GArray) files = dup_files(NULL);
    g_autofree char *folder = hx_own_rules_dup_folder();

    for (guint i = 0; i < files->len; i++) {
        if (hx_house_find(g_array_index(files, RuleFile, i).rules, rule->name) != NULL)
            return rewrite(&g_array_index(files, RuleFile, i), rule->name, rule, error) ? rule : NULL;
    }
    /* If this fails, so does writing, with the cause. */
    g_mkdir_with_parents(folder, 0700);
    for (guint number = 1;; number++) {
        g_autofree char *stem = dup_numbered(rule->name, number), *path = dup_path(stem);

        if (!g_file_test(path, G_FILE_TEST_EXISTS))
            return hx_rule_export(rule, path, error) ? rule : NULL;
    }
}

static const HxMechanic *import_rule(const HxMechanic *rule, GError **error)
{
    g_autoptr(GPtrArray) all = hx_own_rules_dup_all(NULL);
    g_autoptr(HxRuleSource) source = hx_rule_source_copy(hx_house_get_source(rule));
    g_autofree char *stem = g_strndup(rule->name, MAX_STEM);

    if (hx_house_get_group(rule) != NULL)
        return rule;
    for (guint number = 1;; number++) {
        g_autofree char *name = dup_numbered(number > 1 ? stem : rule->name, number);
        const HxMechanic *namesake = hx_house_find(all, name);

        hx_rule_source_set_name(source, name);
        if (namesake != NULL && namesake == hx_house_compile(source, NULL))
            return namesake;
        if (is_free(name, all))
            return hx_own_rules_save(source, error);
    }
}

GPtrArray *hx_own_rules_import(GBytes *contents, GError **error)
{
    g_autoptr(GPtrArray) rules = hx_house_parse(contents, error);

    for (guint i = 0; rules != NULL && i < rules->len; i++) {
        rules->pdata[i] = (gpointer) import_rule(rules->pdata[i], error);
        if (rules->pdata[i] == NULL)
            return NULL;
    }
    return g_steal_pointer(&rules);
}

gboolean hx_own_rules_delete(const HxMechanic *rule, GError **error)
{
    g_autoptr(GArray) files = dup_files(NULL);

    for (guint i = 0; i < files->len; i++) {
        const RuleFile *file = &g_array_index(files, RuleFile, i);

        if (hx_house_find(file->rules, rule->name) == rule && !rewrite(file, rule->name, NULL, error))
            return FALSE;
    }
    return TRUE;
}

gboolean hx_rule_export(const HxMechanic *rule, const char *path, GError **error)
{
    g_autofree char *text = hx_rule_source_dup_text(hx_house_get_source(rule));

    return hx_disk_write(path, text, error);
}
