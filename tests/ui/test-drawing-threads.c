/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/drawing-threads.h"

typedef struct {
    GAsyncQueue *begun;
    gint is_finished;
} Picture;

static gpointer draw_slowly(gpointer data)
{
    Picture *picture = data;

    g_assert_true(hx_drawing_threads_enter());
    g_async_queue_push(picture->begun, picture);
    g_usleep(G_USEC_PER_SEC / 10);
    g_atomic_int_set(&picture->is_finished, TRUE);
    hx_drawing_threads_leave();
    return NULL;
}

static gpointer come_too_late(gpointer unused)
{
    g_assert_false(hx_drawing_threads_enter());
    return NULL;
}

static void test_stop(void)
{
    g_autoptr(GAsyncQueue) begun = g_async_queue_new();
    Picture picture = {.begun = begun};
    GThread *painter = g_thread_new("painter", draw_slowly, &picture);

    g_async_queue_pop(begun);
    hx_drawing_threads_stop();
    g_assert_true(g_atomic_int_get(&picture.is_finished));
    g_thread_join(painter);
    g_thread_join(g_thread_new("latecomer", come_too_late, NULL));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/drawing-threads/stop", test_stop);
    return g_test_run();
}
