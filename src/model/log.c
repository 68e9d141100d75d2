/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "model/log-private.h"

#include "model/story.h"

typedef struct {
    HxEvent event;
    guint move;
} Line;

struct _HxLogEntry {
    GObject parent_instance;
    Line line;
    HxLog *log; /* NULL once the log has let go of it */
    guint index;
};

struct _HxLog {
    GObject parent_instance;
    GArray *lines;
    GHashTable *entries; /* those in use, by index; not owned */
    guint n_moves, n_notes;
};

G_DEFINE_FINAL_TYPE(HxLogEntry, hx_log_entry, G_TYPE_OBJECT)

guint hx_log_entry_get_move(HxLogEntry *self)
{
    g_return_val_if_fail(HX_IS_LOG_ENTRY(self), 0);
    return self->line.move;
}

const HxEvent *hx_log_entry_get_event(HxLogEntry *self)
{
    return &self->line.event;
}

static void hx_log_entry_finalize(GObject *object)
{
    HxLogEntry *self = HX_LOG_ENTRY(object);

    if (self->log != NULL)
        g_hash_table_remove(self->log->entries, &self->index);
    G_OBJECT_CLASS(hx_log_entry_parent_class)->finalize(object);
}

static void hx_log_entry_class_init(HxLogEntryClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = hx_log_entry_finalize;
}

static void hx_log_entry_init(HxLogEntry *self)
{
}

static void release_entry(gpointer entry)
{
    ((HxLogEntry *) entry)->log = NULL;
}

static Line *get_line(HxLog *self, guint index)
{
    return &g_array_index(self->lines, Line, index);
}

static GType get_item_type(GListModel *model)
{
    return HX_TYPE_LOG_ENTRY;
}

static guint get_n_items(GListModel *model)
{
    return HX_LOG(model)->lines->len;
}

static gpointer get_item(GListModel *model, guint index)
{
    HxLog *self = HX_LOG(model);

    if (index >= self->lines->len)
        return NULL;

    HxLogEntry *entry = g_hash_table_lookup(self->entries, &index);
    if (entry != NULL)
        return g_object_ref(entry);

    entry = g_object_new(HX_TYPE_LOG_ENTRY, NULL);
    entry->line = *get_line(self, index);
    entry->log = self;
    entry->index = index;
    g_hash_table_insert(self->entries, &entry->index, entry);
    return entry;
}

static void list_model_init(GListModelInterface *iface)
{
    iface->get_item_type = get_item_type;
    iface->get_n_items = get_n_items;
    iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(HxLog, hx_log, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

guint hx_log_find_after(HxLog *self, guint n_moves)
{
    guint index = self->lines->len;

    while (index > 0 && get_line(self, index - 1)->move > n_moves)
        index--;
    return index;
}

typedef struct {
    HxLog *log;
    const HxNote *notes;
    guint n_notes, next_note;
} Telling;

/* Several undos to one position make one line. */
static void add_notes(Telling *telling, guint n_moves)
{
    HxLog *self = telling->log;

    for (; telling->next_note < telling->n_notes; telling->next_note++) {
        const HxNote *note = &telling->notes[telling->next_note];
        const Line *last = self->lines->len > 0 ? get_line(self, self->lines->len - 1) : NULL;
        Line line = {.event = {.clan = HX_NOBODY, .other = HX_NOBODY}, .move = n_moves};

        if (note->at > n_moves)
            break;
        if (note->at == n_moves && g_str_equal(note->kind, HX_NOTE_UNDONE) &&
            (last == NULL || last->event.kind != NULL || last->move != n_moves))
            g_array_append_val(self->lines, line);
    }
}

static void add_events_cb(guint n_moves, const HxEvents *events, gpointer data)
{
    Telling *telling = data;

    for (guint i = 0; i < events->n; i++) {
        Line line = {.event = events->at[i], .move = n_moves};

        if (line.event.kind->text != NULL)
            g_array_append_val(telling->log->lines, line);
    }
    add_notes(telling, n_moves);
}

static gboolean is_from_cb(gpointer index, gpointer entry, gpointer first)
{
    return *(guint *) index >= *(guint *) first;
}

void hx_log_follow(HxLog *self, const HxRecord *record)
{
    Telling telling = {.log = self};
    guint n_made = hx_record_get_n_made(record);
    guint shared = MIN(n_made, self->n_moves);

    telling.notes = hx_record_get_notes(record, &telling.n_notes);
    if (n_made == self->n_moves && telling.n_notes == self->n_notes)
        return;

    guint kept = hx_log_find_after(self, shared);
    guint removed = self->lines->len - kept;

    if (removed > 0)
        g_hash_table_foreach_remove(self->entries, is_from_cb, &kept);
    g_array_set_size(self->lines, kept);
    add_notes(&telling, shared);
    hx_story_tell(record, shared, n_made, add_events_cb, &telling);
    self->n_moves = n_made;
    self->n_notes = telling.n_notes;
    if (removed > 0 || self->lines->len > kept)
        g_list_model_items_changed(G_LIST_MODEL(self), kept, removed, self->lines->len - kept);
}

static gboolean take_secret_cb(gpointer index, gpointer entry, gpointer indexes)
{
    const HxEventKind *kind = ((HxLogEntry *) entry)->line.event.kind;

    if (kind == NULL || kind->secret_text == NULL)
        return FALSE;
    g_array_append_vals(indexes, index, 1);
    return TRUE;
}

/* A list view binds a row again only for another object. */
void hx_log_renew_secrets(HxLog *self)
{
    g_autoptr(GArray) indexes = g_array_new(FALSE, FALSE, sizeof(guint));

    g_hash_table_foreach_remove(self->entries, take_secret_cb, indexes);
    for (guint i = 0; i < indexes->len; i++)
        g_list_model_items_changed(G_LIST_MODEL(self), g_array_index(indexes, guint, i), 1, 1);
}

static void hx_log_finalize(GObject *object)
{
    HxLog *self = HX_LOG(object);

    g_hash_table_unref(self->entries);
    g_array_unref(self->lines);
    G_OBJECT_CLASS(hx_log_parent_class)->finalize(object);
}

static void hx_log_class_init(HxLogClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = hx_log_finalize;
}

static void hx_log_init(HxLog *self)
{
    self->lines = g_array_new(FALSE, FALSE, sizeof(Line));
    self->entries = g_hash_table_new_full(g_int_hash, g_int_equal, NULL, release_entry);
}
