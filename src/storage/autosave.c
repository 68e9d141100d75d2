/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "storage/autosave.h"

#include "storage/elsewhere.h"
#include "storage/game-writer.h"

#include <glib/gi18n.h>

#define RETRY_SECONDS 5

typedef struct {
    HxGameWriter *writer;
    HxRecord *record;
    guint ticket, revision;
    HxWriteResult result;
} Write;

struct _HxAutosave {
    GObject parent_instance;
    HxGame *game;
    HxHold *hold; /* while the latest move is not on the disk */
    HxGameWriter *writer;
    GFile *file, *fallback;
    GCancellable *writing;
    char *problem, *warning;
    gboolean only_if_played;
    guint saved_revision, n_tickets, retry;
};

G_DEFINE_FINAL_TYPE(HxAutosave, hx_autosave, G_TYPE_OBJECT)

static GParamSpec *problem_property;
static guint saved_signal, forked_signal;

static Write *write_new(HxAutosave *self)
{
    Write *write = g_new0(Write, 1);

    write->writer = hx_game_writer_ref(self->writer);
    write->record = hx_record_copy(hx_game_get_record(self->game));
    write->revision = hx_game_get_revision(self->game);
    write->ticket = ++self->n_tickets;
    return write;
}

static void write_free(gpointer data)
{
    Write *write = data;

    hx_game_writer_unref(write->writer);
    hx_record_free(write->record);
    g_clear_object(&write->result.file);
    g_clear_object(&write->result.fallback);
    g_clear_error(&write->result.error);
    g_free(write);
}

static void write_run(Write *write)
{
    hx_game_writer_write(write->writer, write->record, write->ticket, &write->result);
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
    const char *problem = write->result.error != NULL ? write->result.error->message : NULL;
    gboolean other_problem =
        g_set_object(&self->fallback, write->result.fallback) || g_strcmp0(problem, self->problem) != 0;
    gboolean forked = !g_file_equal(self->file, write->result.file);

    g_set_object(&self->file, write->result.file);
    g_free(self->problem);
    self->problem = g_strdup(problem);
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

static void changed_cb(HxAutosave *self)
{
    if (is_behind(self))
        start_writing(self);
}

/* NULL if there is nothing to write. */
static Write *write_now(HxAutosave *self)
{
    if (self->writing == NULL && self->problem == NULL && !is_behind(self) &&
        !hx_game_writer_is_lost(self->writer, hx_game_get_record(self->game)))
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
    return self->problem == NULL || self->fallback != NULL;
}

/* Takes the record. Without a `file` the game gets a new one. */
static HxAutosave *watch(HxRecord *record, GFile *file, const char *stamp)
{
    HxAutosave *self = g_object_new(HX_TYPE_AUTOSAVE, NULL);

    self->warning = g_strdup(hx_record_get_warning(record));
    self->game = hx_game_new(record);
    self->saved_revision = hx_game_get_revision(self->game);
    self->file = file != NULL ? g_object_ref(file) : hx_games_folder_dup_new_file();
    self->writer = hx_game_writer_new(self->file, file != NULL ? stamp : NULL);
    g_signal_connect_object(self->game, "changed", G_CALLBACK(changed_cb), self, G_CONNECT_SWAPPED);
    return self;
}

HxAutosave *hx_autosave_new(HxRecord *record)
{
    g_return_val_if_fail(record != NULL, NULL);

    hx_record_set_played(record, g_get_real_time() / G_USEC_PER_SEC);

    HxAutosave *self = watch(record, NULL, NULL);
    start_writing(self);
    return self;
}

/* Goes on from the fallback, and tries at once to bring the game back into the folder. */
static HxAutosave *open_fallback(GFile *kept, GFile *fallback, GError **error)
{
    g_autofree char *stamp = NULL, *stale_stamp = NULL;
    HxRecord *record = hx_games_folder_read(fallback, HX_READ_ALL, &stamp, error);
    g_autoptr(HxRecord) stale = hx_games_folder_read(kept, HX_READ_ALL, &stale_stamp, NULL);

    if (record == NULL)
        return NULL;

    HxAutosave *self =
        watch(record, kept, stale != NULL && hx_record_continues(record, stale) ? stale_stamp : NULL);
    hx_game_writer_set_fallback(self->writer, fallback, stamp);
    start_writing(self);
    return self;
}

static void warn_of_later_moves(HxAutosave *self, GFile *fallback, const GError *cause)
{
    g_autofree char *name = g_file_get_parse_name(fallback), *earlier = self->warning;
    g_autofree char *sentence = hx_text_fill(
        /* Translators: {cause} says why that file cannot be opened. */
        _("This is an older copy. Later moves were saved to “{file}”, which cannot be opened: {cause}"),
        "file", name, "cause", cause->message, NULL);

    self->warning = g_strjoin("\n", sentence, earlier, NULL);
}

HxAutosave *hx_autosave_open(GFile *file, char **stamp, GError **error)
{
    g_autoptr(GFile) owner = hx_elsewhere_dup_kept(file);
    g_autoptr(GFile) fallback = hx_elsewhere_dup_fallback(file);
    g_autoptr(GError) missed = NULL;

    if (owner != NULL)
        return open_fallback(owner, file, error);

    HxAutosave *self = fallback != NULL ? open_fallback(file, fallback, &missed) : NULL;
    if (self != NULL)
        return self;

    g_autoptr(GBytes) contents = hx_document_read(file, error);
    HxRecord *record = contents != NULL ? hx_record_parse(contents, HX_READ_ALL, error) : NULL;
    if (record == NULL)
        return NULL;

    g_autofree char *read_stamp = hx_document_dup_stamp(contents);
    g_autoptr(GFile) kept = hx_games_folder_find(file, contents);
    self = watch(record, kept, read_stamp);
    if (missed != NULL)
        warn_of_later_moves(self, fallback, missed);
    if (stamp != NULL)
        *stamp = g_steal_pointer(&read_stamp);
    return self;
}

void hx_autosave_keep_only_if_played(HxAutosave *self)
{
    g_return_if_fail(HX_IS_AUTOSAVE(self));
    self->only_if_played = TRUE;
}

const char *hx_autosave_get_warning(HxAutosave *self)
{
    g_return_val_if_fail(HX_IS_AUTOSAVE(self), NULL);
    return self->warning;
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

gboolean hx_autosave_save_elsewhere(HxAutosave *self, GFile *file, GError **error)
{
    g_return_val_if_fail(HX_IS_AUTOSAVE(self) && G_IS_FILE(file), FALSE);

    g_autofree char *text = hx_record_dup_save(hx_game_get_record(self->game));
    g_autofree char *stamp = NULL;

    if (!hx_document_write(file, text, &stamp, error))
        return FALSE;
    hx_game_writer_set_fallback(self->writer, file, stamp);
    hx_autosave_flush(self);
    return TRUE;
}

GFile *hx_autosave_get_fallback(HxAutosave *self)
{
    g_return_val_if_fail(HX_IS_AUTOSAVE(self), NULL);
    return self->fallback;
}

/* Computers' starting pieces, placed while the people looked on, do not count. */
static gboolean is_played(const HxRecord *record)
{
    const HxRules *rules = hx_record_get_rules(record);

    for (guint i = 0; i < hx_record_get_length(record); i++) {
        if (*hx_record_get_computer(record, rules->seat_of[hx_record_get_move(record, i)->clan]) == '\0')
            return TRUE;
    }
    return hx_record_get_state(record)->stage != HX_STAGE_SETUP;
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
    if (self->only_if_played && !is_played(hx_game_get_record(self->game)))
        hx_game_writer_discard(self->writer);
    g_clear_handle_id(&self->retry, g_source_remove);
    g_clear_pointer(&self->hold, hx_hold_release);
    g_object_unref(self->game);
    g_object_unref(self->file);
    g_clear_object(&self->fallback);
    hx_game_writer_unref(self->writer);
    g_free(self->warning);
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
}
