/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "play/repeat-guard.h"

#include <math.h>

#define DOUBLE_MS 450
#define PAUSE_MS 3000
/* Longer than any keyboard waits before it repeats. A release can go elsewhere, unseen. */
#define REPEAT_DELAY_MS 1100
/* A hand on a mouse trembles by less. */
#define SAME_SPOT 8

void hx_repeat_guard_raise(HxRepeatGuard *self, HxGuardLevel level)
{
    self->level = MAX(self->level, level);
}

void hx_repeat_guard_lower(HxRepeatGuard *self)
{
    self->level = HX_GUARD_OPEN;
}

/* At a hand-over, an act that does not count starts the wait again, so that hammering never gets through. */
static gboolean admit(HxRepeatGuard *self, gboolean is_same, guint32 time)
{
    guint32 wait = self->level == HX_GUARD_HAND_OVER ? PAUSE_MS : DOUBLE_MS;
    gboolean counts = self->level == HX_GUARD_OPEN || !is_same || time - self->time >= wait;

    if (counts || self->level == HX_GUARD_HAND_OVER)
        self->time = time;
    if (counts)
        self->level = HX_GUARD_OPEN;
    return counts;
}

gboolean hx_repeat_guard_press(HxRepeatGuard *self, guint key, guint32 time)
{
    gboolean is_same = key == self->key;
    gboolean repeats = key == self->held_key && time - self->held_time < REPEAT_DELAY_MS;

    self->held_time = time;
    if (repeats) {
        self->time = time;
        return FALSE;
    }
    self->key = self->held_key = key;
    return admit(self, is_same, time);
}

void hx_repeat_guard_release(HxRepeatGuard *self, guint key)
{
    if (key == 0 || key == self->held_key)
        self->held_key = 0;
}

static gboolean is_at_latest_click(const HxRepeatGuard *self, double x, double y)
{
    return self->key == 0 && hypot(x - self->x, y - self->y) <= SAME_SPOT;
}

gboolean hx_repeat_guard_click(HxRepeatGuard *self, double x, double y, guint32 time)
{
    gboolean is_same = is_at_latest_click(self, x, y);

    self->key = 0;
    self->x = x;
    self->y = y;
    return admit(self, is_same, time);
}

void hx_repeat_guard_move_pointer(HxRepeatGuard *self, double x, double y)
{
    if (self->key == 0 && !is_at_latest_click(self, x, y))
        hx_repeat_guard_lower(self);
}

gboolean hx_repeat_guard_was_deliberate(const HxRepeatGuard *before, const HxRepeatGuard *after)
{
    return after->level == HX_GUARD_HAND_OVER && before->held_key == 0 &&
           after->time - before->time >= DOUBLE_MS;
}
