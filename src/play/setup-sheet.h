/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The printable sheet from which a table with real pieces sets a game up: map, pieces and rules. */
#pragma once

#include "base/catalog.h"
#include "setup/layout.h"

/* A PDF's contents. `setup` is one of the scenario's. Without a `layout`, what is shuffled is left to the
 * table. What lies face down is only listed as a pile to shuffle, never by place. */
GBytes *hx_setup_sheet_render(const HxScenario *scenario, const HxSetup *setup, const HxLayout *layout,
                              const HxCatalog *catalog, GError **error);
