/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The robber and the pirate spare clans with few points. */
#include "variants/mechanic-helpers.h"

#define SPARED_POINTS 2

static const HxRefusal refusal_spared = {N_("The friendly robber spares clans with 2 points or fewer.")};
static const HxRefusal refusal_shielded = {N_("The friendly robber spares clans with 2 points or fewer.")};

static gboolean is_spared(const HxRules *rules, const HxState *state, guint thief, guint clan)
{
    guint seat = rules->seat_of[clan];

    return seat != rules->seat_of[thief] && !hx_state_is_gone(state, seat) &&
           hx_state_get_open_points(state, clan) <= SPARED_POINTS;
}

static const HxRefusal *limit_robber(const HxRules *rules, const HxState *state, guint clan, HxBits *hexes)
{
    HxBits kind = *hexes;

    HX_BITS_FOREACH(index, &state->built, rules->board->corner_words) {
        const HxCorner *corner = &rules->board->corners[index];

        if (!is_spared(rules, state, clan, hx_state_get_builder(state, index)))
            continue;
        for (guint i = 0; i < corner->n_hexes; i++)
            hx_bits_remove(&kind, corner->hex[i]);
    }
    if (hx_bits_count(&kind))
        *hexes = kind;
    return &refusal_spared;
}

static const HxRefusal *shield(const HxRules *rules, const HxState *state, guint thief, guint victim)
{
    return is_spared(rules, state, thief, victim) ? &refusal_shielded : NULL;
}

const HxMechanic hx_mechanic_friendly_robber = {
    .name = "friendly-robber",
    .title = N_("Friendly robber"),
    .summary = N_("The friendly robber spares clans with 2 points or fewer."),
    .art = "robber",
    .kind = HX_MECHANIC_HOUSE,
    .theme = HX_THEME_ROBBER,
    .id = HX_ID_friendly_robber,
    .once_allowed = &refusal_shielded,
    .limit_robber = limit_robber,
    .shield = shield,
};
