/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/table/panels.h"

#include "ui/table/dice.h"
#include "ui/table/moves.h"
#include "ui/table/parts.h"

#include "words/terms.h"

#include <glib/gi18n.h>

#define FACES_IN_A_ROW 6

static void roll(HxDesk *desk, guint dice)
{
    HxMove move = *hx_desk_find_move(desk, &hx_verb_roll, HX_NOBODY);

    move.chance = (guint8) dice;
    hx_desk_play(desk, &move);
}

static void roll_for_me_cb(HxDesk *desk)
{
    roll(desk, 0);
}

/* The index of each face is its share of an hx_dice() value. */
static void face_clicked_cb(GtkWidget *face, HxDesk *desk)
{
    GtkWidget *grid = gtk_widget_get_parent(face);
    guint dice = 0;

    for (GtkWidget *each = gtk_widget_get_first_child(grid); each; each = gtk_widget_get_next_sibling(each)) {
        if (gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(each)))
            dice |= hx_widget_get_index(each);
    }
    if (hx_dice_first(dice) && (hx_dice_second(dice) || desk->rules->traits.n_dice == 1))
        roll(desk, dice);
}

static GtkWidget *new_face(HxDesk *desk, guint die, guint number, GtkWidget *group)
{
    HxDice *picture = g_object_new(HX_TYPE_DICE, NULL);
    GtkWidget *face =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", picture, "group", group, "has-frame", FALSE, NULL);
    g_autofree char *name = hx_term_labelled(hx_catalog_current(), die ? _("Second die") : _("First die"),
                                             hx_digits(number).text);

    hx_dice_set(picture, hx_dice(number, 0), desk->rules->traits.die_sides);
    gtk_widget_add_css_class(face, "face");
    hx_widget_set_label(face, name);
    hx_widget_set_index(face, die ? hx_dice(0, number) : hx_dice(number, 0));
    g_signal_connect(face, "clicked", G_CALLBACK(face_clicked_cb), desk);
    return face;
}

GtkWidget *hx_dice_panel_new(HxDesk *desk)
{
    const HxTraits *traits = &desk->rules->traits;
    GtkWidget *panel = hx_part_panel(desk);
    GtkWidget *grid = gtk_grid_new(), *heading = hx_part_label(_("What did you roll?"), "strong");
    int count = 0;

    for (guint die = 0; die < traits->n_dice; die++) {
        GtkWidget *previous = NULL;

        for (guint number = 1; number <= traits->die_sides; number++, count++) {
            previous = new_face(desk, die, number, previous);
            gtk_grid_attach(GTK_GRID(grid), previous, count % FACES_IN_A_ROW, count / FACES_IN_A_ROW, 1, 1);
        }
    }
    gtk_widget_set_halign(heading, GTK_ALIGN_CENTER);
    gtk_label_set_wrap(GTK_LABEL(heading), FALSE);
    gtk_box_append(GTK_BOX(panel), heading);
    gtk_box_append(GTK_BOX(panel), grid);
    gtk_box_append(GTK_BOX(panel), hx_part_button(_("Roll for Me"), NULL, G_CALLBACK(roll_for_me_cb), desk));
    return panel;
}
