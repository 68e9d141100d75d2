/* SPDX-License-Identifier: GPL-3.0-or-later */
/* All cards lie face up. */
#include "variants/mechanic-helpers.h"

static void configure(HxTraits *traits)
{
    traits->open_hands = traits->open_cards = TRUE;
}

const HxMechanic hx_mechanic_open_hands = {
    .name = "open-hands",
    .title = N_("Open hands"),
    .summary = N_("All cards lie face up, so nothing is covered when the turn passes."),
    .art = "card-grain",
    .kind = HX_MECHANIC_TABLE,
    .id = HX_ID_open_hands,
    .configure = configure,
};
