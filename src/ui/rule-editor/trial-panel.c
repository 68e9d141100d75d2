/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Try It: computers play with the rule in the background, or find a position to use it in. */
#include "ui/rule-editor/rule-widgets.h"

#include "bots/trial.h"
#include "config.h"
#include "model/game.h"
#include "ui/compat.h"
#include "ui/widgets/page.h"
#include "ui/widgets/reveal.h"
#include "words/words.h"

#include <glib/gi18n.h>

#define PROGRESS_MS 100

G_DECLARE_FINAL_TYPE(HxTrialPanel, hx_trial_panel, HX, TRIAL_PANEL, GtkBox)

typedef struct {
    HxTrial trial;
    HxTrialResults results;
    HxMove next;  /* in the position that was found */
    int permille; /* atomic; negative while there is nothing to count */
} Work;

struct _HxTrialPanel {
    GtkBox parent_instance;
    GtkWidget *buttons, *games_button, *running, *stop_button;
    GtkProgressBar *progress;
    GtkLabel *results;

    HxRuleDocument *document;
    GTask *task; /* NULL at rest */
    guint ticking;
};

G_DEFINE_FINAL_TYPE(HxTrialPanel, hx_trial_panel, GTK_TYPE_BOX)

static void show_running(HxTrialPanel *self)
{
    gboolean has_focus = gtk_widget_get_state_flags(GTK_WIDGET(self)) & GTK_STATE_FLAG_FOCUS_WITHIN;

    gtk_widget_set_visible(self->running, self->task != NULL);
    gtk_widget_set_sensitive(
        self->buttons,
        self->task == NULL && hx_rule_source_check(hx_rule_document_get_source(self->document), NULL, NULL));
    if (has_focus && gtk_widget_get_mapped(GTK_WIDGET(self)))
        gtk_widget_grab_focus(self->task != NULL ? self->stop_button : self->games_button);
}

static void stop(HxTrialPanel *self)
{
    if (self->task != NULL)
        g_cancellable_cancel(g_task_get_cancellable(self->task));
    g_clear_object(&self->task);
    g_clear_handle_id(&self->ticking, g_source_remove);
    show_running(self);
}

static void tell(HxTrialPanel *self, const char *lines)
{
    g_auto(GStrv) sentences = g_strsplit(lines, "\n", -1);
    g_autofree char *paragraphs = g_strjoinv("\n\n", sentences);

    gtk_label_set_text(self->results, paragraphs);
    gtk_widget_set_visible(GTK_WIDGET(self->results), *lines != '\0');
    if (*lines == '\0')
        return;
    hx_announce(GTK_WIDGET(self), lines);
    hx_widget_reveal(GTK_WIDGET(self));
}

/* The figures were for another rule. */
static void changed_cb(HxTrialPanel *self)
{
    stop(self);
    tell(self, "");
}

static void progress_cb(guint done, guint total, gpointer work)
{
    g_atomic_int_set(&((Work *) work)->permille, (int) (1000 * done / total));
}

static gboolean tick_cb(gpointer data)
{
    HxTrialPanel *self = data;
    int permille = g_atomic_int_get(&((Work *) g_task_get_task_data(self->task))->permille);

    if (permille < 0)
        gtk_progress_bar_pulse(self->progress);
    else
        gtk_progress_bar_set_fraction(self->progress, permille / 1000.0);
    return G_SOURCE_CONTINUE;
}

static void play_games_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    Work *work = data;
    GError *error = NULL;

    if (hx_trial_run(&work->trial, &work->results, cancellable, &error))
        g_task_return_pointer(task, NULL, NULL);
    else
        g_task_return_error(task, error);
}

static void find_position_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    GError *error = NULL;
    Work *work = data;
    HxRecord *record = hx_trial_find_position(&work->trial, &work->next, cancellable, &error);

    if (record != NULL)
        g_task_return_pointer(task, record, (GDestroyNotify) hx_record_free);
    else
        g_task_return_error(task, error);
}

/* Takes the record. */
static void play(HxTrialPanel *self, HxRecord *record, const Work *work)
{
    GtkWidget *window = hx_page_get_window(GTK_WIDGET(self));
    g_autoptr(HxGame) game = hx_game_new(hx_record_copy(record));
    const char *names[HX_MAX_SEATS] = {0};
    HxWords words = {hx_catalog_current(), hx_record_get_rules(record), names};

    for (guint seat = 0; seat < words.rules->n_seats; seat++)
        names[seat] = hx_game_get_name(game, seat, words.catalog);

    g_autofree char *move = hx_words_move(&words, hx_record_get_state(record), &work->next);
    /* Translators: {move} is a button's name, such as "Roll the dice". */
    g_autofree char *hint = hx_text_fill(_("To try your rule: {move}"), "move", move, NULL);

    hx_page_play(window, record, FALSE);
    hx_page_toast(window, hint);
}

/* A task that was stopped may have outlived the panel, so it does not hold or touch it. */
static void finished_cb(GObject *source, GAsyncResult *result, gpointer panel)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(HxRecord) record = g_task_propagate_pointer(G_TASK(result), &error);
    const Work *work = g_task_get_task_data(G_TASK(result));
    HxTrialPanel *self = panel;

    if (g_cancellable_is_cancelled(g_task_get_cancellable(G_TASK(result))))
        return;
    stop(self);
    if (error != NULL) {
        tell(self, error->message);
    } else if (record == NULL) {
        g_autofree char *lines = hx_trial_results_describe(&work->results, hx_catalog_current());

        tell(self, lines);
    } else {
        play(self, g_steal_pointer(&record), work);
    }
}

static void start(HxTrialPanel *self, const HxMechanic *rule, GTaskThreadFunc run)
{
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    Work *work = g_new0(Work, 1);

    work->trial = (HxTrial){.rule = rule,
                            .threads = MAX(g_get_num_processors(), 2) - 1,
                            .progress = progress_cb,
                            .progress_data = work};
    work->permille = -1;
    self->task = g_task_new(NULL, cancellable, finished_cb, self);
    g_task_set_task_data(self->task, work, g_free);
    g_task_run_in_thread(self->task, run);
    self->ticking = g_timeout_add(PROGRESS_MS, tick_cb, self);
    gtk_progress_bar_set_fraction(self->progress, 0);
    tell(self, "");
    show_running(self);
    hx_widget_reveal(GTK_WIDGET(self));
}

static void play_games_cb(HxTrialPanel *self)
{
    g_autoptr(GError) error = NULL;
    const HxMechanic *rule = hx_rule_document_compile(self->document, &error);

    if (rule != NULL)
        start(self, rule, play_games_in_thread);
    else
        tell(self, error->message);
}

/* The game closes the editor, so the rule is saved first. */
static void play_position_cb(HxTrialPanel *self)
{
    g_autoptr(GError) error = NULL;
    const HxMechanic *rule = hx_rule_document_save(self->document, &error);

    if (rule != NULL)
        start(self, rule, find_position_in_thread);
    else
        hx_page_show_error(GTK_WIDGET(self), _("The Rule Was Not Saved"), error);
}

static void hx_trial_panel_unmap(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(hx_trial_panel_parent_class)->unmap(widget);
    stop(HX_TRIAL_PANEL(widget));
}

static void hx_trial_panel_finalize(GObject *object)
{
    g_object_unref(HX_TRIAL_PANEL(object)->document);
    G_OBJECT_CLASS(hx_trial_panel_parent_class)->finalize(object);
}

static void hx_trial_panel_class_init(HxTrialPanelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = hx_trial_panel_finalize;
    widget_class->unmap = hx_trial_panel_unmap;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                HX_RESOURCE_PATH "/ui/rule-editor/trial-panel.ui");
    gtk_widget_class_bind_template_child(widget_class, HxTrialPanel, buttons);
    gtk_widget_class_bind_template_child(widget_class, HxTrialPanel, games_button);
    gtk_widget_class_bind_template_child(widget_class, HxTrialPanel, running);
    gtk_widget_class_bind_template_child(widget_class, HxTrialPanel, stop_button);
    gtk_widget_class_bind_template_child(widget_class, HxTrialPanel, progress);
    gtk_widget_class_bind_template_child(widget_class, HxTrialPanel, results);
    gtk_widget_class_bind_template_callback(widget_class, play_games_cb);
    gtk_widget_class_bind_template_callback(widget_class, play_position_cb);
    gtk_widget_class_bind_template_callback(widget_class, stop);
}

static void hx_trial_panel_init(HxTrialPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *hx_trial_panel_new(HxRuleDocument *document)
{
    HxTrialPanel *self = g_object_new(hx_trial_panel_get_type(), NULL);

    self->document = g_object_ref(document);
    g_signal_connect_object(document, "changed", G_CALLBACK(changed_cb), self, G_CONNECT_SWAPPED);
    show_running(self);
    return GTK_WIDGET(self);
}
