/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "model/game.h"

/* What the files of HxGame share. */
struct _HxGame {
    GObject parent_instance;
    HxRecord *record;
    guint revision, n_holds;
    HxNegotiation negotiation;
    HxOfferPolicy offer_policies[HX_MAX_SEATS];
};

/* Tells of a change of the position: by moves with these events, or by a jump for NULL. */
void hx_game_publish_position(HxGame *self, const HxEvents *events);
/* Tells of any other change that needs saving. */
void hx_game_publish_record(HxGame *self);
void hx_game_read_offer_policies(HxGame *self);
