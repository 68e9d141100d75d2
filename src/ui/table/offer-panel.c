/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/table/panels.h"

#include "ui/table/parts.h"
#include "words/words.h"

#include <glib/gi18n.h>

static void accept_cb(GtkWidget *button, HxDesk *desk)
{
    const HxRefusal *refusal = hx_game_accept_offer(desk->game, hx_widget_get_index(button));

    if (refusal)
        hx_desk_tell(desk, _(refusal->text), HX_PLACE_NONE);
}

static void decline_cb(GtkWidget *button, HxDesk *desk)
{
    hx_game_decline_offer(desk->game, hx_widget_get_index(button));
}

static void look_cb(GtkWidget *button, HxDesk *desk)
{
    hx_game_uncover(desk->game, desk->rules->seat_of[hx_widget_get_index(button)]);
}

static GtkWidget *for_clan(GtkWidget *button, HxDesk *desk, guint clan, const char *label, GCallback callback)
{
    g_autofree char *who =
        hx_words_clan(&(HxWords){hx_catalog_current(), desk->rules, hx_game_get_names(desk->game)}, clan);
    g_autofree char *name = hx_term_labelled(hx_catalog_current(), who, label);

    hx_widget_set_label(button, name);
    gtk_widget_set_name(button, name);
    hx_widget_set_index(button, clan);
    g_signal_connect(button, "clicked", callback, desk);
    return button;
}

static GtkWidget *new_answer_button(HxDesk *desk, guint clan, const char *label, const char *css_class,
                                    GCallback callback)
{
    return for_clan(hx_part_button(label, css_class, NULL, NULL), desk, clan, label, callback);
}

/* Every person gets the same buttons, so that nothing tells what they hold. */
static void add_answer(HxDesk *desk, GtkGrid *grid, guint clan, HxAnswer answer)
{
    int row = (int) clan;
    GtkWidget *name = hx_part_clan(desk, clan);

    gtk_widget_set_hexpand(name, TRUE);
    gtk_grid_attach(grid, name, 0, row, 1, 1);
    if (answer == HX_ANSWER_DECLINED) {
        gtk_grid_attach(grid, hx_part_label(_("Declined"), "answer"), 2, row, 2, 1);
    } else if (answer == HX_ANSWER_WILLING) {
        gtk_grid_attach(grid,
                        new_answer_button(desk, clan, hx_term_stage(hx_catalog_current(), HX_STAGE_TRADE),
                                          "suggested-action", G_CALLBACK(accept_cb)),
                        2, row, 2, 1);
    } else if (hx_game_get_computer(desk->game, desk->rules->seat_of[clan])) {
        gtk_grid_attach(grid, hx_part_label(_("Thinking…"), "answer"), 2, row, 2, 1);
    } else {
        if (desk->view->clans[clan].covered_resources)
            gtk_grid_attach(grid,
                            for_clan(hx_part_icon_button("view-reveal-symbolic", _("Show Cards"), NULL, NULL),
                                     desk, clan, _("Show Cards"), G_CALLBACK(look_cb)),
                            1, row, 1, 1);
        gtk_grid_attach(grid, new_answer_button(desk, clan, _("Decline"), NULL, G_CALLBACK(decline_cb)), 2,
                        row, 1, 1);
        gtk_grid_attach(grid,
                        new_answer_button(desk, clan, _("Accept"), "suggested-action", G_CALLBACK(accept_cb)),
                        3, row, 1, 1);
    }
}

static void add_side(GtkWidget *row, const char *sentence, const char *who, HxCards cards)
{
    GtkWidget *side = hx_part_box(GTK_ORIENTATION_VERTICAL, NULL);
    GtkWidget *pictures = hx_part_cards(cards, "big");
    g_autofree char *title = hx_text_fill(sentence, "clan", who, NULL);
    GtkWidget *label = hx_part_label(title, "strong");

    g_object_set(label, "xalign", 0.5, "wrap-mode", PANGO_WRAP_WORD, "justify", GTK_JUSTIFY_CENTER, NULL);
    gtk_widget_set_halign(pictures, GTK_ALIGN_CENTER);
    gtk_widget_set_hexpand(side, TRUE);
    gtk_box_append(GTK_BOX(side), label);
    gtk_box_append(GTK_BOX(side), pictures);
    gtk_box_append(GTK_BOX(row), side);
}

GtkWidget *hx_offer_panel_new(HxDesk *desk)
{
    const HxOffer *offer = hx_game_get_offer(desk->game);
    GtkWidget *panel = hx_part_panel(desk);
    GtkWidget *deal = hx_part_box(GTK_ORIENTATION_HORIZONTAL, "spaced");
    GtkWidget *answers = gtk_grid_new();
    g_autofree char *who = hx_words_clan(
        &(HxWords){hx_catalog_current(), desk->rules, hx_game_get_names(desk->game)}, offer->clan);

    add_side(deal, _("{clan} gives"), who, offer->give);
    gtk_box_append(GTK_BOX(deal), hx_part_art("action-trade", HX_NOBODY, "medium"));
    add_side(deal, _("{clan} wants"), who, offer->get);
    gtk_widget_add_css_class(answers, "answers");
    gtk_widget_set_valign(deal, GTK_ALIGN_CENTER);
    gtk_widget_set_valign(answers, GTK_ALIGN_CENTER);
    for (guint clan = 0; clan < desk->rules->n_clans; clan++) {
        if (offer->answers[clan] != HX_ANSWER_NOT_ASKED)
            add_answer(desk, GTK_GRID(answers), clan, offer->answers[clan]);
    }
    gtk_box_append(GTK_BOX(panel), deal);
    gtk_box_append(GTK_BOX(panel), answers);
    if (desk->decider == desk->rules->seat_of[offer->clan])
        gtk_box_append(GTK_BOX(panel),
                       hx_part_button(_("Withdraw Offer"), NULL, G_CALLBACK(hx_desk_cancel), desk));
    return panel;
}
