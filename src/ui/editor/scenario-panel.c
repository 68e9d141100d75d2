/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The editor's form for a scenario's name, players and rules. */
#include "play/layout-words.h"
#include "play/rule-groups.h"
#include "ui/editor/editor-widgets.h"
#include "ui/widgets/form.h"
#include "ui/widgets/rule-chooser.h"
#include "variants/catalogue.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE(HxScenarioPanel, hx_scenario_panel, HX, SCENARIO_PANEL, GtkBox)

struct _HxScenarioPanel {
    GtkBox parent_instance;
    HxScenarioDocument *document;
    gboolean refreshing;
    GtkWidget *name, *description, *written;
    GtkWidget *map_section, *map_switches[HX_N_MECHANICS];
    GtkWidget *switches[HX_N_MECHANICS]; /* by id; NULL for what is no switch */
};

G_DEFINE_FINAL_TYPE(HxScenarioPanel, hx_scenario_panel, GTK_TYPE_BOX)

static void show_text(GtkWidget *entry, const char *text)
{
    if (!g_str_equal(gtk_editable_get_text(GTK_EDITABLE(entry)), text))
        gtk_editable_set_text(GTK_EDITABLE(entry), text);
}

static void refresh(HxScenarioPanel *self)
{
    const HxScenario *scenario = hx_scenario_document_get_scenario(self->document);
    const HxMap *map = hx_scenario_document_get_map(self->document);
    HxRulesSpec spec = hx_scenario_document_get_spec(self->document);

    self->refreshing = TRUE;
    show_text(self->name, scenario->name);
    show_text(self->description, scenario->description);
    gtk_widget_set_visible(self->map_section, scenario->n_maps > 1 || map->rules != 0);
    for (guint id = 0; id < HX_N_MECHANICS; id++)
        if (self->map_switches[id])
            gtk_switch_set_active(GTK_SWITCH(self->map_switches[id]),
                                  !!(map->rules & hx_rule_bit(hx_catalogue[id])));
    for (guint id = 0; id < HX_N_MECHANICS; id++)
        if (self->switches[id])
            gtk_switch_set_active(GTK_SWITCH(self->switches[id]), hx_rules_spec_has(&spec, hx_catalogue[id]));
    hx_rule_chooser_show(HX_RULE_CHOOSER(self->written), scenario->written.at, scenario->unused.at);
    self->refreshing = FALSE;
}

static void text_changed_cb(HxScenarioPanel *self, GtkWidget *entry)
{
    const char *text = gtk_editable_get_text(GTK_EDITABLE(entry));

    if (self->refreshing)
        return;
    if (entry == self->name)
        hx_scenario_document_set_name(self->document, text);
    else
        hx_scenario_document_set_description(self->document, text);
}

static void switched_cb(HxScenarioPanel *self, GParamSpec *property, GtkWidget *toggle)
{
    gboolean on = gtk_switch_get_active(GTK_SWITCH(toggle));
    guint id = 0;

    if (self->refreshing)
        return;
    while (self->switches[id] != toggle && self->map_switches[id] != toggle)
        id++;
    if (self->switches[id] == toggle)
        hx_scenario_document_switch_rule(self->document, hx_catalogue[id], on);
    else
        hx_scenario_document_switch_map_rule(self->document, hx_catalogue[id], on);
    /* A rule that the map implies stays on. */
    refresh(self);
}

static void written_switched_cb(HxScenarioPanel *self, const HxMechanic *rule, gboolean on)
{
    hx_scenario_document_switch_rule(self->document, rule, on);
    refresh(self);
}

static GtkWidget *add_entry(HxScenarioPanel *self, const char *title, gsize size)
{
    GtkWidget *entry = gtk_entry_new();

    /* A character takes up to four bytes. */
    gtk_entry_set_max_length(GTK_ENTRY(entry), (int) (size - 1) / 4);
    hx_accessible_set_name(entry, title);
    g_signal_connect_swapped(entry, "changed", G_CALLBACK(text_changed_cb), self);
    gtk_box_append(GTK_BOX(self), hx_label_new(title, "hx-wizard-heading"));
    gtk_box_append(GTK_BOX(self), entry);
    return entry;
}

static void add_layout(HxScenarioPanel *self)
{
    const char *centres[HX_N_CENTRES] = {0}, *orders[HX_N_DISC_ORDERS] = {0};
    GtkWidget *list = hx_box_add_list(self, _("Shuffled Hexes"));

    for (guint centre = 1; centre < HX_N_CENTRES; centre++)
        centres[centre - 1] = hx_centre_get_title(centre, hx_catalog_current());
    for (guint order = 1; order < HX_N_DISC_ORDERS; order++)
        orders[order - 1] = hx_disc_order_get_title(order, hx_catalog_current());
    hx_list_add_choice(list, self->document, HX_SCENARIO_CENTRE, _("Tiles"), centres);
    hx_list_add_choice(list, self->document, HX_SCENARIO_DISC_ORDER, _("Discs"), orders);
}

/* How a table plays is not a scenario's to say. */
static void add_switches(HxScenarioPanel *self, guint group)
{
    GtkWidget *list = NULL;

    for (guint id = 0; id < HX_N_MECHANICS; id++) {
        if (hx_rule_get_group(hx_catalogue[id]) != group || hx_catalogue[id]->kind == HX_MECHANIC_TABLE)
            continue;
        if (!list)
            list = hx_box_add_list(self, hx_rule_group_get_title(group, hx_catalog_current()));
        self->switches[id] = gtk_switch_new();
        hx_list_add_row(list, _(hx_catalogue[id]->title), _(hx_catalogue[id]->summary), self->switches[id]);
        g_signal_connect_swapped(self->switches[id], "notify::active", G_CALLBACK(switched_cb), self);
    }
}

static void hx_scenario_panel_finalize(GObject *object)
{
    g_object_unref(HX_SCENARIO_PANEL(object)->document);
    G_OBJECT_CLASS(hx_scenario_panel_parent_class)->finalize(object);
}

static void hx_scenario_panel_class_init(HxScenarioPanelClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = hx_scenario_panel_finalize;
}

static void hx_scenario_panel_init(HxScenarioPanel *self)
{
}

static void add_exceptions(HxScenarioPanel *self)
{
    GtkWidget *targets = hx_box_add_section(self, _("Points to Win with a Rule"),
                                            _("Another target while a rule is on. 0 keeps the usual one."));
    GtkWidget *rules = hx_box_add_section(self, _("Rules for This Map Only"), NULL);
    GtkWidget *target_list = hx_box_add_list(targets, NULL), *rule_list = hx_box_add_list(rules, NULL);

    self->map_section = gtk_widget_get_last_child(GTK_WIDGET(self));
    for (guint id = 0; id < HX_N_MECHANICS; id++) {
        const char *title = _(hx_catalogue[id]->title);

        hx_list_add_number(target_list, self->document, HX_SCENARIO_TARGET_WITH + id, title, NULL);
        if (!self->switches[id])
            continue;
        self->map_switches[id] = gtk_switch_new();
        hx_list_add_row(rule_list, title, NULL, self->map_switches[id]);
        g_signal_connect_swapped(self->map_switches[id], "notify::active", G_CALLBACK(switched_cb), self);
    }
}

static void build(HxScenarioPanel *self)
{
    GtkWidget *list;

    self->name = add_entry(self, _("Name"), G_SIZEOF_MEMBER(HxScenario, name));
    self->description = add_entry(self, _("Description"), G_SIZEOF_MEMBER(HxScenario, description));
    list = hx_box_add_list(self, NULL);
    hx_list_add_number(list, self->document, HX_SCENARIO_MIN_PLAYERS, _("Fewest players"), NULL);
    hx_list_add_number(list, self->document, HX_SCENARIO_MAX_PLAYERS, _("Most players"), NULL);
    hx_list_add_number(list, self->document, HX_SCENARIO_USUAL_PLAYERS, _("Usual players"), NULL);
    hx_list_add_number(list, self->document, HX_SCENARIO_TARGET, _("Points to win"), NULL);
    hx_list_add_number(list, self->document, HX_SCENARIO_HAND_LIMIT, _("Hand limit"), NULL);
    add_layout(self);
    self->written = hx_rule_chooser_new(TRUE);
    g_signal_connect_swapped(self->written, "switched", G_CALLBACK(written_switched_cb), self);
    gtk_box_append(
        GTK_BOX(hx_box_add_section(self, _("Written Rules"), _("The scenario carries a copy of each."))),
        self->written);
    for (guint group = 0; group < HX_N_RULE_GROUPS; group++)
        add_switches(self, group);
    add_exceptions(self);
}

GtkWidget *hx_scenario_panel_new(HxScenarioDocument *document)
{
    HxScenarioPanel *self = g_object_new(hx_scenario_panel_get_type(), "orientation",
                                         GTK_ORIENTATION_VERTICAL, "spacing", 8, NULL);

    self->document = g_object_ref(document);
    build(self);
    g_signal_connect_object(document, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    refresh(self);
    return GTK_WIDGET(self);
}
