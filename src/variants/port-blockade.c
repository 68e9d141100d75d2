/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A second `robber` and a second `pirate` verb, whose places are ports. */
#include "variants/kit.h"
#include "variants/ships.h"

static const HxVerb verb_robber, verb_pirate;
static const HxRefusal refusal_no_port = {N_("There is no port to blockade.")};

static const HxRefusal *check_blockade(const HxRules *rules, const HxState *state, const HxMove *move)
{
    if (move->verb == &verb_pirate && !rules->traits.has_ships)
        return &hx_refusal_not_in_game;
    if (!hx_state_get_port(rules, state, move->arg[0]))
        return &refusal_no_port;
    return move->arg[0] == (move->verb == &verb_pirate ? state->pirate : state->robber)
               ? &hx_refusal_must_move
               : NULL;
}

static HxMove *list_ports(const HxState *state, const HxVerb *verb, HxPlace current, guint clan, HxMove *out)
{
    for (const HxPort *port = state->ports; port < state->ports + state->n_ports; port++) {
        if (hx_edge_place(port->edge) != current)
            *out++ = hx_move(verb, clan, hx_edge_place(port->edge), 0);
    }
    return out;
}

static HxMove *list_robber(const HxRules *rules, const HxState *state, guint clan, HxMove *out)
{
    return list_ports(state, &verb_robber, state->robber, clan, out);
}

static HxMove *list_pirate(const HxRules *rules, const HxState *state, guint clan, HxMove *out)
{
    return rules->traits.has_ships ? list_ports(state, &verb_pirate, state->pirate, clan, out) : out;
}

static void apply_blockade(const HxRules *rules, HxState *state, HxMove *move, HxEvents *events)
{
    (move->verb == &verb_pirate ? &hx_verb_pirate : &hx_verb_robber)->apply(rules, state, move, events);
}

static const HxVerb verb_robber = {
    .name = "robber",
    .label = N_("Move the robber"),
    .art = "robber",
    .args = {HX_ARG_PLACE},
    .places = HX_PLACE_EDGE,
    .answers = {&hx_decision_robber},
    .check = check_blockade,
    .list = list_robber,
    .apply = apply_blockade,
};

static const HxVerb verb_pirate = {
    .name = "pirate",
    .label = N_("Move the pirate"),
    .art = "pirate",
    .args = {HX_ARG_PLACE},
    .places = HX_PLACE_EDGE,
    .answers = {&hx_decision_robber},
    .check = check_blockade,
    .list = list_pirate,
    .apply = apply_blockade,
};

static const HxRefusal *suits(const HxRules *rules, const HxState *state)
{
    return state->n_ports || hx_rules_has(rules, HX_ID_port_choice) ? NULL : &refusal_no_port;
}

const HxMechanic hx_mechanic_port_blockade = {
    .name = "port-blockade",
    .title = N_("Port blockade"),
    .summary = N_("The robber or the pirate may close a port and rob its owner."),
    .kind = HX_MECHANIC_HOUSE,
    .id = HX_ID_port_blockade,
    .verbs = HX_VERBS(&verb_robber, &verb_pirate),
    .suits = suits,
};
