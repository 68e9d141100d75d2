/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A first settlement on a new island may bring a port. */
#include "variants/port-choice.h"

#include "variants/island-bonus.h"
#include "variants/mechanic-helpers.h"

typedef struct G_GNUC_MAY_ALIAS {
    HxCards spare; /* by kind of port */
} Slot;

#define SLOT(rules, state) HX_SLOT(Slot, rules, state, HX_ID_port_choice)

static const HxVerb verb_port;

static const HxRefusal refusal_none_left = {N_("No such port is left.")};
static const HxRefusal refusal_beside_port = {N_("Two ports cannot share a corner.")};
static const HxEventKind event_port = {.name = "port", .text = N_("{clan} opens a port: {place}.")};

static gboolean always(const HxRules *rules, const HxState *state, const HxDecision *decision)
{
    return TRUE;
}

static const HxDecisionKind decision_port = {
    .name = "port",
    .prompt = {.one = N_("{clan}, put a port on a coast beside the new settlement, or pass.")},
    .places = HX_PLACE_CORNER,
    .tip = N_(
        "Your first settlement on a new island may take one of the spare ports. Each can be taken only once."),
    .may_pass = always,
};

static const HxRefusal *check_edge(const HxRules *rules, const HxState *state, guint edge)
{
    const guint16 *ends = rules->board->edges[edge].corner;
    guint settlement = hx_place_index(state->owed[0].place);

    if (ends[0] != settlement && ends[1] != settlement)
        return &hx_refusal_not_at_settlement;
    if (!hx_board_is_coast(rules->board, edge))
        return &hx_refusal_needs_coast;
    if (hx_state_get_port(rules, state, hx_corner_place(ends[0])) ||
        hx_state_get_port(rules, state, hx_corner_place(ends[1])))
        return &refusal_beside_port;
    return NULL;
}

static const HxRefusal *check_port(const HxRules *rules, const HxState *state, const HxMove *move)
{
    if (!hx_cards_get(SLOT(rules, state)->spare, move->arg[0]))
        return &refusal_none_left;
    return check_edge(rules, state, hx_place_index(move->arg[1]));
}

static HxMove *list_ports(const HxRules *rules, const HxState *state, guint clan, HxMove *out)
{
    const HxCorner *corner = &rules->board->corners[hx_place_index(state->owed[0].place)];

    for (guint i = 0; i < corner->n_edges; i++) {
        if (check_edge(rules, state, corner->edge[i]))
            continue;
        for (guint64 kinds = hx_cards_kinds(SLOT(rules, state)->spare); kinds;)
            *out++ = hx_move(&verb_port, clan, hx_kinds_pop(&kinds), hx_edge_place(corner->edge[i]));
    }
    return out;
}

static void apply_port(const HxRules *rules, HxState *state, HxMove *move, HxEvents *events)
{
    HxPort *port = &state->ports[state->n_ports++];

    hx_state_answer(state);
    SLOT(rules, state)->spare -= hx_cards_of(move->arg[0], 1);
    port->edge = hx_place_index(move->arg[1]);
    port->kind = move->arg[0];
    hx_state_derive_rates(rules, state);
    /* A written award may count harbours. */
    state->unjudged = TRUE;
    HX_REPORT(events, &event_port, move->clan, .place = move->arg[1], .what = move->arg[0], .art = "port");
}

static const HxVerb verb_port = {
    .name = "port",
    .label = N_("Place port"),
    .art = "port",
    .args = {HX_ARG_PORT, HX_ARG_PLACE},
    .places = HX_PLACE_EDGE,
    .answers = {&decision_port},
    .check = check_port,
    .list = list_ports,
    .apply = apply_port,
};

static void placed(const HxRules *rules, HxState *state, guint clan, HxPiece piece, HxPlace place,
                   HxEvents *events)
{
    if (piece == HX_SETTLEMENT && hx_island_bonus_was_earned_at(rules, state, hx_place_index(place)))
        hx_state_ask(rules, state, &decision_port, clan, place);
}

static int site_worth(const HxRules *rules, const HxState *state, guint clan, guint corner)
{
    return SLOT(rules, state)->spare && hx_island_bonus_awaits(rules, state, clan, corner) ? 30 : 0;
}

static void markers(const HxMechanic *self, const HxRules *rules, const HxState *state, GArray *list)
{
    for (guint kind = 0; kind <= HX_ANY; kind++) {
        for (guint left = hx_cards_get(SLOT(rules, state)->spare, kind); left > 0; left--)
            hx_markers_add(list, HX_PLACE_NONE, "port", N_("Spare ports"), HX_NOBODY, kind, 0);
    }
}

static const HxRefusal *read_spare(const HxRules *rules, HxState *state, guint clan, const char *const *words)
{
    int kind = hx_item_name(words, hx_resource_names);

    if (kind < 0)
        return &hx_refusal_bad_item;
    if (hx_cards_total(SLOT(rules, state)->spare) == HX_MAX_PORTS)
        return &hx_refusal_too_many;
    SLOT(rules, state)->spare += hx_cards_of(kind, 1);
    return NULL;
}

static void write_spare(const HxRules *rules, const HxState *state, guint clan, GPtrArray *items)
{
    /* The 3:1 ports come first. */
    for (guint step = 0; step <= HX_ANY; step++) {
        guint kind = step == 0 ? HX_ANY : step - 1;

        for (guint left = hx_cards_get(SLOT(rules, state)->spare, kind); left > 0; left--)
            g_ptr_array_add(items, g_strdup(hx_resource_names[kind]));
    }
}

static const HxKey key_spare = {HX_GROUP_BOARD, "spare-ports", read_spare, write_spare};

guint hx_count_all_ports(const HxRules *rules, const HxState *state)
{
    return state->n_ports +
           (hx_rules_has(rules, HX_ID_port_choice) ? hx_cards_total(SLOT(rules, state)->spare) : 0);
}

static gboolean open_position(const HxRules *rules, HxState *state, HxFault *fault)
{
    return hx_count_all_ports(rules, state) <= HX_MAX_PORTS ||
           hx_fault(fault, &hx_refusal_too_many, HX_GROUP_BOARD, 0, key_spare.name, HX_PLACE_NONE);
}

const HxMechanic hx_mechanic_port_choice = {
    .name = "port-choice",
    .title = N_("Port choice"),
    .summary = N_("With each island bonus a clan may put a spare port beside its settlement."),
    .kind = HX_MECHANIC_VARIANT,
    .id = HX_ID_port_choice,
    .needs = &hx_mechanic_island_bonus,
    .slot_size = sizeof(Slot),
    .verbs = HX_VERBS(&verb_port),
    .decisions = HX_DECISIONS(&decision_port),
    .keys = HX_KEYS(&key_spare),
    .open = open_position,
    .placed = placed,
    .markers = markers,
    .site_worth = site_worth,
};
