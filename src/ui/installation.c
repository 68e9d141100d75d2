/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/installation.h"

#include "base/folders.h"
#include "config.h"

/* Our own folder comes first: XDG_DATA_DIRS may lack the prefix, or hold another version. */
static GSettingsSchema *dup_schema(void)
{
    g_autofree char *build_dir = hx_dup_build_dir("data");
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
