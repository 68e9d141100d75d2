/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "rules/rules.h"

#define HX_NOTATION_ERROR (hx_notation_error_quark())

GQuark hx_notation_error_quark(void);

/* Reads "red steal blue ore", in any letter case and spacing. Whether the move is legal is for
 * hx_state_check() to say. Like the notation, the messages are never translated. */
gboolean hx_move_parse(const HxRules *rules, const char *text, HxMove *move, GError **error);

/* With the result of chance if the move has one. */
void hx_move_append(const HxRules *rules, const HxMove *move, GString *out);
char *hx_move_to_string(const HxRules *rules, const HxMove *move);
