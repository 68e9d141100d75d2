/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Ships and the pirate. */
#include "variants/ships.h"

#include "variants/link-moving.h"

typedef struct G_GNUC_MAY_ALIAS {
    HxMovingSlot moving; /* first, for HX_DEFINE_MOVING */
    HxBits water;        /* derived: the sea edges away from the pirate */
} Slot;

#define SLOT(rules, state) HX_SLOT(Slot, rules, state, HX_ID_ships)

static const HxRefusal refusal_pirate = {N_("The pirate blocks the edges of its hex.")};

static const HxEventKind event_move_ship = {.name = "move-ship", .text = N_("{clan} moves a ship.")};
static const HxEventKind event_pirate = {.name = "pirate", .text = N_("{player} moves the pirate.")};

static void derive_water(const HxRules *rules, HxState *state)
{
    HxBits *water = &SLOT(rules, state)->water;

    *water = rules->board->sea_edges;
    for (guint side = 0; side < 6 && hx_place_kind(state->pirate) == HX_PLACE_HEX; side++)
        hx_bits_remove(water, rules->board->hexes[hx_place_index(state->pirate)].edge[side]);
}

static const HxRefusal *check_water(const HxRules *rules, const HxState *state, HxPlace place)
{
    if (hx_bits_has(&SLOT(rules, state)->water, hx_place_index(place)))
        return NULL;
    return hx_bits_has(&rules->board->sea_edges, hx_place_index(place)) ? &refusal_pirate
                                                                        : &hx_refusal_needs_sea;
}

static const HxRefusal *check_ship(const HxRules *rules, const HxState *state, const HxMove *move)
{
    const HxRefusal *refusal = check_water(rules, state, move->arg[0]);

    return refusal ? refusal : hx_link_check(rules, state, move);
}

static HxMove *list_ships(const HxRules *rules, const HxState *state, guint clan, HxMove *out)
{
    return hx_link_list(rules, state, &hx_verb_ship, clan, &SLOT(rules, state)->water, out);
}

const HxVerb hx_verb_ship = {
    .name = "ship",
    .label = N_("Build ship"),
    .art = "piece-ship",
    .args = {HX_ARG_PLACE},
    .places = HX_PLACE_EDGE,
    .flags = HX_VERB_SPECIAL,
    .stage = HX_STAGE_BUILD,
    .cost = HX_CARDS(0, 1, 1, 0, 0),
    .piece = HX_SHIP,
    .answers = {&hx_decision_start_piece, &hx_decision_free_piece, &hx_decision_free_ship},
    .check = check_ship,
    .list = list_ships,
    .apply = hx_link_apply,
};

static const HxRefusal *check_move(const HxRules *rules, const HxState *state, const HxMove *move)
{
    const HxRefusal *refusal = check_water(rules, state, move->arg[0]);

    if (!refusal)
        refusal = hx_moving_check(rules, state, &SLOT(rules, state)->moving, move);
    return refusal ? refusal : check_water(rules, state, move->arg[1]);
}

static HxMove *list_moves(const HxRules *rules, const HxState *state, guint clan, HxMove *out)
{
    const Slot *slot = SLOT(rules, state);

    return hx_moving_list(rules, state, &slot->moving, &hx_verb_move_ship, clan, &slot->water, out);
}

static void apply_move(const HxRules *rules, HxState *state, HxMove *move, HxEvents *events)
{
    hx_moving_apply(rules, state, &SLOT(rules, state)->moving, move, &event_move_ship, events);
}

const HxVerb hx_verb_move_ship = {
    .name = "move-ship",
    .label = N_("Move a ship"),
    .art = "action-move",
    .args = {HX_ARG_PLACE, HX_ARG_PLACE},
    .places = HX_PLACE_EDGE,
    .flags = HX_VERB_MOVES_PIECE,
    .stage = HX_STAGE_BUILD,
    .piece = HX_SHIP,
    .check = check_move,
    .list = list_moves,
    .apply = apply_move,
};

static const HxRefusal *check_pirate(const HxRules *rules, const HxState *state, const HxMove *move)
{
    if (!rules->traits.has_pirate)
        return &hx_refusal_not_in_game;
    if (move->arg[0] == (state->pirate ? state->pirate : HX_PLACE_FRAME))
        return &hx_refusal_must_move;
    if (move->arg[0] == HX_PLACE_FRAME)
        return NULL;
    if (!hx_bits_has(&rules->board->sea_hexes, hx_place_index(move->arg[0])))
        return &hx_refusal_needs_sea;
    return hx_state_check_shields(rules, state, move->clan, move->arg[0]);
}

static HxMove *list_pirate(const HxRules *rules, const HxState *state, guint clan, HxMove *out)
{
    HxBits hexes = rules->board->sea_hexes;

    if (!rules->traits.has_pirate)
        return out;
    if (hx_place_kind(state->pirate) == HX_PLACE_HEX)
        hx_bits_remove(&hexes, hx_place_index(state->pirate));
    if (rules->with.shield[0]) {
        HX_BITS_FOREACH(hex, &rules->board->sea_hexes, rules->board->hex_words) {
            if (hx_state_check_shields(rules, state, clan, hx_hex_place(hex)))
                hx_bits_remove(&hexes, hex);
        }
    }
    out = hx_list_places(&hx_verb_pirate, clan, HX_PLACE_HEX, &hexes, rules->board->hex_words, out);
    if (state->pirate)
        *out++ = hx_move(&hx_verb_pirate, clan, HX_PLACE_FRAME, 0);
    return out;
}

static void apply_pirate(const HxRules *rules, HxState *state, HxMove *move, HxEvents *events)
{
    HxPlace from = state->pirate;

    state->pirate = move->arg[0] == HX_PLACE_FRAME ? HX_PLACE_NONE : move->arg[0];
    derive_water(rules, state);
    if ((from | state->pirate) & HX_PLACE_EDGE)
        hx_state_derive_rates(rules, state);
    HX_REPORT(events, &event_pirate, move->clan, .art = "pirate", .from = from, .place = move->arg[0]);
    hx_state_begin_theft(state, move->arg[0]);
}

const HxVerb hx_verb_pirate = {
    .name = "pirate",
    .label = N_("Move the pirate"),
    .art = "pirate",
    .args = {HX_ARG_PLACE},
    .places = HX_PLACE_HEX | HX_PLACE_FRAME,
    .answers = {&hx_decision_robber},
    .check = check_pirate,
    .list = list_pirate,
    .apply = apply_pirate,
};

static const HxRefusal *read_pirate(const HxRules *rules, HxState *state, guint clan,
                                    const char *const *words)
{
    HxPlace place = hx_item_place(rules, words, HX_PLACE_HEX | HX_PLACE_EDGE | HX_PLACE_FRAME);

    if (!rules->traits.has_pirate)
        return NULL;
    if (!place || state->pirate)
        return place ? &hx_refusal_too_many : &hx_refusal_bad_item;
    state->pirate = place == HX_PLACE_FRAME ? HX_PLACE_NONE : place;
    return NULL;
}

static void write_pirate(const HxRules *rules, const HxState *state, guint clan, GPtrArray *items)
{
    if (state->pirate)
        hx_items_add_place(items, rules, state->pirate);
}

static const HxRefusal *read_ships(const HxRules *rules, HxState *state, guint clan, const char *const *words)
{
    HxBits *ships = hx_clan_pieces(&state->clans[clan], HX_SHIP);
    HxPlace place = hx_item_place(rules, words, HX_PLACE_EDGE);

    if (!place || hx_bits_has(ships, hx_place_index(place)))
        return place ? &hx_refusal_taken : &hx_refusal_bad_item;
    hx_bits_add(ships, hx_place_index(place));
    return NULL;
}

static void write_ships(const HxRules *rules, const HxState *state, guint clan, GPtrArray *items)
{
    HX_BITS_FOREACH(edge, hx_clan_pieces(&state->clans[clan], HX_SHIP), rules->board->edge_words)
        hx_items_add_place(items, rules, hx_edge_place(edge));
}

HX_DEFINE_MOVING(HX_ID_ships, HX_SHIP, "new-ships", "moved-ship")

static const HxKey key_pirate = {HX_GROUP_BOARD, "pirate", read_pirate, write_pirate};
static const HxKey key_ships = {HX_GROUP_CLAN, "ships", read_ships, write_ships};

static gboolean open_position(const HxRules *rules, HxState *state, HxFault *fault)
{
    derive_water(rules, state);
    return TRUE;
}

static void configure(HxTraits *traits)
{
    traits->has_ships = traits->has_pirate = TRUE;
}

static const char *tip(const HxVerb *verb)
{
    return verb == &hx_verb_move_ship
               ? N_("Once a turn you may move a ship from the open end of a line, for free, unless it was built this turn.")
               : NULL;
}

const HxMechanic hx_mechanic_ships = {
    .name = "ships",
    .title = N_("Ships"),
    .summary = N_("Ships cross the sea like roads, and a pirate preys on them."),
    .kind = HX_MECHANIC_VARIANT,
    .theme = HX_THEME_SEA,
    .id = HX_ID_ships,
    .slot_size = sizeof(Slot),
    .verbs = HX_VERBS(&hx_verb_ship, &hx_verb_move_ship, &hx_verb_pirate),
    .keys = HX_KEYS(&key_pirate, &key_ships, &moving_key_fresh, &moving_key_moved),
    .configure = configure,
    .open = open_position,
    .turn_begun = moving_turn_begun,
    .placed = moving_placed,
    .removed = moving_removed,
    .tip = tip,
};
