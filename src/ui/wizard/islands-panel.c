/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The wizard's step for home islands: whose turn it is, the islands on offer, and what one would yield. */
#include "play/layout-words.h"
#include "ui/board/art-image.h"
#include "ui/widgets/input-guard.h"
#include "ui/widgets/pip-chart.h"
#include "ui/wizard/layout-view.h"
#include "ui/wizard/new-game-view.h"

#include <glib/gi18n.h>

#define BADGE_SIZE 28
#define DISC_SIZE 30
#define FULL_PIPS 10

G_DECLARE_FINAL_TYPE(HxIslandsPanel, hx_islands_panel, HX, ISLANDS_PANEL, HxNewGameView)

typedef struct {
    GtkWidget *row, *island;
} ClanRow;

struct _HxIslandsPanel {
    HxNewGameView parent_instance;
    HxLayoutEditor *editor;
    ClanRow clans[HX_MAX_CLANS];
    GtkWidget *offers, *homes[HX_MAX_HOMES];
    GtkWidget *prospects, *chart;
};

G_DEFINE_FINAL_TYPE(HxIslandsPanel, hx_islands_panel, HX_TYPE_NEW_GAME_VIEW)

static void home_clicked_cb(HxIslandsPanel *self, GtkWidget *button)
{
    guint home = 0;

    while (self->homes[home] != button)
        home++;
    hx_input_guard_raise(button, HX_GUARD_STEP);
    hx_new_game_pick_home(hx_new_game_view_get_game(self), home);
    gtk_widget_activate_action(GTK_WIDGET(self), "wizard.focus", NULL);
}

static void refresh_chart(HxIslandsPanel *self, HxNewGame *game)
{
    const HxRules *rules = hx_new_game_get_rules(game);
    g_autofree HxState *view = g_new(HxState, 1);
    guint pips[HX_ANY + 1] = {0};
    HxPlace spots[2];

    hx_layout_preview(hx_new_game_get_layout(game), hx_new_game_get_setup(game), view);
    if (hx_layout_find_best_spots(hx_new_game_get_layout(game), hx_new_game_get_setup(game),
                                  hx_new_game_get_layout(game)->home[hx_new_game_get_clan(game)], spots)) {
        for (guint spot = 0; spot < G_N_ELEMENTS(spots); spot++) {
            const HxCorner *corner = &rules->board->corners[hx_place_index(spots[spot])];

            for (guint i = 0; i < corner->n_hexes; i++)
                hx_pips_add_hex(pips, rules, view, corner->hex[i]);
        }
    }
    hx_pip_chart_set(HX_PIP_CHART(self->chart), pips, FULL_PIPS);
}

static void refresh(HxNewGameView *view, HxNewGame *game)
{
    HxIslandsPanel *self = HX_ISLANDS_PANEL(view);
    gboolean picking = hx_layout_editor_get_phase(self->editor) == HX_PHASE_PICK;

    if (hx_new_game_get_step(game) != HX_STEP_ISLANDS)
        return;
    for (guint clan = 0; clan < hx_new_game_get_rules(game)->n_clans; clan++) {
        guint home = hx_new_game_get_layout(game)->home[clan];
        g_autofree char *island =
            home == HX_NOBODY ? g_strdup("") : hx_home_dup_name(home, hx_catalog_current());

        gtk_label_set_text(GTK_LABEL(self->clans[clan].island), island);
        if (clan == hx_new_game_get_clan(game))
            gtk_widget_add_css_class(self->clans[clan].row, "current");
        else
            gtk_widget_remove_css_class(self->clans[clan].row, "current");
    }
    for (guint home = 0; home < hx_setup_count_homes(hx_new_game_get_setup(game)); home++) {
        guint owner = hx_layout_get_owner(hx_new_game_get_layout(game), home);

        gtk_widget_set_visible(self->homes[home], owner == HX_NOBODY || owner == hx_new_game_get_clan(game));
    }
    gtk_widget_set_visible(self->offers, picking);
    gtk_widget_set_visible(self->prospects, !picking);
    if (!picking && hx_new_game_get_lot(game) != HX_NO_LOT)
        refresh_chart(self, game);
}

static GtkWidget *build_clan(HxIslandsPanel *self, HxNewGame *game, guint clan)
{
    const HxRules *rules = hx_new_game_get_rules(game);
    g_autofree char *name = hx_new_game_dup_clan_name(game, hx_catalog_current(), clan);
    GtkWidget *row = self->clans[clan].row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);

    gtk_widget_add_css_class(row, "hx-clan-line");
    gtk_box_append(GTK_BOX(row), hx_art_image_new("clan", rules->colours[clan], BADGE_SIZE));
    gtk_box_append(GTK_BOX(row),
                   g_object_new(GTK_TYPE_LABEL, "label", name, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
    if (hx_new_game_is_computer(game, rules->seat_of[clan]))
        gtk_box_append(GTK_BOX(row), hx_art_image_new("computer", HX_NOBODY, BADGE_SIZE * 3 / 4));
    self->clans[clan].island = g_object_new(GTK_TYPE_LABEL, "hexpand", TRUE, "halign", GTK_ALIGN_END, NULL);
    gtk_widget_add_css_class(self->clans[clan].island, "hx-muted");
    gtk_box_append(GTK_BOX(row), self->clans[clan].island);
    return row;
}

/* A button that shows the discs that come with the island. */
static GtkWidget *build_offer(HxIslandsPanel *self, HxNewGame *game, guint home)
{
    g_autofree char *name = hx_home_dup_name(home, hx_catalog_current());
    g_autofree char *discs = hx_home_dup_discs(hx_new_game_get_setup(game), home, hx_catalog_current());
    HxStock stock = hx_lot_get_full_stock(hx_new_game_get_setup(game), HX_LOT_HOME + home);
    GtkWidget *button = self->homes[home] = gtk_button_new();
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2);
    guint n_discs = hx_setup_get_lot_hexes(hx_new_game_get_setup(game), HX_LOT_HOME + home, NULL);
    int size = (int) MIN(DISC_SIZE, 6 * DISC_SIZE / n_discs);

    gtk_box_append(GTK_BOX(line), g_object_new(GTK_TYPE_LABEL, "label", name, "hexpand", TRUE, "xalign", 0.0F,
                                               "ellipsize", PANGO_ELLIPSIZE_END, NULL));
    for (guint number = 0; number < G_N_ELEMENTS(stock.discs); number++) {
        for (guint i = 0; i < stock.discs[number]; i++)
            gtk_box_append(GTK_BOX(line),
                           hx_art_image_new(hx_layout_piece_get_art((HxLayoutPiece){HX_LAYER_DISC, number}),
                                            HX_NOBODY, size));
    }
    gtk_button_set_child(GTK_BUTTON(button), line);
    gtk_widget_add_css_class(button, "card");
    gtk_widget_add_css_class(button, "hx-island-offer");
    hx_accessible_set_name(button, name);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, discs, -1);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(home_clicked_cb), self);
    return button;
}

static void build(HxNewGameView *view, HxNewGame *game)
{
    HxIslandsPanel *self = HX_ISLANDS_PANEL(view);
    GtkWidget *clans = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);

    for (guint clan = 0; clan < hx_new_game_get_rules(game)->n_clans; clan++)
        gtk_box_append(GTK_BOX(clans), build_clan(self, game, clan));
    gtk_box_append(GTK_BOX(self), clans);

    self->offers = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    for (guint home = 0; home < hx_setup_count_homes(hx_new_game_get_setup(game)); home++)
        gtk_box_append(GTK_BOX(self->offers), build_offer(self, game, home));
    gtk_box_append(GTK_BOX(self), self->offers);

    self->prospects = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);
    self->chart = hx_pip_chart_new();
    gtk_box_append(GTK_BOX(self->prospects), hx_label_new(_("Best Start"), "hx-wizard-heading"));
    gtk_box_append(GTK_BOX(self->prospects), self->chart);
    gtk_box_append(
        GTK_BOX(self->prospects),
        hx_label_new(_("The cards that settlements on the two starred corners would get in 36 rolls."),
                     "hx-muted"));
    gtk_box_append(GTK_BOX(self), self->prospects);
}

static void hx_islands_panel_finalize(GObject *object)
{
    g_object_unref(HX_ISLANDS_PANEL(object)->editor);
    G_OBJECT_CLASS(hx_islands_panel_parent_class)->finalize(object);
}

static void hx_islands_panel_class_init(HxIslandsPanelClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = hx_islands_panel_finalize;
    HX_NEW_GAME_VIEW_CLASS(klass)->build = build;
    HX_NEW_GAME_VIEW_CLASS(klass)->refresh = refresh;
}

static void hx_islands_panel_init(HxIslandsPanel *self)
{
    gtk_box_set_spacing(GTK_BOX(self), 10);
}

GtkWidget *hx_islands_panel_new(HxLayoutEditor *editor)
{
    HxIslandsPanel *self = g_object_new(hx_islands_panel_get_type(), NULL);

    self->editor = g_object_ref(editor);
    g_signal_connect_object(editor, "changed", G_CALLBACK(hx_new_game_view_refresh), self, G_CONNECT_SWAPPED);
    return hx_new_game_view_attach(self, hx_layout_editor_get_game(editor));
}
