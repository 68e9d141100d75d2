/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "storage/games-folder.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#define PREVIOUS ".previous"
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

static gboolean is_kept(GFile *file)
{
    g_autoptr(GFile) folder = hx_games_folder_dup_folder();

    return g_file_has_parent(file, folder) && g_str_has_suffix(g_file_peek_path(file), HX_GAME_SUFFIX);
}

GFile *hx_games_folder_find(GFile *file, GBytes *contents)
{
    if (is_kept(file))
        return g_object_ref(file);

    g_autoptr(GFile) folder = hx_games_folder_dup_folder();
    g_autoptr(GFileEnumerator) children =
        g_file_enumerate_children(folder, "standard::name,standard::size", 0, NULL, NULL);
    GFileInfo *info;
    GFile *child;

    while (children != NULL && g_file_enumerator_iterate(children, &info, &child, NULL, NULL) &&
           info != NULL) {
        if ((gsize) g_file_info_get_size(info) != g_bytes_get_size(contents) || !is_kept(child))
            continue;

        g_autoptr(GBytes) kept = hx_document_read(child, NULL);
        if (kept != NULL && g_bytes_equal(kept, contents))
            return g_object_ref(child);
    }
    return NULL;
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

static gboolean move(GFile *from, GFile *to, GError **error)
{
    return g_file_move(from, to, G_FILE_COPY_OVERWRITE | G_FILE_COPY_NOFOLLOW_SYMLINKS, NULL, NULL, NULL,
                       error);
}

gboolean hx_games_folder_write(GFile *file, const char *text, char **stamp, GError **error)
{
    g_autoptr(GFile) previous = dup_sibling(file, PREVIOUS);
    g_autoptr(GFile) outgoing = dup_sibling(file, PREVIOUS ".new");
    int lock = lock_folder();

    /* A second name for the old file costs no space and no wait for the disk. It becomes the previous copy
     * only once the write has shown that it was the good one. */
    g_file_delete(outgoing, NULL, NULL);
    gboolean kept = link(g_file_peek_path(file), g_file_peek_path(outgoing)) == 0 ||
                    g_file_copy(file, outgoing, 0, NULL, NULL, NULL, NULL);
    gboolean written = hx_document_write(file, text, stamp, error);

    if (!written || !kept || !move(outgoing, previous, NULL))
        g_file_delete(outgoing, NULL, NULL);
    if (lock >= 0)
        close(lock);
    return written;
}

gboolean hx_games_folder_can_recover(GFile *file)
{
    if (!is_kept(file))
        return FALSE;

    g_autoptr(GFile) previous = dup_sibling(file, PREVIOUS);
    g_autoptr(HxRecord) record = hx_record_load(g_file_peek_path(previous), HX_READ_POSITION, NULL);
    return record != NULL;
}

gboolean hx_games_folder_recover(GFile *file, GError **error)
{
    g_autoptr(GFile) previous = dup_sibling(file, PREVIOUS);
    g_autoptr(GFile) damaged = dup_sibling(file, DAMAGED);

    g_file_copy(file, damaged, G_FILE_COPY_OVERWRITE, NULL, NULL, NULL, NULL);
    return move(previous, file, error);
}

static gboolean write_titled(GFile *from, GFile *to, const char *title, GError **error)
{
    g_autoptr(GBytes) contents = hx_document_read(from, error);
    g_autoptr(HxRecord) record = contents != NULL ? hx_record_parse(contents, HX_READ_ALL, error) : NULL;

    if (record == NULL)
        return FALSE;
    hx_record_set_title(record, title);

    g_autofree char *stamp = hx_document_dup_stamp(contents);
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

static void delete_sibling(GFile *file, const char *suffix)
{
    g_autoptr(GFile) sibling = dup_sibling(file, suffix);

    g_file_delete(sibling, NULL, NULL);
}

void hx_games_folder_purge(GFile *file)
{
    delete_sibling(file, DELETED);
    if (!g_file_query_exists(file, NULL)) {
        delete_sibling(file, PREVIOUS);
        delete_sibling(file, DAMAGED);
    }
}

/* GLib writes to a name with six random capitals and digits after it. */
static gboolean is_half_written(const char *name)
{
    return g_regex_match_simple("\\" HX_GAME_SUFFIX "\\.[A-Z0-9]{6}$", name, 0, 0);
}

void hx_games_folder_sweep(GFile *file, GFileInfo *info)
{
    const char *path = g_file_peek_path(file);
    gint64 changed = (gint64) g_file_info_get_attribute_uint64(info, G_FILE_ATTRIBUTE_TIME_CHANGED);

    if (changed == 0 || g_get_real_time() - changed * G_USEC_PER_SEC < G_TIME_SPAN_DAY)
        return;
    if (g_str_has_suffix(path, HX_GAME_SUFFIX DELETED)) {
        g_autofree char *game_path = g_strndup(path, strlen(path) - strlen(DELETED));
        g_autoptr(GFile) game = g_file_new_for_path(game_path);

        hx_games_folder_purge(game);
    } else if (g_str_has_suffix(path, HX_GAME_SUFFIX PREVIOUS ".new") ||
               is_half_written(g_file_info_get_name(info))) {
        g_file_delete(file, NULL, NULL);
    }
}
