/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gio/gio.h>

/* Finds the settings, in a build folder or under any prefix. */

/* The application's one settings object. Borrowed; main thread only. */
GSettings *hx_settings_get(void);
