/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "model/statistics.h"

#include "model/sight.h"

#include <math.h>

/* Where the cards that come in and go out are counted; HX_N_COUNTS is nowhere. */
static const struct {
    HxCount in, out;
} counts_by_flow[] = {
    [HX_FLOW_NONE] = {HX_N_COUNTS, HX_N_COUNTS},
    [HX_FLOW_PRODUCED] = {HX_COUNT_PRODUCED, HX_N_COUNTS},
    [HX_FLOW_GRANTED] = {HX_COUNT_GRANTED, HX_N_COUNTS},
    [HX_FLOW_SPENT] = {HX_N_COUNTS, HX_COUNT_SPENT},
    [HX_FLOW_TRADED] = {HX_COUNT_TRADED_FOR, HX_COUNT_TRADED_AWAY},
    [HX_FLOW_STOLEN] = {HX_COUNT_STOLEN, HX_COUNT_ROBBED},
    [HX_FLOW_DISCARDED] = {HX_N_COUNTS, HX_COUNT_DISCARDED},
    [HX_FLOW_BLOCKED] = {HX_N_COUNTS, HX_COUNT_BLOCKED},
};

static void count_cards(HxStatistics *self, guint clan, HxFlow flow, HxCards gained, HxCards lost)
{
    if (clan == HX_NOBODY)
        return;
    if (counts_by_flow[flow].in != HX_N_COUNTS)
        self->clans[clan].cards[counts_by_flow[flow].in] += hx_cards_total(gained);
    if (counts_by_flow[flow].out != HX_N_COUNTS)
        self->clans[clan].cards[counts_by_flow[flow].out] += hx_cards_total(lost);
}

/* A roll moves neither buildings nor the robber, so the yields after it are those before it. */
static void count_roll(HxStatistics *self, const HxRules *rules, const HxState *state, guint rolled)
{
    self->n_rolls++;
    self->rolls[rolled]++;
    for (guint sum = 0; sum < G_N_ELEMENTS(self->rolls); sum++) {
        /* A harvest is certain. */
        double chance = rules->traits.has_seasons ? sum == rolled : rules->traits.roll_odds[sum] / 36.0;

        self->expected_rolls[sum] += chance;
        for (guint clan = 0; clan < rules->n_clans; clan++)
            self->clans[clan].expected += chance * hx_cards_total(state->yields[sum][clan]);
    }
    for (guint clan = 0; clan < rules->n_clans; clan++)
        self->clans[clan].earned += hx_cards_total(state->yields[rolled][clan]);
}

static void note_points(HxStatistics *self, const HxRules *rules, const HxState *state, gboolean with_secrets)
{
    for (guint clan = 0; clan < rules->n_clans; clan++) {
        double points = with_secrets ? state->clans[clan].points : hx_state_get_open_points(state, clan);

        g_array_append_val(self->clans[clan].points, points);
    }
}

typedef struct {
    HxStatistics *figures;
    const HxRules *rules;
    gboolean with_secrets;
} Counting;

static void count_move_cb(guint n_moves, const HxState *state, const HxEvents *events, gpointer data)
{
    const Counting *counting = data;
    HxStatistics *self = counting->figures;

    for (const HxEvent *event = events->at; event < events->at + events->n; event++) {
        count_cards(self, event->clan, event->kind->flow, event->gained, event->lost);
        count_cards(self, event->other, event->kind->flow, event->lost, event->gained);
        if (hx_event_is_roll(event))
            count_roll(self, counting->rules, state, event->number);
        else if (event->kind == &hx_event_turn)
            note_points(self, counting->rules, state, counting->with_secrets);
    }
}

HxStatistics *hx_statistics_new(const HxRecord *record, guint n_moves)
{
    g_return_val_if_fail(n_moves <= hx_record_get_length(record), NULL);

    const HxRules *rules = hx_record_get_rules(record);
    HxStatistics *self = g_new0(HxStatistics, 1);
    g_autofree HxState *state = g_new(HxState, 1);

    self->has_point_cards = rules->traits.open_cards || hx_record_ends_face_up(record);
    for (guint clan = 0; clan < rules->n_clans; clan++)
        self->clans[clan].points = g_array_new(FALSE, FALSE, sizeof(double));
    hx_record_get_state_at(record, 0, state);
    if (state->stage != HX_STAGE_SETUP)
        note_points(self, rules, state, self->has_point_cards);
    hx_record_replay(record, 0, n_moves, count_move_cb, &(Counting){self, rules, self->has_point_cards});
    hx_record_get_state_at(record, n_moves, state);
    note_points(self, rules, state, self->has_point_cards);
    return self;
}

void hx_statistics_free(HxStatistics *self)
{
    for (guint clan = 0; clan < HX_MAX_CLANS; clan++)
        g_clear_pointer(&self->clans[clan].points, g_array_unref);
    g_free(self);
}

/* The upper tail of the chi-squared distribution, which for whole degrees is a finite sum. */
static double get_chi_squared_tail(double value, guint degrees)
{
    double half = value / 2;
    double tail = degrees % 2 ? erfc(sqrt(half)) : exp(-half);

    for (guint done = 2 - degrees % 2; done < degrees; done += 2)
        tail += pow(half, done / 2.0) * exp(-half) / tgamma(done / 2.0 + 1);
    return MIN(tail, 1);
}

double hx_statistics_judge_dice(const HxStatistics *self)
{
    double chi_squared = 0;
    guint n_sums = 0;

    for (guint sum = 0; sum < G_N_ELEMENTS(self->rolls); sum++) {
        if (self->expected_rolls[sum] > 0) {
            chi_squared += pow(self->rolls[sum] - self->expected_rolls[sum], 2) / self->expected_rolls[sum];
            n_sums++;
        }
    }
    return n_sums < 2 ? 1 : get_chi_squared_tail(chi_squared, n_sums - 1);
}
