/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/wizard/view.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE(HxPlayersPanel, hx_players_panel, HX, PLAYERS_PANEL, HxDraftView)

struct _HxPlayersPanel {
    HxDraftView parent_instance;
    GtkWidget *counts[HX_MAX_SEATS + 1];
    GtkWidget *refusal;
};

G_DEFINE_FINAL_TYPE(HxPlayersPanel, hx_players_panel, HX_TYPE_DRAFT_VIEW)

static void count_clicked_cb(HxPlayersPanel *self, GtkWidget *button)
{
    HxDraft *draft = hx_draft_view_get_draft(self);
    g_autoptr(GError) error = NULL;
    HxChoices choices = draft->choices;

    for (choices.n_seats = 0; self->counts[choices.n_seats] != button;)
        choices.n_seats++;
    if (!hx_draft_choose(draft, &choices, &error)) {
        hx_draft_view_refresh(self);
        hx_label_show_refusal(self->refusal, error->message);
    }
}

static void refresh(HxDraftView *view, HxDraft *draft)
{
    HxPlayersPanel *self = HX_PLAYERS_PANEL(view);

    for (guint count = draft->scenario.min_players; count <= draft->scenario.max_players; count++)
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->counts[count]), count == draft->choices.n_seats);
    hx_label_show_refusal(self->refusal, NULL);
}

static void build(HxDraftView *view, HxDraft *draft)
{
    HxPlayersPanel *self = HX_PLAYERS_PANEL(view);
    GtkWidget *counts = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, NULL);

    gtk_widget_add_css_class(counts, "hx-segments");
    for (guint count = draft->scenario.min_players; count <= draft->scenario.max_players; count++) {
        g_autofree char *name = hx_text_fill(ngettext("{number} player", "{number} players", count), "number",
                                             hx_digits(count).text, NULL);
        GtkWidget *button = self->counts[count] = gtk_toggle_button_new();

        gtk_button_set_child(GTK_BUTTON(button), gtk_label_new(hx_digits(count).text));
        hx_accessible_set_name(button, name);
        g_signal_connect_swapped(button, "clicked", G_CALLBACK(count_clicked_cb), self);
        gtk_box_append(GTK_BOX(counts), button);
    }

    self->refusal = hx_label_new("", "hx-refusal");
    gtk_box_append(GTK_BOX(self), hx_label_new(_("Who is playing?"), "hx-wizard-heading"));
    gtk_box_append(GTK_BOX(self), counts);
    gtk_box_append(GTK_BOX(self), self->refusal);
    for (guint seat = 0; seat < draft->scenario.max_players; seat++)
        gtk_box_append(GTK_BOX(self), hx_player_card_new(draft, seat));
}

static void hx_players_panel_class_init(HxPlayersPanelClass *klass)
{
    HX_DRAFT_VIEW_CLASS(klass)->build = build;
    HX_DRAFT_VIEW_CLASS(klass)->refresh = refresh;
}

static void hx_players_panel_init(HxPlayersPanel *self)
{
    gtk_box_set_spacing(GTK_BOX(self), 8);
}

GtkWidget *hx_players_panel_new(HxDraft *draft)
{
    return hx_draft_view_attach(g_object_new(hx_players_panel_get_type(), NULL), draft);
}
