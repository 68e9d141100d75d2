/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Alerts, About and style on old and new GTK. */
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
    gtk_window_set_transient_for(dialog, GTK_WINDOW(gtk_widget_get_root(parent)));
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
