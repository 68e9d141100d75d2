/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "base/catalog.h"

/* What to call a game: its title, else its scenario, else its players. `names` ends in NULL. Main thread
 * only. */
char *hx_heading_dup(const HxCatalog *catalog, const char *title, const char *scenario,
                     const char *const *names);
