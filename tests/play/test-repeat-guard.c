/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "play/repeat-guard.h"

#define RETURN 36
#define R 27

static gboolean tap(HxRepeatGuard *guard, guint key, guint32 time)
{
    gboolean counts = hx_repeat_guard_press(guard, key, time);

    hx_repeat_guard_release(guard, key);
    return counts;
}

static void test_quick_clicks_count_within_a_step(void)
{
    HxRepeatGuard guard = {0};

    for (guint32 time = 1000; time < 1500; time += 100)
        g_assert_true(hx_repeat_guard_click(&guard, 50, 50, time));
}

static void test_a_double_click_ends_at_the_step(void)
{
    HxRepeatGuard guard = {0};

    g_assert_true(hx_repeat_guard_click(&guard, 50, 50, 1000));
    hx_repeat_guard_raise(&guard, HX_GUARD_STEP);
    g_assert_false(hx_repeat_guard_click(&guard, 52, 51, 1300));
    g_assert_true(hx_repeat_guard_click(&guard, 52, 51, 1600));
    hx_repeat_guard_raise(&guard, HX_GUARD_STEP);
    g_assert_true(hx_repeat_guard_click(&guard, 90, 51, 1650));
}

static void test_hammering_never_passes_a_hand_over(void)
{
    HxRepeatGuard clicks = {0}, keys = {0};

    g_assert_true(hx_repeat_guard_click(&clicks, 50, 50, G_MAXUINT32 - 500));
    g_assert_true(tap(&keys, RETURN, G_MAXUINT32 - 500));
    hx_repeat_guard_raise(&clicks, HX_GUARD_HAND_OVER);
    hx_repeat_guard_raise(&keys, HX_GUARD_HAND_OVER);
    hx_repeat_guard_raise(&keys, HX_GUARD_STEP);
    for (guint32 time = 400; time < 60000; time += 900) {
        g_assert_false(hx_repeat_guard_click(&clicks, 50, 50, time));
        g_assert_false(tap(&keys, RETURN, time));
    }
    g_assert_true(tap(&keys, R, 60000));
    hx_repeat_guard_move_pointer(&clicks, 80, 50);
    g_assert_true(hx_repeat_guard_click(&clicks, 50, 50, 60000));
}

static void test_a_held_key_counts_once(void)
{
    HxRepeatGuard guard = {0};

    g_assert_true(hx_repeat_guard_press(&guard, RETURN, 1000));
    for (guint32 time = 1600; time < 9000; time += 30)
        g_assert_false(hx_repeat_guard_press(&guard, RETURN, time));
    hx_repeat_guard_release(&guard, 0);
    g_assert_true(hx_repeat_guard_press(&guard, RETURN, 9100));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/repeat-guard/quick-clicks-count-within-a-step", test_quick_clicks_count_within_a_step);
    g_test_add_func("/repeat-guard/a-double-click-ends-at-the-step", test_a_double_click_ends_at_the_step);
    g_test_add_func("/repeat-guard/hammering-never-passes-a-hand-over",
                    test_hammering_never_passes_a_hand_over);
    g_test_add_func("/repeat-guard/a-held-key-counts-once", test_a_held_key_counts_once);
    return g_test_run();
}
