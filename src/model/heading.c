/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "model/heading.h"

#include "setup/scenario.h"

/* A game names a built-in scenario by its id or in English. Any other name is a user's, and stays as typed.
 */
static const char *name_scenario(const HxCatalog *catalog, const char *label)
{
    static GHashTable *built_in;

    if (built_in == NULL) {
        g_autoptr(GPtrArray) scenarios = hx_scenario_dup_all(NULL);

        built_in = g_hash_table_new(g_str_hash, g_str_equal);
        for (guint i = 0; i < scenarios->len; i++) {
            const HxScenario *scenario = scenarios->pdata[i];

            if (scenario->built_in) {
                g_hash_table_insert(built_in, g_strdup(scenario->id), g_strdup(scenario->name));
                g_hash_table_insert(built_in, g_strdup(scenario->name), g_strdup(scenario->name));
            }
        }
    }

    const char *name = g_hash_table_lookup(built_in, label);
    return name != NULL ? T_(catalog, name) : label;
}

char *hx_heading_dup(const HxCatalog *catalog, const char *title, const char *scenario,
                     const char *const *names)
{
    if (*title != '\0')
        return g_strdup(title);
    if (*scenario != '\0')
        return g_strdup(name_scenario(catalog, scenario));
    return g_strjoinv(" · ", (char **) names);
}
