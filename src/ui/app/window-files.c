/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Open, Save, Save As, dropped files and pictures of the board. */
#include "ui/app/window-private.h"

#include "base/names.h"
#include "play/rule-shelf.h"
#include "render/export.h"
#include "setup/pioneers.h"
#include "ui/widgets/file-dialogs.h"

#include <glib/gi18n.h>

typedef struct {
    HxAutosave *autosave;
    GFile *file;
    char *stamp;
} Opened;

static void opened_free(gpointer data)
{
    Opened *opened = data;

    g_clear_object(&opened->autosave);
    g_clear_object(&opened->file);
    g_free(opened->stamp);
    g_free(opened);
}

static void enter_opened(HxWindow *self, gpointer data)
{
    Opened *opened = data;
    const char *warning = hx_autosave_get_warning(opened->autosave);

    if (opened->stamp != NULL && !g_file_equal(opened->file, hx_autosave_get_file(opened->autosave))) {
        self->document = g_steal_pointer(&opened->file);
        self->document_stamp = g_steal_pointer(&opened->stamp);
    }
    hx_window_enter_game(self, g_steal_pointer(&opened->autosave));
    if (warning != NULL) {
        HxAlert alert = {
            .heading = hx_record_get_warning(hx_game_get_record(hx_window_get_game(self))) != NULL
                           ? _("Part of the File Was Set Aside")
                           : _("Later Moves Are Missing"),
            .body = warning,
            .responses = {{.id = "close", .label = _("_Close")}},
        };

        gtk_window_present(GTK_WINDOW(self));
        hx_show_alert(GTK_WIDGET(self), &alert, NULL, NULL);
    }
    opened_free(opened);
}

static void recovery_answered_cb(GtkWidget *window, const char *response, gpointer unused)
{
    g_autoptr(GFile) file = g_object_steal_data(G_OBJECT(window), "hx-damaged-file");
    g_autoptr(GError) error = NULL;

    if (file == NULL || !g_str_equal(response, "recover"))
        return;
    if (hx_games_folder_recover(file, &error))
        hx_window_open(HX_WINDOW(window), file);
    else
        hx_files_show_write_error(window, file, error);
}

/* A file from the command line is read before there is a window to say anything over. */
static void present_for_alert(HxWindow *self)
{
    if (!gtk_widget_get_visible(GTK_WIDGET(self))) {
        hx_window_show_top(self);
        gtk_window_present(GTK_WINDOW(self));
    }
}

static void show_read_error(HxWindow *self, GFile *file, const GError *error)
{
    g_autofree char *heading = hx_files_dup_read_heading(file);
    HxAlert alert = {
        .heading = heading, .body = error->message, .responses = {{.id = "close", .label = _("_Close")}}};

    if (hx_games_folder_can_recover(file)) {
        alert.responses[1] =
            (HxAlertResponse){"recover", _("Open the Previous Copy"), ADW_RESPONSE_SUGGESTED};
        alert.default_response = "recover";
        g_object_set_data_full(G_OBJECT(self), "hx-damaged-file", g_object_ref(file), g_object_unref);
    }
    present_for_alert(self);
    hx_show_alert(GTK_WIDGET(self), &alert, recovery_answered_cb, NULL);
}

/* The text of a scenario file for a map of Pioneers. */
static GBytes *dup_converted(GBytes *contents, GPtrArray *changes, GError **error)
{
    g_autoptr(HxScenario) scenario = hx_pioneers_import(contents, changes, error);
    char *text = scenario != NULL ? hx_scenario_dup_text(scenario) : NULL;

    return text != NULL ? g_bytes_new_take(text, strlen(text)) : NULL;
}

static void show_changes(HxWindow *self, const char *heading, GPtrArray *changes)
{
    g_ptr_array_add(changes, NULL);

    g_autofree char *body = g_strjoinv("\n", (GStrv) changes->pdata);
    HxAlert alert = {.heading = heading, .body = body, .responses = {{.id = "close", .label = _("_Close")}}};

    present_for_alert(self);
    hx_show_alert(GTK_WIDGET(self), &alert, NULL, NULL);
}

static gboolean import_scenario(HxWindow *self, GFile *file, GError **error)
{
    g_autoptr(GBytes) contents = hx_document_read(file, error);

    if (contents == NULL)
        return FALSE;

    g_autofree char *name = hx_document_dup_name(file);
    g_autoptr(GPtrArray) changes = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GBytes) converted = hx_name_has_suffix(name, HX_PIONEERS_SUFFIX)
                                      ? dup_converted(contents, changes, error)
                                      : g_bytes_ref(contents);
    g_autoptr(HxScenario) scenario = converted != NULL ? hx_scenario_import(converted, name, error) : NULL;
    if (scenario == NULL)
        return FALSE;

    g_autofree char *text =
        hx_text_fill(_("Added “{title}” to the start page"), "title", scenario->name, NULL);
    if (hx_window_is_at_start(self))
        hx_window_renew_page(self);
    if (changes->len > 0)
        show_changes(self, text, changes);
    else
        hx_page_toast(GTK_WIDGET(self), text);
    return TRUE;
}

static gboolean import_rules(HxWindow *self, GFile *file, GError **error)
{
    g_autofree char *text = hx_rule_shelf_import(hx_rule_shelf_get_default(), file, error);

    if (text == NULL)
        return FALSE;
    if (hx_window_is_at_start(self))
        g_action_group_activate_action(G_ACTION_GROUP(self), "house-rules", NULL);
    hx_page_toast(GTK_WIDGET(self), text);
    return TRUE;
}

static gboolean open_game(HxWindow *self, GFile *file, GError **error)
{
    g_autofree char *stamp = NULL;

    /* It may be the very game in progress. */
    if (self->autosave != NULL)
        hx_autosave_flush(self->autosave);

    HxAutosave *autosave = hx_autosave_open(file, &stamp, error);
    if (autosave == NULL)
        return FALSE;

    Opened *opened = g_new(Opened, 1);
    *opened = (Opened){autosave, g_object_ref(file), g_steal_pointer(&stamp)};
    hx_window_leave_game(self, (HxAfterLeaving){enter_opened, opened, opened_free});
    return TRUE;
}

void hx_window_open(HxWindow *self, GFile *file)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *name = hx_document_dup_name(file);
    gboolean is_map =
        hx_name_has_suffix(name, HX_SCENARIO_SUFFIX) || hx_name_has_suffix(name, HX_PIONEERS_SUFFIX);
    gboolean is_rule = hx_name_has_suffix(name, HX_RULE_SUFFIX);

    if (!(is_rule ? import_rules : is_map ? import_scenario : open_game)(self, file, &error))
        show_read_error(self, file, error);
}

static void open_cb(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    hx_files_choose_and_open(self, FALSE);
}

static gboolean drop_cb(HxWindow *self, const GValue *value)
{
    hx_window_open(self, g_value_get_object(value));
    return TRUE;
}

static gboolean save_to(HxWindow *self, GFile *file, char **stamp)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *text = hx_record_dup_save(hx_game_get_record(hx_window_get_game(self)));

    if (!hx_document_write(file, text, stamp, &error)) {
        hx_files_show_write_error(GTK_WIDGET(self), file, error);
        return FALSE;
    }
    hx_files_show_saved(GTK_WIDGET(self), file);
    return TRUE;
}

static void target_chosen_cb(GtkWidget *window, GFile *file, gpointer unused)
{
    HxWindow *self = HX_WINDOW(window);
    char *stamp = NULL;

    if (file == NULL || self->autosave == NULL || !save_to(self, file, &stamp))
        return;
    g_set_object(&self->document, file);
    g_free(self->document_stamp);
    self->document_stamp = stamp;
}

static void save_as_cb(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    g_autofree char *heading = hx_game_dup_heading(hx_window_get_game(self), hx_catalog_current());

    hx_files_choose_game_target(self, heading, target_chosen_cb);
}

static void save_cb(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    HxWindow *self = window;

    if (self->document != NULL)
        save_to(self, self->document, &self->document_stamp);
    else
        save_as_cb(action, parameter, self);
}

static void picture_chosen_cb(GtkWidget *window, GFile *file, gpointer asked_format)
{
    HxGame *game = hx_window_get_game(HX_WINDOW(window));
    g_autoptr(GError) error = NULL;
    HxExportFormat format;

    if (file == NULL || game == NULL)
        return;

    g_autofree char *name = hx_document_dup_name(file);
    if (!hx_export_guess_format(name, &format))
        format = GPOINTER_TO_UINT(asked_format);

    g_autoptr(HxScene) scene = hx_scene_new_for_game(
        hx_game_get_rules(game), hx_seat_view_get_state(hx_hot_seat_get_view(HX_WINDOW(window)->hot_seat)));
    g_autoptr(GBytes) picture = hx_scene_export(scene, format, &error);
    if (picture != NULL && hx_document_write_bytes(file, picture, &error))
        hx_files_show_saved(window, file);
    else
        hx_files_show_write_error(window, file, error);
}

static void format_chosen_cb(GtkWidget *window, const char *suffix, gpointer unused)
{
    HxGame *game = hx_window_get_game(HX_WINDOW(window));
    HxExportFormat format;

    if (game == NULL)
        return;

    g_autofree char *heading = hx_game_dup_heading(game, hx_catalog_current());
    g_autofree char *name = hx_document_suggest_name(heading, suffix);
    g_autofree char *type = g_ascii_strup(suffix + 1, -1);
    HxFileRequest request = {HX_FILE_SAVE, _("Export Board"), name, {{type, suffix + 1}}};

    if (*suffix == '.' && hx_export_guess_format(name, &format))
        hx_choose_file(window, &request, picture_chosen_cb, GUINT_TO_POINTER(format));
}

/* Asked first, because a chooser does not say which of its filters was picked. */
static void export_board_cb(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    HxAlert alert = {
        .heading = _("Export Board"),
        .responses =
            {
                {.id = "cancel", .label = _("_Cancel")},
                {.id = ".pdf", .label = "PDF"},
                {.id = ".svg", .label = "SVG"},
                {.id = ".png", .label = "PNG", .appearance = ADW_RESPONSE_SUGGESTED},
            },
        .default_response = ".png",
    };

    hx_show_alert(self, &alert, format_chosen_cb, NULL);
}

void hx_window_init_files(HxWindow *self)
{
    static const GActionEntry actions[] = {
        {.name = "open", .activate = open_cb},
        {.name = "save", .activate = save_cb},
        {.name = "save-as", .activate = save_as_cb},
        {.name = "export-board", .activate = export_board_cb},
    };
    GtkDropTarget *target = gtk_drop_target_new(G_TYPE_FILE, GDK_ACTION_COPY);

    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(drop_cb), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(target));
}
