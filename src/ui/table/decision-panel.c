/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/table/decision-panel.h"

#include "ui/table/panel-section.h"
#include "ui/table/widget-helpers.h"

struct _HxDecisionPanel {
    AdwBin parent_instance;
    GListModel *groups;
    GtkWidget *sections;
};

G_DEFINE_FINAL_TYPE(HxDecisionPanel, hx_decision_panel, ADW_TYPE_BIN)

/* The list changes only at its end. */
static void groups_changed_cb(HxDecisionPanel *self, guint position, guint n_removed, guint n_added)
{
    for (guint i = 0; i < n_removed; i++)
        gtk_box_remove(GTK_BOX(self->sections), gtk_widget_get_last_child(self->sections));
    for (guint i = 0; i < n_added; i++) {
        g_autoptr(HxOptionGroup) group = g_list_model_get_item(self->groups, position + i);

        gtk_box_append(GTK_BOX(self->sections), hx_panel_section_new(group));
    }
    gtk_widget_set_visible(GTK_WIDGET(self), position + n_added > 0);
}

HxDecisionPanel *hx_decision_panel_new(HxMoveInput *input)
{
    HxDecisionPanel *self =
        g_object_new(HX_TYPE_DECISION_PANEL, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);

    self->groups = hx_move_input_get_panel(input);
    g_signal_connect_object(self->groups, "items-changed", G_CALLBACK(groups_changed_cb), self,
                            G_CONNECT_SWAPPED);
    groups_changed_cb(self, 0, 0, g_list_model_get_n_items(self->groups));
    return self;
}

gboolean hx_decision_panel_focus_first(HxDecisionPanel *self)
{
    for (GtkWidget *each = gtk_widget_get_first_child(self->sections); each != NULL;
         each = gtk_widget_get_next_sibling(each)) {
        HxOptionList *options = hx_panel_section_get_options(HX_PANEL_SECTION(each));

        if (hx_option_list_focus(options, HX_TONE_SUGGESTED) || hx_option_list_focus(options, -1))
            return TRUE;
    }
    return FALSE;
}

char *hx_decision_panel_dup_text(HxDecisionPanel *self)
{
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < g_list_model_get_n_items(self->groups); i++) {
        g_autoptr(HxOptionGroup) group = g_list_model_get_item(self->groups, i);
        const HxHeading *heading = hx_option_group_get_heading(group);
        const char *parts[] = {heading->title, heading->cards_name, heading->aside, heading->note};

        for (guint j = 0; j < G_N_ELEMENTS(parts); j++)
            hx_text_append_sentence(text, parts[j]);
    }
    return g_string_free(text, FALSE);
}

static void hx_decision_panel_class_init(HxDecisionPanelClass *klass)
{
}

static void hx_decision_panel_init(HxDecisionPanel *self)
{
    self->sections = hx_styled_box_new(GTK_ORIENTATION_VERTICAL, "sections");
    adw_bin_set_child(ADW_BIN(self), hx_scroller_new(self->sections));
    gtk_widget_add_css_class(GTK_WIDGET(self), "table-panel");
    gtk_widget_add_css_class(GTK_WIDGET(self), "decision");
}
