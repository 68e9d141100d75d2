/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/table/choices.h"

#include "ui/table/moves.h"
#include "ui/table/parts.h"
#include "words/words.h"

#include <glib/gi18n.h>

#define MOST_IN_A_ROW 6

static void clicked_cb(GObject *button, HxDesk *desk)
{
    HxMove move = *(const HxMove *) g_object_get_data(button, "hx-move");
    GtkWidget *popover = gtk_widget_get_ancestor(GTK_WIDGET(button), GTK_TYPE_POPOVER);

    if (popover)
        gtk_popover_popdown(GTK_POPOVER(popover));
    hx_desk_play(desk, &move);
}

static void add_face(GtkWidget *box, const char *art, guint colour, const char *caption)
{
    gboolean is_card = art && g_str_has_prefix(art, "card-");

    gtk_box_append(GTK_BOX(box), hx_part_art(art, colour, is_card ? "card-art" : "big"));
    if (caption)
        gtk_box_append(GTK_BOX(box), g_object_new(GTK_TYPE_LABEL, "label", caption, "wrap", TRUE, "justify",
                                                  GTK_JUSTIFY_CENTER, "max-width-chars", 14, NULL));
}

static void add_clan_face(HxDesk *desk, GtkWidget *box, guint clan)
{
    g_autofree char *name =
        hx_words_clan(&(HxWords){hx_catalog_current(), desk->rules, hx_game_get_names(desk->game)}, clan);
    GtkWidget *cards = hx_chip_new("card-back-resource");

    add_face(box, "clan", desk->rules->colours[clan], name);
    hx_chip_set(cards, _("Resource cards"), hx_clan_count_resources(&desk->view->clans[clan]));
    gtk_widget_set_halign(cards, GTK_ALIGN_CENTER);
    gtk_box_append(GTK_BOX(box), cards);
}

static void add_resource_face(HxDesk *desk, GtkWidget *box, const HxMove *move, guint resource)
{
    const HxClan *clan = &desk->view->clans[move->clan];

    add_face(box, hx_art_name("card", hx_resource_names[resource]), HX_NOBODY,
             hx_term_resource(hx_catalog_current(), resource));
    if (!clan->covered_resources) {
        GtkWidget *held = gtk_label_new(hx_digits(hx_cards_get(clan->hand, resource)).text);

        gtk_widget_add_css_class(held, "hx-muted");
        gtk_box_append(GTK_BOX(box), held);
    }
}

/* Shows what tells the move from its neighbours: its argument, else its verb, else its clan. */
static GtkWidget *new_face(HxDesk *desk, const HxMove *move, gboolean verbs_differ)
{
    const HxVerb *verb = move->verb;
    GtkWidget *box = hx_part_box(GTK_ORIENTATION_VERTICAL, NULL);
    guint colour = desk->rules->colours[move->clan];
    int index = verb->args[0] == HX_ARG_PLACE ? 1 : 0;
    guint value = move->arg[index];

    if (verb->args[index] == HX_ARG_RESOURCE) {
        add_resource_face(desk, box, move, value);
    } else if (verb->args[index] == HX_ARG_PORT) {
        g_autofree char *port = hx_term_port(hx_catalog_current(), value);

        add_face(box, hx_art_name("port", hx_resource_names[value]), HX_NOBODY, port);
    } else if (verb->args[index] == HX_ARG_DISC) {
        add_face(box, hx_art_name("disc", hx_digits(value).text), HX_NOBODY, NULL);
    } else if (verb->args[index] == HX_ARG_CLAN) {
        add_clan_face(desk, box, value);
    } else if (verbs_differ || verb->piece) {
        add_face(box, hx_verb_get_art(verb), colour,
                 verb->piece ? hx_term_piece(hx_catalog_current(), verb->piece) : _(verb->label));
        if (desk->rules->traits.clans_per_seat > 1 && verb->piece)
            gtk_box_append(GTK_BOX(box), gtk_label_new(hx_term_colour(hx_catalog_current(), colour)));
    } else {
        add_clan_face(desk, box, move->clan);
    }
    return box;
}

static void add_choice(HxDesk *desk, GtkGrid *grid, guint index, const HxMove *move, gboolean verbs_differ)
{
    GtkWidget *button = gtk_button_new();
    g_autofree char *name = hx_desk_dup_move_name(desk, move);

    gtk_button_set_child(GTK_BUTTON(button), new_face(desk, move, verbs_differ));
    gtk_widget_add_css_class(button, "choice");
    gtk_widget_add_css_class(button, "flat");
    gtk_widget_set_sensitive(button, hx_game_check(desk->game, move) == NULL);
    gtk_widget_set_name(button, name);
    hx_widget_set_label(button, name);
    g_object_set_data_full(G_OBJECT(button), "hx-move", g_memdup2(move, sizeof *move), g_free);
    g_signal_connect(button, "clicked", G_CALLBACK(clicked_cb), desk);
    gtk_grid_attach(grid, button, (int) index % MOST_IN_A_ROW, (int) index / MOST_IN_A_ROW, 1, 1);
}

GtkWidget *hx_choices_new(HxDesk *desk, const GArray *moves)
{
    GtkWidget *grid =
        g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, "halign", GTK_ALIGN_CENTER, NULL);
    const HxMove *first = &g_array_index(moves, HxMove, 0);
    int resource_arg = hx_verb_find_arg(first->verb, HX_ARG_RESOURCE);
    gboolean verbs_differ = FALSE, clans_differ = FALSE;

    for (guint i = 1; i < moves->len; i++) {
        verbs_differ |= first[i].verb != first->verb;
        clans_differ |= first[i].clan != first->clan;
    }
    if (resource_arg >= 0 && !verbs_differ && !clans_differ) {
        /* All five keep their places, so that a second click lands on the same card. */
        for (guint resource = 0; resource < HX_N_RESOURCES; resource++) {
            HxMove move = *first;

            move.arg[resource_arg] = (guint16) resource;
            add_choice(desk, GTK_GRID(grid), resource, &move, FALSE);
        }
        return grid;
    }
    if (clans_differ)
        hx_widget_keep_sides(grid);
    for (guint i = 0; i < moves->len; i++)
        add_choice(desk, GTK_GRID(grid), i, &first[i], verbs_differ);
    return grid;
}

static GtkWidget *new_heading(HxDesk *desk)
{
    GtkWidget *box = hx_part_box(GTK_ORIENTATION_HORIZONTAL, "spaced");
    const HxVerb *verb = desk->tool.verb;
    g_autofree char *text = NULL;

    if (!verb)
        text = hx_words_prompt(&(HxWords){hx_catalog_current(), desk->rules, hx_game_get_names(desk->game)},
                               desk->view);
    else if (verb->flags & HX_VERB_PLAYS_CARD)
        text = hx_term_labelled(hx_catalog_current(), hx_term_card(hx_catalog_current(), verb->card),
                                hx_term_card_effect(hx_catalog_current(), verb->card));
    else
        text = g_strdup(_(verb->label));

    GtkWidget *label = hx_part_label(text, "strong");

    g_object_set(label, "hexpand", TRUE, "xalign", verb ? 0.0 : 0.5, "max-width-chars",
                 desk->compact ? 40 : 28, NULL);
    if (verb)
        gtk_box_append(GTK_BOX(box), hx_part_art(hx_verb_get_art(verb), HX_NOBODY, "big"));
    gtk_box_append(GTK_BOX(box), label);
    if (desk->view->in_transit)
        gtk_box_append(GTK_BOX(box), hx_part_cards(desk->view->in_transit, "big"));
    return box;
}

static void play_only_choice_cb(HxDesk *desk)
{
    hx_desk_play(desk, hx_desk_find_move(desk, desk->tool.verb, desk->tool.clan));
}

static void pass_cb(HxDesk *desk)
{
    hx_desk_choose(desk, &hx_verb_pass, HX_NOBODY);
}

GtkWidget *hx_choice_panel_new(HxDesk *desk)
{
    g_autoptr(GArray) moves = hx_desk_dup_choices(desk);
    GtkWidget *panel = hx_part_panel(desk);
    GtkWidget *buttons = hx_part_box(GTK_ORIENTATION_HORIZONTAL, "spaced");
    const HxVerb *verb = desk->tool.verb;

    gtk_box_append(GTK_BOX(panel), new_heading(desk));
    if (verb)
        gtk_box_append(GTK_BOX(buttons), hx_part_button(_("Cancel"), NULL, G_CALLBACK(hx_desk_cancel), desk));
    else if (hx_desk_find_move(desk, &hx_verb_pass, HX_NOBODY))
        gtk_box_append(GTK_BOX(buttons),
                       hx_part_button(_(hx_verb_pass.label), NULL, G_CALLBACK(pass_cb), desk));

    if (verb && verb->args[0] == HX_ARG_NONE && moves->len == 1)
        gtk_box_append(GTK_BOX(buttons), hx_part_button(_(verb->label), "suggested-action",
                                                        G_CALLBACK(play_only_choice_cb), desk));
    else
        gtk_box_append(GTK_BOX(panel), hx_choices_new(desk, moves));
    gtk_widget_set_halign(buttons, GTK_ALIGN_CENTER);
    gtk_widget_set_visible(buttons, gtk_widget_get_first_child(buttons) != NULL);
    gtk_box_append(GTK_BOX(panel), buttons);
    return panel;
}
