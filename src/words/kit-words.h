/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a game's kit has that the usual one has not, in words. */
#pragma once

#include "base/catalog.h"
#include "rules/kit.h"

/* Adds a line, with a line break before it, for each difference. */
void hx_kit_describe(const HxKit *kit, const HxCatalog *catalog, GString *out);
