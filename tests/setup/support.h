/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "setup/layout.h"

#include <glib/gstdio.h>

/* Runs them with an empty data folder. G_TEST_OPTION_ISOLATE_DIRS would leak under the sanitiser. */
static inline int run_tests(void)
{
    g_autofree char *data = g_dir_make_tmp("hexholm-XXXXXX", NULL);
    g_autofree char *own = g_build_filename(data, "hexholm", NULL);
    g_autofree char *scenarios = g_build_filename(own, "scenarios", NULL);
    int status;

    g_setenv("XDG_DATA_HOME", data, TRUE);
    status = g_test_run();
    g_rmdir(scenarios);
    g_rmdir(own);
    g_rmdir(data);
    return status;
}

/* For a scenario that is known to work with these choices. */
static inline HxSetup *make_setup(const char *name, HxChoices choices, const char *rules)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(HxScenario) scenario = hx_scenario_find(name, &error);
    HxSetup *setup;

    g_assert_no_error(error);
    g_assert_true(hx_choices_parse_rules(&choices, rules, NULL));
    setup = hx_setup_new(scenario, &choices, &error);
    g_assert_no_error(error);
    return setup;
}

static inline HxPlace find_place(const HxSetup *setup, const char *name)
{
    HxPlace place = hx_place_parse(hx_setup_get_rules(setup)->board, name);

    g_assert_cmpuint(place, !=, HX_PLACE_NONE);
    return place;
}

static inline guint find_hex(const HxSetup *setup, const char *name)
{
    return hx_place_index(find_place(setup, name));
}

/* The items of a mechanic's key, with a semicolon between them. */
static inline char *dup_key(const HxRules *rules, const HxState *state, const char *name, guint clan)
{
    g_autoptr(GPtrArray) items = g_ptr_array_new_with_free_func(g_free);

    for (const HxKey *const *key = rules->keys; *key && items->len == 0; key++) {
        if (g_str_equal((*key)->name, name))
            (*key)->write(rules, state, clan, items);
    }
    g_ptr_array_add(items, NULL);
    return g_strjoinv(";", (char **) items->pdata);
}
