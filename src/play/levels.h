/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "base/catalog.h"
#include "bots/bot.h"

/* Who can sit in a seat, as it is offered to people: a person stands in the place of HX_LEVEL_RANDOM, which
 * is for simulations. */

/* "Person", "Easy Computer" */
const char *hx_level_get_title(HxLevel level, const HxCatalog *catalog);
/* One line on how it plays; NULL for a person. */
const char *hx_level_get_summary(HxLevel level, const HxCatalog *catalog);
/* As a record has it: "" for a person. */
const char *hx_level_get_label(HxLevel level);
