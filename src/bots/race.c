/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "bots/race.h"

#include "bots/belief.h"

/* The base game's awards come first in rules->awards. */
enum {
    ROUTE,
    ARMY,
    FIRST_OTHER_AWARD,
};

static guint measure_award(const HxRules *rules, const HxState *state, guint award, guint clan)
{
    return MIN(rules->awards[award]->measure(rules->awards[award], rules, state, clan), G_MAXUINT8);
}

static void measure_turn(HxRace *self, const HxRules *rules, const HxState *state, gboolean turn_is_over)
{
    self->turn.acting = self->turn.robber = HX_NOBODY;
    if (state->stage == HX_STAGE_SETUP) {
        /* The starting settlements that stand. */
        self->turn.setup_step =
            1 + state->setup_step - (hx_state_get_owed(rules, state) == &hx_decision_start_settlement);
        return;
    }
    if (turn_is_over) {
        self->turn.next = state->turn + 1U == rules->n_seats ? 0 : state->turn + 1;
        return;
    }
    self->turn.next = state->turn;
    self->turn.acting = state->stage != HX_STAGE_ROLL ? state->active : HX_NOBODY;
    for (const HxDecision *owed = state->owed; owed < state->owed + state->n_owed; owed++) {
        const HxDecisionKind *kind = rules->decisions[owed->kind];

        if (kind == &hx_decision_discard)
            self->turn.discards[owed->clan] = owed->count;
        else if (kind == &hx_decision_take)
            self->turn.picks[owed->clan] = owed->count;
        else if (kind == &hx_decision_robber)
            self->turn.robber = rules->seat_of[owed->clan];
    }
}

void hx_race_measure(HxRace *self, const HxRules *rules, const HxState *state, const HxLand *const *lands,
                     gboolean turn_is_over)
{
    memset(self, 0, sizeof *self);
    for (guint i = 0; i < rules->n_clans; i++) {
        const HxClan *clan = &state->clans[i];

        self->points.points[i] = clan->points;
        self->points.covered[i] = clan->covered_cards;
        self->points.unseen |= clan->covered_cards ? state->deck : 0;
        self->cards.cards[i] = clan->cards + clan->new_cards;
        self->cards.knights[i] = clan->knights;
        self->route.lengths[i][0] = clan->route;
        memcpy(self->route.lengths[i] + 1, lands[i]->route_with, HX_ROUTE_STEPS);
    }
    for (guint award = FIRST_OTHER_AWARD; rules->awards[award]; award++) {
        for (guint i = 0; i < rules->n_clans; i++)
            self->cards.other_awards = self->cards.other_awards * 65599 + 256 * state->holder[award] +
                                       measure_award(rules, state, award, i);
    }
    self->points.gone = state->gone;
    self->cards.holder = state->holder[ARMY];
    self->cards.deck_size = MIN(state->deck_size, 6);
    self->route.holder = state->holder[ROUTE];
    measure_turn(self, rules, state, turn_is_over);
}

HxRaceParts hx_race_compare(const HxRace *self, const HxRace *other)
{
    HxRaceParts parts = 0;

    if (self->points.gone != other->points.gone)
        return HX_RACE_ALL;
    if (memcmp(&self->points, &other->points, sizeof self->points) != 0)
        parts |= HX_RACE_POINTS | (self->points.unseen | other->points.unseen ? HX_RACE_CARDS : 0);
    if (memcmp(&self->cards, &other->cards, sizeof self->cards) != 0)
        parts |= HX_RACE_CARDS;
    if (memcmp(&self->route, &other->route, sizeof self->route) != 0)
        parts |= HX_RACE_ROUTE;
    if (memcmp(&self->turn, &other->turn, sizeof self->turn) != 0)
        parts |= HX_RACE_TURN | (!self->turn.setup_step != !other->turn.setup_step ? HX_RACE_POINTS : 0);
    return parts;
}

/* How many of a clan's covered cards are likely to be of that kind. */
static inline float guess_cards(const HxRace *self, guint clan, HxCard card)
{
    HxCards unseen = self->points.unseen;

    if (!self->points.covered[clan])
        return 0;
    return (float) self->points.covered[clan] * (float) hx_cards_get(unseen, card) *
           (card == HX_POINT ? HX_POINT_CARDS_STAY : 1) /
           ((float) hx_cards_total(unseen) +
            (HX_POINT_CARDS_STAY - 1) * (float) hx_cards_get(unseen, HX_POINT) + 0.001F);
}

static inline float count_to_go(const HxRace *self, const HxRules *rules, guint clan)
{
    float to_go = (float) rules->target - (float) self->points.points[clan];

    return to_go > 0 ? hx_greater(to_go - guess_cards(self, clan, HX_POINT), 1) : 0;
}

static inline guint get_partner(const HxRules *rules, guint clan)
{
    return rules->traits.clans_per_seat == 1 ? clan
           : clan < rules->n_seats           ? clan + rules->n_seats
                                             : clan - rules->n_seats;
}

static inline gboolean is_contender(const HxRace *self, const HxRules *rules, guint clan, guint other)
{
    return other != clan && !(self->points.gone >> rules->seat_of[other] & 1);
}

static void describe_points(const HxRace *self, const HxRules *rules, const HxState *state, guint clan,
                            const HxLand *land, gint16 *features)
{
    const guint8 *placed = state->clans[clan].n_pieces;
    guint buildings = placed[HX_SETTLEMENT] + placed[HX_CITY], partner = get_partner(rules, clan);
    guint to_build = hx_land_points_of(rules, buildings + land->n_fitting) - buildings - placed[HX_CITY];
    float values[HX_N_FEATURES], to_go = count_to_go(self, rules, clan), rival = 16;
    float paired = partner != clan, partner_to_go = count_to_go(self, rules, partner);

    for (guint seat = 0; seat < rules->n_seats; seat++) {
        if (is_contender(self, rules, rules->seat_of[clan], seat))
            rival = hx_lesser(rival, hx_greater(count_to_go(self, rules, seat),
                                                count_to_go(self, rules, get_partner(rules, seat))));
    }
    /* Past what training sees, a point keeps some worth without driving the evaluation to extremes. */
    values[HX_FEATURE_TO_GO] = (hx_lesser(to_go, 14) + hx_greater(to_go - 14, 0) * 0.25F) * (1.0F / 6);
    for (guint i = 0; i < 4; i++)
        values[HX_FEATURE_WITHIN + i] = hx_clamp((float) i + 1 - to_go, 0, 1);
    values[HX_FEATURE_CLOSENESS] = 3 / (2 + to_go);
    values[HX_FEATURE_LAST_STRETCH] = hx_greater(1 - to_go * (1.0F / 6), 0);
    values[HX_FEATURE_SHORTFALL] =
        state->stage == HX_STAGE_SETUP ? 0 : hx_clamp((to_go - (float) to_build) * (1.0F / 3), 0, 2);
    values[HX_FEATURE_RIVAL_TO_GO] = rival * 0.1F;
    values[HX_FEATURE_RIVAL_CLOSENESS] = 2 / (2 + rival);
    values[HX_FEATURE_LEAD] = hx_clamp((rival - to_go + 2) * 0.25F, 0, 1);
    values[HX_FEATURE_PARTNER_TO_GO] = paired * hx_lesser(partner_to_go, 14) * 0.1F;
    values[HX_FEATURE_PARTNER_CLOSENESS] = paired * 2 / (2 + partner_to_go);
    values[HX_FEATURE_BEHIND_PARTNER] = hx_clamp((to_go - partner_to_go) * 0.25F, 0, 2);
    values[HX_FEATURE_CROWD] = ((float) rules->n_clans - 4) * 0.5F;
    values[HX_FEATURE_NO_SEVENS] = !rules->traits.roll_odds[7];
    hx_features_store(features, values, HX_FEATURES_POINTS, HX_FEATURES_CARDS);
}

/* Adds to an award's four features. `best` is the greatest measure of any other clan. */
static inline void describe_award(float own, float best, float minimum, gboolean is_held, float *values)
{
    if (is_held) {
        float lead = hx_greater(own - best, 0);

        values[HX_AWARD_HELD] += 1;
        values[HX_AWARD_LEAD] += lead / (2 + lead);
    } else {
        float needed = hx_greater(best + 1, minimum) - own;

        values[HX_AWARD_CLOSENESS] += 4 / (3 + needed * needed);
    }
    values[HX_AWARD_MEASURE] += hx_lesser(own / (2 * minimum), 1.5F);
}

static void describe_cards(const HxRace *self, const HxRules *rules, const HxState *state, guint clan,
                           gint16 *features)
{
    float values[HX_N_FEATURES], minimum = (float) hx_award_largest_army.minimum;
    float best = 0, best_in_hand = minimum - 1, knights = 0;

    for (guint i = HX_FEATURES_CARDS; i < HX_FEATURES_ROUTE; i++)
        values[i] = 0;
    for (HxCard card = 0; card < HX_N_CARDS; card++) {
        float held = (float) hx_cards_get(self->cards.cards[clan], card) + guess_cards(self, clan, card);

        values[HX_FEATURE_CARDS + card] = hx_lesser(held, 5) * 0.5F;
        knights = card == HX_KNIGHT ? held : knights;
    }
    for (guint other = 0; other < rules->n_clans; other++) {
        guint in_hand = self->cards.knights[other] + hx_cards_get(self->cards.cards[other], HX_KNIGHT);

        if (!is_contender(self, rules, clan, other))
            continue;
        best = hx_greater(best, self->cards.knights[other]);
        best_in_hand = hx_greater(best_in_hand, (float) in_hand + guess_cards(self, other, HX_KNIGHT));
    }
    describe_award(self->cards.knights[clan], best, minimum, self->cards.holder == clan,
                   values + HX_FEATURE_ARMY);
    values[HX_FEATURE_HAS_KNIGHT] = hx_lesser(knights, 1) * 0.5F;
    values[HX_FEATURE_ARMY_IN_HAND] =
        hx_clamp(((float) self->cards.knights[clan] + knights - best_in_hand + 2) * 0.25F, 0, 1);
    values[HX_FEATURE_DECK] = (float) self->cards.deck_size * (1.0F / 6);

    for (guint award = FIRST_OTHER_AWARD; rules->awards[award]; award++) {
        best = 0;
        for (guint other = 0; other < rules->n_clans; other++) {
            if (is_contender(self, rules, clan, other))
                best = hx_greater(best, (float) measure_award(rules, state, award, other));
        }
        describe_award((float) measure_award(rules, state, award, clan), best,
                       (float) MAX(rules->awards[award]->minimum, 1), state->holder[award] == clan,
                       values + HX_FEATURE_OTHER_AWARDS);
    }
    hx_features_store(features, values, HX_FEATURES_CARDS, HX_FEATURES_ROUTE);
}

/* 1 if one more link gives a route of that length, and less the more it takes. */
static inline float rate_reach(const guint8 *lengths, guint needed)
{
    return (float) (4 * (lengths[1] >= needed) + 3 * (lengths[2] >= needed) + 3 * (lengths[3] >= needed)) *
           0.1F;
}

static void describe_route(const HxRace *self, const HxRules *rules, guint clan, gint16 *features)
{
    const guint8 *own = self->route.lengths[clan];
    guint minimum = hx_award_longest_route.minimum, partner = get_partner(rules, clan);
    guint best = 0, best_prospect = minimum;
    gboolean is_held = self->route.holder == clan;
    float values[HX_N_FEATURES], threat = 0;

    for (guint i = HX_FEATURES_ROUTE; i < HX_FEATURES_TURN; i++)
        values[i] = 0;
    for (guint other = 0; other < rules->n_clans; other++) {
        const guint8 *lengths = self->route.lengths[other];

        if (!is_contender(self, rules, clan, other))
            continue;
        best = MAX(best, lengths[0]);
        if (other == partner)
            continue;
        best_prospect = MAX(best_prospect, lengths[HX_ROUTE_STEPS]);
        threat = is_held ? hx_greater(threat, rate_reach(lengths, own[0] + 1U)) : 0;
    }
    describe_award(own[0], (float) best, (float) minimum, is_held, values + HX_FEATURE_ROUTE);
    values[HX_FEATURE_ROUTE_IN_REACH] = is_held ? 0 : rate_reach(own, MAX(best + 1, minimum));
    values[HX_FEATURE_ROUTE_THREAT] = threat;
    values[HX_FEATURE_ROUTE_PROSPECT] =
        hx_clamp(((float) own[HX_ROUTE_STEPS] - (float) best_prospect + 3) * (1.0F / 6), 0, 1);
    values[HX_FEATURE_PARTNER_ROUTE] = partner != clan && self->route.holder == partner;
    hx_features_store(features, values, HX_FEATURES_ROUTE, HX_FEATURES_TURN);
}

static void describe_turn(const HxRace *self, const HxRules *rules, guint clan, gint16 *features)
{
    guint seat = rules->seat_of[clan], next = self->turn.next;
    guint placed = self->turn.setup_step ? self->turn.setup_step - 1U : 2 * rules->n_clans;
    guint last_start = 2 * rules->n_clans - 1 - clan, next_start = placed <= clan ? clan : last_start;
    float values[HX_N_FEATURES];

    values[HX_FEATURE_WAIT] =
        (float) (seat >= next ? seat - next : seat + rules->n_seats - next) / (float) rules->n_seats;
    values[HX_FEATURE_ROLLS_NEXT] = seat == next ? 0.5F : 0;
    values[HX_FEATURE_ACTING] = seat == self->turn.acting;
    values[HX_FEATURE_MUST_DISCARD] = (float) MIN(self->turn.discards[clan], 10) * 0.25F;
    values[HX_FEATURE_MAY_ROB] = seat == self->turn.robber;
    values[HX_FEATURE_PICKS] = (float) MIN(self->turn.picks[clan], 6) * 0.5F;
    values[HX_FEATURE_STARTS_TO_COME] = (float) ((placed <= clan) + (placed <= last_start));
    values[HX_FEATURE_START_WAIT] = placed <= last_start ? (float) (next_start - placed) * 0.2F : 0;
    hx_features_store(features, values, HX_FEATURES_TURN, HX_N_FEATURES);
}

void hx_race_describe(const HxRace *self, const HxRules *rules, const HxState *state, guint clan,
                      const HxLand *land, HxRaceParts parts, gint16 *features)
{
    if (parts & HX_RACE_POINTS)
        describe_points(self, rules, state, clan, land, features);
    if (parts & HX_RACE_CARDS)
        describe_cards(self, rules, state, clan, features);
    if (parts & HX_RACE_ROUTE)
        describe_route(self, rules, clan, features);
    if (parts & HX_RACE_TURN)
        describe_turn(self, rules, clan, features);
}
