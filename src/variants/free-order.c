/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Coalitions with a turn's stages in any order. */
#include "variants/mechanic-helpers.h"

static void configure(HxTraits *traits)
{
    traits->ordered_stages = FALSE;
}

const HxMechanic hx_mechanic_free_order = {
    .name = "free-order",
    .title = N_("Free order"),
    .summary = N_("Swap, trade, desert and build in any order, still with one swap a turn."),
    .art = "action-swap",
    .kind = HX_MECHANIC_HOUSE,
    .id = HX_ID_free_order,
    .needs = &hx_mechanic_coalitions,
    .configure = configure,
};
