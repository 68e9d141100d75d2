/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/widgets/page.h"
#include "ui/wizard/wizard.h"
#include "ui/wizard/worktop.h"

#include <glib/gi18n.h>

#define NARROW_SIDEBAR 320
#define WIDE_SIDEBAR 400

G_DECLARE_FINAL_TYPE(HxWizard, hx_wizard, HX, WIZARD, HxDraftView)

struct _HxWizard {
    HxDraftView parent_instance;
    GtkWidget *body, *step_box, *scroller, *viewport;
    GtkWidget *missing, *tool_box, *suggest, *shuffle, *clear, *previous, *next, *undo;
    GtkWidget *steps[HX_N_STEPS];
    GtkWidget *worktop, *panel;
    HxStep panel_step;
};

G_DEFINE_FINAL_TYPE(HxWizard, hx_wizard, HX_TYPE_DRAFT_VIEW)

static void start_game(GtkWidget *from, HxDraft *draft, gboolean is_stored)
{
    g_autoptr(GError) error = NULL;
    HxRecord *record = hx_draft_dup_game(draft, &error);

    if (!record) {
        hx_page_show_error(from, _("The Game Cannot Start"), error);
        return;
    }
    hx_draft_remember_players(draft);
    if (is_stored)
        hx_draft_discard(draft);
    hx_page_play(from, record);
}

static gboolean hx_wizard_grab_focus(GtkWidget *widget)
{
    HxWizard *self = HX_WIZARD(widget);
    g_autofree char *missing = hx_draft_dup_missing(hx_draft_view_get_draft(self));

    return (missing && hx_worktop_focus(HX_WORKTOP(self->worktop))) || gtk_widget_grab_focus(self->next);
}

static void say_what_is_missing(HxWizard *self)
{
    g_autofree char *missing = hx_draft_dup_missing(hx_draft_view_get_draft(self));

    hx_label_show_refusal(self->missing, missing);
}

static void next_cb(GtkWidget *widget, const char *action, GVariant *parameter)
{
    HxDraft *draft = hx_draft_view_get_draft(widget);
    g_autofree char *missing = hx_draft_dup_missing(draft);

    /* Leaving a number's entry takes in what was typed there. */
    if (draft->step == HX_STEP_RULES)
        gtk_widget_grab_focus(HX_WIZARD(widget)->next);
    if (missing)
        say_what_is_missing(HX_WIZARD(widget));
    else if (hx_draft_go_next(draft))
        gtk_widget_grab_focus(widget);
    else
        start_game(widget, draft, TRUE);
}

static void previous_cb(GtkWidget *widget, const char *action, GVariant *parameter)
{
    HxDraft *draft = hx_draft_view_get_draft(widget);

    hx_draft_go_back(draft);
    if (draft->step == HX_STEP_PLAYERS)
        gtk_widget_grab_focus(widget);
}

static void quick_start_cb(GtkWidget *widget, const char *action, GVariant *parameter)
{
    start_game(widget, hx_draft_view_get_draft(widget), TRUE);
}

static void focus_cb(GtkWidget *widget, const char *action, GVariant *parameter)
{
    gtk_widget_grab_focus(widget);
}

static const struct {
    const char *action;
    void (*run)(HxDraft *draft);
} tools[] = {
    {"wizard.suggest", hx_draft_suggest},
    {"wizard.shuffle", hx_draft_shuffle},
    {"wizard.clear", hx_draft_clear},
    {"wizard.undo", hx_draft_undo},
};

static void tool_cb(GtkWidget *widget, const char *action, GVariant *parameter)
{
    for (guint i = 0; i < G_N_ELEMENTS(tools); i++) {
        if (g_str_equal(action, tools[i].action))
            tools[i].run(hx_draft_view_get_draft(widget));
    }
}

static void step_clicked_cb(HxWizard *self, GtkWidget *button)
{
    HxStep step = 0;

    while (self->steps[step] != button)
        step++;
    if (!hx_draft_go_to(hx_draft_view_get_draft(self), step))
        say_what_is_missing(self);
}

static void refresh_panel(HxWizard *self, HxDraft *draft)
{
    static GtkWidget *(*const makers[HX_N_STEPS])(HxDraft * draft) = {
        hx_players_panel_new, hx_rules_panel_new, hx_islands_panel_new, hx_board_panel_new};

    if (self->panel && self->panel_step == draft->step)
        return;
    self->panel_step = draft->step;
    self->panel = makers[draft->step](draft);
    gtk_widget_add_css_class(self->panel, "hx-wizard-panel");
    gtk_viewport_set_child(GTK_VIEWPORT(self->viewport), self->panel);
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(self->scroller)), 0);
}

static void refresh_tools(HxWizard *self, HxDraft *draft)
{
    HxCentre centre = hx_setup_get_centre(draft->setup);
    gboolean on_island = draft->step == HX_STEP_ISLANDS;
    gboolean in_turns = draft->step == HX_STEP_BOARD && centre == HX_CENTRE_IN_TURNS;
    gboolean shuffles = draft->step == HX_STEP_BOARD && !in_turns && centre != HX_CENTRE_BALANCED;
    GtkWidget *widget = GTK_WIDGET(self);

    gtk_widget_set_visible(self->tool_box, on_island || in_turns || shuffles);
    gtk_widget_set_visible(self->suggest, on_island || in_turns);
    gtk_widget_set_visible(self->shuffle, on_island || shuffles);
    gtk_widget_set_visible(self->clear, on_island || in_turns);
    gtk_widget_set_visible(self->undo, draft->step >= HX_STEP_ISLANDS);
    gtk_widget_action_set_enabled(widget, "wizard.suggest",
                                  on_island || hx_draft_get_turn(draft) != HX_NOBODY);
    gtk_widget_action_set_enabled(widget, "wizard.clear", hx_draft_get_lot(draft) != HX_NO_LOT);
    gtk_widget_action_set_enabled(widget, "wizard.undo", draft->undo->len > 0);
}

static void refresh(HxDraftView *view, HxDraft *draft)
{
    HxWizard *self = HX_WIZARD(view);

    for (guint step = 0; step < HX_N_STEPS; step++) {
        if (!self->steps[step])
            continue;
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->steps[step]), step == draft->step);
        gtk_widget_set_sensitive(self->steps[step], hx_draft_has_step(draft, step));
    }
    refresh_panel(self, draft);
    refresh_tools(self, draft);
    hx_label_show_refusal(self->missing, NULL);
    gtk_widget_set_visible(self->previous, draft->step != HX_STEP_PLAYERS);
    gtk_button_set_label(GTK_BUTTON(self->next), draft->step == HX_STEP_BOARD ? _("Start Game") : _("Next"));
}

static void add_step(HxWizard *self, HxStep step, guint number, const char *title)
{
    GtkWidget *button = self->steps[step] = gtk_toggle_button_new();
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    GtkWidget *digit =
        g_object_new(GTK_TYPE_LABEL, "label", hx_digits(number).text, "halign", GTK_ALIGN_CENTER, NULL);

    gtk_widget_add_css_class(digit, "hx-step-number");
    gtk_box_append(GTK_BOX(box), digit);
    gtk_box_append(GTK_BOX(box),
                   g_object_new(GTK_TYPE_LABEL, "label", title, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
    gtk_button_set_child(GTK_BUTTON(button), box);
    gtk_widget_add_css_class(button, "flat");
    gtk_widget_set_hexpand(button, TRUE);
    hx_accessible_set_name(button, title);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(step_clicked_cb), self);
    gtk_box_append(GTK_BOX(self->step_box), button);
}

static GtkWidget *build_header(HxWizard *self, HxDraft *draft)
{
    AdwHeaderBar *header = hx_page_header_new(hx_scenario_get_name(&draft->scenario), _("New Game"), NULL);
    GtkWidget *quick =
        g_object_new(GTK_TYPE_BUTTON, "label", _("Quick Start"), "action-name", "wizard.quick-start",
                     "tooltip-text", _("Start now, with suggestions for whatever is not laid out"), NULL);

    self->undo = g_object_new(GTK_TYPE_BUTTON, "icon-name", "edit-undo-symbolic", "action-name",
                              "wizard.undo", "tooltip-text", _("Undo"), NULL);
    hx_accessible_set_name(self->undo, _("Undo"));
    adw_header_bar_pack_start(header, self->undo);
    adw_header_bar_pack_end(header, quick);
    return GTK_WIDGET(header);
}

static void build(HxDraftView *view, HxDraft *draft)
{
    HxWizard *self = HX_WIZARD(view);
    gboolean has_homes = hx_setup_count_homes(draft->setup) > 0;

    gtk_box_prepend(GTK_BOX(self), build_header(self, draft));
    add_step(self, HX_STEP_PLAYERS, 1, _("Players"));
    add_step(self, HX_STEP_RULES, 2, _("Rules"));
    add_step(self, HX_STEP_ISLANDS, 3, _("Islands"));
    add_step(self, HX_STEP_BOARD, 3 + has_homes, has_homes ? _("Centre") : _("Board"));
    gtk_widget_set_visible(self->steps[HX_STEP_ISLANDS], has_homes);
    self->worktop = hx_worktop_new(draft);
    gtk_box_append(GTK_BOX(self->body), self->worktop);
    g_signal_connect_object(self, "unmap", G_CALLBACK(hx_draft_flush), draft, G_CONNECT_SWAPPED);
}

static void measure_body(GtkWidget *body, GtkOrientation orientation, int for_size, int *minimum,
                         int *natural, int *minimum_baseline, int *natural_baseline)
{
    for (GtkWidget *child = gtk_widget_get_first_child(body); child;
         child = gtk_widget_get_next_sibling(child)) {
        int size;

        gtk_widget_measure(child, orientation, -1, &size, NULL, NULL, NULL);
        *minimum = *natural =
            orientation == GTK_ORIENTATION_HORIZONTAL ? *minimum + size : MAX(*minimum, size);
    }
}

/* The sidebar takes a third of the width, within limits, whichever panel it shows. */
static void allocate_body(GtkWidget *body, int width, int height, int baseline)
{
    GtkWidget *sidebar = gtk_widget_get_first_child(body), *worktop = gtk_widget_get_last_child(body);
    gboolean mirrored = gtk_widget_get_direction(body) == GTK_TEXT_DIR_RTL;
    int least, side, worktop_least;

    gtk_widget_measure(sidebar, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
    gtk_widget_measure(worktop, GTK_ORIENTATION_HORIZONTAL, -1, &worktop_least, NULL, NULL, NULL);
    side = CLAMP(width / 3, NARROW_SIDEBAR, WIDE_SIDEBAR);
    side = MAX(least, MIN(side, width - worktop_least));
    gtk_widget_size_allocate(sidebar, &(GtkAllocation){mirrored ? width - side : 0, 0, side, height}, -1);
    gtk_widget_size_allocate(worktop, &(GtkAllocation){mirrored ? 0 : side, 0, width - side, height}, -1);
}

static void hx_wizard_class_init(HxWizardClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    HX_DRAFT_VIEW_CLASS(klass)->build = build;
    HX_DRAFT_VIEW_CLASS(klass)->refresh = refresh;
    widget_class->grab_focus = hx_wizard_grab_focus;

    gtk_widget_class_install_action(widget_class, "wizard.next", NULL, next_cb);
    gtk_widget_class_install_action(widget_class, "wizard.previous", NULL, previous_cb);
    gtk_widget_class_install_action(widget_class, "wizard.quick-start", NULL, quick_start_cb);
    gtk_widget_class_install_action(widget_class, "wizard.focus", NULL, focus_cb);
    for (guint i = 0; i < G_N_ELEMENTS(tools); i++)
        gtk_widget_class_install_action(widget_class, tools[i].action, NULL, tool_cb);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "wizard.undo", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Return, GDK_CONTROL_MASK, "wizard.next", NULL);

    gtk_widget_class_set_template_from_resource(widget_class, HX_RESOURCE_PATH "/ui/wizard/wizard.ui");
    gtk_widget_class_bind_template_child(widget_class, HxWizard, body);
    gtk_widget_class_bind_template_child(widget_class, HxWizard, step_box);
    gtk_widget_class_bind_template_child(widget_class, HxWizard, scroller);
    gtk_widget_class_bind_template_child(widget_class, HxWizard, viewport);
    gtk_widget_class_bind_template_child(widget_class, HxWizard, missing);
    gtk_widget_class_bind_template_child(widget_class, HxWizard, tool_box);
    gtk_widget_class_bind_template_child(widget_class, HxWizard, suggest);
    gtk_widget_class_bind_template_child(widget_class, HxWizard, shuffle);
    gtk_widget_class_bind_template_child(widget_class, HxWizard, clear);
    gtk_widget_class_bind_template_child(widget_class, HxWizard, previous);
    gtk_widget_class_bind_template_child(widget_class, HxWizard, next);
}

static void hx_wizard_init(HxWizard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_widget_set_layout_manager(self->body, gtk_custom_layout_new(NULL, measure_body, allocate_body));
}

static GtkWidget *build_page(gpointer draft)
{
    return hx_draft_view_attach(g_object_new(hx_wizard_get_type(), NULL), draft);
}

static void push(GtkWidget *from, HxDraft *draft)
{
    hx_draft_keep(draft);
    hx_page_push(from, build_page, g_object_ref(draft), g_object_unref);
}

static HxDraft *dup_new_draft(GtkWidget *from, const HxScenario *scenario, guint n_players)
{
    g_autoptr(GError) error = NULL;
    HxDraft *draft = hx_draft_new(scenario, n_players, &error);

    if (!draft)
        hx_page_show_error(from, _("The Game Cannot Start"), error);
    return draft;
}

static gboolean is_draft_of(HxDraft *draft, const HxScenario *scenario)
{
    g_autofree char *stored = hx_scenario_dup_text(&draft->scenario),
                    *wanted = hx_scenario_dup_text(scenario);

    return g_str_equal(draft->scenario.id, scenario->id) && g_str_equal(stored, wanted);
}

void hx_wizard_open(GtkWidget *from, const HxScenario *scenario)
{
    g_autoptr(HxDraft) stored = hx_draft_load();
    g_autoptr(HxDraft) draft =
        stored && is_draft_of(stored, scenario) ? g_object_ref(stored) : dup_new_draft(from, scenario, 0);

    if (draft)
        push(from, draft);
}

void hx_wizard_quick_start(GtkWidget *from, const HxScenario *scenario, guint n_players)
{
    g_autoptr(HxDraft) draft = dup_new_draft(from, scenario, n_players);

    if (draft)
        start_game(from, draft, FALSE);
}

gboolean hx_wizard_has_draft(void)
{
    g_autoptr(HxDraft) draft = hx_draft_load();

    return draft != NULL;
}

void hx_wizard_resume(GtkWidget *from)
{
    g_autoptr(HxDraft) draft = hx_draft_load();

    if (draft)
        push(from, draft);
}
