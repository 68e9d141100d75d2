/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "base/disk.h"

/* The text of a file with UTF-16 turned into UTF-8. It holds no NUL, but may still not be valid UTF-8. */
char *hx_decode(GBytes *bytes, GError **error);
