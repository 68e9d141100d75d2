/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The wizard's first step: how many play, a card for each, and who starts. */
#include "ui/board/art-image.h"
#include "ui/wizard/new-game-view.h"
#include "words/terms.h"

#include <glib/gi18n.h>

#define BADGE_SIZE 24
/* Beside more players' badges, "At random" has only room for its picture. */
#define MOST_BESIDE_LABEL 4

G_DECLARE_FINAL_TYPE(HxPlayersPanel, hx_players_panel, HX, PLAYERS_PANEL, HxNewGameView)

struct _HxPlayersPanel {
    HxNewGameView parent_instance;
    GtkWidget *counts[HX_MAX_SEATS + 1], *starters[HX_RANDOM_STARTER + 1], *cards[HX_MAX_SEATS];
    GtkWidget *refusal, *random_label;
};

G_DEFINE_FINAL_TYPE(HxPlayersPanel, hx_players_panel, HX_TYPE_NEW_GAME_VIEW)

static void count_clicked_cb(HxPlayersPanel *self, GtkWidget *button)
{
    HxNewGame *game = hx_new_game_view_get_game(self);
    HxChoices choices = hx_new_game_get_choices(game);
    g_autoptr(GError) error = NULL;

    for (choices.n_seats = 0; self->counts[choices.n_seats] != button;)
        choices.n_seats++;
    if (!hx_new_game_choose(game, &choices, &error)) {
        hx_new_game_view_refresh(self);
        hx_label_show_refusal(self->refusal, error->message);
    }
}

static void starter_clicked_cb(HxPlayersPanel *self, GtkWidget *button)
{
    guint starter = 0;

    while (self->starters[starter] != button)
        starter++;
    hx_new_game_set_starter(hx_new_game_view_get_game(self), starter);
}

/* The focus goes with the player, so that the same key moves them on. */
static void move_cb(GtkWidget *widget, const char *action, GVariant *parameter)
{
    HxPlayersPanel *self = HX_PLAYERS_PANEL(widget);
    guint from, to;

    g_variant_get(parameter, "(uu)", &from, &to);
    hx_new_game_swap_players(hx_new_game_view_get_game(self), from, to);
    hx_player_card_focus_move(self->cards[to], to < from);
}

/* By colour, since the name of a player who typed none follows from who starts. */
static void refresh_starters(HxPlayersPanel *self, HxNewGame *game)
{
    for (guint chair = 0; chair < HX_MAX_SEATS; chair++) {
        GtkWidget *button = self->starters[chair];
        guint colour = hx_new_game_get_colour(game, chair, 0);
        /* Translators: {colour} is the colour of the player who takes the first turn. */
        g_autofree char *name =
            hx_text_fill(_("{colour} starts"), "colour", hx_term_colour(hx_catalog_current(), colour), NULL);

        gtk_widget_set_visible(button, chair < hx_new_game_get_rules(game)->n_seats);
        hx_art_image_set_art(HX_ART_IMAGE(gtk_button_get_child(GTK_BUTTON(button))), "clan", colour);
        gtk_widget_set_tooltip_text(button, name);
        hx_accessible_set_name(button, name);
    }
    for (guint starter = 0; starter <= HX_RANDOM_STARTER; starter++)
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->starters[starter]),
                                     starter == hx_new_game_get_starter(game));
}

static void refresh(HxNewGameView *view, HxNewGame *game)
{
    HxPlayersPanel *self = HX_PLAYERS_PANEL(view);
    const HxScenario *scenario = hx_new_game_get_scenario(game);

    for (guint count = scenario->min_players; count <= scenario->max_players; count++)
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->counts[count]),
                                     count == hx_new_game_get_rules(game)->n_seats);
    refresh_starters(self, game);
    gtk_widget_set_visible(self->random_label, hx_new_game_get_rules(game)->n_seats <= MOST_BESIDE_LABEL);
    hx_label_show_refusal(self->refusal, NULL);
}

static GtkWidget *build_counts(HxPlayersPanel *self, const HxScenario *scenario)
{
    GtkWidget *counts = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, NULL);

    gtk_widget_add_css_class(counts, "hx-segments");
    for (guint count = scenario->min_players; count <= scenario->max_players; count++) {
        g_autofree char *name = hx_text_fill(ngettext("{number} player", "{number} players", count), "number",
                                             hx_digits(count).text, NULL);
        GtkWidget *button = self->counts[count] = gtk_toggle_button_new();

        gtk_button_set_child(GTK_BUTTON(button), gtk_label_new(hx_digits(count).text));
        hx_accessible_set_name(button, name);
        g_signal_connect_swapped(button, "clicked", G_CALLBACK(count_clicked_cb), self);
        gtk_box_append(GTK_BOX(counts), button);
    }
    return counts;
}

static GtkWidget *build_starters(HxPlayersPanel *self)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    GtkWidget *draw = g_object_new(GTK_TYPE_BOX, "spacing", 4, "halign", GTK_ALIGN_CENTER, NULL);
    /* Translators: an answer to "Who starts?". Keep it short. */
    const char *at_random = _("At random");

    self->random_label =
        g_object_new(GTK_TYPE_LABEL, "label", at_random, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    gtk_box_append(GTK_BOX(draw), hx_art_image_new("action-roll", HX_NOBODY, BADGE_SIZE));
    gtk_box_append(GTK_BOX(draw), self->random_label);
    gtk_widget_add_css_class(box, "hx-segments");
    gtk_widget_add_css_class(box, "hx-starters");
    for (guint starter = 0; starter <= HX_RANDOM_STARTER; starter++) {
        GtkWidget *child =
            starter == HX_RANDOM_STARTER ? draw : hx_art_image_new("clan", HX_NOBODY, BADGE_SIZE);

        self->starters[starter] = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", child, "hexpand", TRUE, NULL);
        g_signal_connect_swapped(self->starters[starter], "clicked", G_CALLBACK(starter_clicked_cb), self);
        gtk_box_append(GTK_BOX(box), self->starters[starter]);
    }
    hx_accessible_set_name(self->starters[HX_RANDOM_STARTER], at_random);
    gtk_widget_set_tooltip_text(self->starters[HX_RANDOM_STARTER], at_random);
    return box;
}

static void build(HxNewGameView *view, HxNewGame *game)
{
    HxPlayersPanel *self = HX_PLAYERS_PANEL(view);
    const HxScenario *scenario = hx_new_game_get_scenario(game);

    self->refusal = hx_label_new("", "hx-refusal");
    gtk_box_append(GTK_BOX(self), hx_label_new(_("Who is playing?"), "hx-wizard-heading"));
    gtk_box_append(GTK_BOX(self), build_counts(self, scenario));
    gtk_box_append(GTK_BOX(self), self->refusal);
    for (guint chair = 0; chair < scenario->max_players; chair++) {
        self->cards[chair] = hx_player_card_new(game, chair);
        gtk_box_append(GTK_BOX(self), self->cards[chair]);
    }
    gtk_box_append(GTK_BOX(self), hx_label_new(_("Who starts?"), "hx-wizard-heading"));
    gtk_box_append(GTK_BOX(self), build_starters(self));
}

static void hx_players_panel_class_init(HxPlayersPanelClass *klass)
{
    HX_NEW_GAME_VIEW_CLASS(klass)->build = build;
    HX_NEW_GAME_VIEW_CLASS(klass)->refresh = refresh;
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "players.move", "(uu)", move_cb);
}

static void hx_players_panel_init(HxPlayersPanel *self)
{
    gtk_box_set_spacing(GTK_BOX(self), 8);
}

GtkWidget *hx_players_panel_new(HxNewGame *game)
{
    return hx_new_game_view_attach(g_object_new(hx_players_panel_get_type(), NULL), game);
}
