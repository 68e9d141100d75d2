/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The spare disc that wanders from desert to desert. The desert's tile holds the disc and the resource. */
#include "variants/oasis.h"

#include "variants/mechanic-helpers.h"

/* What a view holds in place of a disc that nobody has seen. */
#define STAND_IN_DISC 4

typedef struct G_GNUC_MAY_ALIAS {
    HxPlace desert;
    guint8 disc;
    guint8 covered; /* in a view */
} Slot;

#define SLOT(rules, state) HX_SLOT(Slot, rules, state, HX_ID_oasis)

static const HxVerb verb_oasis;

static const HxRefusal refusal_not_desert = {N_("Choose a desert at the new building.")};
static const HxRefusal refusal_no_desert = {N_("The oasis needs a desert and a spare disc.")};
static const HxEventKind event_oasis = {.name = "oasis",
                                        .text = N_("{clan} makes the desert bloom: {resource} on {number}.")};

static const HxDecisionKind decision_oasis = {
    .name = "oasis",
    .prompt = {.one = N_("{clan}, choose what the desert will produce.")},
    .places = HX_PLACE_CORNER,
    .tip = N_(
        "Whoever builds at a desert moves the spare disc there and names its resource. It produces for everyone there, until the next builder takes it."),
};

static gboolean is_desert(const HxState *state, guint hex)
{
    return state->tiles[hex].terrain == HX_DESERT && !state->tiles[hex].hidden;
}

static HxPlace find_desert(const HxRules *rules, const HxState *state, guint corner)
{
    const HxCorner *at = &rules->board->corners[corner];

    for (guint i = 0; i < at->n_hexes; i++) {
        if (is_desert(state, at->hex[i]))
            return hx_hex_place(at->hex[i]);
    }
    return HX_PLACE_NONE;
}

gboolean hx_oasis_lacks_disc(const HxRules *rules, const HxState *state)
{
    return hx_rules_has(rules, HX_ID_oasis) && !SLOT(rules, state)->disc;
}

void hx_oasis_set_disc(const HxRules *rules, HxState *state, guint number)
{
    SLOT(rules, state)->disc = number;
}

static const HxRefusal *check_oasis(const HxRules *rules, const HxState *state, const HxMove *move)
{
    guint hex = hx_place_index(move->arg[0]);

    for (guint side = 0; side < 6; side++) {
        if (hx_corner_place(rules->board->hexes[hex].corner[side]) == state->owed[0].place &&
            is_desert(state, hex))
            return NULL;
    }
    return &refusal_not_desert;
}

static HxMove *list_oases(const HxRules *rules, const HxState *state, guint clan, HxMove *out)
{
    const HxCorner *corner = &rules->board->corners[hx_place_index(state->owed[0].place)];

    for (guint i = 0; i < corner->n_hexes && SLOT(rules, state)->disc; i++) {
        for (guint resource = 0; resource < HX_N_RESOURCES && is_desert(state, corner->hex[i]); resource++)
            *out++ = hx_move(&verb_oasis, clan, hx_hex_place(corner->hex[i]), resource);
    }
    return out;
}

static void move_disc(const HxRules *rules, HxState *state, HxPlace desert, guint resource)
{
    Slot *slot = SLOT(rules, state);

    if (slot->desert)
        state->tiles[hx_place_index(slot->desert)].number = 0;
    slot->desert = desert;
    state->tiles[hx_place_index(desert)].number = slot->disc;
    state->tiles[hx_place_index(desert)].yield = resource;
}

static void apply_oasis(const HxRules *rules, HxState *state, HxMove *move, HxEvents *events)
{
    const Slot *slot = SLOT(rules, state);

    hx_state_answer(state);
    HX_REPORT(events, &event_oasis, move->clan, .from = slot->desert, .place = move->arg[0],
              .what = move->arg[1], .number = slot->disc, .art = "marker-oasis");
    move_disc(rules, state, move->arg[0], move->arg[1]);
    hx_state_derive_yields(rules, state);
}

static const HxVerb verb_oasis = {
    .name = "oasis",
    .label = N_("Make the desert bloom"),
    .art = "marker-oasis",
    .args = {HX_ARG_PLACE, HX_ARG_RESOURCE},
    .places = HX_PLACE_HEX,
    .answers = {&decision_oasis},
    .check = check_oasis,
    .list = list_oases,
    .apply = apply_oasis,
};

static void placed(const HxRules *rules, HxState *state, guint clan, HxPiece piece, HxPlace place,
                   HxEvents *events)
{
    if (piece >= HX_SETTLEMENT && state->stage != HX_STAGE_SETUP &&
        find_desert(rules, state, hx_place_index(place)))
        hx_state_ask(rules, state, &decision_oasis, clan, place);
}

/* While discs lie face down, the one left over would tell which they are. */
static void hide(const HxRules *rules, HxState *view)
{
    Slot *slot = SLOT(rules, view);

    if (slot->desert || !slot->disc || hx_state_get_owed(rules, view) == &decision_oasis)
        return;
    for (guint hex = 0; hex < rules->board->n_hexes; hex++) {
        if (view->tiles[hex].hidden & HX_DISC_FACE_DOWN) {
            slot->disc = STAND_IN_DISC;
            slot->covered = TRUE;
        }
    }
}

static int site_worth(const HxRules *rules, const HxState *state, guint clan, guint corner)
{
    guint disc = SLOT(rules, state)->disc;

    return find_desert(rules, state, corner) ? 12 * rules->pips[disc ? disc : STAND_IN_DISC] : 0;
}

static void markers(const HxMechanic *self, const HxRules *rules, const HxState *state, GArray *list)
{
    const Slot *slot = SLOT(rules, state);

    if (slot->desert)
        hx_markers_add(list, slot->desert, "marker-oasis", hx_mechanic_oasis.title, HX_NOBODY,
                       state->tiles[hx_place_index(slot->desert)].yield, slot->disc);
    else if (slot->disc)
        hx_markers_add(list, HX_PLACE_NONE, NULL, N_("Desert’s disc"), HX_NOBODY, HX_NO_RESOURCE,
                       slot->covered ? 0 : slot->disc);
}

static const HxRefusal *read_disc(const HxRules *rules, HxState *state, guint clan, const char *const *words)
{
    int number = hx_item_number(words, 12);

    if (!hx_is_disc(number) || SLOT(rules, state)->disc)
        return hx_is_disc(number) ? &hx_refusal_too_many : &hx_refusal_bad_item;
    SLOT(rules, state)->disc = number;
    return NULL;
}

static void write_disc(const HxRules *rules, const HxState *state, guint clan, GPtrArray *items)
{
    if (SLOT(rules, state)->disc)
        hx_items_add_number(items, SLOT(rules, state)->disc);
}

static const HxRefusal *read_oasis(const HxRules *rules, HxState *state, guint clan, const char *const *words)
{
    HxPlace desert = hx_place_parse(rules->board, words[0]);
    int resource = words[1] ? hx_item_name(words + 1, hx_resource_names) : -1;

    if (hx_place_kind(desert) != HX_PLACE_HEX || resource < 0 || resource == HX_ANY)
        return &hx_refusal_bad_item;
    if (SLOT(rules, state)->desert)
        return &hx_refusal_too_many;
    if (!is_desert(state, hx_place_index(desert)) || !SLOT(rules, state)->disc)
        return &refusal_no_desert;
    move_disc(rules, state, desert, resource);
    return NULL;
}

static void write_oasis(const HxRules *rules, const HxState *state, guint clan, GPtrArray *items)
{
    HxPlace desert = SLOT(rules, state)->desert;

    if (desert)
        g_ptr_array_add(items,
                        g_strjoin(" ", hx_place_name(rules->board, desert).text,
                                  hx_resource_names[state->tiles[hx_place_index(desert)].yield], NULL));
}

static const HxKey key_disc = {HX_GROUP_BOARD, "oasis-disc", read_disc, write_disc};
static const HxKey key_oasis = {HX_GROUP_BOARD, "oasis", read_oasis, write_oasis};

static const HxRefusal *suits(const HxRules *rules, const HxState *state)
{
    for (guint hex = 0; hex < rules->board->n_hexes; hex++) {
        if (state->tiles[hex].terrain == HX_DESERT)
            return NULL;
    }
    return &refusal_no_desert;
}

const HxMechanic hx_mechanic_oasis = {
    .name = "oasis",
    .title = N_("Oasis"),
    .summary = N_("The latest builder at a desert makes it produce a resource of their choice."),
    .kind = HX_MECHANIC_VARIANT,
    .theme = HX_THEME_SEA,
    .id = HX_ID_oasis,
    .slot_size = sizeof(Slot),
    .verbs = HX_VERBS(&verb_oasis),
    .decisions = HX_DECISIONS(&decision_oasis),
    .keys = HX_KEYS(&key_disc, &key_oasis),
    .suits = suits,
    .hide = hide,
    .placed = placed,
    .markers = markers,
    .site_worth = site_worth,
};
