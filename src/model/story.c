/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "model/story.h"

#include "setup/scenario.h"

#include <glib/gi18n.h>

void hx_story_tell(const HxRecord *record, guint from, guint to, HxStoryFunc listen, gpointer data)
{
    HxState state;
    HxEvents events;

    if (from >= to)
        return;
    hx_record_get_state_at(record, from, &state);
    for (guint i = from; i < to; i++) {
        HxMove move = *hx_record_get_move(record, i);

        hx_state_apply(hx_record_get_rules(record), &state, &move, &events);
        listen(i + 1, &events, data);
    }
}

const char *hx_story_name_player(const char *name, guint seat)
{
    if (*name != '\0')
        return name;

    g_autofree char *numbered = hx_text_fill(_("Player {number}"), "number", hx_digits(seat + 1).text, NULL);
    return g_intern_string(numbered);
}

/* A game names a built-in scenario by its id or in English. Any other name is a user's, and stays as typed.
 */
static const char *name_scenario(const char *label)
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
    return name != NULL ? _(name) : label;
}

char *hx_story_dup_heading(const char *title, const char *scenario, const char *const *names)
{
    if (*title != '\0')
        return g_strdup(title);
    if (*scenario != '\0')
        return g_strdup(name_scenario(scenario));

    GString *players = g_string_new(NULL);
    for (guint seat = 0; names[seat] != NULL; seat++)
        g_string_append_printf(players, "%s%s", seat > 0 ? " · " : "",
                               hx_story_name_player(names[seat], seat));
    return g_string_free(players, FALSE);
}
