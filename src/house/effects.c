/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What each effect does, and when it does nothing. */
#include "house/holdings.h"
#include "house/running.h"
#include "variants/port-choice.h"

/* More than there are cards, and what a count of them has room for. */
#define MAX_CARDS G_MAXINT8

const HxEventKind hx_event_lose = {
    .name = "lose", .text = N_("{clan} returns to the bank: {lost}."), .flow = HX_FLOW_DISCARDED};
const HxEventKind hx_event_lose_nothing = {.name = "lose-nothing",
                                           .text = N_("{clan} has none to return: {resource}.")};
/* Translators: {title} is what a house rule calls its tokens, such as "Alms". */
const HxEventKind hx_event_tokens = {.name = "tokens", .text = N_("{clan} now has {title}: {number}.")};
static const HxEventKind event_banish = {.name = "banish",
                                         .text = N_("{clan} drives the robber off the map.")};
static const HxEventKind event_remove = {.name = "remove", .text = N_("{clan} loses a piece ({place}).")};
static const HxEventKind event_reduce = {.name = "reduce",
                                         .text = N_("A city of {clan} becomes a settlement ({place}).")};
static const HxEventKind event_swap = {.name = "swap-discs", .text = N_("{clan} swaps two number discs.")};
static const HxEventKind event_turn = {.name = "terrain",
                                       .text = N_("{clan} changes the terrain of a hex: {place}.")};
static const HxEventKind event_port = {.name = "port", .text = N_("{clan} opens a port: {place}.")};
static const HxEventKind event_reroll = {.name = "reroll", .text = N_("The dice will be rolled again.")};

guint hx_effect_next_doer(const HxUse *use, const HxEffect *effect, guint from, guint8 *step)
{
    const HxRules *rules = use->rules;

    if (effect->doer < HX_WHO_RIVALS)
        return (*step)++ == 0 ? hx_use_find_clan(use, effect->doer, use->me) : HX_NOBODY;
    while (*step < rules->n_clans) {
        guint clan = rules->order_from[from][(*step)++];

        if (hx_clan_plays(rules, use->state, clan) &&
            (effect->doer == HX_WHO_EVERYONE || rules->seat_of[clan] != rules->seat_of[use->me]))
            return clan;
    }
    return HX_NOBODY;
}

void hx_tokens_set(const HxUse *use, HxState *state, guint clan, guint count)
{
    const HxProgram *program = &use->entry->compiled->rule->program;

    SLOT(use->rules, state)->tokens[use->entry->rule][clan] = count;
    state->unjudged |= program->worth > 0 || program->award_measure == HX_MEASURE_TOKENS;
}

static guint count_tokens_after(const HxUse *use, HxDeed deed, guint doer, guint amount)
{
    guint count = SLOT(use->rules, use->state)->tokens[use->entry->rule][doer];

    count = deed == HX_DEED_SET ? amount : deed == HX_DEED_ADD ? count + amount : count - MIN(count, amount);
    return MIN(count, use->entry->compiled->rule->program.most);
}

void hx_tokens_change(const HxUse *use, HxState *state, const HxEffect *effect)
{
    int amount = hx_use_get_amount(use, &effect->amount, use->me);

    if (amount >= 0)
        hx_tokens_set(use, state, use->me, count_tokens_after(use, effect->deed, use->me, (guint) amount));
}

/* What the hexes at a place would give, gold as HX_ANY, as far as the bank has any of it. */
static HxCards find_harvest(const HxUse *use, HxPlace place, guint amount)
{
    guint16 hexes[3];
    HxCards cards = 0, bank = use->state->bank;

    for (guint i = hx_place_get_hexes(use->rules->board, place, hexes, NULL); i-- > 0;) {
        const HxTile *tile = &use->state->tiles[hexes[i]];

        if (tile->yield != HX_NO_RESOURCE && !(tile->hidden & HX_TILE_FACE_DOWN) &&
            (tile->yield == HX_ANY ? bank != 0 : hx_cards_get(bank, tile->yield) > 0))
            cards += hx_cards_of(tile->yield, MIN(amount, MAX_CARDS - hx_cards_get(cards, tile->yield)));
    }
    return cards;
}

/* FALSE if nobody has one. */
static gboolean find_claims(const HxUse *use, const HxEffect *effect, guint amount,
                            HxCards claims[HX_MAX_CLANS])
{
    const HxState *state = use->state;
    HxPlace place = use->values[effect->places[0]];
    HxCards all = 0;

    for (guint clan = 0; clan < HX_MAX_CLANS; clan++) {
        guint hex = hx_place_index(place);

        if (effect->deed == HX_DEED_PRODUCE)
            claims[clan] = amount <= 12 && !use->rules->traits.has_seasons ? state->yields[amount][clan] : 0;
        else if (state->robber != place && state->tiles[hex].yield != HX_NO_RESOURCE)
            claims[clan] = hx_cards_of(state->tiles[hex].yield, state->shares[hex] >> 4 * clan & 15);
        else
            claims[clan] = 0;
        all |= claims[clan];
    }
    return all != 0;
}

/* The theft that waits behind the reactions to the robber, as an index among the held decisions, or -1. */
static int find_theft(const HxUse *use)
{
    const HxHouseSlot *slot = SLOT(use->rules, use->state);
    int index = slot->n_held - use->moment->n_held;

    return use->moment->n_held > 0 && slot->held[index].kind == HX_OWED_STEAL ? index : -1;
}

static gboolean would_change_board(const HxUse *use, const HxEffect *effect)
{
    const HxRules *rules = use->rules;
    const HxState *state = use->state;
    HxPlace place = use->values[effect->places[0]];
    guint index = hx_place_index(place), owner;

    switch (effect->deed) {
    case HX_DEED_BANISH:
        return state->robber != HX_PLACE_NONE;
    case HX_DEED_SWAP: {
        const HxTile *other = &state->tiles[hx_place_index(use->values[effect->places[1]])];

        return hx_tile_has_disc(&state->tiles[index]) && hx_tile_has_disc(other) &&
               state->tiles[index].number != other->number;
    }
    case HX_DEED_TURN:
        return state->tiles[index].terrain < HX_DESERT &&
               state->tiles[index].terrain != hx_use_get_kind(use, effect->kind);
    case HX_DEED_PORT:
        return hx_is_clear_of_ports(rules, state, index) && hx_count_all_ports(rules, state) < HX_MAX_PORTS;
    default:
        hx_state_get_piece(rules, state, place, &owner);
        return hx_clan_plays(rules, state, owner);
    }
}

static guint get_flag(HxDeed deed)
{
    return deed == HX_DEED_REROLL ? HX_FRAME_REROLL
                                  : (guint) HX_SKIP_PRODUCTION << (deed - HX_DEED_SKIP_PRODUCTION);
}

static gboolean would_change_moment(const HxUse *use, HxDeed deed)
{
    const HxHouseSlot *slot = SLOT(use->rules, use->state);
    int sum = (int) hx_dice_sum(use->state->dice);

    if (deed == HX_DEED_SKIP_THEFT)
        return find_theft(use) >= 0 &&
               hx_state_has_victim(use->rules, use->state, &slot->held[find_theft(use)]);
    if (use->moment->flags & get_flag(deed))
        return FALSE;
    return deed == HX_DEED_REROLL            ? slot->rerolls < HX_MAX_REROLLS
           : deed == HX_DEED_SKIP_PRODUCTION ? hx_is_disc(sum) || use->rules->traits.has_seasons
                                             : sum == 7;
}

gboolean hx_effect_would_act(const HxUse *use, const HxEffect *effect, guint doer)
{
    const HxState *state = use->state;
    int amount = hx_use_get_amount(use, &effect->amount, doer);
    HxCards claims[HX_MAX_CLANS];
    guint target;

    if (amount < (effect->deed == HX_DEED_SET ? 0 : 1))
        return FALSE;
    switch (effect->deed) {
    case HX_DEED_GAIN:
        return hx_cards_get(state->bank, hx_use_get_kind(use, effect->kind)) > 0;
    case HX_DEED_GAIN_AT:
        return find_harvest(use, use->values[effect->places[0]], 1) != 0;
    case HX_DEED_TAKE:
        return state->bank != 0;
    case HX_DEED_LOSE:
    case HX_DEED_DISCARD:
        return hx_clan_count_resources(&state->clans[doer]) > 0;
    case HX_DEED_STEAL:
    case HX_DEED_GIVE:
        target = hx_use_find_clan(use, effect->target, doer);
        return target != HX_NOBODY && target != doer &&
               hx_clan_count_resources(&state->clans[effect->deed == HX_DEED_GIVE ? doer : target]) > 0;
    case HX_DEED_DRAW:
        return state->deck_size > 0;
    case HX_DEED_BUILD_ROAD:
    case HX_DEED_BUILD_SHIP:
    case HX_DEED_BUILD_SETTLEMENT:
    case HX_DEED_BUILD_CITY:
        return hx_state_can_place(use->rules, state, doer,
                                  HX_OWED_FREE_ROAD + effect->deed - HX_DEED_BUILD_ROAD);
    case HX_DEED_ROBBER:
        return TRUE;
    case HX_DEED_PRODUCE:
    case HX_DEED_PRODUCE_AT:
        return find_claims(use, effect, (guint) amount, claims);
    case HX_DEED_ADD:
    case HX_DEED_SUBTRACT:
    case HX_DEED_SET:
        return count_tokens_after(use, effect->deed, doer, (guint) amount) !=
               SLOT(use->rules, state)->tokens[use->entry->rule][doer];
    default:
        return effect->deed >= HX_DEED_REROLL ? would_change_moment(use, effect->deed)
                                              : would_change_board(use, effect);
    }
}

static void change_board(const HxUse *use, HxState *state, const HxEffect *effect, guint doer,
                         HxEvents *events)
{
    const HxRules *rules = use->rules;
    HxPlace place = use->values[effect->places[0]], other = use->values[effect->places[1]];
    guint index = hx_place_index(place), kind = hx_use_get_kind(use, effect->kind);

    if (effect->deed == HX_DEED_BANISH) {
        HX_REPORT(events, &event_banish, doer, .art = "robber", .from = state->robber,
                  .place = HX_PLACE_FRAME);
        hx_state_move_robber(rules, state, HX_PLACE_NONE);
    } else if (effect->deed == HX_DEED_SWAP) {
        guint8 number = state->tiles[index].number;

        state->tiles[index].number = state->tiles[hx_place_index(other)].number;
        state->tiles[hx_place_index(other)].number = number;
        hx_state_derive_yields(rules, state);
        HX_REPORT(events, &event_swap, doer, .place = place);
    } else if (effect->deed == HX_DEED_TURN) {
        state->tiles[index].terrain = kind;
        hx_state_derive_yields(rules, state);
        HX_REPORT(events, &event_turn, doer, .place = place);
    } else if (effect->deed == HX_DEED_PORT) {
        state->ports[state->n_ports].edge = index;
        state->ports[state->n_ports++].kind = kind;
        hx_state_derive_rates(rules, state);
        state->unjudged = TRUE;
        HX_REPORT(events, &event_port, doer, .place = place, .what = kind, .art = "port");
    } else {
        guint owner;
        HxPiece piece = hx_state_get_piece(rules, state, place, &owner);
        gboolean stays = effect->deed == HX_DEED_REDUCE && hx_state_reduce(rules, state, place);

        if (effect->deed == HX_DEED_REMOVE)
            hx_state_remove(rules, state, place);
        HX_REPORT(events, stays ? &event_reduce : &event_remove, owner, .place = place, .what = piece);
    }
}

static void change_moment(const HxUse *use, HxState *state, HxFrame *moment, HxDeed deed, HxEvents *events)
{
    HxHouseSlot *slot = SLOT(use->rules, state);

    if (deed == HX_DEED_SKIP_THEFT) {
        for (int i = find_theft(use); i + 1 < slot->n_held; i++)
            slot->held[i] = slot->held[i + 1];
        slot->held[--slot->n_held] = (HxDecision){0};
        moment->n_held--;
        return;
    }
    moment->flags |= get_flag(deed);
    if (deed == HX_DEED_REROLL) {
        slot->rerolls++;
        HX_REPORT(events, &event_reroll, HX_NOBODY, .number = 0);
    }
}

/* The decision that an effect asks for. */
static HxDecision find_question(const HxUse *use, const HxEffect *effect, guint doer, guint amount)
{
    const HxState *state = use->state;
    guint held = hx_clan_count_resources(&state->clans[doer]);
    HxDecision question = {.clan = doer, .count = MIN(amount, held)};

    if (effect->deed == HX_DEED_STEAL || effect->deed == HX_DEED_GIVE)
        question.other = hx_use_find_clan(use, effect->target, doer);
    switch (effect->deed) {
    case HX_DEED_TAKE:
        return (HxDecision){
            .kind = HX_OWED_TAKE, .clan = doer, .count = MIN(amount, hx_cards_total(state->bank))};
    case HX_DEED_DISCARD:
        question.kind = HX_OWED_DISCARD;
        return question;
    case HX_DEED_STEAL:
        question.kind = HX_OWED_STEAL_FROM;
        question.count = MIN(amount, hx_clan_count_resources(&state->clans[question.other]));
        return question;
    case HX_DEED_GIVE:
        question.kind = hx_rules_index_decision(use->rules, &hx_decision_give);
        return question;
    case HX_DEED_DRAW:
        return (HxDecision){
            .kind = hx_rules_index_decision(use->rules, &hx_decision_draw), .clan = doer, .count = 1};
    case HX_DEED_ROBBER:
        return (HxDecision){.kind = HX_OWED_ROBBER, .clan = doer, .count = 1};
    default:
        return (HxDecision){
            .kind = HX_OWED_FREE_ROAD + effect->deed - HX_DEED_BUILD_ROAD, .clan = doer, .count = 1};
    }
}

void hx_effect_apply(const HxUse *use, HxState *state, HxFrame *moment, const HxEffect *effect, guint doer,
                     HxEvents *events)
{
    HxDeed deed = effect->deed;
    guint amount = (guint) hx_use_get_amount(use, &effect->amount, doer),
          kind = hx_use_get_kind(use, effect->kind);
    HxPlace place = use->values[effect->places[0]];

    if (deed >= HX_DEED_ADD && deed <= HX_DEED_SET) {
        const HxCompiled *rule = use->entry->compiled->rule;
        guint count = count_tokens_after(use, deed, doer, amount);

        hx_tokens_set(use, state, doer, count);
        HX_REPORT(events, &hx_event_tokens, doer, .title = rule->tokens,
                  .art = hx_house_get_token_art(&rule->mechanic, use->rules), .number = count);
    } else if (deed == HX_DEED_GAIN || deed == HX_DEED_GAIN_AT) {
        hx_state_grant(state, doer,
                       deed == HX_DEED_GAIN ? hx_cards_of(kind, MIN(amount, MAX_CARDS))
                                            : find_harvest(use, place, amount),
                       events);
    } else if (deed == HX_DEED_LOSE) {
        HxCards lost = hx_cards_of(kind, MIN(amount, hx_cards_get(state->clans[doer].hand, kind)));

        hx_state_pay(state, doer, lost);
        HX_REPORT(events, lost != 0 ? &hx_event_lose : &hx_event_lose_nothing, doer, .lost = lost,
                  .what = kind);
    } else if (deed == HX_DEED_PRODUCE || deed == HX_DEED_PRODUCE_AT) {
        HxCards claims[HX_MAX_CLANS];

        find_claims(use, effect, amount, claims);
        hx_state_pay_claims(use->rules, state, claims,
                            deed == HX_DEED_PRODUCE ? amount : state->tiles[hx_place_index(place)].number,
                            events);
    } else if (deed >= HX_DEED_REROLL) {
        change_moment(use, state, moment, deed, events);
    } else if (deed >= HX_DEED_BANISH) {
        change_board(use, state, effect, doer, events);
    } else {
        hx_state_owe(state, find_question(use, effect, doer, amount));
    }
}
