/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The host command: serves a game to phones, without a window. */
#include "cli/commands.h"
#include "model/bot-runner.h"
#include "web/phones.h"

#include <glib-unix.h>
#include <stdio.h>

typedef struct {
    const char *path;
    guint saved_revision;
    gboolean is_unsaved, is_stopped;
} Host;

static void save_cb(HxGame *game, Host *host)
{
    g_autoptr(GError) error = NULL;

    if (hx_game_get_revision(game) == host->saved_revision)
        return;
    host->is_unsaved = !hx_record_save(hx_game_get_record(game), host->path, &error);
    if (host->is_unsaved)
        hx_cli_report(host->path, error->message);
    else
        host->saved_revision = hx_game_get_revision(game);
}

static gboolean stop_cb(gpointer host)
{
    ((Host *) host)->is_stopped = TRUE;
    return G_SOURCE_CONTINUE;
}

static void print_urls(HxPhones *phones)
{
    HxGame *game = hx_phones_get_game(phones);

    for (guint seat = 0; seat < hx_game_get_rules(game)->n_seats; seat++) {
        g_autofree char *url = hx_phones_dup_url(phones, seat);

        if (hx_game_is_person(game, seat))
            printf("player=%u url=%s\n", seat + 1, url);
    }
    puts("ready");
    fflush(stdout);
}

static int serve(HxPhones *phones, const char *path, guint pace)
{
    HxGame *game = hx_phones_get_game(phones);
    Host host = {.path = path, .saved_revision = hx_game_get_revision(game)};
    g_autoptr(HxBotRunner) runner = hx_bot_runner_new(game);
    guint on_interrupt = g_unix_signal_add(SIGINT, stop_cb, &host);
    guint on_terminate = g_unix_signal_add(SIGTERM, stop_cb, &host);

    g_object_set(runner, "pace", pace, NULL);
    g_signal_connect(game, "changed", G_CALLBACK(save_cb), &host);
    print_urls(phones);
    while (!host.is_stopped)
        g_main_context_iteration(NULL, TRUE);
    save_cb(game, &host);
    g_signal_handlers_disconnect_by_data(game, &host);
    g_source_remove(on_interrupt);
    g_source_remove(on_terminate);
    return host.is_unsaved ? EXIT_FAILURE : EXIT_SUCCESS;
}

static int host_file(const char *path, const char *address, guint16 port, guint pace)
{
    g_autoptr(GError) error = NULL;
    HxRecord *record = hx_record_load(path, HX_READ_ALL, &error);
    HxKeys keys;

    if (record == NULL) {
        hx_cli_report(path, error->message);
        return EXIT_FAILURE;
    }
    if (hx_record_get_warning(record) != NULL)
        hx_cli_report(path, hx_record_get_warning(record));
    hx_keys_init(&keys);

    g_autoptr(HxGame) game = hx_game_new(record);
    g_autoptr(HxPhones) phones = hx_phones_new(game, hx_catalog_find("en"), &keys, FALSE);

    if (hx_phones_listen(phones, address, port, &error))
        return serve(phones, path, pace);
    hx_cli_report(address, error->message);
    return g_error_matches(error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT) ? HX_EXIT_USAGE : EXIT_FAILURE;
}

int hx_cli_host(int argc, char **argv)
{
    const int slowest_pace = 3000;
    g_autoptr(GOptionContext) context = g_option_context_new("FILE");
    g_autoptr(GError) error = NULL;
    g_autofree char *address = NULL;
    int port = 0, pace = 0;
    const GOptionEntry entries[] = {
        {"address", 0, 0, G_OPTION_ARG_STRING, &address, "Where to listen (127.0.0.1)", "A"},
        {"port", 0, 0, G_OPTION_ARG_INT, &port, "The port; 0 picks one (0)", "N"},
        {"pace", 0, 0, G_OPTION_ARG_INT, &pace, "Milliseconds to follow a computer's move (0)", "MS"},
        {0},
    };
    const char *fault = NULL;

    g_option_context_set_summary(
        context, "Serves each person their hand as a web page, and saves to FILE after each move.");
    g_option_context_add_main_entries(context, entries, NULL);
    if (!g_option_context_parse(context, &argc, &argv, &error))
        fault = error->message;
    else if (argc != 2)
        fault = "Give one game file: host FILE";
    else if (port < 0 || port > G_MAXUINT16)
        fault = "The port must be from 0 to 65535.";
    else if (pace < 0 || pace > slowest_pace)
        fault = "The pace must be from 0 to 3000.";
    if (fault == NULL)
        return host_file(argv[1], address != NULL ? address : "127.0.0.1", (guint16) port, (guint) pace);
    hx_cli_report("host", fault);
    return HX_EXIT_USAGE;
}
