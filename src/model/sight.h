/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "record/record.h"

/* Which secrets an observer sees, and positions and events with all the others taken out. */

typedef struct {
    guint seat;     /* or HX_NOBODY, for an onlooker */
    gboolean hand;  /* the seat's resource cards are face up */
    gboolean cards; /* so are its development cards */
} HxSight;

#define HX_ONLOOKER ((HxSight){HX_NOBODY, FALSE, FALSE})
#define HX_FULL_SIGHT(seat) ((HxSight){(seat), TRUE, TRUE})

/* Whether the game is over and has no secrets left. A forfeit that ends it shows nothing, because it needs
 * nobody's consent and can be undone. */
gboolean hx_record_ends_face_up(const HxRecord *record);

/* `state` is any position of `record`. The bank is blurred, so no move can be applied to the view. */
void hx_sight_view_state(HxSight self, const HxRecord *record, const HxState *state, HxState *view);
HxEvent hx_sight_view_event(HxSight self, const HxRecord *record, const HxEvent *event);
