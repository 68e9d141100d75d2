/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/stats/stats.h"

#include <glib/gi18n.h>
#include <math.h>

#include "model/statistics.h"
#include "ui/board/art-image.h"
#include "ui/stats/panels.h"
#include "ui/widgets/chart.h"
#include "ui/widgets/page.h"
#include "ui/widgets/scrolling-page.h"
#include "words/words.h"

typedef struct {
    const HxRules *rules;
    const HxStatistics *figures;
    char *names[HX_MAX_CLANS + 1];
    GdkRGBA colours[HX_MAX_CLANS];
} Report;

static const char *const count_titles[HX_N_COUNTS] = {
    /* Translators: this and the next eight name the rows of a table that counts resource cards. */
    [HX_COUNT_PRODUCED] = N_("From the dice"),
    [HX_COUNT_GRANTED] = N_("Other gains"),
    [HX_COUNT_TRADED_FOR] = N_("Received in trades"),
    [HX_COUNT_TRADED_AWAY] = N_("Given in trades"),
    [HX_COUNT_STOLEN] = N_("Stolen from others"),
    [HX_COUNT_ROBBED] = N_("Lost to theft"),
    [HX_COUNT_DISCARDED] = N_("Discarded"),
    [HX_COUNT_BLOCKED] = N_("Blocked by the robber"),
    [HX_COUNT_SPENT] = N_("Spent"),
};

static char *dup_dice_verdict(const HxStatistics *figures)
{
    if (figures->n_rolls < HX_MIN_ROLLS_TO_JUDGE)
        return g_strdup(_("There have been too few rolls to judge the dice."));

    gint64 share = lround(100 * hx_statistics_judge_dice(figures));

    /* Translators: {number} is from 0 to 100. */
    return hx_text_fill(_("Fair dice are at least this uneven in about {number}% of games."), "number",
                        hx_digits(share).text, NULL);
}

static GtkWidget *new_rolls_panel(const Report *report)
{
    const char *title = C_("statistics", "Rolls");
    GtkWidget *chart = hx_chart_new(title);
    g_autofree char *verdict = dup_dice_verdict(report->figures);
    double rolled[13];
    double expected[13];
    guint n = 0;

    for (guint sum = 0; sum < G_N_ELEMENTS(rolled); sum++) {
        if (report->rules->traits.roll_odds[sum] == 0)
            continue;
        hx_chart_add_category(HX_CHART(chart), hx_digits(sum).text, NULL);
        rolled[n] = report->figures->rolls[sum];
        expected[n++] = report->figures->expected_rolls[sum];
    }
    hx_chart_add_series(HX_CHART(chart), HX_CHART_BARS, C_("statistics", "Actual"), NULL, rolled);
    hx_chart_add_series(HX_CHART(chart), HX_CHART_MARKS, C_("statistics", "Expected"), NULL, expected);
    return hx_stats_panel_new(title, chart, verdict);
}

static GtkWidget *new_harvests_panel(const Report *report)
{
    const char *title = _("Harvests");
    GtkWidget *chart = hx_chart_new(title);
    double counts[HX_N_RESOURCES];

    for (guint resource = 0; resource < HX_N_RESOURCES; resource++) {
        hx_chart_add_category(HX_CHART(chart), hx_term_resource(hx_catalog_current(), resource), NULL);
        counts[resource] = report->figures->rolls[hx_harvest_number(resource)];
    }
    hx_chart_add_series(HX_CHART(chart), HX_CHART_BARS, title, NULL, counts);
    return hx_stats_panel_new(title, chart, _("The seasons come in turn, so no harvest is down to luck."));
}

static GtkWidget *new_points_panel(const Report *report, gboolean has_secrets)
{
    const char *title = _("Points by Turn");
    GtkWidget *chart = hx_chart_new(title);

    for (guint turn = 0; turn < report->figures->clans[0].points->len; turn++)
        hx_chart_add_category(HX_CHART(chart), hx_digits(turn).text, NULL);
    for (guint clan = 0; clan < report->rules->n_clans; clan++)
        hx_chart_add_series(HX_CHART(chart), HX_CHART_STEPS, report->names[clan], &report->colours[clan],
                            &g_array_index(report->figures->clans[clan].points, double, 0));
    return hx_stats_panel_new(title, chart,
                              has_secrets ? _("Point cards are left out until the game ends.") : NULL);
}

static GtkWidget *new_luck_panel(const Report *report)
{
    static const GdkRGBA neutral = {0.6f, 0.6f, 0.6f, 1};
    const char *title = C_("statistics", "Luck");
    GtkWidget *chart = hx_chart_new(title);
    double earned[HX_MAX_CLANS];
    double expected[HX_MAX_CLANS];

    for (guint clan = 0; clan < report->rules->n_clans; clan++) {
        hx_chart_add_category(HX_CHART(chart), report->names[clan], &report->colours[clan]);
        earned[clan] = report->figures->clans[clan].earned;
        expected[clan] = report->figures->clans[clan].expected;
    }
    hx_chart_add_series(HX_CHART(chart), HX_CHART_BARS, C_("statistics", "Actual"), &neutral, earned);
    hx_chart_add_series(HX_CHART(chart), HX_CHART_MARKS, C_("statistics", "Expected"), NULL, expected);
    return hx_stats_panel_new(title, chart,
                              _("Cards earned by the rolls, against what average rolls would have earned."));
}

static GtkWidget *new_cards_panel(const Report *report)
{
    const char *title = _("Resource Cards");
    GtkWidget *grid = hx_stats_grid_new();
    g_autoptr(GString) description = g_string_new(NULL);

    for (int clan = 0; clan < (int) report->rules->n_clans; clan++) {
        GtkWidget *badge = hx_art_image_new("clan", report->rules->colours[clan], 24);

        gtk_widget_set_tooltip_text(badge, report->names[clan]);
        gtk_widget_set_hexpand(badge, TRUE);
        gtk_grid_attach(GTK_GRID(grid), badge, 1 + clan, 0, 1, 1);
    }
    for (int count = 0; count < HX_N_COUNTS; count++) {
        gboolean is_harvest = count == HX_COUNT_PRODUCED && report->rules->traits.has_seasons;
        const char *name = is_harvest ? _("Harvests") : _(count_titles[count]);
        GtkWidget *heading = hx_stats_label_new(name, NULL);

        gtk_widget_set_vexpand(heading, TRUE);
        gtk_grid_attach(GTK_GRID(grid), heading, 0, 1 + count, 1, 1);
        g_string_append(description, name);
        for (int clan = 0; clan < (int) report->rules->n_clans; clan++) {
            HxDigits digits = hx_digits(report->figures->clans[clan].cards[count]);
            GtkWidget *cell = gtk_label_new(digits.text);

            gtk_widget_add_css_class(cell, "numeric");
            gtk_grid_attach(GTK_GRID(grid), cell, 1 + clan, 1 + count, 1, 1);
            g_string_append_printf(description, "; %s: %s", report->names[clan], digits.text);
        }
        g_string_append_c(description, '\n');
    }
    hx_stats_grid_describe(grid, title, description->str);
    return hx_stats_panel_new(title, grid, NULL);
}

/* Computers wait while this page covers the table, so the figures cannot go stale. */
static GtkWidget *build_page_cb(gpointer model)
{
    HxSeatView *view = model;
    g_autoptr(HxStatistics) figures = hx_seat_view_dup_statistics(view);
    Report report = {.rules = hx_seat_view_get_rules(view), .figures = figures};
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", 12,
                                 "row-spacing", 12, NULL);

    for (guint clan = 0; clan < report.rules->n_clans; clan++) {
        report.names[clan] = hx_words_clan(hx_seat_view_get_words(view), clan);
        report.colours[clan] = hx_stats_get_colour(report.rules->colours[clan]);
    }
    if (report.rules->traits.has_seasons) {
        gtk_grid_attach(grid, new_harvests_panel(&report), 0, 0, 1, 2);
    } else {
        gtk_grid_attach(grid, new_rolls_panel(&report), 0, 0, 1, 1);
        gtk_grid_attach(grid, new_luck_panel(&report), 0, 1, 1, 1);
    }
    gtk_grid_attach(grid, new_points_panel(&report, !figures->has_point_cards), 1, 0, 1, 1);
    gtk_grid_attach(grid, new_cards_panel(&report), 1, 1, 1, 1);
    for (guint clan = 0; clan < report.rules->n_clans; clan++)
        g_free(report.names[clan]);

    gtk_widget_add_css_class(GTK_WIDGET(grid), "hx-statistics");
    return hx_scrolling_page_new(_("Statistics"), GTK_WIDGET(grid), 1600);
}

void hx_stats_open(GtkWidget *from, HxSeatView *view)
{
    hx_page_push(from, build_page_cb, g_object_ref(view), g_object_unref);
}
