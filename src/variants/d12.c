/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One twelve-sided die instead of two dice. */
#include "variants/mechanic-helpers.h"

static void configure(HxTraits *traits)
{
    traits->n_dice = 1;
    traits->die_sides = 12;
    for (guint sum = 1; sum <= 12; sum++)
        traits->roll_odds[sum] = 36 / 12;
}

const HxMechanic hx_mechanic_d12 = {
    .name = "d12",
    .title = N_("Twelve-sided die"),
    .summary = N_("One die makes every number equally likely. A 1 produces nothing."),
    .art = "action-roll",
    .kind = HX_MECHANIC_HOUSE,
    .theme = HX_THEME_DICE,
    .id = HX_ID_d12,
    .configure = configure,
};
