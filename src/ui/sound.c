/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/sound.h"

#include <dlfcn.h>

#include "ui/installation.h"

/* Sound goes to PulseAudio, which PipeWire and Flatpak also speak. Its library is loaded for the
 * first sound, so it costs nothing at start-up and need not be installed. GTK's own media
 * classes would bring in all of GStreamer, and warn where it is missing. */

#define MAX_UNFINISHED 2

/* From the stable ABI of <pulse/simple.h>. */
enum {
    PULSE_PLAYBACK = 1,
    PULSE_NATIVE_FLOAT = G_BYTE_ORDER == G_LITTLE_ENDIAN ? 5 : 6,
};

typedef struct {
    int format;
    guint32 rate;
    guint8 channels;
} PulseSampleSpec;

typedef struct {
    guint32 max_length, target_length, prebuffer, min_request, fragment_size;
} PulseBuffering;

static struct {
    void *(*open)(const char *server, const char *name, int direction, const char *device,
                  const char *stream_name, const PulseSampleSpec *spec, const void *channel_map,
                  const PulseBuffering *buffering, int *error);
    int (*write)(void *stream, const void *data, size_t size, int *error);
    int (*drain)(void *stream, int *error);
    void (*free)(void *stream);
} pulse;

typedef struct {
    HxSound sound;
    char *server;
} Request;

static int n_unfinished;

static gpointer load_pulse_cb(gpointer unused)
{
    void *library = dlopen("libpulse-simple.so.0", RTLD_NOW | RTLD_LOCAL);

    if (!library)
        return NULL;
    pulse.open = dlsym(library, "pa_simple_new");
    pulse.write = dlsym(library, "pa_simple_write");
    pulse.drain = dlsym(library, "pa_simple_drain");
    pulse.free = dlsym(library, "pa_simple_free");
    return pulse.open && pulse.write && pulse.drain && pulse.free ? library : NULL;
}

static void play(const Request *request)
{
    static GOnce loaded = G_ONCE_INIT;
    static const PulseSampleSpec spec = {PULSE_NATIVE_FLOAT, HX_SAMPLE_RATE, 1};
    /* A tenth of a second in place of the default two, so that sounds keep up with the picture. */
    static const PulseBuffering buffering = {G_MAXUINT32, HX_SAMPLE_RATE / 10 * sizeof(float), G_MAXUINT32,
                                             G_MAXUINT32, G_MAXUINT32};

    if (!g_once(&loaded, load_pulse_cb, NULL))
        return;

    /* A stream for each sound lets the sound card sleep in between. */
    void *stream = pulse.open(request->server, "Hexholm", PULSE_PLAYBACK, NULL, "Hexholm", &spec, NULL,
                              &buffering, NULL);
    if (!stream)
        return;

    gsize n_samples;
    g_autofree float *samples = hx_synthesise(request->sound, &n_samples);

    if (pulse.write(stream, samples, n_samples * sizeof *samples, NULL) == 0)
        pulse.drain(stream, NULL);
    pulse.free(stream);
}

static void play_cb(gpointer data, gpointer unused)
{
    Request *request = data;

    play(request);
    g_free(request->server);
    g_free(request);
    g_atomic_int_add(&n_unfinished, -1);
}

/* Left to search by itself, the library may start a daemon or complain on the terminal. */
static char *dup_server(void)
{
    const char *named = g_getenv("PULSE_SERVER");

    if (named && *named)
        return g_strdup(named);

    g_autofree char *socket = g_build_filename(g_get_user_runtime_dir(), "pulse", "native", NULL);

    return g_file_test(socket, G_FILE_TEST_EXISTS) ? g_strconcat("unix:", socket, NULL) : NULL;
}

void hx_sound_play(HxSound sound)
{
    static GThreadPool *player;

    g_return_if_fail(sound < HX_N_SOUNDS);

    if (!g_settings_get_boolean(hx_settings_get(), "sounds"))
        return;
    /* The victory comes once, and right after the sounds of the winning move. */
    if (sound != HX_SOUND_VICTORY && g_atomic_int_get(&n_unfinished) >= MAX_UNFINISHED)
        return;

    char *server = dup_server();

    if (!server)
        return;
    if (!player)
        player = g_thread_pool_new(play_cb, NULL, 1, FALSE, NULL);
    g_atomic_int_inc(&n_unfinished);
    g_thread_pool_push(player, g_memdup2(&(Request){sound, server}, sizeof(Request)), NULL);
}

void hx_sound_play_event(const HxEvent *event)
{
    const HxEventKind *kind = event->kind;

    if (kind == &hx_event_roll)
        hx_sound_play(HX_SOUND_DICE);
    else if (g_strcmp0(event->art, "robber") == 0 || g_strcmp0(event->art, "pirate") == 0)
        hx_sound_play(HX_SOUND_ROBBER);
    else if (kind == &hx_event_award)
        hx_sound_play(HX_SOUND_AWARD);
    else if (kind == &hx_event_win)
        hx_sound_play(HX_SOUND_VICTORY);
    else if (kind->flow == HX_FLOW_TRADED || kind == &hx_event_buy || kind == &hx_event_harvest)
        hx_sound_play(HX_SOUND_CARDS);
    for (guint piece = HX_ROAD; piece < HX_N_PIECES; piece++)
        if (kind == &hx_event_build[piece])
            hx_sound_play(HX_SOUND_BUILD);
}
