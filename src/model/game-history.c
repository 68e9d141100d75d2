/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Undo and redo, a person's whole act at a time. */
#include "model/game-private.h"

static gboolean is_of_person(HxGame *self, guint clan)
{
    return hx_game_is_person(self, hx_game_get_rules(self)->seat_of[clan]);
}

static gboolean was_only_move(HxGame *self, guint index)
{
    g_autofree HxMove *moves = g_new(HxMove, HX_MAX_MOVES);
    HxState before;

    hx_record_get_state_at(self->record, index, &before);
    return hx_state_list(hx_game_get_rules(self), &before, moves) == 1;
}

/* The cards of a discard or a pick are confirmed together, and a single victim is robbed unasked. */
static gboolean continues_act(HxGame *self, guint index)
{
    if (index == 0)
        return FALSE;

    const HxMove *move = hx_record_get_move(self->record, index);
    const HxMove *previous = hx_record_get_move(self->record, index - 1);

    if (move->verb == &hx_verb_steal)
        return was_only_move(self, index);
    return (move->verb == &hx_verb_discard || move->verb == &hx_verb_take) && move->verb == previous->verb &&
           move->clan == previous->clan;
}

/* Accepting a computer's offer is a person's doing too. */
static gboolean begins_act_of_person(HxGame *self, guint index)
{
    const HxMove *move = hx_record_get_move(self->record, index);

    return (is_of_person(self, move->clan) ||
            (move->verb == &hx_verb_trade && is_of_person(self, move->arg[0]))) &&
           !continues_act(self, index);
}

static gboolean find_undo(HxGame *self, guint *position)
{
    for (guint i = hx_game_get_length(self); i > 0; i--) {
        if (begins_act_of_person(self, i - 1)) {
            *position = i - 1;
            return TRUE;
        }
    }
    return FALSE;
}

gboolean hx_game_can_undo(HxGame *self)
{
    guint position;

    return find_undo(self, &position);
}

gboolean hx_game_can_redo(HxGame *self)
{
    return hx_game_get_length(self) < hx_record_get_length(self->record);
}

gboolean hx_game_undo_needs_agreement(HxGame *self)
{
    guint position;

    return find_undo(self, &position) && hx_record_reveals(self->record, position, hx_game_get_length(self));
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
    hx_game_publish_position(self, NULL);
}

void hx_game_redo(HxGame *self)
{
    g_return_if_fail(HX_IS_GAME(self));
    if (!hx_game_can_redo(self))
        return;

    guint position = hx_game_get_length(self) + 1;

    while (position < hx_record_get_length(self->record) && !begins_act_of_person(self, position))
        position++;
    hx_record_seek(self->record, position);
    hx_game_publish_position(self, NULL);
}
