/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The base game's events, and what a seat may see of one. */
#include "rules/rules.h"

#include <glib/gi18n.h>

/* Translators: here and in the other lines of the log, {clan}, {other} and {player} are players' names,
 * and {gained} and {lost} are lists such as "2 brick, 1 ore". */
const HxEventKind hx_event_turn = {.name = "turn", .text = N_("{player} begins a turn.")};
const HxEventKind hx_event_roll = {.name = "roll", .text = N_("{player} rolls {number}.")};
/* Translators: with seasons in place of dice, each turn one resource is harvested. */
const HxEventKind hx_event_harvest = {.name = "harvest",
                                      .text = N_("{player} brings in the harvest: {resource}.")};
const HxEventKind hx_event_produce = {
    .name = "produce", .text = N_("{clan} receives: {gained}."), .flow = HX_FLOW_PRODUCED};
const HxEventKind hx_event_blocked = {.name = "blocked",
                                      .text = N_("{clan} misses out because of the robber: {lost}."),
                                      .flow = HX_FLOW_BLOCKED};
const HxEventKind hx_event_bank_short = {.name = "bank-short", .text = N_("The bank cannot pay: {lost}.")};
const HxEventKind hx_event_grant = {
    .name = "grant", .text = N_("{clan} receives: {gained}."), .flow = HX_FLOW_GRANTED};
/* Translators: {gained} is a count such as "2 cards". */
const HxEventKind hx_event_gold = {.name = "gold", .text = N_("{clan} strikes gold and may pick: {gained}.")};
const HxEventKind hx_event_pick = {
    .name = "pick", .text = N_("{clan} picks from the bank: {gained}."), .flow = HX_FLOW_GRANTED};
const HxEventKind hx_event_build[HX_N_PIECES] = {
    [HX_ROAD] = {.name = "road", .text = N_("{clan} builds a road."), .flow = HX_FLOW_SPENT},
    [HX_SHIP] = {.name = "ship", .text = N_("{clan} builds a ship."), .flow = HX_FLOW_SPENT},
    /* Translators: {place} lists the hexes around a corner, such as "Forest 6, Hills 9". */
    [HX_SETTLEMENT] = {.name = "settlement",
                       .text = N_("{clan} builds a settlement ({place})."),
                       .flow = HX_FLOW_SPENT},
    [HX_CITY] = {.name = "city", .text = N_("{clan} builds a city ({place})."), .flow = HX_FLOW_SPENT},
};
const HxEventKind hx_event_buy = {
    .name = "buy",
    .text = N_("{clan} buys a development card: {card}."),
    .secret_text = N_("{clan} buys a development card."),
    .flow = HX_FLOW_SPENT,
};
const HxEventKind hx_event_play = {.name = "play", .text = N_("{clan} plays a card: {card}.")};
const HxEventKind hx_event_monopoly = {.name = "monopoly",
                                       .text = N_("{clan} names a resource: {resource}.")};
const HxEventKind hx_event_surrender = {
    .name = "surrender", .text = N_("{clan} takes from {other}: {gained}."), .flow = HX_FLOW_STOLEN};
const HxEventKind hx_event_discard = {
    .name = "discard", .text = N_("{clan} discards: {lost}."), .flow = HX_FLOW_DISCARDED};
const HxEventKind hx_event_steal = {
    .name = "steal",
    .text = N_("{clan} steals from {other}: {gained}."),
    .secret_text = N_("{clan} steals a card from {other}."),
    .flow = HX_FLOW_STOLEN,
};
/* Not in the log: nothing happened, and a house rule may ask every clan after every roll. */
const HxEventKind hx_event_pass = {.name = "pass"};
const HxEventKind hx_event_robber = {.name = "robber", .text = N_("{player} moves the robber ({place}).")};
const HxEventKind hx_event_bank = {
    .name = "bank", .text = N_("{clan} trades with the bank: {lost} for {gained}."), .flow = HX_FLOW_TRADED};
const HxEventKind hx_event_trade = {
    .name = "trade", .text = N_("{clan} trades with {other}: {lost} for {gained}."), .flow = HX_FLOW_TRADED};
/* Translators: {title} is an award's name, such as "Longest Route". */
const HxEventKind hx_event_award = {.name = "award", .text = N_("{clan} earns an award: {title}.")};
const HxEventKind hx_event_award_lost = {.name = "award-lost", .text = N_("{clan} loses an award: {title}.")};
const HxEventKind hx_event_forfeit = {
    .name = "forfeit", .text = N_("{player} leaves the game."), .flow = HX_FLOW_DISCARDED};
const HxEventKind hx_event_returned = {.name = "returned", .flow = HX_FLOW_DISCARDED};
const HxEventKind hx_event_win = {.name = "win", .text = N_("{player} wins!")};

HxEvent *hx_events_add(HxEvents *events, const HxEventKind *kind, guint clan)
{
    HxEvent *event;

    g_assert(events->n < HX_MAX_EVENTS);
    event = &events->at[events->n++];
    *event = (HxEvent){.kind = kind, .clan = clan, .other = HX_NOBODY};
    return event;
}

static gboolean is_party(const HxRules *rules, guint clan, guint seat)
{
    return clan != HX_NOBODY && rules->seat_of[clan] == seat;
}

HxEvent hx_event_view(const HxRules *rules, const HxEvent *event, guint seat)
{
    gboolean is_open = event->gained ? rules->traits.open_hands : rules->traits.open_cards;
    HxEvent view = *event;

    if (event->kind->secret_text && !is_open && !is_party(rules, event->clan, seat) &&
        !is_party(rules, event->other, seat)) {
        view.covered = TRUE;
        view.gained = hx_cards_of(HX_ANY, hx_cards_total(event->gained));
        view.what = HX_N_CARDS;
    }
    return view;
}
