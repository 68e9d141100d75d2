/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/sheet-export.h"

#include "play/setup-sheet.h"
#include "ui/widgets/file-dialogs.h"
#include "ui/widgets/page.h"

#include <glib/gi18n.h>

static void chosen_cb(GtkWidget *window, GFile *target, gpointer unused)
{
    g_autoptr(GBytes) sheet = g_object_steal_data(G_OBJECT(window), "hx-sheet");
    g_autoptr(GError) error = NULL;

    if (!target || !sheet)
        return;
    if (hx_document_write_bytes(target, sheet, &error))
        hx_files_show_saved(window, target);
    else
        hx_files_show_write_error(window, target, error);
}

void hx_sheet_export(GtkWidget *from, const HxScenario *scenario, const HxSetup *setup,
                     const HxLayout *layout)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *name = hx_document_suggest_name(hx_scenario_get_name(scenario), ".pdf");
    GBytes *sheet = hx_setup_sheet_render(scenario, setup, layout, hx_catalog_current(), &error);
    HxFileRequest request = {
        .action = HX_FILE_SAVE, .title = _("Save As"), .initial_name = name, .types = {{"PDF", "pdf"}}};
    GtkWidget *window = hx_page_get_window(from);

    if (!sheet) {
        hx_page_show_error(from, _("The Sheet Was Not Made"), error);
        return;
    }
    g_object_set_data_full(G_OBJECT(window), "hx-sheet", sheet, (GDestroyNotify) g_bytes_unref);
    hx_choose_file(window, &request, chosen_cb, NULL);
}
