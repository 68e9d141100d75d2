/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <glib.h>

/* Tells a click or a key that was meant for the step before from one that is meant for this step.
 * A plain value that starts as zeros. Times are those of the events, in milliseconds, so that a slow frame
 * changes nothing. */

typedef enum {
    HX_GUARD_OPEN,
    HX_GUARD_STEP,      /* the second half of a double click, or of a double press, does not count */
    HX_GUARD_HAND_OVER, /* the same act does not count, until something else is done or everyone has paused */
} HxGuardLevel;

typedef struct {
    HxGuardLevel level;
    guint32 time;   /* of the latest act, whether it counted or not */
    guint key;      /* that act: a key, or 0 for a click */
    double x, y;    /* where it was clicked */
    guint held_key; /* down since it was last pressed */
    guint32 held_time;
} HxRepeatGuard;

/* What is on offer has changed since the latest act. */
void hx_repeat_guard_raise(HxRepeatGuard *self, HxGuardLevel level);

/* Whether the act counts. A key that repeats never does. `key` is not 0. */
gboolean hx_repeat_guard_press(HxRepeatGuard *self, guint key, guint32 time);
gboolean hx_repeat_guard_click(HxRepeatGuard *self, double x, double y, guint32 time);
/* 0 for any key, as when the window has lost the keyboard. */
void hx_repeat_guard_release(HxRepeatGuard *self, guint key);
void hx_repeat_guard_move_pointer(HxRepeatGuard *self, double x, double y);
/* Something else was done, such as moving the focus. */
void hx_repeat_guard_lower(HxRepeatGuard *self);

/* Whether the act that was just stopped came too late for a double click, and so deserves an explanation. */
gboolean hx_repeat_guard_was_deliberate(const HxRepeatGuard *before, const HxRepeatGuard *after);
