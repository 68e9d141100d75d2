/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The others may build after each turn. */
#include "variants/mechanic-helpers.h"

static void configure(HxTraits *traits)
{
    traits->interlude = HX_STAGE_SPECIAL;
}

static gboolean ended(const HxRules *rules, HxState *state, HxEvents *events)
{
    /* Counted seat by seat, because the one whose turn it was may have left since. */
    for (guint seat = (state->active + 1) % rules->n_seats; seat != state->turn;
         seat = (seat + 1) % rules->n_seats) {
        if (!hx_state_is_gone(state, seat)) {
            state->stage = HX_STAGE_SPECIAL;
            state->active = seat;
            return TRUE;
        }
    }
    return FALSE;
}

const HxMechanic hx_mechanic_special_build = {
    .name = "special-build",
    .title = N_("Special building phase"),
    .summary = N_("After each turn the other players may build and buy, but not trade or play cards."),
    .art = "rule-hourglass",
    .kind = HX_MECHANIC_HOUSE,
    .id = HX_ID_special_build,
    .excludes = {&hx_mechanic_coalitions},
    .configure = configure,
    .ended = ended,
};
