/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Choosing and laying out a home island, by the chance to win from it. */
#pragma once

#include "setup/layout.h"

/* Lays out the island, which a clan has taken, other than it is now if that can be. The rest of the layout
 * need not be complete, and what will lie face down is not looked at. */
void hx_island_lay(HxLayout *layout, const HxSetup *setup, guint home, HxRandom *random);

/* Gives the clan the best of the free islands, and lays it out. */
void hx_island_take(HxLayout *layout, const HxSetup *setup, guint clan, HxRandom *random);

/* As hx_setup_deal(), but each clan's island is laid out by hx_island_lay(). */
void hx_island_deal(const HxSetup *setup, guint64 seed, HxState *state, guint8 homes[HX_MAX_CLANS]);
