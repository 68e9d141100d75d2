/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/sound.h"

#include <dlfcn.h>
#include <ftw.h>
#include <glib/gstdio.h>
#include <math.h>
#include <stdio.h>

#include "ui/installation.h"

#define PULSE_LIBRARY "libpulse-simple.so.0"

static gboolean is_pulse_loaded(void)
{
    return dlopen(PULSE_LIBRARY, RTLD_LAZY | RTLD_NOLOAD) != NULL;
}

/* The child runs the test's body, and must not say a word. */
static gboolean is_silent_child(void)
{
    if (g_test_subprocess())
        return TRUE;
    g_test_trap_subprocess(NULL, 0, G_TEST_SUBPROCESS_DEFAULT);
    g_test_trap_assert_passed();
    g_test_trap_assert_stderr("");
    return FALSE;
}

/* A socket where a sound server's would be, in the test's own runtime folder. */
static GSocketListener *listen_as_server(void)
{
    g_autofree char *folder = g_build_filename(g_get_user_runtime_dir(), "pulse", NULL);
    g_autofree char *path = g_build_filename(folder, "native", NULL);
    g_autoptr(GSocketAddress) address = g_unix_socket_address_new(path);
    GSocketListener *listener = g_socket_listener_new();

    g_mkdir_with_parents(folder, 0700);
    g_assert_true(g_socket_listener_add_address(listener, address, G_SOCKET_TYPE_STREAM,
                                                G_SOCKET_PROTOCOL_DEFAULT, NULL, NULL, NULL));
    return listener;
}

static void test_waveforms(void)
{
    for (HxSound sound = 0; sound < HX_N_SOUNDS; sound++) {
        gsize n_samples;
        g_autofree float *samples = hx_synthesise(sound, &n_samples);
        double peak = 0;

        for (gsize i = 0; i < n_samples; i++)
            peak = MAX(peak, fabsf(samples[i]));
        g_assert_cmpuint(n_samples, >, HX_SAMPLE_RATE / 10);
        g_assert_cmpuint(n_samples, <, HX_SAMPLE_RATE * (sound == HX_SOUND_VICTORY ? 2 : 1));
        g_assert_cmpfloat(peak, >, 0.05);
        g_assert_cmpfloat(peak, <, 0.3);
        g_assert_cmpfloat(fabsf(samples[0]), <, 0.001);
        g_assert_cmpfloat(fabsf(samples[n_samples - 1]), <, 0.001);
    }
}

static void test_no_server(void)
{
    if (!is_silent_child())
        return;
    hx_sound_play(HX_SOUND_DICE);
    g_usleep(100 * G_TIME_SPAN_MILLISECOND);
    g_assert_false(is_pulse_loaded());
}

static void test_switched_off(void)
{
    if (!is_silent_child())
        return;

    g_autoptr(GSocketListener) listener = listen_as_server();

    g_settings_set_boolean(hx_settings_get(), "sounds", FALSE);
    hx_sound_play(HX_SOUND_DICE);
    g_usleep(100 * G_TIME_SPAN_MILLISECOND);
    g_assert_false(is_pulse_loaded());
}

/* The server here never answers, and then hangs up. */
static void test_broken_server(void)
{
    if (!dlopen(PULSE_LIBRARY, RTLD_LAZY)) {
        g_test_skip("PulseAudio's library is not installed");
        return;
    }
    if (!is_silent_child())
        return;

    g_autoptr(GSocketListener) listener = listen_as_server();

    /* The library keeps its cookie there, and does not ask GLib where that is. */
    g_setenv("XDG_CONFIG_HOME", g_get_user_runtime_dir(), TRUE);
    g_setenv("HOME", g_get_user_runtime_dir(), TRUE);
    for (int i = 0; i < 1000; i++)
        hx_sound_play_event(&(HxEvent){.kind = &hx_event_roll});
    for (int i = 0; i < 2; i++) {
        g_autoptr(GSocketConnection) connection = g_socket_listener_accept(listener, NULL, NULL, NULL);

        g_assert_nonnull(connection);
    }
    g_usleep(100 * G_TIME_SPAN_MILLISECOND);
}

static int remove_cb(const char *path, const struct stat *status, int type, struct FTW *place)
{
    return remove(path);
}

int main(int argc, char **argv)
{
    /* A folder with no sound server in it. G_TEST_OPTION_ISOLATE_DIRS would leak under the sanitiser. */
    g_autofree char *runtime_dir = g_dir_make_tmp("hexholm-XXXXXX", NULL);
    int status;

    g_setenv("XDG_RUNTIME_DIR", runtime_dir, TRUE);
    g_unsetenv("PULSE_SERVER");
    g_unsetenv("DISPLAY");
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sound/waveforms", test_waveforms);
    g_test_add_func("/sound/no-server", test_no_server);
    g_test_add_func("/sound/switched-off", test_switched_off);
    g_test_add_func("/sound/broken-server", test_broken_server);
    status = g_test_run();
    nftw(runtime_dir, remove_cb, 8, FTW_DEPTH | FTW_PHYS);
    return status;
}
