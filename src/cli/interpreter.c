/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Carrying out the shell's lines. */
#include "cli/interpreter.h"

#include "base/keyfile.h"
#include "bots/island.h"
#include "cli/commands.h"
#include "play/advice-words.h"
#include "record/notation.h"
#include "rules/refusals.h"

#include <stdio.h>

const char hx_interpreter_help[] =
    "new SCENARIO PLAYERS SEED [OPTION...]  start a game, as in: new classic 4 1 --rules flock\n"
    "open PATH                              open a save or a hand-written position\n"
    "save PATH                              save the game with its history\n"
    "show                                   print the position\n"
    "moves                                  list the legal moves but trade and forfeit\n"
    "CLAN VERB ARGUMENTS                    make a move, as in: red settlement c3.n\n"
    "undo, redo                             take back one move, or make it again\n"
    "suggest LEVEL                          what random, easy, normal, hard or expert would do\n"
    "explain [LEVEL]                        that move, and then its reasons; expert unless given\n"
    "help                                   print this list";

static gboolean fail(GError **error, const char *message)
{
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_FAILED, message);
    return FALSE;
}

static gboolean take_record(HxInterpreter *self, HxRecord *record)
{
    hx_record_free(self->record);
    self->record = record;
    return TRUE;
}

static void print_move(const HxRules *rules, const HxMove *move)
{
    g_autofree char *text = hx_move_to_string(rules, move);

    puts(text);
}

/* Takes the last word off `text`, so that a scenario's path may have spaces. */
static const char *cut_last_word(char *text)
{
    char *word = g_strchomp(text) + strlen(text);

    while (word > text && !g_ascii_isspace(word[-1]))
        word--;
    if (word == text)
        return "";
    word[-1] = '\0';
    return word;
}

static gboolean cut_options(char *text, HxChoices *choices, GError **error)
{
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    char *options = strstr(text, " --");
    g_autofree char *command = NULL;
    g_auto(GStrv) words = NULL;

    if (!options)
        return TRUE;
    command = g_strconcat("new", options, NULL);
    words = g_strsplit(hx_squeeze(command), " ", 0);
    *options = '\0';
    g_option_context_set_help_enabled(context, FALSE);
    hx_cli_add_choice_options(context, choices);
    return g_option_context_parse_strv(context, &words, error) &&
           (!words[1] || fail(error, "Options come last: new SCENARIO PLAYERS SEED [OPTION...]"));
}

static gboolean run_new(HxInterpreter *self, char *rest, GError **error)
{
    HxChoices choices = self->defaults;
    g_autoptr(HxScenario) scenario = NULL;
    g_autoptr(HxSetup) setup = NULL;
    const char *seed_word, *players_word;
    guint64 seed;
    int n_players;
    HxState state;

    if (!cut_options(rest, &choices, error))
        return FALSE;
    seed_word = cut_last_word(rest);
    players_word = cut_last_word(rest);
    if (!*players_word)
        return fail(error, "Give a scenario, the number of players and a seed, as in: new classic 4 1");
    if (!g_ascii_string_to_unsigned(seed_word, 10, 0, G_MAXUINT64, &seed, NULL))
        return fail(error, "The seed must be a whole number from 0 to 18446744073709551615.");
    n_players = hx_number_parse(players_word, HX_MAX_SEATS);
    if (n_players < 2)
        return fail(error, "The number of players must be from 2 to " G_STRINGIFY(HX_MAX_SEATS) ".");
    choices.n_seats = (guint) n_players;
    scenario = hx_scenario_find(g_strchomp(rest), error);
    setup = scenario ? hx_setup_new(scenario, &choices, error) : NULL;
    if (!setup)
        return FALSE;
    (choices.best_islands ? hx_island_deal : hx_setup_deal)(setup, seed, &state, NULL);
    take_record(self, hx_record_new(hx_setup_get_rules(setup), &state));
    hx_record_set_scenario(self->record, strchr(rest, G_DIR_SEPARATOR) ? NULL : rest);
    return TRUE;
}

gboolean hx_interpreter_open(HxInterpreter *self, const char *path, GError **error)
{
    HxRecord *record = hx_record_load(path, HX_READ_ALL, error);

    if (!record) {
        g_prefix_error(error, "%s: ", path);
        return FALSE;
    }
    if (hx_record_get_warning(record))
        hx_cli_report(path, hx_record_get_warning(record));
    return take_record(self, record);
}

static gboolean run_open(HxInterpreter *self, char *path, GError **error)
{
    return *path ? hx_interpreter_open(self, path, error) : fail(error, "Give a file: open PATH");
}

static gboolean run_save(HxInterpreter *self, char *path, GError **error)
{
    if (!*path)
        return fail(error, "Give a file: save PATH");
    if (hx_record_save(self->record, path, error))
        return TRUE;
    g_prefix_error(error, "%s: ", path);
    return FALSE;
}

static gboolean run_show(HxInterpreter *self, char *rest, GError **error)
{
    g_autofree char *text = hx_record_dup_position(self->record);

    fputs(text, stdout);
    return TRUE;
}

static gboolean run_moves(HxInterpreter *self, char *rest, GError **error)
{
    const HxRules *rules = hx_record_get_rules(self->record);
    g_autofree HxMove *moves = g_new(HxMove, HX_MAX_MOVES);
    guint count = hx_state_list(rules, hx_record_get_state(self->record), moves);

    for (guint i = 0; i < count; i++)
        print_move(rules, &moves[i]);
    return TRUE;
}

static gboolean run_undo(HxInterpreter *self, char *rest, GError **error)
{
    return hx_record_undo(self->record) || fail(error, "There is no move to undo.");
}

static gboolean run_redo(HxInterpreter *self, char *rest, GError **error)
{
    return hx_record_redo(self->record, NULL) || fail(error, "There is no move to redo.");
}

static gboolean run_help(HxInterpreter *self, char *rest, GError **error)
{
    puts(hx_interpreter_help);
    return TRUE;
}

typedef struct {
    const HxRules *rules;
    guint seat;
    HxBelief *belief;
} Counting;

static void count_cb(guint n_moves, const HxState *after, const HxEvents *events, gpointer data)
{
    const Counting *counting = data;

    hx_belief_observe(counting->belief, counting->rules, counting->seat, events);
}

/* What a player in that seat could have counted by watching the game. */
static void count_cards(const HxRecord *record, guint seat, HxBelief *belief)
{
    Counting counting = {hx_record_get_rules(record), seat, belief};

    hx_record_replay(record, 0, hx_record_get_n_made(record), count_cb, &counting);
}

/* A computer player in the seat that must move, with what it has counted and what it sees. */
typedef struct {
    HxBot bot;
    HxBelief belief;
    HxState view;
} Adviser;

static gboolean seat_adviser(HxInterpreter *self, const char *level_name, Adviser *adviser, GError **error)
{
    const HxRules *rules = hx_record_get_rules(self->record);
    const HxState *state = hx_record_get_state(self->record);
    int level = hx_name_find(hx_level_names, level_name);

    *adviser =
        (Adviser){.bot = {.seat = hx_state_get_decider(rules, state), .seed = 1, .belief = &adviser->belief}};
    if (level < 0)
        return fail(error, "Give a level: random, easy, normal, hard or expert.");
    if (state->stage == HX_STAGE_OVER)
        return fail(error, hx_refusal_over.text);
    adviser->bot.level = (HxLevel) level;
    adviser->bot.threads = g_get_num_processors();
    if (adviser->bot.level > HX_LEVEL_RANDOM)
        count_cards(self->record, adviser->bot.seat, &adviser->belief);
    hx_state_view(rules, state, adviser->bot.seat, &adviser->view);
    return TRUE;
}

static gboolean run_suggest(HxInterpreter *self, char *rest, GError **error)
{
    const HxRules *rules = hx_record_get_rules(self->record);
    Adviser adviser;
    HxMove move;

    if (!seat_adviser(self, hx_squeeze(rest), &adviser, error))
        return FALSE;
    if (!hx_bot_choose(&adviser.bot, rules, &adviser.view, &move))
        return fail(error, "There is no legal move.");
    print_move(rules, &move);
    return TRUE;
}

static gboolean run_explain(HxInterpreter *self, char *rest, GError **error)
{
    const HxRules *rules = hx_record_get_rules(self->record);
    /* Clans go by their colours, as in the move's line; and so no name can pass for a reply's last line. */
    HxWords words = {hx_catalog_current(), rules, NULL};
    Adviser adviser;
    HxHint hint;
    const HxAdvice *advice = &hint.choices[0];

    if (!seat_adviser(self, *rest ? hx_squeeze(rest) : hx_level_names[HX_LEVEL_EXPERT], &adviser, error))
        return FALSE;
    if (adviser.bot.level == HX_LEVEL_RANDOM)
        return fail(error, "A random move has no reasons. Give easy, normal, hard or expert.");
    if (!hx_coach_advise(&adviser.bot, rules, &adviser.view, &hint))
        return fail(error, "There is no legal move.");
    print_move(rules, &advice->plan.moves[0]);
    for (guint i = 0; i < advice->n_reasons; i++) {
        g_autofree char *sentence = hx_reason_to_text(&advice->reasons[i], &words, &adviser.view);

        puts(sentence);
    }
    return TRUE;
}

static gboolean run_move(HxInterpreter *self, const char *text, GError **error)
{
    const HxRules *rules = hx_record_get_rules(self->record);
    const HxRefusal *refusal;
    g_autofree char *reason = NULL;
    HxMove move;

    if (!hx_move_parse(rules, text, &move, error))
        return FALSE;
    refusal = hx_record_play(self->record, &move, NULL);
    if (!refusal) {
        print_move(rules, &move);
        return TRUE;
    }
    reason = hx_words_refusal(&(HxWords){hx_catalog_current(), rules, NULL},
                              hx_record_get_state(self->record), &move, refusal);
    return fail(error, reason);
}

typedef struct {
    const char *name;
    gboolean (*run)(HxInterpreter *self, char *rest, GError **error);
    gboolean needs_game, takes_more;
} Command;

static const Command commands[] = {
    {"new", run_new, FALSE, TRUE},        {"open", run_open, FALSE, TRUE},
    {"save", run_save, TRUE, TRUE},       {"show", run_show, TRUE, FALSE},
    {"moves", run_moves, TRUE, FALSE},    {"undo", run_undo, TRUE, FALSE},
    {"redo", run_redo, TRUE, FALSE},      {"suggest", run_suggest, TRUE, TRUE},
    {"explain", run_explain, TRUE, TRUE}, {"help", run_help, FALSE, FALSE},
};

static gboolean need_game(HxInterpreter *self, GError **error)
{
    return self->record || fail(error, "There is no game yet. Start with new or open.");
}

gboolean hx_interpreter_run(HxInterpreter *self, char *line, GError **error)
{
    g_autofree char *first = g_strndup(line, strcspn(line, " \t"));
    g_autofree char *excerpt = hx_excerpt(first);
    char *rest = line + strlen(first);

    if (!*line || *line == '#')
        return TRUE;
    if (hx_name_find(hx_colour_names, first) >= 0)
        return need_game(self, error) && run_move(self, line, error);
    for (const Command *command = commands; command < commands + G_N_ELEMENTS(commands); command++) {
        if (g_ascii_strcasecmp(first, command->name) != 0)
            continue;
        if (*g_strchug(rest) && !command->takes_more)
            return fail(error, "This command takes no arguments.");
        return (!command->needs_game || need_game(self, error)) && command->run(self, rest, error);
    }
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED, "“%s” is neither a command nor a clan. Try help.",
                excerpt);
    return FALSE;
}
