/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a part's words stand for in a position: clans, amounts and conditions. */
#include "house/running.h"

/* Far more than any amount can use. */
#define MAX_ROUND 1000000

/* The most open points of a clan that plays, and who alone has them. */
static guint find_best(const HxRules *rules, const HxState *state, guint *leader)
{
    int best = -1;

    for (guint clan = 0; clan < rules->n_clans; clan++) {
        int points = hx_clan_plays(rules, state, clan) ? (int) hx_state_get_open_points(state, clan) : -2;

        if (points >= best)
            *leader = points > best ? clan : HX_NOBODY;
        best = MAX(best, points);
    }
    return (guint) best;
}

static guint count_harbours(const HxRules *rules, const HxState *state, const HxClan *clan)
{
    /* Only a blockade leaves a clan at a port with the bank's own rates. */
    if (clan->rates == HX_CARDS(4, 4, 4, 4, 4) && !((state->robber | state->pirate) & HX_PLACE_EDGE))
        return 0;

    HxBits counted = {0};
    guint count = 0;

    for (const HxPort *port = state->ports; port < state->ports + state->n_ports; port++) {
        for (guint end = 0; end < 2; end++) {
            guint corner = rules->board->edges[port->edge].corner[end];

            if (!hx_bits_has(&state->built, corner) || hx_bits_has(&counted, corner))
                continue;
            hx_bits_add(&counted, corner);
            count += hx_bits_has(hx_clan_pieces(clan, HX_SETTLEMENT), corner) +
                     2 * hx_bits_has(hx_clan_pieces(clan, HX_CITY), corner);
        }
    }
    return count;
}

guint hx_measure_clan(const HxRules *rules, const HxState *state, guint rule, HxMeasure measure, guint clan)
{
    const HxClan *own = &state->clans[clan];
    guint leader;

    switch (measure) {
    case HX_MEASURE_POINTS:
        return hx_state_get_open_points(state, clan);
    case HX_MEASURE_BEHIND:
        return find_best(rules, state, &leader) - hx_state_get_open_points(state, clan);
    case HX_MEASURE_ON_TURN:
        return rules->seat_of[clan] == state->turn;
    case HX_MEASURE_RECEIVED:
        return SLOT(rules, state)->received[clan];
    case HX_MEASURE_CARDS:
        return hx_clan_count_resources(own);
    case HX_MEASURE_SETTLEMENTS:
        return own->n_pieces[HX_SETTLEMENT];
    case HX_MEASURE_CITIES:
        return own->n_pieces[HX_CITY];
    case HX_MEASURE_BUILDINGS:
        return own->n_pieces[HX_SETTLEMENT] + own->n_pieces[HX_CITY];
    case HX_MEASURE_ROADS:
        return own->n_pieces[HX_ROAD];
    case HX_MEASURE_SHIPS:
        return own->n_pieces[HX_SHIP];
    case HX_MEASURE_ROUTE:
        return own->route;
    case HX_MEASURE_KNIGHTS:
        return own->knights;
    case HX_MEASURE_HARBOURS:
        return count_harbours(rules, state, own);
    default:
        return SLOT(rules, state)->tokens[rule][clan];
    }
}

guint hx_use_find_clan(const HxUse *self, HxWho who, guint doer)
{
    guint clan = HX_NOBODY;

    if (who == HX_WHO_UNNAMED)
        return doer;
    if (who == HX_WHO_ME || who == HX_WHO_HERE)
        return self->me;
    if (who == HX_WHO_LEADER)
        find_best(self->rules, self->state, &clan);
    else if (who == HX_WHO_OTHER)
        clan = self->moment->clan == self->me ? self->moment->other : self->moment->clan;
    else if (self->has_begun)
        clan = self->owners[who];
    else if (self->entry->part->choices[who]->thing == HX_THING_RIVAL)
        clan = self->values[who];
    else
        hx_state_get_piece(self->rules, self->state, self->values[who], &clan);
    return hx_clan_plays(self->rules, self->state, clan) ? clan : HX_NOBODY;
}

int hx_use_measure(const HxUse *self, const HxAmount *amount, guint doer)
{
    const HxState *state = self->state;
    guint dice = state->stage == HX_STAGE_ROLL ? 0 : state->dice;

    switch (amount->measure) {
    case HX_MEASURE_CHOSEN:
        return self->values[amount->value];
    case HX_MEASURE_HAND:
        return (int) hx_cards_get(state->clans[doer].hand, amount->value);
    case HX_MEASURE_DOUBLES:
        return dice != 0 && hx_dice_first(dice) == hx_dice_second(dice);
    case HX_MEASURE_ROUND:
        return state->turns > 0 ? (int) MIN((state->turns - 1) / self->rules->n_seats + 1, MAX_ROUND) : 1;
    default:
        if (amount->of != HX_WHO_UNNAMED)
            doer = hx_use_find_clan(self, amount->of, doer);
        return doer != HX_NOBODY
                   ? (int) hx_measure_clan(self->rules, state, self->entry->rule, amount->measure, doer)
                   : -1;
    }
}

guint hx_place_get_hexes(const HxBoard *board, HxPlace place, guint16 hexes[3], gboolean *is_at_rim)
{
    guint index = hx_place_index(place), count = 1, full = 1;

    hexes[0] = index;
    if (hx_place_kind(place) == HX_PLACE_CORNER) {
        full = 3;
        count = board->corners[index].n_hexes;
        memcpy(hexes, board->corners[index].hex, sizeof board->corners[index].hex);
    } else if (hx_place_kind(place) == HX_PLACE_EDGE) {
        full = 2;
        count += board->edges[index].hex[1] != HX_NO_INDEX;
        memcpy(hexes, board->edges[index].hex, sizeof board->edges[index].hex);
    }
    if (is_at_rim != NULL)
        *is_at_rim = count < full;
    return count;
}

gboolean hx_use_has_terrain(const HxUse *self, HxPlace place, guint terrain)
{
    guint16 hexes[3];
    gboolean is_at_rim;
    guint count = hx_place_get_hexes(self->rules->board, place, hexes, &is_at_rim);

    for (guint i = 0; i < count; i++) {
        const HxTile *tile = &self->state->tiles[hexes[i]];

        if (tile->terrain == terrain && !(tile->hidden & HX_TILE_FACE_DOWN))
            return TRUE;
    }
    return is_at_rim && terrain == HX_SEA;
}
