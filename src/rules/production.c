/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The dice, and the cards that the bank hands out. */
#include "rules/engine.h"

#define RESOURCES_ONLY HX_CARDS(0xff, 0xff, 0xff, 0xff, 0xff)

const HxDecisionKind hx_decision_take = {
    .name = "take",
    .prompt = {NN_("{clan}, take {number} card from the bank.",
                   "{clan}, take {number} cards from the bank.")},
};

/* `count` may be negative. */
static inline void add_yield(const HxRules *rules, HxState *state, guint clan, const HxTile *tile, int count)
{
    guint sum = hx_tile_get_sum(rules, state, tile), twin = rules->traits.also_produces[sum];
    HxCards cards = hx_cards_of(tile->yield, (gint64) count);

    if (!sum || tile->yield == HX_NO_RESOURCE)
        return;
    state->yields[sum][clan] += cards;
    if (twin)
        state->yields[twin][clan] += cards;
}

void hx_state_add_corner_yield(const HxRules *rules, HxState *state, guint clan, guint corner)
{
    const HxCorner *at = &rules->board->corners[corner];

    for (guint i = 0; i < at->n_hexes; i++) {
        state->shares[at->hex[i]] += 1U << 4 * clan;
        if (state->robber != hx_hex_place(at->hex[i]))
            add_yield(rules, state, clan, &state->tiles[at->hex[i]], 1);
    }
}

void hx_state_derive_yields(const HxRules *rules, HxState *state)
{
    for (HxTile *tile = state->tiles; tile < state->tiles + rules->board->n_hexes; tile++) {
        if (tile->terrain != HX_DESERT || !tile->number)
            tile->yield = tile->terrain <= HX_GOLD ? tile->terrain : HX_NO_RESOURCE;
    }
    memset(state->yields, 0, sizeof state->yields);
    memset(state->shares, 0, sizeof state->shares);
    HX_BITS_FOREACH(corner, &state->built, rules->board->corner_words) {
        guint clan = hx_state_get_builder(state, corner);

        if (hx_state_is_gone(state, rules->seat_of[clan]))
            continue;
        hx_state_add_corner_yield(rules, state, clan, corner);
        if (hx_bits_has(hx_clan_pieces(&state->clans[clan], HX_CITY), corner))
            hx_state_add_corner_yield(rules, state, clan, corner);
    }
}

static inline void add_hex_yield(const HxRules *rules, HxState *state, HxPlace place, int sign)
{
    guint hex = hx_place_index(place);

    for (guint32 shares = hx_place_kind(place) == HX_PLACE_HEX ? state->shares[hex] : 0; shares;) {
        int share;
        guint clan = hx_shares_pop(&shares, &share);

        add_yield(rules, state, clan, &state->tiles[hex], sign * share);
    }
}

void hx_state_move_robber(const HxRules *rules, HxState *state, HxPlace place)
{
    HxPlace from = state->robber;

    add_hex_yield(rules, state, from, 1);
    add_hex_yield(rules, state, place, -1);
    state->robber = place;
    if ((from | place) & HX_PLACE_EDGE)
        hx_state_derive_rates(rules, state);
}

static void owe_picks(HxState *state, guint clan, HxCards cards, HxEvents *events)
{
    guint count = hx_cards_get(cards, HX_ANY);

    if (!count)
        return;
    hx_state_owe(state, (HxDecision){.kind = HX_OWED_TAKE, .clan = clan, .count = count});
    HX_REPORT(events, &hx_event_gold, clan, .gained = hx_cards_of(HX_ANY, count));
}

void hx_state_grant(HxState *state, guint clan, HxCards cards, HxEvents *events)
{
    HxCards paid = cards - hx_cards_missing(state->bank, cards);

    hx_state_receive(state, clan, paid);
    if (paid)
        HX_REPORT(events, &hx_event_grant, clan, .gained = paid);
    owe_picks(state, clan, cards, events);
}

static void report_blocked(const HxRules *rules, const HxState *state, HxEvents *events)
{
    guint hex = hx_place_index(state->robber);
    const HxTile *tile;

    if (hx_place_kind(state->robber) != HX_PLACE_HEX)
        return;
    tile = &state->tiles[hex];
    if (tile->yield == HX_NO_RESOURCE || !hx_tile_was_rolled(rules, state, tile))
        return;
    for (guint32 shares = state->shares[hex]; shares;) {
        int share;
        guint clan = hx_shares_pop(&shares, &share);

        HX_REPORT(events, &hx_event_blocked, clan, .lost = hx_cards_of(tile->yield, share),
                  .place = state->robber);
    }
}

/* Cuts the claims down to what a short bank pays, and returns what goes unpaid. */
static HxCards ration(const HxRules *rules, HxCards bank, HxCards *claims)
{
    HxCards unpaid = 0;

    for (guint resource = 0; resource < HX_N_RESOURCES; resource++) {
        guint wanted = 0, left = hx_cards_get(bank, resource);

        for (guint clan = 0; clan < rules->n_clans; clan++)
            wanted += hx_cards_get(claims[clan], resource);
        for (guint clan = 0; clan < rules->n_clans && wanted > left; clan++) {
            guint claim = hx_cards_get(claims[clan], resource);
            guint cut = claim == wanted ? claim - left : claim;

            claims[clan] -= hx_cards_of(resource, cut);
            unpaid += hx_cards_of(resource, MIN(cut, G_MAXINT8 - hx_cards_get(unpaid, resource)));
        }
    }
    return unpaid;
}

void hx_state_pay_claims(const HxRules *rules, HxState *state, const HxCards wanted[HX_MAX_CLANS],
                         guint number, HxEvents *events)
{
    HxCards claims[HX_MAX_CLANS], unpaid;

    memcpy(claims, wanted, sizeof claims);
    unpaid = ration(rules, state->bank, claims);
    for (guint step = 0; step < rules->n_clans; step++) {
        guint clan = hx_state_clan_in_order(rules, state, step);
        HxCards paid = claims[clan] & RESOURCES_ONLY;

        hx_state_receive(state, clan, paid);
        if (paid)
            HX_REPORT(events, &hx_event_produce, clan, .gained = paid, .number = number);
        owe_picks(state, clan, claims[clan], events);
    }
    if (unpaid)
        HX_REPORT(events, &hx_event_bank_short, HX_NOBODY, .lost = unpaid);
}

G_GNUC_NO_INLINE static void produce_in_order(const HxRules *rules, HxState *state, guint sum,
                                              HxEvents *events)
{
    hx_state_pay_claims(rules, state, state->yields[sum], sum, events);
    if (events)
        report_blocked(rules, state, events);
}

static inline void produce(const HxRules *rules, HxState *state, guint sum, HxEvents *events)
{
    const HxCards *claims = state->yields[sum];
    HxCards total = 0;

    /* Clans that do not play claim nothing, and a fixed count unrolls. */
#pragma GCC unroll 6
    for (guint clan = 0; clan < HX_MAX_CLANS; clan++)
        total += claims[clan];
    /* Order only matters for events, for a short bank, and for gold, which the bank never covers. */
    if (events || total & HX_CARDS_GUARD || !hx_cards_cover(state->bank, total)) {
        produce_in_order(rules, state, sum, events);
        return;
    }
#pragma GCC unroll 6
    for (guint clan = 0; clan < HX_MAX_CLANS; clan++)
        state->clans[clan].hand += claims[clan];
    state->bank -= total;
}

G_GNUC_NO_INLINE static void wake_robber(const HxRules *rules, HxState *state, HxSkips skips)
{
    for (guint step = skips & HX_SKIP_DISCARDS ? rules->n_clans : 0; step < rules->n_clans; step++) {
        guint clan = hx_state_clan_in_order(rules, state, step);
        guint count = hx_cards_total(state->clans[clan].hand);

        if (count > rules->hand_limit)
            hx_state_owe(state, (HxDecision){.kind = HX_OWED_DISCARD, .clan = clan, .count = count / 2});
    }
    if (skips & HX_SKIP_ROBBER)
        return;
    hx_state_owe(state, (HxDecision){.kind = HX_OWED_ROBBER,
                                     .clan = state->turn,
                                     .count = 1,
                                     .of_seat = rules->traits.clans_per_seat > 1});
}

void hx_state_follow_roll(const HxRules *rules, HxState *state, HxSkips skips, HxEvents *events)
{
    if (hx_dice_sum(state->dice) == 7)
        wake_robber(rules, state, skips);
    else if (rules->traits.has_seasons && !(skips & HX_SKIP_PRODUCTION))
        produce_in_order(rules, state, hx_state_get_rolled(rules, state), events);
    else if (!(skips & HX_SKIP_PRODUCTION))
        produce(rules, state, hx_dice_sum(state->dice), events);
}

G_GNUC_NO_INLINE static void harvest(const HxRules *rules, HxState *state, guint clan, HxEvents *events)
{
    guint resource = hx_state_get_harvest(state);

    HX_REPORT(events, &hx_event_harvest, clan, .number = hx_harvest_number(resource), .what = resource);
    if (hx_rules_watch(rules, HX_MOMENT_ROLLED))
        hx_state_tell(rules, state, HX_MOMENT_ROLLED, state->turn, HX_NOBODY, HX_PLACE_NONE);
    else
        hx_state_follow_roll(rules, state, 0, events);
}

static const HxRefusal *check_roll(const HxRules *rules, const HxState *state, const HxMove *move)
{
    guint first = hx_dice_first(move->chance), second = hx_dice_second(move->chance);
    guint sides = rules->traits.die_sides;

    if (!move->chance)
        return NULL;
    if (first < 1 || first > sides || second > sides || (second > 0) != (rules->traits.n_dice > 1))
        return &hx_refusal_chance;
    HX_HOOK_FOREACH(each, rules, can_roll) {
        if (!(*each)->can_roll(rules, state, move->chance))
            return &hx_refusal_chance;
    }
    return NULL;
}

static inline guint throw_dice(const HxTraits *traits, guint32 luck)
{
    /* What the first die leaves of the luck throws the second. */
    guint64 scaled = (guint64) luck * traits->die_sides;

    return hx_dice(1 + (scaled >> 32),
                   traits->n_dice > 1 ? 1 + hx_luck_below((guint32) scaled, traits->die_sides) : 0);
}

static void apply_roll(const HxRules *rules, HxState *state, HxMove *move, HxEvents *events)
{
    guint32 luck = hx_state_draw(state, HX_STREAM_DICE);
    guint dice = move->chance, sum;

    if (rules->with.roll[0])
        dice = rules->with.roll[0]->roll(rules, state, dice, luck);
    else if (!dice)
        dice = throw_dice(&rules->traits, luck);
    sum = hx_dice_sum(dice);
    state->dice = move->chance = dice;
    state->stage = rules->traits.ordered_stages ? HX_STAGE_SWAP : HX_STAGE_BUILD;
    if (G_UNLIKELY(!dice)) {
        harvest(rules, state, move->clan, events);
        return;
    }
    HX_REPORT(events, &hx_event_roll, move->clan, .number = sum, .what = dice);
    if (hx_rules_watch(rules, HX_MOMENT_ROLLED))
        hx_state_tell(rules, state, HX_MOMENT_ROLLED, state->turn, HX_NOBODY, HX_PLACE_NONE);
    else if (sum == 7)
        wake_robber(rules, state, 0);
    else
        produce(rules, state, sum, events);
}

HX_LIST_ONE(list_roll, hx_verb_roll)

const HxVerb hx_verb_roll = {
    .name = "roll",
    .label = N_("Roll the dice"),
    .art = "action-roll",
    .chance = HX_CHANCE_DICE,
    .flags = HX_VERB_OF_SEAT,
    .stage = HX_STAGE_ROLL,
    .check = check_roll,
    .list = list_roll,
    .apply = apply_roll,
};

static const HxRefusal *check_take(const HxRules *rules, const HxState *state, const HxMove *move)
{
    return hx_cards_get(state->bank, move->arg[0]) ? NULL : &hx_refusal_bank_empty;
}

static HxMove *list_takes(const HxRules *rules, const HxState *state, guint clan, HxMove *out)
{
    return hx_list_kinds(&hx_verb_take, clan, state->bank, out);
}

static void apply_take(const HxRules *rules, HxState *state, HxMove *move, HxEvents *events)
{
    hx_state_answer(state);
    hx_state_receive(state, move->clan, hx_cards_of(move->arg[0], 1));
    HX_REPORT(events, &hx_event_pick, move->clan, .gained = hx_cards_of(move->arg[0], 1));
}

const HxVerb hx_verb_take = {
    .name = "take",
    /* Translators: a button that takes a resource card from the bank. */
    .label = N_("Take"),
    .args = {HX_ARG_RESOURCE},
    .answers = {&hx_decision_take},
    .check = check_take,
    .list = list_takes,
    .apply = apply_take,
};
