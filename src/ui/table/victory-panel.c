/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/table/panels.h"

#include "ui/table/parts.h"
#include "words/words.h"

#include <glib/gi18n.h>

/* The winner's clans first, then the others by their points, and last those that left. */
static int get_standing(const HxDesk *desk, guint clan)
{
    guint seat = desk->rules->seat_of[clan];

    if (hx_state_is_gone(desk->view, seat))
        return -1;
    return desk->view->clans[clan].points + (seat == desk->view->winner ? G_MAXUINT16 : 0);
}

static int compare_clans(gconstpointer a, gconstpointer b, gpointer desk)
{
    return get_standing(desk, *(const guint *) b) - get_standing(desk, *(const guint *) a);
}

static void add_count(GtkWidget *row, const char *art, guint colour, const char *title, guint count)
{
    if (count == 0)
        return;

    GtkWidget *chip = hx_chip_new(art);

    hx_chip_set_art(chip, art, colour);
    hx_chip_set(chip, title, count);
    gtk_box_append(GTK_BOX(row), chip);
}

static GtkWidget *new_sources(HxDesk *desk, guint clan)
{
    const HxRules *rules = desk->rules;
    const HxClan *holder = &desk->view->clans[clan];
    GtkWidget *row = hx_part_box(GTK_ORIENTATION_HORIZONTAL, NULL);

    for (guint piece = HX_SETTLEMENT; piece <= HX_CITY; piece++)
        add_count(row, hx_art_name("piece", hx_piece_names[piece]), rules->colours[clan],
                  hx_term_piece(hx_catalog_current(), piece), holder->n_pieces[piece]);
    add_count(row, "card-point", HX_NOBODY, hx_term_card(hx_catalog_current(), HX_POINT),
              hx_cards_get(holder->cards + holder->new_cards, HX_POINT));
    for (guint i = 0; rules->awards[i]; i++) {
        if (desk->view->holder[i] == clan)
            add_count(row, rules->awards[i]->art, HX_NOBODY, _(rules->awards[i]->title),
                      rules->awards[i]->measure(rules, desk->view, clan));
    }
    HX_HOOK_FOREACH(mechanic, rules, points)
        add_count(row, "marker-bonus", HX_NOBODY, _((*mechanic)->title),
                  (*mechanic)->points(rules, desk->view, clan));
    return row;
}

static GtkWidget *new_standings(HxDesk *desk)
{
    g_autoptr(GArray) clans = g_array_new(FALSE, FALSE, sizeof(guint));
    GtkWidget *grid = gtk_grid_new();

    for (guint clan = 0; clan < desk->rules->n_clans; clan++)
        g_array_append_val(clans, clan);
    g_array_sort_with_data(clans, compare_clans, desk);
    for (guint row = 0; row < clans->len; row++) {
        guint clan = g_array_index(clans, guint, row);
        g_autofree char *total = hx_dup_points(desk->view->clans[clan].points);
        g_autofree char *score =
            hx_words_score(&(HxWords){hx_catalog_current(), desk->rules, NULL}, desk->view, clan);
        GtkWidget *name = hx_part_clan(desk, clan);
        GtkWidget *points = g_object_new(GTK_TYPE_LABEL, "label", total, "halign", GTK_ALIGN_END, NULL);

        gtk_widget_add_css_class(points, "strong");
        gtk_widget_set_hexpand(name, TRUE);
        hx_widget_set_help(points, score);
        gtk_grid_attach(GTK_GRID(grid), name, 0, (int) row, 1, 1);
        gtk_grid_attach(GTK_GRID(grid), new_sources(desk, clan), 1, (int) row, 1, 1);
        gtk_grid_attach(GTK_GRID(grid), points, 2, (int) row, 1, 1);
    }
    gtk_widget_add_css_class(grid, "standings");
    return grid;
}

static GtkWidget *new_banner(HxDesk *desk)
{
    const HxRules *rules = desk->rules;
    GtkWidget *row = hx_part_box(GTK_ORIENTATION_HORIZONTAL, "spaced");
    guint last_side = rules->traits.clans_per_seat - 1U;

    hx_widget_keep_sides(row);
    gtk_widget_set_halign(row, GTK_ALIGN_CENTER);
    gtk_box_append(GTK_BOX(row), hx_part_art("clan", rules->colours[desk->view->winner], "big"));
    gtk_box_append(GTK_BOX(row), hx_part_art("victory", HX_NOBODY, "huge"));
    gtk_box_append(
        GTK_BOX(row),
        hx_part_art("clan", rules->colours[hx_rules_get_clan(rules, desk->view->winner, last_side)], "big"));
    return row;
}

static void add_action_button(GtkWidget *row, const char *label, const char *css_class, const char *action)
{
    GtkWidget *button = hx_part_button(label, css_class, NULL, NULL);

    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
    gtk_box_append(GTK_BOX(row), button);
}

GtkWidget *hx_victory_panel_new(HxDesk *desk)
{
    GtkWidget *panel = hx_part_box(GTK_ORIENTATION_VERTICAL, "victory");
    GtkWidget *buttons = hx_part_box(GTK_ORIENTATION_HORIZONTAL, "spaced");
    g_autofree char *prompt = hx_words_prompt(
        &(HxWords){hx_catalog_current(), desk->rules, hx_game_get_names(desk->game)}, desk->view);
    GtkWidget *title = hx_part_label(prompt, "victory-title");

    g_object_set(title, "halign", GTK_ALIGN_CENTER, "justify", GTK_JUSTIFY_CENTER, NULL);
    gtk_widget_set_halign(buttons, GTK_ALIGN_CENTER);
    gtk_box_append(GTK_BOX(buttons), hx_part_button(_("View Board"), NULL, G_CALLBACK(hx_desk_cancel), desk));
    add_action_button(buttons, _("Statistics"), NULL, "win.statistics");
    add_action_button(buttons, _("Replay"), NULL, "table.replay");
    add_action_button(buttons, _("Rematch"), "suggested-action", "win.rematch");
    if (desk->view->winner != HX_NOBODY)
        gtk_box_append(GTK_BOX(panel), new_banner(desk));
    gtk_box_append(GTK_BOX(panel), title);
    gtk_box_append(GTK_BOX(panel), new_standings(desk));
    gtk_box_append(GTK_BOX(panel), buttons);
    return panel;
}
