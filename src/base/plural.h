/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <glib.h>

/* Which plural form `number` takes by a catalogue's rule: a C expression in n, such as "n != 1", which ends
 * at the first character that cannot continue it. */
guint hx_plural_choose(const char *rule, guint number);
