/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A second `robber` and a second `pirate` verb, whose places are ports. */
#include "variants/mechanic-helpers.h"
#include "variants/ships.h"

static const HxVerb verb_robber, verb_pirate;
static const HxRefusal refusal_no_port = {N_("There is no port to blockade.")};

/* By whether it is the pirate, and whether somebody has built at the port. */
static const HxEventKind event_blockade[2][2] = {
    /* Translators: {place} is a port, such as "Ore port 2:1"; {other} is the player who has built there. */
    {{.name = "blockade", .text = N_("{player} blockades a port with the robber ({place}).")},
     {.name = "blockade", .text = N_("{player} blockades {other} with the robber ({place}).")}},
    {{.name = "blockade", .text = N_("{player} blockades a port with the pirate ({place}).")},
     {.name = "blockade", .text = N_("{player} blockades {other} with the pirate ({place}).")}},
};

static const HxRefusal *check_blockade(const HxRules *rules, const HxState *state, const HxMove *move)
{
    if (move->verb == &verb_pirate && !rules->traits.has_pirate)
        return &hx_refusal_not_in_game;
    if (!hx_state_get_port(rules, state, move->arg[0]))
        return &refusal_no_port;
    return move->arg[0] == (move->verb == &verb_pirate ? state->pirate : state->robber)
               ? &hx_refusal_must_move
               : hx_state_check_shields(rules, state, move->clan, move->arg[0]);
}

static HxMove *list_ports(const HxRules *rules, const HxState *state, const HxVerb *verb, HxPlace current,
                          guint clan, HxMove *out)
{
    for (const HxPort *port = state->ports; port < state->ports + state->n_ports; port++) {
        if (hx_edge_place(port->edge) != current &&
            !hx_state_check_shields(rules, state, clan, hx_edge_place(port->edge)))
            *out++ = hx_move(verb, clan, hx_edge_place(port->edge), 0);
    }
    return out;
}

static HxMove *list_robber(const HxRules *rules, const HxState *state, guint clan, HxMove *out)
{
    return list_ports(rules, state, &verb_robber, state->robber, clan, out);
}

static HxMove *list_pirate(const HxRules *rules, const HxState *state, guint clan, HxMove *out)
{
    return rules->traits.has_pirate ? list_ports(rules, state, &verb_pirate, state->pirate, clan, out) : out;
}

/* The distance rule leaves room for one building at a port. */
static guint find_owner(const HxRules *rules, const HxState *state, HxPlace port)
{
    const guint16 *ends = rules->board->edges[hx_place_index(port)].corner;
    guint owner;

    if (!hx_state_get_piece(rules, state, hx_corner_place(ends[0]), &owner))
        hx_state_get_piece(rules, state, hx_corner_place(ends[1]), &owner);
    return owner;
}

static void apply_blockade(const HxRules *rules, HxState *state, HxMove *move, HxEvents *events)
{
    gboolean is_pirate = move->verb == &verb_pirate;
    guint owner = find_owner(rules, state, move->arg[0]);

    HX_REPORT_BETWEEN(events, &event_blockade[is_pirate][owner != HX_NOBODY], move->clan, owner,
                      .art = move->verb->art, .from = is_pirate ? state->pirate : state->robber,
                      .place = move->arg[0]);
    (is_pirate ? &hx_verb_pirate : &hx_verb_robber)->apply(rules, state, move, NULL);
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
    .art = "port-any",
    .kind = HX_MECHANIC_HOUSE,
    .theme = HX_THEME_ROBBER,
    .id = HX_ID_port_blockade,
    .verbs = HX_VERBS(&verb_robber, &verb_pirate),
    .suits = suits,
};
