/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The coach at the table: a hint or a review's better move, in the panel and on the board. */
#include "play/move-input-private.h"

#include "play/advice-words.h"

static void hint_cb(GObject *source, GAsyncResult *result, gpointer input)
{
    HxHint hint;

    /* Cancelled, the input may be gone. */
    if (!hx_bot_runner_advise_finish(result, &hint))
        return;

    HxMoveInput *self = input;

    g_clear_object(&self->hinting);
    self->hint = hint;
    self->hint_choice = 0;
    hx_input_ask(self, hint.n_choices > 0 ? HX_QUESTION_HINT : HX_QUESTION_NONE, NULL);
}

void hx_move_input_request_hint(HxMoveInput *self)
{
    g_return_if_fail(HX_IS_MOVE_INPUT(self) && self->hot_seat != NULL);

    if (!self->is_deciding || self->hinting != NULL || self->question == HX_QUESTION_HINT)
        return;
    if (hx_move_input_is_covered(self)) {
        hx_input_tell(self, T_(self->catalog, "Show your cards first."), HX_PLACE_NONE);
        return;
    }
    self->hinting = g_cancellable_new();
    self->task = HX_NO_TASK;
    hx_bot_runner_advise_async(hx_hot_seat_get_bot_runner(self->hot_seat), self->sight, self->hinting,
                               hint_cb, self);
    hx_input_ask(self, HX_QUESTION_THINKING, NULL);
}

void hx_input_stop_hinting(HxMoveInput *self)
{
    g_cancellable_cancel(self->hinting);
    g_clear_object(&self->hinting);
}

void hx_move_input_show_mistake(HxMoveInput *self, const HxMistake *mistake)
{
    g_return_if_fail(HX_IS_MOVE_INPUT(self) && self->hot_seat != NULL);

    hx_hot_seat_seek(self->hot_seat, mistake->position);
    self->mistake = *mistake;
    hx_input_ask(self, HX_QUESTION_MISTAKE, NULL);
}

static void turn_hint(gpointer input, const HxOptionAction *action)
{
    HX_MOVE_INPUT(input)->hint_choice = action->value;
    hx_input_publish(input);
}

static gboolean has_covered_cards(HxMoveInput *self)
{
    for (guint clan = self->seat; clan < self->rules->n_clans; clan += self->rules->n_seats) {
        if (self->state->clans[clan].covered_cards > 0)
            return TRUE;
    }
    return FALSE;
}

/* The part of the plan that the board cannot show. */
static void write_steps(HxMoveInput *self, const HxAdvice *advice)
{
    char *steps = hx_advice_dup_steps(advice, self->words, self->state);

    if (steps != NULL)
        hx_input_begin_panel_group(self,
                                   (HxHeading){.note = hx_input_keep(self, steps), .opens_section = TRUE});
}

static void write_hint(HxMoveInput *self)
{
    const HxCatalog *catalog = self->catalog;
    const HxAdvice *advice = &self->hint.choices[self->hint_choice];
    const HxMove *move = &advice->plan.moves[0];
    const char *label = self->hint_choice == 0 ? T_(catalog, "Hint")
                                               /* Translators: the second best move. */
                                               : T_(catalog, "Runner-up");
    const char *why = hx_input_keep(self, hx_advice_dup_why(advice, self->words, self->state));

    if (self->hint_choice > 0)
        why = hx_input_keep(
            self, g_strjoin("\n", why, hx_input_keep(self, hx_hint_dup_gap(&self->hint, catalog)), NULL));
    if (has_covered_cards(self))
        why = hx_input_keep(
            self, g_strjoin("\n", why, T_(catalog, "Your covered development cards were left out."), NULL));
    hx_input_begin_panel_group(
        self, (HxHeading){.title = hx_input_label(self, label, hx_input_name_move(self, move)), .note = why});
    write_steps(self, advice);
    hx_input_add_button(self, T_(catalog, "Cancel"), HX_TONE_PLAIN, HX_DO(hx_cancel, .value = 0));
    hx_input_add_button(self, T_(catalog, "Make This Move"), HX_TONE_SUGGESTED,
                        HX_DO(hx_make_proposed_move, .move = *move));
    if (self->hint.n_choices < 2)
        return;

    guint other = !self->hint_choice;

    hx_input_begin_panel_group(self, (HxHeading){0});
    hx_input_add(self,
                 (HxOptionLook){.label = other == 0 ? T_(catalog, "Show Best Move")
                                                    /* Translators: the second best move. */
                                                    : T_(catalog, "Show Runner-Up"),
                                .help = hx_input_name_move(self, &self->hint.choices[other].plan.moves[0])},
                 HX_DO(turn_hint, .value = other));
}

static void write_mistake(HxMoveInput *self)
{
    const HxMistake *mistake = &self->mistake;

    hx_input_begin_panel_group(
        self, (HxHeading){
                  .title = hx_input_keep(self, hx_mistake_dup_better(mistake, self->words, self->state)),
                  .note = hx_input_keep(self, hx_mistake_dup_why(mistake, self->words, self->state)),
              });
    write_steps(self, &mistake->better);
    hx_input_begin_panel_group(
        self,
        (HxHeading){.note = hx_input_keep(self, hx_mistake_dup_played(mistake, self->words, self->state)),
                    .opens_section = TRUE});
    hx_input_add_button(self, T_(self->catalog, "Put Away"), HX_TONE_PLAIN, HX_DO(hx_cancel, .value = 0));
}

void hx_input_write_advice(HxMoveInput *self)
{
    if (self->question == HX_QUESTION_HINT) {
        write_hint(self);
    } else if (self->question == HX_QUESTION_MISTAKE) {
        write_mistake(self);
    } else {
        /* Translators: the computer is working out a hint. */
        hx_input_begin_panel_group(self, (HxHeading){.title = T_(self->catalog, "Thinking…")});
        hx_input_add_button(self, T_(self->catalog, "Cancel"), HX_TONE_PLAIN, HX_DO(hx_cancel, .value = 0));
    }
}

/* A later move at the same place, such as a city on a new settlement, is left out. */
static void add_mark(HxPlanMark *marks, guint *n_marks, HxPlanMark mark)
{
    for (guint i = 0; i < *n_marks; i++) {
        if (marks[i].place == mark.place)
            return;
    }
    if (mark.place != HX_PLACE_NONE)
        marks[(*n_marks)++] = mark;
}

guint hx_move_input_list_plan(HxMoveInput *self, HxPlanMark *marks)
{
    const HxAdvice *advice = self->question == HX_QUESTION_HINT      ? &self->hint.choices[self->hint_choice]
                             : self->question == HX_QUESTION_MISTAKE ? &self->mistake.better
                                                                     : NULL;
    guint n_marks = 0;

    if (advice == NULL)
        return 0;
    for (guint i = 0; i < advice->plan.n_moves; i++) {
        const HxMove *move = &advice->plan.moves[i];
        const HxVerb *verb = move->verb;
        HxPlanMark mark = {.place = hx_move_get_place(move), .colour = self->rules->colours[move->clan]};

        if (hx_verb_has_two_places(verb)) {
            add_mark(marks, &n_marks, (HxPlanMark){move->arg[0], .is_loss = verb->piece != HX_NO_PIECE});
            mark.place = move->arg[1];
        }
        mark.piece = verb->piece;
        mark.art = verb->piece ? NULL : verb->art;
        mark.is_loss = (verb->flags & HX_VERB_REMOVES_PIECE) != 0;
        mark.step = advice->plan.n_moves > 1 ? i + 1 : 0;
        add_mark(marks, &n_marks, mark);
    }
    if (n_marks == 1 && marks[0].step == 1)
        marks[0].step = 0;
    for (const HxReason *reason = advice->reasons; reason < advice->reasons + advice->n_reasons; reason++) {
        if (reason->kind == HX_REASON_SITE)
            add_mark(marks, &n_marks,
                     (HxPlanMark){reason->place, HX_SETTLEMENT, .colour = self->rules->colours[reason->clan],
                                  .is_later = TRUE});
    }
    return n_marks;
}
