/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Asks the desktop what its screen reader listens to. */
#pragma once

#include <glib.h>

/* Orca does from version 45, and it comes from the host however new a Flatpak's GTK is.
 * Never waits: each call gives the latest answer, at first FALSE, and asks again. Main thread only. */
gboolean hx_screen_reader_hears_announcements(void);
