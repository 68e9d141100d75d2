/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Putting a trade together, for the bank or for the other players. */
#include "play/move-input-private.h"

#include "rules/refusals.h"

enum {
    GIVE,
    GET
};

static gboolean is_on_turn(HxMoveInput *self)
{
    return self->state->active == self->seat;
}

const char *hx_input_find_trade_reason(HxMoveInput *self)
{
    const HxRefusal *refusal = hx_negotiation_check_time(self->rules, self->state, self->seat);
    /* An offer can be prepared while it is another's move. */
    gboolean may_prepare = !self->is_deciding && !is_on_turn(self) && self->state->stage != HX_STAGE_SETUP &&
                           self->state->stage != HX_STAGE_OVER && !hx_state_is_gone(self->state, self->seat);

    /* An onlooker, or a replay. */
    if (self->sight.seat == HX_NOBODY)
        return T_(self->catalog,
                  hx_seat_view_check(self->view, &(HxMove){&hx_verb_end, .clan = self->seat})->text);
    if (refusal != NULL && !may_prepare)
        return T_(self->catalog, refusal->text);
    if (hx_clan_count_resources(&self->state->clans[self->seat]) == 0)
        return T_(self->catalog, "You have no resource cards to trade.");
    return hx_move_input_is_covered(self) ? T_(self->catalog, "Show your cards first.") : NULL;
}

static HxCards only(HxCards cards, guint kind)
{
    return hx_cards_of(kind, hx_cards_get(cards, kind));
}

static const char *find_card_reason(HxMoveInput *self, guint side, guint kind)
{
    HxCards hand = self->state->clans[self->seat].hand,
            cards = side == GIVE ? self->task.give : self->task.get;
    HxCards most = side == GIVE ? hand : self->rules->full_bank;

    if (side == GIVE && hx_cards_total(cards) >= hx_cards_total(hand))
        return T_(self->catalog, hx_refusal_cost.text);
    if (hx_cards_get(cards, kind) < (kind == HX_ANY ? HX_MAX_OPEN_CARDS : hx_cards_get(most, kind)))
        return NULL;
    return T_(self->catalog,
              side == GIVE && kind != HX_ANY ? hx_refusal_cost.text : hx_refusal_too_many.text);
}

/* Naming a card of a counter-offer fills one that was left open. */
static void add_card(HxMoveInput *self, guint side, guint kind)
{
    HxTask task = self->task;
    HxCards *cards = side == GIVE ? &task.give : &task.get, *others = side == GIVE ? &task.get : &task.give;

    if (kind != HX_ANY && task.answered_id != 0 && hx_cards_get(*cards, HX_ANY) > 0)
        *cards -= hx_cards_of(HX_ANY, 1);
    *cards += hx_cards_of(kind, 1);
    if (kind != HX_ANY)
        *others -= only(*others, kind);
    hx_input_set_task(self, task);
}

void hx_input_add_to_trade(HxMoveInput *self, guint resource)
{
    const char *reason = hx_input_find_trade_reason(self);

    /* That is no new step: a quick second click on the card means a second card. */
    if (reason == NULL && self->task.kind != HX_TASK_TRADE) {
        self->step.kind = HX_TASK_TRADE;
        self->step.has_panel = TRUE;
        hx_input_set_task(self, (HxTask){.kind = HX_TASK_TRADE, .clan = HX_NOBODY});
    }
    if (reason != NULL)
        hx_input_tell(self, reason, HX_PLACE_NONE);
    else if (find_card_reason(self, GIVE, resource) == NULL)
        add_card(self, GIVE, resource);
}

/* In these two, `clan` is the side. */
static void add_to_side(gpointer input, const HxOptionAction *action)
{
    add_card(input, action->clan, action->value);
}

static void take_from_side(gpointer input, const HxOptionAction *action)
{
    HxMoveInput *self = input;
    HxTask task = self->task;

    *(action->clan == GIVE ? &task.give : &task.get) -= hx_cards_of(action->value, 1);
    hx_input_set_task(self, task);
}

static guint find_first(HxCards cards)
{
    return (guint) __builtin_ctzll(cards) / 8;
}

/* What the bank takes for `get`. One kind is counted up to its rate; several must fit exactly, else 0. */
static HxCards find_price(HxMoveInput *self)
{
    HxCards rates = self->state->clans[self->seat].rates, give = self->task.give;
    guint wanted = hx_cards_total(self->task.get), paid_for = 0;

    if (hx_cards_named(give) != give || hx_cards_named(self->task.get) != self->task.get)
        return 0;
    if (only(give, find_first(give)) == give)
        return hx_cards_of(find_first(give), MIN(99, wanted * hx_cards_get(rates, find_first(give))));
    for (guint resource = 0; resource < HX_N_RESOURCES; resource++) {
        if (hx_cards_get(give, resource) % hx_cards_get(rates, resource))
            return 0;
        paid_for += hx_cards_get(give, resource) / hx_cards_get(rates, resource);
    }
    return paid_for == wanted ? give : 0;
}

/* The bank deals one card at a time. */
static void trade_with_bank(gpointer input, const HxOptionAction *action)
{
    HxMoveInput *self = input;
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(HxMove));

    for (HxCards give = find_price(self), get = self->task.get; give != 0 && get != 0;) {
        HxMove move = hx_move(&hx_verb_bank, self->seat, find_first(give), find_first(get));

        give -= only(self->state->clans[self->seat].rates, move.arg[0]);
        get -= hx_cards_of(move.arg[1], 1);
        g_array_append_val(moves, move);
    }
    hx_input_commit(self, &g_array_index(moves, HxMove, 0), moves->len);
}

/* What to say of the deal with the bank. `reason` is set if it cannot be made. */
static const char *judge_bank(HxMoveInput *self, const char **reason)
{
    HxCards price = find_price(self), hand = self->state->clans[self->seat].hand;

    *reason = T_(self->catalog, "That does not fit the bank’s rates.");
    if (price == 0)
        return NULL;

    HxMove move = hx_move(&hx_verb_bank, self->seat, find_first(price), find_first(self->task.get));
    const HxRefusal *refusal = hx_seat_view_check(self->view, &move);

    if (!hx_cards_cover(hand, price))
        *reason = hx_input_keep(self, hx_term_missing(self->catalog, hand, price));
    else
        *reason = refusal != NULL ? hx_input_word_refusal(self, &move, refusal) : NULL;
    /* Translators: a colon and a list of cards follow, as in "The bank takes: 4 ore". */
    return hx_input_label(self, T_(self->catalog, "The bank takes"),
                          hx_input_keep(self, hx_term_cards(self->catalog, price)));
}

static gboolean others_will_look(HxMoveInput *self)
{
    const HxProposal *proposal = &hx_seat_view_get_negotiation(self->view)->by_clan[self->seat];

    for (guint clan = 0; clan < self->rules->n_clans && self->hot_seat != NULL; clan++) {
        if (proposal->replies[clan] == HX_REPLY_PENDING && hx_hot_seat_is_present(self->hot_seat, clan))
            return TRUE;
    }
    return FALSE;
}

static void make_offer(gpointer input, const HxOptionAction *action)
{
    HxMoveInput *self = input;
    HxTask task = self->task;

    self->task = HX_NO_TASK;

    const HxRefusal *refusal = hx_seat_view_propose(self->view, task.give, task.get);

    if (refusal != NULL) {
        self->task = task;
        hx_input_tell(self, T_(self->catalog, refusal->text), HX_PLACE_NONE);
    } else if (others_will_look(self)) {
        self->n_answers++;
        hx_hot_seat_cover(self->hot_seat);
    }
}

void hx_move_input_propose_as(HxMoveInput *self, guint seat)
{
    g_return_if_fail(HX_IS_MOVE_INPUT(self) && self->hot_seat != NULL);

    hx_hot_seat_uncover(self->hot_seat, seat);
    if (self->sight.seat == seat && self->task.kind != HX_TASK_TRADE)
        hx_move_input_choose(self, &hx_verb_bank, HX_NOBODY);
}

static void write_side(HxMoveInput *self, guint side, const char *title, gboolean shows_rates)
{
    const HxClan *holder = &self->state->clans[self->seat];

    hx_input_begin_panel_group(self, (HxHeading){.shape = HX_AS_COUNTERS, .title = title});
    for (guint kind = 0; kind <= HX_ANY; kind++) {
        guint count = hx_cards_get(side == GIVE ? self->task.give : self->task.get, kind);
        const char *name =
            kind == HX_ANY ? T_(self->catalog, "Any card") : hx_term_resource(self->catalog, kind);
        const char *digits = hx_input_digits(self, count);

        hx_input_add(
            self,
            (HxOptionLook){
                .name = hx_input_label(self, title, hx_input_label(self, name, digits)),
                .help = kind == HX_ANY ? T_(self->catalog, "Any card: the other side names it.") : name,
                .badge = count > 0 ? digits : NULL,
                .detail =
                    !shows_rates ? NULL
                    : kind == HX_ANY
                        ? " "
                        : hx_input_keep(self, g_strdup_printf("%u:1", hx_cards_get(holder->rates, kind))),
                .art = hx_art_name("card", hx_resource_names[kind]),
                .tone = side == GIVE && kind != HX_ANY && !hx_cards_get(holder->hand, kind) ? HX_TONE_QUIET
                                                                                            : HX_TONE_PLAIN,
                .chosen = count > 0,
                .reducible = count > 0,
                .reason = side == GIVE && kind != HX_ANY && hx_cards_get(self->task.give, HX_ANY) &&
                                  self->task.answered_id && hx_cards_get(holder->hand, kind) > count
                              ? NULL
                              : find_card_reason(self, side, kind),
            },
            HX_DO(add_to_side, .reduce = take_from_side, .clan = side, .value = kind));
    }
}

gboolean hx_input_write_trade(HxMoveInput *self)
{
    const HxCatalog *catalog = self->catalog;
    const HxTask *task = &self->task;

    if (task->kind != HX_TASK_TRADE || hx_input_is_asked(self))
        return FALSE;

    const HxRefusal *refusal =
        hx_negotiation_check(self->rules, self->state, self->seat, task->give, task->get);
    const char *note = T_(catalog, "Choose cards on both sides."), *bank_reason = note, *offer_reason = note;
    gboolean has_bank = is_on_turn(self) && task->answered_id == 0;

    if (task->give != 0 && task->get != 0) {
        offer_reason = refusal != NULL ? T_(catalog, refusal->text) : NULL;
        if (!is_on_turn(self) && hx_negotiation_check_time(self->rules, self->state, self->seat) != NULL)
            offer_reason = T_(catalog, "You can make this offer once the player on turn is ready to trade.");
        note = has_bank ? judge_bank(self, &bank_reason) : offer_reason;
    }
    write_side(self, GIVE, T_(catalog, "You give"), has_bank);
    write_side(self, GET, T_(catalog, "You get"), FALSE);

    /* An empty line keeps the cards above from moving under the pointer. */
    hx_input_begin_panel_group(self, (HxHeading){.note = note != NULL ? note : " "});
    if (has_bank)
        hx_input_add(self,
                     (HxOptionLook){.label = T_(catalog, hx_verb_bank.label),
                                    .tone = HX_TONE_SUGGESTED,
                                    .reason = bank_reason},
                     HX_DO(trade_with_bank, .value = 0));
    hx_input_add(self,
                 (HxOptionLook){.label = is_on_turn(self)
                                             ? T_(catalog, "Offer to Players")
                                             : hx_input_fill_clan(self, T_(catalog, "Offer to {player}"),
                                                                  self->state->active),
                                .tone = HX_TONE_SUGGESTED,
                                .reason = offer_reason},
                 HX_DO(make_offer, .value = 0));
    hx_input_add_button(self, T_(catalog, "Close"), HX_TONE_PLAIN, HX_DO(hx_cancel, .value = 0));
    return TRUE;
}
