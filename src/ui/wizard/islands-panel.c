/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/board/art-image.h"
#include "ui/widgets/pip-chart.h"
#include "ui/wizard/worktop.h"

#include <glib/gi18n.h>

#define BADGE_SIZE 28
#define DISC_SIZE 30
#define FULL_PIPS 10

G_DECLARE_FINAL_TYPE(HxIslandsPanel, hx_islands_panel, HX, ISLANDS_PANEL, HxDraftView)

typedef struct {
    GtkWidget *row, *island;
} ClanRow;

struct _HxIslandsPanel {
    HxDraftView parent_instance;
    ClanRow clans[HX_MAX_CLANS];
    GtkWidget *offers, *homes[HX_MAX_HOMES];
    GtkWidget *prospects, *chart;
};

G_DEFINE_FINAL_TYPE(HxIslandsPanel, hx_islands_panel, HX_TYPE_DRAFT_VIEW)

static void home_clicked_cb(HxIslandsPanel *self, GtkWidget *button)
{
    guint home = 0;

    while (self->homes[home] != button)
        home++;
    hx_draft_pick_home(hx_draft_view_get_draft(self), home);
    gtk_widget_activate_action(GTK_WIDGET(self), "wizard.focus", NULL);
}

static void refresh_chart(HxIslandsPanel *self, HxDraft *draft)
{
    const HxRules *rules = hx_draft_get_rules(draft);
    g_autofree HxState *view = g_new(HxState, 1);
    guint pips[HX_ANY + 1] = {0};
    HxPlace spots[2];

    hx_layout_preview(&draft->layout, draft->setup, view);
    if (hx_layout_find_best_spots(&draft->layout, draft->setup, draft->layout.home[draft->clan], spots)) {
        for (guint spot = 0; spot < G_N_ELEMENTS(spots); spot++) {
            const HxCorner *corner = &rules->board->corners[hx_place_index(spots[spot])];

            for (guint i = 0; i < corner->n_hexes; i++)
                hx_pips_add_hex(pips, rules, view, corner->hex[i]);
        }
    }
    hx_pip_chart_set(HX_PIP_CHART(self->chart), pips, FULL_PIPS);
}

static void refresh(HxDraftView *view, HxDraft *draft)
{
    HxIslandsPanel *self = HX_ISLANDS_PANEL(view);
    gboolean picking = draft->phase == HX_PHASE_PICK;

    if (draft->step != HX_STEP_ISLANDS)
        return;
    for (guint clan = 0; clan < hx_draft_get_rules(draft)->n_clans; clan++) {
        guint home = draft->layout.home[clan];
        g_autofree char *island = home == HX_NOBODY ? g_strdup("") : hx_worktop_dup_island_name(home);

        gtk_label_set_text(GTK_LABEL(self->clans[clan].island), island);
        if (clan == draft->clan)
            gtk_widget_add_css_class(self->clans[clan].row, "current");
        else
            gtk_widget_remove_css_class(self->clans[clan].row, "current");
    }
    for (guint home = 0; home < hx_setup_count_homes(draft->setup); home++) {
        guint owner = hx_layout_get_owner(&draft->layout, home);

        gtk_widget_set_visible(self->homes[home], owner == HX_NOBODY || owner == draft->clan);
    }
    gtk_widget_set_visible(self->offers, picking);
    gtk_widget_set_visible(self->prospects, !picking);
    if (!picking)
        refresh_chart(self, draft);
}

static GtkWidget *build_clan(HxIslandsPanel *self, HxDraft *draft, guint clan)
{
    const HxRules *rules = hx_draft_get_rules(draft);
    g_autofree char *name = hx_draft_dup_clan_name(draft, clan);
    GtkWidget *row = self->clans[clan].row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);

    gtk_widget_add_css_class(row, "hx-clan-line");
    gtk_box_append(GTK_BOX(row), hx_art_image_new("clan", rules->colours[clan], BADGE_SIZE));
    gtk_box_append(GTK_BOX(row),
                   g_object_new(GTK_TYPE_LABEL, "label", name, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
    if (*draft->players[rules->seat_of[clan]].computer)
        gtk_box_append(GTK_BOX(row), hx_art_image_new("computer", HX_NOBODY, BADGE_SIZE * 3 / 4));
    self->clans[clan].island = g_object_new(GTK_TYPE_LABEL, "hexpand", TRUE, "halign", GTK_ALIGN_END, NULL);
    gtk_widget_add_css_class(self->clans[clan].island, "hx-muted");
    gtk_box_append(GTK_BOX(row), self->clans[clan].island);
    return row;
}

/* A button that shows the discs that come with the island. */
static GtkWidget *build_offer(HxIslandsPanel *self, HxDraft *draft, guint home)
{
    g_autofree char *name = hx_worktop_dup_island_name(home);
    g_autofree char *discs = hx_worktop_dup_island_discs(draft, home);
    HxStock stock = hx_worktop_get_full_stock(draft, HX_LOT_HOME + home);
    GtkWidget *button = self->homes[home] = gtk_button_new();
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2);
    guint n_discs = hx_setup_get_lot_hexes(draft->setup, HX_LOT_HOME + home, NULL);
    int size = (int) MIN(DISC_SIZE, 6 * DISC_SIZE / n_discs);

    gtk_box_append(GTK_BOX(line), g_object_new(GTK_TYPE_LABEL, "label", name, "hexpand", TRUE, "xalign", 0.0F,
                                               "ellipsize", PANGO_ELLIPSIZE_END, NULL));
    for (guint number = 0; number < G_N_ELEMENTS(stock.discs); number++) {
        for (guint i = 0; i < stock.discs[number]; i++)
            gtk_box_append(GTK_BOX(line),
                           hx_art_image_new(hx_worktop_get_art(HX_LAYER_DISC, number), HX_NOBODY, size));
    }
    gtk_button_set_child(GTK_BUTTON(button), line);
    gtk_widget_add_css_class(button, "card");
    gtk_widget_add_css_class(button, "hx-island-offer");
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, discs, -1);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(home_clicked_cb), self);
    return button;
}

static void build(HxDraftView *view, HxDraft *draft)
{
    HxIslandsPanel *self = HX_ISLANDS_PANEL(view);
    GtkWidget *clans = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);

    for (guint clan = 0; clan < hx_draft_get_rules(draft)->n_clans; clan++)
        gtk_box_append(GTK_BOX(clans), build_clan(self, draft, clan));
    gtk_box_append(GTK_BOX(self), clans);

    self->offers = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    for (guint home = 0; home < hx_setup_count_homes(draft->setup); home++)
        gtk_box_append(GTK_BOX(self->offers), build_offer(self, draft, home));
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

static void hx_islands_panel_class_init(HxIslandsPanelClass *klass)
{
    HX_DRAFT_VIEW_CLASS(klass)->build = build;
    HX_DRAFT_VIEW_CLASS(klass)->refresh = refresh;
}

static void hx_islands_panel_init(HxIslandsPanel *self)
{
    gtk_box_set_spacing(GTK_BOX(self), 10);
}

GtkWidget *hx_islands_panel_new(HxDraft *draft)
{
    return hx_draft_view_attach(g_object_new(hx_islands_panel_get_type(), NULL), draft);
}
