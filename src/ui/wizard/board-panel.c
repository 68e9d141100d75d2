/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The wizard's step for the shuffled hexes: how their tiles and discs are laid. */
#include "play/layout-words.h"
#include "ui/widgets/pip-chart.h"
#include "ui/wizard/new-game-view.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE(HxBoardPanel, hx_board_panel, HX, BOARD_PANEL, HxNewGameView)

struct _HxBoardPanel {
    HxNewGameView parent_instance;
    GtkWidget *centres[HX_N_CENTRES], *orders[HX_N_DISC_ORDERS]; /* NULL for what the map does not allow */
    GtkWidget *order_box, *chart_box, *chart;
};

G_DEFINE_FINAL_TYPE(HxBoardPanel, hx_board_panel, HX_TYPE_NEW_GAME_VIEW)

static guint find_active(GtkWidget *const *buttons, guint count)
{
    for (guint i = 0; i < count; i++) {
        if (buttons[i] && gtk_check_button_get_active(GTK_CHECK_BUTTON(buttons[i])))
            return i;
    }
    return 0;
}

static void toggled_cb(HxBoardPanel *self, GtkCheckButton *button)
{
    HxNewGame *game = hx_new_game_view_get_game(self);
    HxChoices choices = hx_new_game_get_choices(game);

    if (hx_new_game_view_is_refreshing(self) || !gtk_check_button_get_active(button))
        return;
    choices.centre = find_active(self->centres, HX_N_CENTRES);
    choices.discs = find_active(self->orders, HX_N_DISC_ORDERS);
    if (!hx_new_game_choose(game, &choices, NULL))
        hx_new_game_view_refresh(self);
}

static void refresh_chart(HxBoardPanel *self, HxNewGame *game)
{
    const HxRules *rules = hx_new_game_get_rules(game);
    g_autofree HxState *view = g_new(HxState, 1);
    guint pips[HX_ANY + 1] = {0}, total = 0;

    hx_layout_preview(hx_new_game_get_layout(game), hx_new_game_get_setup(game), view);
    for (guint hex = 0; hex < rules->board->n_hexes; hex++) {
        if (hx_setup_get_lot(hx_new_game_get_setup(game), hex) < HX_LOT_HOME)
            hx_pips_add_hex(pips, rules, view, hex);
    }
    for (guint kind = 0; kind <= HX_ANY; kind++)
        total += pips[kind];
    hx_pip_chart_set(HX_PIP_CHART(self->chart), pips, 0);
    gtk_widget_set_visible(self->chart_box, total > 0);
}

static void refresh(HxNewGameView *view, HxNewGame *game)
{
    HxBoardPanel *self = HX_BOARD_PANEL(view);
    const HxSetup *setup = hx_new_game_get_setup(game);
    HxCentre centre = hx_setup_get_centre(setup);
    gboolean deals_discs =
        centre == HX_CENTRE_RANDOM || centre == HX_CENTRE_FOGGY || centre == HX_CENTRE_MISTY;

    if (hx_new_game_get_step(game) != HX_STEP_BOARD)
        return;
    if (self->centres[centre])
        gtk_check_button_set_active(GTK_CHECK_BUTTON(self->centres[centre]), TRUE);
    gtk_check_button_set_active(GTK_CHECK_BUTTON(self->orders[hx_setup_get_disc_order(setup)]), TRUE);
    gtk_widget_set_sensitive(self->order_box, deals_discs && !hx_setup_get_rules(setup)->traits.has_seasons);
    /* Above the modes it stays, or they would move under the pointer. */
    gtk_widget_set_visible(self->order_box, hx_setup_get_lot_hexes(setup, HX_LOT_OPEN, NULL) > 0 &&
                                                (deals_discs || hx_setup_count_homes(setup) == 0));
    refresh_chart(self, game);
}

/* The list would take these keys for its rows, and the other options would be out of reach. */
static gboolean key_pressed_cb(GtkWidget *button, guint key)
{
    if (key != GDK_KEY_Up && key != GDK_KEY_Down)
        return GDK_EVENT_PROPAGATE;
    gtk_widget_child_focus(button, key == GDK_KEY_Up ? GTK_DIR_UP : GTK_DIR_DOWN);
    return GDK_EVENT_STOP;
}

static GtkWidget *add_option(HxBoardPanel *self, GtkWidget *list, const char *title, const char *summary,
                             GtkWidget **group)
{
    GtkWidget *button = gtk_check_button_new();
    GtkEventController *keys = gtk_event_controller_key_new();

    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(key_pressed_cb), button);
    gtk_widget_add_controller(button, keys);
    gtk_check_button_set_group(GTK_CHECK_BUTTON(button), GTK_CHECK_BUTTON(*group));
    *group = button;
    hx_list_add_row(list, title, summary, button);
    g_signal_connect_swapped(button, "toggled", G_CALLBACK(toggled_cb), self);
    return button;
}

static GtkWidget *build_centres(HxBoardPanel *self, HxNewGame *game)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8), *group = NULL;
    GtkWidget *list = hx_box_add_list(box, _("Tiles"));
    HxChoices choices = hx_new_game_get_choices(game);

    for (choices.centre = HX_CENTRE_BALANCED; choices.centre < HX_N_CENTRES; choices.centre++) {
        g_autoptr(HxSetup) trial = hx_setup_new(hx_new_game_get_scenario(game), &choices, NULL);

        if (trial)
            self->centres[choices.centre] =
                add_option(self, list, hx_centre_get_title(choices.centre, hx_catalog_current()),
                           hx_centre_get_summary(choices.centre, hx_catalog_current()), &group);
    }
    return box;
}

static GtkWidget *build_orders(HxBoardPanel *self)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8), *group = NULL;
    GtkWidget *list = hx_box_add_list(box, _("Discs"));

    for (guint order = HX_DISCS_SPIRAL; order < HX_N_DISC_ORDERS; order++)
        self->orders[order] = add_option(self, list, hx_disc_order_get_title(order, hx_catalog_current()),
                                         hx_disc_order_get_summary(order, hx_catalog_current()), &group);
    return box;
}

static void build(HxNewGameView *view, HxNewGame *game)
{
    HxBoardPanel *self = HX_BOARD_PANEL(view);
    GtkWidget *centre_box = build_centres(self, game);
    gboolean has_choice = hx_setup_get_lot_hexes(hx_new_game_get_setup(game), HX_LOT_OPEN, NULL) > 0;

    self->order_box = build_orders(self);
    self->chart_box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);
    self->chart = hx_pip_chart_new();
    /* Translators: pips are the dots on a number disc, which show how often it is rolled. */
    gtk_box_append(GTK_BOX(self->chart_box), hx_label_new(_("Dots by Resource"), "hx-wizard-heading"));
    gtk_box_append(GTK_BOX(self->chart_box), self->chart);

    gtk_box_append(GTK_BOX(self), self->order_box);
    gtk_box_append(GTK_BOX(self), self->chart_box);
    /* Beside home islands the centre's mode is the question; elsewhere few tables change it. */
    if (hx_setup_count_homes(hx_new_game_get_setup(game)) > 0)
        gtk_box_prepend(GTK_BOX(self), centre_box);
    else
        gtk_box_append(GTK_BOX(self), centre_box);
    gtk_widget_set_visible(centre_box, has_choice);
}

static void hx_board_panel_class_init(HxBoardPanelClass *klass)
{
    HX_NEW_GAME_VIEW_CLASS(klass)->build = build;
    HX_NEW_GAME_VIEW_CLASS(klass)->refresh = refresh;
}

static void hx_board_panel_init(HxBoardPanel *self)
{
    gtk_box_set_spacing(GTK_BOX(self), 8);
}

GtkWidget *hx_board_panel_new(HxNewGame *game)
{
    return hx_new_game_view_attach(g_object_new(hx_board_panel_get_type(), NULL), game);
}
