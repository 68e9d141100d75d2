/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "model/log.h"

typedef struct {
    HxEvent event;
    HxMove cause;
    guint first_move, move; /* the same, but for a line that several moves share */
} Line;

struct _HxLogEntry {
    GObject parent_instance;
    Line line;
    HxLog *log; /* NULL once the log has let go of it */
    guint index;
};

struct _HxLog {
    GObject parent_instance;
    const HxRecord *record;
    HxSight sight;
    GArray *lines;       /* with their secrets */
    GHashTable *entries; /* those in use, by index; not owned */
    guint n_moves, n_notes;
};

static guint turned_signal;

G_DEFINE_FINAL_TYPE(HxLogEntry, hx_log_entry, G_TYPE_OBJECT)

const HxEvent *hx_log_entry_get_event(HxLogEntry *self)
{
    return &self->line.event;
}

const HxMove *hx_log_entry_get_cause(HxLogEntry *self)
{
    return self->line.cause.verb != NULL ? &self->line.cause : NULL;
}

guint hx_log_entry_get_move(HxLogEntry *self)
{
    return self->line.move;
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

static HxEvent view_line(HxLog *self, guint index)
{
    return hx_sight_view_event(self->sight, self->record, &get_line(self, index)->event);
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
    entry->line.event = view_line(self, index);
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
    guint low = 0, high = self->lines->len;

    while (low < high) {
        guint middle = low + (high - low) / 2;

        if (get_line(self, middle)->move <= n_moves)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

guint hx_log_find_last_round(HxLog *self)
{
    guint index = self->lines->len;

    for (guint rolls = 0; index > 0 && rolls < hx_record_get_rules(self->record)->n_seats;)
        rolls += hx_event_is_roll(&get_line(self, --index)->event);
    return index;
}

guint hx_log_find_latest_places(HxLog *self, guint n_moves, HxPlace *places, guint most)
{
    const HxRules *rules = hx_record_get_rules(self->record);
    guint n_places = 0, seat = HX_NOBODY;

    for (guint index = hx_log_find_after(self, n_moves); index-- > 0 && n_places < most;) {
        const HxEvent *event = &get_line(self, index)->event;

        if (n_places > 0 && event->kind == &hx_event_turn)
            break;
        if (event->kind == NULL || !event->place || event->clan == HX_NOBODY ||
            event->kind->flow == HX_FLOW_PRODUCED || event->kind->flow == HX_FLOW_BLOCKED)
            continue;
        if (n_places > 0 && rules->seat_of[event->clan] != seat)
            break;
        seat = rules->seat_of[event->clan];
        places[n_places++] = event->place;
    }
    return n_places;
}

typedef struct {
    HxLog *log;
    const HxNote *notes;
    guint n_notes, next_note;
    guint first_changed;
} Telling;

static Line *get_last_line(HxLog *self)
{
    return self->lines->len > 0 ? get_line(self, self->lines->len - 1) : NULL;
}

/* Several undos to one position make one line. */
static void add_notes(Telling *telling, guint n_moves)
{
    for (; telling->next_note < telling->n_notes; telling->next_note++) {
        const HxNote *note = &telling->notes[telling->next_note];
        const Line *last = get_last_line(telling->log);
        Line line = {
            .event = {.clan = HX_NOBODY, .other = HX_NOBODY}, .first_move = n_moves, .move = n_moves};

        if (note->at > n_moves)
            break;
        if (note->at == n_moves && g_str_equal(note->kind, HX_NOTE_UNDONE) &&
            (last == NULL || last->event.kind != NULL || last->move != n_moves))
            g_array_append_val(telling->log->lines, line);
    }
}

static gboolean joins(const Line *last, const HxEvent *event)
{
    return last != NULL && (event->kind == &hx_event_discard || event->kind == &hx_event_pick) &&
           last->event.kind == event->kind && last->event.clan == event->clan;
}

static void add_events_cb(guint n_moves, const HxState *after, const HxEvents *events, gpointer data)
{
    Telling *telling = data;
    HxLog *self = telling->log;

    for (guint i = 0; i < events->n; i++) {
        HxMove cause = i == 0 ? *hx_record_get_move(self->record, n_moves - 1) : (HxMove){0};
        Line line = {events->at[i], cause, n_moves, n_moves}, *last = get_last_line(self);

        line.cause.chance = 0;
        if (joins(last, &line.event)) {
            last->event.gained += line.event.gained;
            last->event.lost += line.event.lost;
            last->move = n_moves;
            telling->first_changed = MIN(telling->first_changed, self->lines->len - 1);
        } else if (line.event.kind->text != NULL) {
            g_array_append_val(self->lines, line);
        }
    }
    add_notes(telling, n_moves);
}

static gboolean is_from_cb(gpointer index, gpointer entry, gpointer first)
{
    return *(guint *) index >= *(guint *) first;
}

static void replace_from(HxLog *self, guint first, guint n_before)
{
    g_hash_table_foreach_remove(self->entries, is_from_cb, &first);
    if (n_before > first || self->lines->len > first)
        g_list_model_items_changed(G_LIST_MODEL(self), first, n_before - first, self->lines->len - first);
}

static void follow_record(HxLog *self)
{
    Telling telling = {.log = self};
    guint n_made = hx_record_get_n_made(self->record), n_before = self->lines->len;
    guint shared = MIN(n_made, self->n_moves);

    telling.notes = hx_record_get_notes(self->record, &telling.n_notes);
    if (n_made == self->n_moves && telling.n_notes == self->n_notes)
        return;

    telling.first_changed = hx_log_find_after(self, shared);
    if (telling.first_changed < n_before && get_line(self, telling.first_changed)->first_move <= shared)
        shared = get_line(self, telling.first_changed)->first_move - 1;
    g_array_set_size(self->lines, telling.first_changed);
    add_notes(&telling, shared);
    hx_record_replay(self->record, shared, n_made, add_events_cb, &telling);
    self->n_moves = n_made;
    self->n_notes = telling.n_notes;
    replace_from(self, telling.first_changed, n_before);
}

static void turn_entry_cb(gpointer index, gpointer item, gpointer turned)
{
    HxLogEntry *entry = item;
    HxEvent event = view_line(entry->log, entry->index);

    if (event.covered == entry->line.event.covered && event.lost == entry->line.event.lost)
        return;
    entry->line.event = event;
    g_ptr_array_add(turned, g_object_ref(entry));
}

void hx_log_follow(HxLog *self, HxSight sight)
{
    g_autoptr(GPtrArray) turned = g_ptr_array_new_with_free_func(g_object_unref);

    self->sight = sight;
    follow_record(self);
    /* In place, because a list view styles all its rows again when one in the middle is replaced. */
    g_hash_table_foreach(self->entries, turn_entry_cb, turned);
    for (guint i = 0; i < turned->len; i++)
        g_signal_emit(self, turned_signal, 0, turned->pdata[i]);
}

void hx_log_close(HxLog *self)
{
    guint n_before = self->lines->len;

    g_array_set_size(self->lines, 0);
    self->record = NULL;
    replace_from(self, 0, n_before);
}

HxLog *hx_log_new(const HxRecord *record)
{
    HxLog *self = g_object_new(HX_TYPE_LOG, NULL);

    self->record = record;
    return self;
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
    turned_signal = g_signal_new("turned", HX_TYPE_LOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                                 1, HX_TYPE_LOG_ENTRY);
}

static void hx_log_init(HxLog *self)
{
    self->lines = g_array_new(FALSE, FALSE, sizeof(Line));
    self->entries = g_hash_table_new_full(g_int_hash, g_int_equal, NULL, release_entry);
}
