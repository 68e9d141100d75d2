/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

/* What verbs and mechanics are written with. Nothing outside rules/, variants/ and house/ includes this. */

#include "rules/random.h"
#include "rules/refusals.h"
#include "rules/state.h"

#include <glib/gi18n.h>

/* A mechanic's data in a state. Declare the type with G_GNUC_MAY_ALIAS. */
#define HX_SLOT(Type, rules, state, id) ((Type *) &(state)->slots[(rules)->slot_offset[id]])

/* Reports an event if anyone listens: HX_REPORT (events, &hx_event_play, clan, .what = card). */
#define HX_REPORT(events, event_kind, by, ...) \
    HX_REPORT_BETWEEN(events, event_kind, by, HX_NOBODY, __VA_ARGS__)
#define HX_REPORT_BETWEEN(events, event_kind, by, with, ...)                                 \
    do {                                                                                     \
        if (G_UNLIKELY(events))                                                              \
            *hx_events_add(events, event_kind, by) =                                         \
                (HxEvent){.kind = (event_kind), .clan = (by), .other = (with), __VA_ARGS__}; \
    } while (0)

/* The base game's decisions come first in rules->decisions. */
enum {
    HX_OWED_START_SETTLEMENT,
    HX_OWED_START_PIECE,
    HX_OWED_FREE_PIECE,
    HX_OWED_DISCARD,
    HX_OWED_ROBBER,
    HX_OWED_STEAL,
    HX_OWED_TAKE,
    HX_OWED_FREE_ROAD,
    HX_OWED_FREE_SHIP,
    HX_OWED_FREE_SETTLEMENT,
    HX_OWED_FREE_CITY,
    HX_OWED_STEAL_FROM,
};

#define hx_owed_free(piece) (HX_OWED_FREE_ROAD - HX_ROAD + (piece))

static inline gboolean hx_rules_watch(const HxRules *rules, HxMoment moment)
{
    return G_UNLIKELY(rules->watched & 1U << moment) != 0;
}

static inline void hx_state_tell(const HxRules *rules, HxState *state, HxMoment moment, guint clan,
                                 guint other, HxPlace place)
{
    if (hx_rules_watch(rules, moment))
        rules->runner->happened(rules, state, moment, clan, other, place);
}

guint hx_rules_index_decision(const HxRules *rules, const HxDecisionKind *kind);

static inline gboolean hx_rules_has(const HxRules *rules, guint id)
{
    return (gboolean) (rules->in_force >> id & 1);
}

/* The clan that comes `step`-th in order from the roller. */
static inline guint hx_state_clan_in_order(const HxRules *rules, const HxState *state, guint step)
{
    return rules->order_from[state->turn][step];
}

static inline void hx_state_owe(HxState *state, HxDecision decision)
{
    /* Play never fills the queue; a forged file could. */
    if (state->n_owed < HX_MAX_OWED)
        state->owed[state->n_owed++] = decision;
}

/* Makes a clan owe one answer to a mechanic's decision. */
static inline void hx_state_ask(const HxRules *rules, HxState *state, const HxDecisionKind *kind, guint clan,
                                HxPlace place)
{
    hx_state_owe(
        state,
        (HxDecision){.kind = hx_rules_index_decision(rules, kind), .clan = clan, .count = 1, .place = place});
}

/* Takes a decision out of the queue and returns it. */
static inline HxDecision hx_state_drop_owed(HxState *state, guint index)
{
    HxDecision dropped = state->owed[index];

    for (state->n_owed--; index < state->n_owed; index++)
        state->owed[index] = state->owed[index + 1];
    state->owed[index] = (HxDecision){0};
    return dropped;
}

/* Counts one answer to the first decision. */
static inline void hx_state_answer(HxState *state)
{
    if (--state->owed[0].count == 0)
        hx_state_drop_owed(state, 0);
}

/* The next 32 bits of a stream. Streams are counters into the seed, so a file can hold them. */
static inline guint32 hx_state_draw(HxState *state, HxStream stream)
{
    guint64 position = (guint64) (stream + 1) << 40 | state->draws[stream]++;

    return (guint32) (hx_random_mix((state->seed ^ G_GUINT64_CONSTANT(0x6865786f6c6d2121)) +
                                    position * HX_RANDOM_STEP) >>
                      32);
}

/* The kind of one of the cards, each card as likely as another. There is at least one. */
static inline guint hx_cards_pick(HxCards cards, guint32 luck)
{
    guint rest = hx_luck_below(luck, hx_cards_total(cards));
    guint kind = 0;

    for (; rest >= (guint8) cards; cards >>= 8, kind++)
        rest -= (guint8) cards;
    return kind;
}

/* A word for hx_kinds_pop() of the kinds that there is at least one of. */
static inline guint64 hx_cards_kinds(HxCards cards)
{
    return hx_cards_reaching(cards, HX_CARDS(1, 1, 1, 1, 1) | hx_cards_of(HX_ANY, 1));
}

static inline guint hx_kinds_pop(guint64 *kinds)
{
    return hx_word_pop(kinds) / 8;
}

/* Takes the first clan out of a hex's shares, and returns it. */
static inline guint hx_shares_pop(guint32 *shares, int *share)
{
    guint clan = (guint) __builtin_ctz(*shares) / 4;

    *share = (int) (*shares >> 4 * clan & 15);
    *shares &= ~(15U << 4 * clan);
    return clan;
}

static inline void hx_state_pay(HxState *state, guint clan, HxCards cards)
{
    state->clans[clan].hand -= cards;
    state->bank += cards;
}

static inline void hx_state_receive(HxState *state, guint clan, HxCards cards)
{
    state->clans[clan].hand += cards;
    state->bank -= cards;
}

/* A bit for each of a corner's edges that is in the set. */
static inline guint hx_corner_ways(const HxCorner *corner, const HxBits *edges)
{
    guint ways = hx_bits_has(edges, corner->edge[0]) | hx_bits_has(edges, corner->edge[1]) << 1;

    return corner->n_edges > 2 ? ways | hx_bits_has(edges, corner->edge[2]) << 2 : ways;
}

static inline guint hx_clan_ways_at(const HxClan *clan, const HxCorner *corner)
{
    guint ways = hx_corner_ways(corner, hx_clan_pieces(clan, HX_ROAD));

    return clan->n_pieces[HX_SHIP] ? ways | hx_corner_ways(corner, hx_clan_pieces(clan, HX_SHIP)) : ways;
}

static inline gboolean hx_is_one_way(guint ways)
{
    return ways && !(ways & (ways - 1));
}

/* A word of the set of corners with the clan's buildings. */
static inline guint64 hx_clan_buildings_word(const HxClan *clan, guint word)
{
    return hx_clan_pieces(clan, HX_SETTLEMENT)->word[word] | hx_clan_pieces(clan, HX_CITY)->word[word];
}

/* Lists one move for each member of a word of a set; `first` is the place of its bit 0. */
static inline HxMove *hx_list_word(const HxVerb *verb, guint clan, HxPlace first, guint64 word, HxMove *out)
{
    HxMove move = hx_move(verb, clan, 0, 0);

    for (; word; out++) {
        *out = move;
        out->arg[0] = first + hx_word_pop(&word);
    }
    return out;
}

static inline HxMove *hx_list_places(const HxVerb *verb, guint clan, HxPlaceKind kind, const HxBits *places,
                                     guint words, HxMove *out)
{
    for (guint i = 0; i < words; i++)
        out = hx_list_word(verb, clan, kind | 64 * i, places->word[i], out);
    return out;
}

/* Lists one move for each kind among the cards. */
static inline HxMove *hx_list_kinds(const HxVerb *verb, guint clan, HxCards cards, HxMove *out)
{
    for (guint64 kinds = hx_cards_kinds(cards); kinds;)
        *out++ = hx_move(verb, clan, hx_kinds_pop(&kinds), 0);
    return out;
}

/* Lists one move for each kind in `gives` with each other kind in `gets`. */
static inline HxMove *hx_list_exchanges(const HxVerb *verb, guint clan, guint64 gives, guint64 gets,
                                        HxMove *out)
{
    while (gives) {
        guint64 rest = gets & ~(gives & -gives);
        guint give = hx_kinds_pop(&gives);

        while (rest)
            *out++ = hx_move(verb, clan, give, hx_kinds_pop(&rest));
    }
    return out;
}

/* For a verb without arguments and conditions of its own. */
#define HX_LIST_ONE(name, verb)                                                              \
    static HxMove *name(const HxRules *rules, const HxState *state, guint clan, HxMove *out) \
    {                                                                                        \
        *out = hx_move(&(verb), clan, 0, 0);                                                 \
        return out + 1;                                                                      \
    }

/* play.c */
const HxRefusal *hx_verb_check_stage(const HxVerb *verb, const HxTraits *traits, HxStage stage);
/* Judges, lets decisions lapse and moves set-up on: what follows every move. */
void hx_state_settle(const HxRules *rules, HxState *state, HxEvents *events);
/* Drops the first decisions while they have no answer. */
void hx_state_drop_lapsed(const HxRules *rules, HxState *state);

/* turn.c */
/* Begins the turn of the seat that has it. */
void hx_state_count_turn(const HxRules *rules, HxState *state, HxEvents *events);
void hx_state_advance_setup(const HxRules *rules, HxState *state, HxEvents *events);
/* The next seat after `seat` that has not forfeited. */
guint hx_state_next_seat(const HxRules *rules, const HxState *state, guint seat);

/* placement.c: these keep everything derived up to date, and ask no questions. */
void hx_state_put(const HxRules *rules, HxState *state, guint clan, HxPiece piece, guint index);
void hx_state_remove(const HxRules *rules, HxState *state, HxPlace place);
/* Makes a city a settlement if its owner has one left, and returns TRUE; or else removes the building. */
gboolean hx_state_reduce(const HxRules *rules, HxState *state, HxPlace place);
void hx_state_derive_pieces(const HxRules *rules, HxState *state);
void hx_state_derive_rates(const HxRules *rules, HxState *state);
/* Takes out of `reach` the edges that only the clan's link on `edge` leads to. */
void hx_state_drop_reach(const HxRules *rules, const HxState *state, guint clan, HxPiece link, guint edge,
                         HxBits *reach);
/* The clan that owns the building on a corner, which has one. */
guint hx_state_get_builder(const HxState *state, guint corner);

/* building.c: shared by roads and ships. `allowed` holds the edges that the piece may lie on. */
const HxRefusal *hx_link_check(const HxRules *rules, const HxState *state, const HxMove *move);
HxMove *hx_link_list(const HxRules *rules, const HxState *state, const HxVerb *verb, guint clan,
                     const HxBits *allowed, HxMove *out);
void hx_link_apply(const HxRules *rules, HxState *state, HxMove *move, HxEvents *events);
void hx_state_announce_placed(const HxRules *rules, HxState *state, guint clan, HxPiece piece, HxPlace place,
                              HxEvents *events);
/* Whether a verb that answers that decision about a free piece has a place for the clan. */
gboolean hx_state_can_place(const HxRules *rules, const HxState *state, guint clan, guint decision);

/* route.c */
/* Sets the clan's `route` and `has_ring`. */
void hx_route_derive(const HxRules *rules, HxState *state, guint clan);
/* The longest route that ends with `edge` at its free end, and leaves it by `corner`. */
guint hx_route_measure_from(const HxRules *rules, const HxState *state, guint clan, guint edge, guint corner);

/* production.c */
typedef enum {
    HX_SKIP_PRODUCTION = 1 << 0,
    HX_SKIP_DISCARDS = 1 << 1,
    HX_SKIP_ROBBER = 1 << 2,
} HxSkips;

/* What follows from the latest roll. */
void hx_state_follow_roll(const HxRules *rules, HxState *state, HxSkips skips, HxEvents *events);
/* Pays each clan's claim, for hexes with that number, as far as a short bank does. */
void hx_state_pay_claims(const HxRules *rules, HxState *state, const HxCards wanted[HX_MAX_CLANS],
                         guint number, HxEvents *events);
void hx_state_derive_yields(const HxRules *rules, HxState *state);
void hx_state_add_corner_yield(const HxRules *rules, HxState *state, guint clan, guint corner);
void hx_state_move_robber(const HxRules *rules, HxState *state, HxPlace place);
/* Gives what the bank has of `cards`; the count at HX_ANY becomes picks. */
void hx_state_grant(HxState *state, guint clan, HxCards cards, HxEvents *events);

/* robber.c: answers the robber decision, for whichever figure went to `place`, and owes the theft. */
void hx_state_begin_theft(HxState *state, HxPlace place);
gboolean hx_state_has_victim(const HxRules *rules, const HxState *state, const HxDecision *theft);

/* Why the clan may not send a figure to this port or sea hex because of who is there, or NULL. */
const HxRefusal *hx_state_check_shields(const HxRules *rules, const HxState *state, guint clan,
                                        HxPlace place);

/* cards.c */
/* Gives the move's clan the card that the move names, or one by chance, as a new card. */
HxCard hx_state_deal_card(HxState *state, HxMove *move);
const HxRefusal *hx_deck_check(const HxRules *rules, const HxState *state, const HxMove *move);
const HxRefusal *hx_state_check_card(const HxRules *rules, const HxState *state, guint clan, HxCard card);

static inline gboolean hx_state_has_played_card(const HxRules *rules, const HxState *state, guint clan)
{
    if (!rules->traits.card_per_seat)
        return state->clans[clan].played_card;
    for (guint each = rules->seat_of[clan]; each < rules->n_clans; each += rules->n_seats) {
        if (state->clans[each].played_card)
            return TRUE;
    }
    return FALSE;
}

/* score.c */
/* Awards and points; victory; and both. */
void hx_state_judge_awards(const HxRules *rules, HxState *state, HxEvents *events);
void hx_state_judge_victory(const HxRules *rules, HxState *state, HxEvents *events);
void hx_state_judge(const HxRules *rules, HxState *state, HxEvents *events);
void hx_state_derive_points(const HxRules *rules, HxState *state);

/* position.c */
gboolean hx_state_may_owe(const HxRules *rules, const HxState *state, const HxDecision *decision);
/* Fills in `fault` and returns FALSE. */
gboolean hx_fault(HxFault *fault, const HxRefusal *refusal, HxGroup group, guint clan, const char *key,
                  HxPlace place);
