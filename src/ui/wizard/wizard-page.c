/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/installation.h"
#include "ui/widgets/input-guard.h"
#include "ui/widgets/page.h"
#include "ui/widgets/sheet-export.h"
#include "ui/wizard/layout-view.h"
#include "ui/wizard/new-game-view.h"
#include "ui/wizard/wizard-page.h"

#include <glib/gi18n.h>

#define NARROW_SIDEBAR 320
#define WIDE_SIDEBAR 400

G_DECLARE_FINAL_TYPE(HxWizardPage, hx_wizard_page, HX, WIZARD_PAGE, HxNewGameView)

struct _HxWizardPage {
    HxNewGameView parent_instance;
    GtkWidget *body, *step_box, *scroller, *viewport;
    GtkWidget *missing, *tool_box, *suggest, *shuffle, *clear, *previous, *next, *undo, *sheet;
    GtkWidget *steps[HX_N_STEPS];
    GtkWidget *layout_view, *panel;
    HxStep panel_step;
    HxLayoutEditor *editor; /* the layout view's */
};

G_DEFINE_FINAL_TYPE(HxWizardPage, hx_wizard_page, HX_TYPE_NEW_GAME_VIEW)

void hx_wizard_start_game(GtkWidget *from, HxNewGame *game)
{
    g_autoptr(GError) error = NULL;
    HxRecord *record = hx_new_game_dup_record(game, &error);

    if (!record) {
        hx_page_show_error(from, _("The Game Cannot Start"), error);
        return;
    }
    hx_new_game_remember_players(game, hx_settings_get());
    hx_new_game_discard(game);
    hx_input_guard_raise(from, HX_GUARD_STEP);
    hx_page_play(from, record, hx_new_game_is_laid_by_hand(game));
}

static gboolean hx_wizard_page_grab_focus(GtkWidget *widget)
{
    HxWizardPage *self = HX_WIZARD_PAGE(widget);
    gboolean is_done = hx_new_game_is_step_done(hx_new_game_view_get_game(self));

    return (!is_done && hx_layout_view_focus(HX_LAYOUT_VIEW(self->layout_view))) ||
           gtk_widget_grab_focus(self->next);
}

static void say_what_is_missing(HxWizardPage *self)
{
    g_autofree char *missing = hx_new_game_dup_missing(hx_new_game_view_get_game(self), hx_catalog_current());

    hx_label_show_refusal(self->missing, missing);
}

static void next_cb(GtkWidget *widget, const char *action, GVariant *parameter)
{
    HxNewGame *game = hx_new_game_view_get_game(widget);

    hx_input_guard_raise(widget, HX_GUARD_STEP);
    /* Leaving a number's entry takes in what was typed there. */
    if (hx_new_game_get_step(game) == HX_STEP_RULES)
        gtk_widget_grab_focus(HX_WIZARD_PAGE(widget)->next);
    if (!hx_new_game_is_step_done(game))
        say_what_is_missing(HX_WIZARD_PAGE(widget));
    else if (hx_new_game_go_next(game))
        gtk_widget_grab_focus(widget);
    else
        hx_wizard_start_game(widget, game);
}

static void previous_cb(GtkWidget *widget, const char *action, GVariant *parameter)
{
    HxNewGame *game = hx_new_game_view_get_game(widget);

    hx_input_guard_raise(widget, HX_GUARD_STEP);
    hx_new_game_go_back(game);
    if (hx_new_game_get_step(game) == HX_STEP_PLAYERS)
        gtk_widget_grab_focus(widget);
}

static void quick_start_cb(GtkWidget *widget, const char *action, GVariant *parameter)
{
    hx_wizard_start_game(widget, hx_new_game_view_get_game(widget));
}

static void export_sheet_cb(HxWizardPage *self)
{
    HxNewGame *game = hx_new_game_view_get_game(self);

    hx_sheet_export(GTK_WIDGET(self), hx_new_game_get_scenario(game), hx_new_game_get_setup(game),
                    hx_new_game_get_layout(game));
}

static void focus_cb(GtkWidget *widget, const char *action, GVariant *parameter)
{
    gtk_widget_grab_focus(widget);
}

static const struct {
    const char *action;
    void (*run)(HxNewGame *game);
} tools[] = {
    {"wizard.suggest", hx_new_game_suggest},
    {"wizard.shuffle", hx_new_game_shuffle},
    {"wizard.clear", hx_new_game_clear},
    {"wizard.undo", hx_new_game_undo},
};

static void tool_cb(GtkWidget *widget, const char *action, GVariant *parameter)
{
    /* In turns, a second suggestion would be the next person's. */
    if (g_str_equal(action, "wizard.suggest"))
        hx_input_guard_raise(widget, HX_GUARD_STEP);
    for (guint i = 0; i < G_N_ELEMENTS(tools); i++) {
        if (g_str_equal(action, tools[i].action))
            tools[i].run(hx_new_game_view_get_game(widget));
    }
}

static void step_clicked_cb(HxWizardPage *self, GtkWidget *button)
{
    HxStep step = 0;

    while (self->steps[step] != button)
        step++;
    if (!hx_new_game_go_to(hx_new_game_view_get_game(self), step))
        say_what_is_missing(self);
}

static void refresh_panel(HxWizardPage *self, HxNewGame *game)
{
    HxStep step = hx_new_game_get_step(game);

    if (self->panel && self->panel_step == step)
        return;
    self->panel_step = step;
    self->panel = step == HX_STEP_PLAYERS ? hx_players_panel_new(game)
                  : step == HX_STEP_RULES ? hx_rules_panel_new(game)
                  : step == HX_STEP_BOARD ? hx_board_panel_new(game)
                                          : hx_islands_panel_new(self->editor);
    gtk_widget_add_css_class(self->panel, "hx-wizard-panel");
    gtk_viewport_set_child(GTK_VIEWPORT(self->viewport), self->panel);
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(self->scroller)), 0);
}

static void refresh_tools(HxWizardPage *self, HxNewGame *game)
{
    HxCentre centre = hx_setup_get_centre(hx_new_game_get_setup(game));
    gboolean on_island = hx_new_game_get_step(game) == HX_STEP_ISLANDS;
    gboolean in_turns = hx_new_game_get_step(game) == HX_STEP_BOARD && centre == HX_CENTRE_IN_TURNS;
    gboolean shuffles =
        hx_new_game_get_step(game) == HX_STEP_BOARD && !in_turns && centre != HX_CENTRE_BALANCED;
    GtkWidget *widget = GTK_WIDGET(self);

    gtk_widget_set_visible(self->tool_box, on_island || in_turns || shuffles);
    gtk_widget_set_visible(self->suggest, on_island || in_turns);
    gtk_widget_set_visible(self->shuffle, on_island || shuffles);
    gtk_widget_set_visible(self->clear, on_island || in_turns);
    gtk_widget_set_visible(self->undo, hx_new_game_get_step(game) >= HX_STEP_BOARD);
    gtk_widget_action_set_enabled(widget, "wizard.suggest",
                                  on_island || hx_new_game_get_turn(game) != HX_NOBODY);
    gtk_widget_action_set_enabled(widget, "wizard.clear", hx_new_game_get_lot(game) != HX_NO_LOT);
    gtk_widget_action_set_enabled(widget, "wizard.undo", hx_new_game_can_undo(game));
}

static const char *get_next_label(HxNewGame *game)
{
    if (hx_new_game_is_at_last_step(game))
        return _("Start Game");
    /* Translators: a button: this player has laid out their island, and the next one may. */
    return hx_new_game_get_step(game) == HX_STEP_ISLANDS ? C_("island", "Done") : _("Next");
}

static void refresh(HxNewGameView *view, HxNewGame *game)
{
    HxWizardPage *self = HX_WIZARD_PAGE(view);

    for (guint step = 0; step < HX_N_STEPS; step++) {
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->steps[step]),
                                     step == hx_new_game_get_step(game));
        gtk_widget_set_sensitive(self->steps[step], hx_new_game_has_step(game, step));
    }
    refresh_panel(self, game);
    refresh_tools(self, game);
    hx_label_show_refusal(self->missing, NULL);
    gtk_widget_set_visible(self->previous, hx_new_game_get_step(game) != HX_STEP_PLAYERS);
    gtk_widget_set_visible(self->sheet, hx_new_game_is_at_last_step(game));
    gtk_button_set_label(GTK_BUTTON(self->next), get_next_label(game));
}

static void add_step(HxWizardPage *self, HxStep step, guint number, const char *title)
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

static GtkWidget *build_header(HxWizardPage *self, HxNewGame *game)
{
    AdwHeaderBar *header =
        hx_page_header_new(hx_scenario_get_name(hx_new_game_get_scenario(game)), _("New Game"), NULL);
    GtkWidget *quick =
        g_object_new(GTK_TYPE_BUTTON, "label", _("Quick Start"), "action-name", "wizard.quick-start",
                     "tooltip-text", _("Start now, with suggestions for whatever is not laid out"), NULL);

    self->undo = g_object_new(GTK_TYPE_BUTTON, "icon-name", "edit-undo-symbolic", "action-name",
                              "wizard.undo", "tooltip-text", _("Undo"), NULL);
    hx_accessible_set_name(self->undo, _("Undo"));
    adw_header_bar_pack_start(header, self->undo);
    adw_header_bar_pack_end(header, quick);
    self->sheet = g_object_new(GTK_TYPE_BUTTON, "icon-name", "printer-symbolic", "tooltip-text",
                               _("Export Set-up Sheet…"), NULL);
    hx_accessible_set_name(self->sheet, _("Export Set-up Sheet…"));
    g_signal_connect_swapped(self->sheet, "clicked", G_CALLBACK(export_sheet_cb), self);
    adw_header_bar_pack_end(header, self->sheet);
    return GTK_WIDGET(header);
}

static void build(HxNewGameView *view, HxNewGame *game)
{
    HxWizardPage *self = HX_WIZARD_PAGE(view);
    g_autoptr(HxLayoutEditor) editor = hx_layout_editor_new(game);
    gboolean has_homes = hx_setup_count_homes(hx_new_game_get_setup(game)) > 0;

    gtk_box_prepend(GTK_BOX(self), build_header(self, game));
    add_step(self, HX_STEP_PLAYERS, 1, _("Players"));
    add_step(self, HX_STEP_RULES, 2, _("Rules"));
    add_step(self, HX_STEP_BOARD, 3, has_homes ? _("Centre") : _("Board"));
    add_step(self, HX_STEP_ISLANDS, 4, _("Islands"));
    gtk_widget_set_visible(self->steps[HX_STEP_ISLANDS], has_homes);
    self->editor = editor;
    self->layout_view = hx_layout_view_new(editor);
    gtk_box_append(GTK_BOX(self->body), self->layout_view);
    g_signal_connect_object(self, "unmap", G_CALLBACK(hx_new_game_flush), game, G_CONNECT_SWAPPED);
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
    GtkWidget *sidebar = gtk_widget_get_first_child(body), *layout_view = gtk_widget_get_last_child(body);
    gboolean mirrored = gtk_widget_get_direction(body) == GTK_TEXT_DIR_RTL;
    int least, side, layout_view_least;

    gtk_widget_measure(sidebar, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
    gtk_widget_measure(layout_view, GTK_ORIENTATION_HORIZONTAL, -1, &layout_view_least, NULL, NULL, NULL);
    side = CLAMP(width / 3, NARROW_SIDEBAR, WIDE_SIDEBAR);
    side = MAX(least, MIN(side, width - layout_view_least));
    gtk_widget_size_allocate(sidebar, &(GtkAllocation){mirrored ? width - side : 0, 0, side, height}, -1);
    gtk_widget_size_allocate(layout_view, &(GtkAllocation){mirrored ? 0 : side, 0, width - side, height}, -1);
}

static void hx_wizard_page_class_init(HxWizardPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    HX_NEW_GAME_VIEW_CLASS(klass)->build = build;
    HX_NEW_GAME_VIEW_CLASS(klass)->refresh = refresh;
    widget_class->grab_focus = hx_wizard_page_grab_focus;

    gtk_widget_class_install_action(widget_class, "wizard.next", NULL, next_cb);
    gtk_widget_class_install_action(widget_class, "wizard.previous", NULL, previous_cb);
    gtk_widget_class_install_action(widget_class, "wizard.quick-start", NULL, quick_start_cb);
    gtk_widget_class_install_action(widget_class, "wizard.focus", NULL, focus_cb);
    for (guint i = 0; i < G_N_ELEMENTS(tools); i++)
        gtk_widget_class_install_action(widget_class, tools[i].action, NULL, tool_cb);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "wizard.undo", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Return, GDK_CONTROL_MASK, "wizard.next", NULL);

    gtk_widget_class_set_template_from_resource(widget_class, HX_RESOURCE_PATH "/ui/wizard/wizard.ui");
    gtk_widget_class_bind_template_child(widget_class, HxWizardPage, body);
    gtk_widget_class_bind_template_child(widget_class, HxWizardPage, step_box);
    gtk_widget_class_bind_template_child(widget_class, HxWizardPage, scroller);
    gtk_widget_class_bind_template_child(widget_class, HxWizardPage, viewport);
    gtk_widget_class_bind_template_child(widget_class, HxWizardPage, missing);
    gtk_widget_class_bind_template_child(widget_class, HxWizardPage, tool_box);
    gtk_widget_class_bind_template_child(widget_class, HxWizardPage, suggest);
    gtk_widget_class_bind_template_child(widget_class, HxWizardPage, shuffle);
    gtk_widget_class_bind_template_child(widget_class, HxWizardPage, clear);
    gtk_widget_class_bind_template_child(widget_class, HxWizardPage, previous);
    gtk_widget_class_bind_template_child(widget_class, HxWizardPage, next);
}

static void hx_wizard_page_init(HxWizardPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    /* Right to left, GTK 4.8 leaves room for the scrollbar and does not show it. */
    gtk_widget_set_direction(self->scroller, GTK_TEXT_DIR_LTR);
    gtk_widget_set_layout_manager(self->body, gtk_custom_layout_new(NULL, measure_body, allocate_body));
}

GtkWidget *hx_wizard_page_new(HxNewGame *game)
{
    return hx_new_game_view_attach(g_object_new(hx_wizard_page_get_type(), NULL), game);
}
