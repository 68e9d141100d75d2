/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An open road may move, as a ship does. */
#include "variants/link-moving.h"

#define SLOT(rules, state) HX_SLOT(HxMovingSlot, rules, state, HX_ID_road_moving)

static const HxVerb verb_move_road;
static const HxEventKind event_move_road = {.name = "move-road", .text = N_("{clan} moves a road.")};

static const HxRefusal *check_move(const HxRules *rules, const HxState *state, const HxMove *move)
{
    const HxRefusal *refusal = hx_moving_check(rules, state, SLOT(rules, state), move);

    return refusal || hx_bits_has(&rules->board->land_edges, hx_place_index(move->arg[1]))
               ? refusal
               : &hx_refusal_needs_land;
}

static HxMove *list_moves(const HxRules *rules, const HxState *state, guint clan, HxMove *out)
{
    return hx_moving_list(rules, state, SLOT(rules, state), &verb_move_road, clan, &rules->board->land_edges,
                          out);
}

static void apply_move(const HxRules *rules, HxState *state, HxMove *move, HxEvents *events)
{
    hx_moving_apply(rules, state, SLOT(rules, state), move, &event_move_road, events);
}

static const HxVerb verb_move_road = {
    .name = "move-road",
    .label = N_("Move a road"),
    .art = "action-move-road",
    .args = {HX_ARG_PLACE, HX_ARG_PLACE},
    .places = HX_PLACE_EDGE,
    .flags = HX_VERB_MOVES_PIECE,
    .stage = HX_STAGE_BUILD,
    .piece = HX_ROAD,
    .check = check_move,
    .list = list_moves,
    .apply = apply_move,
};

HX_DEFINE_MOVING(HX_ID_road_moving, HX_ROAD, "new-roads", "moved-road")

const HxMechanic hx_mechanic_road_moving = {
    .name = "road-moving",
    .title = N_("Road moving"),
    .summary = N_("Once a turn a clan may move a road with an open end."),
    .art = "action-move-road",
    .kind = HX_MECHANIC_HOUSE,
    .id = HX_ID_road_moving,
    .slot_size = sizeof(HxMovingSlot),
    .verbs = HX_VERBS(&verb_move_road),
    .keys = HX_KEYS(&moving_key_fresh, &moving_key_moved),
    .turn_begun = moving_turn_begun,
    .placed = moving_placed,
    .removed = moving_removed,
};
