/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "storage/saved-games.h"

struct _HxSavedGames {
    GObject parent_instance;
    GListStore *list;
    HxSavedGame *latest;
    GCancellable *scanning;
};

G_DEFINE_FINAL_TYPE(HxSavedGames, hx_saved_games, G_TYPE_OBJECT)

static guint refreshed_signal;

typedef struct {
    GHashTable *known; /* HxSavedGame by path */
    GPtrArray *found;
    HxSavedGame *latest; /* one of those */
} Scan;

static void scan_free(gpointer data)
{
    Scan *scan = data;

    g_hash_table_unref(scan->known);
    g_ptr_array_unref(scan->found);
    g_free(scan);
}

static int compare_cb(gconstpointer a, gconstpointer b)
{
    return hx_saved_game_compare(*(HxSavedGame *const *) a, *(HxSavedGame *const *) b);
}

static HxSavedGame *find_latest(GPtrArray *games)
{
    for (guint i = 0; i < games->len; i++) {
        const HxSummary *summary = hx_saved_game_get_summary(games->pdata[i]);

        if (summary->damaged ? hx_games_folder_can_recover(summary->file) : summary->winner == HX_NOBODY)
            return games->pdata[i];
    }
    return NULL;
}

static void scan_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    Scan *scan = data;
    g_autoptr(GFile) folder = hx_games_folder_dup_folder();
    g_autoptr(GFileEnumerator) children =
        g_file_enumerate_children(folder, HX_SAVED_GAME_ATTRIBUTES, 0, cancellable, NULL);
    GFileInfo *info;
    GFile *file;

    while (children != NULL && g_file_enumerator_iterate(children, &info, &file, cancellable, NULL) &&
           info != NULL) {
        HxSavedGame *known = g_hash_table_lookup(scan->known, g_file_peek_path(file));

        if (!g_str_has_suffix(g_file_info_get_name(info), HX_GAME_SUFFIX))
            hx_games_folder_sweep(file, info);
        else if (known != NULL && hx_saved_game_is_current(known, info))
            g_ptr_array_add(scan->found, g_object_ref(known));
        else
            g_ptr_array_add(scan->found, hx_saved_game_read(file, info));
    }
    g_ptr_array_sort(scan->found, compare_cb);
    scan->latest = find_latest(scan->found);
    g_task_return_boolean(task, TRUE);
}

static gboolean is_at(HxSavedGames *self, guint index, gpointer game)
{
    g_autoptr(HxSavedGame) listed = g_list_model_get_item(G_LIST_MODEL(self->list), index);

    return listed == game;
}

/* Rows that stay keep their focus and their pictures. */
static void replace_changed(HxSavedGames *self, GPtrArray *games)
{
    guint first = 0, old_end = g_list_model_get_n_items(G_LIST_MODEL(self->list)), new_end = games->len;

    while (first < MIN(old_end, new_end) && is_at(self, first, games->pdata[first]))
        first++;
    while (first < MIN(old_end, new_end) && is_at(self, old_end - 1, games->pdata[new_end - 1])) {
        old_end--;
        new_end--;
    }
    if (old_end > first || new_end > first)
        g_list_store_splice(self->list, first, old_end - first, new_end > first ? &games->pdata[first] : NULL,
                            new_end - first);
}

static void scanned_cb(GObject *source, GAsyncResult *result, gpointer games)
{
    /* Cancelled, the list may be gone. */
    if (!g_task_propagate_boolean(G_TASK(result), NULL))
        return;

    HxSavedGames *self = games;
    Scan *scan = g_task_get_task_data(G_TASK(result));

    g_clear_object(&self->scanning);
    self->latest = scan->latest;
    replace_changed(self, scan->found);
    g_signal_emit(self, refreshed_signal, 0);
}

void hx_saved_games_refresh(HxSavedGames *self)
{
    g_return_if_fail(HX_IS_SAVED_GAMES(self));

    Scan *scan = g_new0(Scan, 1);

    scan->known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
    scan->found = g_ptr_array_new_with_free_func(g_object_unref);
    for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(self->list)); i++) {
        HxSavedGame *game = g_list_model_get_item(G_LIST_MODEL(self->list), i);

        g_hash_table_insert(scan->known, g_file_get_path(hx_saved_game_get_summary(game)->file), game);
    }

    g_cancellable_cancel(self->scanning);
    g_clear_object(&self->scanning);
    self->scanning = g_cancellable_new();

    g_autoptr(GTask) task = g_task_new(NULL, self->scanning, scanned_cb, self);
    g_task_set_task_data(task, scan, scan_free);
    g_task_run_in_thread(task, scan_in_thread);
}

HxSavedGames *hx_saved_games_new(void)
{
    return g_object_new(HX_TYPE_SAVED_GAMES, NULL);
}

GListModel *hx_saved_games_get_list(HxSavedGames *self)
{
    g_return_val_if_fail(HX_IS_SAVED_GAMES(self), NULL);
    return G_LIST_MODEL(self->list);
}

HxSavedGame *hx_saved_games_get_latest(HxSavedGames *self)
{
    g_return_val_if_fail(HX_IS_SAVED_GAMES(self), NULL);
    return self->latest;
}

static void hx_saved_games_finalize(GObject *object)
{
    HxSavedGames *self = HX_SAVED_GAMES(object);

    g_cancellable_cancel(self->scanning);
    g_clear_object(&self->scanning);
    g_object_unref(self->list);
    G_OBJECT_CLASS(hx_saved_games_parent_class)->finalize(object);
}

static void hx_saved_games_class_init(HxSavedGamesClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = hx_saved_games_finalize;
    refreshed_signal = g_signal_new("refreshed", HX_TYPE_SAVED_GAMES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                    G_TYPE_NONE, 0);
}

static void hx_saved_games_init(HxSavedGames *self)
{
    self->list = g_list_store_new(HX_TYPE_SAVED_GAME);
}
