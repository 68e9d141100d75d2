/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Real connections on loopback: streams, and the limits of number and time. */
#include "support.h"

static GSocket *connect_to(HxPhones *phones, const char *text)
{
    g_autoptr(GSocketAddress) place = g_inet_socket_address_new_from_string("127.0.0.1", phones->keys.port);
    GSocket *socket = g_socket_new(G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, NULL);

    g_assert_true(g_socket_connect(socket, place, NULL, NULL));
    g_assert_cmpint(g_socket_send(socket, text, strlen(text), NULL, NULL), ==, (gssize) strlen(text));
    g_socket_set_blocking(socket, FALSE);
    return socket;
}

/* Runs the server until `wanted` has come, or for NULL until it hangs up. Returns all that came. */
static char *read_until(GSocket *socket, const char *wanted)
{
    GString *text = g_string_new(NULL);
    gint64 deadline = g_get_monotonic_time() + 120 * G_TIME_SPAN_SECOND;

    while (wanted == NULL || strstr(text->str, wanted) == NULL) {
        g_autoptr(GError) error = NULL;
        char buffer[4096];
        gssize n_read = g_socket_receive(socket, buffer, sizeof buffer, NULL, &error);

        g_assert_cmpint(g_get_monotonic_time(), <, deadline);
        if (n_read > 0)
            g_string_append_len(text, buffer, n_read);
        else if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK))
            break;
        else if (!g_main_context_iteration(NULL, FALSE))
            g_usleep(1000);
    }
    return g_string_free(text, FALSE);
}

static void expect(GSocket *socket, const char *wanted)
{
    g_autofree char *text = read_until(socket, wanted);

    g_assert_nonnull(strstr(text, wanted));
}

static void expect_end(GSocket *socket)
{
    g_free(read_until(socket, NULL));
}

static void test_connections(void)
{
    g_autoptr(HxPhones) phones = serve(make_position("", "roll"));
    g_autoptr(GPtrArray) idle = g_ptr_array_new_with_free_func(g_object_unref);
    g_autofree char *request = make_request(phones, 0, "GET", "state", "", NULL);

    hx_listener_set_patience(phones->listener, 600000);
    for (guint i = 0; i < HX_MAX_CONNECTIONS; i++)
        g_ptr_array_add(idle, connect_to(phones, ""));

    g_autoptr(GSocket) extra = connect_to(phones, request);

    expect(extra, "HTTP/1.1 503");
    g_socket_send(idle->pdata[HX_MAX_CONNECTIONS - 1], request, strlen(request), NULL, NULL);
    expect(idle->pdata[HX_MAX_CONNECTIONS - 1], "\"serial\"");
    g_socket_shutdown(idle->pdata[0], FALSE, TRUE, NULL);
    expect_end(idle->pdata[0]);

    g_autoptr(GSocket) later = connect_to(phones, request);

    expect(later, "HTTP/1.1 200");
}

static void test_slow(void)
{
    g_autoptr(HxPhones) phones = serve(make_position("", "roll"));
    g_autofree char *request = make_request(phones, 0, "POST", "move", JSON "Content-Length: 40\r\n", NULL);

    hx_listener_set_patience(phones->listener, 500);

    g_autoptr(GSocket) silent = connect_to(phones, ""), half_head = connect_to(phones, "GET /");
    g_autoptr(GSocket) no_body = connect_to(phones, request);

    expect(half_head, "HTTP/1.1 408");
    expect(no_body, "HTTP/1.1 408");
    expect_end(silent);
}

static void test_pieces_and_excess(void)
{
    g_autoptr(HxPhones) phones = serve(make_position("", "roll"));
    g_autofree char *request =
        make_request(phones, 0, "POST", "move", JSON, "{\"serial\":1,\"move\":\"red roll\"}");
    g_autofree char *huge =
        make_request(phones, 0, "POST", "move", JSON "Content-Length: 1000000000\r\n", NULL);
    g_autoptr(GSocket) socket = connect_to(phones, ""), greedy = connect_to(phones, huge);

    expect(greedy, "HTTP/1.1 413");
    for (const char *byte = request; *byte != '\0'; byte++) {
        run_pending();
        g_socket_send(socket, byte, 1, NULL, NULL);
    }
    g_socket_shutdown(socket, FALSE, TRUE, NULL);
    expect(socket, "HTTP/1.1 200");
    g_assert_cmpuint(hx_game_get_length(phones->game), ==, 1);
}

static void test_stream(void)
{
    g_autoptr(HxPhones) phones = serve(make_position("", "build"));
    g_autofree char *request = make_request(phones, 1, "GET", "events", "", NULL);
    g_autoptr(GSocket) stream = connect_to(phones, request);

    expect(stream, "data: {\"serial\":1,");
    g_assert_true(hx_phones_is_connected(phones, 1));
    hx_listener_set_patience(phones->listener, 2000);
    play(phones->game, "red end");
    expect(stream, "\"blue roll\"");
    expect(stream, ":\n\n");
    hx_phones_renew(phones, 1);
    expect_end(stream);
    g_assert_false(hx_phones_is_connected(phones, 1));
}

static void test_many_streams(void)
{
    g_autoptr(HxPhones) phones = serve(make_position("", "build"));
    g_autofree char *request = make_request(phones, 1, "GET", "events", "", NULL);
    g_autoptr(GPtrArray) streams = g_ptr_array_new_with_free_func(g_object_unref);

    for (guint i = 0; i <= HX_MAX_STREAMS_PER_TOPIC; i++) {
        g_ptr_array_add(streams, connect_to(phones, request));
        expect(streams->pdata[i], "data: ");
    }
    expect_end(streams->pdata[0]);
    g_assert_cmpuint(hx_listener_count_streams(phones->listener, phones->seats[1]), ==,
                     HX_MAX_STREAMS_PER_TOPIC);
    hx_game_set_computer(phones->game, 1, "easy");
    g_assert_false(hx_phones_is_connected(phones, 1));
}

static void test_port_in_use(void)
{
    g_autoptr(HxPhones) first = serve(make_position("", "roll"));
    g_autoptr(HxPhones) second = hx_phones_new(first->game, first->catalog, &first->keys, FALSE);
    g_autoptr(GError) error = NULL;

    g_assert_false(hx_phones_listen(second, "127.0.0.1", first->keys.port, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_ADDRESS_IN_USE);
    g_assert_false(hx_phones_listen(second, "not an address", 0, NULL));
    g_assert_false(hx_phones_is_listening(second));
    g_assert_true(hx_phones_listen_again(second, "127.0.0.1", NULL));
    g_assert_cmpuint(second->keys.port, !=, first->keys.port);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/limits/connections", test_connections);
    g_test_add_func("/limits/slow", test_slow);
    g_test_add_func("/limits/pieces-and-excess", test_pieces_and_excess);
    g_test_add_func("/limits/stream", test_stream);
    g_test_add_func("/limits/many-streams", test_many_streams);
    g_test_add_func("/limits/port-in-use", test_port_in_use);
    return g_test_run();
}
