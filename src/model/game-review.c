/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "model/game-review.h"

#include "model/sight.h"

#define PROGRESS_MS 100

/* A thread's own, and freed with its task. */
typedef struct {
    HxRecord *record;
    HxLevel judge;
    int progress;
} Job;

struct _HxGameReview {
    GObject parent_instance;
    HxGame *game; /* weak */
    guint revision;
    HxRecord *record;
    HxLevel judge;

    HxFortunes *fortunes;
    GArray *mistakes;
    GTask *task; /* while it runs */
    guint ticker;
};

G_DEFINE_FINAL_TYPE(HxGameReview, hx_game_review, G_TYPE_OBJECT)

static guint changed_signal, progressed_signal;

gboolean hx_game_review_is_possible(HxGame *game)
{
    guint n_people = 0;

    for (guint seat = 0; seat < HX_MAX_SEATS; seat++)
        n_people += hx_game_is_person(game, seat);
    return hx_game_is_over(game) && hx_game_get_length(game) > 0 &&
           (n_people < 2 || hx_record_ends_face_up(hx_game_get_record(game)));
}

HxGameReview *hx_game_review_new(HxGame *game, HxLevel judge)
{
    g_return_val_if_fail(HX_IS_GAME(game) && hx_game_review_is_possible(game), NULL);

    HxGameReview *self = g_object_new(HX_TYPE_GAME_REVIEW, NULL);

    g_set_weak_pointer(&self->game, game);
    self->revision = hx_game_get_revision(game);
    self->record = hx_record_copy(hx_game_get_record(game));
    self->judge = judge;
    return self;
}

gboolean hx_game_review_is_of(HxGameReview *self, HxGame *game)
{
    return self->game == game && self->revision == hx_game_get_revision(game);
}

static void job_free(gpointer job)
{
    hx_record_free(((Job *) job)->record);
    g_free(job);
}

static void find_fortunes_in_thread(GTask *task, gpointer source, gpointer job, GCancellable *cancellable)
{
    HxFortunes *fortunes = hx_fortunes_new(((Job *) job)->record, cancellable);

    g_task_return_pointer(task, fortunes, fortunes != NULL ? (GDestroyNotify) hx_fortunes_free : NULL);
}

static void find_mistakes_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    Job *job = data;
    GArray *mistakes =
        hx_mistakes_find(job->record, job->judge, HX_REVIEW_SECONDS, cancellable, &job->progress);

    g_task_return_pointer(task, mistakes, mistakes != NULL ? (GDestroyNotify) g_array_unref : NULL);
}

static void stop(HxGameReview *self)
{
    if (self->task != NULL)
        g_cancellable_cancel(g_task_get_cancellable(self->task));
    g_clear_object(&self->task);
    g_clear_handle_id(&self->ticker, g_source_remove);
}

static void done_cb(GObject *source, GAsyncResult *result, gpointer review)
{
    gpointer found = g_task_propagate_pointer(G_TASK(result), NULL);
    HxGameReview *self = review;

    /* Cancelled, the review may be gone. */
    if (found == NULL)
        return;
    if (self->fortunes == NULL)
        self->fortunes = found;
    else
        self->mistakes = found;
    stop(self);
    if (self->mistakes == NULL)
        hx_game_review_start(self);
    else
        g_signal_emit(self, changed_signal, 0);
}

static gboolean tick_cb(gpointer self)
{
    g_signal_emit(self, progressed_signal, 0);
    return G_SOURCE_CONTINUE;
}

void hx_game_review_start(HxGameReview *self)
{
    g_return_if_fail(HX_IS_GAME_REVIEW(self));

    if (self->task != NULL || self->mistakes != NULL)
        return;

    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    Job *job = g_new(Job, 1);

    *job = (Job){hx_record_copy(self->record), self->judge, 0};
    /* Without a source object, so that the work keeps nothing alive. */
    self->task = g_task_new(NULL, cancellable, done_cb, self);
    g_task_set_task_data(self->task, job, job_free);
    g_task_run_in_thread(self->task,
                         self->fortunes == NULL ? find_fortunes_in_thread : find_mistakes_in_thread);
    self->ticker = g_timeout_add(PROGRESS_MS, tick_cb, self);
    g_signal_emit(self, changed_signal, 0);
}

void hx_game_review_cancel(HxGameReview *self)
{
    g_return_if_fail(HX_IS_GAME_REVIEW(self));

    if (self->task == NULL)
        return;
    stop(self);
    g_signal_emit(self, changed_signal, 0);
}

gboolean hx_game_review_is_running(HxGameReview *self)
{
    return self->task != NULL;
}

double hx_game_review_get_progress(HxGameReview *self)
{
    if (self->task == NULL)
        return self->mistakes != NULL;

    Job *job = g_task_get_task_data(self->task);

    return (double) g_atomic_int_get(&job->progress) / HX_PROGRESS_DONE;
}

const HxRecord *hx_game_review_get_record(HxGameReview *self)
{
    return self->record;
}

const HxFortunes *hx_game_review_get_fortunes(HxGameReview *self)
{
    return self->fortunes;
}

const GArray *hx_game_review_get_mistakes(HxGameReview *self)
{
    return self->mistakes;
}

static void hx_game_review_finalize(GObject *object)
{
    HxGameReview *self = HX_GAME_REVIEW(object);

    stop(self);
    g_clear_weak_pointer(&self->game);
    g_clear_pointer(&self->record, hx_record_free);
    g_clear_pointer(&self->fortunes, hx_fortunes_free);
    g_clear_pointer(&self->mistakes, g_array_unref);
    G_OBJECT_CLASS(hx_game_review_parent_class)->finalize(object);
}

static void hx_game_review_class_init(HxGameReviewClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = hx_game_review_finalize;
    changed_signal =
        g_signal_new("changed", HX_TYPE_GAME_REVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    progressed_signal = g_signal_new("progressed", HX_TYPE_GAME_REVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                     NULL, G_TYPE_NONE, 0);
}

static void hx_game_review_init(HxGameReview *self)
{
}
