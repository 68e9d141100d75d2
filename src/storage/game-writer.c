/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "storage/game-writer.h"

#include "storage/elsewhere.h"

struct HxGameWriter {
    GMutex lock;
    GFile *file, *fallback;
    char *stamp, *fallback_stamp;
    guint last_ticket;
};

HxGameWriter *hx_game_writer_new(GFile *file, const char *stamp)
{
    HxGameWriter *self = g_atomic_rc_box_new0(HxGameWriter);

    g_mutex_init(&self->lock);
    self->file = g_object_ref(file);
    self->stamp = g_strdup(stamp);
    return self;
}

HxGameWriter *hx_game_writer_ref(HxGameWriter *self)
{
    return g_atomic_rc_box_acquire(self);
}

static void clear_writer(gpointer data)
{
    HxGameWriter *self = data;

    g_mutex_clear(&self->lock);
    g_object_unref(self->file);
    g_clear_object(&self->fallback);
    g_free(self->stamp);
    g_free(self->fallback_stamp);
}

void hx_game_writer_unref(HxGameWriter *self)
{
    g_atomic_rc_box_release_full(self, clear_writer);
}

void hx_game_writer_set_fallback(HxGameWriter *self, GFile *file, const char *stamp)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);

    g_set_object(&self->fallback, file);
    g_free(self->fallback_stamp);
    self->fallback_stamp = g_strdup(stamp);
}

static gboolean write_to_folder(HxGameWriter *self, const char *text, GError **error)
{
    /* A stamp that no file has: what is there without having been read is not to be replaced. */
    g_autofree char *stamp = g_strdup(self->stamp != NULL ? self->stamp : "");

    if (!hx_games_folder_write(self->file, text, &stamp, error))
        return FALSE;
    g_free(self->stamp);
    self->stamp = g_steal_pointer(&stamp);
    hx_elsewhere_forget(self->file);
    return TRUE;
}

void hx_game_writer_write(HxGameWriter *self, const HxRecord *record, guint ticket, HxWriteResult *result)
{
    g_autofree char *text = hx_record_dup_save(record);
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);

    if (ticket < self->last_ticket)
        return;
    self->last_ticket = ticket;

    write_to_folder(self, text, &result->error);
    if (g_error_matches(result->error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG)) {
        g_clear_error(&result->error);
        hx_elsewhere_forget(self->file);
        g_object_unref(self->file);
        self->file = hx_games_folder_dup_new_file();
        g_clear_pointer(&self->stamp, g_free);
        write_to_folder(self, text, &result->error);
    }
    result->file = g_object_ref(self->file);

    if (result->error != NULL && self->fallback != NULL &&
        hx_document_write(self->fallback, text, &self->fallback_stamp, NULL)) {
        result->fallback = g_object_ref(self->fallback);
        hx_elsewhere_remember(self->file, self->fallback);
    }
}

gboolean hx_record_continues(const HxRecord *later, const HxRecord *earlier)
{
    HxState state;

    if (hx_record_get_length(later) < hx_record_get_n_made(earlier))
        return FALSE;
    hx_record_get_state_at(later, hx_record_get_n_made(earlier), &state);
    return hx_state_equal(&state, hx_record_get_state(earlier));
}

gboolean hx_game_writer_is_lost(HxGameWriter *self, const HxRecord *record)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);

    if (self->stamp == NULL)
        return FALSE;

    g_autoptr(GBytes) contents = hx_document_read(self->file, NULL);
    if (contents == NULL)
        return TRUE;

    g_autofree char *stamp = hx_document_dup_stamp(contents);
    if (g_str_equal(stamp, self->stamp))
        return FALSE;

    /* Another window may only have played on, or renamed it. */
    g_autoptr(HxRecord) found = hx_record_parse(contents, HX_READ_ALL, NULL);
    return found == NULL || !hx_record_continues(found, record);
}

void hx_game_writer_discard(HxGameWriter *self)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);

    hx_games_folder_discard(self->file, self->stamp);
}
