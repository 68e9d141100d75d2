/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Offers on the table, with a row for each answer in its answerer's language. Nothing here depends on a
 * covered hand: whoever wants to accept shows their cards first. */
#include "play/move-input-private.h"

static const HxNegotiation *get_negotiation(HxMoveInput *self)
{
    return hx_seat_view_get_negotiation(self->view);
}

const HxProposal *hx_move_input_find_asking(HxMoveInput *self)
{
    const HxProposal *latest = NULL;

    for (guint clan = 0; clan < self->rules->n_clans && self->sight.seat != HX_NOBODY; clan++) {
        const HxProposal *proposal = &get_negotiation(self)->by_clan[clan];

        if (proposal->replies[self->seat] == HX_REPLY_PENDING &&
            proposal->id > (latest != NULL ? latest->id : self->task.answered_id))
            latest = proposal;
    }
    return latest;
}

gboolean hx_input_is_asked(HxMoveInput *self)
{
    return hx_move_input_find_asking(self) != NULL;
}

static gboolean speaks_for(HxMoveInput *self, guint seat)
{
    return self->hot_seat != NULL ? hx_hot_seat_is_present(self->hot_seat, seat) : seat == self->sight.seat;
}

/* For a seat that it speaks for. */
static HxSeatView *dup_view(HxMoveInput *self, guint seat)
{
    return seat == self->sight.seat ? g_object_ref(self->view)
                                    : hx_hot_seat_dup_covered_view(self->hot_seat, seat);
}

static void tell(HxMoveInput *self, const HxRefusal *refusal)
{
    if (refusal != NULL)
        hx_input_tell(self, T_(self->catalog, refusal->text), HX_PLACE_NONE);
}

/* In these actions `clan` answers the proposal whose id is `value`. */

static void conclude(gpointer input, const HxOptionAction *action)
{
    HxMoveInput *self = input;
    const HxProposal *proposal = hx_negotiation_find(get_negotiation(self), action->value);

    if (proposal == NULL || !speaks_for(self, proposal->clan))
        return;

    g_autoptr(HxSeatView) view = dup_view(self, proposal->clan);

    tell(self, hx_seat_view_conclude(view, action->value, action->clan));
}

/* At one screen, the proposer has agreed aloud. */
static void accept(gpointer input, const HxOptionAction *action)
{
    HxMoveInput *self = input;
    g_autoptr(HxSeatView) view = dup_view(self, action->clan);

    self->n_answers++;

    const HxRefusal *refusal = hx_seat_view_reply(view, action->value, TRUE);

    tell(self, refusal);
    if (refusal == NULL)
        conclude(self, action);
}

/* Whoever looked at their cards to answer has done so, and anybody else who has just acted must not see them.
 */
static void cover_after(HxMoveInput *self, guint clan)
{
    if (self->hot_seat != NULL && (clan != self->sight.seat || clan != self->state->active))
        hx_hot_seat_cover(self->hot_seat);
}

static void take_back_offer(HxMoveInput *self, guint clan)
{
    g_autoptr(HxSeatView) view = dup_view(self, clan);

    hx_seat_view_withdraw(view);
}

static void withdraw(gpointer input, const HxOptionAction *action)
{
    take_back_offer(input, action->clan);
    cover_after(input, action->clan);
}

static void decline(gpointer input, const HxOptionAction *action)
{
    HxMoveInput *self = input;
    g_autoptr(HxSeatView) view = dup_view(self, action->clan);

    self->n_answers++;
    tell(self, hx_seat_view_reply(view, action->value, FALSE));

    const HxProposal *proposal = hx_negotiation_find(get_negotiation(self), action->value);

    /* Whoever heard the no needs no note of it. */
    if (proposal != NULL && proposal->clan != self->state->active && speaks_for(self, proposal->clan))
        take_back_offer(self, proposal->clan);
    cover_after(self, action->clan);
}

static void set_policy(HxMoveInput *self, const HxOptionAction *action, HxOfferPolicy policy)
{
    g_autoptr(HxSeatView) view = dup_view(self, action->clan);

    hx_seat_view_set_offer_policy(view, policy);
    decline(self, action);
}

static void decline_this_round(gpointer input, const HxOptionAction *action)
{
    set_policy(input, action, HX_OFFERS_DECLINED_THIS_ROUND);
}

static void mute(gpointer input, const HxOptionAction *action)
{
    set_policy(input, action, HX_OFFERS_MUTED);
}

static void show_cards(gpointer input, const HxOptionAction *action)
{
    hx_hot_seat_uncover(HX_MOVE_INPUT(input)->hot_seat, action->clan);
}

/* Opens the trade with the proposal as the clan would make it, less the cards that it lacks. */
static void rework(gpointer input, const HxOptionAction *action)
{
    HxMoveInput *self = input;
    HxProposal proposal = *hx_negotiation_find(get_negotiation(self), action->value);
    gboolean is_own = proposal.clan == action->clan;
    HxTask task = {.kind = HX_TASK_TRADE,
                   .clan = HX_NOBODY,
                   .answered_id = get_negotiation(self)->last_id,
                   .give = is_own ? proposal.give : proposal.get,
                   .get = is_own ? proposal.get : proposal.give};

    if (self->hot_seat != NULL)
        hx_hot_seat_uncover(self->hot_seat, action->clan);
    task.give -= hx_cards_missing(self->state->clans[action->clan].hand, hx_cards_named(task.give));
    hx_input_set_task(self, task);
}

static void add_answer(HxMoveInput *self, const HxWords *words, const char *label, HxTone tone,
                       const char *reason, HxOptionAction action)
{
    g_autofree char *name = hx_term_labelled(words->catalog, hx_words_player(words, action.clan), label);

    hx_input_add(self, (HxOptionLook){.label = label, .name = name, .tone = tone, .reason = reason}, action);
}

static void write_choices(HxMoveInput *self, const HxProposal *proposal, HxSeatView *view)
{
    const HxWords *words = hx_seat_view_get_words(view);
    const HxCatalog *catalog = words->catalog;
    guint clan = hx_seat_view_get_seat(view), id = proposal->id;
    HxCards known = hx_seat_view_get_known_hand(view);
    gboolean is_covered = hx_seat_view_get_state(view)->clans[clan].covered_resources > 0;
    gboolean can_pay = hx_cards_cover(known, proposal->get) && !hx_proposal_has_open_cards(proposal);

    add_answer(self, words, T_(catalog, "Decline"), HX_TONE_PLAIN, NULL,
               HX_DO(decline, .clan = clan, .value = id));
    if (is_covered && !can_pay) {
        add_answer(self, words, T_(catalog, "Show Cards"), HX_TONE_PLAIN, NULL,
                   HX_DO(show_cards, .clan = clan, .value = id));
    } else if (hx_proposal_has_open_cards(proposal)) {
        add_answer(self, words, T_(catalog, "Name the Cards…"), HX_TONE_SUGGESTED, NULL,
                   HX_DO(rework, .clan = clan, .value = id));
    } else {
        add_answer(self, words, T_(catalog, "Accept"), HX_TONE_SUGGESTED,
                   can_pay ? NULL : hx_input_keep(self, hx_term_missing(catalog, known, proposal->get)),
                   HX_DO(accept, .clan = clan, .value = id));
        if (!is_covered)
            add_answer(self, words, T_(catalog, "Counter-Offer…"), HX_TONE_PLAIN, NULL,
                       HX_DO(rework, .clan = clan, .value = id));
    }
    if (proposal->clan != self->state->active || hx_seat_view_get_computer(view, proposal->clan) == NULL)
        return;
    /* Translators: declines a computer's offer, and all that computers make before one's own next turn. */
    add_answer(self, words, T_(catalog, "None This Round"), HX_TONE_QUIET, NULL,
               HX_DO(decline_this_round, .clan = clan, .value = id));
    /* Translators: declines a computer's offer, and all that computers make from now on. */
    add_answer(self, words, T_(catalog, "Mute Offers"), HX_TONE_QUIET, NULL,
               HX_DO(mute, .clan = clan, .value = id));
}

static void write_reply(HxMoveInput *self, const HxProposal *proposal, guint clan)
{
    g_autoptr(HxSeatView) view = speaks_for(self, clan) ? dup_view(self, clan) : NULL;
    const HxWords *words = view != NULL ? hx_seat_view_get_words(view) : self->words;
    HxReply reply = proposal->replies[clan];
    HxHeading heading = {
        .title = hx_words_player(words, clan), .art = "clan", .colour = self->rules->colours[clan]};
    gboolean is_picked_here = reply == HX_REPLY_WILLING && speaks_for(self, proposal->clan);

    if (hx_clan_count_resources(&self->state->clans[clan]) == 0)
        /* Translators: beside a player who is not asked about an offer, having no resource cards. */
        heading.aside = T_(words->catalog, "No cards");
    else if (reply == HX_REPLY_DECLINED)
        heading.aside = T_(words->catalog, "Declined");
    else if (reply == HX_REPLY_WILLING)
        /* Translators: a player has accepted an offer; whoever made it now picks a partner. */
        heading.aside = T_(words->catalog, "Willing");
    else if (view == NULL)
        heading.aside = T_(words->catalog, "Thinking…");
    hx_input_begin_panel_group_in(self, words->catalog, heading);
    if (is_picked_here)
        hx_input_add_button(self, hx_input_fill_clan(self, T_(self->catalog, "Trade with {player}"), clan),
                            HX_TONE_SUGGESTED, HX_DO(conclude, .clan = clan, .value = proposal->id));
    else if (reply == HX_REPLY_PENDING && view != NULL)
        write_choices(self, proposal, view);
}

static gboolean has_hope(const HxProposal *proposal)
{
    return (hx_proposal_find_replies(proposal, HX_REPLY_PENDING) |
            hx_proposal_find_replies(proposal, HX_REPLY_WILLING) |
            hx_proposal_find_replies(proposal, HX_REPLY_COUNTERED)) != 0;
}

static void write_proposal(HxMoveInput *self, const HxProposal *proposal)
{
    const HxCatalog *catalog = self->catalog;
    guint proposer = proposal->clan;

    hx_input_begin_panel_group(
        self, (HxHeading){.title = hx_input_fill_clan(self, T_(catalog, "{clan} gives"), proposer),
                          .cards = proposal->give,
                          .opens_section = self->n_panel_groups > 0});
    hx_input_begin_panel_group(
        self, (HxHeading){.title = hx_input_fill_clan(self, T_(catalog, "{clan} wants"), proposer),
                          .cards = proposal->get});
    for (guint clan = 0; clan < self->rules->n_clans; clan++) {
        if (proposal->replies[clan] != HX_REPLY_NOT_ASKED && proposal->replies[clan] != HX_REPLY_COUNTERED)
            write_reply(self, proposal, clan);
    }
}

static void write_own_buttons(HxMoveInput *self, const HxProposal *proposal)
{
    hx_input_begin_panel_group(self, (HxHeading){.opens_section = TRUE});
    if (proposal->clan == self->sight.seat && !hx_move_input_is_covered(self))
        hx_input_add_button(self, T_(self->catalog, "Change Offer…"), HX_TONE_PLAIN,
                            HX_DO(rework, .clan = proposal->clan, .value = proposal->id));
    hx_input_add_button(self,
                        has_hope(proposal) ? T_(self->catalog, "Withdraw Offer") : T_(self->catalog, "Close"),
                        HX_TONE_PLAIN, HX_DO(withdraw, .clan = proposal->clan, .value = proposal->id));
}

gboolean hx_input_write_offers(HxMoveInput *self)
{
    const HxProposal *own = NULL;

    for (guint i = 0; i < self->rules->n_clans; i++) {
        const HxProposal *proposal =
            &get_negotiation(self)->by_clan[(self->state->active + i) % self->rules->n_clans];

        if (proposal->id == 0)
            continue;
        write_proposal(self, proposal);
        if (own == NULL && speaks_for(self, proposal->clan))
            own = proposal;
    }
    if (own != NULL)
        write_own_buttons(self, own);
    return self->n_panel_groups > 0;
}
