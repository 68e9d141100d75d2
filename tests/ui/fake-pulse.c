/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "fake-pulse.h"

#define PATIENCE (60 * G_TIME_SPAN_SECOND)

typedef struct {
    gboolean accepted;
    GByteArray *written;
    guint n_played;
} Stream;

static GAsyncQueue *opened, *answered, *closed;

__attribute__((constructor)) static void make_queues(void)
{
    opened = g_async_queue_new();
    answered = g_async_queue_new();
    closed = g_async_queue_new();
}

static gpointer pop(GAsyncQueue *queue)
{
    gpointer item = g_async_queue_timeout_pop(queue, PATIENCE);

    g_assert_nonnull(item);
    return item;
}

char *fake_pulse_await_stream(void)
{
    return pop(opened);
}

GBytes *fake_pulse_accept(void)
{
    Stream stream = {.accepted = TRUE, .written = g_byte_array_new()};

    g_async_queue_push(answered, &stream);
    pop(closed);
    return g_byte_array_free_to_bytes(g_byte_array_set_size(stream.written, stream.n_played));
}

void fake_pulse_refuse(void)
{
    static Stream refused;

    g_async_queue_push(answered, &refused);
}

void *pa_simple_new(const char *server, const char *name, int direction, const char *device,
                    const char *stream_name, const void *spec, const void *map, const void *buffering,
                    int *error)
{
    g_async_queue_push(opened, g_strdup(server ? server : "none"));

    Stream *stream = pop(answered);

    return stream->accepted ? stream : NULL;
}

int pa_simple_write(Stream *stream, const void *data, size_t size, int *error)
{
    g_byte_array_append(stream->written, data, (guint) size);
    return 0;
}

int pa_simple_drain(Stream *stream, int *error)
{
    stream->n_played = stream->written->len;
    return 0;
}

void pa_simple_free(Stream *stream)
{
    g_async_queue_push(closed, stream);
}
