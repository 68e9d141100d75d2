/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the two halves of an import, the rules and the map, share. */
#pragma once

#include "setup/pioneers-file.h"
#include "setup/scenario.h"

/* Sets the scenario's map and how it is laid, and adds sentences to `changes`. */
gboolean hx_pioneers_draw_map(const HxPioneersFile *file, HxScenario *scenario, GPtrArray *changes,
                              GError **error);
