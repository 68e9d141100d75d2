/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/table/hand-panel.h"

#include "ui/board/art-image.h"
#include "ui/table/card-strip.h"
#include "ui/table/clan-panel.h"
#include "ui/table/cost-list.h"
#include "ui/table/moves.h"
#include "ui/table/parts.h"
#include "ui/table/trade-panel.h"
#include "words/terms.h"

#include <glib/gi18n.h>

struct _HxHandPanel {
    GtkBox parent_instance;

    HxCardStrip *strip;
    GtkWidget *cover, *card_row, *reveal, *hide;
    GtkLabel *cover_label;
    HxClanPanel *heading;
    struct {
        GtkWidget *button, *count;
    } cards[HX_N_CARDS];

    HxDesk *desk;
    guint side;
};

G_DEFINE_FINAL_TYPE(HxHandPanel, hx_hand_panel, GTK_TYPE_BOX)

static guint get_clan(HxHandPanel *self)
{
    return hx_rules_get_clan(self->desk->rules, self->desk->seat, self->side);
}

static const HxVerb *find_card_verb(const HxRules *rules, guint card)
{
    for (const HxVerb *const *verb = rules->verbs; *verb; verb++) {
        if ((*verb)->flags & HX_VERB_PLAYS_CARD && (*verb)->card == card)
            return *verb;
    }
    return NULL;
}

/* A card in the hand is discarded if that is owed, and otherwise starts a trade. */
static void picked_cb(HxHandPanel *self, guint resource)
{
    HxDesk *desk = self->desk;
    HxMove discard = hx_move(&hx_verb_discard, get_clan(self), resource, 0);

    if (hx_desk_find_move(desk, &hx_verb_discard, discard.clan))
        hx_desk_play(desk, &discard);
    else
        hx_trade_put_forward(desk, discard.clan, resource);
}

static void card_clicked_cb(HxHandPanel *self, GtkWidget *button)
{
    guint card = hx_widget_get_index(button);
    const HxVerb *verb = find_card_verb(self->desk->rules, card);

    if (verb)
        hx_desk_choose(self->desk, verb, get_clan(self));
    else
        hx_desk_tell(self->desk, hx_term_card_effect(hx_catalog_current(), card), HX_PLACE_NONE);
}

static void uncover_cb(HxHandPanel *self)
{
    hx_game_uncover(self->desk->game, self->desk->seat);
}

static void reveal_cb(HxHandPanel *self)
{
    hx_game_show_cards(self->desk->game, TRUE);
    hx_hand_panel_focus_development_cards(self);
}

static void hide_cb(HxHandPanel *self)
{
    HxGame *game = self->desk->game;

    hx_game_show_cards(game, FALSE);
    if (hx_game_has_covering(game))
        hx_game_cover(game);
}

/* Whether the seat is a person's, who may ask to see what is covered. */
static gboolean may_look(HxDesk *desk)
{
    return !hx_game_is_replaying(desk->game) && !hx_game_get_computer(desk->game, desk->seat);
}

static void show_resources(HxHandPanel *self, const HxClan *clan)
{
    g_autofree char *count =
        hx_term_labelled(hx_catalog_current(), _("Resource cards"), hx_digits(clan->covered_resources).text);
    gboolean covered = clan->covered_resources > 0, askable = may_look(self->desk);

    hx_card_strip_set_cards(self->strip, clan->hand, NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->strip), !covered);
    gtk_widget_set_visible(self->cover, covered);
    gtk_widget_set_sensitive(self->cover, askable);
    hx_widget_set_class(self->cover, "suggested-action", askable);
    hx_widget_set_label(self->cover, askable ? _("Show Cards") : count);
    gtk_label_set_text(self->cover_label, askable ? _("Show Cards") : count);
}

static void show_development_cards(HxHandPanel *self, const HxClan *clan)
{
    gboolean askable = clan->covered_cards && may_look(self->desk);

    for (guint card = 0; card < HX_N_CARDS; card++) {
        guint count = hx_cards_get(clan->cards + clan->new_cards, card);
        const HxVerb *verb = find_card_verb(self->desk->rules, card);
        g_autofree char *name = hx_term_labelled(
            hx_catalog_current(), hx_term_card(hx_catalog_current(), card), hx_digits(count).text);

        gtk_widget_set_visible(self->cards[card].button, count > 0);
        gtk_label_set_text(GTK_LABEL(self->cards[card].count), hx_digits(count).text);
        hx_widget_set_label(self->cards[card].button, name);
        hx_widget_set_class(self->cards[card].button, "resting",
                            verb && !hx_desk_find_move(self->desk, verb, get_clan(self)));
    }
    gtk_widget_set_visible(self->reveal, askable);
    gtk_widget_set_visible(self->card_row, askable || clan->cards || clan->new_cards);
}

static void refresh(HxHandPanel *self)
{
    HxDesk *desk = self->desk;
    guint clan = get_clan(self);
    const HxClan *holder = &desk->view->clans[clan];
    gboolean shows_secrets = (hx_game_has_covering(desk->game) && !hx_game_is_covered(desk->game)) ||
                             (hx_game_has_card_covering(desk->game) && holder->cards + holder->new_cards);

    hx_clan_panel_show(self->heading, clan);
    show_resources(self, holder);
    show_development_cards(self, holder);
    gtk_widget_set_visible(self->hide, shows_secrets && may_look(desk) && !hx_game_is_over(desk->game));
    hx_widget_set_colour(GTK_WIDGET(self), desk->rules->colours[clan]);
}

static void hx_hand_panel_class_init(HxHandPanelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    g_type_ensure(HX_TYPE_ART_IMAGE);
    g_type_ensure(HX_TYPE_CARD_STRIP);
    gtk_widget_class_set_template_from_resource(widget_class, HX_RESOURCE_PATH "/ui/table/hand-panel.ui");
    gtk_widget_class_bind_template_child(widget_class, HxHandPanel, strip);
    gtk_widget_class_bind_template_child(widget_class, HxHandPanel, cover);
    gtk_widget_class_bind_template_child(widget_class, HxHandPanel, cover_label);
    gtk_widget_class_bind_template_child(widget_class, HxHandPanel, card_row);
    gtk_widget_class_bind_template_child(widget_class, HxHandPanel, reveal);
    gtk_widget_class_bind_template_callback(widget_class, picked_cb);
    gtk_widget_class_bind_template_callback(widget_class, uncover_cb);
    gtk_widget_class_bind_template_callback(widget_class, reveal_cb);
}

static void add_development_card(HxHandPanel *self, guint card)
{
    GtkWidget *count;
    GtkWidget *button = hx_part_card(hx_card_names[card], &count);
    g_autofree char *help = g_strconcat(hx_term_card(hx_catalog_current(), card), "\n",
                                        hx_term_card_effect(hx_catalog_current(), card), NULL);

    hx_widget_set_help(button, help);
    hx_widget_set_index(button, card);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(card_clicked_cb), self);
    gtk_box_append(GTK_BOX(self->card_row), button);
    self->cards[card].button = button;
    self->cards[card].count = count;
}

static void hx_hand_panel_init(HxHandPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (guint card = 0; card < HX_N_CARDS; card++)
        add_development_card(self, card);
}

HxHandPanel *hx_hand_panel_new(HxDesk *desk, guint side)
{
    HxHandPanel *self = g_object_new(HX_TYPE_HAND_PANEL, NULL);

    self->desk = desk;
    self->side = side;
    self->heading = hx_clan_panel_new(desk, TRUE);
    self->hide = hx_part_icon_button("view-conceal-symbolic", _("Hide Cards"), G_CALLBACK(hide_cb), self);
    hx_clan_panel_add_button(self->heading, self->hide);
    gtk_box_prepend(GTK_BOX(self), GTK_WIDGET(self->heading));
    gtk_box_append(GTK_BOX(self), hx_cost_list_new(desk, side));
    hx_desk_watch(desk, G_CALLBACK(refresh), self);
    return self;
}

GtkWidget *hx_hand_panel_get_cards(HxHandPanel *self)
{
    return gtk_widget_get_visible(self->cover) ? self->cover : GTK_WIDGET(self->strip);
}

gboolean hx_hand_panel_focus_development_cards(HxHandPanel *self)
{
    for (guint card = 0; card < HX_N_CARDS; card++) {
        if (gtk_widget_get_visible(self->cards[card].button))
            return gtk_widget_grab_focus(self->cards[card].button);
    }
    return FALSE;
}
