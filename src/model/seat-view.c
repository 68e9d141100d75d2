/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "model/seat-view-private.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(HxSeatView, hx_seat_view, G_TYPE_OBJECT)

static GParamSpec *catalog_property;
static guint changed_signal;

static const HxRecord *get_record(HxSeatView *self)
{
    return hx_game_get_record(self->game);
}

static void read_players(HxSeatView *self, HxShown *shown)
{
    for (guint seat = 0; seat < shown->rules->n_seats; seat++) {
        shown->computers[seat] = hx_game_get_computer(self->game, seat);
        shown->languages[seat] = g_intern_string(hx_game_get_language(self->game, seat));
        shown->offer_policies[seat] = hx_game_get_offer_policy(self->game, seat);
    }
    if (shown->sight.seat != HX_NOBODY)
        shown->catalog = hx_catalog_find(shown->languages[shown->sight.seat]);
    if (shown->catalog == NULL)
        shown->catalog = self->outlook.catalog;
}

static void read_game(HxSeatView *self, HxShown *shown)
{
    const HxRecord *record = get_record(self);
    HxState past;

    memset(shown, 0, sizeof *shown);
    shown->rules = hx_record_get_rules(record);
    shown->sight = self->outlook.sight;
    shown->length = hx_record_get_n_made(record);
    shown->position = MIN(self->outlook.position, shown->length);
    shown->is_replaying = self->outlook.position != HX_PRESENT;
    shown->revision = self->shown.revision + (self->has_moved || shown->position != self->shown.position ||
                                              shown->is_replaying != self->shown.is_replaying);
    read_players(self, shown);
    if (shown->is_replaying)
        hx_record_get_state_at(record, shown->position, &past);
    else
        memcpy(&shown->negotiation, hx_game_get_negotiation(self->game), sizeof shown->negotiation);
    hx_sight_view_state(shown->sight, record, shown->is_replaying ? &past : hx_record_get_state(record),
                        &shown->state);
}

static void keep_events_cb(guint n_moves, const HxState *after, const HxEvents *events, gpointer kept)
{
    *(HxEvents *) kept = *events;
}

/* A replay has events only for a single step forward. */
static void view_events(HxSeatView *self, const HxShown *next)
{
    if (next->is_replaying || self->shown.is_replaying)
        self->pending.n = 0;
    if (next->is_replaying && next->position == self->shown.position + 1)
        hx_record_replay(get_record(self), self->shown.position, next->position, keep_events_cb,
                         &self->pending);
    for (guint i = 0; i < self->pending.n; i++)
        self->events.at[i] = hx_sight_view_event(next->sight, get_record(self), &self->pending.at[i]);
    self->events.n = self->pending.n;
    self->pending.n = 0;
    self->has_moved = FALSE;
}

static void list_moves(HxSeatView *self)
{
    g_array_set_size(self->moves, 0);
    if (!hx_seat_view_is_deciding(self))
        return;

    g_autofree HxMove *moves = g_new(HxMove, HX_MAX_MOVES);
    g_array_append_vals(self->moves, moves, hx_state_list(self->shown.rules, &self->shown.state, moves));
}

void hx_seat_view_refresh(HxSeatView *self)
{
    g_return_if_fail(HX_IS_SEAT_VIEW(self));

    const HxCatalog *catalog = self->shown.catalog;
    g_autofree HxShown *next = g_new(HxShown, 1);

    if (self->find_outlook != NULL)
        self->outlook = self->find_outlook(self->outlook_data);
    read_game(self, next);
    /* Padding starts as zeros and is only ever copied. */
    if (memcmp((const char *) next, (const char *) &self->shown, sizeof *next) == 0)
        return;

    view_events(self, next);
    memcpy(&self->shown, next, sizeof *next);
    self->serial++;
    self->words = (HxWords){next->catalog, next->rules, self->names};
    for (guint seat = 0; seat < next->rules->n_seats; seat++)
        self->names[seat] = hx_game_get_name(self->game, seat, next->catalog);
    list_moves(self);

    g_object_ref(self);
    if (self->log != NULL)
        hx_log_follow(self->log, next->sight);
    if (catalog != next->catalog)
        g_object_notify_by_pspec(G_OBJECT(self), catalog_property);
    g_signal_emit(self, changed_signal, 0);
    self->events.n = 0;
    g_object_unref(self);
}

static void moved_cb(HxSeatView *self, const HxEvents *events)
{
    self->has_moved = TRUE;
    self->pending = *events;
}

static void jumped_cb(HxSeatView *self)
{
    self->has_moved = TRUE;
    self->pending.n = 0;
}

static HxSeatView *connect_to(HxSeatView *self, HxGame *game)
{
    self->game = g_object_ref(game);
    g_signal_connect_object(game, "moved", G_CALLBACK(moved_cb), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(game, "jumped", G_CALLBACK(jumped_cb), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(game, "changed", G_CALLBACK(hx_seat_view_refresh), self, G_CONNECT_SWAPPED);
    hx_seat_view_refresh(self);
    return self;
}

HxSeatView *hx_seat_view_new(HxGame *game, HxSight sight, const HxCatalog *catalog)
{
    g_return_val_if_fail(HX_IS_GAME(game) && catalog != NULL, NULL);

    HxSeatView *self = g_object_new(HX_TYPE_SEAT_VIEW, NULL);

    self->outlook = (HxOutlook){sight, catalog, HX_PRESENT};
    return connect_to(self, game);
}

HxSeatView *hx_seat_view_new_following(HxGame *game, HxOutlookFunc find_outlook, gpointer data)
{
    g_return_val_if_fail(HX_IS_GAME(game) && find_outlook != NULL, NULL);

    HxSeatView *self = g_object_new(HX_TYPE_SEAT_VIEW, NULL);

    self->find_outlook = find_outlook;
    self->outlook_data = data;
    return connect_to(self, game);
}

void hx_seat_view_stop_following(HxSeatView *self)
{
    self->find_outlook = NULL;
    self->outlook.sight = HX_ONLOOKER;
}

guint hx_seat_view_get_seat(HxSeatView *self)
{
    return self->shown.sight.seat;
}

HxSight hx_seat_view_get_sight(HxSeatView *self)
{
    return self->shown.sight;
}

const HxRules *hx_seat_view_get_rules(HxSeatView *self)
{
    return self->shown.rules;
}

const HxState *hx_seat_view_get_state(HxSeatView *self)
{
    return &self->shown.state;
}

const HxWords *hx_seat_view_get_words(HxSeatView *self)
{
    return &self->words;
}

const HxNegotiation *hx_seat_view_get_negotiation(HxSeatView *self)
{
    return &self->shown.negotiation;
}

guint hx_seat_view_get_serial(HxSeatView *self)
{
    return self->serial;
}

guint hx_seat_view_get_revision(HxSeatView *self)
{
    return self->shown.revision;
}

const HxEvents *hx_seat_view_get_events(HxSeatView *self)
{
    return &self->events;
}

guint hx_seat_view_get_length(HxSeatView *self)
{
    return self->shown.length;
}

guint hx_seat_view_get_position(HxSeatView *self)
{
    return self->shown.position;
}

gboolean hx_seat_view_is_replaying(HxSeatView *self)
{
    return self->shown.is_replaying;
}

const char *hx_seat_view_get_computer(HxSeatView *self, guint seat)
{
    g_return_val_if_fail(seat < HX_MAX_SEATS, NULL);
    return self->shown.computers[seat];
}

const char *hx_seat_view_get_language(HxSeatView *self, guint seat)
{
    g_return_val_if_fail(seat < HX_MAX_SEATS, NULL);
    return self->shown.languages[seat];
}

HxOfferPolicy hx_seat_view_get_offer_policy(HxSeatView *self, guint seat)
{
    g_return_val_if_fail(seat < HX_MAX_SEATS, HX_OFFERS_HEARD);
    return self->shown.offer_policies[seat];
}

char *hx_seat_view_dup_heading(HxSeatView *self)
{
    return hx_game_dup_heading(self->game, self->shown.catalog);
}

HxStatistics *hx_seat_view_dup_statistics(HxSeatView *self)
{
    return hx_statistics_new(get_record(self), self->shown.position);
}

HxLog *hx_seat_view_get_log(HxSeatView *self)
{
    if (self->log == NULL) {
        self->log = hx_log_new(get_record(self));
        hx_log_follow(self->log, self->shown.sight);
    }
    return self->log;
}

char *hx_seat_view_dup_sentence(HxSeatView *self, HxLogEntry *entry)
{
    const HxEvent *event = hx_log_entry_get_event(entry);
    HxState latest;

    if (event->kind == NULL)
        /* Translators: a line of the log, after an Undo that everyone agreed to. */
        return g_strdup(T_(self->shown.catalog, "Moves were taken back by agreement."));
    if (!self->shown.is_replaying)
        return hx_words_event(&self->words, &self->shown.state, event);

    /* The log reads the same wherever a replay stands. */
    hx_sight_view_state(HX_ONLOOKER, get_record(self), hx_record_get_state(get_record(self)), &latest);
    return hx_words_event(&self->words, &latest, event);
}

static void hx_seat_view_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    g_value_set_pointer(value, (gpointer) HX_SEAT_VIEW(object)->shown.catalog);
}

static void hx_seat_view_finalize(GObject *object)
{
    HxSeatView *self = HX_SEAT_VIEW(object);

    if (self->log != NULL)
        hx_log_close(self->log);
    g_clear_object(&self->log);
    g_array_unref(self->moves);
    g_clear_object(&self->game);
    G_OBJECT_CLASS(hx_seat_view_parent_class)->finalize(object);
}

static void hx_seat_view_class_init(HxSeatViewClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);

    object_class->get_property = hx_seat_view_get_property;
    object_class->finalize = hx_seat_view_finalize;
    catalog_property = g_param_spec_pointer("catalog", NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
    g_object_class_install_property(object_class, 1, catalog_property);
    changed_signal =
        g_signal_new("changed", HX_TYPE_SEAT_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void hx_seat_view_init(HxSeatView *self)
{
    self->moves =
        g_array_sized_new(FALSE, FALSE, sizeof(HxMove), 1); /* NULL data must not be added to, not even 0 */
}
