/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Development cards. */
#include "rules/engine.h"

const HxRefusal *hx_deck_check(const HxRules *rules, const HxState *state, const HxMove *move)
{
    if (!state->deck_size)
        return &hx_refusal_deck_empty;
    return move->chance && !hx_cards_get(state->deck, move->chance - 1) ? &hx_refusal_chance : NULL;
}

static HxMove *list_buy(const HxRules *rules, const HxState *state, guint clan, HxMove *out)
{
    if (state->deck_size)
        *out++ = hx_move(&hx_verb_buy, clan, 0, 0);
    return out;
}

HxCard hx_state_deal_card(HxState *state, HxMove *move)
{
    guint32 luck = hx_state_draw(state, HX_STREAM_DECK);
    HxCard card = move->chance ? move->chance - 1U : hx_cards_pick(state->deck, luck);

    move->chance = 1 + card;
    state->deck -= hx_cards_of(card, 1);
    state->deck_size--;
    state->clans[move->clan].new_cards += hx_cards_of(card, 1);
    state->cards_used = TRUE;
    state->unjudged |= card == HX_POINT;
    return card;
}

static void apply_buy(const HxRules *rules, HxState *state, HxMove *move, HxEvents *events)
{
    HxCard card = hx_state_deal_card(state, move);

    state->trade_closed = rules->traits.trades_first;
    HX_REPORT(events, &hx_event_buy, move->clan, .what = card, .lost = move->verb->cost);
    hx_state_tell(rules, state, HX_MOMENT_BOUGHT, move->clan, HX_NOBODY, HX_PLACE_NONE);
}

const HxVerb hx_verb_buy = {
    .name = "buy",
    .label = N_("Buy development card"),
    .art = "card-back-development",
    .chance = HX_CHANCE_CARD,
    .flags = HX_VERB_SPECIAL,
    .stage = HX_STAGE_BUILD,
    .cost = HX_CARDS(0, 0, 1, 1, 1),
    .check = hx_deck_check,
    .list = list_buy,
    .apply = apply_buy,
};

const HxRefusal *hx_state_check_card(const HxRules *rules, const HxState *state, guint clan, HxCard card)
{
    const HxClan *own = &state->clans[clan];

    if (!hx_cards_get(own->cards, card))
        return hx_cards_get(own->new_cards, card) ? &hx_refusal_new_card : &hx_refusal_no_card;
    return hx_state_has_played_card(rules, state, clan) ? &hx_refusal_card_played : NULL;
}

/* Plays the move's card, which makes its clan owe `count` answers to a decision. */
static void play(HxState *state, const HxMove *move, guint decision, guint count, HxEvents *events)
{
    HxClan *own = &state->clans[move->clan];

    own->cards -= hx_cards_of(move->verb->card, 1);
    own->played_card = state->cards_used = TRUE;
    if (count)
        hx_state_owe(state, (HxDecision){.kind = decision, .clan = move->clan, .count = count});
    HX_REPORT(events, &hx_event_play, move->clan, .what = move->verb->card);
}

static void apply_knight(const HxRules *rules, HxState *state, HxMove *move, HxEvents *events)
{
    play(state, move, HX_OWED_ROBBER, 1, events);
    state->unjudged |= ++state->clans[move->clan].knights >= hx_award_largest_army.minimum;
}

HX_LIST_ONE(list_knight, hx_verb_knight)

const HxVerb hx_verb_knight = {
    .name = "knight",
    .label = N_("Play a knight"),
    .art = "card-knight",
    .flags = HX_VERB_PLAYS_CARD,
    .stage = HX_STAGE_ROLL,
    .card = HX_KNIGHT,
    .list = list_knight,
    .apply = apply_knight,
};

static const HxRefusal *check_road_building(const HxRules *rules, const HxState *state, const HxMove *move)
{
    return hx_state_can_place(rules, state, move->clan, HX_OWED_FREE_PIECE) ? NULL : &hx_refusal_no_room;
}

static HxMove *list_road_building(const HxRules *rules, const HxState *state, guint clan, HxMove *out)
{
    if (hx_state_can_place(rules, state, clan, HX_OWED_FREE_PIECE))
        *out++ = hx_move(&hx_verb_road_building, clan, 0, 0);
    return out;
}

static void apply_road_building(const HxRules *rules, HxState *state, HxMove *move, HxEvents *events)
{
    play(state, move, HX_OWED_FREE_PIECE, 2, events);
}

const HxVerb hx_verb_road_building = {
    .name = "road-building",
    .label = N_("Play Road Building"),
    .art = "card-road-building",
    .flags = HX_VERB_PLAYS_CARD,
    .stage = HX_STAGE_ROLL,
    .card = HX_ROAD_BUILDING,
    .check = check_road_building,
    .list = list_road_building,
    .apply = apply_road_building,
};

static const HxRefusal *check_year_of_plenty(const HxRules *rules, const HxState *state, const HxMove *move)
{
    return state->bank ? NULL : &hx_refusal_bank_empty;
}

static HxMove *list_year_of_plenty(const HxRules *rules, const HxState *state, guint clan, HxMove *out)
{
    if (state->bank)
        *out++ = hx_move(&hx_verb_year_of_plenty, clan, 0, 0);
    return out;
}

static void apply_year_of_plenty(const HxRules *rules, HxState *state, HxMove *move, HxEvents *events)
{
    play(state, move, HX_OWED_TAKE, 2, events);
}

const HxVerb hx_verb_year_of_plenty = {
    .name = "year-of-plenty",
    .label = N_("Play Year of Plenty"),
    .art = "card-year-of-plenty",
    .flags = HX_VERB_PLAYS_CARD,
    .stage = HX_STAGE_ROLL,
    .card = HX_YEAR_OF_PLENTY,
    .check = check_year_of_plenty,
    .list = list_year_of_plenty,
    .apply = apply_year_of_plenty,
};

static HxMove *list_monopoly(const HxRules *rules, const HxState *state, guint clan, HxMove *out)
{
    return hx_list_kinds(&hx_verb_monopoly, clan, HX_CARDS(1, 1, 1, 1, 1), out);
}

static void apply_monopoly(const HxRules *rules, HxState *state, HxMove *move, HxEvents *events)
{
    play(state, move, 0, 0, events);
    HX_REPORT(events, &hx_event_monopoly, move->clan, .what = move->arg[0]);
    for (guint other = 0; other < rules->n_clans; other++) {
        HxCards cards = state->clans[other].hand & hx_cards_of(move->arg[0], 0xff);

        if (other == move->clan || !cards)
            continue;
        state->clans[other].hand -= cards;
        state->clans[move->clan].hand += cards;
        HX_REPORT_BETWEEN(events, &hx_event_surrender, move->clan, other, .gained = cards);
    }
}

const HxVerb hx_verb_monopoly = {
    .name = "monopoly",
    .label = N_("Play Monopoly"),
    .art = "card-monopoly",
    .args = {HX_ARG_RESOURCE},
    .flags = HX_VERB_PLAYS_CARD,
    .stage = HX_STAGE_ROLL,
    .card = HX_MONOPOLY,
    .list = list_monopoly,
    .apply = apply_monopoly,
};
