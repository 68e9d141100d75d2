/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "support.h"

HxPhones *serve(HxRecord *record)
{
    g_autoptr(HxGame) game = hx_game_new(record);
    HxKeys keys;

    hx_keys_init(&keys);

    HxPhones *phones = hx_phones_new(game, hx_catalog_find("en"), &keys, TRUE);

    g_assert_true(hx_phones_listen(phones, "127.0.0.1", 0, NULL));
    return phones;
}

char *make_request(HxPhones *phones, guint seat, const char *method, const char *route, const char *headers,
                   const char *body)
{
    g_autofree char *rest = body != NULL
                                ? g_strdup_printf("Content-Length: %zu\r\n\r\n%s", strlen(body), body)
                                : g_strdup("\r\n");

    return g_strdup_printf("%s /%s/%s HTTP/1.1\r\nHost: %s\r\n%s%s", method, phones->keys.seats[seat].secret,
                           route, phones->host, headers, rest);
}

guint get_status(HxPhones *phones, const char *request)
{
    g_auto(HxResponse) response = {0};

    return hx_phones_answer(phones, request, strlen(request), &response) ? response.status : 0;
}

char *fetch(HxPhones *phones, guint seat, const char *route, const char *body)
{
    g_autofree char *request = make_request(phones, seat, body != NULL ? "POST" : "GET", route, JSON, body);
    g_auto(HxResponse) response = {0};
    g_autoptr(GByteArray) out = g_byte_array_new();

    g_assert_true(hx_phones_answer(phones, request, strlen(request), &response));
    hx_response_write(&response, out);
    return g_strndup((const char *) out->data, out->len);
}

guint post(HxPhones *phones, guint seat, const char *route, const char *body)
{
    g_autofree char *request = make_request(phones, seat, "POST", route, JSON, body);

    return get_status(phones, request);
}

guint post_move(HxPhones *phones, guint seat, const char *move)
{
    g_autofree char *body = g_strdup_printf("{\"serial\": %u, \"move\": \"%s\"}",
                                            hx_seat_view_get_serial(phones->seats[seat]->view), move);

    return post(phones, seat, "move", body);
}

GStrv find_all(const char *pattern, const char *text)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_autoptr(GStrvBuilder) found = g_strv_builder_new();

    for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match); g_match_info_next(match, NULL)) {
        g_autofree char *group = g_match_info_fetch(match, 1);

        g_strv_builder_add(found, group);
    }
    return g_strv_builder_end(found);
}

char *aim_at(HxPhones *phones, guint seat, const char *name)
{
    g_autofree char *state = fetch(phones, seat, "state", NULL);
    g_autofree char *pattern =
        g_strdup_printf("(\"id\":\"[^\"]*\"),(\"label\":\"[^\"]*\",)?\"name\":\"\\Q%s\\E", name);
    g_auto(GStrv) ids = find_all(pattern, state);

    if (ids[0] == NULL)
        g_error("No option “%s” in %s", name, state);

    const char *id = ids[g_strv_length(ids) - 1];
    const char *seen = g_strrstr_len(state, strstr(state, id) - state, "\"seen\":");

    return g_strdup_printf("{%s,%.*s}", id, (int) strcspn(seen, ","), seen);
}

void tap(HxPhones *phones, guint seat, const char *name)
{
    g_autofree char *body = aim_at(phones, seat, name);

    g_assert_cmpuint(post(phones, seat, "choose", body), ==, 200);
}

gboolean state_has(HxPhones *phones, guint seat, const char *text)
{
    g_autofree char *state = fetch(phones, seat, "state", NULL);

    return strstr(state, text) != NULL;
}
