/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The engine's types by name, for headers that refer to each other. */
#pragma once

#include "base/text.h"
#include "board/board.h"
#include "rules/pieces.h"

typedef struct HxRules HxRules;
typedef struct HxState HxState;
typedef struct HxMove HxMove;
typedef struct HxVerb HxVerb;
typedef struct HxEvents HxEvents;
typedef struct HxDecision HxDecision;
typedef struct HxDecisionKind HxDecisionKind;
typedef struct HxMechanic HxMechanic;
typedef struct HxAward HxAward;
typedef struct HxRunner HxRunner;

/* Why a move or a position is refused. Compare by address; `text` is an untranslated sentence. */
typedef struct {
    const char *text;
} HxRefusal;
