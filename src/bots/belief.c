/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "bots/belief.h"

#include "bots/economy.h"

HxRandom hx_belief_seed_random(const HxRules *rules, const HxState *view, guint64 seed)
{
    guint64 hash = hx_random_mix(seed) + view->turns;

    hash = hx_random_mix(hash) +
           ((guint64) view->robber << 32 | (guint64) view->pirate << 16 | hx_stage_hash(view->stage));
    for (guint i = 0; i < rules->board->edge_words; i++)
        hash = hx_random_mix(hash) + view->linked.word[i];
    for (guint i = 0; i < rules->board->corner_words; i++)
        hash = hx_random_mix(hash) + view->built.word[i];
    for (guint i = 0; i < rules->n_clans; i++)
        hash = hx_random_mix(hash) + hx_clan_count_resources(&view->clans[i]);
    return hx_random_new(hash);
}

/* How many of each resource the clan is expected to hold: what was counted, and the rest as it produces. */
static void expect_hand(const HxRules *rules, const HxState *view, const HxBelief *belief, guint clan,
                        float *expected)
{
    HxCards income = hx_economy_of(rules, view, clan).income;
    float size = view->clans[clan].covered_resources, counted = 0, produced = 0;

    for (guint i = 0; i < HX_N_RESOURCES; i++) {
        expected[i] = belief ? belief->held[clan][i] : 0;
        counted += expected[i];
        produced += (float) hx_cards_get(income, i) + 1;
    }
    for (guint i = 0; i < HX_N_RESOURCES; i++) {
        if (counted > size)
            expected[i] *= size / counted;
        else
            expected[i] += (size - counted) * ((float) hx_cards_get(income, i) + 1) / produced;
    }
}

/* Evenly spaced draws, so that a card known for certain is always there. */
static HxCards draw_hand(const float *expected, guint size, HxRandom *random)
{
    float mark = 0.01F + 0.98F * hx_random_fraction(random), passed = expected[0];
    guint kind = 0;
    HxCards hand = 0;

    for (guint i = 0; i < size; i++) {
        while (kind + 1 < HX_N_RESOURCES && passed <= mark + (float) i)
            passed += expected[++kind];
        hand += hx_cards_of(kind, 1);
    }
    return hand;
}

static gboolean guess_tiles(const HxRules *rules, HxState *state, HxRandom *random)
{
    static const guint8 middling[] = {4, 5, 9, 10};
    gboolean guessed = FALSE;

    for (guint hex = 0; hex < rules->board->n_hexes; hex++) {
        HxTile *tile = &state->tiles[hex];

        if (tile->hidden & HX_TILE_FACE_DOWN)
            tile->terrain = (guint8) hx_random_below(random, HX_GOLD + 1);
        if (tile->hidden & HX_DISC_FACE_DOWN && tile->terrain <= HX_GOLD)
            tile->number = middling[hx_random_below(random, G_N_ELEMENTS(middling))];
        guessed |= tile->hidden != 0;
    }
    return guessed;
}

void hx_belief_sample_state(const HxRules *rules, const HxState *view, const HxBelief *belief,
                            HxRandom *random, HxState *state)
{
    HxCards held = 0;

    *state = *view;
    if (guess_tiles(rules, state, random))
        hx_state_derive(rules, state);

    for (guint i = 0; i < rules->n_clans; i++) {
        HxClan *clan = &state->clans[i];
        float expected[HX_N_RESOURCES];

        if (clan->covered_resources) {
            expect_hand(rules, view, belief, i, expected);
            clan->hand += draw_hand(expected, clan->covered_resources, random);
            clan->covered_resources = 0;
        }
        held += clan->hand;
    }

    /* The bank's counts would give the hands away, so all that is kept is whether it can pay. */
    state->deck_size = view->deck_size;
    state->bank = hx_cards_missing(held, rules->full_bank);
    for (guint i = 0; i < HX_N_RESOURCES; i++) {
        if (!hx_cards_get(view->bank, i))
            state->bank &= ~hx_cards_of(i, 0xff);
        else if (!hx_cards_get(state->bank, i))
            state->bank += hx_cards_of(i, 1);
    }
}

/* A clan with the target would have won. */
static HxCard draw_card(HxCards unseen, gboolean may_be_point, HxRandom *random)
{
    float weights[HX_N_CARDS], total = 0, mark;
    HxCard drawn = HX_POINT;

    for (HxCard card = 0; card < HX_N_CARDS; card++) {
        weights[card] = (float) hx_cards_get(unseen, card);
        weights[card] *= card != HX_POINT ? 1 : may_be_point ? HX_POINT_CARDS_STAY : 0;
        total += weights[card];
    }
    mark = total * hx_random_fraction(random);
    for (HxCard card = 0; card < HX_N_CARDS && mark >= 0; card++) {
        drawn = weights[card] > 0 ? card : drawn;
        mark -= weights[card];
    }
    return drawn;
}

void hx_belief_sample_cards(const HxRules *rules, HxRandom *random, HxState *state)
{
    for (HxClan *clan = state->clans; clan < state->clans + rules->n_clans; clan++) {
        for (; clan->covered_cards; clan->covered_cards--) {
            HxCard card = draw_card(state->deck, clan->points + 1U < rules->target, random);

            state->deck -= hx_cards_of(card, 1);
            clan->cards += hx_cards_of(card, 1);
            clan->points += card == HX_POINT;
        }
    }
}

static float add_up(const float *held)
{
    float total = 0;

    for (guint i = 0; i < HX_N_RESOURCES; i++)
        total += held[i];
    return total;
}

/* A card that was not expected there corrects the count at the expense of the others. */
static void take_out(float *held, HxCards cards)
{
    float wanted = add_up(held) - (float) hx_cards_total(cards), left;

    for (guint i = 0; i < HX_N_RESOURCES; i++)
        held[i] = MAX(held[i] - (float) hx_cards_get(cards, i), 0);
    left = add_up(held);
    for (guint i = 0; left > wanted && left > 0 && i < HX_N_RESOURCES; i++)
        held[i] *= MAX(wanted, 0) / left;
}

static void pass_cards(HxBelief *self, guint from, guint to, HxCards cards)
{
    float unseen = (float) hx_cards_get(cards, HX_ANY);

    cards &= ~hx_cards_of(HX_ANY, 0xff);
    if (from != HX_NOBODY && cards)
        take_out(self->held[from], cards);
    for (guint i = 0; to != HX_NOBODY && i < HX_N_RESOURCES; i++)
        self->held[to][i] += (float) hx_cards_get(cards, i);

    if (from != HX_NOBODY && unseen > 0) {
        float total = add_up(self->held[from]);

        for (guint i = 0; i < HX_N_RESOURCES; i++) {
            float share = self->held[from][i] * unseen / MAX(total, unseen);

            self->held[from][i] -= share;
            if (to != HX_NOBODY)
                self->held[to][i] += share;
        }
    }
}

void hx_belief_observe(HxBelief *self, const HxRules *rules, guint seat, const HxEvents *events)
{
    for (const HxEvent *event = events->at; event < events->at + events->n; event++) {
        HxEvent seen;

        if (event->kind->flow == HX_FLOW_NONE || event->kind->flow == HX_FLOW_BLOCKED)
            continue;
        seen = hx_event_view(rules, event, seat);
        pass_cards(self, seen.clan, seen.other, seen.lost);
        pass_cards(self, seen.other, seen.clan, seen.gained);
    }
}
