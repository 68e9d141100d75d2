/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The coach's reasons from production, ports, the robber and the pirate. */
#include "bots/coach-private.h"

guint hx_lesson_count_dots(const HxLesson *self, const HxState *state, guint hex)
{
    const HxTraits *traits = &self->rules->traits;
    const HxTile *tile = &state->tiles[hex];
    guint sum = hx_tile_get_sum(self->rules, state, tile), twin = traits->also_produces[sum];

    if (self->view->tiles[hex].hidden || tile->yield == HX_NO_RESOURCE || sum == 0)
        return 0;
    return traits->roll_odds[sum] + (twin ? traits->roll_odds[twin] : 0);
}

guint hx_lesson_count_corner_dots(const HxLesson *self, guint corner)
{
    const HxCorner *at = &self->rules->board->corners[corner];
    guint dots = 0;

    for (guint i = 0; i < at->n_hexes; i++)
        dots += hx_lesson_count_dots(self, self->before, at->hex[i]);
    return dots;
}

static guint get_share(const HxState *state, guint hex, guint clan)
{
    return state->shares[hex] >> 4 * clan & 15;
}

guint hx_lesson_count_income(const HxLesson *self, const HxState *state, guint clan, gboolean with_robber,
                             guint *income)
{
    guint total = 0;

    memset(income, 0, (HX_ANY + 1) * sizeof *income);
    for (guint hex = 0; hex < self->rules->board->n_hexes; hex++) {
        guint dots = get_share(state, hex, clan) * hx_lesson_count_dots(self, state, hex);

        if (dots > 0 && !(with_robber && state->robber == hx_hex_place(hex))) {
            income[state->tiles[hex].yield] += dots;
            total += dots;
        }
    }
    return total;
}

/* The robber is left out: he moves on, and has reasons of his own. */
static void compare_own_income(HxLesson *self, guint clan)
{
    guint old[HX_ANY + 1], now[HX_ANY + 1];
    guint before = hx_lesson_count_income(self, self->before, clan, FALSE, old);
    guint after = hx_lesson_count_income(self, self->after, clan, FALSE, now);
    HxCards grown = 0, added = 0;

    for (guint kind = 0; kind <= HX_ANY; kind++) {
        grown += hx_cards_of(kind, now[kind] > old[kind]);
        added += hx_cards_of(kind, now[kind] > 0 && old[kind] == 0);
    }
    if (added != 0)
        hx_lesson_add(self, (HxReason){.kind = HX_REASON_NEW_RESOURCE, .clan = clan, .cards = added});
    if (grown != added && self->view->stage != HX_STAGE_SETUP)
        hx_lesson_add(self,
                      (HxReason){.kind = HX_REASON_INCOME,
                                 .clan = clan,
                                 .cards = grown,
                                 .number = after > before ? MAX(hx_percent(after - before, before), 1) : 0});
}

/* Names the rival that loses most; the leader's loss counts twice. */
static void compare_rival_incomes(HxLesson *self)
{
    guint income[HX_ANY + 1], worst = 0;
    HxReason reason = {0};

    for (guint clan = 0; clan < self->rules->n_clans; clan++) {
        guint before = hx_lesson_count_income(self, self->before, clan, TRUE, income);
        guint after = hx_lesson_count_income(self, self->after, clan, TRUE, income);
        gboolean leads = hx_lesson_leads(self, clan);

        if (hx_lesson_is_own(self, clan) || after >= before || (before - after) << leads <= worst)
            continue;
        worst = (before - after) << leads;
        reason = (HxReason){.kind = leads ? HX_REASON_HURTS_LEADER : HX_REASON_HURTS,
                            .clan = clan,
                            .number = MAX(hx_percent(before - after, before), 1)};
    }
    /* With two clans it is the player who leads; this clan may even be last. */
    if (reason.kind == HX_REASON_HURTS_LEADER && self->rules->traits.clans_per_seat > 1) {
        hx_lesson_add(self, (HxReason){.kind = HX_REASON_LEADS, .clan = reason.clan});
        reason.kind = HX_REASON_HURTS;
    }
    if (worst > 0)
        hx_lesson_add(self, reason);
}

static void compare_rates(HxLesson *self, guint clan)
{
    HxCards before = self->before->clans[clan].rates, after = self->after->clans[clan].rates;
    guint port = HX_NO_RESOURCE;

    if (!hx_lesson_is_own(self, clan)) {
        if (!hx_cards_cover(before, after))
            hx_lesson_add(self, (HxReason){.kind = HX_REASON_CLOSES_PORT, .clan = clan});
        return;
    }
    for (guint kind = 0; kind < HX_N_RESOURCES; kind++) {
        if (hx_cards_get(after, kind) < hx_cards_get(before, kind))
            port = MIN(port, hx_cards_get(after, kind) == 2 ? kind : HX_ANY);
    }
    if (port != HX_NO_RESOURCE)
        hx_lesson_add(self, (HxReason){.kind = HX_REASON_PORT, .clan = clan, .number = port});
}

static gboolean produces_at(const HxLesson *self, HxPlace place, guint clan)
{
    return hx_place_kind(place) == HX_PLACE_HEX && get_share(self->before, hx_place_index(place), clan) > 0 &&
           hx_lesson_count_dots(self, self->before, hx_place_index(place)) > 0;
}

static gboolean sails_at(const HxLesson *self, HxPlace place, guint clan)
{
    for (guint i = 0; i < 6 && hx_place_kind(place) == HX_PLACE_HEX; i++) {
        if (hx_bits_has(hx_clan_pieces(&self->before->clans[clan], HX_SHIP),
                        self->rules->board->hexes[hx_place_index(place)].edge[i]))
            return TRUE;
    }
    return FALSE;
}

static gboolean stops_ships(const HxLesson *self, guint clan)
{
    return self->before->pirate != self->after->pirate && sails_at(self, self->after->pirate, clan);
}

/* Says what an own clan gains and loses by the robber's or the pirate's move. TRUE if it loses anything. */
static gboolean compare_own_rovers(HxLesson *self, guint clan)
{
    const HxState *before = self->before, *after = self->after;
    gboolean robber_moves = before->robber != after->robber;
    gboolean is_blocked = robber_moves && produces_at(self, after->robber, clan);
    gboolean is_stopped = stops_ships(self, clan);
    gboolean loses_port = !hx_cards_cover(before->clans[clan].rates, after->clans[clan].rates);

    if (is_blocked)
        hx_lesson_add(self, (HxReason){.kind = HX_REASON_BLOCKS_OWN, .clan = clan, .place = after->robber});
    else if (robber_moves && produces_at(self, before->robber, clan))
        hx_lesson_add(self, (HxReason){.kind = HX_REASON_UNBLOCKS, .clan = clan, .place = before->robber});
    if (is_stopped)
        hx_lesson_add(self, (HxReason){.kind = HX_REASON_STOPS_OWN_SHIPS, .clan = clan});
    else if (before->pirate != after->pirate && sails_at(self, before->pirate, clan))
        hx_lesson_add(self, (HxReason){.kind = HX_REASON_FREES_SHIPS, .clan = clan});
    if (loses_port)
        hx_lesson_add(self, (HxReason){.kind = HX_REASON_CLOSES_OWN_PORT, .clan = clan});
    return is_blocked || is_stopped || loses_port;
}

static void compare_rovers(HxLesson *self)
{
    gboolean harms = FALSE;

    if (self->before->robber == self->after->robber && self->before->pirate == self->after->pirate)
        return;
    for (guint clan = 0; clan < self->rules->n_clans; clan++) {
        if (hx_lesson_is_own(self, clan))
            harms |= compare_own_rovers(self, clan);
        else if (stops_ships(self, clan))
            hx_lesson_add(self, (HxReason){.kind = HX_REASON_STOPS_SHIPS, .clan = clan});
    }
    if (!harms)
        hx_lesson_add(self, (HxReason){.kind = HX_REASON_SPARES_OWN, .clan = self->seat});
}

static void compare_starting_sites(HxLesson *self)
{
    const HxMove *first = self->first;
    HxReason reason = {.kind = HX_REASON_DOTS,
                       .clan = first->clan,
                       .number = hx_lesson_count_corner_dots(self, hx_place_index(first->arg[0]))};

    for (guint i = 0, n_moves = hx_state_list(self->rules, self->view, self->moves); i < n_moves; i++) {
        if (self->moves[i].verb == first->verb)
            reason.total =
                MAX(reason.total, hx_lesson_count_corner_dots(self, hx_place_index(self->moves[i].arg[0])));
    }
    /* Having fewer dots than another site is no reason, and must not crowd out the two that are shown. */
    if (reason.number > 0 && (reason.number == reason.total || self->advice->n_reasons < 2))
        hx_lesson_add(self, reason);
}

void hx_lesson_compare_land(HxLesson *self)
{
    for (guint clan = 0; clan < self->rules->n_clans; clan++) {
        if (hx_lesson_is_own(self, clan))
            compare_own_income(self, clan);
        compare_rates(self, clan);
    }
    compare_rival_incomes(self);
    compare_rovers(self);
    for (guint hex = 0; hex < self->rules->board->n_hexes; hex++) {
        if (self->after->tiles[hex].hidden != self->before->tiles[hex].hidden)
            hx_lesson_add(self, (HxReason){.kind = HX_REASON_DISCOVERS, .clan = self->first->clan});
    }
    if (self->view->stage == HX_STAGE_SETUP && self->first->verb->piece >= HX_SETTLEMENT &&
        !self->rules->traits.has_seasons)
        compare_starting_sites(self);
}
