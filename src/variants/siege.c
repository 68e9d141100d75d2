/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Ore buys the fall of a rival's building. */
#include "variants/mechanic-helpers.h"

static const HxVerb verb_siege;

static const HxRefusal refusal_no_rival = {N_("A siege needs another player’s building.")};
static const HxRefusal refusal_last = {N_("A clan’s last building is safe.")};
/* Translators: in the next three lines {other} is the name of the player who owns the building. */
static const HxEventKind event_reduced = {
    .name = "siege",
    .text = N_("{clan} lays siege to {other}: a city becomes a settlement ({place})."),
    .flow = HX_FLOW_SPENT};
static const HxEventKind event_removed[HX_N_PIECES] = {
    [HX_SETTLEMENT] = {.name = "siege",
                       .text = N_("{clan} lays siege to {other}: a settlement falls ({place})."),
                       .flow = HX_FLOW_SPENT},
    [HX_CITY] = {.name = "siege",
                 .text = N_("{clan} lays siege to {other}: a city falls ({place})."),
                 .flow = HX_FLOW_SPENT},
};

static const HxRefusal *check_corner(const HxRules *rules, const HxState *state, guint clan, HxPlace place)
{
    guint owner;
    const HxClan *victim;

    if (!hx_state_get_piece(rules, state, place, &owner) || rules->seat_of[owner] == rules->seat_of[clan])
        return &refusal_no_rival;
    victim = &state->clans[owner];
    return victim->n_pieces[HX_SETTLEMENT] + victim->n_pieces[HX_CITY] > 1 ? NULL : &refusal_last;
}

static const HxRefusal *check_siege(const HxRules *rules, const HxState *state, const HxMove *move)
{
    return check_corner(rules, state, move->clan, move->arg[0]);
}

static HxMove *list_sieges(const HxRules *rules, const HxState *state, guint clan, HxMove *out)
{
    HX_BITS_FOREACH(corner, &state->built, rules->board->corner_words) {
        if (!check_corner(rules, state, clan, hx_corner_place(corner)))
            *out++ = hx_move(&verb_siege, clan, hx_corner_place(corner), 0);
    }
    return out;
}

static void apply_siege(const HxRules *rules, HxState *state, HxMove *move, HxEvents *events)
{
    guint owner;
    HxPiece piece = hx_state_get_piece(rules, state, move->arg[0], &owner);
    gboolean reduces = hx_state_reduce(rules, state, move->arg[0]);

    HX_REPORT_BETWEEN(events, reduces ? &event_reduced : &event_removed[piece], move->clan, owner,
                      .place = move->arg[0], .what = piece, .lost = verb_siege.cost);
}

static const HxVerb verb_siege = {
    .name = "siege",
    .label = N_("Lay siege"),
    .art = "action-siege",
    .args = {HX_ARG_PLACE},
    .places = HX_PLACE_CORNER,
    .flags = HX_VERB_REMOVES_PIECE,
    .stage = HX_STAGE_BUILD,
    .cost = hx_cards_of(HX_ORE, 10),
    .check = check_siege,
    .list = list_sieges,
    .apply = apply_siege,
};

const HxMechanic hx_mechanic_siege = {
    .name = "siege",
    .title = N_("Siege"),
    .summary = N_("Pay 10 ore to turn a rival’s city into a settlement, or to remove a settlement."),
    .art = "action-siege",
    .kind = HX_MECHANIC_HOUSE,
    .id = HX_ID_siege,
    .verbs = HX_VERBS(&verb_siege),
};
