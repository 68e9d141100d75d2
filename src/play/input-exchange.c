/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One kind of card for one card, where nobody is haggled with: a card to give, then one to get. */
#include "play/move-input-private.h"

static gboolean is_between_own_clans(const HxVerb *verb)
{
    return (verb->flags & HX_VERB_OF_SEAT) != 0;
}

/* A move between a seat's clans names the left one's card first, whichever of them is thought to give. */
static HxMove make_move(HxMoveInput *self, const HxVerb *verb, guint clan, guint given, guint wanted)
{
    if (is_between_own_clans(verb) && clan != self->seat)
        return hx_move(verb, self->seat, wanted, given);
    return hx_move(verb, clan, given, wanted);
}

static gboolean is_in_task(HxMoveInput *self, const HxVerb *verb)
{
    return hx_verb_is_exchange(verb) &&
           (self->task.kind != HX_TASK_EXCHANGE || self->task.verb == NULL || self->task.verb == verb);
}

static gboolean can_give(HxMoveInput *self, const HxVerb *verb, guint clan, guint given)
{
    for (guint wanted = 0; wanted < HX_N_RESOURCES && is_in_task(self, verb); wanted++) {
        HxMove move = make_move(self, verb, clan, given, wanted);

        if (hx_seat_view_check(self->view, &move) == NULL)
            return TRUE;
    }
    return FALSE;
}

/* Of the verbs in question the last one speaks, since the earlier ones may be over for this turn. */
static const char *find_giving_reason(HxMoveInput *self, guint clan, guint given)
{
    HxMove probe = {0};

    for (const HxVerb *const *verb = self->rules->verbs; *verb; verb++) {
        if (can_give(self, *verb, clan, given))
            return NULL;
        if (is_in_task(self, *verb) && (probe.verb == NULL || (*verb)->stage > probe.verb->stage))
            probe = make_move(self, *verb, clan, given, (given + 1) % HX_N_RESOURCES);
    }
    return hx_input_word_refusal(self, &probe, hx_seat_view_check(self->view, &probe));
}

static guint get_given(const HxTask *task)
{
    return (guint) __builtin_ctzll(task->give) / 8;
}

/* With a card of one clan put forward, a card of the other completes the swap. */
static gboolean swap_with(HxMoveInput *self, guint resource)
{
    for (const HxVerb *const *verb = self->rules->verbs; *verb; verb++) {
        HxMove move = make_move(self, *verb, self->task.clan, get_given(&self->task), resource);

        if (is_in_task(self, *verb) && is_between_own_clans(*verb) &&
            hx_seat_view_check(self->view, &move) == NULL) {
            hx_input_play(self, &move);
            return TRUE;
        }
    }
    return FALSE;
}

void hx_input_put_forward(HxMoveInput *self, guint clan, guint resource)
{
    const HxTask *task = &self->task;
    gboolean has_card = task->kind == HX_TASK_EXCHANGE && task->give != 0;

    if (has_card && clan != task->clan && swap_with(self, resource))
        return;

    const char *reason = find_giving_reason(self, clan, resource);

    if (has_card && clan == task->clan && resource == get_given(task))
        hx_input_set_task(self, HX_NO_TASK);
    else if (reason != NULL)
        hx_input_tell(self, reason, HX_PLACE_NONE);
    else
        hx_input_set_task(self, (HxTask){HX_TASK_EXCHANGE, task->kind == HX_TASK_EXCHANGE ? task->verb : NULL,
                                         clan, .give = hx_cards_of(resource, 1)});
}

static void give_card(gpointer input, const HxOptionAction *action)
{
    hx_input_put_forward(input, action->clan, action->value);
}

/* Where a seat has two clans, a side is named by the colour of the clan whose cards it shows. */
static const char *name_giver(HxMoveInput *self, guint clan)
{
    if (self->rules->traits.clans_per_seat == 1)
        return T_(self->catalog, "You give");
    /* Translators: over the cards of one side of a trade. {clan} is a player's name, or a colour used as one:
     * "Red gives". */
    return hx_input_keep(self, hx_text_fill(T_(self->catalog, "{clan} gives"), "clan",
                                            hx_term_colour(self->catalog, self->rules->colours[clan]), NULL));
}

static void add_card(HxMoveInput *self, const char *name, guint resource, const char *detail,
                     const char *reason, HxOptionAction action)
{
    hx_input_add(self,
                 (HxOptionLook){.name = name,
                                .help = hx_term_resource(self->catalog, resource),
                                .detail = detail,
                                .reason = reason,
                                .art = hx_art_name("card", hx_resource_names[resource]),
                                .tone = reason != NULL ? HX_TONE_QUIET : HX_TONE_PLAIN},
                 action);
}

static void write_givers(HxMoveInput *self)
{
    for (guint side = 0; side < self->rules->traits.clans_per_seat; side++) {
        guint clan = hx_rules_get_clan(self->rules, self->seat, side);
        const char *title = name_giver(self, clan);

        hx_input_begin_panel_group(
            self, (HxHeading){HX_AS_CARDS, title, .art = "clan", .colour = self->rules->colours[clan]});
        for (guint resource = 0; resource < HX_N_RESOURCES; resource++) {
            guint rate = hx_cards_get(self->state->clans[clan].rates, resource);

            add_card(
                self, hx_input_label(self, title, hx_term_resource(self->catalog, resource)), resource,
                self->task.verb == &hx_verb_bank ? hx_input_keep(self, g_strdup_printf("%u:1", rate)) : NULL,
                find_giving_reason(self, clan, resource), HX_DO(give_card, .clan = clan, .value = resource));
        }
    }
}

static void write_returns(HxMoveInput *self, const HxVerb *verb)
{
    guint clan = self->task.clan, given = get_given(&self->task);
    guint price = verb == &hx_verb_bank ? hx_cards_get(self->state->clans[clan].rates, given) : 1;

    hx_input_begin_panel_group(self, (HxHeading){HX_AS_CARDS, T_(self->catalog, verb->label),
                                                 .art = hx_verb_get_art(verb), .colour = HX_NOBODY,
                                                 .cards = hx_cards_of(given, price)});
    for (guint wanted = 0; wanted < HX_N_RESOURCES; wanted++) {
        HxMove move = make_move(self, verb, clan, given, wanted);
        const HxRefusal *refusal = hx_seat_view_check(self->view, &move);
        g_autofree char *deal =
            hx_term_exchange(self->catalog, hx_cards_of(given, price), hx_cards_of(wanted, 1));

        add_card(self, hx_input_label(self, T_(self->catalog, verb->label), deal), wanted, NULL,
                 refusal != NULL ? hx_input_word_refusal(self, &move, refusal) : NULL,
                 HX_DO(hx_play_move, .move = move));
    }
}

gboolean hx_input_write_exchange(HxMoveInput *self)
{
    const HxTask *task = &self->task;

    if (task->kind != HX_TASK_EXCHANGE)
        return FALSE;
    if (task->give == 0)
        write_givers(self);
    for (guint stage = HX_STAGE_SWAP; stage <= HX_STAGE_BUILD && task->give != 0; stage++) {
        for (const HxVerb *const *verb = self->rules->verbs; *verb; verb++) {
            if ((*verb)->stage == stage && can_give(self, *verb, task->clan, get_given(task)))
                write_returns(self, *verb);
        }
    }
    self->panel_side = task->give != 0 ? task->clan / self->rules->n_seats : 0;
    hx_input_begin_panel_group(
        self, (HxHeading){.note = task->give != 0 ? T_(self->catalog, "Choose the card to get.") : NULL});
    hx_input_add_button(self, T_(self->catalog, "Cancel"), HX_TONE_PLAIN, HX_DO(hx_cancel, .value = 0));
    return TRUE;
}
