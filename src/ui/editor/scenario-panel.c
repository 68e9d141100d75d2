/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/editor/parts.h"
#include "ui/widgets/form.h"
#include "variants/catalogue.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE(HxScenarioPanel, hx_scenario_panel, HX, SCENARIO_PANEL, GtkBox)

enum {
    MIN_PLAYERS,
    MAX_PLAYERS,
    TARGET,
    HAND_LIMIT,
    N_NUMBERS,
};

struct _HxScenarioPanel {
    GtkBox parent_instance;
    HxSketch *sketch;
    gboolean refreshing;
    GtkWidget *name, *description, *centre, *discs;
    GtkWidget *numbers[N_NUMBERS];
    GtkWidget *switches[HX_N_MECHANICS]; /* by id; NULL for what is no switch */
};

G_DEFINE_FINAL_TYPE(HxScenarioPanel, hx_scenario_panel, GTK_TYPE_BOX)

/* With what the map implies, such as home islands. */
static HxRulesSpec get_spec(HxScenarioPanel *self)
{
    const HxScenario *scenario = hx_sketch_get_scenario(self->sketch);
    const HxSetup *setup = hx_sketch_get_review(self->sketch)->setup;

    return setup ? hx_rules_get_spec(hx_setup_get_rules(setup))
                 : hx_choices_get_spec(&(HxChoices){.n_seats = scenario->min_players}, scenario);
}

static void show_text(GtkWidget *entry, const char *text)
{
    if (!g_str_equal(gtk_editable_get_text(GTK_EDITABLE(entry)), text))
        gtk_editable_set_text(GTK_EDITABLE(entry), text);
}

static void refresh(HxScenarioPanel *self)
{
    const HxScenario *scenario = hx_sketch_get_scenario(self->sketch);
    HxRulesSpec spec = get_spec(self);
    const guint numbers[N_NUMBERS] = {scenario->min_players, scenario->max_players, spec.target,
                                      scenario->hand_limit};

    self->refreshing = TRUE;
    show_text(self->name, scenario->name);
    show_text(self->description, scenario->description);
    for (guint i = 0; i < N_NUMBERS; i++)
        gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->numbers[i]), numbers[i]);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->centre),
                               (scenario->centre ? scenario->centre : HX_CENTRE_RANDOM) - 1U);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->discs),
                               (scenario->discs ? scenario->discs : HX_DISCS_FAIR) - 1U);
    for (guint id = 0; id < HX_N_MECHANICS; id++)
        if (self->switches[id])
            gtk_switch_set_active(GTK_SWITCH(self->switches[id]), hx_rules_spec_has(&spec, hx_catalogue[id]));
    self->refreshing = FALSE;
}

/* A copy to change, or NULL while the controls are only being set. */
static HxScenario *begin_change(HxScenarioPanel *self)
{
    return self->refreshing ? NULL : hx_scenario_copy(hx_sketch_get_scenario(self->sketch));
}

static void text_changed_cb(HxScenarioPanel *self, GtkWidget *entry)
{
    g_autoptr(HxScenario) scenario = begin_change(self);
    const char *text = gtk_editable_get_text(GTK_EDITABLE(entry));

    if (!scenario)
        return;
    if (entry == self->name)
        hx_text_copy(scenario->name, sizeof scenario->name, text);
    else
        hx_text_copy(scenario->description, sizeof scenario->description, text);
    hx_sketch_change(self->sketch, scenario, entry);
}

static void set_target(HxScenarioPanel *self, HxScenario *scenario, guint8 target)
{
    HxRulesSpec spec = get_spec(self);

    scenario->target = target;
    for (const HxMechanic *const *mechanic = spec.mechanics; *mechanic; mechanic++)
        scenario->target_with[(*mechanic)->id] = 0;
}

static void number_changed_cb(HxScenarioPanel *self, GtkWidget *spin)
{
    g_autoptr(HxScenario) scenario = begin_change(self);
    guint8 value = (guint8) gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(spin));

    if (!scenario)
        return;
    if (spin == self->numbers[MIN_PLAYERS]) {
        scenario->min_players = value;
        scenario->max_players = MAX(scenario->max_players, value);
    } else if (spin == self->numbers[MAX_PLAYERS]) {
        scenario->max_players = value;
        scenario->min_players = MIN(scenario->min_players, value);
    } else if (spin == self->numbers[TARGET]) {
        set_target(self, scenario, value);
    } else {
        scenario->hand_limit = value;
    }
    hx_sketch_change(self->sketch, scenario, spin);
}

static void chosen_cb(HxScenarioPanel *self, GParamSpec *property, GtkWidget *choice)
{
    g_autoptr(HxScenario) scenario = begin_change(self);

    if (!scenario)
        return;
    *(choice == self->centre ? &scenario->centre : &scenario->discs) =
        (guint8) (gtk_drop_down_get_selected(GTK_DROP_DOWN(choice)) + 1);
    hx_sketch_change(self->sketch, scenario, NULL);
}

/* A rule brings the one that it needs, and takes with it those that need it. */
static void switch_rule(HxScenario *scenario, const HxMechanic *mechanic, gboolean on)
{
    if (on) {
        for (; mechanic; mechanic = mechanic->needs)
            scenario->rules |= hx_rule_bit(mechanic);
        return;
    }
    scenario->rules &= ~hx_rule_bit(mechanic);
    for (guint i = 0; i < scenario->n_maps; i++)
        scenario->maps[i].rules &= ~hx_rule_bit(mechanic);
    for (const HxMechanic *const *other = hx_catalogue; *other; other++)
        if ((*other)->needs == mechanic)
            switch_rule(scenario, *other, FALSE);
}

static void switched_cb(HxScenarioPanel *self, GParamSpec *property, GtkWidget *toggle)
{
    g_autoptr(HxScenario) scenario = begin_change(self);
    guint id = 0;

    if (!scenario)
        return;
    while (self->switches[id] != toggle)
        id++;
    switch_rule(scenario, hx_catalogue[id], gtk_switch_get_active(GTK_SWITCH(toggle)));
    hx_sketch_change(self->sketch, scenario, NULL);
    /* A rule that the map implies stays on. */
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

static void add_number(HxScenarioPanel *self, GtkWidget *list, guint index, const char *title, guint min,
                       guint max)
{
    self->numbers[index] = gtk_spin_button_new_with_range(min, max, 1);
    gtk_editable_set_width_chars(GTK_EDITABLE(self->numbers[index]), 2);
    hx_list_add_row(list, title, NULL, self->numbers[index]);
    g_signal_connect_swapped(self->numbers[index], "value-changed", G_CALLBACK(number_changed_cb), self);
}

static GtkWidget *add_choice(HxScenarioPanel *self, GtkWidget *list, const char *title,
                             const char *const *names)
{
    GtkWidget *choice = gtk_drop_down_new_from_strings(names);

    hx_list_add_row(list, title, NULL, choice);
    g_signal_connect_swapped(choice, "notify::selected", G_CALLBACK(chosen_cb), self);
    return choice;
}

static void add_layout(HxScenarioPanel *self)
{
    const char *const centres[HX_N_CENTRES] = {C_("layout", "Balanced"), C_("layout", "In turns"),
                                               C_("layout", "Random"),   C_("layout", "Foggy"),
                                               C_("layout", "Misty"),    C_("layout", "Numberless")};
    const char *const orders[HX_N_DISC_ORDERS] = {C_("layout", "Spiral"), C_("layout", "Shuffled"),
                                                  C_("layout", "Fair")};
    GtkWidget *list = hx_box_add_list(self, _("Shuffled Hexes"));

    self->centre = add_choice(self, list, _("Tiles"), centres);
    self->discs = add_choice(self, list, _("Discs"), orders);
}

static void add_switches(HxScenarioPanel *self, const char *heading, HxMechanicKind kind)
{
    GtkWidget *list = hx_box_add_list(self, heading);

    for (guint id = 0; id < HX_N_MECHANICS; id++) {
        if (hx_catalogue[id]->kind != kind)
            continue;
        self->switches[id] = gtk_switch_new();
        hx_list_add_row(list, _(hx_catalogue[id]->title), _(hx_catalogue[id]->summary), self->switches[id]);
        g_signal_connect_swapped(self->switches[id], "notify::active", G_CALLBACK(switched_cb), self);
    }
}

static void hx_scenario_panel_finalize(GObject *object)
{
    g_object_unref(HX_SCENARIO_PANEL(object)->sketch);
    G_OBJECT_CLASS(hx_scenario_panel_parent_class)->finalize(object);
}

static void hx_scenario_panel_class_init(HxScenarioPanelClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = hx_scenario_panel_finalize;
}

static void hx_scenario_panel_init(HxScenarioPanel *self)
{
    GtkWidget *list;

    self->name = add_entry(self, _("Name"), G_SIZEOF_MEMBER(HxScenario, name));
    self->description = add_entry(self, _("Description"), G_SIZEOF_MEMBER(HxScenario, description));
    list = hx_box_add_list(self, NULL);
    add_number(self, list, MIN_PLAYERS, _("Fewest players"), 2, HX_MAX_SEATS);
    add_number(self, list, MAX_PLAYERS, _("Most players"), 2, HX_MAX_SEATS);
    add_number(self, list, TARGET, _("Points to win"), HX_MIN_TARGET, 99);
    add_number(self, list, HAND_LIMIT, _("Hand limit"), HX_MIN_HAND_LIMIT, HX_MAX_HAND_LIMIT);
    add_layout(self);
    add_switches(self, _("Variants"), HX_MECHANIC_VARIANT);
    add_switches(self, _("House Rules"), HX_MECHANIC_HOUSE);
}

GtkWidget *hx_scenario_panel_new(HxSketch *sketch)
{
    HxScenarioPanel *self = g_object_new(hx_scenario_panel_get_type(), "orientation",
                                         GTK_ORIENTATION_VERTICAL, "spacing", 8, NULL);

    self->sketch = g_object_ref(sketch);
    g_signal_connect_object(sketch, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    refresh(self);
    return GTK_WIDGET(self);
}
