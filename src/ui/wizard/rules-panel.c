/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The wizard's step for the target, the hand limit and the rule switches. */
#include "play/rule-groups.h"
#include "ui/compat.h"
#include "ui/widgets/page.h"
#include "ui/widgets/rule-chooser.h"
#include "ui/wizard/new-game-view.h"
#include "variants/catalogue.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE(HxRulesPanel, hx_rules_panel, HX, RULES_PANEL, HxNewGameView)

struct _HxRulesPanel {
    HxNewGameView parent_instance;
    GtkWidget *target, *hand_limit, *short_row, *short_game, *variants, *library, *library_tab;
    GtkWidget *rows[HX_N_MECHANICS], *switches[HX_N_MECHANICS]; /* by id; NULL for what is no switch */
};

G_DEFINE_FINAL_TYPE(HxRulesPanel, hx_rules_panel, HX_TYPE_NEW_GAME_VIEW)

static void number_changed_cb(HxRulesPanel *self, GtkWidget *spin)
{
    HxNewGame *game = hx_new_game_view_get_game(self);
    HxChoices choices = hx_new_game_get_choices(game);

    if (hx_new_game_view_is_refreshing(self))
        return;
    *(spin == self->target ? &choices.target : &choices.hand_limit) =
        gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(spin));
    if (!hx_new_game_choose(game, &choices, NULL))
        hx_new_game_view_refresh(self);
}

static void short_game_cb(HxRulesPanel *self)
{
    HxNewGame *game = hx_new_game_view_get_game(self);
    HxChoices choices = hx_new_game_get_choices(game);

    if (hx_new_game_view_is_refreshing(self))
        return;
    choices.target =
        gtk_switch_get_active(GTK_SWITCH(self->short_game)) ? hx_new_game_get_short_target(game) : 0;
    hx_new_game_choose(game, &choices, NULL);
}

static void switched_cb(HxRulesPanel *self, GParamSpec *property, GtkWidget *toggle)
{
    HxNewGame *game = hx_new_game_view_get_game(self);
    g_autoptr(GError) error = NULL;
    HxRulesSpec spec = hx_rules_get_spec(hx_new_game_get_rules(game));
    gboolean on = gtk_switch_get_active(GTK_SWITCH(toggle));
    guint id = 0, n_seats = hx_new_game_get_rules(game)->n_seats;

    while (self->switches[id] != toggle)
        id++;
    if (!on == !hx_rules_spec_has(&spec, hx_catalogue[id]))
        return;

    /* A switch takes no focus from a click, so a number may be typed but not yet taken in. */
    gtk_spin_button_update(GTK_SPIN_BUTTON(self->target));
    gtk_spin_button_update(GTK_SPIN_BUTTON(self->hand_limit));
    if (!hx_new_game_switch_rule(game, hx_catalogue[id], on, &error)) {
        hx_new_game_view_refresh(self);
        hx_switch_restate(toggle);
        adw_action_row_set_subtitle(ADW_ACTION_ROW(self->rows[id]), error->message);
        gtk_widget_add_css_class(self->rows[id], "hx-refused");
        hx_announce(toggle, error->message);
    } else if (hx_new_game_get_rules(game)->n_seats != n_seats) {
        g_autofree char *note = hx_text_fill(
            ngettext("The game is now for {number} player.", "The game is now for {number} players.",
                     hx_new_game_get_rules(game)->n_seats),
            "number", hx_digits(hx_new_game_get_rules(game)->n_seats).text, NULL);

        hx_page_toast(toggle, note);
    }
}

static void written_switched_cb(HxRulesPanel *self, const HxMechanic *rule, gboolean on)
{
    g_autoptr(GError) error = NULL;

    gtk_spin_button_update(GTK_SPIN_BUTTON(self->target));
    gtk_spin_button_update(GTK_SPIN_BUTTON(self->hand_limit));
    if (!hx_new_game_switch_rule(hx_new_game_view_get_game(self), rule, on, &error))
        hx_rule_chooser_refuse(HX_RULE_CHOOSER(self->library), rule, error->message);
}

static void show_written(HxRulesPanel *self, HxNewGame *game)
{
    const HxScenario *scenario = hx_new_game_get_scenario(game);
    const HxMechanic *const *on = hx_new_game_get_rules(game)->written;
    guint count = g_strv_length((char **) on);
    /* Translators: the tab with the house rules, and how many of them are on. */
    g_autofree char *counted = hx_text_fill(_("Library ({number})"), "number", hx_digits(count).text, NULL);
    HxRuleList others = scenario->unused;

    for (const HxMechanic *const *rule = scenario->written.at; *rule; rule++)
        hx_rule_list_switch(&others, *rule, TRUE);
    hx_rule_chooser_show(HX_RULE_CHOOSER(self->library), on, others.at);
    gtk_button_set_label(GTK_BUTTON(self->library_tab), count > 0 ? counted : _("Library"));
}

static void refresh(HxNewGameView *view, HxNewGame *game)
{
    HxRulesPanel *self = HX_RULES_PANEL(view);
    const HxRules *rules = hx_new_game_get_rules(game);
    HxRulesSpec spec = hx_rules_get_spec(rules);

    gtk_spin_button_set_range(GTK_SPIN_BUTTON(self->target), HX_MIN_TARGET, hx_rules_get_max_target(rules));
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->target), rules->target);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->hand_limit), rules->hand_limit);
    /* Without dice there is no 7. */
    gtk_widget_set_visible(gtk_widget_get_ancestor(self->hand_limit, GTK_TYPE_LIST_BOX_ROW),
                           !rules->traits.has_seasons);
    gtk_widget_set_visible(self->short_row, hx_new_game_get_short_target(game) > 0);
    gtk_switch_set_active(GTK_SWITCH(self->short_game), rules->target == hx_new_game_get_short_target(game));
    show_written(self, game);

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

static void add_switches(HxRulesPanel *self, guint group)
{
    GtkWidget *list = hx_box_add_list(self->variants, hx_rule_group_get_title(group, hx_catalog_current()));

    for (guint id = 0; id < HX_N_MECHANICS; id++) {
        const HxMechanic *mechanic = hx_catalogue[id];

        if (hx_rule_get_group(mechanic) != group)
            continue;
        self->switches[id] = gtk_switch_new();
        self->rows[id] = hx_list_add_row(list, _(mechanic->title), _(mechanic->summary), self->switches[id]);
        g_signal_connect_swapped(self->switches[id], "notify::active", G_CALLBACK(switched_cb), self);
    }
}

static GtkWidget *add_tab(HxRulesPanel *self, GtkWidget *tabs, const char *title, GtkWidget *content)
{
    GtkWidget *first = gtk_widget_get_first_child(tabs);
    GtkWidget *tab =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", title, "group", first, "active", first == NULL, NULL);

    g_object_bind_property(tab, "active", content, "visible", G_BINDING_SYNC_CREATE);
    gtk_box_append(GTK_BOX(tabs), tab);
    gtk_box_append(GTK_BOX(self), content);
    return tab;
}

static void add_tabs(HxRulesPanel *self)
{
    GtkWidget *tabs = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, "margin-top", 4, NULL);

    self->variants = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);
    self->library = hx_rule_chooser_new(TRUE);
    gtk_widget_add_css_class(tabs, "hx-segments");
    gtk_box_append(GTK_BOX(self), tabs);
    add_tab(self, tabs, _("Variants"), self->variants);
    /* Translators: the house rules that come with Hexholm, and the player's own. */
    self->library_tab = add_tab(self, tabs, _("Library"), self->library);
    g_signal_connect_swapped(self->library, "switched", G_CALLBACK(written_switched_cb), self);
}

static void hx_rules_panel_class_init(HxRulesPanelClass *klass)
{
    HX_NEW_GAME_VIEW_CLASS(klass)->refresh = refresh;
}

static void hx_rules_panel_init(HxRulesPanel *self)
{
    GtkWidget *numbers = hx_box_add_list(self, NULL);

    gtk_box_set_spacing(GTK_BOX(self), 8);
    self->target = add_number(self, numbers, _("Points to win"), HX_MIN_TARGET, G_MAXUINT8);
    self->short_game = gtk_switch_new();
    self->short_row =
        hx_list_add_row(numbers, _("Shorter game"),
                        _("Both clans need only 8 points, as the authors suggest."), self->short_game);
    g_signal_connect_swapped(self->short_game, "notify::active", G_CALLBACK(short_game_cb), self);
    self->hand_limit = add_number(self, numbers, _("Hand limit"), HX_MIN_HAND_LIMIT, HX_MAX_HAND_LIMIT);
    add_tabs(self);
    for (guint group = 0; group < HX_N_RULE_GROUPS; group++)
        add_switches(self, group);
}

GtkWidget *hx_rules_panel_new(HxNewGame *game)
{
    return hx_new_game_view_attach(g_object_new(hx_rules_panel_get_type(), NULL), game);
}
