/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Maps of the game Pioneers, as scenarios. */
#pragma once

#include "setup/scenario.h"

#define HX_PIONEERS_SUFFIX ".game"

/* Refuses a faulty file, and a map on which no game could be played, with the cause. Otherwise it adds to
 * `changes`, an array of owned strings, a translated sentence for each thing that is dropped or changed. */
HxScenario *hx_pioneers_import(GBytes *contents, GPtrArray *changes, GError **error);
