/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Producing hexes that get their disc from whoever touches them first. */
#include "variants/mechanic-helpers.h"
#include "variants/oasis.h"

typedef struct G_GNUC_MAY_ALIAS {
    guint8 spare[13]; /* by number */
} Slot;

#define SLOT(rules, state) HX_SLOT(Slot, rules, state, HX_ID_numberless)

static const HxVerb verb_disc;

static const HxRefusal refusal_none_left = {N_("No such disc is left.")};
static const HxEventKind event_disc = {.name = "disc", .text = N_("{clan} picks a number disc: {number}.")};

static const HxDecisionKind decision_disc = {
    .name = "disc",
    .prompt = {.one = N_("{clan}, pick a number disc for the hex that you have reached.")},
    .places = HX_PLACE_HEX,
};

/* A desert asks for the oasis's disc. */
static gboolean wants_disc(const HxRules *rules, const HxState *state, guint hex)
{
    const HxTile *tile = &state->tiles[hex];

    return tile->terrain == HX_DESERT ? hx_oasis_lacks_disc(rules, state)
                                      : tile->terrain <= HX_GOLD && !tile->number;
}

static const HxRefusal *check_disc(const HxRules *rules, const HxState *state, const HxMove *move)
{
    if (move->arg[0] != state->owed[0].place)
        return &hx_refusal_not_owed;
    return SLOT(rules, state)->spare[move->arg[1]] ? NULL : &refusal_none_left;
}

static HxMove *list_discs(const HxRules *rules, const HxState *state, guint clan, HxMove *out)
{
    HxPlace place = state->owed[0].place;

    for (guint number = 2; number <= 12 && wants_disc(rules, state, hx_place_index(place)); number++) {
        if (SLOT(rules, state)->spare[number])
            *out++ = hx_move(&verb_disc, clan, place, number);
    }
    return out;
}

static void apply_disc(const HxRules *rules, HxState *state, HxMove *move, HxEvents *events)
{
    HxTile *tile = &state->tiles[hx_place_index(move->arg[0])];

    hx_state_answer(state);
    SLOT(rules, state)->spare[move->arg[1]]--;
    if (tile->terrain == HX_DESERT)
        hx_oasis_set_disc(rules, state, move->arg[1]);
    else
        tile->number = move->arg[1];
    hx_state_derive_yields(rules, state);
    HX_REPORT(events, &event_disc, move->clan, .place = move->arg[0], .number = move->arg[1]);
}

static const HxVerb verb_disc = {
    .name = "disc",
    .label = N_("Place disc"),
    .args = {HX_ARG_PLACE, HX_ARG_DISC},
    .places = HX_PLACE_HEX,
    .answers = {&decision_disc},
    .check = check_disc,
    .list = list_discs,
    .apply = apply_disc,
};

static void placed(const HxRules *rules, HxState *state, guint clan, HxPiece piece, HxPlace place,
                   HxEvents *events)
{
    gboolean takes_desert = piece >= HX_SETTLEMENT && state->stage != HX_STAGE_SETUP;
    guint16 hexes[4];
    guint count = hx_find_touched_hexes(rules->board, place, hexes);

    for (guint i = 0; i < count; i++) {
        if (wants_disc(rules, state, hexes[i]) &&
            (takes_desert || state->tiles[hexes[i]].terrain != HX_DESERT))
            hx_state_ask(rules, state, &decision_disc, clan, hx_hex_place(hexes[i]));
    }
}

static void markers(const HxMechanic *self, const HxRules *rules, const HxState *state, GArray *list)
{
    for (guint number = 2; number <= 12; number++) {
        for (guint left = SLOT(rules, state)->spare[number]; left > 0; left--)
            hx_markers_add(list, HX_PLACE_NONE, NULL, N_("Spare discs"), HX_NOBODY, HX_NO_RESOURCE, number);
    }
}

static const HxRefusal *read_spare(const HxRules *rules, HxState *state, guint clan, const char *const *words)
{
    int number = hx_item_number(words, 12);

    if (!hx_is_disc(number))
        return &hx_refusal_bad_item;
    return SLOT(rules, state)->spare[number]++ > HX_MAX_HEXES ? &hx_refusal_too_many : NULL;
}

static void write_spare(const HxRules *rules, const HxState *state, guint clan, GPtrArray *items)
{
    for (guint number = 2; number <= 12; number++) {
        for (guint left = SLOT(rules, state)->spare[number]; left > 0; left--)
            hx_items_add_number(items, number);
    }
}

static const HxKey key_spare = {HX_GROUP_BOARD, "spare-discs", read_spare, write_spare};

const HxMechanic hx_mechanic_numberless = {
    .name = "numberless",
    .title = N_("Numberless"),
    .summary = N_("Whoever first reaches a hex without a number picks its disc."),
    .kind = HX_MECHANIC_LAYOUT,
    .id = HX_ID_numberless,
    .slot_size = sizeof(Slot),
    .verbs = HX_VERBS(&verb_disc),
    .decisions = HX_DECISIONS(&decision_disc),
    .keys = HX_KEYS(&key_spare),
    .placed = placed,
    .markers = markers,
};
