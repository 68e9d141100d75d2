/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Questions that are answered before play goes on, and things that are shown until they are put away. */
#include "play/move-input-private.h"

/* The log has the rest. */
#define RECAP_LINES 5

void hx_input_ask(HxMoveInput *self, HxQuestion question, const HxMove *proposal)
{
    self->question = question;
    if (proposal != NULL)
        self->proposal = *proposal;
    hx_input_publish(self);
}

void hx_move_input_forfeit(HxMoveInput *self, guint seat)
{
    g_return_if_fail(HX_IS_MOVE_INPUT(self) && seat < self->rules->n_seats);

    HxMove move = hx_move(&hx_verb_forfeit, seat, 0, 0);

    hx_input_ask(self, HX_QUESTION_FORFEIT, &move);
}

void hx_move_input_undo(HxMoveInput *self)
{
    g_return_if_fail(HX_IS_MOVE_INPUT(self) && self->hot_seat != NULL);

    if (hx_hot_seat_can_undo(self->hot_seat) && hx_hot_seat_undo_needs_agreement(self->hot_seat))
        hx_input_ask(self, HX_QUESTION_UNDO, NULL);
    else
        hx_hot_seat_undo(self->hot_seat);
}

void hx_move_input_ask_undo(HxMoveInput *self)
{
    g_return_if_fail(HX_IS_MOVE_INPUT(self) && self->hot_seat != NULL);

    if (hx_hot_seat_can_undo(self->hot_seat))
        hx_input_ask(self, HX_QUESTION_UNDO, NULL);
}

void hx_move_input_change_target(HxMoveInput *self)
{
    g_return_if_fail(HX_IS_MOVE_INPUT(self) && self->hot_seat != NULL);

    self->target = self->rules->target;
    hx_input_ask(self, HX_QUESTION_TARGET, NULL);
}

static void forfeit(gpointer input, const HxOptionAction *action)
{
    HxMoveInput *self = input;
    g_autoptr(HxSeatView) view = self->hot_seat != NULL
                                     ? hx_hot_seat_dup_covered_view(self->hot_seat, action->move.clan)
                                     : g_object_ref(self->view);
    const HxRefusal *refusal = hx_seat_view_play(view, hx_seat_view_get_serial(view), &action->move, 1);

    if (refusal != NULL)
        hx_input_tell(self, T_(self->catalog, refusal->text), HX_PLACE_NONE);
}

void hx_make_proposed_move(gpointer input, const HxOptionAction *action)
{
    /* Real dice have yet to be entered. */
    if (action->move.verb->chance == HX_CHANCE_DICE)
        hx_move_input_choose(input, action->move.verb, HX_NOBODY);
    else
        hx_input_commit(input, &action->move, 1);
}

static void undo(gpointer input, const HxOptionAction *action)
{
    hx_hot_seat_undo(HX_MOVE_INPUT(input)->hot_seat);
}

static void propose_target(gpointer input, const HxOptionAction *action)
{
    HX_MOVE_INPUT(input)->target = action->value;
    hx_input_publish(input);
}

static void set_target(gpointer input, const HxOptionAction *action)
{
    HxMoveInput *self = input;
    g_autoptr(GError) error = NULL;

    if (!hx_hot_seat_set_target(self->hot_seat, action->value, &error))
        hx_input_tell(self, error->message, HX_PLACE_NONE);
}

static void turn_card(gpointer input, const HxOptionAction *action)
{
    hx_input_ask(input, HX_QUESTION_BOUGHT, NULL);
}

static void write_yes_or_no(HxMoveInput *self, const char *question, const char *yes, HxTone tone,
                            HxOptionAction action)
{
    hx_input_begin_panel_group(self, (HxHeading){.title = question});
    hx_input_add_button(self, T_(self->catalog, "Cancel"), HX_TONE_PLAIN, HX_DO(hx_cancel, .value = 0));
    hx_input_add_button(self, yes, tone, action);
}

static void write_target(HxMoveInput *self)
{
    const HxCatalog *catalog = self->catalog;
    const char *points = hx_input_keep(self, hx_term_points(catalog, self->target));
    const char *limit = T_(catalog, "The rules allow no such target.");

    hx_input_begin_panel_group(self, (HxHeading){.title = hx_input_label(self, T_(catalog, "Target"), points),
                                                 .art = "victory",
                                                 .colour = HX_NOBODY});
    hx_input_add(self,
                 (HxOptionLook){.label = "−",
                                .name = T_(catalog, "Lower Target"),
                                .reason = self->target > HX_MIN_TARGET ? NULL : limit},
                 HX_DO(propose_target, .value = self->target - 1));
    hx_input_add(self,
                 (HxOptionLook){.label = "+",
                                .name = T_(catalog, "Raise Target"),
                                .reason = self->target < hx_rules_get_max_target(self->rules) ? NULL : limit},
                 HX_DO(propose_target, .value = self->target + 1));
    hx_input_begin_panel_group(self, (HxHeading){0});
    hx_input_add_button(self, T_(catalog, "Cancel"), HX_TONE_PLAIN, HX_DO(hx_cancel, .value = 0));
    hx_input_add(self,
                 (HxOptionLook){.label = T_(catalog, "Everyone Agrees"),
                                .tone = HX_TONE_SUGGESTED,
                                .reason = self->target != self->rules->target
                                              ? NULL
                                              : T_(catalog, "That is the target already.")},
                 HX_DO(set_target, .value = self->target));
}

static void write_bought_card(HxMoveInput *self)
{
    HxCard card =
        self->question == HX_QUESTION_BOUGHT ? hx_seat_view_get_bought_card(self->view) : HX_N_CARDS;
    gboolean is_face_up = card != HX_N_CARDS;

    self->panel_side = self->proposal.clan / self->rules->n_seats;
    hx_input_begin_panel_group(
        self,
        (HxHeading){
            .title = hx_term_card(self->catalog, card),
            .note = is_face_up ? hx_term_card_effect(self->catalog, card)
                               : T_(self->catalog, "Only you should see the card that you have bought."),
            .art = is_face_up ? hx_art_name("card", hx_card_names[card]) : "card-back-development",
            .colour = HX_NOBODY,
        });
    if (!is_face_up)
        hx_input_add_button(self, T_(self->catalog, "Look"), HX_TONE_SUGGESTED, HX_DO(turn_card, .value = 0));
    hx_input_add_button(self, T_(self->catalog, "Put Away"), HX_TONE_PLAIN, HX_DO(hx_cancel, .value = 0));
}

/* Rolls and what they paid are over and done with. */
static gboolean is_worth_recalling(const HxEvent *event)
{
    return event->kind != &hx_event_turn && !hx_event_is_roll(event) &&
           (event->kind == NULL ||
            (event->kind->flow != HX_FLOW_PRODUCED && event->kind->flow != HX_FLOW_BLOCKED));
}

static void write_recap(HxMoveInput *self)
{
    HxLog *log = hx_seat_view_get_log(self->view);
    guint first = hx_log_find_last_round(log), n_lines = 0;
    g_autoptr(GString) lines = g_string_new(NULL);

    for (guint i = g_list_model_get_n_items(G_LIST_MODEL(log)); i-- > 0 && n_lines < RECAP_LINES;) {
        /* After a round of nothing but rolls, the last thing that did happen. */
        if (i < first && n_lines > 0)
            break;

        g_autoptr(HxLogEntry) entry = g_list_model_get_item(G_LIST_MODEL(log), i);
        g_autofree char *sentence = hx_seat_view_dup_sentence(self->view, entry);

        if (!is_worth_recalling(hx_log_entry_get_event(entry)))
            continue;
        g_string_prepend(lines, n_lines++ > 0 ? "\n" : "");
        g_string_prepend(lines, sentence);
    }
    hx_input_begin_panel_group(self, (HxHeading){.title = T_(self->catalog, "Where We Left Off"),
                                                 .note = n_lines > 0 ? lines->str : NULL});
    hx_input_add_button(self, T_(self->catalog, "Play On"), HX_TONE_SUGGESTED, HX_DO(hx_cancel, .value = 0));
}

gboolean hx_input_write_question(HxMoveInput *self)
{
    const HxCatalog *catalog = self->catalog;
    const HxMove *move = &self->proposal;

    switch (self->question) {
    case HX_QUESTION_NONE:
        return FALSE;
    case HX_QUESTION_LAST_BUILDING:
        write_yes_or_no(
            self,
            hx_input_fill_clan(self,
                               T_(catalog, "{clan} would have no building left, and would produce nothing."),
                               move->clan),
            T_(catalog, move->verb->label), HX_TONE_DESTRUCTIVE, HX_DO(hx_make_proposed_move, .move = *move));
        break;
    case HX_QUESTION_FORFEIT:
        write_yes_or_no(self,
                        hx_input_fill_clan(self,
                                           T_(catalog, "{player}, do you want to leave this game for good?"),
                                           move->clan),
                        T_(catalog, move->verb->label), HX_TONE_DESTRUCTIVE, HX_DO(forfeit, .move = *move));
        break;
    case HX_QUESTION_UNDO:
        write_yes_or_no(
            self,
            !hx_hot_seat_undo_needs_agreement(self->hot_seat)
                ? T_(catalog, "This takes back the latest move of a person. Does everyone agree?")
                : T_(catalog,
                     "This takes back a roll, a draw or a discovery. It will come out the same again. Does everyone agree?"),
            T_(catalog, "Everyone Agrees"), HX_TONE_WARNING, HX_DO(undo, .value = 0));
        break;
    case HX_QUESTION_THINKING:
    case HX_QUESTION_HINT:
    case HX_QUESTION_MISTAKE:
        hx_input_write_advice(self);
        break;
    case HX_QUESTION_TARGET:
        write_target(self);
        break;
    case HX_QUESTION_RECAP:
        write_recap(self);
        break;
    case HX_QUESTION_BOUGHT_FACE_DOWN:
    case HX_QUESTION_BOUGHT:
        write_bought_card(self);
        break;
    }
    return TRUE;
}
