/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Requests to the phones' server, parted by form feeds. In each, "@" stands for a seat's secret, "^" for the
 * digest of its step, "|" for a line's end, and "~" with any byte for the id and digest of one of its
 * options. One that begins with "!" is a route, a space and a body. */
#include "fuzz.h"

#include "../model/support.h"
#include "web/phones-private.h"

#define MOST_REQUESTS 8

static void aim_at_option(HxPhone *phone, guint index, GString *request)
{
    GListModel *panel = hx_move_input_get_panel(phone->input);
    guint n_panel = g_list_model_get_n_items(panel);

    for (guint i = 0; i < n_panel + HX_N_OPTION_GROUPS; i++) {
        g_autoptr(HxOptionGroup) group =
            i < n_panel ? g_list_model_get_item(panel, i)
                        : g_object_ref(hx_move_input_get_options(phone->input, i - n_panel, 0));

        if (index < hx_option_group_get_size(group)) {
            g_string_append_printf(request, "\"id\":\"%s\",\"seen\":\"%s\"",
                                   hx_option_get_look(hx_option_group_get(group, index))->id,
                                   hx_phone_digest_group(phone, group).text);
            return;
        }
        index -= hx_option_group_get_size(group);
    }
}

static GString *expand(HxPhones *phones, const char *data, gsize size)
{
    GString *request = g_string_new(NULL);

    for (const char *each = data; each < data + size; each++) {
        if (*each == '@')
            g_string_append(request, phones->keys.seats[0].secret);
        else if (*each == '^')
            g_string_append(request, hx_phone_digest_step(phones->seats[0]).text);
        else if (*each == '~' && each + 1 < data + size)
            aim_at_option(phones->seats[0], (guint8) (*++each) % 32, request);
        else if (*each == '|')
            g_string_append(request, "\r\n");
        else
            g_string_append_c(request, *each);
    }
    if (request->str[0] == '!' && strchr(request->str, ' ') != NULL) {
        int route_end = (int) strcspn(request->str, " ");
        g_autofree char *head = g_strdup_printf(
            "POST /%s/%.*s HTTP/1.1\r\nHost: table\r\nContent-Type: application/json\r\nContent-Length: %zu\r\n\r\n",
            phones->keys.seats[0].secret, route_end - 1, request->str + 1, request->len - route_end);

        g_string_prepend(g_string_erase(request, 0, route_end), head);
    }
    return request;
}

static void send_request(HxPhones *phones, const char *data, gsize size)
{
    g_autoptr(GString) request = expand(phones, data, size);
    g_autoptr(GByteArray) out = g_byte_array_new();
    g_auto(HxResponse) response = {0};
    guint revision = hx_game_get_revision(phones->game), version = phones->seats[0]->version;

    if (!hx_phones_answer(phones, request->str, request->len, &response)) {
        g_assert_cmpuint(request->len, <, HX_MAX_HEAD + HX_MAX_BODY);
        return;
    }
    hx_response_write(&response, out);
    if (response.status != SOUP_STATUS_OK) {
        g_assert_cmpuint(hx_game_get_revision(phones->game), ==, revision);
        g_assert_cmpuint(phones->seats[0]->version, ==, version);
    }
}

static HxPhones *lay_table(void)
{
    static HxRecord *position;

    if (position == NULL)
        position = make_position("", "build");

    g_autoptr(HxGame) game =
        hx_game_new(hx_record_new(hx_record_get_rules(position), hx_record_get_state(position)));
    HxKeys keys = {.seats = {{"0123456789abcdef0123456789abcdef"}}};
    HxPhones *phones = hx_phones_new(game, hx_catalog_find("en"), &keys, TRUE);

    phones->host = g_strdup("table");
    return phones;
}

int LLVMFuzzerTestOneInput(const guint8 *data, gsize size)
{
    /* Laying it costs ten times what an input does, and few inputs change it. */
    static HxPhones *phones;

    if (phones == NULL)
        phones = lay_table();

    guint version = phones->seats[0]->version;

    for (gsize start = 0, count = 0; start < size && count < MOST_REQUESTS; count++) {
        const guint8 *end = memchr(data + start, '\f', size - start);
        gsize length = end != NULL ? (gsize) (end - data) - start : size - start;

        send_request(phones, (const char *) data + start, length);
        start += length + 1;
    }
    if (phones->seats[0]->version != version)
        g_clear_object(&phones);
    return 0;
}
