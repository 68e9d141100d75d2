/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The coach's reasons from points and awards. */
#include "bots/coach-private.h"

/* An award that is farther off than this is a weak reason, and a lead that was safer is none. */
#define CLOSE 2

/* A seat is as far as its clan that lags. */
static guint get_standing(const HxLesson *self, guint seat)
{
    guint least = G_MAXUINT;

    for (guint clan = seat; clan < self->rules->n_clans; clan += self->rules->n_seats)
        least = MIN(least, self->view->clans[clan].points);
    return hx_state_is_gone(self->view, seat) ? 0 : least;
}

gboolean hx_lesson_leads(const HxLesson *self, guint clan)
{
    guint own = self->rules->seat_of[clan];

    for (guint seat = 0; seat < self->rules->n_seats; seat++) {
        if (seat != own && get_standing(self, seat) >= get_standing(self, own))
            return FALSE;
    }
    return TRUE;
}

static void compare_points(HxLesson *self, guint clan)
{
    const HxRules *rules = self->rules;
    guint before = self->before->clans[clan].points, after = self->after->clans[clan].points;
    guint partner = (clan + rules->n_seats) % rules->n_clans;

    if (!hx_lesson_is_own(self, clan) && after < before)
        hx_lesson_add(self, (HxReason){.kind = HX_REASON_SETS_BACK, .clan = clan, .number = after});
    if (!hx_lesson_is_own(self, clan) || after <= before || self->view->stage == HX_STAGE_SETUP)
        return;
    hx_lesson_add(
        self, (HxReason){.kind = HX_REASON_POINTS, .clan = clan, .number = after, .total = rules->target});
    if (before < self->before->clans[partner].points && self->after->stage != HX_STAGE_OVER)
        hx_lesson_add(self, (HxReason){.kind = HX_REASON_LAGS, .clan = clan});
}

static void compare_measures(HxLesson *self, guint index, guint clan)
{
    const HxRules *rules = self->rules;
    const HxAward *award = rules->awards[index];
    guint holder = self->after->holder[index], rivals = 0;
    guint before = award->measure(award, rules, self->before, clan);
    guint after = award->measure(award, rules, self->after, clan);
    HxReason reason = {.kind = HX_REASON_KEEPS_AWARD, .clan = clan, .number = after, .title = award->title};

    for (guint other = 0; other < rules->n_clans; other++) {
        if (!hx_lesson_is_own(self, other) && !hx_state_is_gone(self->view, rules->seat_of[other]))
            rivals = MAX(rivals, award->measure(award, rules, self->after, other));
    }
    if (after <= before)
        return;
    if (holder == clan && before <= rivals + CLOSE) {
        reason.total = rivals;
        hx_lesson_add(self, reason);
    } else if (holder == HX_NOBODY || !hx_lesson_is_own(self, holder)) {
        reason.total = MAX(award->minimum, rivals + 1);
        reason.kind = after + CLOSE >= reason.total ? HX_REASON_NEARS_AWARD : HX_REASON_FAR_AWARD;
        if (after < reason.total &&
            (reason.kind == HX_REASON_NEARS_AWARD || award != &hx_award_longest_route))
            hx_lesson_add(self, reason);
    }
}

static void compare_award(HxLesson *self, guint index)
{
    guint former = self->before->holder[index], holder = self->after->holder[index];
    gboolean was_own = former != HX_NOBODY && hx_lesson_is_own(self, former);

    if (holder != HX_NOBODY && hx_lesson_is_own(self, holder) && !was_own) {
        hx_lesson_add(self, (HxReason){.kind = HX_REASON_AWARD,
                                       .clan = holder,
                                       .other = former,
                                       .title = self->rules->awards[index]->title});
        return;
    }
    for (guint clan = self->seat; clan < self->rules->n_clans; clan += self->rules->n_seats)
        compare_measures(self, index, clan);
}

void hx_lesson_compare_scores(HxLesson *self)
{
    for (guint clan = 0; clan < self->rules->n_clans; clan++)
        compare_points(self, clan);
    for (guint i = 0; i < HX_MAX_AWARDS && self->rules->awards[i]; i++)
        compare_award(self, i);
}
