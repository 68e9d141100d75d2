/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "model/seat-view.h"

/* All that a view shows but its log, to tell whether anything has changed. */
typedef struct {
    const HxRules *rules;
    const HxCatalog *catalog;
    HxSight sight;
    guint position, length, revision;
    gboolean is_replaying;
    const char *computers[HX_MAX_SEATS], *languages[HX_MAX_SEATS]; /* static or interned */
    HxOfferPolicy offer_policies[HX_MAX_SEATS];
    HxNegotiation negotiation;
    HxState state;
} HxShown;

struct _HxSeatView {
    GObject parent_instance;
    HxGame *game;
    HxOutlook outlook;
    HxOutlookFunc find_outlook;
    gpointer outlook_data;

    HxShown shown;
    guint serial;
    const char *names[HX_MAX_SEATS + 1];
    HxWords words;
    GArray *moves;
    HxLog *log;
    gboolean has_moved;
    HxEvents pending; /* with their secrets */
    HxEvents events;
};
