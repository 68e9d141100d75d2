/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "storage/saved-games.h"

#include "base/names.h"
#include "storage/elsewhere.h"

struct _HxSavedGames {
    GObject parent_instance;
    GListStore *list;
    HxSavedGame *latest;
    GCancellable *scanning;
};

G_DEFINE_FINAL_TYPE(HxSavedGames, hx_saved_games, G_TYPE_OBJECT)

static guint refreshed_signal;

typedef struct {
    GHashTable *known; /* HxSavedGame by GFile */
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

        if (summary->condition == HX_GAME_OPENS ? summary->winner == HX_NOBODY
                                                : hx_games_folder_can_recover(summary->file))
            return games->pdata[i];
    }
    return NULL;
}

static HxSavedGame *dup_game(Scan *scan, GFile *file, GFileInfo *info)
{
    HxSavedGame *known = g_hash_table_lookup(scan->known, file);

    return known != NULL && hx_saved_game_is_current(known, info) ? g_object_ref(known)
                                                                  : hx_saved_game_read(file, info);
}

/* Returns the kept files that are out of date, since these games stand in for them. */
static GPtrArray *add_saved_elsewhere(Scan *scan)
{
    g_autoptr(GPtrArray) all = hx_elsewhere_dup_all_kept();
    GPtrArray *stale = g_ptr_array_new_with_free_func(g_object_unref);

    for (guint i = 0; i < all->len; i++) {
        g_autoptr(GFile) file = hx_elsewhere_dup_fallback(all->pdata[i]);
        g_autoptr(GFileInfo) info =
            file != NULL ? g_file_query_info(file, HX_SAVED_GAME_ATTRIBUTES, 0, NULL, NULL) : NULL;
        g_autoptr(HxSavedGame) game = info != NULL ? dup_game(scan, file, info) : NULL;

        if (game == NULL || hx_saved_game_get_summary(game)->condition != HX_GAME_OPENS)
            continue;
        g_ptr_array_add(scan->found, g_steal_pointer(&game));
        g_ptr_array_add(stale, g_object_ref(all->pdata[i]));
    }
    return stale;
}

static void scan_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    Scan *scan = data;
    g_autoptr(GFile) folder = hx_games_folder_dup_folder();
    g_autoptr(GFileEnumerator) children =
        g_file_enumerate_children(folder, HX_SAVED_GAME_ATTRIBUTES, 0, cancellable, NULL);
    g_autoptr(GPtrArray) stale = add_saved_elsewhere(scan);
    GFileInfo *info;
    GFile *file;

    while (children != NULL && g_file_enumerator_iterate(children, &info, &file, cancellable, NULL) &&
           info != NULL) {
        if (!hx_name_has_suffix(g_file_info_get_name(info), HX_GAME_SUFFIX))
            hx_games_folder_sweep(file, info);
        else if (!g_ptr_array_find_with_equal_func(stale, file, (GEqualFunc) g_file_equal, NULL))
            g_ptr_array_add(scan->found, dup_game(scan, file, info));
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

    scan->known =
        g_hash_table_new_full(g_file_hash, (GEqualFunc) g_file_equal, g_object_unref, g_object_unref);
    scan->found = g_ptr_array_new_with_free_func(g_object_unref);
    for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(self->list)); i++) {
        HxSavedGame *game = g_list_model_get_item(G_LIST_MODEL(self->list), i);

        g_hash_table_insert(scan->known, g_object_ref(hx_saved_game_get_summary(game)->file), game);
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
