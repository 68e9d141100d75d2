/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "web/listener.h"

#include <netinet/in.h>
#include <netinet/tcp.h>

/* Closing a socket with unread bytes resets it, and the client may then lose the refusal. */
#define LINGER_MS 1000
#define HEARTBEAT ":\n\n"

struct HxListener {
    GSocket *socket;
    GSource *accepting;
    GList *connections; /* newest first */
    HxListenerFuncs funcs;
    gpointer owner;
    guint patience;
};

typedef struct {
    HxListener *listener;
    GSocket *socket;
    GSource *reading, *writing;
    guint timer;
    GString *in; /* NULL once it is answered */
    GByteArray *out;

    gpointer topic; /* of a stream */
    GConverter *compressor;
    gboolean is_behind;
} Connection;

static GSource *watch(GSocket *socket, GIOCondition condition, GSocketSourceFunc func, gpointer data)
{
    GSource *source = g_socket_create_source(socket, condition, NULL);

    /* Level with GTK's drawing, so that neither can starve the other. */
    g_source_set_priority(source, G_PRIORITY_HIGH_IDLE + 20);
    g_source_set_callback(source, G_SOURCE_FUNC(func), data, NULL);
    g_source_attach(source, NULL);
    return source;
}

static void unwatch(GSource *source)
{
    g_source_destroy(source);
    g_source_unref(source);
}

static void drop(Connection *self)
{
    HxListener *listener = self->listener;
    gboolean was_stream = self->topic != NULL;

    listener->connections = g_list_remove(listener->connections, self);
    g_clear_pointer(&self->reading, unwatch);
    g_clear_pointer(&self->writing, unwatch);
    g_clear_handle_id(&self->timer, g_source_remove);
    g_socket_close(self->socket, NULL);
    g_object_unref(self->socket);
    g_clear_object(&self->compressor);
    if (self->in != NULL)
        g_string_free(self->in, TRUE);
    g_byte_array_unref(self->out);
    g_free(self);
    if (was_stream && listener->funcs.streams_changed != NULL)
        listener->funcs.streams_changed(listener->owner);
}

static void set_timer(Connection *self, guint milliseconds, GSourceOnceFunc func)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    self->timer = g_timeout_add_once(milliseconds, func, self);
}

static void give_up_cb(gpointer connection)
{
    ((Connection *) connection)->timer = 0;
    drop(connection);
}

static void add_event(Connection *self, const char *text)
{
    if (self->compressor != NULL)
        hx_compress(self->compressor, text, strlen(text), G_CONVERTER_FLUSH, self->out);
    else
        g_byte_array_append(self->out, (const guint8 *) text, (guint) strlen(text));
}

static void heartbeat_cb(gpointer connection);

static gboolean writable_cb(GSocket *socket, GIOCondition condition, gpointer connection)
{
    Connection *self = connection;
    g_autoptr(GError) error = NULL;

    if (self->is_behind && self->out->len == 0) {
        g_autofree char *event =
            g_strconcat("data: ", self->listener->funcs.describe(self->topic), "\n\n", NULL);

        self->is_behind = FALSE;
        add_event(self, event);
    }

    gssize n_sent = g_socket_send(socket, (const char *) self->out->data, self->out->len, NULL, &error);

    if (n_sent < 0 && !g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK)) {
        drop(self);
        return G_SOURCE_REMOVE;
    }
    g_byte_array_remove_range(self->out, 0, (guint) MAX(n_sent, 0));
    if (self->out->len > 0 || self->is_behind)
        return G_SOURCE_CONTINUE;
    g_clear_pointer(&self->writing, unwatch);
    if (self->topic != NULL) {
        set_timer(self, self->listener->patience / 5, heartbeat_cb);
    } else if (self->reading == NULL) {
        drop(self);
    } else {
        g_socket_shutdown(socket, FALSE, TRUE, NULL);
        set_timer(self, LINGER_MS, give_up_cb);
    }
    return G_SOURCE_REMOVE;
}

static void start_writing(Connection *self)
{
    if (self->writing != NULL)
        return;
    self->writing = watch(self->socket, G_IO_OUT, writable_cb, self);
    set_timer(self, self->listener->patience, give_up_cb);
}

static void heartbeat_cb(gpointer connection)
{
    ((Connection *) connection)->timer = 0;
    add_event(connection, HEARTBEAT);
    start_writing(connection);
}

/* A phone that slept leaves a stream behind that looks alive, so it is the oldest that goes. */
static void keep_streams(HxListener *self, gpointer topic, guint most)
{
    g_autoptr(GList) connections = g_list_copy(self->connections);
    guint count = 0;

    for (GList *each = connections; each != NULL; each = each->next) {
        if (((Connection *) each->data)->topic == topic && ++count > most)
            drop(each->data);
    }
}

static void respond(Connection *self, const HxResponse *response)
{
    HxListener *listener = self->listener;

    g_string_free(g_steal_pointer(&self->in), TRUE);
    hx_response_write(response, self->out);
    start_writing(self);
    if (response->topic == NULL)
        return;
    keep_streams(listener, response->topic, HX_MAX_STREAMS_PER_TOPIC - 1);
    self->topic = response->topic;
    self->compressor = response->may_compress ? hx_compressor_new() : NULL;
    self->is_behind = TRUE;
    /* Or the system would retry for minutes to reach a phone that has left. */
    g_socket_set_option(self->socket, IPPROTO_TCP, TCP_USER_TIMEOUT, HX_PATIENCE_MS, NULL);
    listener->funcs.streams_changed(listener->owner);
}

static gboolean readable_cb(GSocket *socket, GIOCondition condition, gpointer connection)
{
    Connection *self = connection;
    g_auto(HxResponse) response = {0};
    g_autoptr(GError) error = NULL;
    char buffer[HX_MAX_HEAD + HX_MAX_BODY];
    gssize n_read = g_socket_receive(socket, buffer, sizeof buffer, NULL, &error);

    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK))
        return G_SOURCE_CONTINUE;
    if (n_read == 0 && self->writing != NULL && self->topic == NULL) {
        g_clear_pointer(&self->reading, unwatch);
        return G_SOURCE_REMOVE;
    }
    if (n_read <= 0 || self->topic != NULL) {
        drop(self);
        return G_SOURCE_REMOVE;
    }
    if (self->in != NULL) {
        g_string_append_len(self->in, buffer, n_read);
        if (self->listener->funcs.answer(self->listener->owner, self->in->str, self->in->len, &response))
            respond(self, &response);
    }
    return G_SOURCE_CONTINUE;
}

static void refuse_and_close(GSocket *socket, guint status)
{
    g_autoptr(GByteArray) out = g_byte_array_new();
    char unread[HX_MAX_HEAD];

    hx_response_write(&(HxResponse){.status = status}, out);
    g_socket_receive(socket, unread, sizeof unread, NULL, NULL);
    g_socket_send(socket, (const char *) out->data, out->len, NULL, NULL);
    g_socket_close(socket, NULL);
}

static void too_slow_cb(gpointer connection)
{
    Connection *self = connection;

    g_clear_pointer(&self->reading, unwatch);
    /* Browsers open connections ahead of need, and would take this for the answer to a later request. */
    if (self->in->len > 0)
        refuse_and_close(self->socket, SOUP_STATUS_REQUEST_TIMEOUT);
    give_up_cb(self);
}

static gboolean incoming_cb(GSocket *listening, GIOCondition condition, gpointer listener)
{
    HxListener *self = listener;
    g_autoptr(GSocket) socket = g_socket_accept(listening, NULL, NULL);

    if (socket == NULL)
        return G_SOURCE_CONTINUE;
    g_socket_set_blocking(socket, FALSE);
    if (g_list_length(self->connections) >= HX_MAX_CONNECTIONS) {
        refuse_and_close(socket, SOUP_STATUS_SERVICE_UNAVAILABLE);
        return G_SOURCE_CONTINUE;
    }

    Connection *connection = g_new(Connection, 1);

    g_socket_set_option(socket, IPPROTO_TCP, TCP_NODELAY, TRUE, NULL);
    *connection =
        (Connection){self, g_object_ref(socket), .in = g_string_new(NULL), .out = g_byte_array_new()};
    connection->reading = watch(socket, G_IO_IN, readable_cb, connection);
    set_timer(connection, self->patience, too_slow_cb);
    self->connections = g_list_prepend(self->connections, connection);
    return G_SOURCE_CONTINUE;
}

HxListener *hx_listener_new(GInetAddress *address, guint16 port, const HxListenerFuncs *funcs, gpointer owner,
                            GError **error)
{
    g_autoptr(GSocketAddress) place = g_inet_socket_address_new(address, port);
    g_autoptr(GSocket) socket =
        g_socket_new(g_inet_address_get_family(address), G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, error);

    if (socket == NULL)
        return NULL;
    g_socket_set_blocking(socket, FALSE);
    g_socket_set_listen_backlog(socket, 2 * HX_MAX_CONNECTIONS);
    if (!g_socket_bind(socket, place, TRUE, error) || !g_socket_listen(socket, error))
        return NULL;

    HxListener *self = g_new(HxListener, 1);

    *self = (HxListener){g_object_ref(socket), .funcs = *funcs, .owner = owner, .patience = HX_PATIENCE_MS};
    self->accepting = watch(socket, G_IO_IN, incoming_cb, self);
    return self;
}

void hx_listener_free(HxListener *self)
{
    g_autoptr(GList) connections = g_list_copy(self->connections);

    self->funcs.streams_changed = NULL;
    for (GList *each = connections; each != NULL; each = each->next)
        drop(each->data);
    unwatch(self->accepting);
    g_socket_close(self->socket, NULL);
    g_object_unref(self->socket);
    g_free(self);
}

guint16 hx_listener_get_port(HxListener *self)
{
    g_autoptr(GSocketAddress) place = g_socket_get_local_address(self->socket, NULL);

    return g_inet_socket_address_get_port(G_INET_SOCKET_ADDRESS(place));
}

void hx_listener_set_patience(HxListener *self, guint milliseconds)
{
    self->patience = milliseconds;
}

void hx_listener_publish(HxListener *self, gpointer topic)
{
    for (GList *each = self->connections; each != NULL; each = each->next) {
        Connection *connection = each->data;

        if (connection->topic == topic) {
            connection->is_behind = TRUE;
            start_writing(connection);
        }
    }
}

guint hx_listener_count_streams(HxListener *self, gpointer topic)
{
    guint count = 0;

    for (GList *each = self->connections; each != NULL; each = each->next)
        count += ((Connection *) each->data)->topic == topic;
    return count;
}

void hx_listener_end_streams(HxListener *self, gpointer topic)
{
    keep_streams(self, topic, 0);
}
