/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A clan's cards, and its list of things to build and do. */
#include "play/move-input-private.h"

#include "house/holdings.h"

/* A card of the hand is discarded if that is owed, and otherwise goes into a trade. */
static void press_resource(gpointer input, const HxOptionAction *action)
{
    HxMoveInput *self = input;

    if (hx_input_pick_from_hand(self, action->clan, action->value))
        return;
    if (hx_state_has_player_trade(self->rules, self->state))
        hx_input_add_to_trade(self, action->value);
    else
        hx_input_put_forward(self, action->clan, action->value);
}

static const char *name_for_clan(HxMoveInput *self, guint clan, const char *name)
{
    if (self->rules->traits.clans_per_seat == 1)
        return name;
    return hx_input_label(self, hx_term_colour(self->catalog, self->rules->colours[clan]), name);
}

static void write_resources(HxMoveInput *self, guint clan)
{
    const HxClan *holder = &self->state->clans[clan];

    for (guint resource = 0; resource < HX_N_RESOURCES && !holder->covered_resources; resource++) {
        guint count = hx_cards_get(holder->hand, resource);
        const char *title = hx_term_resource(self->catalog, resource), *digits = hx_input_digits(self, count);

        hx_input_add(self,
                     (HxOptionLook){
                         .name = name_for_clan(self, clan, hx_input_label(self, title, digits)),
                         .help = title,
                         .badge = count > 0 ? digits : NULL,
                         .art = hx_art_name("card", hx_resource_names[resource]),
                         .tone = count > 0 ? HX_TONE_PLAIN : HX_TONE_QUIET,
                         .chosen = self->task.kind == HX_TASK_EXCHANGE && self->task.clan == clan &&
                                   hx_cards_get(self->task.give, resource) > 0,
                     },
                     HX_DO(press_resource, .clan = clan, .value = resource));
    }
}

static void write_development_cards(HxMoveInput *self, guint clan)
{
    const HxClan *holder = &self->state->clans[clan];

    for (guint card = 0; card < HX_N_CARDS; card++) {
        guint count = hx_cards_get(holder->cards + holder->new_cards, card);
        const HxVerb *verb = hx_rules_find_card_verb(self->rules, card);
        const char *title = hx_term_card(self->catalog, card),
                   *effect = hx_term_card_effect(self->catalog, card);

        if (count == 0)
            continue;

        const char *reason = verb != NULL ? hx_input_find_verb_reason(self, verb, clan) : effect;

        hx_input_add(
            self,
            (HxOptionLook){
                .name = name_for_clan(self, clan, hx_input_label(self, title, hx_input_digits(self, count))),
                .help = verb != NULL ? hx_input_label(self, title, effect) : title,
                .badge = hx_input_digits(self, count),
                .art = hx_art_name("card", hx_card_names[card]),
                .tone = verb != NULL && reason != NULL ? HX_TONE_QUIET : HX_TONE_PLAIN,
                .chosen = verb != NULL && self->task.verb == verb && self->task.clan == clan,
                .reason = reason,
            },
            HX_DO(hx_choose_verb, .move = {verb}, .clan = clan, .value = card));
    }
}

static void uncover_cards(gpointer input, const HxOptionAction *action)
{
    hx_hot_seat_uncover_cards(HX_MOVE_INPUT(input)->hot_seat);
}

static void name_card(gpointer input, const HxOptionAction *action)
{
    hx_input_set_task(input, (HxTask){.kind = HX_TASK_NAMING_CARD, .clan = action->clan});
}

static void write_secrets(HxMoveInput *self, guint clan)
{
    if (self->hot_seat == NULL || self->sight.seat == HX_NOBODY || !self->state->clans[clan].covered_cards)
        return;
    /* Translators: a short button beside a picture of face-down development cards; it turns them face up. */
    hx_input_add(
        self,
        (HxOptionLook){.label = TC_(self->catalog, "development cards", "Show"),
                       .name = name_for_clan(self, clan, T_(self->catalog, "Show Development Cards")),
                       .help = T_(self->catalog, "Show Development Cards"),
                       .art = "card-back-development"},
        HX_DO(uncover_cards, .clan = clan));
    if (!self->is_deciding || self->state->n_owed)
        return;
    /* Translators: a short button beside a picture of face-down development cards. */
    hx_input_add(
        self,
        (HxOptionLook){.label = TC_(self->catalog, "development cards", "Play One…"),
                       .name = name_for_clan(self, clan, T_(self->catalog, "Play a Development Card")),
                       .help = T_(self->catalog, "Name a card to play it without showing the others.")},
        HX_DO(name_card, .clan = clan));
}

static const char *count_left(HxMoveInput *self, const HxVerb *verb, const HxClan *holder)
{
    guint left = verb->piece ? hx_piece_limit(self->rules, verb->piece) - holder->n_pieces[verb->piece]
                             : self->state->deck_size;

    return verb->cost && (verb->piece || verb->chance == HX_CHANCE_CARD)
               ? hx_input_keep(self, hx_term_left(self->catalog, left))
               : NULL;
}

static const char *get_row_label(HxMoveInput *self, const HxVerb *verb)
{
    if (verb == &hx_verb_bank)
        return hx_term_stage(self->catalog, HX_STAGE_TRADE);
    if (verb->chance == HX_CHANCE_CARD)
        return T_(self->catalog, "Development card");
    return verb->piece && verb->cost ? hx_term_piece(self->catalog, verb->piece)
                                     : T_(self->catalog, verb->label);
}

static gboolean is_task_of(const HxTask *task, const HxVerb *verb, guint clan)
{
    if (task->kind == HX_TASK_TRADE)
        return verb == &hx_verb_bank;
    return task->verb == verb && (task->clan == clan || task->clan == HX_NOBODY);
}

static const char *find_row_help(HxMoveInput *self, const HxVerb *verb, const char *name)
{
    /* Its price may be more than the cards that the row shows. */
    if (verb->flags & HX_VERB_OWN_COST)
        return T_(self->catalog, verb->help);
    return verb->cost
               ? hx_input_label(self, name, hx_input_keep(self, hx_term_cards(self->catalog, verb->cost)))
               : NULL;
}

static void write_costs(HxMoveInput *self, guint clan)
{
    const HxClan *holder = &self->state->clans[clan];
    const HxVerb *verb;

    for (guint row = 0; (verb = hx_rules_get_row_verb(self->rules, row)) != NULL; row++) {
        const char *name = verb == &hx_verb_bank ? get_row_label(self, verb) : T_(self->catalog, verb->label);
        HxCards missing = holder->covered_resources ? 0 : hx_cards_missing(holder->hand, verb->cost);
        char *price = hx_house_dup_other_price(verb, self->rules, self->state, clan, self->catalog);
        const char *price_art = hx_house_find_price_art(verb, self->rules);

        hx_input_add(
            self,
            (HxOptionLook){
                .label = get_row_label(self, verb),
                .name = name_for_clan(self, clan, name),
                .detail = price != NULL ? hx_input_keep(self, price) : count_left(self, verb, holder),
                .help = find_row_help(self, verb, name),
                .reason = hx_input_find_verb_reason(self, verb, clan),
                .art = price_art != NULL ? price_art : hx_verb_get_art(verb),
                .colour = self->rules->colours[clan],
                .cost = verb->cost,
                .missing = missing,
                .chosen = is_task_of(&self->task, verb, clan),
            },
            HX_DO(hx_choose_verb, .move = {verb}, .clan = clan));
    }
}

void hx_input_write_hands(HxMoveInput *self)
{
    for (guint side = 0; side < self->rules->traits.clans_per_seat; side++) {
        guint clan = hx_rules_get_clan(self->rules, self->seat, side);

        hx_input_begin_group(self, HX_OPTIONS_RESOURCES, side, HX_AS_CARDS);
        write_resources(self, clan);
        hx_input_begin_group(self, HX_OPTIONS_CARDS, side, HX_AS_CARDS);
        write_development_cards(self, clan);
        hx_input_begin_group(self, HX_OPTIONS_SECRETS, side, HX_AS_BUTTONS);
        write_secrets(self, clan);
        hx_input_begin_group(self, HX_OPTIONS_COSTS, side, HX_AS_ROWS);
        write_costs(self, clan);
    }
}
