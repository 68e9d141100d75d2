/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The sheet command: a scenario's set-up sheet as a PDF. */
#include "cli/commands.h"

#include "base/keyfile.h"
#include "play/setup-sheet.h"

static gboolean write_sheet(const HxScenario *scenario, const HxChoices *choices, const HxCatalog *catalog,
                            const char *path, GError **error)
{
    g_autoptr(HxSetup) setup = hx_setup_new(scenario, choices, error);
    g_autoptr(GBytes) sheet = setup ? hx_setup_sheet_render(scenario, setup, NULL, catalog, error) : NULL;

    return sheet && hx_disk_write_bytes(path, sheet, error);
}

int hx_cli_sheet(int argc, char **argv)
{
    g_autoptr(GOptionContext) context = g_option_context_new("SCENARIO PLAYERS OUT.pdf");
    g_autoptr(GError) error = NULL;
    g_autoptr(HxScenario) scenario = NULL;
    g_autofree char *language = NULL;
    const GOptionEntry entries[] = {
        {"language", 0, 0, G_OPTION_ARG_STRING, &language, "The sheet's language (en)", "CODE"},
        G_OPTION_ENTRY_NULL,
    };
    const HxCatalog *catalog;
    HxChoices choices = {0};

    g_option_context_set_summary(context, "Writes the sheet from which a table with real pieces sets up.");
    hx_cli_add_choice_options(context, &choices);
    g_option_context_add_main_entries(context, entries, NULL);
    if (!g_option_context_parse(context, &argc, &argv, &error) || argc != 4 ||
        hx_number_parse(argv[2], HX_MAX_SEATS) < 2) {
        hx_cli_report("sheet", error ? error->message
                                     : "Give a scenario, 2 to 6 players and a file: sheet classic 4 OUT.pdf");
        return HX_EXIT_USAGE;
    }
    catalog = hx_catalog_find(language ? language : "en");
    if (!catalog) {
        hx_cli_report(language, "This language is not installed.");
        return HX_EXIT_USAGE;
    }
    choices.n_seats = (guint) hx_number_parse(argv[2], HX_MAX_SEATS);
    scenario = hx_scenario_find(argv[1], &error);
    if (scenario && write_sheet(scenario, &choices, catalog, argv[3], &error))
        return EXIT_SUCCESS;
    hx_cli_report("sheet", error->message);
    return EXIT_FAILURE;
}
