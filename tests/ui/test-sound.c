/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/sound.h"

#include <glib/gstdio.h>
#include <math.h>

#include "fake-pulse.h"
#include "ui/installation.h"

#define SERVER "unix:named"

static GBytes *synthesise(HxSound sound)
{
    gsize n_samples;
    float *samples = hx_synthesise(sound, &n_samples);

    return g_bytes_new_take(samples, n_samples * sizeof *samples);
}

static void expect_stream(const char *server)
{
    g_autofree char *named = fake_pulse_await_stream();

    g_assert_cmpstr(named, ==, server);
}

static void expect_samples(HxSound sound)
{
    g_autoptr(GBytes) heard = fake_pulse_accept();

    for (HxSound each = 0; each < HX_N_SOUNDS; each++) {
        g_autoptr(GBytes) samples = synthesise(each);

        g_assert_cmpint(g_bytes_equal(heard, samples), ==, each == sound);
    }
}

static void expect_sound(HxSound sound)
{
    expect_stream(SERVER);
    expect_samples(sound);
}

/* Sounds keep their order, so nothing was waiting if the next one is this one. */
static void expect_silence(void)
{
    hx_sound_play(HX_SOUND_VICTORY);
    expect_sound(HX_SOUND_VICTORY);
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

static void test_events(void)
{
    static const struct {
        HxEvent event;
        HxSound sound;
    } cases[] = {
        {{.kind = &hx_event_roll}, HX_SOUND_DICE},
        {{.kind = &hx_event_build[HX_ROAD]}, HX_SOUND_BUILD},
        {{.kind = &hx_event_build[HX_CITY]}, HX_SOUND_BUILD},
        {{.kind = &hx_event_buy}, HX_SOUND_CARDS},
        {{.kind = &hx_event_bank}, HX_SOUND_CARDS},
        {{.kind = &hx_event_robber, .art = "robber"}, HX_SOUND_ROBBER},
        {{.kind = &hx_event_award}, HX_SOUND_AWARD},
        {{.kind = &hx_event_win}, HX_SOUND_VICTORY},
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        hx_sound_play_event(&cases[i].event);
        expect_sound(cases[i].sound);
    }
    hx_sound_play_event(&(HxEvent){.kind = &hx_event_turn});
    expect_silence();
}

static void test_switched_off(void)
{
    g_settings_set_boolean(hx_settings_get(), "sounds", FALSE);
    hx_sound_play(HX_SOUND_DICE);
    g_settings_reset(hx_settings_get(), "sounds");
    expect_silence();
}

static void test_server_in_runtime_folder(void)
{
    g_autofree char *folder = g_build_filename(g_get_user_runtime_dir(), "pulse", NULL);
    g_autofree char *socket = g_build_filename(folder, "native", NULL);
    g_autofree char *address = g_strconcat("unix:", socket, NULL);

    g_unsetenv("PULSE_SERVER");
    hx_sound_play(HX_SOUND_DICE);
    g_mkdir(folder, 0700);
    g_assert_true(g_file_set_contents(socket, "", 0, NULL));
    hx_sound_play(HX_SOUND_BUILD);
    expect_stream(address);
    expect_samples(HX_SOUND_BUILD);
    g_remove(socket);
    g_rmdir(folder);
    g_setenv("PULSE_SERVER", SERVER, TRUE);
}

static void test_sounds_do_not_pile_up(void)
{
    hx_sound_play(HX_SOUND_DICE);
    expect_stream(SERVER);
    for (int i = 0; i < 100; i++)
        hx_sound_play(HX_SOUND_BUILD);
    hx_sound_play(HX_SOUND_VICTORY);
    expect_samples(HX_SOUND_DICE);
    expect_sound(HX_SOUND_BUILD);
    expect_sound(HX_SOUND_VICTORY);
    expect_silence();
}

static void test_server_comes_back(void)
{
    for (int i = 0; i < 5; i++) {
        hx_sound_play(HX_SOUND_DICE);
        expect_stream(SERVER);
        hx_sound_play(HX_SOUND_BUILD);
        fake_pulse_refuse();
        expect_sound(HX_SOUND_BUILD);
    }
}

int main(int argc, char **argv)
{
    /* A folder with no sound server in it. G_TEST_OPTION_ISOLATE_DIRS would leak under the sanitiser. */
    g_autofree char *runtime_dir = g_dir_make_tmp("hexholm-XXXXXX", NULL);
    int status;

    g_test_init(&argc, &argv, NULL);
    g_setenv("XDG_RUNTIME_DIR", runtime_dir, TRUE);
    g_setenv("PULSE_SERVER", SERVER, TRUE);
    g_test_add_func("/sound/waveforms", test_waveforms);
    g_test_add_func("/sound/events", test_events);
    g_test_add_func("/sound/switched-off", test_switched_off);
    g_test_add_func("/sound/server-in-runtime-folder", test_server_in_runtime_folder);
    g_test_add_func("/sound/do-not-pile-up", test_sounds_do_not_pile_up);
    g_test_add_func("/sound/server-comes-back", test_server_comes_back);
    status = g_test_run();
    g_rmdir(runtime_dir);
    return status;
}
