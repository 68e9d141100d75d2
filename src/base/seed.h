/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Seeds for games that nobody has given one. */
#pragma once

#include <glib.h>

/* Below 2^63. With HEXHOLM_SEED in the environment, each thread gets that number and then the next ones, so
 * that a run can be repeated. */
guint64 hx_seed_draw(void);
