/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/stats/review-panels.h"

#include <glib/gi18n.h>
#include <math.h>

#include "play/advice-words.h"
#include "ui/board/art-image.h"
#include "ui/stats/panels.h"
#include "ui/widgets/chart.h"
#include "ui/widgets/form.h"

/* A longer game's chart leaves turns out. */
#define MOST_POINTS 300
#define CHART_WIDTH 560
#define CHART_HEIGHT 230
#define BADGE_SIZE 24

/* The chart's points are every so many of the odds, and the last. */
static const HxOdds *get_point(const HxFortunes *fortunes, guint index)
{
    guint last = fortunes->odds->len - 1, stride = 1 + last / MOST_POINTS;

    if (index * stride >= last + stride)
        return NULL;
    return &g_array_index(fortunes->odds, HxOdds, MIN(index * stride, last));
}

static void point_activated_cb(GtkWidget *chart, guint index, gpointer review)
{
    gtk_widget_activate_action(chart, "win.replay-at", "u",
                               get_point(hx_game_review_get_fortunes(review), index)->position);
}

GtkWidget *hx_chances_panel_new(HxGameReview *review, const HxWords *words)
{
    const HxFortunes *fortunes = hx_game_review_get_fortunes(review);
    const char *title = _("Chance to Win");
    GtkWidget *chart = hx_chart_new(title);
    double values[MOST_POINTS + 2];
    guint n_points = 0;

    while (get_point(fortunes, n_points) != NULL)
        hx_chart_add_category(HX_CHART(chart), hx_digits(get_point(fortunes, n_points++)->turn).text, NULL);
    for (guint seat = 0; seat < words->rules->n_seats; seat++) {
        GdkRGBA colour = hx_stats_get_colour(words->rules->colours[seat]);

        for (guint i = 0; i < n_points; i++)
            values[i] = roundf(100 * get_point(fortunes, i)->chances[seat]);
        hx_chart_add_series(HX_CHART(chart), HX_CHART_LINE, hx_words_player(words, seat), &colour, values);
    }
    gtk_widget_set_size_request(chart, CHART_WIDTH, CHART_HEIGHT);
    g_signal_connect_object(chart, "activated", G_CALLBACK(point_activated_cb), review, 0);
    return hx_stats_panel_new(
        title, chart,
        _("In percent after each turn, as the computer sees it with all cards face up. Click a turn to replay it."));
}

static char *dup_percent(int value, gboolean is_change)
{
    g_autofree char *number = g_strdup_printf("%s%d",
                                              !is_change || value == 0 ? ""
                                              : value < 0              ? "−"
                                                                       : "+",
                                              ABS(value));

    /* Translators: a percentage. */
    return hx_text_fill(_("{number}%"), "number", number, NULL);
}

static char *dup_verdict(HxGameReview *review, const HxWords *words)
{
    static const char *const verdicts[] = {
        [HX_WON_DESPITE_LUCK] = N_("{player} won in spite of bad luck."),
        [HX_WON_BY_LUCK] = N_("{player} won more by luck than by choices."),
        [HX_WON_BY_CHOICES] = N_("{player} won more by choices than by luck."),
    };
    guint winner = hx_record_get_state(hx_game_review_get_record(review))->winner;
    HxAccount account = hx_fortunes_get_account(hx_game_review_get_fortunes(review), winner);

    return hx_text_fill(_(verdicts[hx_account_find_cause(&account)]), "player",
                        hx_words_player(words, winner), NULL);
}

GtkWidget *hx_luck_panel_new(HxGameReview *review, const HxWords *words)
{
    static const char *const rows[] = {
        /* Translators: this and the next five name the rows of a table about the chance to win. */
        N_("At the start"),     N_("Luck with the dice"), N_("Luck with drawn cards"),
        N_("Luck with thefts"), N_("Everyone’s choices"), N_("At the end"),
    };
    const int last = G_N_ELEMENTS(rows) - 1;
    const char *title = _("Luck and Choices");
    GtkWidget *grid = hx_stats_grid_new();
    g_autoptr(GString) description = g_string_new(NULL);
    g_autofree char *verdict = dup_verdict(review, words);

    for (int seat = 0; seat < (int) words->rules->n_seats; seat++) {
        GtkWidget *badge = hx_art_image_new("clan", words->rules->colours[seat], BADGE_SIZE);

        gtk_widget_set_tooltip_text(badge, hx_words_player(words, seat));
        gtk_widget_set_hexpand(badge, TRUE);
        gtk_grid_attach(GTK_GRID(grid), badge, 1 + seat, 0, 1, 1);
        gtk_grid_attach(GTK_GRID(grid),
                        g_object_new(GTK_TYPE_LABEL, "label", hx_words_player(words, seat), "ellipsize",
                                     PANGO_ELLIPSIZE_END, "max-width-chars", 8, NULL),
                        1 + seat, 1, 1, 1);
    }
    for (int row = 0; row <= last; row++) {
        if (row == 1 + HX_LUCK_DICE && words->rules->traits.has_seasons)
            continue;
        gtk_grid_attach(GTK_GRID(grid),
                        g_object_new(GTK_TYPE_LABEL, "label", _(rows[row]), "xalign", 0.F, "vexpand", TRUE,
                                     "ellipsize", PANGO_ELLIPSIZE_END, NULL),
                        0, 2 + row, 1, 1);
        g_string_append(description, _(rows[row]));
        for (int seat = 0; seat < (int) words->rules->n_seats; seat++) {
            HxAccount account = hx_fortunes_get_account(hx_game_review_get_fortunes(review), seat);
            const int values[] = {account.start,
                                  account.luck[HX_LUCK_DICE],
                                  account.luck[HX_LUCK_DRAWS],
                                  account.luck[HX_LUCK_THEFTS],
                                  account.choices,
                                  account.end};
            gboolean is_change = row > 0 && row < last;
            g_autofree char *text = dup_percent(values[row], is_change);
            GtkWidget *cell = gtk_label_new(text);

            gtk_widget_add_css_class(cell, "numeric");
            if (!is_change || values[row] != 0)
                gtk_widget_add_css_class(cell, !is_change        ? "heading"
                                               : values[row] > 0 ? "success"
                                                                 : "error");
            gtk_grid_attach(GTK_GRID(grid), cell, 1 + seat, 2 + row, 1, 1);
            g_string_append_printf(description, "; %s: %s", hx_words_player(words, seat), text);
        }
        g_string_append_c(description, '\n');
    }
    hx_stats_grid_describe(grid, title, description->str);

    GtkWidget *panel = hx_stats_panel_new(title, grid, verdict);

    gtk_box_append(
        GTK_BOX(panel),
        hx_stats_label_new(
            _("Luck is what a result added to the chance to win, against an average result. The rest counts as choices. All are estimates."),
            "hx-muted"));
    return panel;
}

static GtkWidget *new_box(GtkOrientation orientation, int spacing)
{
    return g_object_new(GTK_TYPE_BOX, "orientation", orientation, "spacing", spacing, NULL);
}

/* `context` tells the buttons of one decision from the others', for a screen reader. */
static GtkWidget *new_button(const char *label, const char *context, const char *action, guint index)
{
    GtkWidget *button = gtk_button_new_with_label(label);
    g_autofree char *name = hx_term_labelled(hx_catalog_current(), label, context);

    hx_accessible_set_name(button, name);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "u", index);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
    return button;
}

static GtkWidget *new_mistake_row(HxGameReview *review, const HxWords *words, guint index)
{
    const HxMistake *mistake = &g_array_index(hx_game_review_get_mistakes(review), HxMistake, index);
    GtkWidget *row = new_box(GTK_ORIENTATION_HORIZONTAL, 12), *lines = new_box(GTK_ORIENTATION_VERTICAL, 3);
    GtkWidget *buttons = new_box(GTK_ORIENTATION_VERTICAL, 6);
    HxState view;

    hx_record_get_state_at(hx_game_review_get_record(review), mistake->position, &view);
    hx_state_view(words->rules, &view, mistake->seat, &view);

    g_autofree char *cost = hx_mistake_dup_cost(mistake, words);
    g_autofree char *played = hx_mistake_dup_played(mistake, words, &view);
    g_autofree char *better = hx_mistake_dup_better(mistake, words, &view);
    g_autofree char *why = hx_mistake_dup_why(mistake, words, &view);
    g_autofree char *steps = hx_mistake_dup_steps(mistake, words, &view);
    g_autoptr(GString) context = g_string_new(cost);

    hx_text_append_sentence(context, played);
    hx_text_append_sentence(context, better);
    gtk_box_append(GTK_BOX(lines), hx_stats_label_new(cost, "hx-muted"));
    gtk_box_append(GTK_BOX(lines), hx_stats_label_new(played, NULL));
    gtk_box_append(GTK_BOX(lines), hx_stats_label_new(better, "heading"));
    gtk_box_append(GTK_BOX(lines), hx_stats_label_new(why, NULL));
    if (steps != NULL)
        gtk_box_append(GTK_BOX(lines), hx_stats_label_new(steps, NULL));
    gtk_widget_set_hexpand(lines, TRUE);
    gtk_box_append(GTK_BOX(buttons), new_button(_("Replay"), context->str, "win.replay-mistake", index));
    gtk_box_append(GTK_BOX(buttons),
                   new_button(_("Play On from Here"), context->str, "win.retry-mistake", index));
    gtk_widget_set_valign(buttons, GTK_ALIGN_CENTER);
    gtk_box_append(GTK_BOX(row), lines);
    gtk_box_append(GTK_BOX(row), buttons);
    gtk_widget_add_css_class(row, "hx-mistake");
    return row;
}

static void add_person(GtkWidget *list, HxGameReview *review, const HxWords *words, guint seat)
{
    const GArray *mistakes = hx_game_review_get_mistakes(review);
    GtkWidget *heading = new_box(GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *name = hx_stats_label_new(hx_words_player(words, seat), "title-4");

    for (guint clan = seat; clan < words->rules->n_clans; clan += words->rules->n_seats)
        gtk_box_append(GTK_BOX(heading), hx_art_image_new("clan", words->rules->colours[clan], BADGE_SIZE));
    gtk_widget_set_hexpand(name, TRUE);
    gtk_box_append(GTK_BOX(heading), name);
    gtk_widget_set_margin_top(heading, 6);
    gtk_box_append(GTK_BOX(list), heading);
    for (guint i = 0; i < mistakes->len; i++) {
        if (g_array_index(mistakes, HxMistake, i).seat == seat)
            gtk_box_append(GTK_BOX(list), new_mistake_row(review, words, i));
    }
    if (gtk_widget_get_last_child(list) == heading)
        gtk_box_append(GTK_BOX(list), hx_stats_label_new(_("The computer found no costly decision."), NULL));
}

GtkWidget *hx_mistake_list_new(HxGameReview *review, const HxWords *words)
{
    GtkWidget *list = new_box(GTK_ORIENTATION_VERTICAL, 6);

    for (guint seat = 0; seat < words->rules->n_seats; seat++) {
        if (*hx_record_get_computer(hx_game_review_get_record(review), seat) == '\0')
            add_person(list, review, words, seat);
    }
    if (gtk_widget_get_first_child(list) == NULL)
        gtk_box_append(GTK_BOX(list), hx_stats_label_new(_("Only computers played this game."), NULL));
    return list;
}
