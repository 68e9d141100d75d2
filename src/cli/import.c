/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The import command: a map of Pioneers as a scenario file. */
#include "cli/commands.h"

#include "base/disk.h"
#include "base/names.h"
#include "setup/pioneers.h"

#include <glib/gstdio.h>
#include <stdio.h>

static gboolean is_same_file(const char *one, const char *other)
{
    GStatBuf first, second;

    return g_stat(one, &first) == 0 && g_stat(other, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

/* By identity, so that no link or other spelling of the path gets past. */
static gboolean is_users_scenario(const char *path)
{
    g_autofree char *folder = hx_scenario_dup_user_folder();
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    const char *name;

    while (dir && (name = g_dir_read_name(dir))) {
        g_autofree char *own = g_build_filename(folder, name, NULL);

        if (is_same_file(own, path))
            return TRUE;
    }
    return FALSE;
}

static int import(const char *from, const char *to)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) changes = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GBytes) contents = hx_disk_read(from, &error);
    g_autoptr(HxScenario) scenario = contents ? hx_pioneers_import(contents, changes, &error) : NULL;

    if (scenario && (is_users_scenario(to) || is_same_file(from, to))) {
        hx_cli_report(to, "This file exists already and is not replaced. Choose another name.");
        return EXIT_FAILURE;
    }
    if (!scenario || !hx_scenario_save(scenario, to, &error)) {
        hx_cli_report(scenario ? to : from, error->message);
        return EXIT_FAILURE;
    }
    for (guint i = 0; i < changes->len; i++)
        puts(changes->pdata[i]);
    return EXIT_SUCCESS;
}

int hx_cli_import(int argc, char **argv)
{
    g_autoptr(GOptionContext) context = g_option_context_new("FILE.game OUT.hexmap");
    g_autoptr(GError) error = NULL;

    g_option_context_set_summary(
        context,
        "Makes a scenario of a Pioneers map, and prints a line for each thing that it drops or changes.");
    if (!g_option_context_parse(context, &argc, &argv, &error) || argc != 3) {
        hx_cli_report("import",
                      error ? error->message : "Give a map and a scenario: import FILE.game OUT.hexmap");
        return HX_EXIT_USAGE;
    }
    if (!hx_name_has_suffix(argv[2], HX_SCENARIO_SUFFIX)) {
        hx_cli_report(argv[2], "The scenario's name must end in .hexmap.");
        return HX_EXIT_USAGE;
    }
    return import(argv[1], argv[2]);
}
