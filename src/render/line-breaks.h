/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <pango/pango.h>

/* Attributes that keep each number on one line with its word, as in "Forest 6" and "2 ore". */
PangoAttrList *hx_line_breaks_new(const char *text);
