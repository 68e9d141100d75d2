/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The coach's reasons from cards: those held, those missing, and those that chance may bring. */
#include "bots/coach-private.h"

static void weigh_draw(HxLesson *self, const HxMove *move, const HxState *state)
{
    HxCards unseen = self->view->deck;
    HxState lucky = *state;

    lucky.clans[move->clan].points++;
    if (hx_cards_get(unseen, HX_POINT) && hx_state_has_target(self->rules, &lucky, self->seat) &&
        state->stage != HX_STAGE_SPECIAL && state->active == self->seat)
        hx_lesson_add(self, (HxReason){.kind = HX_REASON_POINT_CARD_WINS, .clan = move->clan});
    hx_lesson_add(self,
                  (HxReason){.kind = HX_REASON_DRAWS,
                             .clan = move->clan,
                             .number = hx_percent(hx_cards_get(unseen, HX_KNIGHT), hx_cards_total(unseen)),
                             .total = hx_percent(hx_cards_get(unseen, HX_POINT), hx_cards_total(unseen))});
}

static void weigh_theft(HxLesson *self, guint victim, const HxState *worlds, guint n_worlds)
{
    guint size = hx_cards_total(worlds->clans[victim].hand);

    hx_lesson_add(self, (HxReason){.kind = HX_REASON_STEALS, .clan = victim, .number = size});
    for (guint kind = 0; kind < HX_N_RESOURCES; kind++) {
        guint count = 0;

        for (guint w = 0; w < n_worlds; w++)
            count += hx_cards_get(worlds[w].clans[victim].hand, kind);
        if (2 * count > size * n_worlds)
            hx_lesson_add(
                self,
                (HxReason){.kind = HX_REASON_LIKELY_CARD, .clan = victim, .cards = hx_cards_of(kind, 1)});
    }
    if (!hx_lesson_is_own(self, victim) && hx_lesson_leads(self, victim) &&
        self->before->robber == self->after->robber)
        hx_lesson_add(self, (HxReason){.kind = HX_REASON_LEADS, .clan = victim});
}

void hx_lesson_weigh_chance(HxLesson *self, const HxMove *move, const HxState *worlds, guint n_worlds)
{
    if (move->verb->chance == HX_CHANCE_CARD)
        weigh_draw(self, move, worlds);
    else if (move->verb->chance == HX_CHANCE_RESOURCE && move->verb->args[0] == HX_ARG_CLAN)
        weigh_theft(self, move->arg[0], worlds, n_worlds);
}

/* Whether the clan would have a use for the verb's cards in its next building stage. */
static gboolean has_use(const HxLesson *self, const HxVerb *verb, guint clan)
{
    HxState state = *self->after;

    if (!verb->cost || !verb->list || verb->flags & HX_VERB_OWN_COST ||
        (!verb->piece && verb->chance != HX_CHANCE_CARD))
        return FALSE;
    state.n_owed = 0;
    return verb->list(self->rules, &state, clan, self->moves) != self->moves;
}

/* Whether the plan spends the purchase's cards on something else, or could make it at once and does not. */
static gboolean is_passed_up(const HxLesson *self, const HxVerb *verb, guint clan)
{
    const HxPlan *plan = &self->advice->plan;
    const HxState *after = self->after;

    for (const HxMove *move = plan->moves + 1; move < plan->moves + plan->n_moves; move++) {
        if (move->clan == clan && hx_cards_missing(move->verb->cost, verb->cost) != verb->cost)
            return move->verb != verb;
    }
    return after->n_owed == 0 && after->active == self->seat && after->stage > HX_STAGE_ROLL &&
           hx_cards_cover(after->clans[clan].hand, verb->cost);
}

/* The purchase that the hand is nearest to, buildings before the rest. With `must_gain` it has come nearer.
 */
static void find_saving(HxLesson *self, gboolean must_gain)
{
    HxReason reason = {.kind = HX_REASON_SAVES_FOR};
    guint least = G_MAXUINT;

    for (guint clan = self->seat; clan < self->rules->n_clans; clan += self->rules->n_seats) {
        HxCards before = self->before->clans[clan].hand, after = self->after->clans[clan].hand;

        if (before == after && !(self->first->verb->flags & HX_VERB_ENDS_TURN))
            continue;
        for (const HxVerb *const *each = self->rules->verbs; *each; each++) {
            HxCards cost = (*each)->cost, missing = hx_cards_missing(after, cost);
            guint count = hx_cards_total(missing);
            guint rank = 2 * count + ((*each)->piece >= HX_SETTLEMENT ? 0 : (*each)->piece ? 5 : 3);
            gboolean fits = must_gain ? count < hx_cards_total(hx_cards_missing(before, cost))
                                      : count > 0 || before != after;

            /* What lacks much more than half of its price is not being saved for. */
            if (fits && 2 * count <= hx_cards_total(cost) + 1 && missing != cost && rank < least &&
                has_use(self, *each, clan) && !is_passed_up(self, *each, clan)) {
                least = rank;
                reason.clan = clan;
                reason.move = hx_move(*each, clan, 0, 0);
                reason.cards = missing;
            }
        }
    }
    if (least != G_MAXUINT)
        hx_lesson_add(self, reason);
}

/* Why these kinds of card, for a move that names them. */
static void weigh_kinds(HxLesson *self, guint clan, HxCards lost, HxCards gained)
{
    const HxMove *first = self->first;
    HxCards hand = self->before->clans[clan].hand;
    guint income[HX_ANY + 1];

    hx_lesson_count_income(self, self->before, clan, FALSE, income);
    for (guint i = 0; i < 2 && first->verb->args[i] == HX_ARG_RESOURCE; i++) {
        guint kind = first->arg[i], rate = hx_cards_get(self->after->clans[clan].rates, kind);
        HxReason reason = {.kind = HX_REASON_SCARCE, .clan = clan, .cards = hx_cards_of(kind, 1)};
        gboolean most_held = hx_cards_get(hand, kind) > 1, most_produced = income[kind] > 0;

        for (guint other = 0; other < HX_N_RESOURCES; other++) {
            most_held &= hx_cards_get(hand, other) <= hx_cards_get(hand, kind);
            most_produced &= income[other] <= income[kind];
        }
        if (hx_cards_get(hand, kind) < rate && hx_cards_get(self->after->clans[clan].hand, kind) >= rate)
            hx_lesson_add(
                self,
                (HxReason){.kind = HX_REASON_CAN_TRADE, .clan = clan, .cards = hx_cards_of(kind, rate)});
        if (hx_cards_get(gained, kind) && income[kind] + income[HX_ANY] == 0)
            hx_lesson_add(self, reason);
        reason.kind = most_held ? HX_REASON_MOST_HELD : HX_REASON_MOST_PRODUCED;
        if (hx_cards_get(lost, kind) && (most_held || most_produced))
            hx_lesson_add(self, reason);
    }
}

static void compare_savings(HxLesson *self, guint clan)
{
    HX_HOOK_FOREACH(each, self->rules, savings) {
        if ((*each)->savings(*each, self->rules, self->after, clan) >
            (*each)->savings(*each, self->rules, self->before, clan))
            hx_lesson_add(self, (HxReason){.kind = HX_REASON_STORES, .clan = clan, .title = (*each)->title});
    }
}

/* What a move sets going, and leaves to the dice or to a rival. */
static void weigh_sequel(HxLesson *self)
{
    const HxState *before = self->before, *after = self->after;
    const HxDecisionKind *owed = hx_state_get_owed(self->rules, after);
    HxReason reroll = {.kind = HX_REASON_REROLLS, .clan = self->seat, .number = hx_dice_sum(before->dice)};

    for (guint clan = self->seat; clan < self->rules->n_clans; clan += self->rules->n_seats)
        reroll.total += hx_cards_total(before->yields[reroll.number][clan]);
    if (before->stage > HX_STAGE_ROLL && after->stage == HX_STAGE_ROLL && before->turns == after->turns &&
        before->dice)
        hx_lesson_add(self, reroll);
    if (owed != NULL && owed->has_other && !hx_lesson_is_own(self, after->owed[0].clan) &&
        hx_lesson_is_own(self, after->owed[0].other) && owed != &hx_decision_steal_from)
        hx_lesson_add(self, (HxReason){.kind = HX_REASON_IS_OWED,
                                       .clan = after->owed[0].other,
                                       .other = after->owed[0].clan,
                                       .number = after->owed[0].count});
}

void hx_lesson_compare_hands(HxLesson *self)
{
    const HxRules *rules = self->rules;
    const HxVerb *verb = self->first->verb;
    gboolean is_discarding = hx_state_get_owed(rules, self->before) == &hx_decision_discard;
    gboolean has_goal = hx_lesson_has(self, HX_REASON_ENABLES), gains = FALSE, loses = FALSE;

    /* Cards that the end of the set-up brings have nothing to do with its last road. */
    if (self->before->stage == HX_STAGE_SETUP && verb->piece && verb->piece < HX_SETTLEMENT)
        return;
    weigh_sequel(self);
    for (guint clan = self->seat; clan < rules->n_clans; clan += rules->n_seats) {
        HxCards before = self->before->clans[clan].hand, after = self->after->clans[clan].hand;
        HxCards gained = hx_cards_missing(before, after), lost = hx_cards_missing(after, before);
        /* The move's own words name what an exchange or a pick brings. */
        gboolean is_named =
            verb->args[0] == HX_ARG_RESOURCE && !(verb->flags & (HX_VERB_OWN_COST | HX_VERB_PLAYS_CARD));

        gains |= gained != 0;
        loses |= lost != 0;
        if (gained && !has_goal && !is_named)
            hx_lesson_add(self, (HxReason){.kind = HX_REASON_RECEIVES, .clan = clan, .cards = gained});
        if (!has_goal)
            weigh_kinds(self, clan, lost, gained);
        if (rules->traits.roll_odds[7] && !is_discarding && hx_cards_total(before) > rules->hand_limit &&
            hx_cards_total(after) <= rules->hand_limit)
            hx_lesson_add(self, (HxReason){.kind = HX_REASON_SAFE_FROM_7, .clan = clan});
        compare_savings(self, clan);
    }
    /* With more cards to go, what is left now says nothing. */
    if (has_goal || (is_discarding && self->after->n_owed && self->after->owed[0].clan == self->first->clan &&
                     hx_state_get_owed(rules, self->after) == &hx_decision_discard))
        return;
    if (gains || verb->flags & HX_VERB_ENDS_TURN ||
        (loses && self->before->n_owed && !(verb->flags & HX_VERB_OWN_COST)))
        find_saving(self, gains);
}
