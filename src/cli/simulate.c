/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The simulate command: many games between computer players. */
#include "cli/commands.h"

#include "play/balance.h"

#include <stdio.h>
#include <unistd.h>

#define MAX_GAMES 1000000000
#define MAX_THREADS 256
#define PROGRESS_PERIOD (G_USEC_PER_SEC / 4)

/* Numbers are taken as text: GOption would read 010 as eight, and let a seed overflow or be negative. */
typedef struct {
    char *scenario, *players, *games, *seed, *threads;
    HxChoices choices;
    gboolean no_trades;
} Options;

static void options_clear(Options *self)
{
    char *texts[] = {self->scenario, self->players, self->games, self->seed, self->threads};

    for (guint i = 0; i < G_N_ELEMENTS(texts); i++)
        g_free(texts[i]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, options_clear)

static gboolean parse_options(Options *self, int argc, char **argv, GError **error)
{
    // clang-format off
    const GOptionEntry entries[] = {
        {"scenario", 0, 0, G_OPTION_ARG_FILENAME, &self->scenario, "A scenario's name or file (classic)", "NAME"},
        {"players", 0, 0, G_OPTION_ARG_STRING, &self->players,
         "For each player: random, easy, normal, hard or expert (all normal)", "LEVEL,LEVEL..."},
        {"games", 0, 0, G_OPTION_ARG_STRING, &self->games, "How many games to play (100)", "N"},
        {"seed", 0, 0, G_OPTION_ARG_STRING, &self->seed, "The same seed gives the same results (1)", "N"},
        {"threads", 0, 0, G_OPTION_ARG_STRING, &self->threads, "How many games to play at once (1)", "N"},
        {"no-trades", 0, 0, G_OPTION_ARG_NONE, &self->no_trades, "Players do not trade with each other", NULL},
        G_OPTION_ENTRY_NULL,
    };
    // clang-format on
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);

    g_set_prgname("hexholm-cli simulate");
    g_option_context_set_summary(context, "Plays games among computer players and prints the results.");
    hx_cli_add_choice_options(context, &self->choices);
    g_option_context_add_main_entries(context, entries, NULL);
    if (!g_option_context_parse(context, &argc, &argv, error))
        return FALSE;
    if (argc > 1)
        g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, "Unexpected argument “%s”.", argv[1]);
    return argc <= 1;
}

/* Leaves `number` as it is if the option was not given. */
static gboolean read_wide(const char *option, const char *text, guint64 min, guint64 max, guint64 *number,
                          GError **error)
{
    if (!text || g_ascii_string_to_unsigned(text, 10, min, max, number, NULL))
        return TRUE;
    g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                "%s takes a whole number from %" G_GUINT64_FORMAT " to %" G_GUINT64_FORMAT ", not “%s”.",
                option, min, max, text);
    return FALSE;
}

static gboolean read_number(const char *option, const char *text, guint min, guint max, guint *number,
                            GError **error)
{
    guint64 wide = *number;
    gboolean valid = read_wide(option, text, min, max, &wide, error);

    *number = (guint) wide;
    return valid;
}

static gboolean read_level(const char *name, HxLevel *level, GError **error)
{
    int found = hx_name_find(hx_level_names, name);

    if (found < 0)
        g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                    "--players takes random, easy, normal, hard or expert, not “%s”.", name);
    else
        *level = (HxLevel) found;
    return found >= 0;
}

static gboolean read_players(const char *list, HxLevel *players, guint *n_seats, GError **error)
{
    g_auto(GStrv) names = list ? g_strsplit(list, ",", -1) : NULL;

    for (guint i = 0; i < HX_MAX_SEATS; i++)
        players[i] = HX_LEVEL_NORMAL;
    if (!names)
        return TRUE;

    *n_seats = g_strv_length(names);
    if (*n_seats < 2 || *n_seats > HX_MAX_SEATS) {
        g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                    "--players takes 2 to %d levels with commas between them.", HX_MAX_SEATS);
        return FALSE;
    }
    for (guint i = 0; i < *n_seats; i++) {
        if (!read_level(g_strstrip(names[i]), &players[i], error))
            return FALSE;
    }
    return TRUE;
}

/* Fills in all of `simulation` but its setup, which is returned. */
static HxSetup *prepare(const Options *options, HxSimulation *simulation, GError **error)
{
    g_autoptr(HxScenario) scenario =
        hx_scenario_find(options->scenario ? options->scenario : "classic", error);
    HxChoices choices = options->choices;

    choices.n_seats = scenario ? hx_scenario_get_usual_players(scenario) : 0;
    *simulation = (HxSimulation){.games = 100,
                                 .seed = 1,
                                 .threads = 1,
                                 .no_trades = options->no_trades,
                                 .best_islands = options->choices.best_islands};
    if (scenario && read_players(options->players, simulation->players, &choices.n_seats, error) &&
        read_number("--games", options->games, 1, MAX_GAMES, &simulation->games, error) &&
        read_wide("--seed", options->seed, 0, G_MAXUINT64, &simulation->seed, error) &&
        read_number("--threads", options->threads, 1, MAX_THREADS, &simulation->threads, error))
        return hx_setup_new(scenario, &choices, error);
    return NULL;
}

static void progress_cb(guint done, guint total, gpointer data)
{
    gint64 *shown = data, now = g_get_monotonic_time();

    if (done == total) {
        g_printerr("\r\033[K");
    } else if (now - *shown >= PROGRESS_PERIOD) {
        g_printerr("\r%u of %u games", done, total);
        *shown = now;
    }
}

/* With a decimal point in every locale. */
static void append_decimal(GString *out, const char *format, double number)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];

    g_string_append(out, g_ascii_formatd(text, sizeof text, format, number));
}

static void append_decimal_line(GString *out, const char *key, const char *format, double number)
{
    g_string_append_printf(out, "%s=", key);
    append_decimal(out, format, number);
    g_string_append_c(out, '\n');
}

static void append_counts(GString *out, const char *key, const guint *counts, guint n)
{
    g_string_append_printf(out, "%s=", key);
    for (guint i = 0; i < n; i++)
        g_string_append_printf(out, "%u%c", counts[i], i + 1 < n ? ';' : '\n');
}

static void append_interval(GString *out, guint count, guint total, gboolean goes_on)
{
    double low, high;

    hx_share_interval(count, total, &low, &high);
    append_decimal(out, "%.3f", low);
    g_string_append_c(out, ' ');
    append_decimal(out, "%.3f", high);
    g_string_append_c(out, goes_on ? ';' : '\n');
}

static void append_intervals(GString *out, const HxResults *results, guint n_seats)
{
    g_string_append(out, "win-intervals=");
    for (guint i = 0; i < n_seats; i++)
        append_interval(out, results->wins[i], results->games, i + 1 < n_seats);
}

static void append_uses(GString *out, const HxResults *results, const HxMechanic *const *rules)
{
    for (guint i = 0; rules[i]; i++)
        g_string_append_printf(out, "%s%s %" G_GUINT64_FORMAT "%c", i == 0 ? "uses=" : "", rules[i]->name,
                               results->uses[i], rules[i + 1] ? ';' : '\n');
}

static void append_verdict(GString *out, const char *subject, const HxComparison *comparison)
{
    g_string_append_printf(out, "%s-intervals=", subject);
    for (guint i = 0; i < comparison->n; i++)
        append_interval(out, comparison->shares[i].wins, comparison->shares[i].games, i + 1 < comparison->n);
    g_string_append_printf(out, "%s-verdict=%s\n%s-luck=", subject, hx_verdict_names[comparison->verdict],
                           subject);
    append_decimal(out, "%.4f", comparison->luck);
    g_string_append_c(out, '\n');
}

static void append_islands(GString *out, const HxResults *results, const HxRules *rules)
{
    HxComparison islands = hx_balance_compare_islands(results, rules);

    if (islands.n < 2)
        return;
    g_string_append(out, "starts=");
    for (guint i = 0; i < islands.n; i++)
        g_string_append_printf(out, "%s %u %u%c", hx_balance_name_island(rules, islands.index[i]).text,
                               islands.shares[i].games, islands.shares[i].wins,
                               i + 1 < islands.n ? ';' : '\n');
    append_verdict(out, "start", &islands);
}

static void append_map_use(GString *out, const HxResults *results, const HxRules *rules)
{
    HxBits unsettled = hx_balance_find_unsettled(results, rules);
    double margin, turn = hx_map_use_get_landing_turn(&results->map, &margin);
    guint count = 0;

    if (results->map.could_land > 0)
        g_string_append_printf(out, "landings=%u\n", results->map.landings);
    if (results->map.landings > 0) {
        append_decimal_line(out, "landing-turn", "%.1f", turn);
        append_decimal_line(out, "landing-margin", "%.1f", margin);
    }
    g_string_append(out, "unsettled=");
    HX_BITS_FOREACH(hex, &unsettled, rules->board->hex_words)
        g_string_append_printf(out, "%s%s", count++ ? ";" : "",
                               hx_place_name(rules->board, hx_hex_place(hex)).text);
    g_string_append_c(out, '\n');
}

static void append_findings(GString *out, const HxResults *results, const HxSimulation *simulation)
{
    const HxRules *rules = hx_setup_get_rules(simulation->setup);
    HxComparison seats = hx_balance_compare_seats(results, rules);
    HxRuleUse uses[HX_MAX_CHOSEN];
    guint n_uses = 0;

    append_verdict(out, "seat", &seats);
    append_islands(out, results, rules);
    append_map_use(out, results, rules);
    for (guint seat = 0; seat < rules->n_seats; seat++)
        if (simulation->players[seat] != HX_LEVEL_RANDOM)
            n_uses = hx_balance_list_uses(results, rules, uses);
    for (guint i = 0; i < n_uses; i++)
        g_string_append_printf(out, "%s%s %" G_GUINT64_FORMAT " %u%c", i == 0 ? "rule-uses=" : "",
                               uses[i].rule->name, uses[i].uses, uses[i].games, i + 1 < n_uses ? ';' : '\n');
}

static gboolean print_results(const HxResults *results, const HxSimulation *simulation, double seconds)
{
    const HxSetup *setup = simulation->setup;
    guint n_seats = hx_setup_get_rules(setup)->n_seats, n_homes = hx_setup_count_homes(setup);
    g_autoptr(GString) out = g_string_new(NULL);
    double margin, turns = hx_results_get_mean_turns(results, &margin);

    g_string_append_printf(out, "games=%u\nunfinished=%u\n", results->games, results->unfinished);
    append_counts(out, "wins", results->wins, n_seats);
    append_intervals(out, results, n_seats);
    append_counts(out, "seat-wins", results->seat_wins, n_seats);
    if (n_homes) {
        append_counts(out, "island-starts", results->home_starts, n_homes);
        append_counts(out, "island-wins", results->home_wins, n_homes);
    }
    append_decimal_line(out, "turns", "%.1f", turns);
    append_decimal_line(out, "turns-margin", "%.1f", margin);
    g_string_append_printf(out, "forfeits=%u\ntrades=%" G_GUINT64_FORMAT "\nmoves=%" G_GUINT64_FORMAT "\n",
                           results->forfeits, results->trades, results->moves);
    append_uses(out, results, hx_setup_get_rules(setup)->written);
    append_findings(out, results, simulation);
    append_decimal_line(out, "seconds", "%.3f", seconds);
    return fputs(out->str, stdout) != EOF && fflush(stdout) == 0;
}

int hx_cli_simulate(int argc, char **argv)
{
    g_auto(Options) options = {0};
    g_autoptr(GError) error = NULL;
    g_autoptr(HxSetup) setup = NULL;
    HxSimulation simulation;
    HxResults results;
    gint64 start, shown;

    if (parse_options(&options, argc, argv, &error))
        setup = prepare(&options, &simulation, &error);
    if (!setup) {
        hx_cli_report(NULL, error->message);
        return HX_EXIT_USAGE;
    }

    simulation.setup = setup;
    simulation.progress = isatty(STDERR_FILENO) ? progress_cb : NULL;
    simulation.progress_data = &shown;
    start = shown = g_get_monotonic_time();
    hx_simulation_run(&simulation, &results, NULL, NULL);
    if (print_results(&results, &simulation, (double) (g_get_monotonic_time() - start) / G_USEC_PER_SEC))
        return EXIT_SUCCESS;
    hx_cli_report(NULL, "The results could not be written.");
    return EXIT_FAILURE;
}
