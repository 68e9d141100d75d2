/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/compat.h"
#include "ui/widgets/page.h"
#include "ui/wizard/view.h"
#include "variants/catalogue.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE(HxRulesPanel, hx_rules_panel, HX, RULES_PANEL, HxDraftView)

struct _HxRulesPanel {
    HxDraftView parent_instance;
    GtkWidget *target, *hand_limit;
    GtkWidget *rows[HX_N_MECHANICS], *switches[HX_N_MECHANICS]; /* by id; NULL for what is no switch */
};

G_DEFINE_FINAL_TYPE(HxRulesPanel, hx_rules_panel, HX_TYPE_DRAFT_VIEW)

static void number_changed_cb(HxRulesPanel *self, GtkWidget *spin)
{
    HxDraft *draft = hx_draft_view_get_draft(self);
    HxChoices choices = draft->choices;

    if (hx_draft_view_is_refreshing(self))
        return;
    *(spin == self->target ? &choices.target : &choices.hand_limit) =
        gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(spin));
    if (!hx_draft_choose(draft, &choices, NULL))
        hx_draft_view_refresh(self);
}

/* A switch that is put back while it notifies goes on to tell screen readers the refused state. */
static gboolean restate_cb(GtkWidget *toggle, GdkFrameClock *clock, gpointer data)
{
    gtk_accessible_update_state(GTK_ACCESSIBLE(toggle), GTK_ACCESSIBLE_STATE_CHECKED,
                                gtk_switch_get_active(GTK_SWITCH(toggle)), -1);
    return G_SOURCE_REMOVE;
}

static void switched_cb(HxRulesPanel *self, GParamSpec *property, GtkWidget *toggle)
{
    HxDraft *draft = hx_draft_view_get_draft(self);
    g_autoptr(GError) error = NULL;
    HxRulesSpec spec = hx_rules_get_spec(hx_draft_get_rules(draft));
    gboolean on = gtk_switch_get_active(GTK_SWITCH(toggle));
    guint id = 0, n_seats = draft->choices.n_seats;

    while (self->switches[id] != toggle)
        id++;
    if (!on == !hx_rules_spec_has(&spec, hx_catalogue[id]))
        return;

    /* A switch takes no focus from a click, so a number may be typed but not yet taken in. */
    gtk_spin_button_update(GTK_SPIN_BUTTON(self->target));
    gtk_spin_button_update(GTK_SPIN_BUTTON(self->hand_limit));
    if (!hx_draft_switch_rule(draft, hx_catalogue[id], on, &error)) {
        hx_draft_view_refresh(self);
        gtk_widget_add_tick_callback(toggle, restate_cb, NULL, NULL);
        adw_action_row_set_subtitle(ADW_ACTION_ROW(self->rows[id]), error->message);
        gtk_widget_add_css_class(self->rows[id], "hx-refused");
        hx_announce(toggle, error->message);
    } else if (draft->choices.n_seats != n_seats) {
        g_autofree char *note =
            hx_text_fill(ngettext("The game is now for {number} player.",
                                  "The game is now for {number} players.", draft->choices.n_seats),
                         "number", hx_digits(draft->choices.n_seats).text, NULL);

        hx_page_toast(toggle, note);
    }
}

static void refresh(HxDraftView *view, HxDraft *draft)
{
    HxRulesPanel *self = HX_RULES_PANEL(view);
    const HxRules *rules = hx_draft_get_rules(draft);
    HxRulesSpec spec = hx_rules_get_spec(rules);

    gtk_spin_button_set_range(GTK_SPIN_BUTTON(self->target), HX_MIN_TARGET, hx_rules_get_max_target(rules));
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->target), rules->target);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->hand_limit), rules->hand_limit);

    for (guint id = 0; id < HX_N_MECHANICS; id++) {
        if (!self->rows[id])
            continue;
        gtk_switch_set_active(GTK_SWITCH(self->switches[id]), hx_rules_spec_has(&spec, hx_catalogue[id]));
        adw_action_row_set_subtitle(ADW_ACTION_ROW(self->rows[id]), _(hx_catalogue[id]->summary));
        gtk_widget_remove_css_class(self->rows[id], "hx-refused");
    }
}

static GtkWidget *add_number(HxRulesPanel *self, GtkWidget *list, const char *title, guint min, guint max)
{
    GtkWidget *spin = gtk_spin_button_new_with_range(min, max, 1);

    gtk_editable_set_width_chars(GTK_EDITABLE(spin), 2);
    hx_list_add_row(list, title, NULL, spin);
    g_signal_connect_swapped(spin, "value-changed", G_CALLBACK(number_changed_cb), self);
    return spin;
}

/* An option of another rule is listed with that rule. */
static HxMechanicKind get_section(const HxMechanic *mechanic)
{
    while (mechanic->needs)
        mechanic = mechanic->needs;
    return mechanic->kind;
}

static void add_switches(HxRulesPanel *self, const char *heading, HxMechanicKind kind)
{
    GtkWidget *list = hx_box_add_list(self, heading);

    for (guint id = 0; id < HX_N_MECHANICS; id++) {
        const HxMechanic *mechanic = hx_catalogue[id];

        if (mechanic->kind == HX_MECHANIC_LAYOUT || get_section(mechanic) != kind)
            continue;
        self->switches[id] = gtk_switch_new();
        self->rows[id] = hx_list_add_row(list, _(mechanic->title), _(mechanic->summary), self->switches[id]);
        g_signal_connect_swapped(self->switches[id], "notify::active", G_CALLBACK(switched_cb), self);
    }
}

static void hx_rules_panel_class_init(HxRulesPanelClass *klass)
{
    HX_DRAFT_VIEW_CLASS(klass)->refresh = refresh;
}

static void hx_rules_panel_init(HxRulesPanel *self)
{
    GtkWidget *numbers = hx_box_add_list(self, NULL);

    gtk_box_set_spacing(GTK_BOX(self), 8);
    self->target = add_number(self, numbers, _("Points to win"), HX_MIN_TARGET, G_MAXUINT8);
    self->hand_limit = add_number(self, numbers, _("Hand limit"), HX_MIN_HAND_LIMIT, HX_MAX_HAND_LIMIT);
    add_switches(self, _("Variants"), HX_MECHANIC_VARIANT);
    add_switches(self, _("House Rules"), HX_MECHANIC_HOUSE);
    add_switches(self, _("At the Table"), HX_MECHANIC_TABLE);
}

GtkWidget *hx_rules_panel_new(HxDraft *draft)
{
    return hx_draft_view_attach(g_object_new(hx_rules_panel_get_type(), NULL), draft);
}
