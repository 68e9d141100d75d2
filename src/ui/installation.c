/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/installation.h"

#include "config.h"

/* The named folder of the build tree that the program lies in, or NULL once it is installed. */
static char *dup_build_dir(const char *name)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    if (program == NULL)
        return NULL;

    g_autofree char *folder = g_path_get_dirname(program);
    g_autofree char *root = g_canonicalize_filename("../..", folder);
    g_autofree char *marker = g_build_filename(root, "meson-info", NULL);
    return g_file_test(marker, G_FILE_TEST_IS_DIR) ? g_build_filename(root, name, NULL) : NULL;
}

const char *hx_installation_get_locale_dir(void)
{
    static char *locale_dir;

    if (locale_dir == NULL)
        locale_dir = g_strdup(g_getenv("HEXHOLM_LOCALE_DIR"));
    if (locale_dir == NULL)
        locale_dir = dup_build_dir("po");
    return locale_dir != NULL ? locale_dir : HX_LOCALEDIR;
}

/* Our own folder comes first: XDG_DATA_DIRS may lack the prefix, or hold another version. */
static GSettingsSchema *dup_schema(void)
{
    g_autofree char *build_dir = dup_build_dir("data");
    GSettingsSchemaSource *system = g_settings_schema_source_get_default();
    g_autoptr(GSettingsSchemaSource) own = g_settings_schema_source_new_from_directory(
        build_dir != NULL ? build_dir : HX_SCHEMADIR, system, FALSE, NULL);
    GSettingsSchemaSource *source = own != NULL ? own : system;

    return source != NULL ? g_settings_schema_source_lookup(source, HX_APP_ID, TRUE) : NULL;
}

GSettings *hx_settings_get(void)
{
    static GSettings *settings;

    if (settings == NULL) {
        g_autoptr(GSettingsSchema) schema = dup_schema();
        if (schema == NULL)
            g_error("The settings schema is missing: run glib-compile-schemas %s", HX_SCHEMADIR);
        settings = g_settings_new_full(schema, NULL, NULL);
    }
    return settings;
}
