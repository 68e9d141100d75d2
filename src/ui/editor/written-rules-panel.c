/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The written rules that a scenario can carry, as a list of switches to search. */
#include "ui/editor/editor-widgets.h"
#include "ui/widgets/form.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE(HxWrittenRulesPanel, hx_written_rules_panel, HX, WRITTEN_RULES_PANEL, GtkBox)

struct _HxWrittenRulesPanel {
    GtkBox parent_instance;
    HxScenarioDocument *document;
    GtkWidget *search, *list;
    GPtrArray *rules, *switches; /* in the order of the rows; NULL until the list is first shown */
    gboolean refreshing;
};

G_DEFINE_FINAL_TYPE(HxWrittenRulesPanel, hx_written_rules_panel, GTK_TYPE_BOX)

static void refresh(HxWrittenRulesPanel *self)
{
    const HxRuleList *on = &hx_scenario_document_get_scenario(self->document)->written;

    self->refreshing = TRUE;
    for (guint i = 0; self->rules && i < self->rules->len; i++) {
        const HxMechanic *rule = self->rules->pdata[i];

        gtk_switch_set_active(self->switches->pdata[i], hx_rule_list_find(on, rule->name) == rule);
    }
    self->refreshing = FALSE;
}

static void switched_cb(HxWrittenRulesPanel *self, GParamSpec *property, GtkSwitch *toggle)
{
    guint index;

    if (self->refreshing || !g_ptr_array_find(self->switches, toggle, &index))
        return;
    hx_scenario_document_switch_rule(self->document, self->rules->pdata[index],
                                     gtk_switch_get_active(toggle));
    refresh(self);
}

static gboolean matches_cb(GtkListBoxRow *row, gpointer data)
{
    HxWrittenRulesPanel *self = data;
    g_autofree char *text = g_strjoin(" ", adw_preferences_row_get_title(ADW_PREFERENCES_ROW(row)),
                                      adw_action_row_get_subtitle(ADW_ACTION_ROW(row)), NULL);

    return g_str_match_string(gtk_editable_get_text(GTK_EDITABLE(self->search)), text, TRUE);
}

static void hx_written_rules_panel_map(GtkWidget *widget)
{
    HxWrittenRulesPanel *self = HX_WRITTEN_RULES_PANEL(widget);

    GTK_WIDGET_CLASS(hx_written_rules_panel_parent_class)->map(widget);
    if (self->rules)
        return;
    self->rules = hx_scenario_document_dup_written_rules(self->document);
    for (guint i = 0; i < self->rules->len; i++) {
        const HxMechanic *rule = self->rules->pdata[i];
        const HxCatalog *catalog = hx_catalog_current();
        GtkWidget *toggle = gtk_switch_new();

        g_ptr_array_add(self->switches, toggle);
        hx_list_add_row(self->list, T_(catalog, rule->title), T_(catalog, rule->summary), toggle);
        g_signal_connect_swapped(toggle, "notify::active", G_CALLBACK(switched_cb), self);
    }
    gtk_list_box_set_filter_func(GTK_LIST_BOX(self->list), matches_cb, self, NULL);
    refresh(self);
}

static void hx_written_rules_panel_finalize(GObject *object)
{
    HxWrittenRulesPanel *self = HX_WRITTEN_RULES_PANEL(object);

    g_object_unref(self->document);
    g_clear_pointer(&self->rules, g_ptr_array_unref);
    g_ptr_array_unref(self->switches);
    G_OBJECT_CLASS(hx_written_rules_panel_parent_class)->finalize(object);
}

static void hx_written_rules_panel_class_init(HxWrittenRulesPanelClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = hx_written_rules_panel_finalize;
    GTK_WIDGET_CLASS(klass)->map = hx_written_rules_panel_map;
}

static void hx_written_rules_panel_init(HxWrittenRulesPanel *self)
{
    self->switches = g_ptr_array_new();
    self->search = gtk_search_entry_new();
    hx_accessible_set_name(self->search, _("Search rules"));
    gtk_box_append(GTK_BOX(self), self->search);
    self->list = hx_box_add_list(self, NULL);
    g_signal_connect_object(self->search, "search-changed", G_CALLBACK(gtk_list_box_invalidate_filter),
                            self->list, G_CONNECT_SWAPPED);
}

GtkWidget *hx_written_rules_panel_new(HxScenarioDocument *document)
{
    HxWrittenRulesPanel *self = g_object_new(hx_written_rules_panel_get_type(), "orientation",
                                             GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);

    self->document = g_object_ref(document);
    g_signal_connect_object(document, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}
