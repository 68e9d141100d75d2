/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The keys `pieces`, `bank-size`, `full-deck` and `island-points`, which games and scenarios share. */
#pragma once

#include "base/keyfile.h"
#include "rules/kit.h"

gboolean hx_kit_read(HxKit *self, HxKeyFile *file, const char *group, GError **error);
/* Only the keys that differ from the usual kit. */
void hx_kit_write(const HxKit *self, GString *out);
