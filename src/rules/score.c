/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Awards, points and victory. */
#include "rules/engine.h"

static guint measure_route(const HxAward *self, const HxRules *rules, const HxState *state, guint clan)
{
    return state->clans[clan].route;
}

static guint measure_army(const HxAward *self, const HxRules *rules, const HxState *state, guint clan)
{
    return state->clans[clan].knights;
}

const HxAward hx_award_longest_route = {"longest-route", N_("Longest Route"), "award-longest-route", 5,
                                        measure_route};
const HxAward hx_award_largest_army = {"largest-army", N_("Largest Army"), "award-largest-army", 3,
                                       measure_army};

static guint find_holder(const HxRules *rules, const HxState *state, const HxAward *award, guint holder)
{
    guint best = award->minimum;
    guint64 leaders = 0;

    for (guint clan = 0; clan < rules->n_clans; clan++) {
        guint measure = award->measure(award, rules, state, clan);

        if (measure < best || hx_state_is_gone(state, rules->seat_of[clan]))
            continue;
        leaders = (measure == best ? leaders : 0) | 1U << clan;
        best = measure;
    }
    if (holder != HX_NOBODY && leaders >> holder & 1)
        return holder;
    return leaders && !(leaders & (leaders - 1)) ? hx_word_pop(&leaders) : HX_NOBODY;
}

static void judge_awards(const HxRules *rules, HxState *state, HxEvents *events)
{
    for (guint i = 0; i < HX_MAX_AWARDS && rules->awards[i]; i++) {
        const HxAward *award = rules->awards[i];
        guint former = state->holder[i];
        guint holder = state->holder[i] = find_holder(rules, state, award, former);

        if (holder != former && holder != HX_NOBODY)
            HX_REPORT_BETWEEN(events, &hx_event_award, holder, former, .title = award->title,
                              .art = award->art, .what = i);
        else if (holder != former)
            HX_REPORT(events, &hx_event_award_lost, former, .title = award->title, .art = award->art,
                      .what = i);
    }
}

static inline guint count_point_cards(const HxClan *clan)
{
    return hx_cards_get(clan->cards + clan->new_cards, HX_POINT);
}

void hx_state_derive_points(const HxRules *rules, HxState *state)
{
    for (guint index = 0; index < rules->n_clans; index++) {
        HxClan *clan = &state->clans[index];

        clan->points = clan->n_pieces[HX_SETTLEMENT] + 2 * clan->n_pieces[HX_CITY] + count_point_cards(clan);
        HX_HOOK_FOREACH(each, rules, points)
            clan->points += (*each)->points(*each, rules, state, index);
    }
    for (guint i = 0; i < HX_MAX_AWARDS && rules->awards[i]; i++) {
        if (state->holder[i] == HX_NOBODY)
            continue;
        for (guint clan = rules->seat_of[state->holder[i]]; clan < rules->n_clans; clan += rules->n_seats)
            state->clans[clan].points += rules->traits.award_points;
    }
}

guint hx_state_get_open_points(const HxState *state, guint clan)
{
    return state->clans[clan].points - count_point_cards(&state->clans[clan]);
}

gboolean hx_state_has_target(const HxRules *rules, const HxState *state, guint seat)
{
    for (guint clan = seat; clan < rules->n_clans; clan += rules->n_seats) {
        if (state->clans[clan].points < rules->target)
            return FALSE;
    }
    return !hx_state_is_gone(state, seat);
}

static guint find_winner(const HxRules *rules, const HxState *state)
{
    guint64 present = ((1U << rules->n_seats) - 1) & ~state->gone;

    if (!(present & (present - 1)))
        return hx_word_pop(&present);
    if (state->stage == HX_STAGE_SETUP || state->stage == HX_STAGE_SPECIAL)
        return HX_NOBODY;
    if (hx_state_has_target(rules, state, state->active))
        return state->active;
    for (guint seat = 0; seat < rules->n_seats && rules->traits.wins_off_turn; seat++) {
        if (hx_state_has_target(rules, state, seat))
            return seat;
    }
    return HX_NOBODY;
}

void hx_state_judge_awards(const HxRules *rules, HxState *state, HxEvents *events)
{
    state->unjudged = FALSE;
    judge_awards(rules, state, events);
    hx_state_derive_points(rules, state);
}

void hx_state_judge(const HxRules *rules, HxState *state, HxEvents *events)
{
    hx_state_judge_awards(rules, state, events);
    hx_state_judge_victory(rules, state, events);
}

void hx_state_judge_victory(const HxRules *rules, HxState *state, HxEvents *events)
{
    if (state->stage == HX_STAGE_OVER)
        return;
    state->winner = find_winner(rules, state);
    if (state->winner == HX_NOBODY)
        return;

    state->stage = HX_STAGE_OVER;
    state->active = state->turn;
    state->setup_step = 0;
    state->bank += state->in_transit;
    state->in_transit = 0;
    while (state->n_owed)
        hx_state_drop_owed(state, 0);
    HX_REPORT(events, &hx_event_win, state->winner, .number = 0);
}
