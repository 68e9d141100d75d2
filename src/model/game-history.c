/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Undo, redo, replay, and new games from an old one. */
#include "model/game-private.h"

#include "model/story.h"

guint hx_game_get_length(HxGame *self)
{
    g_return_val_if_fail(HX_IS_GAME(self), 0);
    return hx_record_get_n_made(self->record);
}

guint hx_game_get_position(HxGame *self)
{
    g_return_val_if_fail(HX_IS_GAME(self), 0);
    return self->replaying ? self->replay_position : hx_game_get_length(self);
}

gboolean hx_game_is_replaying(HxGame *self)
{
    g_return_val_if_fail(HX_IS_GAME(self), FALSE);
    return self->replaying;
}

/* Accepting a computer's offer is a person's doing too. */
static gboolean is_by_person(HxGame *self, guint index)
{
    const HxMove *move = hx_record_get_move(self->record, index);

    return hx_game_is_persons(self, move->clan) ||
           (move->verb == &hx_verb_trade && hx_game_is_persons(self, move->arg[0]));
}

static gboolean find_undo(HxGame *self, guint *position)
{
    for (guint i = self->replaying ? 0 : hx_game_get_length(self); i > 0; i--) {
        if (is_by_person(self, i - 1)) {
            *position = i - 1;
            return TRUE;
        }
    }
    return FALSE;
}

gboolean hx_game_can_undo(HxGame *self)
{
    guint position;

    g_return_val_if_fail(HX_IS_GAME(self), FALSE);
    return find_undo(self, &position);
}

gboolean hx_game_can_redo(HxGame *self)
{
    g_return_val_if_fail(HX_IS_GAME(self), FALSE);
    return !self->replaying && hx_game_get_length(self) < hx_record_get_length(self->record);
}

static void find_revelation_cb(guint n_moves, const HxEvents *events, gpointer found)
{
    for (guint i = 0; i < events->n; i++)
        *(gboolean *) found |= events->at[i].kind->reveals;
}

gboolean hx_game_undo_needs_agreement(HxGame *self)
{
    guint position;

    g_return_val_if_fail(HX_IS_GAME(self), FALSE);
    if (!find_undo(self, &position))
        return FALSE;

    /* The end turns every card face up. */
    gboolean revealed = hx_game_is_over(self);
    hx_story_tell(self->record, position, hx_game_get_length(self), find_revelation_cb, &revealed);
    return revealed;
}

static void publish_jump(HxGame *self)
{
    self->resumed = FALSE;
    self->offered_turn = 0;
    self->n_tallied = 0;
    hx_game_return_screen(self);
    hx_record_set_played(self->record, g_get_real_time() / G_USEC_PER_SEC);
    hx_game_publish(self, HX_NEWS_RECORD | HX_NEWS_PLAY | HX_NEWS_JUMP, NULL);
}

void hx_game_undo(HxGame *self)
{
    guint position;

    g_return_if_fail(HX_IS_GAME(self));
    if (!find_undo(self, &position))
        return;

    gboolean agreed = hx_game_undo_needs_agreement(self);
    guint n_undone = hx_game_get_length(self) - position;

    hx_record_seek(self->record, position);
    if (agreed)
        hx_record_add_note(self->record, HX_NOTE_UNDONE, n_undone);
    publish_jump(self);
}

void hx_game_redo(HxGame *self)
{
    if (!hx_game_can_redo(self))
        return;

    guint position = hx_game_get_length(self) + 1;

    while (position < hx_record_get_length(self->record) && !is_by_person(self, position))
        position++;
    hx_record_seek(self->record, position);
    publish_jump(self);
}

static void keep_events_cb(guint n_moves, const HxEvents *events, gpointer kept)
{
    *(HxEvents *) kept = *events;
}

void hx_game_seek(HxGame *self, guint position)
{
    g_return_if_fail(HX_IS_GAME(self));

    guint before = hx_game_get_position(self);
    HxEvents events = {0};

    position = MIN(position, hx_game_get_length(self));
    if (self->replaying && position == before)
        return;
    self->replaying = TRUE;
    self->replay_position = position;
    self->hand_asked = self->cards_asked = FALSE;
    if (position == before + 1) {
        hx_story_tell(self->record, before, position, keep_events_cb, &events);
        hx_game_publish(self, HX_NEWS_PLAY, &events);
    } else {
        hx_game_publish(self, HX_NEWS_PLAY | HX_NEWS_JUMP, NULL);
    }
}

void hx_game_leave_replay(HxGame *self)
{
    g_return_if_fail(HX_IS_GAME(self));

    if (!self->replaying)
        return;
    self->replaying = FALSE;
    hx_game_return_screen(self);
    hx_game_publish(self, HX_NEWS_PLAY | HX_NEWS_JUMP, NULL);
}

guint hx_game_find_last_round(HxGame *self)
{
    g_return_val_if_fail(HX_IS_GAME(self), 0);

    guint position = hx_game_get_length(self);

    for (guint rolls = 0; position > 0 && rolls < self->rules->n_seats;)
        rolls += hx_record_get_move(self->record, --position)->verb->chance == HX_CHANCE_DICE;
    return hx_log_find_after(self->log, position);
}

HxRecord *hx_game_dup_branch(HxGame *self)
{
    g_return_val_if_fail(HX_IS_GAME(self), NULL);
    return hx_record_branch(self->record, hx_game_get_position(self));
}

gboolean hx_game_can_rematch(HxGame *self)
{
    HxState start;

    g_return_val_if_fail(HX_IS_GAME(self), FALSE);
    hx_record_get_state_at(self->record, 0, &start);
    for (guint clan = 0; clan < self->rules->n_clans; clan++)
        if (start.clans[clan].n_pieces[HX_SETTLEMENT] > 0)
            return FALSE;
    return start.stage == HX_STAGE_SETUP;
}

static gboolean look_alike(const HxTile *a, const HxTile *b)
{
    return a->hidden == b->hidden && (a->hidden & HX_DISC_FACE_DOWN || !a->number == !b->number);
}

/* The players have seen what lay face down in the last game. */
static void shuffle_hidden_tiles(const HxRules *rules, HxState *state)
{
    for (guint hex = 0; hex < rules->board->n_hexes; hex++) {
        HxTile *tile = &state->tiles[hex], *other = tile, old = *tile;
        gint32 n_alike = 1;

        if (!(tile->hidden & HX_TILE_FACE_DOWN))
            continue;
        for (guint earlier = 0; earlier < hex; earlier++)
            if (look_alike(tile, &state->tiles[earlier]) && g_random_int_range(0, ++n_alike) == 0)
                other = &state->tiles[earlier];
        tile->terrain = other->terrain;
        other->terrain = old.terrain;
        if (tile->hidden & HX_DISC_FACE_DOWN) {
            tile->number = other->number;
            other->number = old.number;
        }
    }
    hx_state_derive(rules, state);
}

HxRecord *hx_game_dup_rematch(HxGame *self)
{
    HxState start;

    if (!hx_game_can_rematch(self))
        return NULL;
    hx_record_get_state_at(self->record, 0, &start);
    start.seed = (guint64) g_random_int() << 31 ^ g_random_int();
    shuffle_hidden_tiles(self->rules, &start);

    HxRecord *record = hx_record_new(self->rules, &start);

    hx_record_set_scenario(record, hx_record_get_scenario(self->record));
    for (guint seat = 0; seat < self->rules->n_seats; seat++) {
        hx_record_set_name(record, seat, hx_record_get_names(self->record)[seat]);
        hx_record_set_computer(record, seat, hx_record_get_computer(self->record, seat));
        hx_record_set_language(record, seat, hx_record_get_language(self->record, seat));
    }
    return record;
}
