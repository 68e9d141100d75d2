/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A choice of one move among a few: a victim, a resource, a piece for a place, a card, the dice. */
#include "play/move-input-private.h"

static guint get_side(HxMoveInput *self, guint clan)
{
    return clan != HX_NOBODY ? clan / self->rules->n_seats : 0;
}

static void show_clan(HxMoveInput *self, HxOptionLook *look, guint clan)
{
    guint count = hx_clan_count_resources(&self->state->clans[clan]);

    look->art = "clan";
    look->colour = self->rules->colours[clan];
    look->label = hx_input_keep(self, hx_words_clan(self->words, clan));
    look->detail = hx_input_keep(self, hx_term_cards(self->catalog, hx_cards_of(HX_ANY, count)));
}

/* The index of the argument that is being chosen. */
static guint get_open_arg(HxMoveInput *self, const HxVerb *verb)
{
    return verb->args[0] == HX_ARG_PLACE || self->task.first != 0 ? 1 : 0;
}

/* Shows what tells the move from its neighbours: its argument, else its verb, else its clan. */
static HxOptionLook find_look(HxMoveInput *self, const HxMove *move, gboolean differs_only_in_clan)
{
    const HxVerb *verb = move->verb;
    guint index = get_open_arg(self, verb), value = move->arg[index];
    HxOptionLook look = {.name = hx_input_name_move(self, move), .colour = self->rules->colours[move->clan]};

    if (verb->args[index] == HX_ARG_RESOURCE) {
        look.art = hx_art_name("card", hx_resource_names[value]);
        look.help = hx_term_resource(self->catalog, value);
    } else if (verb->args[index] == HX_ARG_PORT) {
        look.art = hx_art_name("port", hx_resource_names[value]);
        look.label = hx_input_keep(self, hx_term_port(self->catalog, value));
    } else if (verb->args[index] == HX_ARG_NUMBER) {
        look.label = hx_input_digits(self, value);
    } else if (verb->args[index] == HX_ARG_DISC) {
        look.art = hx_art_name("disc", hx_digits(value).text);
    } else if (verb->args[index] == HX_ARG_CLAN) {
        show_clan(self, &look, value);
    } else if (differs_only_in_clan && !verb->piece) {
        show_clan(self, &look, move->clan);
    } else {
        look.art = hx_verb_get_art(verb);
        look.label = verb->piece && !(verb->flags & HX_VERB_MOVES_PIECE)
                         ? hx_term_piece(self->catalog, verb->piece)
                         : T_(self->catalog, verb->label);
        if (self->rules->traits.clans_per_seat > 1 && verb->piece)
            look.detail = hx_term_colour(self->catalog, look.colour);
    }
    return look;
}

static void select_move(gpointer input, const HxOptionAction *action)
{
    HxMoveInput *self = input;
    HxTask task = self->task;

    task.selected = action->move;
    hx_input_set_task(self, task);
}

static gboolean awaits_first_choice(HxMoveInput *self, const HxVerb *verb)
{
    return hx_verb_has_two_choices(verb) && !hx_verb_is_exchange(verb) && self->task.first == 0;
}

static void choose_first(gpointer input, const HxOptionAction *action)
{
    const HxMove *move = &action->move;

    hx_input_set_task(input, (HxTask){HX_TASK_VERB, move->verb, move->clan, .first = 1U + move->arg[0]});
}

static void add_first_choice(HxMoveInput *self, const HxMove *move)
{
    HxOptionLook look = find_look(self, move, FALSE);

    look.name = hx_input_label(self, T_(self->catalog, move->verb->label),
                               look.label != NULL ? look.label : look.help);
    hx_input_add(self, look, HX_DO(choose_first, .move = hx_move(move->verb, move->clan, move->arg[0], 0)));
}

/* Under `heading`, whose shape it sets. */
static void write_moves(HxMoveInput *self, HxHeading heading, const GArray *moves)
{
    const HxMove *first = &g_array_index(moves, HxMove, 0);
    gboolean same_verb = TRUE, clans_differ = FALSE;

    for (guint i = 1; i < moves->len; i++) {
        same_verb &= first[i].verb == first->verb;
        clans_differ |= first[i].clan != first->clan;
    }
    heading.shape = same_verb && first->verb->args[get_open_arg(self, first->verb)] == HX_ARG_RESOURCE
                        ? HX_AS_CARDS
                        : HX_AS_TILES;
    hx_input_begin_panel_group(self, heading);
    for (const HxMove *move = first; move < first + moves->len; move++) {
        if (awaits_first_choice(self, move->verb)) {
            if (move == first || move->arg[0] != move[-1].arg[0] || move->clan != move[-1].clan)
                add_first_choice(self, move);
            continue;
        }

        HxOptionLook look = find_look(self, move, same_verb && clans_differ);

        look.chosen = hx_move_same(move, &self->task.selected);
        hx_input_add(self, look,
                     hx_verb_needs_confirming(move->verb) ? HX_DO(select_move, .move = *move)
                                                          : HX_DO(hx_play_move, .move = *move));
    }
}

static void add_cancel(HxMoveInput *self)
{
    hx_input_add_button(self, T_(self->catalog, "Cancel"), HX_TONE_PLAIN, HX_DO(hx_cancel, .value = 0));
}

static void add_confirmation(HxMoveInput *self, const HxVerb *verb, const HxMove *move)
{
    hx_input_add(
        self,
        (HxOptionLook){.label = T_(self->catalog, verb->label),
                       .tone = HX_TONE_SUGGESTED,
                       .reason = move->verb != NULL ? NULL : T_(self->catalog, "Make your choice first.")},
        HX_DO(hx_play_move, .move = *move));
}

gboolean hx_input_write_place_choices(HxMoveInput *self)
{
    if (self->task.place == HX_PLACE_NONE)
        return FALSE;

    g_autoptr(GArray) moves = hx_input_dup_moves_at(self, self->task.place);
    HxHeading heading = {.title =
                             hx_input_keep(self, hx_words_place(self->words, self->state, self->task.place))};

    if (moves->len == 0)
        return FALSE;
    self->panel_place = self->task.place;
    if (moves->len > 1)
        write_moves(self, heading, moves);
    hx_input_begin_panel_group(self, moves->len > 1 ? (HxHeading){0} : heading);
    add_cancel(self);
    if (moves->len == 1)
        add_confirmation(self, g_array_index(moves, HxMove, 0).verb, &g_array_index(moves, HxMove, 0));
    return TRUE;
}

/* Whether the place is a given, and the decision is about something else. */
static gboolean all_share_one_place(HxMoveInput *self)
{
    HX_INPUT_FOREACH_MOVE(move, self) {
        if (move->verb->args[1] == HX_ARG_NONE || move->verb->flags & HX_VERB_DELIBERATE ||
            hx_move_get_place(move) != hx_move_get_place(&g_array_index(self->moves, HxMove, 0)))
            return FALSE;
    }
    return TRUE;
}

/* The answers to a decision, or the ways to use the chosen verb, that the board does not offer. */
static GArray *dup_choices(HxMoveInput *self)
{
    GArray *moves = g_array_new(FALSE, FALSE, sizeof(HxMove));
    gboolean is_owed = self->state->n_owed > 0, place_is_given = is_owed && all_share_one_place(self);

    HX_INPUT_FOREACH_MOVE(move, self) {
        if ((hx_move_get_place(move) && !place_is_given) || move->verb->chance == HX_CHANCE_DICE ||
            (self->task.first != 0 && self->task.first != 1U + move->arg[0]))
            continue;
        if (is_owed
                ? move->verb != &hx_verb_pass
                : self->task.kind == HX_TASK_VERB && hx_move_is_of(move, self->task.verb, self->task.clan))
            g_array_append_val(moves, *move);
    }
    return moves;
}

static HxHeading make_heading(HxMoveInput *self, const HxVerb *verb)
{
    HxHeading heading = {
        .title = T_(self->catalog, verb->label), .art = hx_verb_get_art(verb), .colour = HX_NOBODY};

    if (self->state->n_owed)
        heading = (HxHeading){.title = hx_input_keep(self, hx_words_prompt(self->words, self->state)),
                              .cards = self->state->in_transit};
    if (verb->flags & HX_VERB_OWN_COST)
        heading.note = T_(self->catalog, verb->help);
    if (hx_verb_has_two_choices(verb))
        heading.aside =
            self->task.first == 0 ? T_(self->catalog, "First choice") : T_(self->catalog, "Second choice");
    if (verb->flags & HX_VERB_PLAYS_CARD) {
        heading.title = hx_term_card(self->catalog, verb->card);
        heading.note = hx_term_card_effect(self->catalog, verb->card);
    }
    return heading;
}

static void add_pass(HxMoveInput *self)
{
    hx_input_add_button(self, T_(self->catalog, hx_verb_pass.label), HX_TONE_PLAIN,
                        HX_DO(hx_play_move, .move = *hx_input_find_move(self, &hx_verb_pass, HX_NOBODY)));
}

/* A clan is asked even if it cannot pay, and while its hand is covered, so that asking tells nothing. */
static gboolean write_lone_pass(HxMoveInput *self)
{
    if (!self->state->n_owed || self->moves->len != 1 || !hx_input_find_move(self, &hx_verb_pass, HX_NOBODY))
        return FALSE;

    const HxVerb *verb = self->rules->answer_verbs[self->state->owed[0].kind][0];
    HxHeading heading = make_heading(self, verb);

    heading.aside = hx_move_input_is_covered(self) ? T_(self->catalog, "Show your cards to use it.")
                                                   : T_(self->catalog, "You cannot use it now.");
    self->panel_side = get_side(self, self->state->owed[0].clan);
    hx_input_begin_panel_group(self, heading);
    add_pass(self);
    return TRUE;
}

gboolean hx_input_write_choices(HxMoveInput *self)
{
    g_autoptr(GArray) moves = dup_choices(self);

    if (moves->len == 0)
        return write_lone_pass(self);

    const HxMove *first = &g_array_index(moves, HxMove, 0);
    gboolean is_settled = moves->len == 1 && first->verb->args[0] == HX_ARG_NONE;

    self->panel_side = get_side(self, self->state->n_owed ? self->state->owed[0].clan : self->task.clan);
    if (!is_settled)
        write_moves(self, make_heading(self, first->verb), moves);
    hx_input_begin_panel_group(self, is_settled ? make_heading(self, first->verb) : (HxHeading){0});
    if (!self->state->n_owed || self->task.first != 0)
        add_cancel(self);
    else if (hx_input_find_move(self, &hx_verb_pass, HX_NOBODY))
        add_pass(self);
    if (is_settled || hx_verb_needs_confirming(first->verb))
        add_confirmation(self, first->verb, is_settled ? first : &self->task.selected);
    return TRUE;
}

static void choose_covered_card(gpointer input, const HxOptionAction *action)
{
    hx_input_set_task(input, (HxTask){HX_TASK_VERB, action->move.verb, action->clan, .is_blind = TRUE});
}

/* Every kind is listed, and judged as if it were held. */
gboolean hx_input_write_card_naming(HxMoveInput *self)
{
    guint clan = self->task.clan;

    if (self->task.kind != HX_TASK_NAMING_CARD)
        return FALSE;
    self->panel_side = get_side(self, clan);
    hx_input_begin_panel_group(
        self, (HxHeading){.shape = HX_AS_TILES, .title = T_(self->catalog, "Which card do you play?")});
    for (guint card = 0; card < HX_N_CARDS; card++) {
        HxMove move = hx_move(hx_rules_find_card_verb(self->rules, card), clan, 0, 0);
        HxState holding = *self->state;

        if (move.verb == NULL)
            continue;
        holding.clans[clan].cards += hx_cards_of(card, 1);

        const HxRefusal *refusal = hx_state_check(self->rules, &holding, &move);

        hx_input_add(self,
                     (HxOptionLook){.label = hx_term_card(self->catalog, card),
                                    .help = hx_term_card_effect(self->catalog, card),
                                    .art = hx_art_name("card", hx_card_names[card]),
                                    .reason = refusal != NULL ? T_(self->catalog, refusal->text) : NULL},
                     HX_DO(choose_covered_card, .move = move, .clan = clan));
    }
    hx_input_begin_panel_group(self, (HxHeading){0});
    add_cancel(self);
    return TRUE;
}

/* `value` is the die's share of an hx_dice() value, and `clan` the mask of that share. */
static void enter_die(gpointer input, const HxOptionAction *action)
{
    HxMoveInput *self = input;
    HxTask task = self->task;
    HxMove move = action->move;

    task.dice = (task.dice & ~action->clan) | action->value;
    move.chance = (guint8) task.dice;
    if (hx_dice_first(task.dice) && (hx_dice_second(task.dice) || self->rules->traits.n_dice == 1))
        hx_input_play(self, &move);
    else
        hx_input_set_task(self, task);
}

gboolean hx_input_write_dice(HxMoveInput *self)
{
    const HxTraits *traits = &self->rules->traits;
    const HxMove *roll = hx_input_find_move(self, &hx_verb_roll, HX_NOBODY);

    if (!traits->entered_dice || roll == NULL)
        return FALSE;
    for (guint die = 0; die < traits->n_dice; die++) {
        const char *which = die ? T_(self->catalog, "Second die") : T_(self->catalog, "First die");
        guint mask = die ? hx_dice(0, 15) : hx_dice(15, 0);

        hx_input_begin_panel_group(
            self, (HxHeading){.shape = traits->die_sides == 6 ? HX_AS_FACES : HX_AS_BUTTONS,
                              .title = die ? NULL : T_(self->catalog, "What did you roll?")});
        for (guint number = 1; number <= traits->die_sides; number++) {
            guint share = die ? hx_dice(0, number) : hx_dice(number, 0);

            hx_input_add(self,
                         (HxOptionLook){.label = hx_input_digits(self, number),
                                        .name = hx_input_label(self, which, hx_digits(number).text),
                                        .chosen = (self->task.dice & mask) == share},
                         HX_DO(enter_die, .move = *roll, .clan = mask, .value = share));
        }
    }
    hx_input_begin_panel_group(self, (HxHeading){0});
    hx_input_add_button(self, T_(self->catalog, "Roll for Me"), HX_TONE_PLAIN,
                        HX_DO(hx_play_move, .move = *roll));
    return TRUE;
}
