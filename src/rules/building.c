/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Roads, settlements and cities, in set-up and in play. */
#include "rules/engine.h"

static inline gboolean has_supply(const HxRules *rules, const HxState *state, guint clan, HxPiece piece)
{
    return state->clans[clan].n_pieces[piece] < hx_piece_limit(rules, piece);
}

static gboolean has_open_site(const HxRules *rules, const HxState *state, const HxDecision *decision)
{
    return !rules->with.limit_start[0] && state->sites.word[0] & ~rules->no_start.word[0] &&
           has_supply(rules, state, decision->clan, HX_SETTLEMENT);
}

const HxDecisionKind hx_decision_start_settlement = {
    .name = "start-settlement",
    .prompt = {.one = N_("{clan}, place your first settlement.")},
    .is_easy = has_open_site,
};

const HxDecisionKind hx_decision_start_piece = {
    .name = "start-piece",
    .prompt = {.one = N_("{clan}, place a road at the new settlement.")},
    .places = HX_PLACE_CORNER,
};

const HxDecisionKind hx_decision_free_piece = {
    .name = "free-piece",
    .prompt = {NN_("{clan}, place {number} free piece.", "{clan}, place {number} free pieces.")},
};

const HxDecisionKind hx_decision_free_road = {.name = "free-road",
                                              .prompt = {.one = N_("{clan}, place a free road.")}};
const HxDecisionKind hx_decision_free_ship = {.name = "free-ship",
                                              .prompt = {.one = N_("{clan}, place a free ship.")}};
const HxDecisionKind hx_decision_free_settlement = {
    .name = "free-settlement", .prompt = {.one = N_("{clan}, place a free settlement.")}};
const HxDecisionKind hx_decision_free_city = {.name = "free-city",
                                              .prompt = {.one = N_("{clan}, place a free city.")}};

gboolean hx_state_can_place(const HxRules *rules, const HxState *state, guint clan, guint decision)
{
    HxMove places[HX_MAX_EDGES];

    for (const HxVerb *const *verb = rules->answer_verbs[decision]; *verb; verb++) {
        if ((*verb)->list(rules, state, clan, places) != places)
            return TRUE;
    }
    return FALSE;
}

void hx_state_announce_placed(const HxRules *rules, HxState *state, guint clan, HxPiece piece, HxPlace place,
                              HxEvents *events)
{
    HX_HOOK_FOREACH(each, rules, placed)
        (*each)->placed(rules, state, clan, piece, place, events);
}

/* Builds the move's piece. Returns the decision that it answers, whose count is 0 if there is none. */
static HxDecision build(const HxRules *rules, HxState *state, const HxMove *move, HxEvents *events)
{
    HxPiece piece = move->verb->piece;
    HxDecision answered = state->n_owed ? hx_state_drop_owed(state, 0) : (HxDecision){0};

    if (hx_rules_watch(rules, hx_moment_built(piece)) && state->stage != HX_STAGE_SETUP) {
        /* A second free piece waits behind the reactions to the first. */
        if (answered.count > 1) {
            answered.count--;
            hx_state_owe(state, answered);
            answered.count = 1;
        }
        hx_state_tell(rules, state, hx_moment_built(piece), move->clan, HX_NOBODY, move->arg[0]);
    }
    if (G_UNLIKELY(rules->traits.trades_first) && !answered.count)
        state->trade_closed = TRUE;
    hx_state_put(rules, state, move->clan, piece, hx_place_index(move->arg[0]));
    HX_REPORT(events, &hx_event_build[piece], move->clan, .place = move->arg[0], .what = piece,
              .lost = answered.count ? 0 : move->verb->cost);
    hx_state_announce_placed(rules, state, move->clan, piece, move->arg[0], events);
    return answered;
}

static inline gboolean is_starting_link(const HxState *state)
{
    return state->n_owed && state->owed[0].kind == HX_OWED_START_PIECE;
}

const HxRefusal *hx_link_check(const HxRules *rules, const HxState *state, const HxMove *move)
{
    HxPiece piece = move->verb->piece;
    guint edge = hx_place_index(move->arg[0]);

    if (hx_bits_has(&state->linked, edge))
        return &hx_refusal_taken;
    if (is_starting_link(state)) {
        const guint16 *ends = rules->board->edges[edge].corner;
        guint settlement = hx_place_index(state->owed[0].place);

        if (ends[0] != settlement && ends[1] != settlement)
            return &hx_refusal_not_at_settlement;
    } else if (!hx_bits_has(&state->clans[move->clan].reach[piece - HX_ROAD], edge)) {
        return &hx_refusal_not_joined;
    }
    return has_supply(rules, state, move->clan, piece) ? NULL : &hx_refusal_no_piece;
}

HxMove *hx_link_list(const HxRules *rules, const HxState *state, const HxVerb *verb, guint clan,
                     const HxBits *allowed, HxMove *out)
{
    const HxBits *reach = &state->clans[clan].reach[verb->piece - HX_ROAD];

    if (!has_supply(rules, state, clan, verb->piece))
        return out;
    if (is_starting_link(state)) {
        const HxCorner *corner = &rules->board->corners[hx_place_index(state->owed[0].place)];

        for (guint i = 0; i < corner->n_edges; i++) {
            if (hx_bits_has(allowed, corner->edge[i]) && !hx_bits_has(&state->linked, corner->edge[i]))
                *out++ = hx_move(verb, clan, hx_edge_place(corner->edge[i]), 0);
        }
        return out;
    }
    for (guint i = 0; i < rules->board->edge_words; i++)
        out = hx_list_word(verb, clan, hx_edge_place(64 * i),
                           reach->word[i] & allowed->word[i] & ~state->linked.word[i], out);
    return out;
}

void hx_link_apply(const HxRules *rules, HxState *state, HxMove *move, HxEvents *events)
{
    HxDecision answered = build(rules, state, move, events);

    /* A second free piece waits behind whatever the first one caused. */
    if (answered.count > 1) {
        answered.count--;
        hx_state_owe(state, answered);
    }
}

static const HxRefusal *check_road(const HxRules *rules, const HxState *state, const HxMove *move)
{
    if (!hx_bits_has(&rules->board->land_edges, hx_place_index(move->arg[0])))
        return &hx_refusal_needs_land;
    return hx_link_check(rules, state, move);
}

static HxMove *list_roads(const HxRules *rules, const HxState *state, guint clan, HxMove *out)
{
    return hx_link_list(rules, state, &hx_verb_road, clan, &rules->board->land_edges, out);
}

const HxVerb hx_verb_road = {
    .name = "road",
    .label = N_("Build road"),
    .art = "piece-road",
    .args = {HX_ARG_PLACE},
    .places = HX_PLACE_EDGE,
    .flags = HX_VERB_SPECIAL,
    .stage = HX_STAGE_BUILD,
    .cost = HX_CARDS(1, 1, 0, 0, 0),
    .piece = HX_ROAD,
    .answers = {&hx_decision_start_piece, &hx_decision_free_piece, &hx_decision_free_road},
    .check = check_road,
    .list = list_roads,
    .apply = hx_link_apply,
};

static inline gboolean is_starting_settlement(const HxState *state)
{
    return state->n_owed && state->owed[0].kind == HX_OWED_START_SETTLEMENT;
}

static const HxRefusal *check_starting_site(const HxRules *rules, const HxState *state, guint clan,
                                            guint corner)
{
    HxBits sites = state->sites;

    if (hx_bits_has(&rules->no_start, corner))
        return &hx_refusal_no_start;
    HX_HOOK_FOREACH(each, rules, limit_start) {
        const HxRefusal *refusal = (*each)->limit_start(rules, state, clan, &sites);

        if (!hx_bits_has(&sites, corner))
            return refusal;
    }
    return NULL;
}

static const HxRefusal *check_settlement(const HxRules *rules, const HxState *state, const HxMove *move)
{
    guint corner = hx_place_index(move->arg[0]);

    if (hx_bits_has(&state->built, corner))
        return &hx_refusal_taken;
    if (!hx_bits_has(&rules->board->land_corners, corner))
        return &hx_refusal_needs_land;
    if (!hx_bits_has(&state->sites, corner))
        return &hx_refusal_too_close;
    if (!is_starting_settlement(state) && !hx_bits_has(&state->clans[move->clan].touched, corner))
        return &hx_refusal_not_joined;
    if (!has_supply(rules, state, move->clan, HX_SETTLEMENT))
        return &hx_refusal_no_piece;
    return is_starting_settlement(state) ? check_starting_site(rules, state, move->clan, corner) : NULL;
}

G_GNUC_NO_INLINE static HxMove *list_starting_sites(const HxRules *rules, const HxState *state, guint clan,
                                                    HxMove *out)
{
    HxBits sites = state->sites;

    for (guint i = 0; i < rules->board->corner_words; i++)
        sites.word[i] &= ~rules->no_start.word[i];
    HX_HOOK_FOREACH(each, rules, limit_start)
        (*each)->limit_start(rules, state, clan, &sites);
    return hx_list_places(&hx_verb_settlement, clan, HX_PLACE_CORNER, &sites, rules->board->corner_words,
                          out);
}

static HxMove *list_settlements(const HxRules *rules, const HxState *state, guint clan, HxMove *out)
{
    if (!has_supply(rules, state, clan, HX_SETTLEMENT))
        return out;
    if (is_starting_settlement(state))
        return list_starting_sites(rules, state, clan, out);
    for (guint i = 0; i < rules->board->corner_words; i++)
        out = hx_list_word(&hx_verb_settlement, clan, hx_corner_place(64 * i),
                           state->sites.word[i] & state->clans[clan].touched.word[i], out);
    return out;
}

static void pay_starting_cards(const HxRules *rules, HxState *state, guint clan, guint index,
                               HxEvents *events)
{
    const HxCorner *corner = &rules->board->corners[index];
    HxCards cards = 0;

    for (guint i = 0; i < corner->n_hexes; i++) {
        if (state->tiles[corner->hex[i]].terrain <= HX_GOLD)
            cards += hx_cards_of(state->tiles[corner->hex[i]].terrain, 1);
    }
    hx_state_grant(state, clan, cards, events);
}

static void apply_building(const HxRules *rules, HxState *state, HxMove *move, HxEvents *events)
{
    HxDecision answered = build(rules, state, move, events);

    if (!answered.count || answered.kind != HX_OWED_START_SETTLEMENT)
        return;
    if (state->setup_step > rules->n_clans && rules->traits.setup_pays)
        pay_starting_cards(rules, state, move->clan, hx_place_index(move->arg[0]), events);
    hx_state_owe(
        state,
        (HxDecision){.kind = HX_OWED_START_PIECE, .clan = move->clan, .count = 1, .place = move->arg[0]});
}

const HxVerb hx_verb_settlement = {
    .name = "settlement",
    .label = N_("Build settlement"),
    .art = "piece-settlement",
    .args = {HX_ARG_PLACE},
    .places = HX_PLACE_CORNER,
    .flags = HX_VERB_SPECIAL,
    .stage = HX_STAGE_BUILD,
    .cost = HX_CARDS(1, 1, 1, 1, 0),
    .piece = HX_SETTLEMENT,
    .answers = {&hx_decision_start_settlement, &hx_decision_free_settlement},
    .check = check_settlement,
    .list = list_settlements,
    .apply = apply_building,
};

static const HxRefusal *check_city(const HxRules *rules, const HxState *state, const HxMove *move)
{
    if (!hx_bits_has(hx_clan_pieces(&state->clans[move->clan], HX_SETTLEMENT), hx_place_index(move->arg[0])))
        return &hx_refusal_not_own_settlement;
    return has_supply(rules, state, move->clan, HX_CITY) ? NULL : &hx_refusal_no_piece;
}

static HxMove *list_cities(const HxRules *rules, const HxState *state, guint clan, HxMove *out)
{
    if (!has_supply(rules, state, clan, HX_CITY))
        return out;
    return hx_list_places(&hx_verb_city, clan, HX_PLACE_CORNER,
                          hx_clan_pieces(&state->clans[clan], HX_SETTLEMENT), rules->board->corner_words,
                          out);
}

const HxVerb hx_verb_city = {
    .name = "city",
    .label = N_("Build city"),
    .art = "piece-city",
    .args = {HX_ARG_PLACE},
    .places = HX_PLACE_CORNER,
    .flags = HX_VERB_SPECIAL,
    .stage = HX_STAGE_BUILD,
    .cost = HX_CARDS(0, 0, 0, 2, 3),
    .piece = HX_CITY,
    .answers = {&hx_decision_free_city},
    .check = check_city,
    .list = list_cities,
    .apply = apply_building,
};
