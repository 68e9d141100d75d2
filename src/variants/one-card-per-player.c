/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Coalitions with one development card a turn for both clans. */
#include "variants/mechanic-helpers.h"

static void configure(HxTraits *traits)
{
    traits->card_per_seat = TRUE;
}

const HxMechanic hx_mechanic_one_card_per_player = {
    .name = "one-card-per-player",
    .title = N_("One card per player"),
    .summary = N_("A player’s two clans play one development card a turn between them."),
    .art = "card-back-development",
    .kind = HX_MECHANIC_HOUSE,
    .id = HX_ID_one_card_per_player,
    .needs = &hx_mechanic_coalitions,
    .configure = configure,
};
