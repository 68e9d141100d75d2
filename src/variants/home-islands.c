/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Each clan starts on an island of its own. */
#include "variants/home.h"

static const HxRefusal refusal_abroad = {N_("Both starting settlements go on the clan’s own island.")};
static const HxRefusal refusal_homeless = {N_("Each clan needs a home island of its own.")};

static const HxRefusal *limit_start(const HxRules *rules, const HxState *state, guint clan, HxBits *corners)
{
    const HxBoard *board = rules->board;
    const HxIslands *home = hx_home_get(rules, state, clan);
    HxBits at_home = {0};

    for (const HxHex *hex = board->hexes; hex < board->hexes + board->n_hexes; hex++) {
        if (hex->island == HX_NO_ISLAND || !hx_islands_has(home, hex->island))
            continue;
        for (guint side = 0; side < 6; side++)
            hx_bits_add(&at_home, hex->corner[side]);
    }
    for (guint i = 0; i < board->corner_words; i++)
        corners->word[i] &= at_home.word[i];
    return &refusal_abroad;
}

static void setup_done(const HxRules *rules, HxState *state, HxEvents *events)
{
    for (guint clan = 0; clan < rules->n_clans; clan++) {
        if (!hx_state_is_gone(state, rules->seat_of[clan]))
            hx_state_grant(state, clan, HX_CARDS(1, 1, 1, 1, 1), events);
    }
}

static gboolean open_position(const HxRules *rules, HxState *state, HxFault *fault)
{
    for (guint clan = 0; clan < rules->n_clans && state->stage == HX_STAGE_SETUP; clan++) {
        if (!hx_islands_count(hx_home_get(rules, state, clan)))
            return hx_fault(fault, &refusal_homeless, HX_GROUP_CLAN, clan, "home", HX_PLACE_NONE);
    }
    return TRUE;
}

static void markers(const HxMechanic *self, const HxRules *rules, const HxState *state, GArray *list)
{
    for (guint clan = 0; clan < rules->n_clans; clan++) {
        HX_BITS_FOREACH(hex, &rules->board->land_hexes, rules->board->hex_words) {
            if (hx_islands_has(hx_home_get(rules, state, clan), rules->board->hexes[hex].island))
                hx_markers_add(list, hx_hex_place(hex), "clan", N_("Home island"), clan, HX_NO_RESOURCE, 0);
        }
    }
}

static const HxRefusal *suits(const HxRules *rules, const HxState *state)
{
    return rules->board->n_islands >= rules->n_clans ? NULL : &refusal_homeless;
}

static void configure(HxTraits *traits)
{
    traits->setup_pays = FALSE;
}

const HxMechanic hx_mechanic_home_islands = {
    .name = "home-islands",
    .title = N_("Home islands"),
    .summary = N_("Each clan starts on its own island, with one card of each resource."),
    .kind = HX_MECHANIC_VARIANT,
    .theme = HX_THEME_SEA,
    .id = HX_ID_home_islands,
    .slot_size = HX_MAX_CLANS * sizeof(HxIslands),
    .keys = HX_KEYS(&hx_key_home),
    .configure = configure,
    .suits = suits,
    .open = open_position,
    .limit_start = limit_start,
    .setup_done = setup_done,
    .markers = markers,
};
