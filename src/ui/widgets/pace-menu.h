/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The choice of how fast computer players move. */
#pragma once

#include <gio/gio.h>

/* The paces of computer players that people choose from, in milliseconds a move, slowest first. */
#define HX_N_PACES 4
extern const guint hx_paces[HX_N_PACES];

/* An item for each, with the action "settings.computer-pace". */
GMenuModel *hx_pace_menu_new(void);
