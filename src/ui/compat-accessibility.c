/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Gives a screen reader the same names and announcements on old and new GTK. */
#include "ui/compat.h"

#include "ui/screen-reader.h"

/* Announcements */

/* Every screen reader reads a change to the description of what has the focus. So where there are
 * no announcements, the message borrows that description for a moment. */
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

static void announce_by_loan(GtkWindow *window, const char *message)
{
    GtkWidget *focus = gtk_window_get_focus(window);
    GtkAccessible *lender = focus != NULL ? GTK_ACCESSIBLE(focus) : GTK_ACCESSIBLE(window);

    end_loan();
    g_set_weak_pointer(&loan.lender, lender);
    loan.description = dup_description(lender);
    loan.message = g_strdup(message);
    loan.timeout = g_timeout_add_once(LOAN_MS, loan_timeout_cb, NULL);
    set_description(lender, message);
}

void hx_announce(GtkWidget *widget, const char *message)
{
    GtkRoot *window = gtk_widget_get_root(widget);

    if (!GTK_IS_WINDOW(window))
        return;
#if GTK_CHECK_VERSION(4, 14, 0)
    if (gtk_widget_get_mapped(GTK_WIDGET(window)) && hx_screen_reader_hears_announcements()) {
        gtk_accessible_announce(GTK_ACCESSIBLE(window), message, GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
        return;
    }
#endif
    announce_by_loan(GTK_WINDOW(window), message);
}

static void watch_signal(GType type, const char *name, GSignalEmissionHook hook)
{
    g_type_class_unref(g_type_class_ref(type));
    g_signal_add_emission_hook(g_signal_lookup(name, type), 0, hook, NULL, NULL);
}

#if GTK_CHECK_VERSION(4, 12, 0)

/* New GTK has buttons, drop-downs and rows labelled by their own parts, which overrides a name. */

static void prefer_own_name(GtkAccessible *accessible)
{
    if (gtk_test_accessible_has_property(accessible, GTK_ACCESSIBLE_PROPERTY_LABEL) &&
        gtk_test_accessible_has_relation(accessible, GTK_ACCESSIBLE_RELATION_LABELLED_BY))
        gtk_accessible_reset_relation(accessible, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
}

/* A menu item is labelled by a part that it hides from screen readers, so it has no name at all. */
static void name_menu_item(GtkWidget *item)
{
    for (GtkWidget *child = gtk_widget_get_first_child(item); child != NULL;
         child = gtk_widget_get_next_sibling(child)) {
        if (GTK_IS_LABEL(child)) {
            gtk_accessible_update_property(GTK_ACCESSIBLE(item), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                           gtk_label_get_text(GTK_LABEL(child)), -1);
            return;
        }
    }
}

static gboolean mapped_cb(GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer unused)
{
    GtkWidget *widget = g_value_get_object(&values[0]);

    if (g_str_equal(G_OBJECT_TYPE_NAME(widget), "GtkModelButton"))
        name_menu_item(widget);
    prefer_own_name(GTK_ACCESSIBLE(widget));
    return TRUE;
}

static gboolean context_changed_cb(GSignalInvocationHint *hint, guint n_values, const GValue *values,
                                   gpointer unused)
{
    prefer_own_name(gtk_at_context_get_accessible(g_value_get_object(&values[0])));
    return TRUE;
}

void hx_compat_set_up(void)
{
    watch_signal(GTK_TYPE_WIDGET, "map", mapped_cb);
    watch_signal(GTK_TYPE_AT_CONTEXT, "state-change", context_changed_cb);
}

#else

/* Old GTK shows a screen reader what a stack or a revealer hides, secrets included. */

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
    watch_signal(GTK_TYPE_WIDGET, "map", mapping_changed_cb);
    watch_signal(GTK_TYPE_WIDGET, "unmap", mapping_changed_cb);
}

#endif
