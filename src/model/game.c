/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "model/game-private.h"

#include "model/story.h"
#include "rules/refusals.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(HxGame, hx_game, G_TYPE_OBJECT)

enum {
    PROP_TITLE = 1,
    PROP_PACE,
    PROP_PAUSED,
    PROP_FIRST_DERIVED,
};

/* The read-only properties. Each has one of the two getters. */
static const struct {
    const char *name;
    gboolean (*get_flag)(HxGame *self);
    guint (*get_number)(HxGame *self);
} derived[] = {
    {"viewer", NULL, hx_game_get_viewer},           {"covered", hx_game_is_covered, NULL},
    {"cards-shown", hx_game_get_cards_shown, NULL}, {"can-undo", hx_game_can_undo, NULL},
    {"can-redo", hx_game_can_redo, NULL},           {"length", NULL, hx_game_get_length},
    {"position", NULL, hx_game_get_position},       {"replaying", hx_game_is_replaying, NULL},
    {"thinking", hx_game_is_thinking, NULL},        {"over", hx_game_is_over, NULL},
    {"revision", NULL, hx_game_get_revision},
};

static GParamSpec *properties[PROP_FIRST_DERIVED + G_N_ELEMENTS(derived)];
static guint event_signal, reset_signal, changed_signal;

static const HxRefusal refusal_replaying = {N_("Leave the replay to play on.")};

static guint get_derived(HxGame *self, guint index)
{
    return derived[index].get_flag != NULL ? !!derived[index].get_flag(self)
                                           : derived[index].get_number(self);
}

static void notify_changes(HxGame *self)
{
    for (guint i = 0; i < G_N_ELEMENTS(derived); i++) {
        guint value = get_derived(self, i);

        if (value != self->notified[i]) {
            self->notified[i] = value;
            g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_FIRST_DERIVED + i]);
        }
    }
}

void hx_game_publish(HxGame *self, HxNews news, const HxEvents *events)
{
    /* A handler may close the game. */
    g_object_ref(self);
    if (news & HX_NEWS_RECORD)
        self->revision++;
    if (news & HX_NEWS_PLAY) {
        self->has_offer = FALSE;
        hx_game_stop_computers(self);
        hx_game_drop_hint(self);
    }

    gboolean other_secrets = hx_game_update_view(self);

    hx_game_update_computers(self);
    hx_log_follow(self->log, self->record);
    if (other_secrets)
        hx_log_renew_secrets(self->log);

    if (news & HX_NEWS_JUMP)
        g_signal_emit(self, reset_signal, 0);
    for (guint i = 0; events != NULL && i < events->n; i++) {
        HxEvent seen = hx_game_view_event(self, &events->at[i]);
        g_signal_emit(self, event_signal, 0, &seen);
    }
    notify_changes(self);
    g_signal_emit(self, changed_signal, 0);
    g_object_unref(self);
}

HxGame *hx_game_new(HxRecord *record)
{
    g_return_val_if_fail(record != NULL, NULL);

    HxGame *self = g_object_new(HX_TYPE_GAME, NULL);

    self->record = record;
    self->rules = hx_record_get_rules(record);
    self->state = hx_record_get_state(record);
    self->resumed = hx_record_get_n_made(record) > 0;
    hx_game_publish(self, 0, NULL);
    return self;
}

const HxRules *hx_game_get_rules(HxGame *self)
{
    g_return_val_if_fail(HX_IS_GAME(self), NULL);
    return self->rules;
}

const HxRecord *hx_game_get_record(HxGame *self)
{
    g_return_val_if_fail(HX_IS_GAME(self), NULL);
    return self->record;
}

guint hx_game_get_revision(HxGame *self)
{
    g_return_val_if_fail(HX_IS_GAME(self), 0);
    return self->revision;
}

gboolean hx_game_is_over(HxGame *self)
{
    g_return_val_if_fail(HX_IS_GAME(self), FALSE);
    return self->state->stage == HX_STAGE_OVER;
}

gboolean hx_game_is_resumed(HxGame *self)
{
    g_return_val_if_fail(HX_IS_GAME(self), FALSE);
    return self->resumed;
}

static const char *null_if_empty(const char *text)
{
    return text != NULL && *text != '\0' ? text : NULL;
}

const char *hx_game_get_title(HxGame *self)
{
    g_return_val_if_fail(HX_IS_GAME(self), NULL);
    return null_if_empty(hx_record_get_title(self->record));
}

void hx_game_set_title(HxGame *self, const char *title)
{
    g_return_if_fail(HX_IS_GAME(self));

    if (g_strcmp0(null_if_empty(title), hx_game_get_title(self)) == 0)
        return;
    hx_record_set_title(self->record, title);
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_TITLE]);
    hx_game_publish(self, HX_NEWS_RECORD, NULL);
}

char *hx_game_dup_heading(HxGame *self)
{
    g_return_val_if_fail(HX_IS_GAME(self), NULL);
    return hx_story_dup_heading(hx_record_get_title(self->record), hx_record_get_scenario(self->record),
                                hx_record_get_names(self->record));
}

const char *const *hx_game_get_names(HxGame *self)
{
    g_return_val_if_fail(HX_IS_GAME(self), NULL);

    for (guint seat = 0; seat < self->rules->n_seats; seat++)
        self->names[seat] = hx_story_name_player(hx_record_get_names(self->record)[seat], seat);
    return self->names;
}

gboolean hx_game_is_person(HxGame *self, guint seat)
{
    return seat < self->rules->n_seats && *hx_record_get_computer(self->record, seat) == '\0';
}

gboolean hx_game_is_persons(HxGame *self, guint clan)
{
    return clan < self->rules->n_clans && hx_game_is_person(self, self->rules->seat_of[clan]);
}

const char *hx_game_get_computer(HxGame *self, guint seat)
{
    g_return_val_if_fail(HX_IS_GAME(self) && seat < self->rules->n_seats, NULL);

    if (hx_game_is_person(self, seat))
        return NULL;

    /* A later version may have more levels. */
    int level = hx_name_find(hx_level_names, hx_record_get_computer(self->record, seat));
    return hx_level_names[level >= 0 ? level : HX_LEVEL_NORMAL];
}

void hx_game_set_computer(HxGame *self, guint seat, const char *level)
{
    g_return_if_fail(HX_IS_GAME(self) && seat < self->rules->n_seats);

    if (g_strcmp0(null_if_empty(level), hx_game_get_computer(self, seat)) == 0)
        return;
    hx_record_set_computer(self->record, seat, level);
    self->hand_asked = self->cards_asked = FALSE;
    hx_game_publish(self, HX_NEWS_RECORD | HX_NEWS_PLAY, NULL);
}

const char *hx_game_get_language(HxGame *self, guint seat)
{
    g_return_val_if_fail(HX_IS_GAME(self) && seat < self->rules->n_seats, NULL);
    return null_if_empty(hx_record_get_language(self->record, seat));
}

void hx_game_set_language(HxGame *self, guint seat, const char *code)
{
    g_return_if_fail(HX_IS_GAME(self) && seat < self->rules->n_seats);

    if (g_strcmp0(null_if_empty(code), hx_game_get_language(self, seat)) == 0)
        return;
    hx_record_set_language(self->record, seat, code);
    hx_game_publish(self, HX_NEWS_RECORD, NULL);
}

gboolean hx_game_awaits_person(HxGame *self)
{
    g_return_val_if_fail(HX_IS_GAME(self), FALSE);
    return !self->replaying && !hx_game_is_over(self) &&
           hx_game_is_person(self, hx_state_get_decider(self->rules, self->state));
}

const HxRefusal *hx_game_check(HxGame *self, const HxMove *move)
{
    g_return_val_if_fail(HX_IS_GAME(self) && move != NULL, &hx_refusal_not_in_game);

    if (self->replaying)
        return &refusal_replaying;
    if (!hx_game_is_over(self) && !hx_game_is_persons(self, move->clan))
        return &hx_refusal_not_your_turn;
    if (move->verb != &hx_verb_trade || move->arg[0] >= self->rules->n_clans || move->arg[0] == move->clan)
        return hx_state_check(self->rules, &self->view, move);

    /* Asking must not tell what the partner holds. */
    HxState hopeful = self->view;
    hopeful.clans[move->arg[0]].hand = hx_move_get_received(move);
    return hx_state_check(self->rules, &hopeful, move);
}

const HxRefusal *hx_game_commit(HxGame *self, const HxMove *move)
{
    HxMove made = *move;
    HxEvents events;
    const HxRefusal *refusal = hx_record_play(self->record, &made, &events);

    if (refusal != NULL)
        return refusal;
    self->resumed = FALSE;
    if (self->due != HX_NOBODY)
        hx_game_return_screen(self);
    hx_record_set_played(self->record, g_get_real_time() / G_USEC_PER_SEC);
    hx_game_publish(self, HX_NEWS_RECORD | HX_NEWS_PLAY, &events);
    return NULL;
}

const HxRefusal *hx_game_play(HxGame *self, const HxMove *move)
{
    const HxRefusal *refusal = hx_game_check(self, move);

    if (refusal != NULL)
        return refusal;
    /* A computer trades only through an offer. */
    if (move->verb == &hx_verb_trade && !hx_game_is_persons(self, move->arg[0]))
        return &hx_refusal_partner;
    return hx_game_commit(self, move);
}

void hx_game_set_pace(HxGame *self, guint milliseconds)
{
    g_return_if_fail(HX_IS_GAME(self));

    if (self->pace == milliseconds)
        return;
    self->pace = milliseconds;
    hx_game_stop_computers(self);
    hx_game_update_computers(self);
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_PACE]);
}

void hx_game_set_paused(HxGame *self, gboolean paused)
{
    g_return_if_fail(HX_IS_GAME(self));

    if (self->paused == !!paused)
        return;
    self->paused = !!paused;
    hx_game_update_computers(self);
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_PAUSED]);
}

static void hx_game_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    HxGame *self = HX_GAME(object);

    if (id == PROP_TITLE)
        g_value_set_string(value, hx_game_get_title(self));
    else if (id == PROP_PACE)
        g_value_set_uint(value, self->pace);
    else if (id == PROP_PAUSED)
        g_value_set_boolean(value, self->paused);
    else if (G_VALUE_HOLDS_BOOLEAN(value))
        g_value_set_boolean(value, get_derived(self, id - PROP_FIRST_DERIVED) != 0);
    else
        g_value_set_uint(value, get_derived(self, id - PROP_FIRST_DERIVED));
}

static void hx_game_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    if (id == PROP_PACE)
        hx_game_set_pace(HX_GAME(object), g_value_get_uint(value));
    else if (id == PROP_PAUSED)
        hx_game_set_paused(HX_GAME(object), g_value_get_boolean(value));
    else
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
}

static void hx_game_finalize(GObject *object)
{
    HxGame *self = HX_GAME(object);

    hx_game_stop_computers(self);
    hx_game_drop_hint(self);
    g_object_unref(self->log);
    g_array_unref(self->moves);
    g_clear_pointer(&self->record, hx_record_free);
    g_free(self->notified);
    G_OBJECT_CLASS(hx_game_parent_class)->finalize(object);
}

static void hx_game_class_init(HxGameClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GParamFlags readable = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
    GParamFlags writable = readable | G_PARAM_WRITABLE | G_PARAM_EXPLICIT_NOTIFY;

    object_class->get_property = hx_game_get_property;
    object_class->set_property = hx_game_set_property;
    object_class->finalize = hx_game_finalize;

    properties[PROP_TITLE] = g_param_spec_string("title", NULL, NULL, NULL, readable);
    properties[PROP_PACE] = g_param_spec_uint("pace", NULL, NULL, 0, G_MAXUINT, 0, writable);
    properties[PROP_PAUSED] = g_param_spec_boolean("paused", NULL, NULL, FALSE, writable);
    for (guint i = 0; i < G_N_ELEMENTS(derived); i++)
        properties[PROP_FIRST_DERIVED + i] =
            derived[i].get_flag != NULL
                ? g_param_spec_boolean(derived[i].name, NULL, NULL, FALSE, readable)
                : g_param_spec_uint(derived[i].name, NULL, NULL, 0, G_MAXUINT, 0, readable);
    g_object_class_install_properties(object_class, G_N_ELEMENTS(properties), properties);

    event_signal = g_signal_new("event", HX_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                                G_TYPE_POINTER);
    reset_signal =
        g_signal_new("reset", HX_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    changed_signal =
        g_signal_new("changed", HX_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void hx_game_init(HxGame *self)
{
    self->log = g_object_new(HX_TYPE_LOG, NULL);
    self->moves = g_array_new(FALSE, FALSE, sizeof(HxMove));
    self->notified = g_new0(guint, G_N_ELEMENTS(derived));
    self->viewer = self->due = HX_NOBODY;
}
