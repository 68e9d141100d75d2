/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "rules/mechanic.h"

/* Every mechanic, in the order that their hooks run and that lists show them. */
// clang-format off
#define HX_CATALOGUE(X) \
    X(coalitions) \
    X(one_card_per_player) \
    X(free_order) \
    X(ships) \
    X(no_pirate) \
    X(home_islands) \
    X(island_bonus) \
    X(hidden_tiles) \
    X(port_choice) \
    X(numberless) \
    X(oasis) \
    X(calendar) \
    X(no_player_trade) \
    X(trade_first) \
    X(special_build) \
    X(paired_players) \
    X(flock) \
    X(port_blockade) \
    X(siege) \
    X(road_moving) \
    X(two_twelve) \
    X(d12) \
    X(dice_deck) \
    X(friendly_robber) \
    X(real_dice) \
    X(open_hands)
// clang-format on

#define HX_MECHANIC_ID(name) HX_ID_##name,
enum {
    HX_CATALOGUE(HX_MECHANIC_ID) HX_N_MECHANICS
};
#undef HX_MECHANIC_ID

#define HX_MECHANIC_DECLARE(name) extern const HxMechanic hx_mechanic_##name;
HX_CATALOGUE(HX_MECHANIC_DECLARE)
#undef HX_MECHANIC_DECLARE

/* The one table of options: it drives the wizards, files, the command line and validation. Ends in NULL. */
extern const HxMechanic *const hx_catalogue[];

/* By its name in `rules=`, in any letter case, or NULL. */
const HxMechanic *hx_catalogue_find(const char *name);
