/* SPDX-License-Identifier: GPL-3.0-or-later */
/* People roll their own dice and enter the result. */
#include "variants/mechanic-helpers.h"

static void configure(HxTraits *traits)
{
    traits->entered_dice = TRUE;
}

const HxMechanic hx_mechanic_real_dice = {
    .name = "real-dice",
    .title = N_("Real dice"),
    .summary = N_("Roll your own dice and enter the result."),
    .art = "action-roll",
    .kind = HX_MECHANIC_TABLE,
    .id = HX_ID_real_dice,
    .configure = configure,
};
