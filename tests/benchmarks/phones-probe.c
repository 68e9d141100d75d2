/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The real application drawing a table frame after frame, in turns with and without idle connections.
 * bench_phones.py gives it a screen. */
#include "setup/setup.h"
#include "ui/app/application.h"
#include "ui/app/window-private.h"
#include "ui/compat.h"
#include "ui/language.h"
#include "web/listener.h"
#include "web/phones.h"

#include <stdio.h>
#include <time.h>

#define N_ROUNDS 5
#define N_FRAMES 60

static gboolean count_cb(GtkWidget *window, GdkFrameClock *clock, gpointer count)
{
    gtk_widget_queue_draw(window);
    return ++*(guint *) count < N_FRAMES;
}

/* All the main thread's processor time, since connections would cost between the frames. */
static double time_frame(GtkWidget *window)
{
    struct timespec start, end;
    guint count = 0;

    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &start);
    gtk_widget_add_tick_callback(window, count_cb, &count, NULL);
    while (count < N_FRAMES)
        g_main_context_iteration(NULL, TRUE);
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &end);
    return ((double) (end.tv_sec - start.tv_sec) * 1e3 + (double) (end.tv_nsec - start.tv_nsec) / 1e6) /
           N_FRAMES;
}

static double time_frame_with_connections(HxWindow *window)
{
    HxKeys keys;

    hx_keys_init(&keys);

    g_autoptr(HxPhones) phones =
        hx_phones_new(hx_window_get_game(window), hx_catalog_find("en"), &keys, TRUE);
    g_autoptr(GPtrArray) sockets = g_ptr_array_new_with_free_func(g_object_unref);

    g_assert_true(hx_phones_listen(phones, "127.0.0.1", 0, NULL));

    g_autoptr(GSocketAddress) place =
        g_inet_socket_address_new_from_string("127.0.0.1", hx_phones_get_keys(phones)->port);

    for (guint i = 0; i < HX_MAX_CONNECTIONS; i++) {
        g_ptr_array_add(
            sockets, g_socket_new(G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, NULL));
        g_assert_true(g_socket_connect(sockets->pdata[i], place, NULL, NULL));
        g_main_context_iteration(NULL, FALSE);
    }
    return time_frame(GTK_WIDGET(window));
}

static gboolean compare_cb(gpointer app)
{
    GtkWidget *window = GTK_WIDGET(gtk_application_get_active_window(app));
    g_autofree HxState *state = g_new(HxState, 1);
    g_autoptr(HxRules) rules = hx_setup_start("five-islands", &(HxChoices){.n_seats = 4}, 1, state, NULL);
    double without = 0, with = 0;

    hx_page_play(window, hx_record_new(rules, state), FALSE);
    time_frame(window);
    time_frame(window);
    for (guint round = 0; round < N_ROUNDS; round++) {
        without += time_frame(window) / N_ROUNDS;
        with += time_frame_with_connections(HX_WINDOW(window)) / N_ROUNDS;
    }
    printf("a frame: %.2f ms without phones, %.2f ms with %d idle connections\n", without, with,
           HX_MAX_CONNECTIONS);
    g_application_quit(app);
    return G_SOURCE_REMOVE;
}

int main(int argc, char **argv)
{
    hx_language_set_up();
    hx_compat_set_up();

    g_autoptr(AdwApplication) app = hx_application_new();

    g_idle_add(compare_cb, app);
    return g_application_run(G_APPLICATION(app), argc, argv);
}
