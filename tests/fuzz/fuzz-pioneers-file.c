/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Whatever is imported must be written as a scenario that opens, and must deal games that can be saved. */
#include "fuzz.h"
#include "games.h"
#include "setup/pioneers.h"

int LLVMFuzzerTestOneInput(const guint8 *data, gsize size)
{
    g_autoptr(GBytes) contents = g_bytes_new_static(data, size);
    g_autoptr(GPtrArray) changes = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GError) error = NULL;
    g_autoptr(HxScenario) scenario = hx_pioneers_import(contents, changes, &error);

    g_assert_true(!scenario == (error != NULL));
    if (!scenario)
        return 0;

    g_autofree char *text = hx_scenario_dup_text(scenario);
    g_autoptr(HxScenario) again = hx_scenario_parse(text, strlen(text), &error);
    g_autoptr(HxSetup) setup =
        again ? hx_setup_new(again, &(HxChoices){.n_seats = again->players}, &error) : NULL;
    g_autoptr(HxRecord) record = NULL;
    HxState state;

    g_assert_no_error(error);
    hx_setup_deal(setup, size, &state, NULL);
    record = hx_record_new(hx_setup_get_rules(setup), &state);
    play_random_moves(record, 30, size);
    assert_round_trip(record);
    return 0;
}
