/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "storage/elsewhere.h"

#include <glib/gstdio.h>
#include <unistd.h>

static char *dup_notes_folder(void)
{
    return g_build_filename(g_get_user_state_dir(), "hexholm", "saved-elsewhere", NULL);
}

/* A note is a symbolic link to a URI, since a full disk still takes one of those. */
static char *dup_note_path(GFile *kept)
{
    g_autofree char *folder = dup_notes_folder(), *name = g_file_get_basename(kept);

    return g_build_filename(folder, name, NULL);
}

void hx_elsewhere_remember(GFile *kept, GFile *fallback)
{
    g_autofree char *folder = dup_notes_folder(), *path = dup_note_path(kept);
    g_autofree char *uri = g_file_get_uri(fallback), *known = g_file_read_link(path, NULL);

    if (g_strcmp0(known, uri) == 0 || hx_games_folder_has(fallback))
        return;
    hx_elsewhere_forget(kept);
    if (g_mkdir_with_parents(folder, 0700) != 0 || symlink(uri, path) != 0)
        g_debug("Cannot note where a game is saved: %s", path);
}

void hx_elsewhere_forget(GFile *kept)
{
    g_autofree char *path = dup_note_path(kept);

    if (g_file_test(path, G_FILE_TEST_IS_SYMLINK))
        g_unlink(path);
}

static gboolean are_different_games(GFile *first, GFile *second)
{
    g_autoptr(HxRecord) one = hx_games_folder_read(first, HX_READ_POSITION, NULL, NULL);
    g_autoptr(HxRecord) other = hx_games_folder_read(second, HX_READ_POSITION, NULL, NULL);

    return one != NULL && other != NULL && hx_record_get_state(one)->seed != hx_record_get_state(other)->seed;
}

GFile *hx_elsewhere_dup_fallback(GFile *kept)
{
    g_autofree char *path = dup_note_path(kept);
    g_autofree char *uri = hx_games_folder_has(kept) ? g_file_read_link(path, NULL) : NULL;
    g_autoptr(GFile) fallback = uri != NULL ? g_file_new_for_uri(uri) : NULL;

    /* The file is the user's, who may have saved something else to it since. */
    return fallback != NULL && !are_different_games(kept, fallback) ? g_steal_pointer(&fallback) : NULL;
}

GFile *hx_elsewhere_dup_kept(GFile *fallback)
{
    g_autoptr(GPtrArray) all = hx_elsewhere_dup_all_kept();

    for (guint i = 0; i < all->len; i++) {
        g_autoptr(GFile) noted = hx_elsewhere_dup_fallback(all->pdata[i]);

        if (noted != NULL && g_file_equal(noted, fallback))
            return g_object_ref(all->pdata[i]);
    }
    return NULL;
}

GPtrArray *hx_elsewhere_dup_all_kept(void)
{
    g_autofree char *notes = dup_notes_folder();
    g_autoptr(GDir) dir = g_dir_open(notes, 0, NULL);
    g_autoptr(GFile) folder = hx_games_folder_dup_folder();
    GPtrArray *all = g_ptr_array_new_with_free_func(g_object_unref);

    for (const char *name; dir != NULL && (name = g_dir_read_name(dir)) != NULL;)
        g_ptr_array_add(all, g_file_get_child(folder, name));
    return all;
}
