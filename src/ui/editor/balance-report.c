/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The findings of a balance test, as charts and sentences. */
#include "play/balance-words.h"
#include "ui/editor/editor-widgets.h"
#include "ui/widgets/chart.h"
#include "ui/widgets/form.h"

#include <glib/gi18n.h>
#include <math.h>

/* Takes the text; for NULL it adds nothing. `heading` may be NULL. */
static void add_text(GtkBox *box, const char *heading, char *text, const char *css_class)
{
    if (text && heading)
        gtk_box_append(box, hx_label_new(heading, "hx-wizard-heading"));
    if (text)
        gtk_box_append(box, hx_label_new(text, css_class));
    g_free(text);
}

static HxChart *add_chart(GtkBox *box, const char *title)
{
    GtkWidget *chart = hx_chart_new(title);

    gtk_box_append(box, hx_label_new(title, "hx-wizard-heading"));
    gtk_box_append(box, chart);
    return HX_CHART(chart);
}

static void add_verdict(GtkBox *box, const HxComparison *comparison, gboolean of_islands)
{
    static const char *const classes[] = {
        [HX_BALANCE_EVEN] = "success", [HX_BALANCE_DOUBTFUL] = "warning", [HX_BALANCE_UNFAIR] = "error"};

    if (comparison->n < 2)
        return;
    add_text(box, NULL, hx_balance_dup_verdict(comparison, of_islands), classes[comparison->verdict]);
    gtk_widget_add_css_class(gtk_widget_get_last_child(GTK_WIDGET(box)), "hx-editor-warnings");
}

static void add_wins(GtkBox *box, const HxComparison *comparison, const HxRules *rules, gboolean of_islands)
{
    double wins[HX_MAX_HEXES], even[HX_MAX_HEXES];
    HxChart *chart;

    if (comparison->n < 2)
        return;
    chart = add_chart(box, of_islands ? _("Wins by Starting Island") : _("Wins by Seat"));
    for (guint i = 0; i < comparison->n; i++) {
        hx_chart_add_category(chart,
                              of_islands ? hx_balance_name_island(rules, comparison->index[i]).text
                                         : hx_digits(i + 1).text,
                              NULL);
        wins[i] = comparison->shares[i].wins;
        even[i] = comparison->shares[i].games * comparison->fair;
    }
    hx_chart_add_series(chart, HX_CHART_BARS, _("Games"), NULL, wins);
    hx_chart_add_series(chart, HX_CHART_MARKS, _("Expected"), NULL, even);
    add_text(box, NULL, hx_balance_dup_shares(comparison, rules, of_islands), NULL);
}

static void add_lengths(GtkBox *box, const HxResults *results)
{
    HxLengthBins bins = hx_balance_bin_lengths(results);
    HxChart *chart = add_chart(box, _("Game Length in Turns"));

    for (guint bin = 0; bin < HX_N_LENGTH_BINS; bin++) {
        g_autofree char *label = g_strdup_printf("%u+", bins.shortest + bin * bins.width);

        hx_chart_add_category(chart, label, NULL);
    }
    hx_chart_add_series(chart, HX_CHART_BARS, _("Games"), NULL, bins.games);
}

char *hx_balance_report_dup_summary(const HxResults *results)
{
    return hx_text_fill(_("Games finished: {finished} of {games}. Average turns: {turns}."), "finished",
                        hx_digits(results->games - results->unfinished).text, "games",
                        hx_digits(results->games).text, "turns",
                        hx_digits(lround(hx_results_get_mean_turns(results, NULL))).text, NULL);
}

GtkWidget *hx_balance_report_new(const HxResults *results, const HxRules *rules)
{
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 6));
    HxComparison seats = hx_balance_compare_seats(results, rules);
    HxComparison islands = hx_balance_compare_islands(results, rules);

    add_text(box, NULL, hx_balance_report_dup_summary(results), NULL);
    if (results->games > results->unfinished) {
        add_verdict(box, &islands, TRUE);
        add_verdict(box, &seats, FALSE);
        add_wins(box, &islands, rules, TRUE);
        add_wins(box, &seats, rules, FALSE);
    }
    add_text(box, _("First Landing"), hx_balance_dup_landing(results, rules), NULL);
    add_text(box, _("Unsettled Hexes"), hx_balance_dup_unsettled(results, rules), NULL);
    add_text(box, _("Use of the Rules"), hx_balance_dup_uses(results, rules), NULL);
    if (results->games > results->unfinished)
        add_lengths(box, results);
    gtk_box_append(
        box, hx_label_new(_("A range in brackets holds the true share in 19 tests of 20."), "hx-muted"));
    return GTK_WIDGET(box);
}
