/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "model/seat-view.h"

/* Cards and lines of the log as a row of small pictures with a few words. */

#define HX_MAX_PICTURES 40

typedef struct {
    const char *art; /* interned; NULL for a sign */
    char sign[8];    /* such as "+" or "4" */
    guint colour;
    gboolean is_faded;
} HxPicture;

typedef struct {
    guint n;
    HxPicture at[HX_MAX_PICTURES];
} HxPictures;

/* A picture for each of a few cards, or one with a count for many. Those that are `missing` are faded. */
void hx_pictures_add_cards(HxPictures *self, HxCards cards, HxCards missing);

/* Adds the pictures of an entry of the view's log, and returns the words to follow them, or NULL. An event
 * that has no picture is told in its whole sentence. */
char *hx_pictures_add_entry(HxPictures *self, HxSeatView *view, HxLogEntry *entry);
