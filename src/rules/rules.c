/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Building the unchanging rules of a game, with the indexes that play runs on. */
#include "rules/engine.h"

G_DEFINE_QUARK(hx_rules_error_quark, hx_rules_error)

/* The order here is the order of `moves`. */
static const HxVerb *const base_verbs[] = {
    &hx_verb_roll,
    &hx_verb_settlement,
    &hx_verb_city,
    &hx_verb_road,
    &hx_verb_buy,
    &hx_verb_bank,
    &hx_verb_trade,
    &hx_verb_knight,
    &hx_verb_road_building,
    &hx_verb_year_of_plenty,
    &hx_verb_monopoly,
    &hx_verb_discard,
    &hx_verb_robber,
    &hx_verb_steal,
    &hx_verb_take,
    &hx_verb_pass,
    &hx_verb_end,
    &hx_verb_forfeit,
    NULL,
};

static const HxDecisionKind *const base_decisions[] = {
    [HX_OWED_START_SETTLEMENT] = &hx_decision_start_settlement,
    [HX_OWED_START_PIECE] = &hx_decision_start_piece,
    [HX_OWED_FREE_PIECE] = &hx_decision_free_piece,
    [HX_OWED_DISCARD] = &hx_decision_discard,
    [HX_OWED_ROBBER] = &hx_decision_robber,
    [HX_OWED_STEAL] = &hx_decision_steal,
    [HX_OWED_TAKE] = &hx_decision_take,
    [HX_OWED_FREE_ROAD] = &hx_decision_free_road,
    [HX_OWED_FREE_SHIP] = &hx_decision_free_ship,
    [HX_OWED_FREE_SETTLEMENT] = &hx_decision_free_settlement,
    [HX_OWED_FREE_CITY] = &hx_decision_free_city,
    [HX_OWED_STEAL_FROM] = &hx_decision_steal_from,
    NULL,
};

/* Adds to an array that ends in NULL, unless the item is there already. */
#define ADD_ONCE(array, item)                        \
    do {                                             \
        gsize at = 0;                                \
        while ((array)[at] && (array)[at] != (item)) \
            at++;                                    \
        g_assert(at + 1 < G_N_ELEMENTS(array));      \
        (array)[at] = (item);                        \
    } while (0)

#define ADD_ALL(array, items)                              \
    for (gsize from = 0; (items) && (items)[from]; from++) \
    ADD_ONCE(array, (items)[from])

static void add_mechanic(HxRules *self, const HxMechanic *mechanic)
{
    ADD_ONCE(self->mechanics, mechanic);
    ADD_ALL(self->verbs, mechanic->verbs);
    ADD_ALL(self->decisions, mechanic->decisions);
    ADD_ALL(self->keys, mechanic->keys);
    if (mechanic->award)
        ADD_ONCE(self->awards, mechanic->award);
#define ADD_HOOK(hook)  \
    if (mechanic->hook) \
        ADD_ONCE(self->with.hook, mechanic);
    HX_PLAY_HOOKS(ADD_HOOK)
#undef ADD_HOOK
}

static void gather_mechanics(HxRules *self, const HxRulesSpec *spec)
{
    const HxVerb *const *verbs = base_verbs;
    const HxDecisionKind *const *decisions = base_decisions;
    const HxMechanic *by_id[HX_MAX_MECHANICS] = {NULL};
    gsize slot_words = 0;

    ADD_ALL(self->verbs, verbs);
    ADD_ALL(self->decisions, decisions);
    self->awards[0] = &hx_award_longest_route;
    self->awards[1] = &hx_award_largest_army;

    for (const HxMechanic *const *each = spec->mechanics; *each; each++)
        by_id[(*each)->id] = *each;
    for (guint id = 0; id < HX_MAX_MECHANICS; id++) {
        if (!by_id[id])
            continue;
        if (id != HX_ID_WRITTEN)
            add_mechanic(self, by_id[id]);
        self->in_force |= 1U << id;
        self->slot_offset[id] = slot_words;
        slot_words += (by_id[id]->slot_size + sizeof(guint64) - 1) / sizeof(guint64);
    }
    g_assert(slot_words <= HX_SLOT_WORDS);
    self->slot_words = slot_words;
    for (const HxMechanic *const *each = spec->mechanics; *each; each++) {
        if (!(*each)->runner)
            continue;
        self->runner = (*each)->runner;
        ADD_ONCE(self->written, *each);
        add_mechanic(self, *each);
    }
}

static void add_to_menu(HxMenu *menu, const HxVerb *verb)
{
    gsize end = 0;

    if (!verb->cost || verb->flags & HX_VERB_OWN_COST) {
        ADD_ONCE(menu->free, verb->list);
        return;
    }
    while (menu->priced[end].cost)
        end++;
    g_assert(end + 1 < G_N_ELEMENTS(menu->priced));
    menu->priced[end].cost = verb->cost;
    menu->priced[end].list = verb->list;
}

static void index_verb(HxRules *self, const HxVerb *verb)
{
    if (verb->flags & HX_VERB_PLAYS_CARD) {
        ADD_ONCE(self->card_verbs, verb);
        return;
    }
    for (HxStage stage = HX_STAGE_ROLL; stage < HX_STAGE_OVER; stage++) {
        if (hx_verb_check_stage(verb, &self->traits, stage))
            continue;
        add_to_menu(&self->menus[stage][0], verb);
        if (!(verb->flags & HX_VERB_OF_SEAT))
            add_to_menu(&self->menus[stage][1], verb);
    }
    for (guint i = 0; i < G_N_ELEMENTS(verb->answers) && verb->answers[i]; i++)
        ADD_ONCE(self->answer_verbs[hx_rules_index_decision(self, verb->answers[i])], verb);
}

static void seat_clans(HxRules *self)
{
    guint per_seat = self->traits.clans_per_seat;

    for (guint clan = 0; clan < self->n_clans; clan++) {
        self->seat_of[clan] = clan % self->n_seats;
        for (guint roller = 0; roller < self->n_seats; roller++)
            self->order_from[roller][clan] =
                hx_rules_get_clan(self, (roller + clan / per_seat) % self->n_seats, clan % per_seat);
    }
}

static void fill_kit(HxRules *self, HxKit kit)
{
    if (!self->traits.has_ships)
        kit.pieces[HX_SHIP] = hx_usual_kit.pieces[HX_SHIP];
    if (!self->traits.has_island_points) {
        kit.n_island_points = 1;
        kit.island_points[0] = hx_usual_kit.island_points[0];
    }
    self->kit = hx_kit_simplify(&kit, self->n_clans);
    self->full_bank = HX_CARDS(1, 1, 1, 1, 1) * hx_kit_get_bank_size(&kit, self->n_clans);
    self->full_deck = hx_kit_get_deck(&kit, self->n_clans);
}

static void count_pips(HxRules *self)
{
    if (self->traits.has_seasons) {
        memset(self->pips, self->traits.roll_odds[hx_harvest_number(0)], sizeof self->pips);
        return;
    }
    for (int number = 2; number <= 12; number++) {
        if (hx_is_disc(number))
            self->pips[number] =
                self->traits.roll_odds[number] + self->traits.roll_odds[self->traits.also_produces[number]];
    }
}

HxRules *hx_rules_new(const HxBoard *board, const HxRulesSpec *spec, GError **error)
{
    g_autoptr(HxRules) self = NULL;

    if (!hx_rules_spec_check(spec, error))
        return NULL;

    self = g_atomic_rc_box_new0(HxRules);
    self->board = hx_board_ref(board);
    self->traits = hx_rules_spec_get_traits(spec);
    self->n_seats = spec->n_seats;
    self->n_clans = spec->n_seats * self->traits.clans_per_seat;
    self->target = spec->target;
    self->hand_limit = spec->hand_limit;
    self->no_start = spec->no_start;
    memcpy(self->colours, spec->colours, sizeof self->colours);
    seat_clans(self);
    fill_kit(self, spec->kit);
    count_pips(self);
    gather_mechanics(self, spec);
    for (const HxVerb *const *verb = self->verbs; *verb; verb++) {
        if ((*verb)->list)
            index_verb(self, *verb);
    }
    if (self->runner && !self->runner->prepare(self, error))
        return NULL;

    if (self->target < HX_MIN_TARGET || self->target > hx_rules_get_max_target(self)) {
        g_autofree char *message = hx_text_fill(
            _("With these rules the target must be from {least} to {most}."), "least",
            hx_digits(HX_MIN_TARGET).text, "most", hx_digits(hx_rules_get_max_target(self)).text, NULL);

        g_set_error_literal(error, HX_RULES_ERROR, HX_RULES_ERROR_TARGET, message);
        return NULL;
    }
    return g_steal_pointer(&self);
}

HxRules *hx_rules_ref(const HxRules *self)
{
    return g_atomic_rc_box_acquire((HxRules *) self);
}

static void clear_rules(gpointer data)
{
    hx_board_unref(((HxRules *) data)->board);
    g_free(((HxRules *) data)->plan);
}

void hx_rules_unref(HxRules *self)
{
    g_atomic_rc_box_release_full(self, clear_rules);
}

HxRulesSpec hx_rules_get_spec(const HxRules *self)
{
    HxRulesSpec spec = {.n_seats = self->n_seats,
                        .target = self->target,
                        .hand_limit = self->hand_limit,
                        .no_start = self->no_start,
                        .kit = self->kit};

    memcpy(spec.mechanics, self->mechanics, sizeof spec.mechanics);
    memcpy(spec.colours, self->colours, sizeof spec.colours);
    return spec;
}

guint hx_rules_get_max_target(const HxRules *self)
{
    guint most = hx_piece_limit(self, HX_SETTLEMENT) + 2 * hx_piece_limit(self, HX_CITY);

    most += hx_cards_get(self->full_deck, HX_POINT) / self->traits.clans_per_seat;
    for (const HxAward *const *award = self->awards; *award; award++)
        most += self->traits.award_points;
    for (const HxMechanic *const *each = self->mechanics; *each; each++)
        most += (*each)->most_points ? (*each)->most_points(*each, self) : 0;
    return most;
}

gboolean hx_rules_once_allowed(const HxRules *self, const HxRefusal *refusal)
{
    for (const HxMechanic *const *each = self->mechanics; *each; each++) {
        if (refusal && (*each)->once_allowed == refusal)
            return TRUE;
    }
    return FALSE;
}

guint hx_rules_find_clan(const HxRules *self, guint colour)
{
    for (guint clan = 0; clan < self->n_clans; clan++) {
        if (self->colours[clan] == colour)
            return clan;
    }
    return HX_NOBODY;
}

guint hx_rules_index_decision(const HxRules *rules, const HxDecisionKind *kind)
{
    guint index = 0;

    while (rules->decisions[index] != kind)
        index++;
    return index;
}
