/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Finds what is not compiled into a program, in a build folder or under any prefix. */
#pragma once

#include <glib.h>

/* The named folder of the build tree that the program lies in, or NULL once it is installed. */
char *hx_dup_build_dir(const char *name);
/* The folder of message catalogues. HEXHOLM_LOCALE_DIR names another, to try a translation. */
const char *hx_get_locale_dir(void);
