/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A 2 or a 12 makes both produce. */
#include "variants/mechanic-helpers.h"

static void configure(HxTraits *traits)
{
    traits->also_produces[2] = 12;
    traits->also_produces[12] = 2;
}

const HxMechanic hx_mechanic_two_twelve = {
    .name = "two-twelve",
    .title = N_("2 equals 12"),
    .summary = N_("A 2 or a 12 makes both numbers produce."),
    .art = "rule-clover",
    .kind = HX_MECHANIC_HOUSE,
    .theme = HX_THEME_DICE,
    .id = HX_ID_two_twelve,
    .configure = configure,
};
