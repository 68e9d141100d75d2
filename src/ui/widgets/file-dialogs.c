/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/file-dialogs.h"

#include "setup/pioneers.h"
#include "ui/widgets/page.h"

#include <glib/gi18n.h>

#define UNDO_SECONDS 10

HxFileType hx_files_get_game_type(void)
{
    return (HxFileType){_("Hexholm Games"), &HX_GAME_SUFFIX[1]};
}

HxFileType hx_files_get_scenario_type(void)
{
    return (HxFileType){_("Hexholm Scenarios"), &HX_SCENARIO_SUFFIX[1]};
}

HxFileType hx_files_get_rule_type(void)
{
    return (HxFileType){_("Hexholm House Rules"), &HX_RULE_SUFFIX[1]};
}

static void choose_target(GtkWidget *from, const char *title, HxFileType type, HxFileCallback callback)
{
    g_autofree char *suffix = g_strconcat(".", type.suffix, NULL);
    g_autofree char *name = hx_document_suggest_name(title, suffix);
    HxFileRequest request = {
        .action = HX_FILE_SAVE, .title = _("Save As"), .initial_name = name, .types = {type}};

    hx_choose_file(from, &request, callback, NULL);
}

void hx_files_choose_game_target(GtkWidget *from, const char *title, HxFileCallback callback)
{
    choose_target(from, title, hx_files_get_game_type(), callback);
}

static void open_chosen_cb(GtkWidget *window, GFile *file, gpointer unused)
{
    if (file != NULL)
        hx_page_open(window, file);
}

void hx_files_choose_and_open(GtkWidget *from, gboolean scenario)
{
    HxFileRequest request = {
        .action = HX_FILE_OPEN,
        .title = _("Open"),
        .types = {scenario ? hx_files_get_scenario_type() : hx_files_get_game_type(),
                  {_("Pioneers Maps"), &HX_PIONEERS_SUFFIX[1]},
                  hx_files_get_rule_type(),
                  {_("All Files"), NULL}},
    };

    hx_choose_file(hx_page_get_window(from), &request, open_chosen_cb, NULL);
}

void hx_files_choose_and_import_rules(GtkWidget *from)
{
    HxFileRequest request = {
        HX_FILE_OPEN, _("Open"), NULL, {hx_files_get_rule_type(), {_("All Files"), NULL}}};

    hx_choose_file(hx_page_get_window(from), &request, open_chosen_cb, NULL);
}

static char *dup_with_name(const char *sentence, GFile *file)
{
    g_autofree char *name = hx_document_dup_name(file);

    return hx_text_fill(sentence, "file", name, NULL);
}

char *hx_files_dup_read_heading(GFile *file)
{
    return dup_with_name(_("Could Not Open “{file}”"), file);
}

void hx_files_show_write_error(GtkWidget *from, GFile *file, const GError *error)
{
    g_autofree char *heading = dup_with_name(_("Could Not Save “{file}”"), file);

    hx_page_show_error(from, heading, error);
}

void hx_files_show_saved(GtkWidget *from, GFile *file)
{
    g_autofree char *text = dup_with_name(_("Saved “{file}”"), file);

    hx_page_toast(from, text);
}

static void copy_target_chosen_cb(GtkWidget *window, GFile *target, gpointer unused)
{
    g_autoptr(GFile) source = g_object_steal_data(G_OBJECT(window), "hx-export-source");
    g_autoptr(GError) error = NULL;

    if (target == NULL || source == NULL)
        return;

    g_autoptr(GBytes) contents = hx_document_read(source, &error);
    if (contents != NULL && hx_document_write_bytes(target, contents, &error))
        hx_files_show_saved(window, target);
    else
        hx_files_show_write_error(window, target, error);
}

void hx_files_export_copy(GtkWidget *from, GFile *file, const char *title, HxFileType type)
{
    GtkWidget *window = hx_page_get_window(from);

    g_object_set_data_full(G_OBJECT(window), "hx-export-source", g_object_ref(file), g_object_unref);
    choose_target(window, title, type, copy_target_chosen_cb);
}

typedef struct {
    GtkWidget *window;
    void (*undo)(GtkWidget *window, gpointer data);
    gpointer data;
    GDestroyNotify free_data;
} Deletion;

static void undo_cb(AdwToast *toast, Deletion *deletion)
{
    deletion->undo(deletion->window, deletion->data);
}

static void deletion_free(gpointer data, GClosure *closure)
{
    Deletion *deletion = data;

    deletion->free_data(deletion->data);
    g_free(deletion);
}

void hx_files_offer_undo(GtkWidget *from, const char *title, void (*undo)(GtkWidget *window, gpointer data),
                         gpointer data, GDestroyNotify free_data)
{
    g_autofree char *text = hx_text_fill(_("Deleted “{title}”"), "title", title, NULL);
    g_autofree char *markup = g_markup_escape_text(text, -1);
    AdwToast *toast = adw_toast_new(markup);
    Deletion *deletion = g_new(Deletion, 1);

    *deletion = (Deletion){hx_page_get_window(from), undo, data, free_data};
    adw_toast_set_button_label(toast, _("Undo"));
    adw_toast_set_timeout(toast, UNDO_SECONDS);
    adw_toast_set_priority(toast, ADW_TOAST_PRIORITY_HIGH);
    g_signal_connect_data(toast, "button-clicked", G_CALLBACK(undo_cb), deletion, deletion_free, 0);
    hx_page_add_toast(from, toast);
    hx_announce(from, text);
}
