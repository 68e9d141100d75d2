/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Whether a part is possible, with which choices, and why not. */
#include "house/running.h"

static const HxRefusal refusal_turn = {N_("This rule works only once a turn.")};
static const HxRefusal refusal_game = {N_("This rule works only once a game.")};
static const HxRefusal refusal_worn = {N_("No rule works more than 50 times in a turn.")};
static const HxRefusal refusal_choice = {N_("That cannot be chosen for this rule.")};
static const HxRefusal refusal_no_coast = {
    N_("None of your buildings is on a coast that is clear of ports.")};
static const HxRefusal refusal_no_own = {N_("You have no piece of the kind that this rule needs.")};
static const HxRefusal refusal_no_rivals = {N_("No rival has a piece of the kind that this rule needs.")};
static const HxRefusal refusal_same = {N_("The two choices must differ.")};
static const HxRefusal refusal_condition = {N_("A condition of this rule does not hold.")};
static const HxRefusal refusal_idle = {N_("This rule would do nothing now.")};
static const HxRefusal refusal_priceless = {
    N_("This rule’s price comes to nothing now, so it cannot be used.")};
static const HxRefusal refusal_cards = {N_("There are not enough cards for that.")};
static const HxRefusal refusal_tokens = {N_("There are not enough tokens for that.")};
static const HxRefusal refusal_knights = {N_("There are not enough played knights for that.")};

static inline const HxRefusal *check_uses(const HxUse *self)
{
    guint uses = SLOT(self->rules, self->state)->uses[self->entry->number][self->me];

    if (uses == 0)
        return NULL;
    if (self->entry->part->once != HX_ONCE_NONE)
        return self->entry->part->once == HX_ONCE_TURN ? &refusal_turn : &refusal_game;
    return uses >= HX_MAX_USES ? &refusal_worn : NULL;
}

const HxRefusal *hx_use_get_price(const HxUse *self, gboolean is_blind, HxPrice *price)
{
    const HxPart *part = self->entry->part;
    const HxClan *own = &self->state->clans[self->me];
    guint named = 0;
    gboolean is_short = FALSE;

    *price = (HxPrice){0};
    for (const HxCost *cost = part->costs; cost < part->costs + part->n_costs; cost++) {
        int amount = hx_use_get_amount(self, &cost->amount, self->me);
        guint kind = hx_use_get_kind(self, cost->kind);

        if (amount < 0)
            return &refusal_priceless;
        if (kind >= HX_ANY || is_blind) {
            *(kind == HX_KIND_TOKENS    ? &price->tokens
              : kind == HX_KIND_KNIGHTS ? &price->knights
                                        : &price->any) += (guint) amount;
        } else if ((guint) amount > hx_cards_get(own->hand - price->cards, kind)) {
            is_short = TRUE;
        } else {
            price->cards += hx_cards_of(kind, amount);
            named += (guint) amount;
        }
    }
    if (price->tokens > SLOT(self->rules, self->state)->tokens[self->entry->rule][self->me])
        return &refusal_tokens;
    if (price->knights > own->knights)
        return &refusal_knights;
    if (is_short || named + price->any > hx_clan_count_resources(own))
        return hx_cards_cover(own->hand, self->entry->compiled->verb.cost) ? &refusal_cards
                                                                           : &hx_refusal_cost;
    return part->n_costs > 0 && named + price->any + price->tokens + price->knights == 0 ? &refusal_priceless
                                                                                         : NULL;
}

/* As hx_use_get_price(), with short cuts for the usual prices. */
static inline gboolean can_pay(const HxUse *self, gboolean is_blind)
{
    const HxEntry *entry = self->entry;
    const HxCost *cost = entry->part->costs;
    HxCards hand = self->state->clans[self->me].hand;
    HxPrice price;

    if (entry->part->n_costs == 0)
        return TRUE;
    if (!is_blind && entry->has_fixed_price)
        return hx_entry_has_least(entry, self->rules, self->state, self->me, hx_hand_with_size(hand));
    if (is_blind || entry->part->n_costs > 1 || cost->kind == HX_ANY || cost->kind == HX_KIND_KNIGHTS)
        return hx_use_get_price(self, is_blind, &price) == NULL;

    int amount = hx_use_get_amount(self, &cost->amount, self->me);

    return amount > 0 &&
           (guint) amount <= (cost->kind == HX_KIND_TOKENS
                                  ? SLOT(self->rules, self->state)->tokens[entry->rule][self->me]
                                  : hx_cards_get(hand, hx_use_get_kind(self, cost->kind)));
}

static gboolean would_act(const HxUse *self)
{
    const HxEffect *effect = &self->entry->part->effects[0];
    guint8 step = 0;

    if (effect->doer == HX_WHO_ME)
        return hx_effect_would_act(self, effect, self->me);
    for (guint doer; (doer = hx_effect_next_doer(self, effect, 0, &step)) != HX_NOBODY;) {
        if (hx_effect_would_act(self, effect, doer))
            return TRUE;
    }
    return FALSE;
}

static inline gboolean holds(const HxUse *self, const HxCondition *condition)
{
    /* A bit each for less, equal and more. */
    static const guint8 outcomes[] = {
        [HX_TEST_EQUAL] = 2,   [HX_TEST_UNEQUAL] = 5, [HX_TEST_LESS] = 1,
        [HX_TEST_AT_MOST] = 3, [HX_TEST_MORE] = 4,    [HX_TEST_AT_LEAST] = 6,
    };

    if (condition->test >= HX_TEST_IS)
        return hx_use_has_terrain(self, self->values[condition->place],
                                  hx_use_get_kind(self, condition->terrain)) ==
               (condition->test == HX_TEST_IS);

    int left = hx_use_get_amount(self, &condition->left, self->me);

    if (condition->test == HX_TEST_AMONG)
        return left >= 0 && left <= HX_MAX_AMOUNT &&
               memchr(condition->numbers, left, condition->n_numbers) != NULL;

    int right = hx_use_get_amount(self, &condition->right, self->me);

    return left >= 0 && right >= 0 && outcomes[condition->test] >> ((left >= right) + (left > right)) & 1;
}

/* All but the uses, the choices themselves and the price. */
static inline const HxRefusal *check_sense(const HxUse *self, gboolean is_blind)
{
    const HxPart *part = self->entry->part;

    for (const HxCondition *each = part->conditions; each < part->conditions + part->n_conditions; each++) {
        if (!(is_blind && hx_condition_is_on_hand(each)) && !holds(self, each))
            return &refusal_condition;
    }
    return (part->optional || part->when == HX_MOMENT_ACTION) && !would_act(self) ? &refusal_idle : NULL;
}

static inline gboolean repeats_choice(const HxUse *self)
{
    const HxArgKind *args = self->entry->compiled->verb.args;

    return self->values[HX_FIRST] == self->values[HX_SECOND] && args[0] == args[1];
}

static gboolean can_choose(const HxUse *self, guint index)
{
    guint16 values[HX_MAX_EDGES];

    for (guint i =
             hx_choice_list(self->entry->part->choices[index], self->rules, self->state, self->me, values);
         i-- > 0;) {
        if (values[i] == self->values[index])
            return TRUE;
    }
    return FALSE;
}

const HxRefusal *hx_use_check(const HxUse *self)
{
    const HxRefusal *refusal = check_uses(self);
    HxPrice price;

    for (guint i = 0; refusal == NULL && i < self->entry->part->n_choices; i++)
        refusal = can_choose(self, i) ? NULL : &refusal_choice;
    if (refusal == NULL && self->entry->part->n_choices == 2 && repeats_choice(self))
        refusal = &refusal_same;
    if (refusal == NULL)
        refusal = check_sense(self, FALSE);
    return refusal != NULL ? refusal : hx_use_get_price(self, FALSE, &price);
}

static const HxRefusal *explain_empty_choice(const HxChoice *choice)
{
    if (choice->thing == HX_THING_COAST)
        return &refusal_no_coast;
    if (choice->whose == HX_WHOSE_ANY)
        return NULL;
    return choice->whose == HX_WHOSE_OWN ? &refusal_no_own : &refusal_no_rivals;
}

const HxRefusal *hx_use_explain(HxUse *self)
{
    const HxPart *part = self->entry->part;
    const HxRefusal *refusal = check_uses(self);
    guint16 values[2][HX_MAX_EDGES] = {0};
    guint counts[2] = {1, 1};
    HxPrice price;

    if (refusal != NULL)
        return refusal;
    for (guint i = 0; i < part->n_choices; i++) {
        counts[i] = hx_choice_list(part->choices[i], self->rules, self->state, self->me, values[i]);
        if (counts[i] == 0)
            return explain_empty_choice(part->choices[i]);
    }
    for (guint pair = 0; pair < counts[0] * counts[1]; pair++) {
        self->values[HX_FIRST] = values[0][pair % counts[0]];
        self->values[HX_SECOND] = values[1][pair / counts[0]];
        if (part->n_choices == 2 && repeats_choice(self))
            continue;
        refusal = hx_use_get_price(self, FALSE, &price);
        if (refusal == NULL)
            return check_sense(self, FALSE);
    }
    return refusal;
}

/* Hundreds of pairs of hexes to swap are worth a loop of their own. */
static gboolean is_plain_swap(const HxEntry *entry)
{
    const HxEffect *effect = entry->part->effects;

    return effect->deed == HX_DEED_SWAP && effect->doer == HX_WHO_ME &&
           effect->places[0] + effect->places[1] == HX_SECOND && entry->part->when == HX_MOMENT_ACTION &&
           entry->part->n_conditions == 0 && !entry->cost_needs_second;
}

static guint list_swaps(const HxUse *self, const guint16 *seconds, guint n_seconds, HxMove *out)
{
    const HxTile *tiles = self->state->tiles, *first = &tiles[hx_place_index(self->values[HX_FIRST])];
    HxMove move = hx_move(&self->entry->compiled->verb, self->me, self->values[HX_FIRST], 0);
    guint count = 0, number = first->number;

    for (guint i = hx_tile_has_disc(first) ? 0 : n_seconds; i < n_seconds; i++) {
        const HxTile *second = &tiles[hx_place_index(seconds[i])];

        if (second->number != number && hx_tile_has_disc(second)) {
            out[count] = move;
            out[count++].arg[1] = seconds[i];
        }
    }
    return count;
}

/* Counts the possible choices, and writes them from `out` on. Without `out` it stops at the first. */
G_GNUC_NO_INLINE static guint find_choices(HxUse *self, gboolean is_blind, HxMove *out)
{
    const HxEntry *entry = self->entry;
    gboolean has_second = entry->part->n_choices == 2;
    guint16 firsts[HX_MAX_EDGES], seconds[HX_MAX_EDGES];
    guint n_firsts = hx_choice_list(entry->part->choices[0], self->rules, self->state, self->me, firsts);
    guint n_seconds = 1, count = 0;
    gboolean has_listed = !has_second;

    seconds[0] = 0;
    for (guint i = 0; i < n_firsts; i++) {
        self->values[HX_FIRST] = firsts[i];
        if (!entry->cost_needs_second && !can_pay(self, is_blind))
            continue;
        if (!has_listed)
            n_seconds = hx_choice_list(entry->part->choices[1], self->rules, self->state, self->me, seconds);
        has_listed = TRUE;
        if (out != NULL && is_plain_swap(entry)) {
            count += list_swaps(self, seconds, n_seconds, out + count);
            continue;
        }
        for (guint j = 0; j < n_seconds; j++) {
            self->values[HX_SECOND] = seconds[j];
            if (repeats_choice(self) || (entry->cost_needs_second && !can_pay(self, is_blind)) ||
                check_sense(self, is_blind) != NULL)
                continue;
            if (out == NULL)
                return 1;
            out[count++] = hx_move(&entry->compiled->verb, self->me, firsts[i], seconds[j]);
        }
    }
    return count;
}

gboolean hx_use_is_open(HxUse *self, gboolean is_blind)
{
    if (check_uses(self) != NULL)
        return FALSE;
    if (self->entry->part->n_choices > 0)
        return find_choices(self, is_blind, NULL) > 0;
    return can_pay(self, is_blind) && check_sense(self, is_blind) == NULL;
}

HxMove *hx_use_list(HxUse *self, HxMove *out)
{
    if (self->entry->part->n_choices > 0)
        return check_uses(self) == NULL ? out + find_choices(self, FALSE, out) : out;
    if (hx_use_is_open(self, FALSE))
        *out++ = hx_move(&self->entry->compiled->verb, self->me, 0, 0);
    return out;
}
