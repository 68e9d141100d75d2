/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Trade with the bank only. */
#include "variants/mechanic-helpers.h"

static void configure(HxTraits *traits)
{
    traits->player_trade = FALSE;
}

const HxMechanic hx_mechanic_no_player_trade = {
    .name = "no-player-trade",
    .title = N_("No trade between players"),
    .summary = N_("Clans trade only with the bank."),
    .art = "action-bank",
    .kind = HX_MECHANIC_HOUSE,
    .id = HX_ID_no_player_trade,
    .since_format = 2,
    .configure = configure,
};
