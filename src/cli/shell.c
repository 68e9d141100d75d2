/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The shell command: a game played over standard input and output. */
#include "cli/commands.h"
#include "cli/interpreter.h"

#include <stdio.h>

#define MAX_LINE 16384

/* FALSE at the end of input. A line that cannot be a command is read to its end, and gives an error. */
static gboolean read_line(GString *line, GError **error)
{
    int byte;

    g_string_truncate(line, 0);
    while ((byte = getchar()) != EOF && byte != '\n')
        if (line->len <= MAX_LINE)
            g_string_append_c(line, (char) byte);
    if (byte == EOF && line->len == 0)
        return FALSE;
    if (line->len > MAX_LINE)
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, "The line is too long.");
    else if (strlen(line->str) < line->len)
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, "The line is not UTF-8 text.");
    if (g_str_has_suffix(line->str, "\r"))
        g_string_truncate(line, line->len - 1);
    if (g_str_has_prefix(line->str, "\ufeff"))
        g_string_erase(line, 0, strlen("\ufeff"));
    return TRUE;
}

/* Whatever the reason quotes, it must stay one line of text. */
static void print_error(const GError *error)
{
    g_autofree char *reason = g_utf8_make_valid(error->message, -1);

    printf("error: %s\n", g_strdelimit(reason, "\n\r\v\f", ' '));
}

static int answer_lines(HxInterpreter *interpreter)
{
    g_autoptr(GString) line = g_string_new(NULL);
    g_autoptr(GError) error = NULL;
    int status = EXIT_SUCCESS;

    while (read_line(line, &error)) {
        if (!error && hx_interpreter_run(interpreter, g_strchug(line->str), &error)) {
            puts("ok");
        } else {
            print_error(error);
            g_clear_error(&error);
            status = EXIT_FAILURE;
        }
        if (fflush(stdout) != 0)
            return EXIT_FAILURE;
    }
    return status;
}

int hx_cli_shell(int argc, char **argv)
{
    g_autoptr(GOptionContext) context = g_option_context_new("[FILE]");
    g_autoptr(GError) error = NULL;
    HxInterpreter interpreter = {0};
    int status;

    g_option_context_set_summary(
        context, "Reads one line at a time. The last line of each reply is \"ok\" or \"error: REASON\".\n"
                 "The options apply to each game started with \"new\".");
    g_option_context_set_description(context, hx_interpreter_help);
    hx_cli_add_choice_options(context, &interpreter.defaults);
    if (!g_option_context_parse(context, &argc, &argv, &error) || argc > 2) {
        hx_cli_report("shell", error ? error->message : "Give one file at most.");
        return HX_EXIT_USAGE;
    }
    if (argc == 2 && !hx_interpreter_open(&interpreter, argv[1], &error)) {
        hx_cli_report("error", error->message);
        return EXIT_FAILURE;
    }
    status = answer_lines(&interpreter);
    hx_record_free(interpreter.record);
    return status;
}
