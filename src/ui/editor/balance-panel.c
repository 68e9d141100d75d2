/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Has computer players test a scenario in the background, and charts the results. */
#include "config.h"

#include "play/balance.h"
#include "ui/compat.h"
#include "ui/editor/editor-widgets.h"
#include "ui/widgets/chart.h"

#include <glib/gi18n.h>
#include <math.h>

#define N_GAMES 400
#define PROGRESS_PERIOD_MS 100

G_DECLARE_FINAL_TYPE(HxBalancePanel, hx_balance_panel, HX, BALANCE_PANEL, GtkBox)

/* One run of games, which belongs to its task. */
typedef struct {
    HxSetup *setup;
    int n_done; /* atomic */
    HxResults results;
} Trial;

struct _HxBalancePanel {
    GtkBox parent_instance;
    GtkWidget *start, *running, *cancel, *results, *seat_box, *length_box;
    GtkProgressBar *progress;
    GtkLabel *summary, *seat_verdict;
    HxChart *seats, *lengths;

    HxScenarioDocument *document;
    char *tested; /* the text of the scenario that the run or the results are for */
    guint tested_map;
    GTask *task; /* while it runs */
    guint ticking;
};

G_DEFINE_FINAL_TYPE(HxBalancePanel, hx_balance_panel, GTK_TYPE_BOX)

static void trial_free(gpointer trial)
{
    hx_setup_unref(((Trial *) trial)->setup);
    g_free(trial);
}

static void progress_cb(guint done, guint total, gpointer trial)
{
    g_atomic_int_set(&((Trial *) trial)->n_done, (int) done);
}

static void play_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    Trial *trial = data;
    HxSimulation simulation = {
        .setup = trial->setup,
        .games = N_GAMES,
        .seed = g_random_int(),
        .threads = MAX(g_get_num_processors(), 2) - 1,
        .progress = progress_cb,
        .progress_data = trial,
    };

    for (guint seat = 0; seat < HX_MAX_SEATS; seat++)
        simulation.players[seat] = HX_LEVEL_NORMAL;
    g_task_return_boolean(task, hx_simulation_run(&simulation, &trial->results, cancellable, NULL));
}

static void show_seats(HxBalancePanel *self, const HxResults *results, guint n_seats)
{
    guint finished = results->games - results->unfinished;
    double wins[HX_MAX_SEATS], even[HX_MAX_SEATS];

    hx_chart_clear(self->seats);
    for (guint seat = 0; seat < n_seats; seat++) {
        hx_chart_add_category(self->seats, hx_digits(seat + 1).text, NULL);
        wins[seat] = results->seat_wins[seat];
        even[seat] = (double) finished / n_seats;
    }
    hx_chart_add_series(self->seats, HX_CHART_BARS, _("Games"), NULL, wins);
    hx_chart_add_series(self->seats, HX_CHART_MARKS, _("Expected"), NULL, even);
    gtk_label_set_text(self->seat_verdict, hx_balance_is_even(results, n_seats)
                                               ? _("Luck alone could explain these differences.")
                                               : _("The seats differ by more than luck explains."));
    gtk_widget_set_visible(self->seat_box, finished > 0);
}

static void show_lengths(HxBalancePanel *self, const HxResults *results)
{
    HxLengthBins bins;

    gtk_widget_set_visible(self->length_box, results->games > results->unfinished);
    if (results->games == results->unfinished)
        return;
    bins = hx_balance_bin_lengths(results);
    hx_chart_clear(self->lengths);
    for (guint bin = 0; bin < HX_N_LENGTH_BINS; bin++) {
        g_autofree char *label = g_strdup_printf("%u+", bins.shortest + bin * bins.width);

        hx_chart_add_category(self->lengths, label, NULL);
    }
    hx_chart_add_series(self->lengths, HX_CHART_BARS, _("Games"), NULL, bins.games);
}

static void show_results(HxBalancePanel *self, const Trial *trial)
{
    const HxResults *results = &trial->results;
    g_autofree char *summary = hx_text_fill(
        _("Games finished: {finished} of {games}. Average turns: {turns}."), "finished",
        hx_digits(results->games - results->unfinished).text, "games", hx_digits(results->games).text,
        "turns", hx_digits(lround(hx_results_get_mean_turns(results, NULL))).text, NULL);

    gtk_label_set_text(self->summary, summary);
    show_seats(self, results, hx_setup_get_rules(trial->setup)->n_seats);
    show_lengths(self, results);
    gtk_widget_set_visible(self->results, TRUE);
    hx_announce(GTK_WIDGET(self), summary);
}

static void end_run(HxBalancePanel *self)
{
    if (self->task)
        g_cancellable_cancel(g_task_get_cancellable(self->task));
    g_clear_object(&self->task);
    g_clear_handle_id(&self->ticking, g_source_remove);
}

static void show_running(HxBalancePanel *self, gboolean running)
{
    GtkWidget *coming = running ? self->running : self->start, *going = running ? self->start : self->running;

    gtk_widget_set_visible(coming, TRUE);
    if (gtk_widget_get_state_flags(going) & GTK_STATE_FLAG_FOCUS_WITHIN)
        gtk_widget_grab_focus(running ? self->cancel : self->start);
    gtk_widget_set_visible(going, FALSE);
}

static void stop(HxBalancePanel *self)
{
    end_run(self);
    show_running(self, FALSE);
}

/* The panel cancels the task before it goes, so it is still there if the task succeeded. */
static void played_cb(GObject *source, GAsyncResult *result, gpointer self)
{
    if (!g_task_propagate_boolean(G_TASK(result), NULL))
        return;
    show_results(self, g_task_get_task_data(G_TASK(result)));
    stop(self);
}

static gboolean tick_cb(gpointer data)
{
    HxBalancePanel *self = data;
    Trial *trial = g_task_get_task_data(self->task);

    gtk_progress_bar_set_fraction(self->progress, (double) g_atomic_int_get(&trial->n_done) / N_GAMES);
    return G_SOURCE_CONTINUE;
}

static void start_cb(HxBalancePanel *self)
{
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    Trial *trial = g_new0(Trial, 1);

    end_run(self);
    trial->setup = hx_setup_ref(hx_scenario_document_get_review(self->document)->setup);
    self->task = g_task_new(NULL, cancellable, played_cb, self);
    g_task_set_task_data(self->task, trial, trial_free);
    g_task_run_in_thread(self->task, play_in_thread);
    self->ticking = g_timeout_add(PROGRESS_PERIOD_MS, tick_cb, self);
    gtk_progress_bar_set_fraction(self->progress, 0);
    gtk_widget_set_visible(self->results, FALSE);
    show_running(self, TRUE);
}

/* Results for another map would mislead; saving or renaming changes nothing. */
static void document_changed_cb(HxBalancePanel *self)
{
    g_autoptr(HxScenario) scenario = hx_scenario_copy(hx_scenario_document_get_scenario(self->document));
    g_autofree char *before = self->tested;

    scenario->name[0] = scenario->description[0] = '\0';
    self->tested = hx_scenario_dup_text(scenario);
    gtk_widget_set_sensitive(self->start, hx_scenario_document_get_review(self->document)->setup != NULL);
    if (g_strcmp0(before, self->tested) == 0 &&
        self->tested_map == hx_scenario_document_get_map_index(self->document))
        return;
    self->tested_map = hx_scenario_document_get_map_index(self->document);
    stop(self);
    gtk_widget_set_visible(self->results, FALSE);
}

static void hx_balance_panel_dispose(GObject *object)
{
    HxBalancePanel *self = HX_BALANCE_PANEL(object);

    end_run(self);
    g_clear_object(&self->document);
    g_clear_pointer(&self->tested, g_free);
    G_OBJECT_CLASS(hx_balance_panel_parent_class)->dispose(object);
}

static void hx_balance_panel_class_init(HxBalancePanelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = hx_balance_panel_dispose;
    gtk_widget_class_set_template_from_resource(widget_class, HX_RESOURCE_PATH "/ui/editor/balance-panel.ui");
    gtk_widget_class_bind_template_child(widget_class, HxBalancePanel, start);
    gtk_widget_class_bind_template_child(widget_class, HxBalancePanel, running);
    gtk_widget_class_bind_template_child(widget_class, HxBalancePanel, progress);
    gtk_widget_class_bind_template_child(widget_class, HxBalancePanel, cancel);
    gtk_widget_class_bind_template_child(widget_class, HxBalancePanel, results);
    gtk_widget_class_bind_template_child(widget_class, HxBalancePanel, summary);
    gtk_widget_class_bind_template_child(widget_class, HxBalancePanel, seat_box);
    gtk_widget_class_bind_template_child(widget_class, HxBalancePanel, seat_verdict);
    gtk_widget_class_bind_template_child(widget_class, HxBalancePanel, length_box);
    gtk_widget_class_bind_template_callback(widget_class, start_cb);
    gtk_widget_class_bind_template_callback(widget_class, stop);
}

/* After the box's heading. */
static HxChart *add_chart(GtkWidget *box, const char *title)
{
    GtkWidget *chart = hx_chart_new(title);

    gtk_box_insert_child_after(GTK_BOX(box), chart, gtk_widget_get_first_child(box));
    return HX_CHART(chart);
}

static void hx_balance_panel_init(HxBalancePanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->seats = add_chart(self->seat_box, _("Wins by Seat"));
    self->lengths = add_chart(self->length_box, _("Game Length in Turns"));
}

GtkWidget *hx_balance_panel_new(HxScenarioDocument *document)
{
    HxBalancePanel *self = g_object_new(hx_balance_panel_get_type(), NULL);

    self->document = g_object_ref(document);
    g_signal_connect_object(document, "changed", G_CALLBACK(document_changed_cb), self, G_CONNECT_SWAPPED);
    document_changed_cb(self);
    return GTK_WIDGET(self);
}
