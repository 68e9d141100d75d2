/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Names that people give to players, games and files. */
#pragma once

#include <glib.h>

/* Valid UTF-8 on one line, of at most `max_characters` with an ellipsis for what is cut. */
char *hx_name_dup_tidy(const char *text, guint max_characters);
/* In any letter case, as other systems write suffixes. */
gboolean hx_name_has_suffix(const char *name, const char *suffix);
