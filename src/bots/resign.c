/* SPDX-License-Identifier: GPL-3.0-or-later */
/* When a computer player can no longer reach the target, and gives up. */
#include "bots/bot.h"
#include "bots/land.h"

/* After this many turns of its own, a player stops counting on pieces or awards changing hands. */
#define PATIENCE 150
/* What it counts on until then, where the rules let pieces move or leave the board. */
#define LINKS_FROM_MOVING 4
#define SITES_FROM_REMOVAL 2

static gboolean has_verb_with(const HxRules *rules, HxVerbFlags flags)
{
    for (const HxVerb *const *verb = rules->verbs; *verb; verb++) {
        if ((*verb)->flags & flags)
            return TRUE;
    }
    return FALSE;
}

static guint count_in_deck(const HxState *view, HxCard card)
{
    return MIN(hx_cards_get(view->deck, card), view->deck_size);
}

static gboolean could_take(const HxRules *rules, const HxState *view, guint clan, guint index)
{
    const HxAward *award = rules->awards[index];
    const HxClan *own = &view->clans[clan];
    guint holder = view->holder[index];
    guint needed = holder == HX_NOBODY ? award->minimum : award->measure(award, rules, view, holder) + 1;

    if (award != &hx_award_largest_army)
        return TRUE;
    return own->knights + hx_cards_get(own->cards + own->new_cards, HX_KNIGHT) +
               count_in_deck(view, HX_KNIGHT) >=
           needed;
}

static guint count_award_points_left(const HxRules *rules, const HxState *view, guint seat)
{
    guint points = 0;

    for (guint i = 0; rules->awards[i]; i++) {
        gboolean possible = FALSE;

        if (view->holder[i] != HX_NOBODY && rules->seat_of[view->holder[i]] == seat)
            continue;
        for (guint clan = seat; clan < rules->n_clans; clan += rules->n_seats)
            possible |= could_take(rules, view, clan, i);
        points += possible ? rules->traits.award_points : 0;
    }
    return points;
}

static guint count_most_points(const HxChart *chart, const HxState *view, guint clan, gboolean patient)
{
    const HxRules *rules = chart->rules;
    const HxClan *own = &view->clans[clan];
    guint buildings = own->n_pieces[HX_SETTLEMENT] + own->n_pieces[HX_CITY];
    guint points = own->points - buildings - own->n_pieces[HX_CITY] + count_in_deck(view, HX_POINT);
    gboolean links_move = patient && has_verb_with(rules, HX_VERB_MOVES_PIECE | HX_VERB_REMOVES_PIECE);
    guint sites = hx_land_count_sites(chart, view, clan, links_move ? LINKS_FROM_MOVING : 0, !patient);

    if (patient && has_verb_with(rules, HX_VERB_REMOVES_PIECE))
        sites += SITES_FROM_REMOVAL;
    /* Without a building it earns no card, whatever land lies open. */
    if (buildings == 0 && !hx_cards_cover(own->hand, hx_verb_settlement.cost) && !patient)
        return own->points;

    points += hx_land_points_of(rules, buildings + sites);
    if (patient)
        points += count_award_points_left(rules, view, rules->seat_of[clan]);
    HX_HOOK_FOREACH(each, rules, points) {
        guint most = sites && (*each)->most_points ? (*each)->most_points(*each, rules) : 0;
        guint earned = (*each)->points(*each, rules, view, clan);

        points += most > earned ? most - earned : 0;
    }
    return points;
}

gboolean hx_bot_gives_up(const HxBot *self, const HxRules *rules, const HxState *view)
{
    gboolean patient = view->turns < PATIENCE * rules->n_seats;
    HxChart chart;

    /* A written rule may open a way that this reckoning does not know. */
    if (self->level == HX_LEVEL_RANDOM || rules->written[0] || view->stage != HX_STAGE_ROLL || view->n_owed ||
        view->turn != self->seat)
        return FALSE;
    hx_chart_init(&chart, rules);
    hx_chart_show(&chart, view);
    for (guint clan = self->seat; clan < rules->n_clans; clan += rules->n_seats) {
        if (count_most_points(&chart, view, clan, patient) < rules->target)
            return TRUE;
    }
    return FALSE;
}
