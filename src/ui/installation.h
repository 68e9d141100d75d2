/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gio/gio.h>

/* Finds what is not compiled into the program, in a build folder or under any prefix. */

/* The folder of message catalogues. HEXHOLM_LOCALE_DIR names another, to try a translation. */
const char *hx_installation_get_locale_dir(void);

/* The application's one settings object. Borrowed; main thread only. */
GSettings *hx_settings_get(void);
