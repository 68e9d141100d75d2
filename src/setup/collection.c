/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The built-in scenarios and the user's own: finding, listing and importing them. */
#include "config.h"

#include "base/names.h"
#include "setup/scenario-file.h"
#include "setup/setup.h"

#include <glib/gi18n.h>

#define BUILT_IN_FOLDER HX_RESOURCE_PATH "/scenarios/"
#define MAX_ID_CHARACTERS 40
/* Of four bytes each at most, which leaves room for a number. */
#define MAX_NUMBERED_CHARACTERS 60

char *hx_scenario_dup_user_folder(void)
{
    return g_build_filename(g_get_user_data_dir(), "hexholm", "scenarios", NULL);
}

char *hx_scenario_dup_user_path(const char *id)
{
    g_autofree char *folder = hx_scenario_dup_user_folder();

    return g_strconcat(folder, G_DIR_SEPARATOR_S, id,
                       hx_name_has_suffix(id, HX_SCENARIO_SUFFIX) ? "" : HX_SCENARIO_SUFFIX, NULL);
}

static GBytes *dup_built_in_text(const char *id)
{
    g_autofree char *path = g_strconcat(BUILT_IN_FOLDER, id, HX_SCENARIO_SUFFIX, NULL);

    return g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}

static gboolean is_taken(const char *id)
{
    g_autoptr(GBytes) built_in = dup_built_in_text(id);
    g_autofree char *path = hx_scenario_dup_user_path(id);

    return built_in || g_file_test(path, G_FILE_TEST_EXISTS);
}

/* Letters and digits, with a hyphen for whatever lies between them. */
static char *dup_slug(const char *name)
{
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    GString *slug = g_string_new(NULL);
    gboolean gap = FALSE;
    guint length = 0;

    for (const char *at = valid; *at && length < MAX_ID_CHARACTERS; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);

        if (!g_unichar_isalnum(character)) {
            gap = length > 0;
            continue;
        }
        if (gap)
            g_string_append_c(slug, '-');
        g_string_append_unichar(slug, g_unichar_tolower(character));
        gap = FALSE;
        length++;
    }
    if (length == 0)
        g_string_append(slug, "map");
    return g_string_free(slug, FALSE);
}

char *hx_scenario_dup_new_path(const char *name)
{
    g_autofree char *folder = hx_scenario_dup_user_folder();
    g_autofree char *slug = dup_slug(name);
    g_autofree char *id = g_strdup(slug);

    /* If this fails, so does saving, with the cause. */
    g_mkdir_with_parents(folder, 0700);
    for (guint number = 2; is_taken(id); number++) {
        g_free(id);
        id = g_strdup_printf("%s-%u", slug, number);
    }
    return hx_scenario_dup_user_path(id);
}

static HxScenario *parse_built_in(const char *id, GBytes *text, GError **error)
{
    HxScenario *self = hx_scenario_parse(g_bytes_get_data(text, NULL), g_bytes_get_size(text), error);

    if (self) {
        g_strlcpy(self->id, id, sizeof self->id);
        self->built_in = TRUE;
    }
    return self;
}

static void fail_not_found(const char *name, GError **error)
{
    g_autofree char *excerpt = hx_excerpt(name);
    g_autofree char *message = hx_text_fill(_("There is no scenario “{name}”."), "name", excerpt, NULL);

    g_set_error_literal(error, HX_SETUP_ERROR, HX_SETUP_ERROR_NOT_FOUND, message);
}

HxScenario *hx_scenario_find_built_in(const char *id, GError **error)
{
    g_autoptr(GBytes) text = dup_built_in_text(id);

    if (!text)
        fail_not_found(id, error);
    return text ? parse_built_in(id, text, error) : NULL;
}

HxScenario *hx_scenario_find(const char *name, GError **error)
{
    /* A user's file may be older than any other built-in scenario of its name, and scripts mean that file. */
    static const char *const always_built_in[] = {"classic", "coalitions", "five-islands", "outer-isles",
                                                  NULL};
    g_autofree char *lower = g_ascii_strdown(name, -1);
    g_autofree char *user_path = hx_scenario_dup_user_path(name);
    g_autoptr(GBytes) built_in = NULL;

    if (strchr(name, G_DIR_SEPARATOR))
        return hx_scenario_load(name, error);
    built_in = dup_built_in_text(lower);
    if (built_in && (g_strv_contains(always_built_in, lower) || !g_file_test(user_path, G_FILE_TEST_EXISTS)))
        return parse_built_in(lower, built_in, error);
    /* A name with the suffix means the file in the current folder, if there is one. */
    if (g_file_test(user_path, G_FILE_TEST_EXISTS) &&
        !(hx_name_has_suffix(name, HX_SCENARIO_SUFFIX) && g_file_test(name, G_FILE_TEST_EXISTS)))
        return hx_scenario_load(user_path, error);
    if (g_file_test(name, G_FILE_TEST_EXISTS))
        return hx_scenario_load(name, error);
    fail_not_found(name, error);
    return NULL;
}

static int compare_scenarios(gconstpointer a, gconstpointer b)
{
    const HxScenario *first = *(HxScenario *const *) a, *second = *(HxScenario *const *) b;
    int by_name;

    if (first->built_in != second->built_in)
        return second->built_in - first->built_in;
    if (first->built_in)
        return first->position - second->position;
    by_name = g_utf8_collate(hx_scenario_get_name(first), hx_scenario_get_name(second));
    return by_name ? by_name : strcmp(first->id, second->id);
}

static void add_users(GPtrArray *scenarios, GPtrArray *problems)
{
    g_autofree char *folder = hx_scenario_dup_user_folder();
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    const char *file;

    while (dir && (file = g_dir_read_name(dir))) {
        g_autofree char *path = g_build_filename(folder, file, NULL);
        g_autofree char *shown = g_filename_display_name(file);
        g_autoptr(GError) error = NULL;
        HxScenario *scenario;

        if (!hx_name_has_suffix(file, HX_SCENARIO_SUFFIX))
            continue;
        scenario = hx_scenario_load(path, &error);
        if (scenario)
            g_ptr_array_add(scenarios, scenario);
        else if (problems)
            g_ptr_array_add(problems, g_strdup_printf("%s: %s", shown, error->message));
    }
}

GPtrArray *hx_scenario_dup_all(GPtrArray *problems)
{
    GPtrArray *scenarios = g_ptr_array_new_with_free_func(g_free);
    g_auto(GStrv) files = g_resources_enumerate_children(BUILT_IN_FOLDER, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

    for (char **file = files; file && *file; file++) {
        g_autofree char *id = g_strndup(*file, strlen(*file) - strlen(HX_SCENARIO_SUFFIX));
        g_autoptr(GError) error = NULL;
        HxScenario *scenario = hx_scenario_find_built_in(id, &error);

        if (scenario)
            g_ptr_array_add(scenarios, scenario);
        else
            g_critical("%s: %s", *file, error->message);
    }
    add_users(scenarios, problems);
    g_ptr_array_sort(scenarios, compare_scenarios);
    return scenarios;
}

static const HxScenario *find_by_name(const GPtrArray *scenarios, const char *name)
{
    for (guint i = 0; i < scenarios->len; i++) {
        if (g_str_equal(hx_scenario_get_name(scenarios->pdata[i]), name))
            return scenarios->pdata[i];
    }
    return NULL;
}

static gboolean is_same_text(const HxScenario *first, const HxScenario *second)
{
    g_autofree char *one = hx_scenario_dup_text(first), *other = hx_scenario_dup_text(second);

    return g_str_equal(one, other);
}

HxScenario *hx_scenario_import(GBytes *contents, const char *file_name, GError **error)
{
    g_autoptr(HxScenario) self =
        hx_scenario_parse(g_bytes_get_data(contents, NULL), g_bytes_get_size(contents), error);
    g_autoptr(GPtrArray) all = hx_scenario_dup_all(NULL);
    g_autofree char *stem = hx_scenario_dup_stem(file_name), *base = NULL, *path = NULL;
    const HxScenario *namesake;

    if (!self)
        return NULL;
    if (!*self->name)
        hx_scenario_set_name(self, *stem ? stem : file_name);
    memset(self->art, 0, sizeof self->art);
    base = hx_name_dup_tidy(self->name, MAX_NUMBERED_CHARACTERS);
    for (guint number = 2; (namesake = find_by_name(all, self->name)); number++) {
        g_autofree char *numbered = g_strdup_printf("%s (%u)", base, number);

        if (!namesake->built_in && is_same_text(namesake, self))
            return hx_scenario_copy(namesake);
        hx_scenario_set_name(self, numbered);
    }
    path = hx_scenario_dup_new_path(self->name);
    return hx_scenario_save(self, path, error) ? hx_scenario_load(path, error) : NULL;
}
