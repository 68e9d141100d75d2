/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The places of the board that can be pressed, and what pressing any place does. */
#include "play/move-input-private.h"

static gboolean task_is_on_board(const HxTask *task)
{
    return task->kind == HX_TASK_VERB && hx_verb_find_arg(task->verb, HX_ARG_PLACE) >= 0;
}

gboolean hx_input_wants_place(HxMoveInput *self)
{
    if (!self->state->n_owed)
        return task_is_on_board(&self->task);
    HX_INPUT_FOREACH_MOVE(move, self) {
        if (hx_move_get_place(move))
            return TRUE;
    }
    return FALSE;
}

/* The place to press for a move with the task at hand, or HX_PLACE_NONE if the board does not offer it. */
static HxPlace get_target(HxMoveInput *self, const HxMove *move)
{
    const HxTask *task = &self->task;

    if (!task_is_on_board(task)) {
        /* Pieces leave the board, or their place on it, only on purpose. */
        gboolean deliberate =
            move->verb->flags & (HX_VERB_MOVES_PIECE | HX_VERB_REMOVES_PIECE | HX_VERB_DELIBERATE);

        return deliberate && !self->state->n_owed ? HX_PLACE_NONE : hx_move_get_place(move);
    }
    if (!hx_move_is_of(move, task->verb, task->clan))
        return HX_PLACE_NONE;
    if (task->lifted)
        return move->arg[0] == task->lifted ? move->arg[1] : HX_PLACE_NONE;
    return hx_move_get_place(move);
}

GArray *hx_input_dup_moves_at(HxMoveInput *self, HxPlace place)
{
    GArray *moves = g_array_new(FALSE, FALSE, sizeof(HxMove));

    HX_INPUT_FOREACH_MOVE(move, self) {
        if (get_target(self, move) == place)
            g_array_append_val(moves, *move);
    }
    return moves;
}

static gboolean picks_up(HxMoveInput *self, const HxMove *move)
{
    return hx_verb_has_two_places(move->verb) && !self->task.lifted;
}

/* Names everything that a press may mean: "Build road / Build ship: Forest 6, Sea". */
static const char *name_place(HxMoveInput *self, const GArray *moves, HxPlace place)
{
    const HxMove *first = &g_array_index(moves, HxMove, 0);

    if (moves->len == 1 && !picks_up(self, first))
        return hx_input_name_move(self, first);

    g_autoptr(GString) labels = g_string_new(T_(self->catalog, first->verb->label));
    g_autofree char *where = hx_words_place(self->words, self->state, place);

    for (guint i = 1; i < moves->len; i++) {
        const char *label = T_(self->catalog, first[i].verb->label);

        if (first[i].verb != first[i - 1].verb && !strstr(labels->str, label))
            g_string_append_printf(labels, " / %s", label);
    }
    return hx_input_label(self, labels->str, where);
}

static const char *find_help(HxMoveInput *self, const char *name, const HxVerb *verb)
{
    const char *skipped = hx_input_list_skipped(self, verb);

    if (skipped == NULL)
        return name;
    /* Translators: a colon and stages of a turn follow, as in "This skips: Swap, Trade". */
    return hx_input_keep(
        self, g_strjoin("\n", name, hx_input_label(self, T_(self->catalog, "This skips"), skipped), NULL));
}

static HxPlaceOption make_option(HxMoveInput *self, HxPlace place)
{
    g_autoptr(GArray) moves = hx_input_dup_moves_at(self, place);
    const HxMove *move = &g_array_index(moves, HxMove, 0);
    HxPlaceOption option = {
        .place = place,
        .name = name_place(self, moves, place),
        .colour = self->rules->colours[move->clan],
        .second_colour = HX_NOBODY,
        .is_loss = (move->verb->flags & HX_VERB_REMOVES_PIECE) != 0,
        .is_chosen = place == self->task.place,
    };

    option.help = find_help(self, option.name, move->verb);
    for (guint i = 1; i < moves->len; i++) {
        if (move[i].clan != move->clan)
            option.second_colour = self->rules->colours[move[i].clan];
    }
    if (move->verb->piece && !picks_up(self, move))
        option.piece = move->verb->piece;
    else
        option.art = move->verb->art;
    return option;
}

void hx_input_write_places(HxMoveInput *self)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);

    g_array_set_size(self->places, 0);
    HX_INPUT_FOREACH_MOVE(move, self) {
        HxPlace place = get_target(self, move);

        if (place && g_hash_table_add(seen, GUINT_TO_POINTER(place))) {
            HxPlaceOption option = make_option(self, place);

            g_array_append_val(self->places, option);
        }
    }
}

const HxPlaceOption *hx_move_input_get_places(HxMoveInput *self, guint *n_places)
{
    *n_places = self->places->len;
    return (const HxPlaceOption *) (gconstpointer) self->places->data;
}

HxPlace hx_move_input_get_marked_place(HxMoveInput *self)
{
    if (self->question == HX_QUESTION_LAST_BUILDING)
        return hx_move_get_place(&self->proposal);
    return self->task.lifted;
}

static void pick_up(HxMoveInput *self, const HxMove *move)
{
    hx_input_set_task(self, (HxTask){HX_TASK_VERB, move->verb, move->clan, .lifted = move->arg[0]});
}

static void press_other_place(HxMoveInput *self, HxPlace place)
{
    if (place == self->task.lifted || self->task.place != HX_PLACE_NONE) {
        hx_move_input_cancel(self);
        return;
    }
    if (!hx_input_wants_place(self) || self->task.lifted) {
        HX_INPUT_FOREACH_MOVE(move, self) {
            if (move->verb->flags & HX_VERB_MOVES_PIECE && move->arg[0] == place) {
                pick_up(self, move);
                return;
            }
        }
    }

    const char *reason = hx_input_find_place_reason(self, place);

    if (reason == NULL && hx_input_wants_place(self))
        reason = T_(self->catalog, "Choose one of the places that glow.");
    if (reason != NULL)
        hx_input_tell(self, reason, place);
}

void hx_move_input_press_place(HxMoveInput *self, HxPlace place)
{
    g_return_if_fail(HX_IS_MOVE_INPUT(self));

    if (!self->is_deciding || place == HX_PLACE_NONE)
        return;

    g_autoptr(GArray) moves = hx_input_dup_moves_at(self, place);
    HxTask task = task_is_on_board(&self->task) ? self->task : HX_NO_TASK;

    task.place = place;
    if (moves->len == 0)
        press_other_place(self, place);
    else if (picks_up(self, &g_array_index(moves, HxMove, 0)))
        pick_up(self, &g_array_index(moves, HxMove, 0));
    else if (moves->len == 1 && self->hot_seat != NULL)
        hx_input_play(self, &g_array_index(moves, HxMove, 0));
    else
        hx_input_set_task(self, task);
}
