/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/form.h"

#include "ui/compat.h"

GtkWidget *hx_label_new(const char *text, const char *css_class)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                    PANGO_WRAP_WORD_CHAR, "xalign", 0.0F, NULL);
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();

    /* An added hyphen can stick out of its line, and then GTK 4.8 measures the label inconsistently. */
    pango_attr_list_insert(attributes, pango_attr_insert_hyphens_new(FALSE));
    gtk_label_set_attributes(GTK_LABEL(label), attributes);
    if (css_class)
        gtk_widget_add_css_class(label, css_class);
    return label;
}

GtkWidget *hx_box_add_list(gpointer box, const char *heading)
{
    GtkWidget *list = gtk_list_box_new();

    if (heading) {
        gtk_box_append(box, hx_label_new(heading, "hx-wizard-heading"));
        hx_accessible_set_name(list, heading);
    }
    gtk_list_box_set_selection_mode(GTK_LIST_BOX(list), GTK_SELECTION_NONE);
    gtk_widget_add_css_class(list, "boxed-list");
    gtk_box_append(box, list);
    return list;
}

GtkWidget *hx_list_add_row(GtkWidget *list, const char *title, const char *subtitle, GtkWidget *control)
{
    AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "focusable", FALSE, NULL);

    adw_preferences_row_set_title(ADW_PREFERENCES_ROW(row), title);
    if (subtitle) {
        adw_action_row_set_subtitle(row, subtitle);
        gtk_accessible_update_property(GTK_ACCESSIBLE(control), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, subtitle,
                                       -1);
    }
    gtk_widget_set_valign(control, GTK_ALIGN_CENTER);
    if (GTK_IS_CHECK_BUTTON(control))
        adw_action_row_add_prefix(row, control);
    else
        adw_action_row_add_suffix(row, control);
    adw_action_row_set_activatable_widget(row, control);
    gtk_list_box_append(GTK_LIST_BOX(list), GTK_WIDGET(row));
    return GTK_WIDGET(row);
}

GtkWidget *hx_icon_button_new(const char *icon, const char *name)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", name, "valign",
                                     GTK_ALIGN_CENTER, NULL);

    gtk_widget_add_css_class(button, "flat");
    gtk_widget_add_css_class(button, "hx-icon-button");
    hx_accessible_set_name(button, name);
    return button;
}

static gboolean restate_cb(GtkWidget *toggle, GdkFrameClock *clock, gpointer data)
{
    gtk_accessible_update_state(GTK_ACCESSIBLE(toggle), GTK_ACCESSIBLE_STATE_CHECKED,
                                gtk_switch_get_active(GTK_SWITCH(toggle)), -1);
    return G_SOURCE_REMOVE;
}

void hx_switch_restate(GtkWidget *toggle)
{
    gtk_widget_add_tick_callback(toggle, restate_cb, NULL, NULL);
}

void hx_label_show_refusal(GtkWidget *label, const char *reason)
{
    gtk_label_set_text(GTK_LABEL(label), reason ? reason : "");
    gtk_widget_set_visible(label, reason != NULL);
    if (reason)
        hx_announce(label, reason);
}

void hx_accessible_set_name(gpointer accessible, const char *name)
{
    gtk_accessible_reset_relation(accessible, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    gtk_accessible_update_property(accessible, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}
