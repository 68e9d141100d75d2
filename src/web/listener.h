/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "web/http.h"

/* A listening socket and its connections, on the main loop, within limits of number, size and time. Nothing
 * here ever blocks. SoupServer has none of these limits, and reads a whole body even to refuse it. */
typedef struct HxListener HxListener;

#define HX_MAX_CONNECTIONS 64
#define HX_MAX_STREAMS_PER_TOPIC 4
#define HX_PATIENCE_MS 10000

typedef struct {
    /* Given all that has arrived. FALSE if more must come. */
    gboolean (*answer)(gpointer owner, const char *data, gsize size, HxResponse *response);
    /* One line: what a stream on that topic is sent, at first and after each change. */
    const char *(*describe)(gpointer topic);
    /* A stream has begun or ended. */
    void (*streams_changed)(gpointer owner);
} HxListenerFuncs;

/* Port 0 picks one. */
HxListener *hx_listener_new(GInetAddress *address, guint16 port, const HxListenerFuncs *funcs, gpointer owner,
                            GError **error);
void hx_listener_free(HxListener *self);
guint16 hx_listener_get_port(HxListener *self);
/* How long a request may take to arrive, or a response to leave; the heartbeat takes a fifth of it. */
void hx_listener_set_patience(HxListener *self, guint milliseconds);

/* Soon, and once for several changes. A stream that is behind gets only the latest. */
void hx_listener_publish(HxListener *self, gpointer topic);
guint hx_listener_count_streams(HxListener *self, gpointer topic);
void hx_listener_end_streams(HxListener *self, gpointer topic);
