/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Ships without the pirate. */
#include "variants/mechanic-helpers.h"

static void configure(HxTraits *traits)
{
    traits->has_pirate = FALSE;
}

const HxMechanic hx_mechanic_no_pirate = {
    .name = "no-pirate",
    .title = N_("No pirate"),
    .summary = N_("The sea is safe: a 7 or a knight always moves the robber."),
    .art = "pirate",
    .kind = HX_MECHANIC_HOUSE,
    .id = HX_ID_no_pirate,
    .needs = &hx_mechanic_ships,
    .since_format = 2,
    .configure = configure,
};
