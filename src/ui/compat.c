/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/compat.h"

#include "config.h"

/* A question on its way to the user. */
typedef struct {
    GWeakRef parent;
    GCallback callback;
    gpointer user_data;
} Pending;

static Pending *pending_new(GtkWidget *parent, GCallback callback, gpointer user_data)
{
    Pending *self = g_new0(Pending, 1);

    g_weak_ref_init(&self->parent, parent);
    self->callback = callback;
    self->user_data = user_data;
    return self;
}

static void pending_free(gpointer data)
{
    Pending *self = data;

    g_weak_ref_clear(&self->parent);
    g_free(self);
}

/* The widget that asked, if it still wants the answer; NULL from the second call on. */
static GtkWidget *pending_steal_parent(Pending *self)
{
    g_autoptr(GtkWidget) parent = g_weak_ref_get(&self->parent);

    g_weak_ref_set(&self->parent, NULL);
    if (parent == NULL || self->callback == NULL || gtk_widget_get_root(parent) == NULL)
        return NULL;
    return g_steal_pointer(&parent);
}

static GtkWindow *get_window(GtkWidget *widget)
{
    GtkRoot *root = gtk_widget_get_root(widget);
    return GTK_IS_WINDOW(root) ? GTK_WINDOW(root) : NULL;
}

/* Files */

static void deliver_file(Pending *pending, GFile *file)
{
    g_autoptr(GtkWidget) parent = pending_steal_parent(pending);

    if (parent != NULL)
        ((HxFileCallback) pending->callback)(parent, file, pending->user_data);
    pending_free(pending);
}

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

#if GTK_CHECK_VERSION(4, 10, 0)

static void file_opened_cb(GObject *dialog, GAsyncResult *result, gpointer pending)
{
    g_autoptr(GFile) file = gtk_file_dialog_open_finish(GTK_FILE_DIALOG(dialog), result, NULL);
    deliver_file(pending, file);
}

static void file_saved_cb(GObject *dialog, GAsyncResult *result, gpointer pending)
{
    g_autoptr(GFile) file = gtk_file_dialog_save_finish(GTK_FILE_DIALOG(dialog), result, NULL);
    deliver_file(pending, file);
}

static void run_chooser(GtkWindow *window, const HxFileRequest *request, const char *name, Pending *pending)
{
    g_autoptr(GtkFileDialog) dialog = gtk_file_dialog_new();
    g_autoptr(GListModel) filters = dup_filters(request);

    if (request->title != NULL)
        gtk_file_dialog_set_title(dialog, request->title);
    if (g_list_model_get_n_items(filters) > 0)
        gtk_file_dialog_set_filters(dialog, filters);
    if (request->action == HX_FILE_SAVE) {
        gtk_file_dialog_set_initial_name(dialog, name);
        gtk_file_dialog_save(dialog, window, NULL, file_saved_cb, pending);
    } else {
        gtk_file_dialog_open(dialog, window, NULL, file_opened_cb, pending);
    }
}

#else

static void chooser_response_cb(GtkFileChooser *chooser, int response, Pending *pending)
{
    g_autoptr(GFile) file = response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(chooser) : NULL;

    deliver_file(pending, file);
    g_object_unref(chooser);
}

static void run_chooser(GtkWindow *window, const HxFileRequest *request, const char *name, Pending *pending)
{
    gboolean saving = request->action == HX_FILE_SAVE;
    GtkFileChooserNative *chooser = gtk_file_chooser_native_new(
        request->title, window, saving ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL,
        NULL);
    g_autoptr(GListModel) filters = dup_filters(request);

    for (guint i = 0; i < g_list_model_get_n_items(filters); i++) {
        g_autoptr(GtkFileFilter) filter = g_list_model_get_item(filters, i);
        gtk_file_chooser_add_filter(GTK_FILE_CHOOSER(chooser), filter);
    }
    if (saving && name != NULL)
        gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(chooser), name);
    g_signal_connect(chooser, "response", G_CALLBACK(chooser_response_cb), pending);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

#endif

void hx_choose_file(GtkWidget *parent, const HxFileRequest *request, HxFileCallback callback,
                    gpointer user_data)
{
    g_return_if_fail(GTK_IS_WIDGET(parent));

    /* The name comes from a game's title, which must not choose the folder. */
    g_autofree char *name = g_strdup(request->initial_name);
    if (name != NULL)
        g_strdelimit(name, "/", '-');
    run_chooser(get_window(parent), request, name, pending_new(parent, G_CALLBACK(callback), user_data));
}

/* Alerts and About: libadwaita 1.5 renamed both, and kept their properties. */

#if ADW_CHECK_VERSION(1, 5, 0)

#define ALERT_TYPE ADW_TYPE_ALERT_DIALOG
#define ABOUT_TYPE ADW_TYPE_ABOUT_DIALOG
#define alert_add_response adw_alert_dialog_add_response
#define alert_set_response_appearance adw_alert_dialog_set_response_appearance
#define about_add_credit_section adw_about_dialog_add_credit_section

static void present_dialog(gpointer dialog, GtkWidget *parent)
{
    adw_dialog_present(dialog, parent);
}

#else

#define ALERT_TYPE ADW_TYPE_MESSAGE_DIALOG
#define ABOUT_TYPE ADW_TYPE_ABOUT_WINDOW
#define alert_add_response adw_message_dialog_add_response
#define alert_set_response_appearance adw_message_dialog_set_response_appearance
#define about_add_credit_section adw_about_window_add_credit_section

static void present_dialog(gpointer dialog, GtkWidget *parent)
{
    gtk_window_set_transient_for(dialog, get_window(parent));
    gtk_window_set_destroy_with_parent(dialog, TRUE);
    gtk_window_present(dialog);
}

#endif

static void alert_response_cb(GObject *dialog, const char *response, Pending *pending)
{
    g_autoptr(GtkWidget) parent = pending_steal_parent(pending);

    if (parent != NULL)
        ((HxAlertCallback) pending->callback)(parent, response, pending->user_data);
}

void hx_show_alert(GtkWidget *parent, const HxAlert *alert, HxAlertCallback callback, gpointer user_data)
{
    g_return_if_fail(GTK_IS_WIDGET(parent));
    g_return_if_fail(alert->responses[0].id != NULL);

    const char *first = alert->responses[0].id;
    gpointer dialog =
        g_object_new(ALERT_TYPE, "heading", alert->heading, "body", alert->body != NULL ? alert->body : "",
                     "extra-child", alert->extra_child, NULL);
    Pending *pending = pending_new(parent, G_CALLBACK(callback), user_data);

    for (guint i = 0; i < G_N_ELEMENTS(alert->responses) && alert->responses[i].id != NULL; i++) {
        alert_add_response(dialog, alert->responses[i].id, alert->responses[i].label);
        alert_set_response_appearance(dialog, alert->responses[i].id, alert->responses[i].appearance);
    }
    g_object_set(dialog, "close-response", first, "default-response",
                 alert->default_response != NULL ? alert->default_response : first, NULL);
    g_object_set_data_full(dialog, "hx-pending", pending, pending_free);
    /* The extra child has to outlive the window's contents, which go before the response comes. */
    if (alert->extra_child != NULL)
        g_object_set_data_full(dialog, "hx-extra-child", g_object_ref(alert->extra_child), g_object_unref);
    g_signal_connect(dialog, "response", G_CALLBACK(alert_response_cb), pending);
    present_dialog(dialog, parent);
}

static void set_text(gpointer object, const char *property, const char *text)
{
    if (text != NULL)
        g_object_set(object, property, text, NULL);
}

void hx_show_about(GtkWidget *parent, const HxAbout *about)
{
    g_return_if_fail(GTK_IS_WIDGET(parent));

    gpointer dialog = g_object_new(ABOUT_TYPE, "application-icon", HX_APP_ID, "version", HX_VERSION,
                                   "license-type", GTK_LICENSE_GPL_3_0, NULL);
    g_autofree char *comments = about->comments != NULL ? g_markup_escape_text(about->comments, -1) : NULL;
    g_autofree char *copyright = about->copyright != NULL ? g_markup_escape_text(about->copyright, -1) : NULL;

    set_text(dialog, "application-name", about->name);
    set_text(dialog, "developer-name", about->developer);
    set_text(dialog, "comments", comments);
    set_text(dialog, "copyright", copyright);
    set_text(dialog, "translator-credits", about->translator_credits);
    for (guint i = 0; i < G_N_ELEMENTS(about->credits) && about->credits[i].name != NULL; i++)
        about_add_credit_section(dialog, about->credits[i].name, (const char **) about->credits[i].people);
    present_dialog(dialog, parent);
}

/* Announcements */

#if GTK_CHECK_VERSION(4, 14, 0)

void hx_announce(GtkWidget *widget, const char *message)
{
    GtkWindow *window = get_window(widget);

    if (window != NULL && gtk_widget_get_mapped(GTK_WIDGET(window)))
        gtk_accessible_announce(GTK_ACCESSIBLE(window), message, GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
}

#else

/* There are no announcements yet, but a screen reader reads a change to the description of what
 * has the focus. So the message borrows that description for a moment. */
#define LOAN_MS 1000

static struct {
    GtkAccessible *lender; /* weak */
    char *description;
    char *message;
    guint timeout;
} loan;

static char *dup_description(GtkAccessible *accessible)
{
    if (!gtk_test_accessible_has_property(accessible, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION))
        return NULL;
    /* The only getter there is: it returns the value if that differs from the given one. */
    return gtk_test_accessible_check_property(accessible, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "");
}

static void set_description(GtkAccessible *accessible, const char *text)
{
    gtk_accessible_update_property(accessible, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text != NULL ? text : "",
                                   -1);
}

static void end_loan(void)
{
    if (loan.lender != NULL) {
        g_autofree char *now = dup_description(loan.lender);
        if (g_strcmp0(now, loan.message) == 0)
            set_description(loan.lender, loan.description);
    }
    g_clear_weak_pointer(&loan.lender);
    g_clear_pointer(&loan.description, g_free);
    g_clear_pointer(&loan.message, g_free);
    g_clear_handle_id(&loan.timeout, g_source_remove);
}

static void loan_timeout_cb(gpointer unused)
{
    loan.timeout = 0;
    end_loan();
}

void hx_announce(GtkWidget *widget, const char *message)
{
    GtkWindow *window = get_window(widget);
    if (window == NULL)
        return;

    GtkWidget *focus = gtk_window_get_focus(window);
    GtkAccessible *lender = focus != NULL ? GTK_ACCESSIBLE(focus) : GTK_ACCESSIBLE(window);

    end_loan();
    g_set_weak_pointer(&loan.lender, lender);
    loan.description = dup_description(lender);
    loan.message = g_strdup(message);
    loan.timeout = g_timeout_add_once(LOAN_MS, loan_timeout_cb, NULL);
    set_description(lender, message);
}

#endif

/* Old GTK shows a screen reader what a stack or a revealer hides, secrets included. */

#if GTK_CHECK_VERSION(4, 12, 0)

void hx_compat_set_up(void)
{
}

#else

G_DEFINE_QUARK(hx_concealed, concealed)

static void sync_hidden_state(GtkWidget *widget)
{
    gboolean concealed = !gtk_widget_get_child_visible(widget);

    if (!concealed && g_object_get_qdata(G_OBJECT(widget), concealed_quark()) == NULL)
        return;
    g_object_set_qdata(G_OBJECT(widget), concealed_quark(), concealed ? widget : NULL);
    gtk_accessible_update_state(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_STATE_HIDDEN,
                                concealed || !gtk_widget_get_visible(widget), -1);
}

static void sync_children(GtkWidget *parent)
{
    for (GtkWidget *child = gtk_widget_get_first_child(parent); child != NULL;
         child = gtk_widget_get_next_sibling(child))
        sync_hidden_state(child);
}

static gboolean mapping_changed_cb(GSignalInvocationHint *hint, guint n_values, const GValue *values,
                                   gpointer unused)
{
    GtkWidget *widget = g_value_get_object(&values[0]);
    GtkWidget *parent = gtk_widget_get_parent(widget);

    if (GTK_IS_STACK(parent))
        sync_children(parent);
    else
        sync_hidden_state(widget);
    sync_children(widget);
    return TRUE;
}

void hx_compat_set_up(void)
{
    g_type_class_unref(g_type_class_ref(GTK_TYPE_WIDGET));
    g_signal_add_emission_hook(g_signal_lookup("map", GTK_TYPE_WIDGET), 0, mapping_changed_cb, NULL, NULL);
    g_signal_add_emission_hook(g_signal_lookup("unmap", GTK_TYPE_WIDGET), 0, mapping_changed_cb, NULL, NULL);
}

#endif

/* Style */

void hx_widget_get_color(GtkWidget *widget, GdkRGBA *color)
{
#if GTK_CHECK_VERSION(4, 10, 0)
    gtk_widget_get_color(widget, color);
#else
    gtk_style_context_get_color(gtk_widget_get_style_context(widget), color);
#endif
}

double hx_widget_get_scale(GtkWidget *widget)
{
#if GTK_CHECK_VERSION(4, 12, 0)
    GtkNative *native = gtk_widget_get_native(widget);
    GdkSurface *surface = native != NULL ? gtk_native_get_surface(native) : NULL;
    if (surface != NULL)
        return gdk_surface_get_scale(surface);
#endif
    return gtk_widget_get_scale_factor(widget);
}
