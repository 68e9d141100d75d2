/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The file chooser of old and new GTK, and the suffix that neither adds. */
#include "ui/compat.h"

#include "base/text.h"

#include <glib/gi18n.h>

/* A request on its way to the user. It owns its strings. */
typedef struct {
    GWeakRef parent;
    HxFileCallback callback;
    gpointer user_data;
    gboolean saving;
    char *title;
    GListModel *filters;
    char *suffix;  /* with its dot; NULL if the name is taken as it is */
    GFile *target; /* while the user is asked whether to replace it */
} Choice;

static void run_chooser(Choice *self, GtkWindow *window, const char *name);

static void choice_free(gpointer data)
{
    Choice *self = data;

    g_weak_ref_clear(&self->parent);
    g_free(self->title);
    g_object_unref(self->filters);
    g_free(self->suffix);
    g_clear_object(&self->target);
    g_free(self);
}

static void deliver(Choice *self, GtkWidget *parent, GFile *file)
{
    self->callback(parent, file, self->user_data);
    choice_free(self);
}

static void replace_answered_cb(GtkWidget *parent, const char *response, gpointer unused)
{
    Choice *self = g_object_steal_data(G_OBJECT(parent), "hx-file-choice");

    if (self != NULL)
        deliver(self, parent, g_str_equal(response, "replace") ? self->target : NULL);
}

static void ask_to_replace(Choice *self, GtkWidget *parent, const char *name)
{
    g_autofree char *shown = g_filename_display_name(name);
    /* Translators: {file} is a file's name. */
    g_autofree char *heading = hx_text_fill(_("Replace “{file}”?"), "file", shown, NULL);
    HxAlert alert = {
        .heading = heading,
        .body = _("A file of that name is already in this folder."),
        .responses = {{.id = "cancel", .label = _("_Cancel")},
                      {"replace", _("_Replace"), ADW_RESPONSE_DESTRUCTIVE}},
    };

    g_object_set_data_full(G_OBJECT(parent), "hx-file-choice", self, choice_free);
    hx_show_alert(parent, &alert, replace_answered_cb, NULL);
}

/* The document portal grants one name. A file written beside it never reaches the user's folder. */
static gboolean is_from_portal(GFile *file)
{
    g_autoptr(GFile) documents = g_file_new_build_filename(g_get_user_runtime_dir(), "doc", NULL);

    return g_file_has_prefix(file, documents) || g_file_test("/.flatpak-info", G_FILE_TEST_EXISTS);
}

static void add_suffix(Choice *self, GtkWidget *parent, GFile *file)
{
    g_autofree char *typed = g_file_get_basename(file);
    g_autofree char *name = g_strconcat(typed, self->suffix, NULL);
    g_autoptr(GFile) folder = g_file_get_parent(file);

    if (folder == NULL || is_from_portal(file)) {
        g_autofree char *shown = g_filename_display_name(name);

        /* Only once: whoever takes the suffix off again means it. */
        g_clear_pointer(&self->suffix, g_free);
        run_chooser(self, GTK_WINDOW(gtk_widget_get_root(parent)), shown);
        return;
    }
    self->target = g_file_get_child(folder, name);
    if (g_file_query_file_type(self->target, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL) !=
        G_FILE_TYPE_UNKNOWN)
        ask_to_replace(self, parent, name);
    else
        deliver(self, parent, self->target);
}

static gboolean has_suffix(GFile *file, const char *suffix)
{
    g_autofree char *name = g_file_get_basename(file);
    const char *dot = strrchr(name, '.');

    return dot != NULL && g_ascii_strcasecmp(dot, suffix) == 0;
}

/* `failure` says why there is no file, unless the user cancelled. */
static void chooser_closed(Choice *self, GFile *file, const char *failure)
{
    g_autoptr(GtkWidget) parent = g_weak_ref_get(&self->parent);

    if (parent == NULL || gtk_widget_get_root(parent) == NULL) {
        choice_free(self);
        return;
    }
    if (failure != NULL) {
        HxAlert alert = {.heading = _("Could Not Choose a File"),
                         .body = failure,
                         .responses = {{.id = "close", .label = _("_Close")}}};

        hx_show_alert(parent, &alert, NULL, NULL);
    }
    if (file != NULL && self->suffix != NULL && !has_suffix(file, self->suffix))
        add_suffix(self, parent, file);
    else
        deliver(self, parent, file);
}

#if GTK_CHECK_VERSION(4, 10, 0)

static void dialog_finished_cb(GObject *dialog, GAsyncResult *result, gpointer data)
{
    Choice *self = data;
    g_autoptr(GError) error = NULL;
    g_autoptr(GFile) file = self->saving
                                ? gtk_file_dialog_save_finish(GTK_FILE_DIALOG(dialog), result, &error)
                                : gtk_file_dialog_open_finish(GTK_FILE_DIALOG(dialog), result, &error);
    gboolean failed = error != NULL &&
                      !g_error_matches(error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_DISMISSED) &&
                      !g_error_matches(error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_CANCELLED);

    chooser_closed(self, file, failed ? error->message : NULL);
}

static void run_chooser(Choice *self, GtkWindow *window, const char *name)
{
    g_autoptr(GtkFileDialog) dialog = gtk_file_dialog_new();

    if (self->title != NULL)
        gtk_file_dialog_set_title(dialog, self->title);
    if (g_list_model_get_n_items(self->filters) > 0)
        gtk_file_dialog_set_filters(dialog, self->filters);
    if (self->saving) {
        gtk_file_dialog_set_initial_name(dialog, name);
        gtk_file_dialog_save(dialog, window, NULL, dialog_finished_cb, self);
    } else {
        gtk_file_dialog_open(dialog, window, NULL, dialog_finished_cb, self);
    }
}

#else

static void chooser_response_cb(GtkFileChooser *chooser, int response, Choice *self)
{
    gboolean accepted = response == GTK_RESPONSE_ACCEPT;
    g_autoptr(GFile) file = accepted ? gtk_file_chooser_get_file(chooser) : NULL;

    chooser_closed(self, file, accepted && file == NULL ? _("The file chooser gave no file.") : NULL);
    g_object_unref(chooser);
}

static void run_chooser(Choice *self, GtkWindow *window, const char *name)
{
    GtkFileChooserNative *chooser = gtk_file_chooser_native_new(
        self->title, window, self->saving ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL,
        NULL);

    for (guint i = 0; i < g_list_model_get_n_items(self->filters); i++) {
        g_autoptr(GtkFileFilter) filter = g_list_model_get_item(self->filters, i);
        gtk_file_chooser_add_filter(GTK_FILE_CHOOSER(chooser), filter);
    }
    if (self->saving && name != NULL)
        gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(chooser), name);
    g_signal_connect(chooser, "response", G_CALLBACK(chooser_response_cb), self);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

#endif

static GListModel *dup_filters(const HxFileRequest *request)
{
    GListStore *filters = g_list_store_new(GTK_TYPE_FILE_FILTER);

    for (guint i = 0; i < G_N_ELEMENTS(request->types) && request->types[i].name != NULL; i++) {
        g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
        gtk_file_filter_set_name(filter, request->types[i].name);
        if (request->types[i].suffix != NULL)
            gtk_file_filter_add_suffix(filter, request->types[i].suffix);
        else
            gtk_file_filter_add_pattern(filter, "*");
        g_list_store_append(filters, filter);
    }
    return G_LIST_MODEL(filters);
}

void hx_choose_file(GtkWidget *parent, const HxFileRequest *request, HxFileCallback callback,
                    gpointer user_data)
{
    g_return_if_fail(GTK_IS_WIDGET(parent));

    Choice *self = g_new0(Choice, 1);
    g_autofree char *name = g_strdup(request->initial_name);

    g_weak_ref_init(&self->parent, parent);
    self->callback = callback;
    self->user_data = user_data;
    self->saving = request->action == HX_FILE_SAVE;
    self->title = g_strdup(request->title);
    self->filters = dup_filters(request);
    if (self->saving && request->types[0].suffix != NULL)
        self->suffix = g_strconcat(".", request->types[0].suffix, NULL);
    /* The name comes from a game's title, which must not choose the folder. */
    if (name != NULL)
        g_strdelimit(name, "/", '-');
    run_chooser(self, GTK_WINDOW(gtk_widget_get_root(parent)), name);
}
