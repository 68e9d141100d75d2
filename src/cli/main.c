/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The locale is never set, so nothing here depends on the user's language. */
#include "config.h"

#include "base/folders.h"
#include "cli/commands.h"
#include "house/house.h"
#include "variants/catalogue.h"

#include <signal.h>
#include <stdio.h>

static const struct {
    const char *name;
    int (*run)(int argc, char **argv);
} commands[] = {
    {"shell", hx_cli_shell}, {"simulate", hx_cli_simulate}, {"render", hx_cli_render},
    {"sheet", hx_cli_sheet}, {"import", hx_cli_import},     {"host", hx_cli_host},
};

static const char usage[] =
    "Usage:\n"
    "  hexholm-cli shell [FILE]            Play a game, one line at a time\n"
    "  hexholm-cli simulate [OPTION...]    Let computer players play many games\n"
    "  hexholm-cli render FILE OUT         Draw a game's board as .png, .svg or .pdf\n"
    "  hexholm-cli sheet SCENARIO N OUT    Write a set-up sheet for N players as a PDF\n"
    "  hexholm-cli import FILE OUT         Make a scenario of a Pioneers map (.game)\n"
    "  hexholm-cli host FILE [OPTION...]   Serve each person their hand as a web page\n"
    "  hexholm-cli COMMAND --help          Explain a command\n"
    "  hexholm-cli --version               Show the version\n";

void hx_cli_report(const char *subject, const char *message)
{
    g_auto(GStrv) lines = g_strsplit(message, "\n", 0);

    for (char **line = lines; *line; line++)
        fprintf(stderr, "hexholm-cli: %s%s%s\n", subject ? subject : "", subject ? ": " : "", *line);
}

static void print_help(void)
{
    printf("%s\nRules, for --rules and for game files:\n", usage);
    for (const HxMechanic *const *mechanic = hx_catalogue; *mechanic; mechanic++)
        printf("  %-20s %s\n", (*mechanic)->name, (*mechanic)->summary);
    puts("\nThe library of written rules. --rules also takes a rule of your own, or a .hexrule file's path:");
    for (const HxMechanic *const *rule = hx_library_get_rules(); *rule; rule++)
        printf("  %-20s %s\n", (*rule)->name, (*rule)->summary);
}

/* GLib's own would convert to the locale's character set, which is ASCII here. */
static void print_cb(const char *text)
{
    fputs(text, stdout);
}

static int run(int argc, char **argv)
{
    const char *name = argc > 1 ? argv[1] : "";

    for (guint i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autofree char *title = g_strconcat("hexholm-cli ", commands[i].name, NULL);

        if (g_str_equal(name, commands[i].name)) {
            g_set_prgname(title);
            return commands[i].run(argc - 1, argv + 1);
        }
    }
    if (g_str_equal(name, "--help") || g_str_equal(name, "-h") || g_str_equal(name, "help")) {
        print_help();
        return EXIT_SUCCESS;
    }
    if (g_str_equal(name, "--version")) {
        puts("hexholm-cli " HX_VERSION);
        return EXIT_SUCCESS;
    }
    if (argc > 1)
        hx_cli_report(name, "There is no such command.");
    fputs(usage, stderr);
    return HX_EXIT_USAGE;
}

int main(int argc, char **argv)
{
    int status;

    /* A save that meets a file size limit is then an error like a full disk. */
    signal(SIGXFSZ, SIG_IGN);
    g_set_print_handler(print_cb);
    hx_catalog_set_folder(hx_get_locale_dir());
    status = run(argc, argv);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        hx_cli_report(NULL, "The output could not be written.");
        return EXIT_FAILURE;
    }
    return status;
}
