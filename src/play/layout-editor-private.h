/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "play/layout-editor.h"

/* What the files of HxLayoutEditor share. */

struct _HxLayoutEditor {
    GObject parent_instance;
    HxNewGame *game;
    HxStep step; /* and clan: where the game was when the phase was last found */
    guint clan;
    guint phase;
    int taken; /* the value of a piece taken from the tray, or -1 */
    HxPlace selected;
};

static inline gboolean is_on_island(HxLayoutEditor *self)
{
    return hx_new_game_get_step(self->game) == HX_STEP_ISLANDS;
}

static inline guint get_home(HxLayoutEditor *self)
{
    return hx_new_game_get_lot(self->game) - HX_LOT_HOME;
}

/* The number of the clan's port end at that place, or HX_NOBODY. */
guint hx_layout_editor_find_end(HxLayoutEditor *self, HxPlace place);
