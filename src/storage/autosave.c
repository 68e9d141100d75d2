/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "storage/autosave.h"

#define RETRY_SECONDS 5

/* What is on the disk. A write takes the lock, so that a flush can overtake one that waits for a thread. */
typedef struct {
    GMutex lock;
    GFile *file, *refuge;
    char *stamp, *refuge_stamp;
    guint last_ticket;
} Shelf;

typedef struct {
    Shelf *shelf;
    HxRecord *record;
    GFile *refuge;
    guint ticket, revision;

    GFile *file;
    GError *error;
    gboolean in_refuge;
} Write;

struct _HxAutosave {
    GObject parent_instance;
    HxGame *game;
    HxHold *hold; /* while the latest move is not on the disk */
    Shelf *shelf;
    GFile *file, *refuge;
    GCancellable *writing;
    char *problem;
    gboolean in_refuge;
    guint saved_revision, n_tickets, retry;
};

G_DEFINE_FINAL_TYPE(HxAutosave, hx_autosave, G_TYPE_OBJECT)

static GParamSpec *problem_property;
static guint saved_signal, forked_signal;

static void shelf_clear(gpointer data)
{
    Shelf *shelf = data;

    g_mutex_clear(&shelf->lock);
    g_clear_object(&shelf->file);
    g_clear_object(&shelf->refuge);
    g_free(shelf->stamp);
    g_free(shelf->refuge_stamp);
}

static Write *write_new(HxAutosave *self)
{
    Write *write = g_new0(Write, 1);

    write->shelf = g_atomic_rc_box_acquire(self->shelf);
    write->record = hx_record_copy(hx_game_get_record(self->game));
    write->revision = hx_game_get_revision(self->game);
    write->ticket = ++self->n_tickets;
    g_set_object(&write->refuge, self->refuge);
    return write;
}

static void write_free(gpointer data)
{
    Write *write = data;

    g_atomic_rc_box_release_full(write->shelf, shelf_clear);
    hx_record_free(write->record);
    g_clear_object(&write->refuge);
    g_clear_object(&write->file);
    g_clear_error(&write->error);
    g_free(write);
}

static void write_run(Write *write)
{
    Shelf *shelf = write->shelf;
    g_autofree char *text = hx_record_dup_save(write->record);
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&shelf->lock);

    if (write->ticket < shelf->last_ticket)
        return;
    shelf->last_ticket = write->ticket;

    hx_games_folder_write(shelf->file, text, &shelf->stamp, &write->error);
    if (g_error_matches(write->error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG)) {
        g_clear_error(&write->error);
        g_object_unref(shelf->file);
        shelf->file = hx_games_folder_dup_new_file();
        hx_games_folder_write(shelf->file, text, &shelf->stamp, &write->error);
    }
    write->file = g_object_ref(shelf->file);

    if (write->error != NULL && write->refuge != NULL) {
        if (g_set_object(&shelf->refuge, write->refuge))
            g_clear_pointer(&shelf->refuge_stamp, g_free);
        write->in_refuge = hx_document_write(shelf->refuge, text, &shelf->refuge_stamp, NULL);
    }
}

static void write_in_thread(GTask *task, gpointer source, gpointer write, GCancellable *cancellable)
{
    write_run(write);
    g_task_return_boolean(task, TRUE);
}

static void start_writing(HxAutosave *self);

static gboolean retry_cb(gpointer autosave)
{
    HxAutosave *self = autosave;

    self->retry = 0;
    start_writing(self);
    return G_SOURCE_REMOVE;
}

static gboolean is_behind(HxAutosave *self)
{
    return self->saved_revision != hx_game_get_revision(self->game);
}

static void finish_writing(HxAutosave *self, const Write *write)
{
    const char *problem = write->error != NULL ? write->error->message : NULL;
    gboolean other_problem = g_strcmp0(problem, self->problem) != 0 || self->in_refuge != write->in_refuge;
    gboolean forked = !g_file_equal(self->file, write->file);

    g_set_object(&self->file, write->file);
    g_free(self->problem);
    self->problem = g_strdup(problem);
    self->in_refuge = write->in_refuge;
    self->saved_revision = write->revision;

    g_clear_handle_id(&self->retry, g_source_remove);
    if (is_behind(self)) {
        start_writing(self);
    } else {
        g_clear_pointer(&self->hold, hx_hold_release);
        if (problem != NULL)
            self->retry = g_timeout_add_seconds(RETRY_SECONDS, retry_cb, self);
    }

    g_object_ref(self);
    if (other_problem)
        g_object_notify_by_pspec(G_OBJECT(self), problem_property);
    if (forked)
        g_signal_emit(self, forked_signal, 0);
    g_signal_emit(self, saved_signal, 0);
    g_object_unref(self);
}

static void written_cb(GObject *source, GAsyncResult *result, gpointer autosave)
{
    /* Cancelled, a flush has taken over and the autosave may be gone. */
    if (g_cancellable_is_cancelled(g_task_get_cancellable(G_TASK(result))))
        return;

    HxAutosave *self = autosave;

    g_clear_object(&self->writing);
    finish_writing(self, g_task_get_task_data(G_TASK(result)));
}

static void start_writing(HxAutosave *self)
{
    if (self->writing != NULL)
        return;
    self->writing = g_cancellable_new();
    if (self->hold == NULL)
        self->hold = hx_game_hold_computers(self->game);

    g_autoptr(GTask) task = g_task_new(NULL, self->writing, written_cb, self);
    g_task_set_task_data(task, write_new(self), write_free);
    g_task_run_in_thread(task, write_in_thread);
}

/* NULL if there is nothing to write. */
static Write *write_now(HxAutosave *self)
{
    if (self->writing == NULL && self->problem == NULL && !is_behind(self))
        return NULL;
    g_cancellable_cancel(self->writing);
    g_clear_object(&self->writing);

    Write *write = write_new(self);
    write_run(write);
    return write;
}

gboolean hx_autosave_flush(HxAutosave *self)
{
    g_return_val_if_fail(HX_IS_AUTOSAVE(self), FALSE);

    Write *write = write_now(self);

    if (write != NULL) {
        finish_writing(self, write);
        write_free(write);
    }
    return self->problem == NULL || self->in_refuge;
}

/* Takes all three. */
static HxAutosave *watch(HxRecord *record, GFile *file, char *stamp)
{
    HxAutosave *self = g_object_new(HX_TYPE_AUTOSAVE, NULL);

    self->game = hx_game_new(record);
    self->file = file;
    self->shelf->file = g_object_ref(file);
    self->shelf->stamp = stamp;
    g_signal_connect_object(self->game, "notify::revision", G_CALLBACK(start_writing), self,
                            G_CONNECT_SWAPPED);
    return self;
}

HxAutosave *hx_autosave_new(HxRecord *record)
{
    g_return_val_if_fail(record != NULL, NULL);

    hx_record_set_played(record, g_get_real_time() / G_USEC_PER_SEC);

    HxAutosave *self = watch(record, hx_games_folder_dup_new_file(), NULL);
    start_writing(self);
    return self;
}

HxAutosave *hx_autosave_open(GFile *file, char **stamp, GError **error)
{
    g_autoptr(GBytes) contents = hx_document_read(file, error);
    HxRecord *record = contents != NULL ? hx_record_parse(contents, HX_READ_ALL, error) : NULL;

    if (record == NULL)
        return NULL;
    if (stamp != NULL)
        *stamp = hx_document_dup_stamp(contents);

    GFile *kept = hx_games_folder_find(file, contents);
    return watch(record, kept != NULL ? kept : hx_games_folder_dup_new_file(),
                 hx_document_dup_stamp(contents));
}

HxGame *hx_autosave_get_game(HxAutosave *self)
{
    g_return_val_if_fail(HX_IS_AUTOSAVE(self), NULL);
    return self->game;
}

GFile *hx_autosave_get_file(HxAutosave *self)
{
    g_return_val_if_fail(HX_IS_AUTOSAVE(self), NULL);
    return self->file;
}

const char *hx_autosave_get_problem(HxAutosave *self)
{
    g_return_val_if_fail(HX_IS_AUTOSAVE(self), NULL);
    return self->problem;
}

void hx_autosave_set_refuge(HxAutosave *self, GFile *file)
{
    g_return_if_fail(HX_IS_AUTOSAVE(self) && G_IS_FILE(file));

    g_set_object(&self->refuge, file);
    self->in_refuge = FALSE;
    hx_autosave_flush(self);
}

GFile *hx_autosave_get_refuge(HxAutosave *self)
{
    g_return_val_if_fail(HX_IS_AUTOSAVE(self), NULL);
    return self->in_refuge ? self->refuge : NULL;
}

static void hx_autosave_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    g_value_set_string(value, HX_AUTOSAVE(object)->problem);
}

static void hx_autosave_finalize(GObject *object)
{
    HxAutosave *self = HX_AUTOSAVE(object);
    Write *last = write_now(self);

    g_clear_pointer(&last, write_free);
    g_clear_handle_id(&self->retry, g_source_remove);
    g_clear_pointer(&self->hold, hx_hold_release);
    g_object_unref(self->game);
    g_object_unref(self->file);
    g_clear_object(&self->refuge);
    g_atomic_rc_box_release_full(self->shelf, shelf_clear);
    g_free(self->problem);
    G_OBJECT_CLASS(hx_autosave_parent_class)->finalize(object);
}

static void hx_autosave_class_init(HxAutosaveClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);

    object_class->get_property = hx_autosave_get_property;
    object_class->finalize = hx_autosave_finalize;

    problem_property =
        g_param_spec_string("problem", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
    g_object_class_install_property(object_class, 1, problem_property);
    saved_signal =
        g_signal_new("saved", HX_TYPE_AUTOSAVE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    forked_signal =
        g_signal_new("forked", HX_TYPE_AUTOSAVE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void hx_autosave_init(HxAutosave *self)
{
    self->shelf = g_atomic_rc_box_new0(Shelf);
    g_mutex_init(&self->shelf->lock);
}
