/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/table/desk.h"

/* Why something cannot be done, judged from the view alone. */

char *hx_desk_dup_refusal(HxDesk *desk, const HxMove *move, const HxRefusal *refusal);
/* NULL if the verb can be used. `clan` may be HX_NOBODY. */
char *hx_desk_dup_verb_reason(HxDesk *desk, const HxVerb *verb, guint clan);
/* For a click on a place that offers nothing. NULL if it cannot have meant a move. */
char *hx_desk_dup_place_reason(HxDesk *desk, HxPlace place);
/* Names the stages from `first` on that the verb would close while they still have a use; NULL for none. */
char *hx_desk_dup_skip_notice(HxDesk *desk, const HxVerb *verb, HxStage first);
