/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "play/move-input-private.h"

#include "play/fields.h"

G_DEFINE_FINAL_TYPE(HxMoveInput, hx_move_input, G_TYPE_OBJECT)

static const HxField prompt_fields[] = {
    {"prompt", G_TYPE_STRING, offsetof(HxPrompt, prompt)},
    {"detail", G_TYPE_STRING, offsetof(HxPrompt, detail)},
    {"colour", G_TYPE_UINT, offsetof(HxPrompt, colour)},
    {0},
};

static guint changed_signal, notice_signal;

static void read_view(HxMoveInput *self)
{
    self->rules = hx_seat_view_get_rules(self->view);
    self->state = hx_seat_view_get_state(self->view);
    self->words = hx_seat_view_get_words(self->view);
    self->catalog = self->words->catalog;
    self->sight = hx_seat_view_get_sight(self->view);
    self->revision = hx_seat_view_get_revision(self->view);
    self->is_deciding = hx_seat_view_is_deciding(self->view);
    self->seat = self->sight.seat;
    if (self->seat == HX_NOBODY)
        self->seat = self->state->winner != HX_NOBODY ? self->state->winner
                                                      : hx_state_get_decider(self->rules, self->state);
    hx_input_list_moves(self);
}

static void write_panel(HxMoveInput *self)
{
    static gboolean (*const writers[])(HxMoveInput *) = {
        hx_input_write_question,    hx_input_write_place_choices, hx_input_write_picks,
        hx_input_write_card_naming, hx_input_write_choices,       hx_input_write_exchange,
        hx_input_write_trade,       hx_input_write_offers,        hx_input_write_dice,
    };

    self->n_panel_groups = 0;
    self->panel_side = 0;
    self->panel_place = HX_PLACE_NONE;
    for (guint i = 0; i < G_N_ELEMENTS(writers) && !writers[i](self); i++)
        continue;
}

/* Nobody should have to answer a question or put an offer together against the clock. */
static void update_hold(HxMoveInput *self)
{
    gboolean is_offering = self->task.kind == HX_TASK_TRADE &&
                           hx_negotiation_check_time(self->rules, self->state, self->seat) == NULL;

    if (self->hot_seat == NULL || (self->question == HX_QUESTION_NONE && !is_offering))
        g_clear_pointer(&self->hold, hx_hold_release);
    else if (self->hold == NULL)
        self->hold = hx_seat_view_hold_computers(self->view);
}

guint hx_move_input_count_hand_overs(HxMoveInput *self)
{
    return self->n_answers + (self->hot_seat != NULL ? hx_hot_seat_count_hand_overs(self->hot_seat) : 0);
}

static HxFocus find_focus(HxMoveInput *self, const HxStep *before, const HxStep *step)
{
    gboolean was_chosen = step->revision == before->revision && step->last_proposal == before->last_proposal;

    if (self->question == HX_QUESTION_RECAP)
        return HX_FOCUS_PANEL;
    if (step->hand_overs != before->hand_overs)
        return HX_FOCUS_PROMPT;
    if (was_chosen && step->has_panel && !hx_input_is_asked(self))
        return HX_FOCUS_PANEL;
    if (was_chosen && self->task.kind == HX_TASK_VERB)
        return HX_FOCUS_BOARD;
    /* With others at the screen, the next Return may be anybody's. */
    if (hx_input_find_move(self, &hx_verb_roll, HX_NOBODY) && !step->has_panel &&
        (self->hot_seat == NULL || !hx_hot_seat_is_shared(self->hot_seat)))
        return HX_FOCUS_ROLL;
    return HX_FOCUS_PROMPT;
}

static void count_step(HxMoveInput *self)
{
    HxStep step;

    memset(&step, 0, sizeof step);
    step.revision = self->revision;
    step.seat = self->sight.seat;
    step.hand_overs = hx_move_input_count_hand_overs(self);
    step.last_proposal = hx_seat_view_get_negotiation(self->view)->last_id;
    step.hand = self->sight.hand;
    step.question = self->question;
    step.kind = self->task.kind;
    step.verb = self->task.verb;
    step.clan = self->task.clan;
    step.first = self->task.first;
    step.lifted = self->task.lifted;
    step.place = self->task.place;
    step.has_panel = self->n_panel_groups > 0;
    if (memcmp((const char *) &step, (const char *) &self->step, sizeof step) == 0)
        return;
    self->focus = find_focus(self, &self->step, &step);
    memcpy(&self->step, &step, sizeof step);
    self->n_steps++;
}

void hx_input_publish(HxMoveInput *self)
{
    HxPrompt prompt = {0};

    /* Whatever has taken the place of that question has made the hint stale. */
    if (self->question != HX_QUESTION_THINKING)
        hx_input_stop_hinting(self);
    g_ptr_array_set_size(self->strings, 0);
    read_view(self);
    hx_input_write_turn(self, &prompt);
    hx_input_write_hands(self);
    hx_input_write_places(self);
    write_panel(self);
    hx_input_end_writing(self);
    hx_fields_assign(prompt_fields, G_OBJECT(self), &self->prompt, &prompt);
    update_hold(self);
    count_step(self);
    g_signal_emit(self, changed_signal, 0);
}

void hx_input_set_task(HxMoveInput *self, HxTask task)
{
    self->question = HX_QUESTION_NONE;
    self->task = task;
    hx_input_publish(self);
}

void hx_input_tell(HxMoveInput *self, const char *text, HxPlace place)
{
    g_signal_emit(self, notice_signal, 0, text, (guint) place);
}

/* People desert, or trade with the bank, several times in a row; and another's move does not end an offer
 * that is being prepared, or a discard. */
static HxTask find_lasting_task(HxMoveInput *self)
{
    const HxTask *task = &self->task;
    HxTask lasting = HX_NO_TASK;

    if (hx_seat_view_get_events(self->view)->n == 0)
        return lasting;
    if (task->kind == HX_TASK_TRADE && task->answered_id == 0 && hx_input_find_trade_reason(self) == NULL) {
        lasting.kind = task->kind;
        if (!self->is_acting &&
            hx_cards_cover(self->state->clans[self->seat].hand, hx_cards_named(task->give))) {
            lasting.give = task->give;
            lasting.get = task->get;
        }
    } else if (!self->is_acting && hx_input_has_picks(self)) {
        lasting.picked = task->picked;
        lasting.is_ready = task->is_ready;
    } else if (task->kind == HX_TASK_VERB && task->verb->flags & HX_VERB_REMOVES_PIECE && !task->verb->cost &&
               !(task->verb->flags & HX_VERB_OWN_COST) && hx_input_find_move(self, task->verb, task->clan)) {
        lasting = (HxTask){task->kind, task->verb, task->clan, .place = HX_PLACE_NONE};
    }
    return lasting;
}

static HxQuestion find_question_on_move(HxMoveInput *self)
{
    if (!self->is_acting || hx_seat_view_get_bought_card(self->view) == HX_N_CARDS ||
        self->state->stage == HX_STAGE_OVER)
        return HX_QUESTION_NONE;
    /* Where hands lie open, everybody is watching the screen. */
    return self->sight.cards || !self->rules->traits.open_hands ? HX_QUESTION_BOUGHT
                                                                : HX_QUESTION_BOUGHT_FACE_DOWN;
}

static void view_changed_cb(HxMoveInput *self)
{
    HxSight before = self->sight;
    guint revision = self->revision;

    read_view(self);

    /* What was begun with the cards in sight would give them away. */
    gboolean sees_less =
        self->sight.seat != before.seat || self->sight.hand < before.hand || self->sight.cards < before.cards;

    if (sees_less || self->revision != revision) {
        self->task = sees_less ? HX_NO_TASK : find_lasting_task(self);
        self->question = sees_less ? HX_QUESTION_NONE : find_question_on_move(self);
        if (sees_less || !self->is_acting)
            g_clear_pointer(&self->remark, g_free);
    }
    hx_input_follow_picks(self);
    hx_input_publish(self);
}

void hx_input_refuse(gpointer self, const char *reason)
{
    hx_input_tell(self, reason, HX_PLACE_NONE);
}

static HxMoveInput *new_input(HxSeatView *view, HxHotSeat *hot_seat)
{
    HxMoveInput *self = g_object_new(HX_TYPE_MOVE_INPUT, NULL);

    self->view = g_object_ref(view);
    g_signal_connect_object(view, "changed", G_CALLBACK(view_changed_cb), self, G_CONNECT_SWAPPED);
    if (hot_seat != NULL) {
        self->hot_seat = g_object_ref(hot_seat);
        g_signal_connect_object(hot_seat, "changed", G_CALLBACK(hx_input_publish), self, G_CONNECT_SWAPPED);
        if (hx_hot_seat_is_resumed(hot_seat) && hx_seat_view_get_state(view)->stage != HX_STAGE_OVER)
            self->question = HX_QUESTION_RECAP;
    }
    hx_input_publish(self);
    return self;
}

HxMoveInput *hx_move_input_new_for_screen(HxHotSeat *hot_seat)
{
    g_return_val_if_fail(HX_IS_HOT_SEAT(hot_seat), NULL);
    return new_input(hx_hot_seat_get_view(hot_seat), hot_seat);
}

HxMoveInput *hx_move_input_new_for_device(HxSeatView *view)
{
    g_return_val_if_fail(HX_IS_SEAT_VIEW(view), NULL);
    return new_input(view, NULL);
}

HxSeatView *hx_move_input_get_view(HxMoveInput *self)
{
    return self->view;
}

HxHotSeat *hx_move_input_get_hot_seat(HxMoveInput *self)
{
    return self->hot_seat;
}

void hx_move_input_watch(HxMoveInput *self, GCallback refresh, gpointer object)
{
    g_signal_connect_object(self, "changed", refresh, object, G_CONNECT_SWAPPED);
    ((void (*)(gpointer)) refresh)(object);
}

const HxPrompt *hx_move_input_get_prompt(HxMoveInput *self)
{
    return &self->prompt;
}

guint hx_move_input_get_front_seat(HxMoveInput *self)
{
    return self->seat;
}

gboolean hx_move_input_must_act(HxMoveInput *self)
{
    return self->is_deciding || hx_input_is_asked(self) || (hx_input_has_picks(self) && !self->task.is_ready);
}

gboolean hx_move_input_is_covered(HxMoveInput *self)
{
    return self->sight.seat != HX_NOBODY && !self->sight.hand &&
           self->state->clans[self->seat].covered_resources > 0;
}

HxOptionGroup *hx_move_input_get_options(HxMoveInput *self, HxOptionsKind kind, guint side)
{
    g_return_val_if_fail(kind < HX_N_OPTION_GROUPS && side < 2, NULL);
    return self->groups[kind][side];
}

GListModel *hx_move_input_get_panel(HxMoveInput *self)
{
    return G_LIST_MODEL(self->panel);
}

guint hx_move_input_get_panel_side(HxMoveInput *self)
{
    return self->panel_side;
}

HxPlace hx_move_input_get_panel_place(HxMoveInput *self)
{
    return self->panel_place;
}

static HxOption *find_in(HxOptionGroup *group, const char *id)
{
    HxOption *option;

    for (guint i = 0; (option = hx_option_group_get(group, i)) != NULL; i++) {
        if (g_str_equal(hx_option_get_look(option)->id, id))
            break;
    }
    return option;
}

HxOption *hx_move_input_find_option(HxMoveInput *self, const char *id)
{
    HxOption *option = NULL;

    for (guint i = 0; i < self->n_panel_groups && option == NULL; i++) {
        g_autoptr(HxOptionGroup) group = g_list_model_get_item(G_LIST_MODEL(self->panel), i);

        option = find_in(group, id);
    }
    for (guint i = 0; i < 2 * HX_N_OPTION_GROUPS && option == NULL; i++)
        option = find_in(self->groups[i / 2][i % 2], id);
    return option;
}

guint hx_move_input_count_steps(HxMoveInput *self)
{
    return self->n_steps;
}

HxFocus hx_move_input_get_focus(HxMoveInput *self)
{
    return self->focus;
}

void hx_move_input_set_tells_skips(HxMoveInput *self, gboolean tells_skips)
{
    self->tells_skips = tells_skips;
}

static void hx_move_input_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    hx_fields_get(prompt_fields, &HX_MOVE_INPUT(object)->prompt, id, value);
}

static void hx_move_input_finalize(GObject *object)
{
    HxMoveInput *self = HX_MOVE_INPUT(object);

    hx_input_stop_hinting(self);
    g_clear_handle_id(&self->ready_source, g_source_remove);
    g_clear_pointer(&self->hold, hx_hold_release);
    self->n_panel_groups = 0;
    hx_input_end_writing(self);
    for (guint i = 0; i < 2 * HX_N_OPTION_GROUPS; i++) {
        hx_input_empty_group(self->groups[i / 2][i % 2]);
        g_object_unref(self->groups[i / 2][i % 2]);
    }
    g_object_unref(self->panel);
    g_array_unref(self->moves);
    g_array_unref(self->places);
    g_ptr_array_unref(self->strings);
    hx_fields_clear(prompt_fields, &self->prompt);
    g_free(self->remark);
    g_clear_object(&self->hot_seat);
    g_clear_object(&self->view);
    G_OBJECT_CLASS(hx_move_input_parent_class)->finalize(object);
}

static void hx_move_input_class_init(HxMoveInputClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);

    object_class->get_property = hx_move_input_get_property;
    object_class->finalize = hx_move_input_finalize;
    hx_fields_install(prompt_fields, object_class);
    changed_signal =
        g_signal_new("changed", HX_TYPE_MOVE_INPUT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    notice_signal = g_signal_new("notice", HX_TYPE_MOVE_INPUT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_UINT);
}

static void hx_move_input_init(HxMoveInput *self)
{
    self->task = HX_NO_TASK;
    self->tells_skips = TRUE;
    self->moves = g_array_sized_new(FALSE, FALSE, sizeof(HxMove), 1);
    self->places = g_array_new(FALSE, FALSE, sizeof(HxPlaceOption));
    self->strings = g_ptr_array_new_with_free_func(g_free);
    self->panel = g_list_store_new(HX_TYPE_OPTION_GROUP);
    for (guint i = 0; i < 2 * HX_N_OPTION_GROUPS; i++)
        self->groups[i / 2][i % 2] = hx_option_group_new(hx_input_refuse, self);
}
