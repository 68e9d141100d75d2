/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A game's labels and history, and moving about in it. */
#include "record/record-private.h"

#include "base/names.h"

#include <glib/gi18n.h>

#define CHECKPOINT_STEP 128

static const HxRefusal history_full = {N_("The game is too long: the limit is 200,000 moves.")};

static void add_checkpoint(HxRecord *self)
{
    g_ptr_array_add(self->checkpoints, g_atomic_rc_box_dup(sizeof self->state, &self->state));
}

void hx_record_restart(HxRecord *self, const HxState *start)
{
    self->state = *start;
    self->n_made = 0;
    g_array_set_size(self->moves, 0);
    g_array_set_size(self->notes, 0);
    g_ptr_array_set_size(self->checkpoints, 0);
    add_checkpoint(self);
}

HxRecord *hx_record_new(const HxRules *rules, const HxState *start)
{
    HxRecord *self = g_new0(HxRecord, 1);

    self->rules = hx_rules_ref(rules);
    self->title = g_strdup("");
    self->scenario = g_strdup("");
    for (guint seat = 0; seat < rules->n_seats; seat++) {
        self->names[seat] = g_strdup("");
        self->computers[seat] = g_strdup("");
        self->languages[seat] = g_strdup("");
    }
    self->moves = g_array_new(FALSE, FALSE, sizeof(HxMove));
    self->notes = g_array_new(FALSE, FALSE, sizeof(HxNote));
    self->checkpoints = g_ptr_array_new_with_free_func(g_atomic_rc_box_release);
    self->earlier = g_ptr_array_new_with_free_func((GDestroyNotify) g_ref_string_release);
    hx_record_restart(self, start);
    return self;
}

static gpointer share_checkpoint(gconstpointer checkpoint, gpointer unused)
{
    return g_atomic_rc_box_acquire((gpointer) checkpoint);
}

static gpointer share_text(gconstpointer text, gpointer unused)
{
    return g_ref_string_acquire((char *) text);
}

HxRecord *hx_record_copy(const HxRecord *self)
{
    HxRecord *copy = g_memdup2(self, sizeof *self);

    copy->rules = hx_rules_ref(self->rules);
    copy->former_rules = NULL;
    copy->title = g_strdup(self->title);
    copy->scenario = g_strdup(self->scenario);
    for (guint seat = 0; seat < self->rules->n_seats; seat++) {
        copy->names[seat] = g_strdup(self->names[seat]);
        copy->computers[seat] = g_strdup(self->computers[seat]);
        copy->languages[seat] = g_strdup(self->languages[seat]);
    }
    copy->moves =
        g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(HxMove)), self->moves->data, self->moves->len);
    copy->notes =
        g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(HxNote)), self->notes->data, self->notes->len);
    copy->checkpoints = g_ptr_array_copy(self->checkpoints, share_checkpoint, NULL);
    copy->earlier = g_ptr_array_copy(self->earlier, share_text, NULL);
    copy->warning = g_strdup(self->warning);
    return copy;
}

static void drop_unmade_moves(HxRecord *self)
{
    g_array_set_size(self->moves, self->n_made);
    g_ptr_array_set_size(self->checkpoints, (int) (self->n_made / CHECKPOINT_STEP + 1));
}

HxRecord *hx_record_branch(const HxRecord *self, guint n_moves)
{
    HxRecord *branch = hx_record_copy(self);
    guint n_notes = 0;

    while (n_notes < self->notes->len && g_array_index(self->notes, HxNote, n_notes).at <= n_moves)
        n_notes++;
    g_array_set_size(branch->notes, n_notes);
    hx_record_seek(branch, n_moves);
    drop_unmade_moves(branch);
    g_clear_pointer(&branch->warning, g_free);
    return branch;
}

void hx_record_free(HxRecord *self)
{
    if (!self)
        return;
    for (guint seat = 0; seat < self->rules->n_seats; seat++) {
        g_free(self->names[seat]);
        g_free(self->computers[seat]);
        g_free(self->languages[seat]);
    }
    g_free(self->title);
    g_free(self->scenario);
    g_free(self->warning);
    g_array_unref(self->moves);
    g_array_unref(self->notes);
    g_ptr_array_unref(self->checkpoints);
    g_ptr_array_unref(self->earlier);
    hx_rules_unref(self->rules);
    g_slist_free_full(self->former_rules, (GDestroyNotify) hx_rules_unref);
    g_free(self);
}

const HxRules *hx_record_get_rules(const HxRecord *self)
{
    return self->rules;
}

const HxState *hx_record_get_state(const HxRecord *self)
{
    return &self->state;
}

/* Keeps only what a file can hold and a label can show. */
static void set_text(char **field, const char *text, guint max_characters)
{
    char *tidy = hx_name_dup_tidy(text ? text : "", max_characters);

    g_free(*field);
    *field = tidy;
}

const char *hx_record_get_title(const HxRecord *self)
{
    return self->title;
}

void hx_record_set_title(HxRecord *self, const char *title)
{
    set_text(&self->title, title, HX_MAX_TITLE);
}

const char *hx_record_get_scenario(const HxRecord *self)
{
    return self->scenario;
}

void hx_record_set_scenario(HxRecord *self, const char *scenario)
{
    set_text(&self->scenario, scenario, HX_MAX_TEXT);
}

gint64 hx_record_get_played(const HxRecord *self)
{
    return self->played;
}

void hx_record_set_played(HxRecord *self, gint64 time)
{
    self->played = time;
}

const char *const *hx_record_get_names(const HxRecord *self)
{
    return (const char *const *) self->names;
}

void hx_record_set_name(HxRecord *self, guint seat, const char *name)
{
    g_return_if_fail(seat < self->rules->n_seats);
    set_text(&self->names[seat], name, HX_MAX_NAME);
}

const char *hx_record_get_computer(const HxRecord *self, guint seat)
{
    g_return_val_if_fail(seat < self->rules->n_seats, "");
    return self->computers[seat];
}

void hx_record_set_computer(HxRecord *self, guint seat, const char *level)
{
    g_autofree char *lower = level ? g_ascii_strdown(level, -1) : NULL;

    g_return_if_fail(seat < self->rules->n_seats);
    set_text(&self->computers[seat], lower, HX_MAX_NAME);
}

const char *hx_record_get_language(const HxRecord *self, guint seat)
{
    g_return_val_if_fail(seat < self->rules->n_seats, "");
    return self->languages[seat];
}

void hx_record_set_language(HxRecord *self, guint seat, const char *language)
{
    g_return_if_fail(seat < self->rules->n_seats);
    set_text(&self->languages[seat], language, HX_MAX_NAME);
}

const char *hx_record_get_warning(const HxRecord *self)
{
    return self->warning;
}

void hx_record_add_warning(HxRecord *self, const char *sentence)
{
    g_autofree char *before = self->warning;

    self->warning = before ? g_strconcat(before, "\n", sentence, NULL) : g_strdup(sentence);
}

guint hx_record_get_n_made(const HxRecord *self)
{
    return self->n_made;
}

guint hx_record_get_length(const HxRecord *self)
{
    return self->moves->len;
}

const HxMove *hx_record_get_move(const HxRecord *self, guint index)
{
    g_return_val_if_fail(index < self->moves->len, NULL);
    return &g_array_index(self->moves, HxMove, index);
}

static void replay(const HxRecord *self, guint index, HxState *state, HxEvents *events)
{
    HxMove move = g_array_index(self->moves, HxMove, index);

    hx_state_apply(self->rules, state, &move, events);
}

void hx_record_get_state_at(const HxRecord *self, guint n_moves, HxState *state)
{
    g_return_if_fail(n_moves <= self->moves->len);
    *state = *(const HxState *) self->checkpoints->pdata[n_moves / CHECKPOINT_STEP];
    for (guint i = n_moves - n_moves % CHECKPOINT_STEP; i < n_moves; i++)
        replay(self, i, state, NULL);
}

void hx_record_replay(const HxRecord *self, guint from, guint to, HxReplayFunc listen, gpointer data)
{
    HxState state;
    HxEvents events;

    g_return_if_fail(to <= self->moves->len);
    if (from >= to)
        return;
    hx_record_get_state_at(self, from, &state);
    for (guint i = from; i < to; i++) {
        replay(self, i, &state, &events);
        listen(i + 1, &state, &events, data);
    }
}

static const HxRefusal *append_move(HxRecord *self, HxMove *move, HxEvents *events)
{
    if (self->n_made == HX_MAX_HISTORY)
        return &history_full;
    if (self->n_made < self->moves->len)
        drop_unmade_moves(self);
    hx_state_apply(self->rules, &self->state, move, events);
    g_array_append_val(self->moves, *move);
    if (++self->n_made % CHECKPOINT_STEP == 0)
        add_checkpoint(self);
    return NULL;
}

const HxRefusal *hx_record_play(HxRecord *self, HxMove *move, HxEvents *events)
{
    const HxRefusal *refusal = hx_state_check(self->rules, &self->state, move);

    return refusal ? refusal : append_move(self, move, events);
}

gboolean hx_record_repeat(HxRecord *self, HxMove *move)
{
    const HxRefusal *refusal = hx_state_check(self->rules, &self->state, move);

    return (!refusal || hx_rules_once_allowed(self->rules, refusal)) && !append_move(self, move, NULL);
}

void hx_record_seek(HxRecord *self, guint n_made)
{
    g_return_if_fail(n_made <= self->moves->len);
    hx_record_get_state_at(self, n_made, &self->state);
    self->n_made = n_made;
    for (guint i = self->notes->len; i > 0 && g_array_index(self->notes, HxNote, i - 1).at > n_made; i--)
        g_array_index(self->notes, HxNote, i - 1).at = n_made;
}

gboolean hx_record_undo(HxRecord *self)
{
    if (self->n_made == 0)
        return FALSE;
    hx_record_seek(self, self->n_made - 1);
    return TRUE;
}

gboolean hx_record_redo(HxRecord *self, HxEvents *events)
{
    if (self->n_made == self->moves->len)
        return FALSE;
    replay(self, self->n_made++, &self->state, events);
    return TRUE;
}

void hx_record_add_note(HxRecord *self, const char *kind, guint number)
{
    HxNote note = {.at = self->n_made, .number = number};

    g_return_if_fail(*kind && strlen(kind) < sizeof note.kind);
    g_strlcpy(note.kind, kind, sizeof note.kind);
    if (self->notes->len == HX_MAX_NOTES)
        g_array_remove_index(self->notes, 0);
    g_array_append_val(self->notes, note);
}

const HxNote *hx_record_get_notes(const HxRecord *self, guint *n_notes)
{
    *n_notes = self->notes->len;
    return (const HxNote *) (gconstpointer) self->notes->data;
}
