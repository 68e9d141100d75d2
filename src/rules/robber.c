/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What follows a 7 or a knight: discards, the robber and the theft. */
#include "rules/engine.h"

static gboolean has_cards(const HxRules *rules, const HxState *state, const HxDecision *decision)
{
    return state->clans[decision->clan].hand != 0;
}

const HxDecisionKind hx_decision_discard = {
    .name = "discard",
    .prompt = {NN_("{clan}, discard {number} card.", "{clan}, discard {number} cards.")},
    .is_easy = has_cards,
};

static const HxRefusal *check_discard(const HxRules *rules, const HxState *state, const HxMove *move)
{
    return hx_cards_get(state->clans[move->clan].hand, move->arg[0]) ? NULL : &hx_refusal_no_card;
}

static HxMove *list_discards(const HxRules *rules, const HxState *state, guint clan, HxMove *out)
{
    return hx_list_kinds(&hx_verb_discard, clan, state->clans[clan].hand, out);
}

static void apply_discard(const HxRules *rules, HxState *state, HxMove *move, HxEvents *events)
{
    hx_state_answer(state);
    hx_state_pay(state, move->clan, hx_cards_of(move->arg[0], 1));
    HX_REPORT(events, &hx_event_discard, move->clan, .lost = hx_cards_of(move->arg[0], 1));
}

const HxVerb hx_verb_discard = {
    .name = "discard",
    /* Translators: a button that returns a resource card to the bank after a 7. */
    .label = N_("Discard card"),
    .args = {HX_ARG_RESOURCE},
    .answers = {&hx_decision_discard},
    .check = check_discard,
    .list = list_discards,
    .apply = apply_discard,
};

static gboolean has_free_range(const HxRules *rules, const HxState *state, const HxDecision *decision)
{
    guint64 land = rules->board->land_hexes.word[0];

    return !rules->with.limit_robber[0] && land & (land - 1);
}

const HxDecisionKind hx_decision_robber = {
    .name = "robber",
    .prompt = {.one = N_("{clan}, move the robber.")},
    .may_be_of_seat = TRUE,
    .is_easy = has_free_range,
};

static inline void find_other_land(const HxRules *rules, const HxState *state, HxBits *hexes)
{
    for (guint i = 0; i < rules->board->hex_words; i++)
        hexes->word[i] = rules->board->land_hexes.word[i];
    if (hx_place_kind(state->robber) == HX_PLACE_HEX)
        hx_bits_remove(hexes, hx_place_index(state->robber));
}

static const HxRefusal *check_robber(const HxRules *rules, const HxState *state, const HxMove *move)
{
    guint hex = hx_place_index(move->arg[0]);
    HxBits hexes = {0};

    find_other_land(rules, state, &hexes);
    if (!hx_bits_has(&hexes, hex))
        return move->arg[0] == state->robber ? &hx_refusal_must_move : &hx_refusal_needs_land;
    HX_HOOK_FOREACH(each, rules, limit_robber) {
        const HxRefusal *refusal = (*each)->limit_robber(rules, state, move->clan, &hexes);

        if (!hx_bits_has(&hexes, hex))
            return refusal;
    }
    return NULL;
}

static HxMove *list_robber(const HxRules *rules, const HxState *state, guint clan, HxMove *out)
{
    HxBits hexes = {0};

    find_other_land(rules, state, &hexes);
    HX_HOOK_FOREACH(each, rules, limit_robber)
        (*each)->limit_robber(rules, state, clan, &hexes);
    return hx_list_places(&hx_verb_robber, clan, HX_PLACE_HEX, &hexes, rules->board->hex_words, out);
}

void hx_state_begin_theft(HxState *state, HxPlace place)
{
    if (place == HX_PLACE_FRAME) {
        hx_state_drop_owed(state, 0);
        return;
    }
    state->owed[0].kind = HX_OWED_STEAL;
    state->owed[0].place = place;
}

static void apply_robber(const HxRules *rules, HxState *state, HxMove *move, HxEvents *events)
{
    HX_REPORT(events, &hx_event_robber, move->clan, .art = "robber", .from = state->robber,
              .place = move->arg[0]);
    hx_state_move_robber(rules, state, move->arg[0]);
    hx_state_begin_theft(state, move->arg[0]);
    if (hx_rules_watch(rules, HX_MOMENT_ROBBER) && hx_place_kind(move->arg[0]) == HX_PLACE_HEX)
        hx_state_tell(rules, state, HX_MOMENT_ROBBER, state->owed[0].clan, HX_NOBODY, move->arg[0]);
}

const HxVerb hx_verb_robber = {
    .name = "robber",
    .label = N_("Move the robber"),
    .art = "robber",
    .args = {HX_ARG_PLACE},
    .places = HX_PLACE_HEX,
    .answers = {&hx_decision_robber},
    .check = check_robber,
    .list = list_robber,
    .apply = apply_robber,
};

/* A bit for each clan with a building at a port, or with a ship at a sea hex. */
G_GNUC_NO_INLINE static guint64 find_seafarers(const HxRules *rules, const HxState *state, HxPlace place)
{
    guint index = hx_place_index(place), clan;
    gboolean is_hex = hx_place_kind(place) == HX_PLACE_HEX;
    guint64 clans = 0;

    for (guint i = 0; i < (is_hex ? 6 : 2); i++) {
        HxPlace beside = is_hex ? hx_edge_place(rules->board->hexes[index].edge[i])
                                : hx_corner_place(rules->board->edges[index].corner[i]);

        if (hx_state_get_piece(rules, state, beside, &clan) > HX_ROAD)
            clans |= 1U << clan;
    }
    return clans;
}

const HxRefusal *hx_state_check_shields(const HxRules *rules, const HxState *state, guint clan, HxPlace place)
{
    HX_HOOK_FOREACH(each, rules, shield) {
        for (guint64 rest = find_seafarers(rules, state, place); rest;) {
            const HxRefusal *refusal = (*each)->shield(rules, state, clan, hx_word_pop(&rest));

            if (refusal)
                return refusal;
        }
    }
    return NULL;
}

static inline guint64 find_neighbours(const HxRules *rules, const HxState *state, HxPlace place)
{
    guint64 clans = 0;
    int share;

    if (hx_place_kind(place) != HX_PLACE_HEX || state->tiles[hx_place_index(place)].terrain == HX_SEA)
        return find_seafarers(rules, state, place);
    for (guint32 shares = state->shares[hx_place_index(place)]; shares;)
        clans |= 1U << hx_shares_pop(&shares, &share);
    return clans;
}

static guint64 find_victims(const HxRules *rules, const HxState *state, const HxDecision *theft)
{
    guint64 victims =
        theft->place ? find_neighbours(rules, state, theft->place) : (guint64) 1 << theft->other;

    if (!theft->of_seat)
        victims &= ~((guint64) 1 << theft->clan);
    for (guint64 rest = victims; rest;) {
        guint clan = hx_word_pop(&rest);

        if (!state->clans[clan].hand && !state->clans[clan].covered_resources)
            victims &= ~((guint64) 1 << clan);
    }
    return victims;
}

gboolean hx_state_has_victim(const HxRules *rules, const HxState *state, const HxDecision *theft)
{
    return find_victims(rules, state, theft) != 0;
}

static gboolean has_only_own_victims(const HxRules *rules, const HxState *state, const HxDecision *theft)
{
    if (rules->traits.clans_per_seat == 1)
        return FALSE;
    for (guint64 rest = find_victims(rules, state, theft); rest;) {
        if (rules->seat_of[hx_word_pop(&rest)] != rules->seat_of[theft->clan])
            return FALSE;
    }
    return TRUE;
}

const HxDecisionKind hx_decision_steal = {
    .name = "steal",
    .prompt = {.one = N_("{clan}, choose whom to rob.")},
    .places = HX_PLACE_HEX | HX_PLACE_EDGE,
    .may_be_of_seat = TRUE,
    .may_pass = has_only_own_victims,
};

const HxDecisionKind hx_decision_steal_from = {
    .name = "steal-from",
    .prompt = {NN_("{clan}, steal {number} card from {other}.",
                   "{clan}, steal {number} cards from {other}.")},
    .has_other = TRUE,
};

static const HxRefusal *check_steal(const HxRules *rules, const HxState *state, const HxMove *move)
{
    if (!(find_victims(rules, state, &state->owed[0]) >> move->arg[0] & 1))
        return &hx_refusal_no_victim;
    return move->chance && !hx_cards_get(state->clans[move->arg[0]].hand, move->chance - 1)
               ? &hx_refusal_chance
               : NULL;
}

static HxMove *list_steals(const HxRules *rules, const HxState *state, guint clan, HxMove *out)
{
    return hx_list_word(&hx_verb_steal, clan, 0, find_victims(rules, state, &state->owed[0]), out);
}

static void apply_steal(const HxRules *rules, HxState *state, HxMove *move, HxEvents *events)
{
    HxDecision theft = state->owed[0];
    HxClan *victim = &state->clans[move->arg[0]];
    guint32 luck = hx_state_draw(state, HX_STREAM_THEFT);

    hx_state_answer(state);
    /* In a view there is no card to see. */
    if (!victim->hand)
        return;
    if (!move->chance)
        move->chance = 1 + hx_cards_pick(victim->hand, luck);
    state->in_transit = hx_cards_of(move->chance - 1, 1);
    victim->hand -= state->in_transit;
    hx_state_tell(rules, state, HX_MOMENT_ROBBED, move->arg[0], theft.of_seat ? HX_NOBODY : theft.clan,
                  HX_PLACE_NONE);
    HX_HOOK_FOREACH(each, rules, stolen) {
        if ((*each)->stolen(rules, state, &theft, move->arg[0], events))
            return;
    }
    HX_REPORT_BETWEEN(events, &hx_event_steal, theft.clan, move->arg[0], .gained = state->in_transit,
                      .what = move->chance - 1);
    state->clans[theft.clan].hand += state->in_transit;
    state->in_transit = 0;
}

const HxVerb hx_verb_steal = {
    .name = "steal",
    /* Translators: a button that steals a card from a player. */
    .label = N_("Rob"),
    .art = "robber",
    .args = {HX_ARG_CLAN},
    .chance = HX_CHANCE_RESOURCE,
    .answers = {&hx_decision_steal, &hx_decision_steal_from},
    .check = check_steal,
    .list = list_steals,
    .apply = apply_steal,
};
