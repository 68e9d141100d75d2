/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The render command: a game's board as a picture. */
#include "cli/commands.h"

#include "record/record.h"
#include "render/export.h"

static gboolean write_picture(const HxRecord *record, const char *path, HxExportFormat format, GError **error)
{
    const HxRules *rules = hx_record_get_rules(record);
    g_autoptr(HxScene) scene = NULL;
    g_autoptr(GBytes) picture = NULL;
    HxState view;

    hx_state_view(rules, hx_record_get_state(record), HX_NOBODY, &view);
    scene = hx_scene_new_for_game(rules, &view);
    picture = hx_scene_export(scene, format, error);
    return picture && hx_disk_write_bytes(path, picture, error);
}

int hx_cli_render(int argc, char **argv)
{
    g_autoptr(GOptionContext) context = g_option_context_new("FILE OUT");
    g_autoptr(GError) error = NULL;
    g_autoptr(HxRecord) record = NULL;
    HxExportFormat format;

    g_option_context_set_summary(
        context, "Draws a game's board as an onlooker sees it. OUT ends in .png, .svg or .pdf.");
    if (!g_option_context_parse(context, &argc, &argv, &error) || argc != 3) {
        hx_cli_report("render",
                      error ? error->message : "Give a game file and a picture: render FILE OUT.png");
        return HX_EXIT_USAGE;
    }
    if (!hx_export_guess_format(argv[2], &format)) {
        hx_cli_report(argv[2], "The picture's name must end in .png, .svg or .pdf.");
        return HX_EXIT_USAGE;
    }
    record = hx_record_load(argv[1], HX_READ_POSITION, &error);
    if (!record || !write_picture(record, argv[2], format, &error)) {
        hx_cli_report(record ? argv[2] : argv[1], error->message);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
