/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Remembers where games were saved while the games folder did not work, so that a restart finds their latest
 * moves. These functions block, on any thread. */
#pragma once

#include "storage/games-folder.h"

void hx_elsewhere_remember(GFile *kept, GFile *fallback);
void hx_elsewhere_forget(GFile *kept);
/* The file that has, or had, later moves of a kept game; or NULL. */
GFile *hx_elsewhere_dup_fallback(GFile *kept);
/* The reverse. */
GFile *hx_elsewhere_dup_kept(GFile *fallback);
/* Every GFile that is remembered as a kept game, whether or not it was ever written. */
GPtrArray *hx_elsewhere_dup_all_kept(void);
