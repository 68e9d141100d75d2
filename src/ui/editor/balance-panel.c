/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Has computer players test a scenario in the background, and shows the results. */
#include "config.h"

#include "ui/compat.h"
#include "ui/editor/editor-widgets.h"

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
    GtkWidget *start, *running, *cancel;
    GtkProgressBar *progress;
    AdwBin *results;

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

static void show_results(HxBalancePanel *self, const Trial *trial)
{
    const HxRules *rules = hx_setup_get_rules(trial->setup);
    g_autofree char *summary = hx_balance_report_dup_summary(&trial->results);
    HxBits unsettled = hx_balance_find_unsettled(&trial->results, rules);

    adw_bin_set_child(self->results, hx_balance_report_new(&trial->results, rules));
    hx_scenario_document_mark_hexes(self->document, &unsettled);
    hx_announce(GTK_WIDGET(self), summary);
}

static void clear_results(HxBalancePanel *self)
{
    adw_bin_set_child(self->results, NULL);
    hx_scenario_document_mark_hexes(self->document, NULL);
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
    clear_results(self);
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
    clear_results(self);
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
    gtk_widget_class_bind_template_callback(widget_class, start_cb);
    gtk_widget_class_bind_template_callback(widget_class, stop);
}

static void hx_balance_panel_init(HxBalancePanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *hx_balance_panel_new(HxScenarioDocument *document)
{
    HxBalancePanel *self = g_object_new(hx_balance_panel_get_type(), NULL);

    self->document = g_object_ref(document);
    g_signal_connect_object(document, "changed", G_CALLBACK(document_changed_cb), self, G_CONNECT_SWAPPED);
    document_changed_cb(self);
    return GTK_WIDGET(self);
}
