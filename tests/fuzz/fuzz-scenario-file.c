/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Whatever opens must be written as a file that opens, and must deal games that can be saved. */
#include "fuzz.h"
#include "games.h"

int LLVMFuzzerTestOneInput(const guint8 *data, gsize size)
{
    g_autoptr(HxScenario) scenario = hx_scenario_parse((const char *) data, size, NULL);
    g_autofree char *text = scenario ? hx_scenario_dup_text(scenario) : NULL;
    g_autoptr(HxScenario) again = text ? hx_scenario_parse(text, strlen(text), NULL) : NULL;
    g_autoptr(HxSetup) setup =
        again ? hx_setup_new(again, &(HxChoices){.n_seats = again->max_players}, NULL) : NULL;
    g_autoptr(HxRecord) record = NULL;
    HxState state;

    g_assert_true(!scenario || again);
    if (!setup)
        return 0;
    hx_setup_deal(setup, size, &state, NULL);
    record = hx_record_new(hx_setup_get_rules(setup), &state);
    play_random_moves(record, 30, size);
    assert_round_trip(record);
    return 0;
}
