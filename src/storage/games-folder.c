/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "storage/games-folder.h"

#include "base/names.h"

#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#define PREVIOUS ".previous"
#define OUTGOING ".previous.new"
#define ORIGINAL ".original"
#define DAMAGED ".damaged"
#define DELETED ".deleted"

GFile *hx_games_folder_dup_folder(void)
{
    return g_file_new_build_filename(g_get_user_data_dir(), "hexholm", "games", NULL);
}

GFile *hx_games_folder_dup_new_file(void)
{
    g_autoptr(GFile) folder = hx_games_folder_dup_folder();
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *date = g_date_time_format(now, "%Y-%m-%d");
    g_autofree char *name =
        g_strdup_printf("%s-%08x%08x" HX_GAME_SUFFIX, date, g_random_int(), g_random_int());

    return g_file_get_child(folder, name);
}

static GFile *dup_sibling(GFile *file, const char *suffix)
{
    g_autofree char *path = g_strconcat(g_file_peek_path(file), suffix, NULL);

    return g_file_new_for_path(path);
}

gboolean hx_games_folder_has(GFile *file)
{
    g_autoptr(GFile) folder = hx_games_folder_dup_folder();

    return g_file_has_parent(file, folder) && hx_name_has_suffix(g_file_peek_path(file), HX_GAME_SUFFIX);
}

GFile *hx_games_folder_find(GFile *file, GBytes *contents)
{
    if (hx_games_folder_has(file))
        return g_object_ref(file);

    g_autoptr(GFile) folder = hx_games_folder_dup_folder();
    g_autoptr(GFileEnumerator) children =
        g_file_enumerate_children(folder, "standard::name,standard::size", 0, NULL, NULL);
    GFileInfo *info;
    GFile *child;

    while (children != NULL && g_file_enumerator_iterate(children, &info, &child, NULL, NULL) &&
           info != NULL) {
        if ((gsize) g_file_info_get_size(info) != g_bytes_get_size(contents) || !hx_games_folder_has(child))
            continue;

        g_autoptr(GBytes) kept = hx_document_read(child, NULL);
        if (kept != NULL && g_bytes_equal(kept, contents))
            return g_object_ref(child);
    }
    return NULL;
}

HxRecord *hx_games_folder_read(GFile *file, HxReadMode mode, char **stamp, GError **error)
{
    g_autoptr(GBytes) contents = hx_document_read(file, error);

    if (contents == NULL)
        return NULL;
    if (stamp != NULL)
        *stamp = hx_document_dup_stamp(contents);
    return hx_record_parse(contents, mode, error);
}

/* Returns a descriptor to close, or -1. Where the folder cannot be made, the write says why. */
static int lock_folder(void)
{
    g_autoptr(GFile) folder = hx_games_folder_dup_folder();

    g_mkdir_with_parents(g_file_peek_path(folder), 0700);

    int descriptor = open(g_file_peek_path(folder), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor >= 0)
        flock(descriptor, LOCK_EX);
    return descriptor;
}

static void unlock_folder(int descriptor)
{
    if (descriptor >= 0)
        close(descriptor);
}

/* Never over another file. */
static gboolean move(GFile *from, GFile *to, GError **error)
{
    return g_file_move(from, to, G_FILE_COPY_NOFOLLOW_SYMLINKS, NULL, NULL, NULL, error);
}

/* To the first free name of GAME.SUFFIX, GAME.SUFFIX-2 and so on. Such files are the user's to delete. */
static gboolean set_aside(GFile *file, GFile *game, const char *suffix, GError **error)
{
    for (guint number = 1;; number++) {
        g_autofree char *numbered = number > 1 ? g_strdup_printf("%s-%u", suffix, number) : g_strdup(suffix);
        g_autoptr(GFile) place = dup_sibling(game, numbered);

        if (g_file_query_file_type(place, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL) == G_FILE_TYPE_UNKNOWN)
            return move(file, place, error);
    }
}

/* Whether it starts and ends as Hexholm writes a save, in any format. A name alone proves nothing. */
static gboolean is_own_save(GFile *file)
{
    static const char head[] = "[Game]\nformat=", tail[] = "\n[End]\n";
    g_autoptr(GBytes) contents = hx_document_read(file, NULL);
    gsize size = 0;
    const char *data = contents != NULL ? g_bytes_get_data(contents, &size) : NULL;
    g_autofree char *text = g_strndup(data, size);

    if (text == NULL || strlen(text) != size || !g_str_has_prefix(text, head) ||
        !g_str_has_suffix(text, tail))
        return FALSE;

    const char *number = text + strlen(head);

    return g_str_has_prefix(number + strspn(number, "0123456789"), "\nkind=save\n");
}

static gboolean delete_own_save(GFile *file)
{
    return is_own_save(file) && g_file_delete(file, NULL, NULL);
}

/* Frees one of a game's other names. */
static void clear_name(GFile *file, GFile *game)
{
    if (!delete_own_save(file))
        set_aside(file, game, ORIGINAL, NULL);
}

static void replace_previous(GFile *file, GFile *outgoing)
{
    g_autoptr(GFile) previous = dup_sibling(file, PREVIOUS);

    /* In one step, so that a crash always leaves a previous copy. */
    if (is_own_save(previous) && g_rename(g_file_peek_path(outgoing), g_file_peek_path(previous)) == 0)
        return;
    set_aside(previous, file, ORIGINAL, NULL);
    move(outgoing, previous, NULL);
}

gboolean hx_games_folder_write(GFile *file, const char *text, char **stamp, GError **error)
{
    g_autoptr(GFile) outgoing = dup_sibling(file, OUTGOING);
    int lock = lock_folder();

    /* A second name for the old file costs no space and no wait for the disk. It becomes the previous copy
     * only once the write has shown that it was the good one. */
    clear_name(outgoing, file);
    gboolean kept = link(g_file_peek_path(file), g_file_peek_path(outgoing)) == 0 ||
                    g_file_copy(file, outgoing, 0, NULL, NULL, NULL, NULL);
    gboolean written = hx_document_write(file, text, stamp, error);

    if (kept && written)
        replace_previous(file, outgoing);
    else if (kept)
        g_file_delete(outgoing, NULL, NULL);
    unlock_folder(lock);
    return written;
}

gboolean hx_games_folder_can_recover(GFile *file)
{
    if (!hx_games_folder_has(file))
        return FALSE;

    g_autoptr(GError) error = NULL;
    g_autoptr(HxRecord) current = hx_games_folder_read(file, HX_READ_ALL, NULL, &error);
    if (current != NULL || error->domain != HX_FILE_ERROR || error->code == HX_FILE_ERROR_NEWER)
        return FALSE;

    g_autoptr(GFile) previous = dup_sibling(file, PREVIOUS);
    g_autoptr(HxRecord) record = hx_games_folder_read(previous, HX_READ_POSITION, NULL, NULL);
    return record != NULL;
}

gboolean hx_games_folder_recover(GFile *file, GError **error)
{
    g_autoptr(GFile) previous = dup_sibling(file, PREVIOUS);
    int lock = lock_folder();
    gboolean recovered = FALSE;

    /* It may have been mended while the question was open. */
    if (hx_games_folder_can_recover(file))
        recovered = set_aside(file, file, DAMAGED, error) && move(previous, file, error);
    else
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                            _("The file was changed by another window or program."));
    unlock_folder(lock);
    return recovered;
}

static gboolean write_titled(GFile *from, GFile *to, const char *title, GError **error)
{
    g_autofree char *stamp = NULL;
    g_autoptr(HxRecord) record = hx_games_folder_read(from, HX_READ_ALL, &stamp, error);

    if (record == NULL)
        return FALSE;
    hx_record_set_title(record, title);

    g_autofree char *text = hx_record_dup_save(record);
    return hx_games_folder_write(to, text, &stamp, error);
}

gboolean hx_games_folder_rename(GFile *file, const char *title, GError **error)
{
    return write_titled(file, file, title, error);
}

gboolean hx_games_folder_duplicate(GFile *file, const char *title, GError **error)
{
    g_autoptr(GFile) copy = hx_games_folder_dup_new_file();

    return write_titled(file, copy, title, error);
}

gboolean hx_games_folder_delete(GFile *file, GError **error)
{
    g_autoptr(GFile) deleted = dup_sibling(file, DELETED);

    clear_name(deleted, file);
    return move(file, deleted, error);
}

gboolean hx_games_folder_restore(GFile *file, GError **error)
{
    g_autoptr(GFile) deleted = dup_sibling(file, DELETED);
    /* Another window may have played on in the meantime. */
    g_autoptr(GFile) place =
        g_file_query_exists(file, NULL) ? hx_games_folder_dup_new_file() : g_object_ref(file);

    return move(deleted, place, error);
}

static void delete_previous(GFile *file)
{
    g_autoptr(GFile) previous = dup_sibling(file, PREVIOUS);

    if (!g_file_query_exists(file, NULL))
        delete_own_save(previous);
}

void hx_games_folder_purge(GFile *file)
{
    g_autoptr(GFile) deleted = dup_sibling(file, DELETED);

    if (g_file_delete(deleted, NULL, NULL))
        delete_previous(file);
}

void hx_games_folder_discard(GFile *file, const char *stamp)
{
    int lock = lock_folder();
    g_autoptr(GBytes) contents = hx_document_read(file, NULL);
    g_autofree char *found = contents != NULL ? hx_document_dup_stamp(contents) : NULL;

    if (found != NULL && g_strcmp0(found, stamp) == 0 && g_file_delete(file, NULL, NULL))
        delete_previous(file);
    unlock_folder(lock);
}

void hx_games_folder_sweep(GFile *file, GFileInfo *info)
{
    const char *path = g_file_peek_path(file);
    gint64 changed = (gint64) g_file_info_get_attribute_uint64(info, G_FILE_ATTRIBUTE_TIME_CHANGED);

    if (changed == 0 || g_get_real_time() - changed * G_USEC_PER_SEC < G_TIME_SPAN_DAY)
        return;
    if (hx_name_has_suffix(path, HX_GAME_SUFFIX DELETED) && g_str_has_suffix(path, DELETED) &&
        delete_own_save(file)) {
        g_autofree char *game_path = g_strndup(path, strlen(path) - strlen(DELETED));
        g_autoptr(GFile) game = g_file_new_for_path(game_path);

        delete_previous(game);
    } else if (hx_name_has_suffix(path, HX_GAME_SUFFIX OUTGOING) && g_str_has_suffix(path, OUTGOING)) {
        delete_own_save(file);
    }
}
